import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// The edits that get a touch to a view, or let the view keep it.
struct ViewEdits {
  /// A finger further than this from its target was plainly meant for something else.
  private static var farthestMiss: Double { 44 }

  let scene: Scene
  let run: Run
  let goal: Goal

  var all: [Edit] {
    let reaching = goal.fire.compactMap { run.landings(for: $0).nearest }.flatMap(reachTarget)
    return (reaching + run.firstHitPaths.flatMap(keepTouch)).uniqued
  }

  private func override(in view: Identity, _ lines: String...) -> [String] {
    ["// In a subclass for \(view.swiftName):"] + lines
  }

  private func reachTarget(_ landing: Landing) -> [Edit] {
    guard landing.aim.miss != nil else {
      let inside = landing.hit.path.prefix { $0.view != landing.aim.target }
      return inside.suffix(3).map { Edit(set: .isUserInteractionEnabled, to: false, on: $0.view, cost: 6) }
    }
    return landing.aim.path.reversed().compactMap(mend) + uncover(landing)
  }

  /// Undoes what made the hit test skip the target, or one of its ancestors.
  private func mend(_ waypoint: Aim.Waypoint) -> Edit? {
    let view = waypoint.placement.view
    return switch waypoint.verdict {
    case .interactionDisabled: Edit(set: .isUserInteractionEnabled, to: true, on: view, cost: 1)
    case .disabledControl: Edit(set: .isEnabled, to: true, on: view, cost: 2)
    case .hidden: Edit(set: .isHidden, to: false, on: view, cost: 6)
    case .outside: widen(waypoint)
    default: nil
    }
  }

  /// Takes in the target, and a little around the point.
  private func widen(_ waypoint: Aim.Waypoint) -> Edit? {
    guard waypoint.targetArea.inset(by: Insets(all: -Self.farthestMiss)).contains(waypoint.point) else { return nil }
    let area = waypoint.hitArea.union(waypoint.targetArea).union(Rect(center: waypoint.point, size: Size(8, 8)))
    let exact = Insets(from: waypoint.bounds, to: area)
    // Adding zero turns -0 into 0.
    let sides = [exact.top, exact.left, exact.bottom, exact.right].map { $0.rounded(.down) + 0 }
    let arguments = zip(["top", "left", "bottom", "right"], sides).map { "\($0): \($1.short)" }
    let view = waypoint.placement.view
    let swift = override(
      in: view, "override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {",
      "  bounds.inset(by: UIEdgeInsets(\(arguments.joined(separator: ", ")))).contains(point)", "}")
    let change: JSONValue = [Key.hitInsets.name: .array(sides.map(JSONValue.number))]
    return Edit(on: view, change, "Widen the hit area of \(view.label)", swift: swift, cost: 2)
  }

  /// Clears away the views that took the touch and do not hold the target.
  private func uncover(_ landing: Landing) -> [Edit] {
    let targetPath = landing.aim.path.map(\.placement)
    let cover = landing.hit.path.prefix { placement in !targetPath.contains { $0.view == placement.view } }
    guard let hit = cover.first?.view, let top = cover.last else { return [] }
    var edits = [hit, top.view].uniqued.map { Edit(set: .isUserInteractionEnabled, to: false, on: $0, cost: 4) }
    let swift = override(
      in: hit, "override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {",
      "  let view = super.hitTest(point, with: event)", "  return view === self ? nil : view", "}")
    edits.append(
      Edit(on: hit, [Key.passesThrough.name: true], "Let touches pass through \(hit.label)", swift: swift, cost: 3))
    guard let parent = landing.hit.path.dropFirst(cover.count).first?.view,
      let branch = targetPath.prefix(while: { $0.view != parent }).last
    else { return edits }
    return edits + reorder(branch, under: top, in: parent)
  }

  /// The branch holds the target, and is a sibling of the cover.
  private func reorder(_ branch: Placement, under cover: Placement, in parent: Identity) -> [Edit] {
    let view = branch.view
    // A view that would then hide the one it is put in front of is a last resort.
    let isSmaller = branch.frame.width * branch.frame.height < cover.frame.width * cover.frame.height
    let raise = Edit(
      on: view, ["moveTo": .string(parent.label)], "Bring \(view.label) in front of \(cover.view.label)",
      swift: ["\(parent.swiftName).bringSubviewToFront(\(view.swiftName))"], cost: isSmaller ? 2 : 8)
    guard parent.type.isCell, cover.frame.origin == .zero else { return [raise] }
    let moveIn = Edit(
      on: view, ["moveTo": .string(cover.view.label)], "Move \(view.label) into \(cover.view.label)",
      swift: ["\(parent.swiftName).contentView.addSubview(\(view.swiftName))"], cost: 1)
    return [raise, moveIn]
  }

  /// Changes who may take a touch from the view that it hit, which is the first of the path.
  private func keepTouch(on path: [Identity]) -> [Edit] {
    let edits = path.filter { $0.isKind(of: .scrollView) && scene.declares($0.id) }.prefix(2).flatMap(contentTouchEdits)
    let hit = path[0]
    let hook = Hook.gestureRecognizerShouldBegin
    let hasPan = run.participants.contains { $0.isKind(of: .pan) }
    guard hasPan, !hit.isBuiltIn, scene.declares(hit.id), scene[hit.id][hook] == nil else { return edits }
    let test = "!(gestureRecognizer is UIPanGestureRecognizer)"
    let swift = override(
      in: hit, "override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {",
      "  " + test, "}")
    return edits + [Edit(on: hit, [hook.name: .string(test)], "Have \(hit.label) refuse pans", swift: swift, cost: 5)]
  }

  private func contentTouchEdits(of scrollView: Identity) -> [Edit] {
    let toggles = [Key.delaysContentTouches, .canCancelContentTouches].map { key in
      Edit(set: key, to: scene[scrollView.id][key] == false, on: scrollView, cost: 4)
    }
    let answers = [true, false].map { answer in
      Edit(
        on: scrollView, [Hook.touchesShouldCancel.name: .bool(answer)],
        "\(answer ? "Let" : "Do not let") \(scrollView.label) take touches from its content",
        swift: override(in: scrollView, "override func touchesShouldCancel(in view: UIView) -> Bool { \(answer) }"),
        cost: answer ? 2 : 5)
    }
    return toggles + answers
  }
}
