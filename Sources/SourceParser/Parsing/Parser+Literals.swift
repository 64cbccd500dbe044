/// The values of numbers, strings and regular expressions.
extension Parser {
  private var digits: String { tokenText.filter { $0 != "_" } }

  /// One that is too large for any integer type can only be meant as a floating-point number.
  mutating func integerLiteral() throws(SyntaxError) -> Expression.Kind {
    let digits = digits
    let radix = ["0x": 16, "0o": 8, "0b": 2][digits.prefix(2)]
    guard let value = UInt64(digits.dropFirst(radix == nil ? 0 : 2), radix: radix ?? 10) else {
      return try floatLiteral()
    }
    advance()
    return .integer(value)
  }

  mutating func floatLiteral() throws(SyntaxError) -> Expression.Kind {
    guard let value = Double(digits) else { throw SyntaxError("'\(tokenText.prefix(40))' is no number", at: tokenSpan) }
    advance()
    return .float(value)
  }

  /// A literal of several lines ignores white space, which the flag before its pattern then says.
  mutating func regexLiteral() -> String {
    let text = takeText()
    let delimiterLength = text.prefix { $0 == "#" }.count + 1
    let pattern = String(text.dropFirst(delimiterLength).dropLast(delimiterLength))
    return pattern.contains(where: \.isNewline) ? "(?x)" + pattern : pattern
  }

  mutating func stringLiteral() throws(SyntaxError) -> [StringSegment] {
    var reader = StringReader(token, lexer: lexer)
    var segments: [StringSegment] = []
    while true {
      let (text, interpolation) = try reader.nextText()
      if !text.isEmpty { segments.append(.text(text)) }
      guard let interpolation else { break }
      segments.append(.interpolation(try arguments(in: interpolation)))
    }
    advance()
    return segments
  }

  private mutating func arguments(in range: Range<Int>) throws(SyntaxError) -> [Argument] {
    var inner = Parser(Span(range, in: lexer.source))
    inner.depth = depth
    inner.block = block.take()
    defer {
      block = inner.block
      errors += inner.errors
    }
    return try inner.arguments(until: .rightParen)
  }
}

/// Reads the text of a string literal, from one interpolation to the next.
private struct StringReader {
  private let lexer: Lexer
  private let delimiter: StringDelimiter
  private var offset: Int
  private var end: Int
  /// That of the closing quotes, which every line loses.
  private var indentation: Int = 0

  init(_ token: Token, lexer: Lexer) {
    self.lexer = lexer
    delimiter = lexer.delimiter(ofStringAt: token.start)
    offset = token.start + delimiter.length
    end = token.end - delimiter.length
    guard delimiter.isMultiline else { return }
    while lexer[end - 1].isBlank {
      end -= 1
      indentation += 1
    }
    if lexer[end - 1].isLineBreak { end -= lexer.has("\r", "\n", at: end - 2) ? 2 : 1 }
    skipToNextLine()
  }

  /// - Returns: The text, and the interpolation after it with its parentheses; that is nil at the end of the literal.
  mutating func nextText() throws(SyntaxError) -> (text: String, interpolation: Range<Int>?) {
    var bytes: [UInt8] = []
    var interpolation: Range<Int>?
    while offset < end, interpolation == nil {
      if lexer[offset].isLineBreak {
        bytes += "\n".utf8
        skipToNextLine()
      } else if let escaped = lexer.escapedOffset(at: offset, delimiter), lexer[escaped] == "(" {
        offset = lexer.closingToken(ofInterpolationAt: escaped, delimiter, depth: 0).end
        interpolation = escaped..<offset
      } else if let escaped = lexer.escapedOffset(at: offset, delimiter) {
        bytes += try escape(at: escaped).utf8
      } else {
        bytes.append(lexer[offset].value)
        offset += 1
      }
    }
    return (String(decoding: bytes, as: UTF8.self), interpolation)
  }

  private mutating func skipToNextLine() {
    let lineEnd = lexer.endOfLine(from: offset)
    let lineStart = lineEnd + (lexer.has("\r", "\n", at: lineEnd) ? 2 : 1)
    offset = min(lexer.end(from: lineStart, while: \.isBlank), lineStart + indentation)
  }

  private mutating func escape(at escaped: Int) throws(SyntaxError) -> String {
    let start = offset
    offset = escaped + 1
    switch lexer[escaped] {
    case "n": return "\n"
    case "t": return "\t"
    case "r": return "\r"
    case "0": return "\0"
    case "\"": return "\""
    case "'": return "'"
    case "\\": return "\\"
    case "u" where lexer[offset] == "{":
      let close = lexer.end(from: offset + 1, while: \.isHexDigit)
      let number = UInt32(lexer.source.text(offset + 1..<close), radix: 16)
      offset = close + 1
      if lexer[close] == "}", let scalar = number.flatMap(Unicode.Scalar.init) { return String(scalar) }
    case _ where delimiter.isMultiline && lexer[lexer.end(from: escaped, while: \.isBlank)].isLineBreak:
      offset = escaped
      skipToNextLine()
      return ""
    default: break
    }
    throw SyntaxError("a string has no such escape", at: Span(start..<escaped + 1, in: lexer.source))
  }
}
