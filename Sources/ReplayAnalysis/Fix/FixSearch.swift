import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// Edits that give the wanted result, each proved by replaying it.
package struct Proposal {
  package let edits: [Edit]
  package let sideEffects: [String]
  /// The slightly different gestures with which it does not hold.
  package let weaknesses: [String]
  /// Side effects on the given script weigh more than those on other gestures.
  fileprivate let harm: Int

  private var cost: Int { edits.reduce(0) { $0 + $1.cost } }

  fileprivate func isBetter(than other: Proposal) -> Bool {
    (weaknesses.count, harm, edits.count, cost) < (other.weaknesses.count, other.harm, other.edits.count, other.cost)
  }
}

/// Tries edits among the objects in the chain of causes: singly and, if none will do, in pairs.
///
/// Records say what to edit. The scene is what is edited, and says what each setting is now.
package struct FixSearch {
  /// The scene with some edits, and the script's replay on it.
  private struct Trial {
    let edits: [Edit]
    let scene: Scene
    let run: Run
  }

  /// An everyday gesture near the one in question, which shows what else an edit changes.
  private struct Probe {
    let name: String
    let script: Script
    let run: Run
    /// Whether it is made at the script's place and does what the script does.
    let isLikeScript: Bool
  }

  private let script: Script
  private let goal: Goal
  private let original: Trial
  private let kept: [(script: Script, fired: Set<Identity>)]
  private var probes: [Probe] = []

  package init(scene: Scene, script: Script, goal: Goal, keeping scripts: [Script]) throws {
    self.script = script
    self.goal = goal
    original = Trial(edits: [], scene: scene, run: try Run(script, on: scene, watching: goal.subjects))
    kept = try scripts.map { ($0, try Run($0, on: scene).significantFirings) }
    guard let point = original.run.hits.first?.point else { return }
    probes =
      makeProbes(at: point, isScriptsPlace: true)
      + makeProbes(at: Rect(size: scene.screen).center, isScriptsPlace: false)
  }

  package var isAlreadyMet: Bool { goal.unmet(in: original.run).isEmpty }

  /// The best first.
  package func proposals() -> [Proposal] {
    var found: [Proposal] = []
    var leads: [Trial] = []
    let originalCauses = causes(in: original.run)
    for edit in candidates(after: original) {
      guard let trial = trial(of: [edit]) else { continue }
      if let proposal = prove(trial) {
        found.append(proposal)
      } else if causes(in: trial.run) != originalCauses {
        leads.append(trial)
      }
    }
    if !found.contains(where: \.weaknesses.isEmpty) {
      let fewestWeaknesses = found.map(\.weaknesses.count).min() ?? .max
      found += pairs(following: leads).filter { $0.weaknesses.count < fewestWeaknesses }
    }
    let sturdy = found.filter(\.weaknesses.isEmpty)
    return (sturdy.isEmpty ? found : sturdy).sorted { $0.isBetter(than: $1) }
  }

  /// A lead is an edit that changed the causes, and yet was not enough.
  private func pairs(following leads: [Trial]) -> [Proposal] {
    func distance(_ lead: Trial) -> (unmet: Int, cost: Int) { (goal.unmet(in: lead.run).count, lead.edits[0].cost) }
    // A count, not a time, bounds the search, so that it ends the same way on any machine.
    let budget = max(100, 40_000 / (original.scene.order.count + original.run.records.count / 10))
    var tried: Set<Set<Edit>> = []
    var found: [Proposal] = []
    for lead in leads.sorted(by: { distance($0) < distance($1) }) {
      for second in candidates(after: lead) where tried.count < budget {
        let edits = lead.edits + [second]
        guard tried.insert(Set(edits)).inserted, let proposal = trial(of: edits).flatMap(prove) else { continue }
        found.append(proposal)
      }
    }
    return found
  }

  private func causes(in run: Run) -> [Set<Cause.Signature>] {
    goal.subjects.map { Explanation($0, in: run).signature }
  }

  // MARK: Edits to try

  private func candidates(after trial: Trial) -> [Edit] {
    let run = trial.run
    let subjects = goal.subjects.compactMap { run.watched($0)?.subject }
    let chain = (subjects + goal.subjects.flatMap { Explanation($0, in: run).objects }).uniqued
    let joined = run.participants.filter { !run.records(about: $0.id, .joined).isEmpty }
    let recognizers = (chain + joined).uniqued.filter { trial.scene.declares($0.id) }.filter {
      $0.kind == .recognizer && $0.isWithinReach
    }
    let touched = run.firstHitPaths.flatMap { $0 }
    let views = (chain.filter { $0.kind == .view } + touched.filter(\.isSignificant) + touched.prefix(1)).uniqued
    let recognizerEdits = RecognizerEdits(
      scene: trial.scene, recognizers: Array(recognizers.prefix(8)),
      views: Array(views.filter { trial.scene.declares($0.id) }.prefix(4)))
    let viewEdits = ViewEdits(scene: trial.scene, run: run, goal: goal)
    return recognizerEdits.all + viewEdits.all.filter { trial.scene.declares($0.object) }
  }

  /// Nil where the edits make no valid scene, or a handler then fails.
  private func trial(of edits: [Edit]) -> Trial? {
    guard let scene = try? original.scene.patched(with: Edit.patch(edits, in: original.scene)),
      let run = try? Run(script, on: scene, watching: goal.subjects)
    else { return nil }
    return Trial(edits: edits, scene: scene, run: run)
  }

  // MARK: Proof

  private func prove(_ trial: Trial) -> Proposal? {
    func replay(_ script: Script) -> Run? { try? Run(script, on: trial.scene) }
    guard goal.unmet(in: trial.run).isEmpty, kept.allSatisfy({ replay($0.script)?.significantFirings == $0.fired })
    else { return nil }
    let weaknesses = script.variations.filter { replay($0.script).map(goal.unmet)?.isEmpty != true }
    let direct = SideEffect.all(from: original.run, to: trial.run).filter { !goal.subjects.contains($0.subject.id) }
    let drawbacks = trial.edits.compactMap(\.drawback)
    let indirect = probes.flatMap { probe in
      let effects = replay(probe.script).map { SideEffect.all(from: probe.run, to: $0) } ?? []
      return effects.filter { !direct.contains($0) && !isWanted($0, on: probe) }.map { "on \(probe.name), \($0.text)" }
    }
    return Proposal(
      edits: trial.edits, sideEffects: direct.map(\.text) + drawbacks + indirect, weaknesses: weaknesses.map(\.name),
      harm: 3 * (direct.count + drawbacks.count) + indirect.count)
  }

  private func isWanted(_ effect: SideEffect, on probe: Probe) -> Bool {
    switch effect.change {
    case .nowFires: goal.fire.contains(effect.subject.id)
    case .stopsFiring: probe.isLikeScript && goal.silence.contains(effect.subject.id)
    case .firesLater: false
    }
  }

  private func makeProbes(at point: Point, isScriptsPlace: Bool) -> [Probe] {
    let place = isScriptsPlace ? "there" : "in the middle of the screen"
    let gestures: [(name: String, step: Step)] = [
      ("a tap", .tap(point)),
      ("a drag up", .drag(point, by: SwipeDirection.up.stroke)),
      ("a drag left", .drag(point, by: SwipeDirection.left.stroke)),
    ]
    return gestures.compactMap { name, step in
      let script = Script(steps: [step])
      guard let run = try? Run(script, on: original.scene) else { return nil }
      let isLikeScript = isScriptsPlace && run.significantFirings == original.run.significantFirings
      return Probe(name: "\(name) \(place)", script: script, run: run, isLikeScript: isLikeScript)
    }
  }
}

extension Identity {
  /// Whether an app can get hold of the recognizer. Apps find UIKit's private presses by their class.
  fileprivate var isWithinReach: Bool {
    guard let role else { return true }
    return (role.isPublic && role !== Part.sheetDismissal) || isKind(of: .longPress)
  }
}
