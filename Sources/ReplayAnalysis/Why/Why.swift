import ReplayFormats
import SceneModel
import TouchEngine

/// An explanation, with the lines that it comes from, and how far it can be trusted.
package struct Why {
  package let explanation: Explanation
  /// The chain, and then any touch that came late and whatever moved the subject.
  package let causes: [Cause]
  /// The rules in the chain for which there is no evidence.
  package let assumedRules: [Rule]
  /// The slightly different gestures with which the result is the opposite.
  package let flips: [String]
  /// The sample rate at which it is the opposite, if there is one.
  package let flippingRate: Double?
  /// The assumed constants with which it is the opposite, each with such a value.
  package let flippingConstants: [(constant: Constant, value: Double)]
  package let gaps: [JudgedGap]

  package init(_ subject: ObjectID, script: Script, on scene: Scene) throws {
    let run = try Run(script, on: scene, watching: [subject], followsCode: true)
    let explanation = Explanation(subject, in: run)
    let circumstances = Cause.lateTouches(on: subject, in: run) + (Movement(of: subject, in: run)?.causes ?? [])
    self.explanation = explanation
    causes = Origins.annotate(explanation.causes + circumstances, from: run)
    assumedRules = causes.compactMap(\.rule).uniqued.filter { $0.grade == .assumed }
    gaps = try GapTrial.gaps(of: script, on: scene)

    let trial = FlipTrial(subject: subject, label: run.watched(subject)?.subject.label, fires: explanation.fires)
    flips = script.variations.filter { trial.flips($0.script, on: scene) }.map(\.name)
    let resampled = script.atOtherRate
    flippingRate = trial.flips(resampled, on: scene) ? resampled.rate : nil
    flippingConstants = trial.flipping(run.assumedConstants, in: script, on: scene)
  }
}

/// Replays with one thing changed, to see whether the result turns round.
private struct FlipTrial: Sendable {
  private static var factors: [Double] { [1.25, 0.75] }

  let subject: ObjectID
  /// What code makes in the course of a script may get another id in another replay.
  let label: String?
  let fires: Bool

  func flips(_ script: Script, on scene: Scene) -> Bool {
    guard let run = try? Run(script, on: scene) else { return false }
    let firesNow = scene.declares(subject) ? run.fires(subject) : run.fired.contains { $0.label == label }
    return firesNow != fires
  }

  func flipping(_ constants: [Constant], in script: Script, on scene: Scene) -> [(constant: Constant, value: Double)] {
    let factors = LargeStack.map(constants.count) { index in
      Self.factors.filter { factor in
        var varied = scene
        varied.variation = .constant(constants[index], factor: factor)
        return flips(script, on: varied)
      }
    }
    return zip(constants, factors).compactMap { constant, factors in
      factors.first.map { (constant, scene.constants[constant] * $0) }
    }
  }
}
