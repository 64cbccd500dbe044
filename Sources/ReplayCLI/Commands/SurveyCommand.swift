import ReplayFormats
import SceneModel
import SourceParser
import TouchEngine

extension Command {
  static var survey: Command {
    Command(
      name: "survey", operands: ["PATH..."], summary: "parse an app's Swift files, and list what does not parse",
      options: [.textOrJSON], examples: ["survey App", "survey App Packages --format json"], perform: survey)
  }

  /// One file's part of a survey.
  private struct Findings: Sendable {
    let lineCount: Int
    let errors: [SyntaxError]
  }

  @Sendable private static func survey(_ arguments: Arguments, _ context: Context) throws -> Status {
    let paths = try SwiftFiles.paths(in: arguments.operands.map { AppSettings.SourcePath($0, at: nil) })
    let results = LargeStack.map(paths.count) { index in
      Result {
        let source = try SwiftFiles.read(paths[index], conditions: BuildConditions())
        return Findings(lineCount: source.lineCount, errors: ParsedFile(source).allErrors())
      }
    }
    let findings = try results.map { try $0.get() }
    let errors = findings.flatMap(\.errors)
    let lineCount = findings.reduce(0) { $0 + $1.lineCount }
    if arguments.value(.textOrJSON) == "json" {
      for error in errors { context.print(line(for: error).compact()) }
      let total: JSONValue = [
        "kind": "total", "files": .number(Double(paths.count)), "lines": .number(Double(lineCount)),
      ]
      context.print(total.compact())
    } else {
      for error in errors { context.print("\(error.span.source.name):\(error.span.line): unparsed: \(error.message)") }
      let unparsed = errors.isEmpty ? "all parse" : "\(errors.count.counted("place")) unparsed"
      context.print("\(paths.count.counted("file")), \(lineCount.counted("line")): \(unparsed)")
    }
    return .done
  }

  private static func line(for error: SyntaxError) -> JSONValue {
    [
      "kind": "unparsed", "file": .string(error.span.source.name), "line": .number(Double(error.span.line)),
      "text": .string(error.message),
    ]
  }
}
