/// Operators, whose kind depends on the space around them.
extension Lexer {
  func operatorToken(at start: Int) -> Token {
    let isLeftBound = isLeftBound(start)
    if isLeftBound, let kind = postfixMark(at: start) { return Token(kind: kind, range: start..<start + 1) }
    let range = start..<endOfOperator(at: start)
    if range.count == 1, self[start] == "=" { return Token(kind: .equals, range: range) }
    if range.count == 1, self[start] == "?" { return Token(kind: .infixQuestion, range: range) }
    if range.count == 2, has("-", ">", at: start) { return Token(kind: .arrow, range: range) }
    let isRightBound = isRightBound(range.upperBound, isLeftBound: isLeftBound)
    if isLeftBound == isRightBound { return Token(kind: .binaryOperator, range: range) }
    return Token(kind: isLeftBound ? .postfixOperator : .prefixOperator, range: range)
  }

  private func postfixMark(at start: Int) -> Token.Kind? {
    if source.allowsAnySpacing, has("!", "=", at: start) || has("?", "?", at: start) { return nil }
    return self[start] == "?" ? .postfixQuestion : self[start] == "!" ? .postfixExclamation : nil
  }

  /// Only one that starts with a period can hold another.
  private func endOfOperator(at start: Int) -> Int {
    let allowsPeriods = self[start] == "."
    var offset = start
    while offset < limit {
      let byte = self[offset]
      if offset > start, startsComment(at: offset) || startsSignedOperand(at: offset, in: start) { break }
      if byte.isASCII {
        guard byte.isOperator || (byte == "." && allowsPeriods) else { break }
        offset += 1
      } else {
        let (scalar, end) = scalar(at: offset)
        guard scalar.isOperator || scalar.isVariationSelector else { break }
        offset = end
      }
    }
    return offset
  }

  private func startsComment(at offset: Int) -> Bool { has("/", "/", at: offset) || has("/", "*", at: offset) }

  /// As the `-` of `a*-b` does, where spacing is free.
  private func startsSignedOperand(at offset: Int, in start: Int) -> Bool {
    guard source.allowsAnySpacing, ["-", "+", "!"].contains(self[offset]), !has("&", self[offset], at: start) else {
      return false
    }
    return !self[offset + 1].isOperator && isRightBound(offset + 1, isLeftBound: false)
  }

  private func isLeftBound(_ start: Int) -> Bool {
    let before = self[start - 1]
    switch before {
    case .outside, "(", "[", "{", ",", ";", ":": return false
    case "/": return self[start - 2] != "*"
    default:
      let splitsRun = source.allowsAnySpacing && before.isOperator && before != "?" && before != "!" && before != ">"
      return !before.isBlank && !before.isLineBreak && !splitsRun
    }
  }

  private func isRightBound(_ end: Int, isLeftBound: Bool) -> Bool {
    let after = self[end]
    switch after {
    case .outside, ")", "]", "}", ",", ";", ":": return false
    case ".": return !isLeftBound
    default: return !after.isBlank && !after.isLineBreak && !startsComment(at: end)
    }
  }
}
