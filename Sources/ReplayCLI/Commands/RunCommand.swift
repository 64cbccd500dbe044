import Foundation
import ReplayAnalysis
import ReplayFormats
import ReplayReports
import SceneModel
import TouchEngine
import UIKitModel

extension Option {
  fileprivate static var format: Option { .format(Format.allCases.map(\.rawValue)) }
  fileprivate static var show: Option {
    Option(
      name: "--show", value: "KIND,...", summary: "kinds of record, for outcome, trace and json",
      choices: RecordKind.printable.map(\.name) + ["all"], isRepeatable: true)
  }
  fileprivate static var observe: Option {
    Option(name: "--observe", value: "LABEL,...", summary: "the recognizers that the kvo log shows", isRepeatable: true)
  }
  fileprivate static var allChanges: Option {
    Option(name: "--all-changes", value: nil, summary: "a line for every Changed, not only the first")
  }
  fileprivate static var expect: Option {
    Option(name: "--expect", value: "FILE", summary: "compare with this file; print a diff and exit 1 if they differ")
  }
}

extension Command {
  static var run: Command {
    Command(
      name: "run", operands: ["SCENE", "TOUCHES"], summary: "replay a script on a scene, and print the log",
      options: [.format, .show, .observe, .allChanges, .expect, .output()] + Option.ofSceneOnVersions,
      examples: [
        "scene.json touches.json", "scene.json touches.json --format trace",
        "dump.txt touches.json --format html -o report.html", "scene.json touches.json --expect tap.kvo",
        "Row.swift touches.json --ios 17,18,26",
      ],
      perform: replay)
  }

  @Sendable private static func replay(_ arguments: Arguments, _ context: Context) throws -> Status {
    if try arguments.comparesVersions() { return try compareVersions(arguments, context) }
    let format = arguments.value(.format).flatMap(Format.init) ?? .kvo
    if arguments.has(.show), [.kvo, .effects, .html].contains(format) {
      throw Diagnostic("'--show' needs '--format outcome', 'trace' or 'json'")
    }
    let (loaded, script) = try context.sceneAndScript(arguments)
    let scene = arguments.has(.observe) ? try loaded.withLabels() : loaded
    var options = try options(arguments, scene)
    let path = arguments.value(.output())
    let console = context.console
    var summary: ReplaySummary?
    var status = Status.done
    if let golden = try arguments.value(.expect).map(context.files.open) {
      let actual = ByteWriter()
      summary = try format.write(script, on: scene, options: options, files: context.files, to: actual)
      if path != nil { try context.write(to: path) { $0.write(actual.text) } }
      let diff = Diff.unified(expected: golden.text, actual: actual.text, expectedName: golden.name)
      for line in diff { console.output.line(Diff.painted(line, if: console.usesColour)) }
      if !diff.isEmpty { status = .found }
    } else {
      options.usesColour = path == nil && console.usesColour
      console.output.onError = { [leave = console.leave] code in if code == EPIPE { leave() } }
      try context.write(to: path) {
        summary = try format.write(script, on: scene, options: options, files: context.files, to: $0)
      }
    }
    if let note = summary.flatMap({ note(on: $0, script, format) }) { context.note(note) }
    if let note = summary.flatMap({ note(on: $0.gaps, in: context.files) }) { context.note(note) }
    return status
  }

  /// With a format, it also shows how the log of each version differs from that of the one before.
  private static func compareVersions(_ arguments: Arguments, _ context: Context) throws -> Status {
    let format = arguments.value(.format).flatMap(Format.init)
    try arguments.refuse([.expect] + (format == .html ? [.format] : []), when: "with several versions in '--ios'")
    let trials = try arguments.forEachVersion().map(context.sceneAndScript)
    var lines = try VersionComparison(trials).lines
    if let format {
      let logs = try trials.map { scene, script in
        let log = ByteWriter()
        let labelled = arguments.has(.observe) ? try scene.withLabels() : scene
        try format.write(script.withoutChecks, on: labelled, options: try options(arguments, labelled), to: log)
        return (name: "iOS \(scene.ios)", text: log.text)
      }
      for (old, new) in zip(logs, logs.dropFirst()) {
        lines += Diff.unified(expected: old.text, actual: new.text, expectedName: old.name, actualName: new.name)
      }
    }
    let agreement = "\(try arguments.versions().asVersions) do the same."
    try context.write(to: arguments.value(.output())) { output in
      for line in lines.isEmpty ? [agreement] : lines { output.line(line.logSafe) }
    }
    try context.noteGapsThatMatter(in: trials)
    return lines.isEmpty ? .done : .found
  }

  private static func options(_ arguments: Arguments, _ scene: Scene) throws -> ReportOptions {
    var options = ReportOptions()
    options.showsAllChanges = arguments.has(.allChanges)
    options.title = arguments.operands.map(Path.name).reversed().joined(separator: " on ")
    let kinds = arguments.values(.show).flatMap {
      $0.split(separator: ",", omittingEmptySubsequences: false).map(\.trimmed)
    }
    for kind in kinds { try Arguments.check(kind, in: Option.show.choices, for: "'--show'") }
    if !kinds.isEmpty {
      options.kinds = RecordKind.printable.filter { kinds.contains($0.name) || kinds.contains("all") }
    }
    // An id may itself hold a comma.
    let labels = arguments.values(.observe).flatMap {
      scene.find($0) == nil ? $0.split(separator: ",").map(\.trimmed) : [$0]
    }
    if arguments.has(.observe) {
      options.observed = try labels.map { try scene.resolve(Reference($0), as: .recognizer) }
    }
    return options
  }

  /// Counts the gaps, and shows the first.
  private static func note(on gaps: [AppGap], in files: SourceFiles) -> String? {
    guard let first = gaps.first else { return nil }
    var lines = LineFinder(files)
    let shown = first.sentence(finding: &lines)
    return gaps.count == 1
      ? "1 gap; it is \(shown)" : "\(gaps.count) gaps, which 'replay gaps' tries; the first is \(shown)"
  }

  /// Keeps an empty or a cut-off log from being a puzzle.
  private static func note(on summary: ReplaySummary, _ script: Script, _ format: Format) -> String? {
    if script.samples.isEmpty, script.steps.allSatisfy({ $0.target == nil }) { return "the script has no touch" }
    if let miss = summary.firstMiss {
      let size = "\(summary.screen.width.short) x \(summary.screen.height.short)"
      return "the finger at \(miss.short) hit nothing; the screen is \(size), and 'replay hit' shows each view asked"
    }
    if !summary.hasEngagedRecognizer, format == .kvo {
      return "no recognizer took part; '--format trace' shows what the views got"
    }
    guard !summary.hasFingerDown, let stuck = summary.unfinished.first else { return nil }
    return "\(stuck.label) had not reset when the replay ended; 'replay why' says what it waits for"
  }
}
