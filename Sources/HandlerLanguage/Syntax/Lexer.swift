import TouchEngine

struct Token {
  enum Kind {
    case word, number, symbol, end
    /// Literal text and the tokens of interpolations, in turn.
    case string(texts: [String], insertions: [[Token]])
  }

  var kind: Kind
  let text: String
  let position: SourcePosition?
  let followsSpace: Bool
  let startsLine: Bool

  var isWord: Bool { if case .word = kind { true } else { false } }
  var isEnd: Bool { if case .end = kind { true } else { false } }
}

extension Diagnostic {
  static func outsideSubset(_ what: String, _ advice: String = "", at position: SourcePosition?) -> Diagnostic {
    Diagnostic(
      "\(what) is outside the Swift subset that handlers use\(advice.isEmpty ? "" : "; " + advice)", at: position)
  }

  static func tooDeep(at position: SourcePosition?) -> Diagnostic {
    Diagnostic("this code is nested past the limit of \(Limits.handlerDepth) levels", at: position)
  }
}

struct Lexer {
  /// Longest first, so that the first match is the right one.
  private static let symbols: [String] =
    ["===", "!==", "...", "..<", "==", "!=", "<=", ">=", "&&", "||", "??", "+=", "-=", "*=", "/=", "%=", "->", "~="]
    + "(){}[].,:;=<>+-*/%!?&|^~\\@#".map(String.init)

  private var bytes: [UInt8] = []
  private var lines: [(start: Int, position: SourcePosition?)] = []
  private var index: Int = 0

  static func tokens(of code: Code) throws -> [Token] {
    var lexer = Lexer()
    for line in code.lines {
      lexer.lines.append((lexer.bytes.count, line.position))
      lexer.bytes += line.text.utf8 + [10]
    }
    return try lexer.tokens(depth: 0)
  }

  private func byte(_ ahead: Int = 0) -> Character? {
    index + ahead < bytes.count ? Character(Unicode.Scalar(bytes[index + ahead])) : nil
  }

  private func has(_ text: String) -> Bool { bytes[index...].starts(with: text.utf8) }

  private func position(_ offset: Int) -> SourcePosition? {
    var (low, high) = (0, lines.count)
    while high - low > 1 {
      let middle = (low + high) / 2
      if lines[middle].start <= offset { low = middle } else { high = middle }
    }
    guard low < lines.count else { return nil }
    var position = lines[low].position
    position?.offsetInString = Int32(clamping: min(offset, bytes.count - 1) - lines[low].start)
    return position
  }

  /// Reads to the end or, inside an interpolation, to its closing parenthesis.
  private mutating func tokens(depth: Int) throws -> [Token] {
    guard depth < Limits.handlerDepth else { throw Diagnostic.tooDeep(at: position(index)) }
    var (tokens, open) = ([Token](), 0)
    while true {
      let before = index
      try skipSpace()
      let (start, startsLine) = (index, bytes[before..<index].contains(10))
      let isEnd = byte() == nil || (depth > 0 && open == 0 && byte() == ")")
      let kind = isEnd ? Token.Kind.end : try scan(depth: depth)
      let text = String(decoding: bytes[start..<index], as: UTF8.self)
      let place = position(isEnd ? before : start)
      tokens.append(
        Token(kind: kind, text: text, position: place, followsSpace: start > before, startsLine: startsLine))
      if isEnd { return tokens }
      open += text == "(" ? 1 : text == ")" ? -1 : 0
    }
  }

  private mutating func skipSpace() throws {
    while index < bytes.count {
      if [32, 9, 10, 13].contains(bytes[index]) {
        index += 1
      } else if has("//") {
        while byte() != "\n" { index += 1 }
      } else if has("/*") {
        guard let end = bytes[(index + 2)...].firstRange(of: "*/".utf8) else {
          throw Diagnostic("this comment is never closed", at: position(index))
        }
        index = end.upperBound
      } else {
        return
      }
    }
  }

  private var isDigit: Bool { index < bytes.count && (48...57).contains(bytes[index]) }
  private var isLetter: Bool {
    index < bytes.count && (bytes[index] >= 128 || byte()?.isLetter == true || byte() == "_" || byte() == "$")
  }

  private mutating func scan(depth: Int) throws -> Token.Kind {
    if ["\u{201C}", "\u{201D}", "\u{2018}", "\u{2019}", "'"].contains(where: has) {
      throw Diagnostic("a Swift string takes straight double quotes", at: position(index))
    }
    if isLetter {
      while isLetter || isDigit { index += 1 }
      return .word
    }
    if isDigit {
      while isDigit || isLetter || (byte() == "." && byte(1)?.isNumber == true) {
        index += has("e-") || has("e+") ? 2 : 1
      }
      return .number
    }
    if byte() == "\"" { return try scanString(depth: depth) }
    guard let symbol = Self.symbols.first(where: has) else {
      throw Diagnostic("this character cannot appear in Swift code", at: position(index))
    }
    index += symbol.utf8.count
    return .symbol
  }

  private mutating func scanString(depth: Int) throws -> Token.Kind {
    let start = index
    if has("\"\"\"") { throw Diagnostic.outsideSubset("a multi-line string", at: position(start)) }
    var (texts, insertions, text) = ([String](), [[Token]](), [UInt8]())
    index += 1
    while byte() != "\"" {
      guard let next = byte(), next != "\n" else {
        throw Diagnostic("this string is never closed", at: position(start))
      }
      if has("\\(") {
        index += 2
        texts.append(String(decoding: text, as: UTF8.self))
        insertions.append(try tokens(depth: depth + 1))
        text = []
      } else if next == "\\" {
        let escapes: [Character: UInt8] = ["n": 10, "t": 9, "r": 13, "0": 0, "\"": 34, "'": 39, "\\": 92]
        guard let escaped = byte(1).flatMap({ escapes[$0] }) else {
          throw Diagnostic.outsideSubset("this escape", at: position(index))
        }
        text.append(escaped)
        index += 1
      } else {
        text.append(bytes[index])
      }
      index += 1
    }
    index += 1
    return .string(texts: texts + [String(decoding: text, as: UTF8.self)], insertions: insertions)
  }
}
