import ReplayFormats
import SceneModel
import TouchEngine

/// What an edit does besides what is wanted, over all the gestures that were tried.
package struct Harm: Sendable {
  package let sideEffects: [String]
  package let gestureCount: Int
  let score: Int
}

/// Replays the script and the probes before an edit and after it.
struct HarmCheck: Sendable {
  private struct Sighting {
    let gesture: String
    let delay: Time
  }

  private let probes: [Probe]
  /// By probe. Nil where a handler fails on it.
  private let baseline: [Outcome?]
  private let wanted: [Identity]
  private let silenced: [String]

  init(_ script: Script, in situation: Situation, wanted: [Identity], silenced: [String]) throws {
    let probes =
      [Probe(name: "your script", script: script, isAtScriptsPlace: true, isOnWantedControl: false)]
      + (try ProbePlanner.probes(for: script, in: situation))
    self.probes = probes
    self.baseline = Self.outcomes(of: probes, on: situation.scene)
    self.wanted = wanted
    self.silenced = silenced
  }

  func harm(of edited: Scene) -> Harm {
    let outcomes = Self.outcomes(of: probes, on: edited)
    let alive = Set(outcomes.compactMap { $0 }.flatMap(\.fired).flatMap { [$0, $0.withoutRepeat] })
    var order: [SideEffect] = []
    var sightings: [SideEffect: [Sighting]] = [:]
    for (index, probe) in probes.enumerated() {
      guard let before = baseline[index], let after = outcomes[index] else { continue }
      let isLikeScript = probe.isAtScriptsPlace && Set(before.firings.keys) == baseline[0].map { Set($0.firings.keys) }
      let change = OutcomeChange(
        before: before, after: after, wanted: wanted, silenced: silenced, isLikeScript: isLikeScript,
        isOnWanted: probe.isOnWantedControl)
      for (seen, delay) in change.sideEffects {
        let isDead = [.stopsFiring, .givesWay].contains(seen.change) && !alive.contains(seen.label)
        let effect = isDead ? SideEffect(label: seen.label, change: .dies) : seen
        if sightings[effect] == nil { order.append(effect) }
        sightings[effect, default: []].append(Sighting(gesture: probe.name, delay: delay))
      }
    }
    // A silenced thing that no gesture was left to fire has died too, although no one change shows that.
    let unseen = silenced.filter { !alive.contains($0) }.map { SideEffect(label: $0, change: .dies) }.filter {
      sightings[$0] == nil
    }
    let worstFirst = (order + unseen).sorted { $0.harm > $1.harm }
    return Harm(
      sideEffects: worstFirst.map { text(of: $0, sightings[$0] ?? []) }, gestureCount: probes.count,
      score: worstFirst.reduce(0) { $0 + $1.harm })
  }

  private func text(of effect: SideEffect, _ sightings: [Sighting]) -> String {
    let text = effect.text(delay: sightings.map(\.delay).max() ?? 0)
    guard let first = sightings.first, effect.change != .dies else { return text }
    let others = sightings.count > 1 ? " and \((sightings.count - 1).counted("other gesture"))" : ""
    return "\(text), on \(first.gesture)\(others)"
  }

  private static func outcomes(of probes: [Probe], on scene: Scene) -> [Outcome?] {
    LargeStack.map(probes.count) { Outcome(probes[$0].script, on: scene) }
  }
}
