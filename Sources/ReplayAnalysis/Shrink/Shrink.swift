import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// Drops touches, views and recognizers for as long as each subject's result, and its cause, stay the same.
package struct Shrink {
  private struct Outcome: Equatable {
    let fires: Bool
    let causes: Set<Cause.Signature>
  }

  /// The work that all replays together may take, counted in objects built and records made. That is some seconds.
  package static var defaultBudget: Int { 5_000_000 }

  package private(set) var scene: Scene
  package private(set) var script: Script
  private let subjects: [ObjectID]
  private var wanted: [Outcome] = []
  /// The views whose frames are open from the start. Any other that became so would give its result only by chance.
  private let ambiguousAtStart: Set<AppGap.Place>

  private let budget: Int
  private var spent: Int = 0
  private let progress: (_ percentOfBudget: Int) -> Void

  /// Whether the budget ran out, so that something smaller may give the same result.
  package var isCutShort: Bool { spent >= budget }

  /// With an empty goal, the subjects are whatever fires.
  package init(
    scene: Scene, script: Script, goal: Goal, budget: Int = defaultBudget, progress: @escaping (Int) -> Void = { _ in }
  ) throws {
    self.budget = budget
    self.progress = progress
    self.scene = scene
    self.script = script
    let whole = try Run(script, on: scene, watching: goal.subjects)
    subjects = try Self.subjects(of: goal, in: whole)
    ambiguousAtStart = whole.ambiguousPlaces
    wanted = outcomes(in: subjects == goal.subjects ? whole : try Run(script, on: scene, watching: subjects))
    spent = whole.recordCount
    repeat { shrinkScript() } while shrinkScene()
    // A numbered label would change as its neighbours go, so each subject keeps the one it had as an id.
    let labelled = subjects.compactMap { scene.ancestry(of: $0).first { !scene[$0].isBuiltIn } }
    for id in labelled where self.scene.label(id) != scene.label(id) { self.scene[id].id = scene.label(id) }
    try self.scene.link()
  }

  private static func subjects(of goal: Goal, in run: Run) throws -> [ObjectID] {
    if let id = goal.unmet(in: run).first {
      let fact = "'\(run.watched(id)?.subject.label ?? "")' \(run.fires(id) ? "fires" : "does not fire") here"
      throw Diagnostic("\(fact); shrink keeps a result that the scene and the script already give")
    }
    guard goal.subjects.isEmpty else { return goal.subjects }
    let fired = run.significantFirings.isEmpty ? run.fired : run.significantFirings
    guard !fired.isEmpty else { throw Diagnostic("nothing fires here; name what should with --silence LABEL") }
    return fired.map(\.id).sorted()
  }

  private func outcomes(in run: Run) -> [Outcome] {
    subjects.map { Outcome(fires: run.fires($0), causes: Explanation($0, in: run).signature) }
  }

  private mutating func givesTheSameResult(_ script: Script, on scene: Scene) -> Bool {
    let run = try? Run(try script.linked(to: scene), on: scene, watching: subjects)
    spent += scene.order.count + script.samples.count + script.steps.count + (run?.recordCount ?? 0)
    progress(min(100, 100 * spent / budget))
    guard let run else { return false }
    return outcomes(in: run) == wanted && run.ambiguousPlaces.isSubset(of: ambiguousAtStart)
  }

  // MARK: The script

  private mutating func shrinkScript() {
    let whole = script
    var dropped: Set<Int> = []
    func tryWithout(_ groups: ArraySlice<[Int]>) -> Bool {
      guard !isCutShort else { return false }
      let candidate = whole.without(dropped.union(groups.joined()))
      guard givesTheSameResult(candidate, on: scene) else { return false }
      dropped.formUnion(groups.joined())
      return true
    }
    // First whole touches, so that every candidate is a valid script; then the moves within those that stay.
    minimize(whole.itemsByTouch, tryWithout: tryWithout)
    let moves = whole.moves.filter { !dropped.contains($0) }.map { [$0] }
    minimize(moves, finest: max(1, moves.count / 200), tryWithout: tryWithout)
    if !dropped.isEmpty { script = whole.without(dropped) }
  }

  // MARK: The scene

  /// - Returns: Whether anything went.
  private mutating func shrinkScene() -> Bool {
    let sizeBefore = scene.size
    removeBranches()
    let wrappers = scene.order.filter { scene.isMereWrapper($0) && !subjects.contains($0) }
    minimize(wrappers) { ids in attempt { $0.unwrap(ids) } }
    for list in [\Scene.timers, \.functions, \.variables] {
      minimize(scene[keyPath: list].map(\.name)) { names in
        attempt { $0[keyPath: list].removeAll { names.contains($0.name) } }
      }
    }
    return scene.size < sizeBefore
  }

  /// From the top down, so that a branch goes in one step.
  private mutating func removeBranches() {
    let needed = Set(subjects.flatMap(scene.ancestry) + (scene.implicitWindow == nil ? [] : scene.roots))
    var level = scene.windows
    while !level.isEmpty {
      let optional = level.filter { !needed.contains($0) && !scene[$0].isBuiltIn }
      minimize(optional) { ids in attempt { $0.removeAll(Set(ids)) } }
      let live = Set(scene.order)
      level = level.filter(live.contains).flatMap { scene[$0].children }
    }
  }

  /// Keeps the edit if the outcomes stay the same.
  private mutating func attempt(_ edit: (inout Scene) -> Void) -> Bool {
    guard !isCutShort else { return false }
    var candidate = scene
    edit(&candidate)
    candidate.index()
    candidate.dropReferencesToRemovedObjects()
    guard Set(candidate.order).isSuperset(of: subjects), (try? candidate.link()) != nil,
      givesTheSameResult(script, on: candidate), let linked = try? script.linked(to: candidate)
    else { return false }
    scene = candidate
    script = linked
    return true
  }
}

extension Run {
  fileprivate var ambiguousPlaces: Set<AppGap.Place> {
    Set(gaps.filter { $0.kind == AppGap.LayoutKind.ambiguous.rawValue }.map(\.place))
  }
}

/// Tries to do without runs of items, from all of them down to `finest` at a time.
private func minimize<Item>(_ items: [Item], finest: Int = 1, tryWithout: (ArraySlice<Item>) -> Bool) {
  var remaining = items
  var size = items.count
  while size >= finest, !remaining.isEmpty {
    var start = 0
    while start < remaining.count {
      let range = start..<min(start + size, remaining.count)
      if tryWithout(remaining[range]) { remaining.removeSubrange(range) } else { start += size }
    }
    if size == 1 { return }
    size = (size + 1) / 2
  }
}
