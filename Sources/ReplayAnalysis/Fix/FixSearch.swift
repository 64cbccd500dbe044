import ReplayFormats
import SceneModel
import SourceParser
import TouchEngine

/// Tries edits among the objects in the chain of causes: singly and, if none will do well, in pairs.
package struct FixSearch: Sendable {
  /// Each of these is tried for harm, which takes many replays.
  private static var mostProofs: Int { 24 }
  /// A proposal that does this much harm has killed something, and a pair of edits may do better.
  private static var graveHarm: Int { SideEffect(label: "", change: .dies).harm }

  private let script: Script
  private let original: Situation
  private let wanted: [Identity]
  private let silenced: [Identity]
  private let kept: [(script: Script, fired: Set<String>)]

  package init(scene: Scene, script: Script, goal: Goal, keeping scripts: [Script]) throws {
    let script = script.withoutChecks
    let run = try Run(script, on: scene, watching: goal.subjects)
    self.script = script
    original = try Situation(script, on: scene, goal: goal)
    wanted = goal.fire.compactMap { run.watched($0)?.subject }
    silenced = goal.silence.compactMap { run.watched($0)?.subject }
    kept = try scripts.map { ($0, Set(try Run($0, on: scene).significantFirings.map(\.label))) }
  }

  package var isAlreadyMet: Bool { unmetCount(in: script, on: original.scene) == 0 }

  /// The best first.
  package func proposals() throws -> [Proposal] {
    let check = try HarmCheck(script, in: original, wanted: wanted, silenced: silenced.map(\.label))
    let singles = trials(adding: candidates(in: original), to: nil, in: original)
    var found = prove(singles.filter { $0.unmetCount == 0 }.map(\.trial), with: check)
    let best = found.min { $0.isBetter(than: $1) }
    if best == nil || best?.weaknesses.isEmpty == false || (best?.harm.score ?? 0) >= Self.graveHarm {
      let better = prove(pairs(following: singles.filter { $0.unmetCount > 0 }), with: check)
      found += better.filter { pair in best.map(pair.isBetter) ?? true }
    }
    let sturdy = found.filter(\.weaknesses.isEmpty)
    let ranked = (sturdy.isEmpty ? found : sturdy).sorted { $0.isBetter(than: $1) }
    var families: Set<Set<String>> = []
    return ranked.filter { families.insert(Set($0.edits.map(\.family))).inserted }
  }

  /// The proposal as a scene's `patch`; nil unless it has such a form, and that gives the wanted result too.
  package func scenePatch(for proposal: Proposal) -> JSONValue? {
    guard let patch = ScenePatch(proposal.edits, in: original)?.json,
      let scene = try? original.scene.patched(with: patch),
      unmetCount(in: script, on: scene) == 0, keepsScripts(on: scene)
    else { return nil }
    return patch
  }

  // MARK: Trying edits

  private func candidates(in situation: Situation) -> [Edit] {
    let swiftUI = SwiftUIEdits(situation: situation, index: SourceIndex(situation.scene))
    return RecognizerEdits(situation: situation).all + ViewEdits(situation: situation).all + swiftUI.all
  }

  /// For each edit, the way of writing it that comes nearest to the goal. The app's own source goes before a listing.
  private func trials(adding edits: [Edit], to lead: Trial?, in situation: Situation) -> [(
    trial: Trial, unmetCount: Int
  )] {
    let patcher = SourcePatcher(situation)
    let canPatch = situation.scene.app.entry != nil && lead?.changedFiles.isEmpty != true
    let ways = edits.map { canPatch ? patcher.ways(toMake: $0) : [] }
    let results = LargeStack.map(edits.count) { index -> (trial: Trial, unmetCount: Int)? in
      var best: (trial: Trial, unmetCount: Int)?
      func consider(_ trial: Trial?) {
        guard let trial, let count = unmetCount(in: script, on: trial.scene), count < best?.unmetCount ?? .max else {
          return
        }
        best = (trial, count)
      }
      for splices in ways[index] where best?.unmetCount != 0 {
        consider(Trial(edits[index], splicing: splices, into: situation.scene, after: lead))
      }
      if best?.unmetCount != 0, lead?.changedFiles.isEmpty != false {
        consider(Trial(listing: (lead?.edits ?? []) + [edits[index]], in: original))
      }
      return best
    }
    return results.compactMap { $0 }
  }

  /// A lead is an edit that changed the causes, and yet was not enough.
  private func pairs(following failures: [(trial: Trial, unmetCount: Int)]) -> [Trial] {
    // A count, not a time, bounds the search, so that it ends the same way on any machine.
    let budget = original.scene.app.loaded == nil ? max(100, 40_000 / original.scene.order.count) : 100
    let nearestFirst = failures.sorted {
      ($0.unmetCount, $0.trial.edits[0].cost) < ($1.unmetCount, $1.trial.edits[0].cost)
    }
    var tried: Set<Set<String>> = []
    var found: [Trial] = []
    for lead in nearestFirst.map(\.trial) where tried.count < budget {
      guard let situation = try? situation(after: lead), situation.causes != original.causes else { continue }
      let seconds = candidates(in: situation).filter { second in
        second.summary != lead.edits[0].summary && tried.insert([lead.edits[0].summary, second.summary]).inserted
      }
      found += trials(adding: seconds, to: lead, in: situation).filter { $0.unmetCount == 0 }.map(\.trial)
    }
    return found
  }

  private func situation(after lead: Trial) throws -> Situation {
    guard !lead.changedFiles.isEmpty else { return try Situation(script, on: lead.scene, goal: original.goal) }
    let script = try script.linked(to: lead.scene)
    func ids(_ subjects: [Identity]) throws -> [ObjectID] {
      try subjects.map { try lead.scene.madeIdentity(labelled: $0.label, after: script).id }
    }
    return try Situation(script, on: lead.scene, goal: Goal(fire: try ids(wanted), silence: try ids(silenced)))
  }

  // MARK: Proof

  /// Nil if a handler fails.
  private func unmetCount(in script: Script, on scene: Scene) -> Int? {
    guard let fired = Outcome(script, on: scene)?.fired else { return nil }
    return wanted.count { !fired.contains($0.label) } + silenced.count { fired.contains($0.label) }
  }

  private func keepsScripts(on scene: Scene) -> Bool {
    kept.allSatisfy { Outcome($0.script, on: scene).map { Set($0.firings.keys) } == $0.fired }
  }

  private func prove(_ trials: [Trial], with check: HarmCheck) -> [Proposal] {
    func cost(_ trial: Trial) -> Int { trial.edits.reduce(0) { $0 + $1.cost } }
    let resampled = script.atOtherRate
    let variations = script.variations + [("sampled \(resampled.rate.short) times a second", resampled)]
    let likeliest = trials.filter { keepsScripts(on: $0.scene) }.sorted { cost($0) < cost($1) }.prefix(Self.mostProofs)
    return likeliest.map { trial in
      let weaknesses = variations.filter { unmetCount(in: $0.script, on: trial.scene) != 0 }
      let listing = if case .listing(let lines) = trial.form { lines } else { [String]() }
      return Proposal(
        edits: trial.edits, listing: listing, fileChanges: trial.changedFiles.compactMap(change),
        harm: check.harm(of: trial.scene),
        weaknesses: weaknesses.map(\.name))
    }
  }

  private func change(to file: SourceText) -> Proposal.FileChange? {
    let old = original.scene.parsedSources.first { $0.source.name == file.name }
    return old.map { Proposal.FileChange(path: file.name, old: $0.source.bytes, new: file.bytes) }
  }
}
