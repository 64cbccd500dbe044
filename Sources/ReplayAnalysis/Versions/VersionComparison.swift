import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// Where one script has different results on several versions of iOS.
package struct VersionComparison {
  /// The scene and the script, as they were loaded for one version.
  package typealias Trial = (scene: Scene, script: Script)

  /// Something that happens on some of the versions only.
  package struct Difference {
    /// Such as "payButton fires" or "it prints 'paid'".
    package let fact: String
    package let versions: [Int]
    package let otherVersions: [Int]
    /// For something that fires: why it does not on the first of the others.
    package var explanation: Explanation?
  }

  private struct Outcome {
    let trial: Trial
    /// The labels of what has fired.
    var fired: [String] = []
    /// What else has happened, each once.
    var facts: [String] = []
    var versionRules: [Rule] = []

    var version: Int { trial.scene.ios }
  }

  /// What fires comes first.
  package let differences: [Difference]
  /// The rules that make the differences, as far as the replays show them.
  package let rules: [Rule]

  package init(_ trials: [Trial]) throws {
    let outcomes = try trials.map(Self.outcome)
    let firings = Self.split(outcomes, by: \.fired).map { label, having, lacking in
      Difference(
        fact: "\(label) fires", versions: having.map(\.version), otherVersions: lacking.map(\.version),
        explanation: Self.explain(label, in: lacking[0].trial))
    }
    let others = Self.split(outcomes, by: \.facts).map { fact, having, lacking in
      Difference(fact: fact, versions: having.map(\.version), otherVersions: lacking.map(\.version))
    }
    differences = firings + others
    let explaining = firings.flatMap { $0.explanation?.versionRules ?? [] }
    let applied = Self.split(outcomes, by: \.versionRules).map(\.item)
    rules = explaining.isEmpty && !differences.isEmpty ? applied : explaining.uniqued
  }

  private static func split<Item: Hashable>(_ outcomes: [Outcome], by items: (Outcome) -> [Item])
    -> [(item: Item, having: [Outcome], lacking: [Outcome])]
  {
    let sets = outcomes.map { Set(items($0)) }
    return outcomes.flatMap(items).uniqued.compactMap { item in
      let having = outcomes.indices.filter { sets[$0].contains(item) }
      let lacking = outcomes.indices.filter { !sets[$0].contains(item) }
      return lacking.isEmpty ? nil : (item, having.map { outcomes[$0] }, lacking.map { outcomes[$0] })
    }
  }

  private static func outcome(of trial: Trial) throws -> Outcome {
    let sink = RecordList([.action, .touches, .call, .print] + RecordKind.ofFeatures)
    var outcome = Outcome(trial: trial)
    outcome.versionRules = try trial.scene.replay(trial.script.withoutChecks, into: sink).versionRules
    outcome.fired = sink.records.flatMap(\.fired).filter(\.isSignificant).map(\.label).uniqued
    outcome.facts = sink.records.compactMap(\.fact).uniqued
    do {
      try trial.scene.replay(trial.script, into: RecordList([]))
    } catch let unmet as Diagnostic where unmet.isUnmetExpectation {
      outcome.facts.append("the script fails: \(unmet.message)")
    }
    return outcome
  }

  /// Nil where that version has nothing with the label.
  private static func explain(_ label: String, in trial: Trial) -> Explanation? {
    guard let subject = try? trial.scene.identity(labelled: label, after: trial.script),
      let run = try? Run(trial.script, on: trial.scene, watching: [subject.id])
    else { return nil }
    return Explanation(subject.id, in: run)
  }
}

extension Record {
  /// What it shows the app to have done, apart from firing.
  fileprivate var fact: String? {
    switch body {
    case .call(let method, let file, let line): "\(method) runs at \(Path.name(of: file)):\(line)"
    case .print(let text): "it prints '\(text)'"
    case .event(let event) where kind == .screen || kind == .system: "\(subject?.label ?? "") \(event.deed)"
    default: nil
    }
  }
}

extension [Int] {
  /// Such as "iOS 17, 18 and 26".
  package var asVersions: String {
    let numbers = map(String.init)
    return "iOS "
      + [numbers.dropLast().joined(separator: ", "), numbers.last ?? ""].filter { !$0.isEmpty }.joined(
        separator: " and ")
  }
}
