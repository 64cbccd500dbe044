import TouchEngine

/// `<Class: 0xADDR (name); key = value; key: value>`, as `description` prints an object.
struct ObjectDescription {
  /// Bounds the work spent on a description that never closes.
  private static let longest: Int = 30_000

  private(set) var className: String
  private(set) var address: String?
  private(set) var name: String?
  /// Only the top level: nested descriptions repeat the same keys.
  private(set) var fields: [String: String] = [:]
  private(set) var end: Int

  /// - Parameters:
  ///   - file: The text.
  ///   - start: The offset of the `<`.
  ///   - isMultiline: Whether it may go on past the end of the line, outside its `text`.
  init?(in file: SourceFile, at start: Int, isMultiline: Bool = false) {
    let (bytes, limit) = (file.bytes, min(file.bytes.count, start + Self.longest))
    end = start
    while end < limit, bytes[end] == 60 { end += 1 }
    let header = end
    while end < limit, ![59, 62, 10, 13].contains(bytes[end]) {
      // A generic class's name holds brackets of its own.
      end = bytes[end] == 60 ? Self.endOfValue(bytes, from: end + 1, limit: limit, isMultiline: false) + 1 : end + 1
    }
    end = min(end, limit)
    let head = file.text(header..<end)
    className = String(head.prefix { $0 != ":" && $0 != " " })
    guard let first = className.first, first.isLetter || first == "_" else { return nil }
    address = Self.address(in: head)
    if let open = head.firstIndex(where: { $0 == "(" || $0 == "\"" }),
      let close = head.lastIndex(where: { $0 == ")" || $0 == "\"" }), open < close
    {
      name = head[open..<close].dropFirst().trimmed
    }
    while end < limit, bytes[end] == 59 {
      let keyStart = end + 1
      end = keyStart
      while end < limit, ![61, 58, 59, 62, 60].contains(bytes[end]), isMultiline || bytes[end] != 10 { end += 1 }
      let key = file.text(keyStart..<end).trimmed
      let valueStart = min(limit, end < limit && (bytes[end] == 61 || bytes[end] == 58) ? end + 1 : end)
      end =
        key == "text" || key == "placeholder"
        ? Self.endOfText(bytes, from: valueStart, limit: limit, isQuoted: bytes.has(" '", at: valueStart))
        : Self.endOfValue(bytes, from: valueStart, limit: limit, isMultiline: isMultiline)
      if fields[key] == nil { fields[key] = file.text(valueStart..<end).trimmed }
    }
  }

  static func address(in text: some StringProtocol) -> String? {
    guard let range = text.firstRange(of: "0x") else { return nil }
    let digits = text[range.upperBound...].prefix(while: \.isHexDigit)
    return digits.isEmpty ? nil : digits.drop { $0 == "0" }.lowercased()
  }

  func flag(_ key: String) -> Bool? { fields[key].map { $0.hasPrefix("YES") || $0.hasPrefix("true") || $0 == "1" } }

  func numbers(_ key: String, count: Int) -> [Double]? {
    fields[key].map(\.numbers).flatMap { $0.count == count ? $0 : nil }
  }

  /// Without its quotes, and with Cycript's `\uXXXX` decoded.
  var text: String? {
    guard let raw = fields["text"], raw.hasPrefix("'"), let close = raw.lastIndex(of: "'"), close > raw.startIndex
    else { return nil }
    let bytes = Array(raw[..<close].dropFirst().utf8)
    var (index, decoded) = (0, [UInt8]())
    while index < bytes.count {
      if bytes.has("\\u", at: index), JSONParser.decodeCharacter(in: bytes, at: &index, into: &decoded) { continue }
      if bytes[index] != 13 { decoded.append(bytes[index]) }
      index += 1
    }
    return String(decoding: decoded, as: UTF8.self)
  }

  private static func endOfValue(_ bytes: [UInt8], from start: Int, limit: Int, isMultiline: Bool) -> Int {
    var depth = 0
    for index in min(start, limit)..<limit {
      switch bytes[index] {
      case 60, 40, 91, 123: depth += 1
      case 59 where depth == 0, 62 where depth == 0: return index
      case 62, 41, 93, 125: depth = max(0, depth - 1)
      case 10 where !isMultiline, 13 where !isMultiline: return index
      default: continue
      }
    }
    return limit
  }

  /// Text is not escaped, so it ends only where the next key, or the end of the description, plainly follows.
  private static func endOfText(_ bytes: [UInt8], from start: Int, limit: Int, isQuoted: Bool) -> Int {
    var lineEnd: Int?
    for index in start..<min(limit, start + 2_000) {
      let isAfterText = !isQuoted || (index > start + 2 && (bytes[index - 1] == 39 || bytes[index - 1] == 41))
      if bytes[index] == 10 || bytes[index] == 13 {
        lineEnd = lineEnd ?? index
        if !isQuoted || bytes[index...].prefix(12).contains(124) { break }
      } else if isAfterText, bytes[index] == 62, index + 1 == bytes.count || bytes[index + 1] < 32 {
        return index
      } else if isAfterText, bytes.has("; ", at: index) {
        let after = bytes[(index + 2)...].prefix(40).drop { $0 | 32 > 96 && $0 | 32 < 123 || $0 &- 48 < 10 }
        if after.starts(with: " =".utf8) || after.starts(with: ":".utf8) { return index }
      }
    }
    return lineEnd ?? min(limit, start + 2_000)
  }
}
