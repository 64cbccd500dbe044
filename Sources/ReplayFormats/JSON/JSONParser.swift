import TouchEngine

/// Reads JSON as people write it, with comments and trailing commas, into a flat list that keeps every position.
final class JSONParser {
  struct Node {
    let kind: JSON.Kind
    /// Whether a string holds an escape or a byte outside ASCII.
    var needsDecoding: Bool = false
    let start: Int32
    var end: Int32 = 0
    /// The index of the node after this one and all that it holds.
    var next: Int32 = 0
  }

  /// Two levels for each view, and room for what the deepest holds.
  private static var deepest: Int { 2 * Limits.viewDepth + 20 }

  let file: SourceFile
  let bytes: [UInt8]
  var index: Int
  var nodes: [Node] = []

  init(_ file: SourceFile, from offset: Int = 0) { (self.file, bytes, index) = (file, file.bytes, offset) }

  /// A file that holds one value.
  static func document(_ file: SourceFile) throws -> JSON {
    let parser = JSONParser(file)
    // Capacity that is never touched costs nothing, whereas growing copies.
    parser.nodes.reserveCapacity(min(file.bytes.count / 4, 1 << 24))
    let value = try parser.value()
    try parser.requireEnd()
    return value
  }

  /// The next byte that is not space or comment; 0 at the end.
  @inline(__always)
  func peek() throws -> UInt8 {
    while index < bytes.count {
      let byte = bytes[index]
      if byte == 32 || byte == 10 || byte == 13 || byte == 9 {
        index += 1
      } else if try (byte != 47 && byte < 128) || !skipCommentOrWideSpace() {
        return byte
      }
    }
    return 0
  }

  func requireEnd() throws {
    _ = try peek()
    if index < bytes.count { throw unexpected("the end of the file") }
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
    while try peek() != close {
      try item()
      let next = try peek()
      if next == 44 { index += 1 } else if next != close { throw unexpected("',' or '\(Unicode.Scalar(close))'") }
    }
    index += 1
  }

