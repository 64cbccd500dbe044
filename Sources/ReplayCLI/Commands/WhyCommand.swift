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
    var places = LineFinder(context.files)
    // Of the versions with one result, the newest speaks for all.
    for group in [firing, silent] {
      guard let answer = group.last else { continue }
      let scope = comparesVersions ? " on " + group.map(\.version).asVersions : ""
      context.print("\(answer.label) \(result(fires: answer.fires))\(scope).")
      for line in answer.lines(finding: &places) { context.print(line) }
    }
    if !firing.isEmpty {
      for rule in silent.flatMap(\.why.explanation.versionRules).uniqued { context.print(rule.sentenceOnDifference) }
    }
    for line in GapTrial.warnings(about: answers.flatMap(\.why.gaps), in: context.files) { context.note(line) }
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

    func lines(finding places: inout LineFinder) -> [String] {
      let chain = why.causes.flatMap { cause in [cause.line] + cause.notes.map { $0.line(finding: &places) } }
      let assumptions = why.assumedRules.map { "This rests on an assumed rule, \($0.id): \($0.summary)" }
      return chain + assumptions + warnings(finding: &places)
    }

    /// Each thing that would turn the result round.
    private func warnings(finding places: inout LineFinder) -> [String] {
      let opposite = "it \(result(fires: !fires))"
      var lines: [String] = []
      if !why.flips.isEmpty {
        lines.append("It is close: \(opposite) if the gesture is \(why.flips.joined(separator: ", or ")).")
      }
      if let rate = why.flippingRate {
        lines.append("The sample rate decides: \(opposite) at \(rate.short) samples a second.")
      }
      for (constant, value) in why.flippingConstants {
        let amount = "\(value.short) \(constant.unit)".trimmed
        lines.append("An assumed value decides: \(opposite) if \(constant.id) is \(amount).")
      }
      for gap in why.gaps.filter({ $0.flippedLabels.contains(label) && $0.gap.kind != "assumed" }).map(\.gap) {
        let place = places.text(of: gap.place) ?? "the scene"
        lines.append("A gap decides: \(opposite) if '\(gap.excerpt)' at \(place) is otherwise.")
      }
      return lines
    }
  }
}

extension Cause.Note {
  /// Under the text of its cause.
  fileprivate func line(finding places: inout LineFinder) -> String {
    let location = place.flatMap { places.text(of: $0) }
    return String(repeating: " ", count: 13) + text + (location.map { " at " + $0 } ?? "")
  }
}
