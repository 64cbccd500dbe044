import TouchEngine

/// An explanation, with how far it can be trusted.
package struct Why {
  package let explanation: Explanation
  /// The rules in the chain for which there is no evidence.
  package let assumedRules: [Rule]
  /// The slightly different gestures with which the result is the opposite.
  package let flips: [String]

  package init(_ subject: ObjectID, script: Script, on blueprint: any Blueprint) throws {
    let explanation = Explanation(subject, in: try Run(script, on: blueprint, watching: [subject]))
    self.explanation = explanation
    assumedRules = explanation.causes.compactMap(\.rule).uniqued.filter { $0.grade == .assumed }
    let flipping = script.variations.filter {
      (try? Run($0.script, on: blueprint))?.fires(subject) == !explanation.fires
    }
    flips = flipping.map(\.name)
  }
}
