import ReplayFormats

/// Cuts an object's description into its head and its fields. Nothing in one is escaped, so brackets are the guide.
struct DescriptionScanner {
  /// These bound the work spent on a description, or a text, that never closes.
  private static var longestDescription: Int { 30_000 }
  private static var longestText: Int { 2_000 }

  private(set) var index: Int
  private let file: SourceFile
  private let bytes: [UInt8]
  private let limit: Int
  private let isMultiline: Bool

  init(_ file: SourceFile, at start: Int, isMultiline: Bool) {
    self.file = file
    self.bytes = file.bytes
    self.index = start
    self.limit = min(file.bytes.count, start + Self.longestDescription)
    self.isMultiline = isMultiline
  }

  private var current: UInt8? { index < limit ? bytes[index] : nil }

  /// The class, the address and any name.
  mutating func head() -> String {
    while current == .openAngle { index += 1 }
    let start = index
    while let byte = current, byte != .semicolon, byte != .closeAngle, !byte.isLineBreak {
      // A generic class's name holds brackets of its own.
      if byte == .openAngle { index = endOfValue(from: index + 1, crossesLines: false) }
      index = min(index + 1, limit)
    }
    return file.text(start..<index)
  }

  /// Nil after the last.
  mutating func field() -> (key: String, value: String)? {
    guard current == .semicolon else { return nil }
    index += 1
    let keyStart = index
    while let byte = current, !byte.isOne(of: "=:;<>"), isMultiline || byte != .lineFeed { index += 1 }
    let key = file.text(keyStart..<index).trimmed
    if current == .equals || current == .colon { index += 1 }
    let valueStart = index
    let isText = key == "text" || key == "placeholder"
    index = isText ? endOfText(from: valueStart) : endOfValue(from: valueStart, crossesLines: isMultiline)
    return (key, file.text(valueStart..<index).trimmed)
  }

  private func endOfValue(from start: Int, crossesLines: Bool) -> Int {
    var depth = 0
    for index in min(start, limit)..<limit {
      let byte = bytes[index]
      if depth == 0, byte == .semicolon || byte == .closeAngle { return index }
      if byte.isLineBreak, !crossesLines { return index }
      switch byte {
      case .openAngle, .openParenthesis, .openBracket, .openBrace: depth += 1
      case .closeAngle, .closeParenthesis, .closeBracket, .closeBrace: depth = max(0, depth - 1)
      default: break
      }
    }
    return limit
  }

  /// A text ends only where the next key, or the end of the description, plainly follows.
  private func endOfText(from start: Int) -> Int {
    let isQuoted = bytes.has(" '", at: start)
    let farthest = min(limit, start + Self.longestText)
    var firstLineEnd: Int?
    for index in start..<farthest {
      if bytes[index].isLineBreak {
        firstLineEnd = firstLineEnd ?? index
        let isNextView = bytes[index...].prefix(12).contains(.bar)
        if !isQuoted || isNextView { break }
      } else {
        let isAfterText = !isQuoted || (index > start + 2 && bytes[index - 1].isOne(of: "')"))
        if isAfterText, endsDescription(at: index) || startsField(at: index) { return index }
      }
    }
    return firstLineEnd ?? farthest
  }

  private func endsDescription(at index: Int) -> Bool {
    bytes[index] == .closeAngle && (index + 1 == bytes.count || bytes[index + 1] < .space)
  }

  private func startsField(at index: Int) -> Bool {
    guard bytes.has("; ", at: index) else { return false }
    let afterKey = bytes[(index + 2)...].prefix(40).drop { $0.isLetter || $0.isDigit }
    return afterKey.starts(with: " =".utf8) || afterKey.starts(with: ":".utf8)
  }
}
