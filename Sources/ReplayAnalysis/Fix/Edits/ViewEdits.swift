import TouchEngine
import UIKitModel

/// The edits that get a touch to a view, or let the view keep it.
struct ViewEdits {
  /// A finger further than this from its target was plainly meant for something else.
  private static var farthestMiss: Double { 44 }

  let situation: Situation

  var all: [Edit] {
    let edits = situation.landings.flatMap(reachTarget) + situation.hitPaths.flatMap(keepTouch)
    return edits.uniqued.filter { edit in
      guard case .override(let override) = edit.change else { return edit.subject.isWithinReach }
      return !edit.subject.isBuiltIn && edit.subject.isWithinReach
        && !situation[edit.subject].overrides.contains(override.method)
    }
  }

  private func reachTarget(_ landing: Landing) -> [Edit] {
    guard landing.aim.miss != nil else { return quietenSubviews(landing) }
    return landing.aim.path.reversed().compactMap(mend) + uncover(landing)
  }

  /// A control tracks only a touch that hits it, so what it holds should take none. The outermost is tried first.
  private func quietenSubviews(_ landing: Landing) -> [Edit] {
    let inside = landing.hit.path.prefix { $0.view != landing.aim.target }
    let cost = landing.aim.target.isKind(of: .control) ? 1 : 6
    return inside.suffix(3).reversed().map { Edit($0.view, set: .isUserInteractionEnabled, to: false, cost: cost) }
  }

  /// Undoes what made the hit test skip the target, or one of its ancestors.
  private func mend(_ waypoint: Aim.Waypoint) -> Edit? {
    let view = waypoint.placement.view
    return switch waypoint.verdict {
    case .interactionDisabled: Edit(view, set: .isUserInteractionEnabled, to: true, cost: 1)
    case .disabledControl: Edit(view, set: .isEnabled, to: true, cost: 2)
    case .hidden: Edit(view, set: .isHidden, to: false, cost: 6)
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
    return Edit(waypoint.placement.view, .override(.hitArea(sides)), cost: 2)
  }

  /// Clears away the views that took the touch and do not hold the target.
  private func uncover(_ landing: Landing) -> [Edit] {
    let targetPath = landing.aim.path.map(\.placement)
    let cover = landing.hit.path.prefix { placement in !targetPath.contains { $0.view == placement.view } }
    guard let hit = cover.first?.view, let top = cover.last else { return [] }
    var edits = [top.view, hit].uniqued.map { Edit($0, set: .isUserInteractionEnabled, to: false, cost: 2) }
    edits.append(Edit(hit, .override(.passThrough), cost: 3))
    guard let parent = landing.hit.path.dropFirst(cover.count).first?.view,
      let branch = targetPath.prefix(while: { $0.view != parent }).last
    else { return edits }
    return reorder(branch, under: top, in: parent) + edits
  }

  /// The branch holds the target, and is a sibling of the cover.
  private func reorder(_ branch: Placement, under cover: Placement, in parent: Identity) -> [Edit] {
    // A view that would then hide the one it is put in front of is a last resort.
    let isSmaller = branch.frame.area < cover.frame.area
    let raise = Edit(branch.view, .bringToFront(over: cover.view, in: parent), cost: isSmaller ? 2 : 8)
    guard parent.type.isCell, cover.frame.origin == .zero else { return [raise] }
    return [raise, Edit(branch.view, .moveIntoContentView(cover.view), cost: 1)]
  }

  /// Changes who may take a touch from the view that it hit, which is the first of the path.
  private func keepTouch(on path: [Identity]) -> [Edit] {
    let edits = path.filter { $0.isKind(of: .scrollView) }.prefix(2).flatMap(contentTouchEdits)
    let hasPan = situation.recognizers.contains { $0.isKind(of: .pan) }
    return edits + (hasPan ? [Edit(path[0], .override(.refusePans), cost: 5)] : [])
  }

  private func contentTouchEdits(of scrollView: Identity) -> [Edit] {
    let toggles = [Key.delaysContentTouches, .canCancelContentTouches].map { key in
      Edit(scrollView, set: key, to: situation[scrollView][key] == false, cost: 4)
    }
    return toggles + [true, false].map { Edit(scrollView, .override(.cancelsContentTouches($0)), cost: $0 ? 2 : 5) }
  }
}
