import ReplayFormats
import TouchEngine

/// What `replay hit` prints.
extension HitProbe {
  private static var deepestIndent: Int { 20 }

  package var json: String {
    let value: JSONValue = [
      "view": JSONValue(found?.view),
      "location": found.map { .point($0.location) } ?? .null,
      "asked": .array(asked.map { ["view": JSONValue($0.view), "verdict": .string($0.verdict.name)] }),
      "chain": .strings(found?.chain.map(\.label) ?? []),
    ]
    return value.compact(rounding: true)
  }

  package var lines: [String] {
    let result = found.map { "\($0.view.label) at \($0.location.short)" } ?? "nothing"
    var lines = ["\(point.short) hits \(result)".terminalSafe, "asked:"]
    let names = asked.map { question in
      String(repeating: "  ", count: min(Self.deepestIndent, question.depth + 1)) + question.view.label.terminalSafe
    }
    let width = min(60, names.map(\.count).max() ?? 0)
    for (name, question) in zip(names, asked) {
      lines.append(
        "\(name.padded(to: width))  \(question.verdict.isRefusal ? "skipped: " : "")\(question.verdict.text)")
    }
    if let found { lines.append("responder chain: " + found.chain.map(\.label).joined(separator: " > ").terminalSafe) }
    return lines
  }
}
