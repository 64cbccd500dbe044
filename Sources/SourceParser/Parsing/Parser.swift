/// A recursive-descent parser. This file has its cursor and its recovery; there is an extension for each kind of syntax.
struct Parser {
  /// Where the parser is, which is all that it needs to go back.
  struct Cursor {
    var token: Token
    var previousEnd: Int
  }

  /// What an expression stands in, as far as that changes how it is read.
  enum Setting {
    case plain
    /// A brace here opens the statement's body, and is no trailing closure.
    case condition
    /// `=` ends it, and it can hold `let x`.
    case pattern
  }

  /// Bounds the height of a tree, and so the stack of all that walks one.
  static var deepestNesting: Int { 1_000 }
  static var tooDeepMessage: String { "this code is nested past the limit of 1,000 levels" }

  let lexer: Lexer
  var cursor: Cursor
  var depth: Int = 0
  var setting: Setting = .plain
  /// Whether it is within a pattern, however many brackets deep.
  var isInPattern: Bool = false
  /// Nil outside any function or closure, where bodies are skipped. Otherwise, what is known of the innermost so far.
  var block: Block?
  var errors: [SyntaxError] = []
  var metUnbalancedBraces: Bool = false
  let findsBodiesByIndentation: Bool

  init(_ span: Span, findsBodiesByIndentation: Bool = false) {
    self.lexer = Lexer(span.source, range: span.range)
    self.cursor = Cursor(token: lexer.token(after: .before(span.start)), previousEnd: span.start)
    self.findsBodiesByIndentation = findsBodiesByIndentation
  }

  // MARK: Looking

  var token: Token { cursor.token }
  var next: Token { lexer.token(after: token) }
  var tokenText: String { lexer.source.text(token.range) }
  var tokenSpan: Span { Span(token.range, in: lexer.source) }

  func at(_ kind: Token.Kind) -> Bool { token.kind == kind }
  func at(keyword: Keyword) -> Bool { token.keyword == keyword }
  func at(spelling text: String) -> Bool { lexer.spells(token, text) }

  /// Whether the token is an operator that starts with the character, as `>>` does where it closes two lists.
  func at(mark: Byte) -> Bool { lexer[token.start] == mark && !at(.regex) && !at(.end) }

  /// From the offset to the end of the last token taken.
  func span(from start: Int) -> Span { Span(start..<max(start, cursor.previousEnd), in: lexer.source) }

  // MARK: Taking

  mutating func advance() { cursor = Cursor(token: next, previousEnd: token.end) }

  mutating func take(_ kind: Token.Kind) -> Bool { take(if: at(kind)) }
  mutating func take(keyword: Keyword) -> Bool { take(if: at(keyword: keyword)) }
  mutating func take(spelling text: String) -> Bool { take(if: at(spelling: text)) }

  mutating func take(if isWanted: Bool) -> Bool {
    if isWanted { advance() }
    return isWanted
  }

  /// Takes the first character of an operator, and leaves the rest as a token.
  mutating func take(mark: Byte) -> Bool {
    guard at(mark: mark) else { return false }
    cursor.token = Token(kind: .postfixOperator, range: token.start..<token.start + 1)
    advance()
    return true
  }

  mutating func takeText() -> String {
    defer { advance() }
    return lexer.source.text(at(.quotedName) ? token.start + 1..<token.end - 1 : token.range)
  }

  mutating func require(_ kind: Token.Kind, _ description: String) throws(SyntaxError) {
    if !take(kind) { throw expected(description) }
  }

  mutating func require(keyword: Keyword) throws(SyntaxError) {
    if !take(keyword: keyword) { throw expected("'\(keyword.rawValue)'") }
  }

  mutating func name() throws(SyntaxError) -> String {
    guard token.isName else { throw expected("a name") }
    return takeText()
  }

  /// Reads items up to and including the closing bracket. A comma may follow the last.
  mutating func list<Item>(until close: Token.Kind, _ item: (inout Parser) throws(SyntaxError) -> Item)
    throws(SyntaxError) -> [Item]
  {
    let outer = setting
    setting = .plain
    defer { setting = outer }
    var items: [Item] = []
    while !take(close) {
      items.append(try item(&self))
      if !take(.comma), !at(close) { throw expected(close == .rightParen ? "',' or ')'" : "',' or ']'") }
    }
    return items
  }

  /// One or more items with commas between them, and no brackets around them.
  mutating func commaSeparated<Item>(_ item: (inout Parser) throws(SyntaxError) -> Item) throws(SyntaxError) -> [Item] {
    var items = [try item(&self)]
    while take(.comma) { items.append(try item(&self)) }
    return items
  }

  /// Tries to read something, and goes back if it is not there.
  mutating func attempt<Result>(_ read: (inout Parser) throws(SyntaxError) -> Result?) -> Result? {
    let start = cursor
    let errorCount = errors.count
    if let result = try? read(&self) { return result }
    cursor = start
    errors.removeLast(errors.count - errorCount)
    return nil
  }

  /// Counts one level. The caller puts `depth` back.
  mutating func deepen() throws(SyntaxError) {
    guard depth < Self.deepestNesting else { throw SyntaxError(Self.tooDeepMessage, at: tokenSpan) }
    depth += 1
  }

  // MARK: Errors

  func expected(_ description: String) -> SyntaxError {
    if case .invalid(let fault) = token.kind { return SyntaxError(fault.message, at: tokenSpan) }
    guard !at(.end) else {
      return SyntaxError("expected \(description), not the end of the code", at: span(from: cursor.previousEnd))
    }
    return SyntaxError("expected \(description), not '\(tokenText.prefix(40))'", at: tokenSpan)
  }

  /// Notes the error, and moves to the first line after it that belongs to the same block as the item at `start`.
  mutating func recover(from error: SyntaxError, inItemAt start: Cursor) {
    errors.append(error)
    cursor = start
    var openBraces = 0
    var openBrackets = 0
    while !at(.end) {
      if at(.rightBrace), openBraces == 0, token.start > start.token.start { return }
      if at(.leftBrace) { openBraces += 1 }
      if at(.rightBrace) { openBraces = max(0, openBraces - 1) }
      if token.isOpening { openBrackets += 1 }
      if token.isClosing { openBrackets -= 1 }
      advance()
      guard openBraces == 0, token.start >= error.span.start, token.startsLine, !at(.period) else { continue }
      // A bracket that is never closed must not take the rest of the block with it.
      let isOutdented = !token.isClosing && indentation(at: token.start) <= indentation(at: start.token.start)
      if openBrackets <= 0 || isOutdented { return }
    }
  }

  /// Of the line that holds the offset.
  func indentation(at offset: Int) -> Int {
    var lineStart = offset
    while lineStart > lexer.range.lowerBound, !lexer[lineStart - 1].isLineBreak { lineStart -= 1 }
    return lexer.end(from: lineStart, while: \.isBlank) - lineStart
  }

  /// The token that closes the bracket at the cursor, or else the end of the text.
  var closingToken: Token {
    let opening = token.kind
    let closing: Token.Kind = opening == .leftBrace ? .rightBrace : opening == .leftParen ? .rightParen : .rightBracket
    var openCount = 1
    var current = token
    while openCount > 0, current.kind != .end {
      current = lexer.token(after: current)
      if current.kind == opening { openCount += 1 }
      if current.kind == closing { openCount -= 1 }
    }
    return current
  }

  mutating func skipBrackets() {
    cursor.token = closingToken
    advance()
  }
}
