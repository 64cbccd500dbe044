import ReplayFormats
import ReplayReports
import TouchEngine

/// Edits that give the wanted result, each proved by replaying it.
package struct Proposal {
  package let edits: [Edit]
  package let sideEffects: [String]
  /// The slightly different gestures with which it does not hold.
  package let weaknesses: [String]
  /// Side effects on the given script weigh more than those on other gestures.
  fileprivate let harm: Int

  fileprivate var rank: (Int, Int, Int, Int) { (weaknesses.count, harm, edits.count, edits.reduce(0) { $0 + $1.cost }) }
}

/// Tries edits among the objects in the chain of causes: singly and, if none will do, in pairs.
package struct FixSearch {
  private let scene: Scene
  private let script: Script
  private let goal: Goal
  private let original: Run
  private let kept: [(script: Script, fired: Set<ObjectID>)]
  /// Everyday gestures near the one in question, which show what else an edit changes.
  private var probes: [(name: String, script: Script, run: Run)] = []

  package init(scene: Scene, script: Script, goal: Goal, keeping scripts: [Script]) throws {
    (self.scene, self.script, self.goal) = (scene, script, goal)
    original = try Run(script, on: scene, watching: goal.subjects)
    kept = try scripts.map { ($0, try Run($0, on: scene).significantFirings) }
    guard case .hit(_, _, let point, _) = original.records.first(where: { $0.kind == .hit })?.body else { return }
    let centre = Rect(size: scene.screen).center
    let gestures = [(point, "there"), (centre, "in the middle of the screen")].flatMap { point, place in
      [
        ("a tap", Step.tap(point)), ("a drag up", .drag(point, by: Point(0, -120))),
        ("a drag left", .drag(point, by: Point(-120, 0))),
      ]
      .map { ("\($0) \(place)", $1) }
    }
    probes = gestures.compactMap { name, step in
      (try? Run(Script(steps: [step]), on: scene)).map { (name, Script(steps: [step]), $0) }
    }
  }

  package var isAlreadyMet: Bool { goal.unmet(in: original).isEmpty }

  /// The best first.
  package func proposals() -> [Proposal] {
    var (found, leads) = ([Proposal](), [(edit: Edit, run: Run)]())
    let before = signature(of: original)
    for edit in candidates(after: original) {
      guard let run = replay([edit]) else { continue }
      if let proposal = prove([edit], run) {
        found.append(proposal)
      } else if signature(of: run) != before {
        leads.append((edit, run))
      }
    }
    if !found.contains(where: \.weaknesses.isEmpty) {
      // A count, not a time, bounds the search, so that it ends the same way on any machine.
      var (budget, tried) = (max(100, 40_000 / (scene.order.count + original.records.count / 10)), Set<Set<String>>())
      for lead in leads.sorted(by: {
        (goal.unmet(in: $0.run).count, $0.edit.cost) < (goal.unmet(in: $1.run).count, $1.edit.cost)
      }) {
        for second in candidates(after: lead.run)
        where budget > 0 && tried.insert([lead.edit.summary, second.summary]).inserted {
          budget -= 1
          if let run = replay([lead.edit, second]), let proposal = prove([lead.edit, second], run) {
            found.append(proposal)
          }
        }
      }
      let bestSingle = found.filter { $0.edits.count == 1 }.map(\.weaknesses.count).min() ?? .max
      found.removeAll { $0.edits.count == 2 && $0.weaknesses.count >= bestSingle }
    }
    let sturdy = found.filter(\.weaknesses.isEmpty)
    return (sturdy.isEmpty ? found : sturdy).sorted { $0.rank < $1.rank }
  }

  private func signature(of run: Run) -> [Set<String>] { goal.subjects.map { Explanation($0, in: run).signature } }

  private func candidates(after run: Run) -> [Edit] {
    let scene = run.scene
    let chain = (goal.subjects + goal.subjects.flatMap { Explanation($0, in: run).objects }).uniqued
    // Private recognizers that no code can reach cannot be edited.
    let recognizers = (chain + run.participants).uniqued.filter { id in
      scene[id].kind == .recognizer
        && (scene[id].partName.map {
          $0 != scene[id].className && !$0.hasPrefix("dismiss") || scene.isKind(id, of: .longPress)
        } ?? true)
        && (chain.contains(id) || run.records.contains { $0.kind == .joined && $0.subject == id })
    }
    let touched = run.records.filter { $0.kind == .hit }.compactMap(\.subject).uniqued.prefix(3).flatMap(scene.ancestry)
    let views = (chain.filter { scene[$0].kind == .view } + touched.filter(scene.isSignificant) + touched.prefix(1))
      .uniqued
    return RecognizerEdits(scene: scene, recognizers: Array(recognizers.prefix(8)), views: Array(views.prefix(4))).all
      + ViewEdits(run: run, goal: goal, recognizers: run.participants).all
  }

  /// Nil where the edits make no valid scene, or a handler then fails.
  private func replay(_ edits: [Edit]) -> Run? {
    try? Run(script, on: scene.patched(with: Edit.patch(edits, in: scene)), watching: goal.subjects)
  }

  private func prove(_ edits: [Edit], _ run: Run) -> Proposal? {
    guard goal.unmet(in: run).isEmpty,
      kept.allSatisfy({ (try? Run($0.script, on: run.scene))?.significantFirings == $0.fired })
    else { return nil }
    let weaknesses = script.variations.filter { (try? Run($0.script, on: run.scene)).map(goal.unmet)?.isEmpty != true }
      .map(\.name)
    let direct = differences(from: original, to: run, ignoring: Set(goal.subjects)) + edits.compactMap(\.drawback)
    let indirect = probes.flatMap { probe in
      let changes = (try? Run(probe.script, on: run.scene)).map {
        differences(from: probe.run, to: $0, ignoring: Set(goal.fire.filter { !probe.run.fires($0) }))
      }
      // A probe that is much like the script shows the wanted change itself, which is no side effect.
      let isLikeScript = probe.name.hasSuffix("there") && probe.run.significantFirings == original.significantFirings
      return (changes ?? []).filter { change in
        !direct.contains(change)
          && !(isLikeScript && goal.silence.contains { change == "\(scene.label($0)) no longer fires" })
      }
      .map { "on \(probe.name), \($0)" }
    }
    return Proposal(
      edits: edits, sideEffects: direct + indirect, weaknesses: weaknesses, harm: 3 * direct.count + indirect.count)
  }

  private func differences(from old: Run, to new: Run, ignoring subjects: Set<ObjectID>) -> [String] {
    old.significantFirings.union(new.significantFirings).subtracting(subjects).sorted().compactMap { id in
      guard let before = old.firingTime(of: id) else { return "\(scene.label(id)) now fires" }
      guard let after = new.firingTime(of: id) else { return "\(scene.label(id)) no longer fires" }
      return (after - before).seconds > 0.1 ? "\(scene.label(id)) fires \((after - before).seconds.short) s later" : nil
    }
  }
}

extension Step {
  static func tap(_ point: Point, count: Int = 1, fingers: Int = 1) -> Step {
    var step = Step(.tap, .point(point))
    (step.count, step.fingers) = (min(count, 10), min(fingers, Limits.fingers))
    return step
  }

  static func drag(_ point: Point, by offset: Point, fingers: Int = 1, duration: Double = 0.3) -> Step {
    var step = Step(.drag, .point(point))
    (step.offset, step.fingers, step.duration) = (offset, max(1, min(fingers, Limits.fingers)), duration)
    return step
  }
}
