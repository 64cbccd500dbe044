import TouchEngine

/// Each of these writes what the `String` property of the same purpose gives, without making that string.
extension ByteWriter {
  /// As `terminalSafe`.
  package func append(safe text: String) {
    if !appendIfPrintable(text) { append(text.terminalSafe) }
  }

  /// - Returns: Whether it was all printable ASCII. Nothing is written otherwise.
  package func appendIfPrintable(_ text: String) -> Bool { append(text) { $0.isPrintable } }

  /// As `jsonQuoted()`.
  package func append(quoted text: String) {
    append(byte: .quote)
    append(escaped: text)
    append(byte: .quote)
  }

  /// The same without the quotes.
  package func append(escaped text: String) {
    if append(text, ifAll: { $0.isPrintable && $0 != .quote && $0 != .backslash }) { return }
    append(String(text.jsonQuoted().unicodeScalars.dropFirst().dropLast()))
  }

  /// As `short`.
  package func append(short number: Double) {
    guard let thousandths = number.thousandths else { return append(number.short) }
    append(decimal: thousandths, places: 3, trimming: true)
  }

  package func append(decimal value: Int, places: Int, trimming: Bool) {
    value.withDecimalText(places: places, trimming: trimming, append(utf8:))
  }

  @inline(__always)
  private func append(_ text: String, ifAll isPlain: (UInt8) -> Bool) -> Bool {
    var text = text
    return text.withUTF8 { utf8 in
      guard utf8.allSatisfy(isPlain) else { return false }
      append(utf8: utf8)
      return true
    }
  }
}
