extension JSONParser {
  /// Bounds the work on a log in which much only looks like JSON.
  private static var mostFailures: Int { 200 }

  /// The whole objects, and lists of objects, that stand among other text.
  package static func values(inLog file: SourceFile) -> [JSON] {
    let parser = JSONParser(file)
    var values: [JSON] = []
    var failures = 0
    var start = 0
    while start < file.bytes.count, failures < mostFailures {
      defer { start += 1 }
      guard parser.opensRecord(at: start) else { continue }
      parser.index = start
      let kept = parser.nodes.count
      if let value = try? parser.value() {
        values.append(value)
      } else {
        failures += 1
        parser.nodes.removeSubrange(kept...)
      }
      // What is inside a value that is cut off would be taken for a whole one.
      start = max(start, parser.index - 1)
    }
    return values
  }

  private func opensRecord(at start: Int) -> Bool {
    guard bytes[start] == .openBrace || bytes[start] == .openBracket else { return false }
    let next = bytes[(start + 1)...].first { !$0.isWhitespace }
    return next == (bytes[start] == .openBrace ? .quote : .openBrace)
  }
}
