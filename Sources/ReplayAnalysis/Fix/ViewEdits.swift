import ReplayFormats
import TouchEngine

/// The edits that get a touch to a view, or let the view keep it.
struct ViewEdits {
  let run: Run
  let goal: Goal
  let recognizers: [ObjectID]

  private var scene: Scene { run.scene }

  var all: [Edit] {
    var edits: [Edit] = []
    let hits = run.records.enumerated().filter { $0.element.kind == .hit }
    for target in goal.fire.compactMap(scene.home).uniqued {
      let nearest = hits.first { run.landings[$0.offset]?[target]?.isInside == true } ?? hits.first
      guard let (index, record) = nearest, case .hit(_, let hit, _, let asked) = record.body else { continue }
      if let hit, scene.holds(target, hit) {
        edits += scene.ancestry(of: hit).prefix { $0 != target }.suffix(3).map {
          scene.setting("isUserInteractionEnabled", to: false, on: $0, cost: 6)
        }
        continue
      }
      for question in asked where scene.holds(question.view, target) {
        edits += mend(question, for: target, landings: run.landings[index] ?? [:])
      }
      if let hit, !scene.holds(hit, target) { edits += uncover(target, under: hit) }
    }
    for hit in hits.compactMap(\.element.subject).uniqued.prefix(3) { edits += keepTouch(on: hit) }
    return edits
  }

  private func override(_ id: ObjectID, _ lines: [String]) -> [String] {
    ["// In a subclass for \(scene.swiftName(id)):"] + lines
  }

  /// Undoes what made the hit test skip one of the target's ancestors.
  private func mend(_ question: HitQuestion, for target: ObjectID, landings: [ObjectID: (point: Point, isInside: Bool)])
    -> [Edit]
  {
    let id = question.view
    switch question.verdict {
    case .interactionDisabled: return [scene.setting("isUserInteractionEnabled", to: true, on: id, cost: 1)]
    case .disabledControl: return [scene.setting("isEnabled", to: true, on: id, cost: 2)]
    case .hidden: return [scene.setting("isHidden", to: false, on: id, cost: 6)]
    case .outside:
      guard let point = landings[id]?.point, let insets = try? insets(of: id, toReach: target, point) else { return [] }
      let text =
        "UIEdgeInsets(top: \(insets.top.short), left: \(insets.left.short), bottom: \(insets.bottom.short), right: \(insets.right.short))"
      let swift = [
        "override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {",
        "  bounds.inset(by: \(text)).contains(point)", "}",
      ]
      return [
        Edit(
          object: id, keys: [("hitInsets", scene.encode(.insets(insets)))],
          summary: "Widen the hit area of \(scene.label(id))", swift: override(id, swift), cost: 2)
      ]
    default: return []
    }
  }

  /// Enough to take in the target and a little around the point; nil if the finger was plainly meant for something else.
  private func insets(of id: ObjectID, toReach target: ObjectID, _ point: Point) throws -> Insets? {
    try World.with(scene) { world in
      guard let view = world.view(id), let inner = world.view(target) else { return nil }
      let (bounds, area) = (view.bounds, Rect(enclosing: inner.cornersOnScreen.map(view.convert(fromScreen:))))
      guard area.inset(by: Insets(all: -44)).contains(point) else { return nil }
      let all = view.hitArea.union(area).union(Rect(center: point, size: Size(8, 8)))
      let sides = [all.minY - bounds.minY, all.minX - bounds.minX, bounds.maxY - all.maxY, bounds.maxX - all.maxX].map {
        $0.rounded(.down) + 0
      }
      return Insets(sides[0], sides[1], sides[2], sides[3])
    }
  }

  private func uncover(_ target: ObjectID, under hit: ObjectID) -> [Edit] {
    let cover = scene.ancestry(of: hit).prefix { !scene.holds($0, target) }
    guard let top = cover.last else { return [] }
    let passes = [
      "override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {",
      "  let view = super.hitTest(point, with: event)",
      "  return view === self ? nil : view", "}",
    ]
    var edits = [hit, top].uniqued.map { scene.setting("isUserInteractionEnabled", to: false, on: $0, cost: 4) }
    edits.append(
      Edit(
        object: hit, keys: [("passesThrough", true)], summary: "Let touches pass through \(scene.label(hit))",
        swift: override(hit, passes), cost: 3))
    guard let parent = scene[top].parent,
      let branch = scene.ancestry(of: target).first(where: { scene[$0].parent == parent })
    else { return edits }
    let name = scene.swiftName(branch)
    // A view that would then hide the one it is put in front of is a last resort.
    let isSmaller =
      scene[branch].frame.flatMap { small in scene[top].frame.map { small.width * small.height < $0.width * $0.height }
      } == true
    edits.append(
      Edit(
        object: branch, keys: [("moveTo", .string(scene.label(parent)))],
        summary: "Bring \(scene.label(branch)) in front of \(scene.label(top))",
        swift: ["\(scene.swiftName(parent)).bringSubviewToFront(\(name))"], cost: isSmaller ? 2 : 8))
    if scene.isKind(parent, of: .tableCell, .collectionCell), scene[top].frame?.origin == .zero {
      edits.append(
        Edit(
          object: branch, keys: [("moveTo", .string(scene.label(top)))],
          summary: "Move \(scene.label(branch)) into \(scene.label(top))",
          swift: ["\(scene.swiftName(parent)).contentView.addSubview(\(name))"], cost: 1))
    }
    return edits
  }

  /// Changes who may take the touch from the view that it hit.
  private func keepTouch(on hit: ObjectID) -> [Edit] {
    var edits: [Edit] = []
    for id in scene.ancestry(of: hit).filter({ scene.isKind($0, of: .scrollView) }).prefix(2) {
      edits += ["delaysContentTouches", "canCancelContentTouches"].map {
        scene.setting($0, to: scene[id].flag($0) == false, on: id, cost: 4)
      }
      edits += [true, false].map { answer in
        Edit(
          object: id, keys: [("touchesShouldCancel", .bool(answer))],
          summary: "\(answer ? "Let" : "Do not let") \(scene.label(id)) take touches from its content",
          swift: override(id, ["override func touchesShouldCancel(in view: UIView) -> Bool { \(answer) }"]),
          cost: answer ? 2 : 5)
      }
    }
    guard scene[hit]["gestureRecognizerShouldBegin"] == nil, scene[hit].partName == nil,
      recognizers.contains(where: { scene.isKind($0, of: .pan) })
    else { return edits }
    let test = "!(gestureRecognizer is UIPanGestureRecognizer)"
    let swift = [
      "override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {", "  " + test,
      "}",
    ]
    return edits + [
      Edit(
        object: hit, keys: [("gestureRecognizerShouldBegin", .string(test))],
        summary: "Have \(scene.label(hit)) refuse pans", swift: override(hit, swift), cost: 5)
    ]
  }
}
