import ReplayFormats
import TouchEngine

/// An explanation, with how far it can be trusted.
package struct Why {
  package let explanation: Explanation
  /// The rules in the chain for which there is no evidence.
  package let assumedRules: [Rule]
  /// The slightly different gestures with which the result is the opposite.
  package let flips: [String]

  package init(_ subject: ObjectID, script: Script, scene: Scene) throws {
    let explanation = Explanation(subject, in: try Run(script, on: scene, watching: [subject]))
    self.explanation = explanation
    assumedRules = explanation.causes.compactMap(\.rule).uniqued.compactMap(Rule.named).filter { $0.grade == .assumed }
    flips = script.variations.filter { (try? Run($0.script, on: scene))?.fires(subject) == !explanation.fires }.map(
      \.name)
  }
}
