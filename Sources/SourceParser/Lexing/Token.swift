/// A word, a literal or a mark, as a place in its source.
struct Token {
  enum Kind: Equatable {
    /// The end of the text, and what stands before its first token.
    case end
    /// A name or a keyword.
    case word
    /// A name in backticks.
    case quotedName
    /// `#` and a name, such as `#selector`.
    case poundWord
    case integer, float, string, regex
    case leftParen, rightParen, leftBracket, rightBracket, leftBrace, rightBrace
    case comma, colon, semicolon, period, at, backslash, equals, arrow
    case binaryOperator, prefixOperator, postfixOperator
    /// `?` and `!` that cling to what stands before them.
    case postfixQuestion, postfixExclamation
    /// The `?` of `? :`.
    case infixQuestion
    case invalid(LexicalFault)
  }

  var kind: Kind
  var range: Range<Int>
  var keyword: Keyword?
  var startsLine: Bool = false
  var followsSpace: Bool = false

  static func before(_ offset: Int) -> Token { Token(kind: .end, range: offset..<offset) }

  var start: Int { range.lowerBound }
  var end: Int { range.upperBound }

  /// Any word, as after a period or before a label's colon.
  var isWord: Bool { kind == .word || kind == .quotedName }
  /// A word that can name a declaration.
  var isName: Bool { isWord && keyword?.isReserved != true }
  var isOperator: Bool { kind == .binaryOperator || kind == .prefixOperator || kind == .postfixOperator }
  var isOpening: Bool { kind == .leftParen || kind == .leftBracket || kind == .leftBrace }
  var isClosing: Bool { kind == .rightParen || kind == .rightBracket || kind == .rightBrace }

  /// Whether an expression can stop here, so that a `/` after it divides.
  var canEndExpression: Bool {
    switch kind {
    case .word: keyword?.comesBeforeExpression != true
    case .quotedName, .poundWord, .integer, .float, .string, .regex: true
    case .rightParen, .rightBracket, .rightBrace, .postfixOperator, .postfixQuestion, .postfixExclamation: true
    default: false
    }
  }
}

/// Why some bytes are no token.
enum LexicalFault {
  case openString, openComment, openRegex, openName, wrongQuote, strayCharacter, tooDeep

  var message: String {
    switch self {
    case .openString: "this string is never closed"
    case .openComment: "this comment is never closed"
    case .openRegex: "this regular expression is never closed"
    case .openName: "this backtick is never closed"
    case .wrongQuote: "a Swift string takes straight double quotes"
    case .strayCharacter: "this character cannot appear in Swift code"
    case .tooDeep: Parser.tooDeepMessage
    }
  }
}
