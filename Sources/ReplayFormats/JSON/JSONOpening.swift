import TouchEngine

/// How a file begins, read without parsing all of it. That is enough to tell what it holds.
package struct JSONOpening {
  private struct SeenEnough: Error {}

  /// Reading stops at these, whose values may be huge.
  private static let bulkyKeys: [String] = ["root", "windows", "events", "steps"]

  /// The first two bytes that are neither space nor comment.
  package let first: UInt8?
  package let second: UInt8?
  private let file: SourceFile

  package init(_ file: SourceFile) throws {
    let parser = JSONParser(file)
    self.file = file
    first = try parser.peek()
    parser.index += 1
    second = try parser.peek()
  }

  /// The keys of the file's first object, as far as they can be read.
  package var keys: [String] {
    let parser = JSONParser(file)
    var keys: [String] = []
    _ = try? parser.take(.openBracket)
    guard (try? parser.peek()) == .openBrace else { return [] }
    try? parser.forEachItem(until: .closeBrace) {
      let name = try parser.key().string()
      if !JSON.isIgnored(key: name) { keys.append(name) }
      if Self.bulkyKeys.contains(name) { throw SeenEnough() }
      _ = try parser.value()
    }
    return keys
  }
}
