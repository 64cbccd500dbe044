/// The marks around a string literal, which also decide what an escape in it looks like.
struct StringDelimiter {
  let pounds: Int
  let isMultiline: Bool

  var length: Int { pounds + (isMultiline ? 3 : 1) }
}

/// Strings and regular expressions. A string is one token, with all its interpolations.
extension Lexer {
  private static var deepestInterpolation: Int { 50 }

  func delimiter(ofStringAt start: Int) -> StringDelimiter {
    let quote = end(from: start) { $0 == "#" }
    let hasThreeQuotes = has("\"", "\"", at: quote + 1)
    return StringDelimiter(
      pounds: quote - start, isMultiline: hasThreeQuotes && self[end(from: quote + 3, while: \.isBlank)].isLineBreak)
  }

  /// The offset of the character that an escape applies to; nil if no escape starts here.
  func escapedOffset(at offset: Int, _ delimiter: StringDelimiter) -> Int? {
    self[offset] == "\\" && hasPounds(delimiter.pounds, at: offset + 1) ? offset + 1 + delimiter.pounds : nil
  }

  func string(at start: Int, depth: Int) -> Token {
    guard depth < Self.deepestInterpolation else { return invalid(.tooDeep, start..<limit) }
    let delimiter = delimiter(ofStringAt: start)
    var offset = start + delimiter.length
    while offset < limit, delimiter.isMultiline || !self[offset].isLineBreak {
      if closes(delimiter, at: offset) { return Token(kind: .string, range: start..<offset + delimiter.length) }
      guard let escaped = escapedOffset(at: offset, delimiter) else {
        offset += 1
        continue
      }
      guard self[escaped] == "(" else {
        offset = escaped + 1
        continue
      }
      let close = closingToken(ofInterpolationAt: escaped, delimiter, depth: depth)
      if close.kind == .invalid(.tooDeep) { return close }
      guard close.kind == .rightParen else { return invalid(.openString, start..<close.start) }
      offset = close.end
    }
    return invalid(.openString, start..<min(offset, limit))
  }

  /// Its right parenthesis, or else the token at which it is clear that there is none.
  func closingToken(ofInterpolationAt open: Int, _ delimiter: StringDelimiter, depth: Int) -> Token {
    var token = Token(kind: .leftParen, range: open..<open + 1)
    var openCount = 1
    while openCount > 0 {
      token = rawToken(after: token, depth: depth + 1)
      if token.startsLine, !delimiter.isMultiline { return .before(token.start) }
      if token.kind == .end || token.kind == .invalid(.tooDeep) { break }
      if token.kind == .leftParen { openCount += 1 }
      if token.kind == .rightParen { openCount -= 1 }
    }
    return token
  }

  private func closes(_ delimiter: StringDelimiter, at offset: Int) -> Bool {
    guard self[offset] == "\"", !delimiter.isMultiline || has("\"", "\"", at: offset + 1) else { return false }
    return hasPounds(delimiter.pounds, at: offset + delimiter.length - delimiter.pounds)
  }

  private func hasPounds(_ count: Int, at offset: Int) -> Bool {
    (offset..<offset + count).allSatisfy { self[$0] == "#" }
  }

  // MARK: Regular expressions

  /// Nil where the slash is an operator after all. As for the compiler, that is so if the text between the slashes
  /// starts or ends with a space, or closes a parenthesis that it did not open.
  func bareRegex(at start: Int) -> Token? {
    guard !self[start + 1].isBlank else { return nil }
    var groupDepth = 0
    var classDepth = 0
    var offset = start + 1
    while offset < limit, !self[offset].isLineBreak, groupDepth >= 0 {
      switch self[offset] {
      case "\\": offset += 1
      case "[": classDepth += 1
      case "]": classDepth = max(0, classDepth - 1)
      case "(" where classDepth == 0: groupDepth += 1
      case ")" where classDepth == 0: groupDepth -= 1
      case "/":
        let endsInSpace = self[offset - 1].isBlank && self[offset - 2] != "\\"
        return endsInSpace ? nil : Token(kind: .regex, range: start..<offset + 1)
      default: break
      }
      offset += 1
    }
    return nil
  }

  func extendedRegex(at start: Int, pounds: Int) -> Token {
    var offset = start + pounds + 1
    let isMultiline = self[end(from: offset, while: \.isBlank)].isLineBreak
    while offset < limit, isMultiline || !self[offset].isLineBreak {
      if self[offset] == "/", hasPounds(pounds, at: offset + 1) {
        return Token(kind: .regex, range: start..<offset + 1 + pounds)
      }
      offset += self[offset] == "\\" ? 2 : 1
    }
    return invalid(.openRegex, start..<min(offset, limit))
  }
}
