import TouchEngine

extension String {
  /// With anything that a terminal would act on, or that would start a line, written as an escape.
  package var terminalSafe: String {
    guard utf8.contains(where: { $0 < 32 || $0 > 126 }) else { return self }
    return unicodeScalars.map { $0 == "\n" ? "\\n" : $0.isUnsafe ? "\\u{\(String($0.value, radix: 16))}" : String($0) }
      .joined()
  }

  /// A JSON string. `<` is escaped where asked, for use inside an HTML script element.
  package func jsonQuoted(escapingMarkup: Bool = false) -> String {
    guard utf8.contains(where: { $0 < 32 || $0 > 126 || $0 == 34 || $0 == 92 || $0 == 60 }) else {
      return "\"\(self)\""
    }
    let body = unicodeScalars.map { scalar -> String in
      if scalar == "\"" || scalar == "\\" { return "\\\(scalar)" }
      if scalar == "\n" { return "\\n" }
      guard scalar.isUnsafe || (escapingMarkup && scalar == "<") else { return String(scalar) }
      return "\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst()
    }
    return "\"\(body.joined())\""
  }

  /// For text and attribute values in HTML and XML. Line breaks stay; other control characters become escapes.
  package var markupSafe: String {
    let entities: [Unicode.Scalar: String] = [
      "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&#39;", "\n": "&#10;",
    ]
    return unicodeScalars.map { entities[$0] ?? String($0).terminalSafe }.joined()
  }

  /// As one word of a shell command.
  package var shellQuoted: String {
    !isEmpty && allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "./_-,:=+".contains($0)) }
      ? self : "'" + map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'"
  }

  package func padded(to width: Int) -> String { self + String(repeating: " ", count: Swift.max(0, width - count)) }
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
  fileprivate var isUnsafe: Bool {
    value < 32 || (0x7F...0x9F).contains(value) || (0x2028...0x202E).contains(value)
      || (0x2066...0x2069).contains(value)
      || value == 0xFFFE || value == 0xFFFF
  }
}

extension Double {
  /// As output shows it: at most three decimals, never `-0`, and always a finite number.
  package var short: String {
    guard abs(self) < 1e15 else {
      return isNaN ? "0" : String(finite)
    }
    return Int((self * 1000).rounded()).decimal(places: 3, trimming: true)
  }

  /// The shortest text that reads back as the same number.
  package var exact: String {
    !isFinite ? short : self == rounded() && abs(self) < 1e15 ? String(Int(self)) : String(self)
  }
}

extension Int {
  /// Self over ten to the power of `places`.
  package func decimal(places: Int, trimming: Bool) -> String {
    let unit = (0..<places).reduce(UInt(1)) { power, _ in power * 10 }
    let whole = (self < 0 ? "-" : "") + String(magnitude / unit)
    var fraction = magnitude % unit + unit
    while trimming, fraction % 10 == 0 { fraction /= 10 }
    return fraction == 1 ? whole : whole + "." + String(fraction).dropFirst()
  }

  /// "1 view", "2 views".
  package func counted(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}

extension Point {
  package var short: String { "(\(x.short), \(y.short))" }
}
