import TouchEngine

/// Reads JSON as people write it, with comments and trailing commas, into a flat list that keeps every position.
package final class JSONParser {
  struct Node {
    let kind: JSON.Kind
    /// Whether a string holds an escape or a byte outside ASCII.
    var needsDecoding: Bool = false
    let start: Int32
    var end: Int32 = 0
    /// The index of the node after this one and all that it holds.
    var next: Int32 = 0

    init(_ kind: JSON.Kind, start: Int) {
      self.kind = kind
      self.start = Int32(truncatingIfNeeded: start)
    }

    var range: Range<Int> { Int(start)..<Int(end) }
  }

  /// Two levels for each view, and room for what the deepest holds.
  private static var deepest: Int { 2 * Limits.viewDepth + 20 }

  let file: SourceFile
  let bytes: [UInt8]
  var index: Int = 0
  var nodes: [Node] = []

  init(_ file: SourceFile) {
    self.file = file
    self.bytes = file.bytes
  }

  /// A file that holds one value.
  package static func document(_ file: SourceFile) throws -> JSON {
    let parser = JSONParser(file)
    // Capacity that is never touched costs nothing, whereas growing copies.
    parser.nodes.reserveCapacity(min(file.bytes.count / 4, 1 << 24))
    let value = try parser.value()
    try parser.requireEnd()
    return value
  }

  /// The next byte that is not space or comment; nil at the end.
  @inline(__always)
  func peek() throws -> UInt8? {
    while let byte = bytes.byte(at: index) {
      if byte.isWhitespace {
        index += 1
        continue
      }
      let mayBeSkipped = byte == .slash || !byte.isASCII
      guard mayBeSkipped, try skipCommentOrWideSpace() else { return byte }
    }
    return nil
  }

  /// Moves past the byte if it comes next.
  @inline(__always) @discardableResult
  func take(_ byte: UInt8) throws -> Bool {
    guard try peek() == byte else { return false }
    index += 1
    return true
  }

  func requireEnd() throws {
    if try peek() != nil { throw unexpected("the end of the file") }
  }

  func value() throws -> JSON {
    let first = nodes.count
    try parse(depth: 0)
    return JSON(parser: self, index: first)
  }

  /// Calls the closure with the parser at each element or key of the container that opens here.
  @inline(__always)
  func forEachItem(until close: UInt8, _ item: () throws -> Void) throws {
    index += 1
    while try !take(close) {
      try item()
      if try take(.comma) { continue }
      guard try peek() == close else { throw unexpected("',' or '\(Unicode.Scalar(close))'") }
    }
  }

  /// Reads a key and its colon.
  @discardableResult
  func key() throws -> JSON {
    guard try peek() == .quote else { throw unexpected("a key in double quotes") }
    try scanString()
    guard try take(.colon) else { throw unexpected("':'") }
    return JSON(parser: self, index: nodes.count - 1)
  }

  func unexpected(_ wanted: String) -> Diagnostic {
    let position = file.position(index)
    guard index < bytes.count else {
      return Diagnostic("the file ends where \(wanted) should be; is it cut off?", at: position)
    }
    let found = file.text(index..<min(bytes.count, index + 24))
    if let first = found.first, "\u{201C}\u{201D}\u{2018}\u{2019}\u{201E}".contains(first) {
      return Diagnostic("this is a smart quote; JSON takes straight double quotes (\")", at: position)
    }
    if found.hasPrefix("'") { return Diagnostic("JSON takes double quotes, not single ones", at: position) }
    let word = found.prefix { $0.isLetter || $0.isNumber }
    return Diagnostic("expected \(wanted), not '\(word.isEmpty ? found.prefix(1) : word)'", at: position)
  }

  private func has(_ text: String) -> Bool { bytes.has(text, at: index) }

  private func skipCommentOrWideSpace() throws -> Bool {
    if has("//") {
      index = bytes[index...].firstIndex(where: \.isLineBreak) ?? bytes.count
    } else if has("/*") {
      guard let end = bytes.find("*/", from: index + 2) else {
        throw Diagnostic("this comment is never closed", at: file.position(index))
      }
      index = end + 2
    } else if let space = ["\u{A0}", "\u{200B}", "\u{FEFF}", "\u{3000}"].first(where: has) {
      index += space.utf8.count
    } else {
      return false
    }
    return true
  }

  // MARK: Values

  private func parse(depth: Int) throws {
    guard let byte = try peek() else { throw unexpected("a value") }
    switch byte {
    case .quote: try scanString()
    case .openBracket, .openBrace: try parseContainer(byte == .openBrace ? .object : .array, depth: depth)
    case .minus, .plus, .period, UInt8(ascii: "0")...UInt8(ascii: "9"): try scanNumber()
    default: try scanWord()
    }
  }

  private func parseContainer(_ kind: JSON.Kind, depth: Int) throws {
    guard depth < Self.deepest else {
      throw Diagnostic("this is nested past the limit of 1,000 views deep", at: file.position(index))
    }
    let own = open(Node(kind, start: index))
    try forEachItem(until: kind == .object ? .closeBrace : .closeBracket) {
      if kind == .object { try key() }
      try parse(depth: depth + 1)
    }
    close(own)
    if kind == .object, mayRepeatKey(in: own) { try rejectDuplicateKeys(in: own) }
  }

  private func scanNumber() throws {
    let own = open(Node(.number, start: index))
    guard bytes.number(at: &index) != nil else {
      throw Diagnostic("this is not a finite number", at: file.position(index))
    }
    close(own)
  }

  private func scanWord() throws {
    guard let word = ["true", "false", "null"].first(where: has) else { throw unexpected("a value") }
    let own = open(Node(word == "null" ? .null : .bool, start: index))
    index += word.utf8.count
    close(own)
  }

  private func scanString() throws {
    var node = Node(.string, start: index)
    var end = index + 1
    while let byte = bytes.byte(at: end), byte != .quote, !byte.isLineBreak {
      if byte == .backslash || !byte.isASCII { node.needsDecoding = true }
      end += byte == .backslash ? 2 : 1
    }
    guard bytes.byte(at: end) == .quote else { throw unclosedString(endingAt: min(end, bytes.count)) }
    index = end + 1
    let own = open(node)
    close(own)
    // A bad escape is an error even in a string that nobody reads.
    if node.needsDecoding { _ = try decode(nodes[own]) }
  }

  private func unclosedString(endingAt end: Int) -> Diagnostic {
    let cause =
      if bytes.find("\u{201D}", from: index, before: end) != nil {
        "it ends in a smart quote"
      } else if end < bytes.count {
        "write several lines as a list of strings"
      } else {
        "is the file cut off?"
      }
    return Diagnostic("this string is never closed; \(cause)", at: file.position(index))
  }

  @inline(__always)
  private func open(_ node: Node) -> Int {
    nodes.append(node)
    return nodes.count - 1
  }

  @inline(__always)
  private func close(_ node: Int) {
    nodes[node].end = Int32(truncatingIfNeeded: index)
    nodes[node].next = Int32(nodes.count)
  }

  /// A cheap fingerprint of each key settles nearly every object with no string made.
  private func mayRepeatKey(in object: Int) -> Bool {
    var seen: UInt64 = 0
    var key = object + 1
    while key < nodes.count {
      let range = nodes[key].range
      let fingerprint = Int(bytes[range.lowerBound + 1]) + 7 * Int(bytes[range.upperBound - 2]) + 13 * range.count
      let bit: UInt64 = 1 << UInt64(fingerprint % UInt64.bitWidth)
      if seen & bit != 0 || nodes[key].needsDecoding { return true }
      seen |= bit
      key = Int(nodes[key + 1].next)
    }
    return false
  }

  private func rejectDuplicateKeys(in object: Int) throws {
    var names: Set<String> = []
    for member in JSON(parser: self, index: object).members where !names.insert(member.name).inserted {
      throw member.key.error("duplicate key '\(member.name)'")
    }
  }
}
