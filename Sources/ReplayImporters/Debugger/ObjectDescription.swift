import ReplayFormats
import TouchEngine

/// `<Class: 0xADDR (name); key = value; key: value>`, as `description` prints an object.
struct ObjectDescription {
  let className: String
  let address: String?
  private(set) var name: String?
  /// Only the top level: nested descriptions repeat the same keys.
  private(set) var fields: [String: String] = [:]
  /// The offset at which it stops.
  let end: Int

  /// - Parameters:
  ///   - file: The text.
  ///   - start: The offset of the `<`.
  ///   - isMultiline: Whether it may go on past the end of the line, outside its `text`.
  init?(in file: SourceFile, at start: Int, isMultiline: Bool = false) {
    var scanner = DescriptionScanner(file, at: start, isMultiline: isMultiline)
    let head = scanner.head()
    className = String(head.prefix { $0 != ":" && $0 != " " })
    guard let first = className.first, first.isLetter || first == "_" else { return nil }
    address = Self.address(in: head)
    if let open = head.firstIndex(where: { $0 == "(" || $0 == "\"" }),
      let close = head.lastIndex(where: { $0 == ")" || $0 == "\"" }), open < close
    {
      name = head[open..<close].dropFirst().trimmed
    }
    while let (key, value) = scanner.field() {
      if fields[key] == nil { fields[key] = value }
    }
    end = scanner.index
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

  func number(_ key: String) -> Double? { numbers(key, count: 1)?.first }
  func point(_ key: String) -> Point? { numbers(key, count: 2).map { Point($0[0], $0[1]) } }
  func size(_ key: String) -> Size? { numbers(key, count: 2).map { Size($0[0], $0[1]) } }
  func insets(_ key: String) -> Insets? { numbers(key, count: 4).map { Insets($0[0], $0[1], $0[2], $0[3]) } }

  var frame: Rect? { numbers("frame", count: 4).map { Rect($0[0], $0[1], $0[2], $0[3]) } }

  /// A 3D transform gives the part of it that acts within the screen's plane.
  var transform: Transform? {
    if let values = numbers("transform", count: 6) {
      return Transform(values[0], values[1], values[2], values[3], values[4], values[5])
    }
    return numbers("transform3D", count: 16).map { Transform($0[0], $0[1], $0[4], $0[5], $0[12], $0[13]) }
  }

  /// Without its quotes, and with Cycript's `\uXXXX` decoded.
  var text: String? {
    guard let raw = fields["text"], raw.hasPrefix("'"), let close = raw.lastIndex(of: "'"), close > raw.startIndex
    else { return nil }
    let bytes = Array(raw[..<close].dropFirst().utf8)
    var decoded: [UInt8] = []
    var index = 0
    while index < bytes.count {
      if bytes.has("\\u", at: index), bytes.decodeJSONCharacter(at: &index, into: &decoded) { continue }
      if bytes[index] != .carriageReturn { decoded.append(bytes[index]) }
      index += 1
    }
    return String(decoding: decoded, as: UTF8.self)
  }
}
