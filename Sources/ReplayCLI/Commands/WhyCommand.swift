import ReplayAnalysis
import ReplayFormats
import ReplayReports
import SceneModel
import TouchEngine

extension Command {
  static var why: Command {
    Command(
      name: "why", operands: ["SCENE", "TOUCHES", "LABEL"],
      summary: "say why a recognizer, a control or a cell did or did not fire",
      options: Option.ofSceneOnVersions,
      examples: [
        "why scene.json touches.json buyButton", "why scene.json edge.touches.json nav.interactivePopGestureRecognizer",
      ],
      perform: explain)
  }

  @Sendable private static func explain(_ arguments: Arguments, _ context: Context) throws -> Status {
    let comparesVersions = try arguments.comparesVersions()
    let trials = try (comparesVersions ? arguments.forEachVersion() : [arguments]).map(context.sceneAndScript)
    let answers = try trials.map { try Answer(about: arguments.operands[2], in: $0, context) }
    let firing = answers.filter(\.fires)
    let silent = answers.filter { !$0.fires }
    // Of the versions with one result, the newest speaks for all.
    for group in [firing, silent] {
      guard let answer = group.last else { continue }
      let scope = comparesVersions ? " on " + group.map(\.version).asVersions : ""
      context.print("\(answer.label) \(result(fires: answer.fires))\(scope).")
      for line in answer.lines { context.print(line) }
    }
    if !firing.isEmpty {
      for rule in silent.flatMap(\.why.explanation.versionRules).uniqued { context.print(rule.sentenceOnDifference) }
    }
    try context.noteGapsThatMatter(in: trials)
    return .done
  }

  private static func result(fires: Bool) -> String { fires ? "fires" : "does not fire" }

  /// The answer for one version.
  private struct Answer {
    let label: String
    let version: Int
    let why: Why

    init(about wanted: String, in trial: VersionComparison.Trial, _ context: Context) throws {
      let subject = try trial.scene.identity(labelled: wanted, after: trial.script)
      try context.checkCanFire(subject.kind, label: wanted, subject.id, in: trial.scene)
      label = subject.label
      version = trial.scene.ios
      why = try Why(subject.id, script: trial.script, on: trial.scene)
    }

    var fires: Bool { why.explanation.fires }

    var lines: [String] {
      let assumptions = why.assumedRules.map { "This rests on an assumed rule, \($0.id): \($0.summary)" }
      let flips = "It is close: it \(result(fires: !fires)) if the gesture is \(why.flips.joined(separator: ", or "))."
      return why.explanation.causes.map(\.line) + assumptions + (why.flips.isEmpty ? [] : [flips])
    }
  }
}
