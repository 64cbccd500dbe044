/// Cuts source into tokens. It keeps no state: each token follows from the one before, so going back costs nothing.
struct Lexer {
  let source: SourceText
  /// The part of the source that it reads.
  let range: Range<Int>
  private let bytes: [UInt8]

  init(_ source: SourceText, range: Range<Int>) {
    self.source = source
    self.range = range
    self.bytes = source.bytes
  }

  var limit: Int { range.upperBound }

  subscript(offset: Int) -> Byte { range.contains(offset) ? Byte(bytes[offset]) : .outside }

  func has(_ first: Byte, _ second: Byte, at offset: Int) -> Bool {
    self[offset] == first && self[offset + 1] == second
  }

  func spells(_ token: Token, _ text: String) -> Bool {
    token.range.count == text.utf8.count && bytes[token.range].elementsEqual(text.utf8)
  }

  /// The first offset from here whose byte fails the test.
  func end(from start: Int, while test: (Byte) -> Bool) -> Int {
    var offset = start
    while offset < limit, test(self[offset]) { offset += 1 }
    return offset
  }

  func endOfLine(from start: Int) -> Int { end(from: start) { !$0.isLineBreak } }

  /// The next token, be it a directive or inside an inactive branch.
  /// - Parameters:
  ///   - previous: The token before it.
  ///   - depth: How many interpolations enclose it.
  func rawToken(after previous: Token, depth: Int = 0) -> Token {
    var start = previous.end
    var startsLine = previous.kind == .end
    while start < limit {
      guard let end = endOfSpace(at: start) else { break }
      if self[start] != " " { startsLine = startsLine || (start..<end).contains { self[$0].isLineBreak } }
      start = end
    }
    var token = start < limit ? scan(at: start, after: previous, startsLine: startsLine, depth: depth) : .before(limit)
    token.startsLine = startsLine
    token.followsSpace = start > previous.end
    return token
  }

  // MARK: Space

  /// Nil if no white space or whole comment starts here.
  private func endOfSpace(at start: Int) -> Int? {
    let byte = self[start]
    if byte.isBlank { return end(from: start, while: \.isBlank) }
    if byte.isLineBreak { return start + 1 }
    if has("/", "/", at: start) || (start == 0 && has("#", "!", at: start)) { return endOfLine(from: start) }
    if has("/", "*", at: start) { return endOfBlockComment(at: start) }
    guard !byte.isASCII else { return nil }
    let (scalar, end) = scalar(at: start)
    return scalar.isSpace ? end : nil
  }

  private func endOfBlockComment(at start: Int) -> Int? {
    var depth = 0
    var offset = start
    while offset < limit {
      let opens = has("/", "*", at: offset)
      guard opens || has("*", "/", at: offset) else {
        offset += 1
        continue
      }
      depth += opens ? 1 : -1
      offset += 2
      if depth == 0 { return offset }
    }
    return nil
  }

  /// Bytes that are no UTF-8 read as the replacement character.
  func scalar(at start: Int) -> (scalar: Unicode.Scalar, end: Int) {
    var iterator = bytes[start..<limit].makeIterator()
    var decoder = UTF8()
    guard case .scalarValue(let scalar) = decoder.decode(&iterator) else { return ("\u{FFFD}", start + 1) }
    return (scalar, start + UTF8.width(scalar))
  }

  // MARK: Tokens

  private func scan(at start: Int, after previous: Token, startsLine: Bool, depth: Int) -> Token {
    let byte = self[start]
    if byte.startsName { return word(at: start, after: previous) }
    if let kind = Self.punctuation(byte) { return Token(kind: kind, range: start..<start + 1) }
    if byte.isDigit { return number(at: start, isTupleIndex: previous.kind == .period) }
    switch byte {
    case "\"": return string(at: start, depth: depth)
    case "#": return pound(at: start, depth: depth)
    case "`": return quotedName(at: start)
    case "." where isPeriod(at: start, after: previous): return Token(kind: .period, range: start..<start + 1)
    case "'": return invalid(.wrongQuote, start..<start + 1)
    case "/" where self[start + 1] == "*": return invalid(.openComment, start..<limit)
    case "/" where startsLine || !previous.canEndExpression: return bareRegex(at: start) ?? operatorToken(at: start)
    case _ where byte.isOperator || byte == ".": return operatorToken(at: start)
    case _ where byte.isASCII: return invalid(.strayCharacter, start..<start + 1)
    default:
      let (scalar, end) = scalar(at: start)
      if scalar.isCurlyQuote { return invalid(.wrongQuote, start..<end) }
      return scalar.isOperator ? operatorToken(at: start) : word(at: start, after: previous)
    }
  }

