import ReplayFormats
import ReplayReports
import TouchEngine

extension Option {
  fileprivate static var record: Option {
    Option(name: "--record", value: nil, summary: "write the goldens from what the replays print now")
  }
  fileprivate static var junit: Option { Option(name: "--junit", value: "FILE", summary: "also write a JUnit report") }
  fileprivate static var shard: Option {
    Option(name: "--shard", value: "I/N", summary: "run only the Ith of N shares of the cases")
  }
}

extension Command {
  static var test: Command {
    Command(
      name: "test", operands: ["[PATH...]"], summary: "run golden cases",
      options: [.record, .junit, .shard, .versions],
      examples: [
        "test fixtures", "test fixtures/checkout --record", "test --shard 1/4 --junit report.xml",
        "test --ios 17,18,26",
      ],
      perform: runCases)
  }

  @Sendable private static func runCases(_ arguments: Arguments, _ context: Context) throws -> Status {
    let suite = try Suite(
      paths: arguments.operands.isEmpty ? ["."] : arguments.operands, shard: arguments.value(.shard))
    let console = context.console
    let versions = try arguments.versions()
    if !versions.isEmpty {
      try arguments.refuse([.record], when: "with '--ios', since a golden is for its scene's own version")
    }
    if arguments.has(.record) {
      suite.run(showingProgressOn: console) { $0.prepareRecording(sharing: $1) }
      suite.writeNewGoldens()
    } else if versions.count > 1 {
      suite.run(showingProgressOn: console) { $0.compare(versions, sharing: $1) }
    } else {
      suite.run(showingProgressOn: console) { $0.check(on: versions.first, sharing: $1) }
    }

    let results = suite.results
    if let path = arguments.value(.junit) {
      try suite.checkCanWriteReport(to: path)
      try OutputFile.makeFolder(Path.folder(of: path))
      try context.write(to: path) { $0.write(junitReport(results)) }
    }
    for result in results {
      show(result, console)
      for warning in result.warnings { context.note("\(result.goldenCase.name): \(warning)") }
    }
    for stray in suite.strays() { show(stray, console) }
    context.print(tally(results))
    let verdicts = results.map(\.verdict)
    if versions.isEmpty, results.contains(where: { $0.verdict == .failed && !$0.hasUnmetExpectation }) {
      let command = ["replay", "test"] + arguments.operands.map(\.shellQuoted) + ["--record"]
      context.print("To accept what is printed now: " + command.joined(separator: " "))
    }
    if verdicts.contains(.bad) { return .badInput }
    return verdicts.contains(.failed) ? .found : .done
  }

  private static func tally(_ results: [GoldenResult]) -> String {
    var counts = ["\(results.count(.passed)) passed", "\(results.count(.failed)) failed"]
    if results.count(.bad) > 0 { counts.append("\(results.count(.bad)) could not run") }
    if results.count(.recorded) > 0 { counts.append("\(results.count(.recorded)) recorded") }
    return counts.joined(separator: ", ")
  }

  private static func show(_ stray: CaseSearch.Stray, _ console: Console) {
    console.output.flush()
    console.errors.line("replay: warning: '\(stray.path)' \(stray.problem)".logSafe)
    console.errors.flush()
    if console.isInGitHubActions { console.output.line(annotation(stray)) }
  }

  private static func show(_ result: GoldenResult, _ console: Console) {
    let name = result.goldenCase.name.logSafe
    switch result.verdict {
    case .passed: return
    case .recorded: return console.output.line("recorded \(name)")
    case .failed:
      console.output.line(Colour.red.paint("FAIL", if: console.usesColour) + " \(name)")
      for line in result.details { console.output.line(Diff.painted(line, if: console.usesColour)) }
    case .bad:
      console.output.line(Colour.red.paint("ERROR", if: console.usesColour) + " \(name)")
      console.output.flush()
      for line in result.details { console.errors.line(line) }
      console.errors.flush()
    }
    if console.isInGitHubActions { console.output.line(annotation(result)) }
    console.output.line()
  }
}
