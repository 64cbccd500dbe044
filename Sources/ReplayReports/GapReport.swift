import ReplayFormats
import TouchEngine

/// A gap in words, and in JSON.
extension AppGap {
  package var excerpt: Substring { text.prefix { !$0.isNewline }.prefix(100) }

  /// What it is, where, and what was done about it.
  package func sentence(finding lines: inout LineFinder) -> String {
    "'\(excerpt)' at \(lines.text(of: place) ?? "the scene"): \(detail)"
  }

  /// The entry of `assume` that says what was guessed.
  package var assumeEntry: String? {
    guard let assumption else { return nil }
    let expression = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    return "\(expression.jsonQuoted()): \(assumption.value)"
  }

  /// Its sentence, and how to settle it.
  package func advice(finding lines: inout LineFinder) -> [String] {
    let others = assumption.map { $0.others.isEmpty ? ", with a string of Swift" : ", or \($0.others)" } ?? ""
    return [sentence(finding: &lines)]
      + [assumeEntry.map { "  to settle it: \"assume\": {\($0)}\(others)" }].compactMap { $0 }
  }

  package func json(matters: Bool, finding lines: inout LineFinder) -> String {
    let location = lines.place(of: place)
    let value: JSONValue = [
      "file": location.map { .string($0.file) } ?? .null, "line": location.map { .number(Double($0.line)) } ?? .null,
      "text": .string(text), "kind": .string(kind), "matters": .bool(matters), "detail": .string(detail),
      "assume": assumeEntry.map(JSONValue.string) ?? .null,
    ]
    return value.compact()
  }
}