  /// Otherwise it starts an operator, such as `..<` or `.==`.
  private func isPeriod(at start: Int, after previous: Token) -> Bool {
    let next = self[start + 1]
    return previous.kind == .backslash || next == "?" || (next != "." && !next.isOperator)
  }

  func invalid(_ fault: LexicalFault, _ range: Range<Int>) -> Token { Token(kind: .invalid(fault), range: range) }

  private static func punctuation(_ byte: Byte) -> Token.Kind? {
    switch byte {
    case "(": .leftParen
    case ")": .rightParen
    case "[": .leftBracket
    case "]": .rightBracket
    case "{": .leftBrace
    case "}": .rightBrace
    case ",": .comma
    case ":": .colon
    case ";": .semicolon
    case "@": .at
    case "\\": .backslash
    default: nil
    }
  }

  private func endOfName(from start: Int) -> Int {
    var offset = end(from: start, while: \.continuesName)
    while !self[offset].isASCII {
      let (scalar, next) = scalar(at: offset)
      guard scalar.isNameCharacter else { break }
      offset = end(from: next, while: \.continuesName)
    }
    return offset
  }

  /// A word right after a period is a member's name, whatever it spells.
  private func word(at start: Int, after previous: Token) -> Token {
    let range = start..<endOfName(from: start)
    let isMember = previous.kind == .period && previous.end == start
    let mayBeKeyword = !isMember && (self[start].isLowercase || self[start] == "_")
    return Token(kind: .word, range: range, keyword: mayBeKeyword ? Keyword.named(source.text(range)) : nil)
  }

  private func quotedName(at start: Int) -> Token {
    let close = end(from: start + 1) { $0 != "`" && !$0.isLineBreak }
    guard self[close] == "`", close > start + 1 else { return invalid(.openName, start..<start + 1) }
    return Token(kind: .quotedName, range: start..<close + 1)
  }

  private func pound(at start: Int, depth: Int) -> Token {
    let next = end(from: start) { $0 == "#" }
    if self[next] == "\"" { return string(at: start, depth: depth) }
    if self[next] == "/" { return extendedRegex(at: start, pounds: next - start) }
    guard self[start + 1].startsName else { return invalid(.strayCharacter, start..<next) }
    return Token(kind: .poundWord, range: start..<endOfName(from: start + 1))
  }

  // MARK: Numbers

  private func number(at start: Int, isTupleIndex: Bool) -> Token {
    if isTupleIndex { return Token(kind: .integer, range: start..<end(from: start, while: \.isDigit)) }
    let isHex = has("0", "x", at: start)
    func digits(from offset: Int) -> Int { end(from: offset) { (isHex ? $0.isHexDigit : $0.isDigit) || $0 == "_" } }
    let whole = digits(from: isHex ? start + 2 : start)
    let hasFraction = self[whole] == "." && (isHex ? self[whole + 1].isHexDigit : self[whole + 1].isDigit)
    let mantissa = hasFraction ? digits(from: whole + 1) : whole
    if let end = endOfExponent(at: mantissa, markers: isHex ? ["p", "P"] : ["e", "E"]) {
      return Token(kind: .float, range: start..<end)
    }
    // Stray letters stay in the token, so that the error names the whole of it.
    let isFloat = hasFraction && !isHex
    return Token(kind: isFloat ? .float : .integer, range: start..<endOfName(from: isFloat ? mantissa : whole))
  }

  private func endOfExponent(at start: Int, markers: [Byte]) -> Int? {
    guard markers.contains(self[start]) else { return nil }
    let isSigned = self[start + 1] == "+" || self[start + 1] == "-"
    let digits = start + (isSigned ? 2 : 1)
    return self[digits].isDigit ? end(from: digits) { $0.isDigit || $0 == "_" } : nil
  }
}