  /// Reads a key and its colon.
  @discardableResult
  func key() throws -> Int {
    guard try peek() == 34 else { throw unexpected("a key in double quotes") }
    try scanString()
    guard try peek() == 58 else { throw unexpected("':'") }
    index += 1
    return nodes.count - 1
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

  private func has(_ text: String) -> Bool { bytes[index...].starts(with: text.utf8) }

  private func skipCommentOrWideSpace() throws -> Bool {
    if has("//") {
      while index < bytes.count, bytes[index] != 10, bytes[index] != 13 { index += 1 }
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

  private func parse(depth: Int) throws {
    let byte = try peek()
    let (start, own) = (index, nodes.count)
    if byte == 34 { return try scanString() }
    if byte == 91 || byte == 123 {
      guard depth < Self.deepest else {
        throw Diagnostic("this is nested past the limit of 1,000 views deep", at: file.position(index))
      }
      nodes.append(Node(kind: byte == 91 ? .array : .object, start: Int32(truncatingIfNeeded: start)))
      try forEachItem(until: byte + 2) {
        if byte == 123 { try key() }
        try parse(depth: depth + 1)
      }
    } else if byte == 45 || byte == 43 || byte == 46 || byte &- 48 < 10 {
      nodes.append(Node(kind: .number, start: Int32(truncatingIfNeeded: start)))
      guard bytes.number(at: &index) != nil else {
        throw Diagnostic("this is not a finite number", at: file.position(start))
      }
    } else if let word = ["true", "false", "null"].first(where: has) {
      nodes.append(Node(kind: word == "null" ? .null : .bool, start: Int32(truncatingIfNeeded: start)))
      index += word.utf8.count
    } else {
      throw unexpected("a value")
    }
    (nodes[own].end, nodes[own].next) = (Int32(truncatingIfNeeded: index), Int32(nodes.count))
    if byte == 123 { try rejectDuplicateKeys(in: own) }
  }

  private func scanString() throws {
    var (node, end) = (Node(kind: .string, start: Int32(truncatingIfNeeded: index)), index + 1)
    while end < bytes.count, bytes[end] != 34, bytes[end] != 10, bytes[end] != 13 {
      if bytes[end] == 92 || bytes[end] > 127 { node.needsDecoding = true }
      end += bytes[end] == 92 ? 2 : 1
    }
    guard end < bytes.count, bytes[end] == 34 else {
      let isSmart = bytes[index..<min(end, bytes.count)].firstRange(of: "\u{201D}".utf8) != nil
      let cause =
        isSmart
        ? "it ends in a smart quote"
        : end < bytes.count ? "write several lines as a list of strings" : "is the file cut off?"
      throw Diagnostic("this string is never closed; \(cause)", at: file.position(index))
    }
    (node.end, node.next, index) = (Int32(truncatingIfNeeded: end + 1), Int32(nodes.count + 1), end + 1)
    nodes.append(node)
    if node.needsDecoding { _ = try decode(node) }
  }

  private func rejectDuplicateKeys(in object: Int) throws {
    // A cheap fingerprint of each key settles nearly every object with no string made.
    var (seen, mayRepeat, key) = (UInt64(0), false, object + 1)
    while key < nodes.count {
      let (start, end) = (Int(nodes[key].start), Int(nodes[key].end))
      let bit: UInt64 = 1 << UInt64((Int(bytes[start + 1]) + 7 * Int(bytes[end - 2]) + 13 * (end - start)) & 63)
      mayRepeat = mayRepeat || seen & bit != 0 || nodes[key].needsDecoding
      (seen, key) = (seen | bit, Int(nodes[key + 1].next))
    }
    guard mayRepeat else { return }
    var names: Set<String> = []
    for member in JSON(parser: self, index: object).members where !names.insert(member.name).inserted {
      throw member.key.error("duplicate key '\(member.name)'")
    }
  }

  // MARK: Strings

  func decode(_ node: Node) throws -> String {
    var (index, end, decoded) = (Int(node.start) + 1, Int(node.end) - 1, [UInt8]())
    guard node.needsDecoding else { return file.text(index..<end) }
    while index < end {
      guard Self.decodeCharacter(in: bytes, at: &index, into: &decoded) else {
        throw Diagnostic("JSON has no such escape; a backslash is written '\\\\'", at: file.position(index))
      }
    }
    let text = String(decoding: decoded, as: UTF8.self)
    guard text.utf8.elementsEqual(decoded) else {
      throw Diagnostic("this text is not valid UTF-8; save the file as UTF-8", at: file.position(Int(node.start)))
    }
    return text
  }

  /// Moves past one byte or one escape.
  static func decodeCharacter(in bytes: [UInt8], at index: inout Int, into decoded: inout [UInt8]) -> Bool {
    func unit(at start: Int) -> UInt16? {
      guard start + 6 <= bytes.count, bytes[start] == 92, bytes[start + 1] == 117 else { return nil }
      return UInt16(String(decoding: bytes[(start + 2)..<(start + 6)], as: UTF8.self), radix: 16)
    }
    if bytes[index] != 92 {
      decoded.append(bytes[index])
      index += 1
    } else if let first = unit(at: index) {
      let units = [first] + (UTF16.isLeadSurrogate(first) ? [unit(at: index + 6)].compactMap { $0 } : [])
      decoded += String(decoding: units, as: UTF16.self).utf8
      index += 6 * units.count
    } else {
      let escapes: [UInt8: UInt8] = [34: 34, 92: 92, 47: 47, 98: 8, 102: 12, 110: 10, 114: 13, 116: 9]
      guard index + 1 < bytes.count, let byte = escapes[bytes[index + 1]] else { return false }
      decoded.append(byte)
      index += 2
    }
    return true
  }
}
