import Foundation
import ReplayAnalysis
import ReplayFormats
import TouchEngine

enum LintFormat: String, CaseIterable {
  case text, json, xcode, sarif

  func write(_ findings: [PlacedFinding], to context: Context) {
    switch self {
    case .text: for line in findings.flatMap(\.text) { context.print(line) }
    case .xcode: for line in findings.flatMap(\.diagnostics) { context.print(line) }
    case .json: for finding in findings { context.console.output.line(finding.json.compact(rounding: true)) }
    case .sarif: context.console.output.write(Self.sarifLog(of: findings).pretty)
    }
  }

  /// In version 2.1.0 of the format.
  private static func sarifLog(of findings: [PlacedFinding]) -> JSONValue {
    let rules = LintRule.allCases.map { rule -> JSONValue in
      ["id": .string(rule.rawValue), "shortDescription": ["text": .string(rule.summary)]]
    }
    let driver: JSONValue = ["name": "replay", "version": .string(CLI.version), "rules": .array(rules)]
    let run: JSONValue = ["tool": ["driver": driver], "results": .array(findings.map(\.sarifResult))]
    return ["$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": .array([run])]
  }
}

extension PlacedFinding {
  private var headline: String { "\(sentence) [\(finding.rule.rawValue)]" }

  private var caveat: String { doubt.map { "; not certain: \($0)" } ?? "" }

  fileprivate var text: [String] {
    let details = [
      line.map { "at \($0.text)" + (Path.name(of: $0.file) == screen.name ? "" : ", on \(screen.name)") },
      culprits.isEmpty ? nil : "see " + culprits.map { "\($0.label) at \($0.line.text)" }.joined(separator: ", "),
      touches.map { "shown by: \($0.compact(rounding: true))" }, doubt.map { "not certain: \($0)" },
    ]
    let rules = onlyOn == nil ? [] : finding.versionRules.map(\.sentenceOnDifference)
    return [headline] + (details.compactMap { $0 } + rules).map { "  " + $0 }
  }

  /// As a compiler prints them, with the whole path that Xcode needs to find the line.
  fileprivate var diagnostics: [String] {
    func diagnostic(_ severity: String, _ message: String, at line: FileLine?) -> String {
      let place = line.map { "\(URL(fileURLWithPath: $0.file).path):\($0.line):1: " } ?? ""
      return "\(place)\(severity): \(message)"
    }
    let first = diagnostic(
      isCertain ? "warning" : "note", headline + caveat, at: line)
    return [first] + culprits.map { diagnostic("note", "\($0.label) is made here", at: $0.line) }
  }

  fileprivate var json: JSONValue {
    .object(omittingNil: [
      "rule": .string(finding.rule.rawValue), "subject": .string(finding.subject.label),
      "message": .string(finding.message), "certain": .bool(isCertain), "doubt": doubt.map(JSONValue.string),
      "screen": .string(screen.name), "file": line.map { .string($0.file) },
      "line": line.map { .number(Double($0.line)) },
      "touches": touches, "ios": (onlyOn ?? finding.versions).map { .array($0.map { .number(Double($0)) }) },
      "because": onlyOn == nil ? nil : .strings(finding.versionRules.map(\.id)),
    ])
  }

  fileprivate var sarifResult: JSONValue {
    let related = culprits.map { culprit -> JSONValue in
      ["physicalLocation": culprit.line.sarif, "message": ["text": .string(culprit.label)]]
    }
    let message = sentence + caveat
    return .object(omittingNil: [
      "ruleId": .string(finding.rule.rawValue), "level": isCertain ? "warning" : "note",
      "message": ["text": .string(message)], "locations": line.map { .array([["physicalLocation": $0.sarif]]) },
      "relatedLocations": related.isEmpty ? nil : .array(related),
      "properties": .object(omittingNil: [
        "certain": .bool(isCertain), "screen": .string(screen.name), "touches": touches,
      ]),
    ])
  }
}

extension FileLine {
  /// The path is from the working folder, which is how a code host matches it to a repository's files.
  fileprivate var sarif: JSONValue {
    let path = Path.relative(file, from: "")
    let uri = path.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed) ?? path
    return ["artifactLocation": ["uri": .string(uri)], "region": ["startLine": .number(Double(line))]]
  }
}
