extension SourceText {
  /// One token of an expression's spelling.
  package struct Piece: Sendable {
    package let text: String
    /// With any `self.` that stands before it.
    package let range: Range<Int>
    /// Whether it follows a period, or the keyword that declares it, so that no expression starts with it.
    package let isDependent: Bool
  }

  /// The compiled tokens, without `self.` or a postfix `?` or `!`. Two spellings of one expression have the same texts.
  package func spelling() -> [Piece] {
    let lexer = Lexer(self, range: bytes.indices)
    var pieces: [Piece] = []
    var previous = Token.before(0)
    var selfStart: Int?
    var token = lexer.token(after: previous)
    while token.kind != .end {
      if token.kind == .period, let last = pieces.last, last.text == "self", !last.isDependent {
        selfStart = pieces.removeLast().range.lowerBound
      } else if token.kind != .postfixQuestion, token.kind != .postfixExclamation {
        let isDependent = previous.kind == .period || previous.keyword?.introducesDeclaration == true
        let range = (selfStart ?? token.start)..<token.end
        pieces.append(Piece(text: text(token.range), range: range, isDependent: isDependent && selfStart == nil))
        selfStart = nil
      }
      previous = token
      token = lexer.token(after: token)
    }
    return pieces
  }
}
