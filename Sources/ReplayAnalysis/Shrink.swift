import ReplayFormats
import TouchEngine

/// Drops touches, views and recognizers for as long as each subject's result, and its cause, stay the same.
package struct Shrink {
  package private(set) var scene: Scene
  package private(set) var script: Script
  private let subjects: [ObjectID]
  private var wanted: [Set<String>] = []

  /// With an empty goal, the subjects are whatever fires.
  package init(scene: Scene, script: Script, goal: Goal) throws {
    let run = try Run(script, on: scene)
    if let id = goal.unmet(in: run).first {
      throw Diagnostic(
        "'\(scene.label(id))' \(run.fires(id) ? "fires" : "does not fire") here; shrink keeps a result that the scene and the script already give"
      )
    }
    subjects =
      goal.subjects.isEmpty
      ? (run.significantFirings.isEmpty ? Set(run.firings.keys) : run.significantFirings).sorted() : goal.subjects
    guard !subjects.isEmpty else { throw Diagnostic("nothing fires here; name what should with --silence LABEL") }
    (self.scene, self.script) = (scene, script)
    wanted = try result(scene, script)
    repeat { shrinkScript() } while shrinkScene()
    // A numbered label would change as its neighbours go, so each subject keeps the one it had as an id.
    for id in subjects.compactMap({ scene.ancestry(of: $0).first { scene[$0].partName == nil } })
    where self.scene.label(id) != scene.label(id) {
      self.scene[id].id = scene.label(id)
    }
    try self.scene.link()
  }

  private func result(_ scene: Scene, _ script: Script) throws -> [Set<String>] {
    let run = try Run(try script.linked(to: scene), on: scene, watching: subjects)
    return subjects.map { Explanation($0, in: run).signature.union([String(run.fires($0))]) }
  }

  /// Tries to do without runs of items, from all of them down to one at a time.
  /// - Returns: Whether any went.
  @discardableResult
  private mutating func minimize<Item>(
    _ items: [Item], finest: Int = 1, _ attempt: (inout Shrink, _ dropped: ArraySlice<Item>) -> Bool
  ) -> Bool {
    var (remaining, size) = (items, items.count)
    while size >= finest, !remaining.isEmpty {
      var start = 0
      while start < remaining.count {
        let range = start..<min(start + size, remaining.count)
        if attempt(&self, remaining[range]) { remaining.removeSubrange(range) } else { start += size }
      }
      size = size == 1 ? 0 : (size + 1) / 2
    }
    return remaining.count < items.count
  }

  // MARK: The script

  private mutating func shrinkScript() {
    let (samples, steps) = (script.samples, script.steps)
    var gone: Set<Int> = []
    func drop(_ shrink: inout Shrink, _ groups: ArraySlice<[Int]>) -> Bool {
      var (candidate, without) = (shrink.script, gone.union(groups.joined()))
      candidate.steps = steps.indices.filter { !without.contains($0) }.map { steps[$0] }
      candidate.samples = samples.indices.filter { !without.contains($0) }.map { samples[$0] }
      let start = candidate.samples.first?.time ?? 0
      for index in candidate.samples.indices { candidate.samples[index].time -= start }
      guard (try? shrink.result(shrink.scene, candidate)) == shrink.wanted else { return false }
      shrink.script = candidate
      swap(&gone, &without)
      return true
    }
    // First whole touches, so that every candidate is a valid script; then the moves within those that stay.
    let phases: [(finger: Int32, phase: TouchPhase)?] =
      samples.map { ($0.finger, $0.phase) }
      + steps.map { step in
        [Step.Kind.down: TouchPhase.began, .move: .moved, .up: .ended, .cancel: .ended][step.kind].map {
          (step.finger, $0)
        }
      }
    var (groups, open) = ([[Int]](), [Int32: Int]())
    for (index, entry) in phases.enumerated() {
      if let entry, entry.phase != .began, let group = open[entry.finger] {
        groups[group].append(index)
      } else {
        groups.append([index])
      }
      if let entry, entry.phase == .began { open[entry.finger] = groups.count - 1 }
    }
    minimize(groups, drop)
    let moves = phases.indices.filter { phases[$0]?.phase == .moved && !gone.contains($0) }.map { [$0] }
    minimize(moves, finest: max(1, moves.count / 200), drop)
  }

  // MARK: The scene

  private mutating func attempt(_ edit: (inout Scene) -> Void) -> Bool {
    var candidate = scene
    edit(&candidate)
    candidate.index()
    candidate.dropRequirementsOnRemovedRecognizers()
    let live = Set(candidate.order)
    guard subjects.allSatisfy(live.contains), (try? candidate.link()) != nil,
      (try? result(candidate, script)) == wanted,
      let linked = try? script.linked(to: candidate)
    else { return false }
    (scene, script) = (candidate, linked)
    return true
  }

  private mutating func shrinkScene() -> Bool {
    let needed = Set(subjects.flatMap(scene.ancestry) + (scene.implicitWindow == nil ? [] : scene.roots))
    var (hasShrunk, level) = (false, scene.windows)
    // From the top down, so that a branch goes in one step.
    while !level.isEmpty {
      let optional = level.filter { !needed.contains($0) && scene[$0].partName == nil }
      hasShrunk = minimize(optional) { shrink, ids in shrink.attempt { $0.remove(Set(ids)) } } || hasShrunk
      let live = Set(scene.order)
      level = level.filter(live.contains).flatMap { scene[$0].children }
    }
    let wrappers = scene.order.filter { scene.isMereWrapper($0) && !subjects.contains($0) }
    hasShrunk =
      minimize(wrappers) { shrink, ids in shrink.attempt { scene in for id in ids { scene.unwrap(id) } } } || hasShrunk
    for list in [\Scene.timers, \.functions, \.variables] {
      let names = scene[keyPath: list].map(\.name)
      hasShrunk =
        minimize(names) { shrink, names in shrink.attempt { $0[keyPath: list].removeAll { names.contains($0.name) } } }
        || hasShrunk
    }
    return hasShrunk
  }
}

extension Scene {
  fileprivate mutating func remove(_ ids: Set<ObjectID>) {
    statedScreen = windows.contains(where: ids.contains) ? screen : statedScreen
    windows.removeAll(where: ids.contains)
    for parent in Set(ids.compactMap { self[$0].parent }) { self[parent].children.removeAll(where: ids.contains) }
  }

  /// A plain view that does nothing but hold others.
  fileprivate func isMereWrapper(_ id: ObjectID) -> Bool {
    self[id].type === UIClass.view && self[id].parent != implicitWindow && !self[id].children.isEmpty
      && self[id].settings.allSatisfy { ["frame", "clipsToBounds"].contains($0.property.name) }
      && self[id].children.allSatisfy { self[$0].kind == .view && self[$0].frame != nil && self[$0]["center"] == nil }
  }

  fileprivate mutating func unwrap(_ id: ObjectID) {
    guard let parent = self[id].parent, let place = self[parent].children.firstIndex(of: id) else { return }
    let children = self[id].children
    for child in children {
      let frame = self[child].frame ?? .zero
      self[child]["frame"] = .rect(
        Rect(origin: frame.origin + (self[id].frame?.standardized.origin ?? .zero), size: frame.size))
      self[child].parent = parent
    }
    self[parent].children.replaceSubrange(place...place, with: children)
  }
}
