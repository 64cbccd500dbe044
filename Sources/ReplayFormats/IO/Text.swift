import Foundation

extension String {
  /// With anything that a terminal would act on, or that would start a line, written as an escape.
  package var terminalSafe: String {
    if utf8.allSatisfy(\.isPrintable) { return self }
    return replacingScalars { scalar in
      if scalar == "\n" { return "\\n" }
      return scalar.isUnsafe ? "\\u{\(scalar.hexadecimal(digits: 1))}" : nil
    }
  }

  /// Safe for a terminal, and for a CI service that takes commands from the log. GitHub's start a line with `::`,
  /// after any spaces. Its older form, Azure's and TeamCity's start with `##`, anywhere in a line.
  package var logSafe: String {
    var text = terminalSafe
    guard text.utf8.contains(where: { $0.isOne(of: ":#") }) else { return text }
    for opening in ["[", "vso[", "teamcity["] {
      text = text.replacingOccurrences(
        of: "##" + opening, with: "#\\u{23}" + opening, options: [.caseInsensitive, .literal])
    }
    let rest = text.unicodeScalars.drop(while: \.properties.isWhitespace)
    guard rest.starts(with: "::".unicodeScalars) else { return text }
    return String(text.unicodeScalars[..<rest.startIndex]) + "\\u{3a}" + String(rest.dropFirst())
  }

  /// A JSON string. `<` is escaped where asked, for use inside an HTML script element.
  package func jsonQuoted(escapingMarkup: Bool = false) -> String {
    let isPlain = utf8.allSatisfy { $0.isPrintable && $0 != .quote && $0 != .backslash && $0 != .openAngle }
    if isPlain { return "\"\(self)\"" }
    let body = replacingScalars { scalar in
      if scalar == "\"" || scalar == "\\" { return "\\\(scalar)" }
      if scalar == "\n" { return "\\n" }
      return scalar.isUnsafe || (escapingMarkup && scalar == "<") ? "\\u" + scalar.hexadecimal(digits: 4) : nil
    }
    return "\"\(body)\""
  }

  /// For text and attribute values in HTML and XML. Line breaks stay; other control characters become escapes.
  package var markupSafe: String {
    let entities: [Unicode.Scalar: String] = [
      "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&#39;", "\n": "&#10;",
    ]
    return replacingScalars { entities[$0] ?? String($0).terminalSafe }
  }

  /// As one word of a shell command.
  package var shellQuoted: String {
    let isPlain = !isEmpty && utf8.allSatisfy { $0.isLetter || $0.isDigit || $0.isOne(of: "./_-,:=+") }
    return isPlain ? self : "'" + replacingScalars { $0 == "'" ? "'\\''" : nil } + "'"
  }

  package func padded(to width: Int) -> String { self + String(repeating: " ", count: Swift.max(0, width - count)) }

  package func rightAligned(to width: Int, with filler: Character = " ") -> String {
    String(repeating: filler, count: Swift.max(0, width - count)) + self
  }

  /// A scalar for which the closure gives nil stays.
  package func replacingScalars(_ replacement: (Unicode.Scalar) -> String?) -> String {
    unicodeScalars.map { replacement($0) ?? String($0) }.joined()
  }

  /// Itself or, if it is empty, the other.
  package func or(_ other: @autoclosure () -> String) -> String { isEmpty ? other() : self }
}

extension StringProtocol {
  package var trimmed: String {
    guard let first = firstIndex(where: { !$0.isWhitespace }), let last = lastIndex(where: { !$0.isWhitespace }) else {
      return ""
    }
    return String(self[first...last])
  }
}

extension Unicode.Scalar {
  /// Controls, line separators, direction overrides, and the two values that XML forbids.
  private static let unsafeRanges: [ClosedRange<Unicode.Scalar>] = [
    "\u{0}"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{2028}"..."\u{202E}", "\u{2066}"..."\u{2069}", "\u{FFFE}"..."\u{FFFF}",
  ]

  fileprivate var isUnsafe: Bool { Self.unsafeRanges.contains { $0.contains(self) } }

  package func hexadecimal(digits: Int) -> String { String(value, radix: 16).rightAligned(to: digits, with: "0") }
}

extension Int {
  /// "1 view", "2 views".
  package func counted(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}
