/// Files, and the bodies of functions.
extension Parser {
  /// Statements at the top level, as a script has them, are read and left out.
  mutating func wholeFile() -> [Declaration] {
    statementsToEnd().compactMap { statement in
      switch statement.kind {
      case .declaration(let declaration): declaration
      case .expression(let expression): if case .macro = expression.kind { .macro(expression) } else { nil }
      default: nil
      }
    }
  }

  mutating func wholeBody() -> Block { collectBlock { $0.statementsToEnd() } }

  private mutating func statementsToEnd() -> [Statement] {
    var all = statements()
    while !at(.end) {
      let error = expected("a statement")
      metUnbalancedBraces = metUnbalancedBraces || at(.rightBrace)
      all.append(Statement(.invalid(error), at: tokenSpan))
      recover(from: error, inItemAt: cursor)
      all += statements()
    }
    return all
  }

  /// Reads statements as a block of their own. The block around it mentions all that it does.
  mutating func collectBlock(_ read: (inout Parser) -> [Statement]) -> Block {
    var outer = block.take()
    let errorCount = errors.count
    block = Block()
    let statements = read(&self)
    var inner = block ?? Block()
    var seen: Set<String> = []
    inner.statements = statements
    inner.mentionedNames.removeAll { !seen.insert($0).inserted }
    inner.errors = Array(errors[errorCount...])
    outer?.mentionedNames += inner.mentionedNames
    block = outer
    return inner
  }

  /// A member's or a global's body is only found. A local one is read, since the code around it needs its names.
  mutating func body(ofDeclarationAt start: Int) throws(SyntaxError) -> Body {
    guard at(.leftBrace) else { throw expected("'{'") }
    let open = token.end
    guard block == nil else {
      advance()
      let code = collectBlock { $0.statements() }
      let span = span(from: open)
      try closeBrace()
      return Body(at: span, parsed: code)
    }
    if findsBodiesByIndentation { return bodyByIndentation(indentation(at: start)) }
    cursor.token = closingToken
    let span = Span(open..<token.start, in: lexer.source)
    try closeBrace()
    return Body(at: span)
  }

  mutating func closeBrace() throws(SyntaxError) {
    metUnbalancedBraces = metUnbalancedBraces || at(.end)
    try require(.rightBrace, "'}'")
  }

  /// In a file whose braces do not balance, a body ends at the first line that is indented no further than its
  /// declaration. So one brace too few or too many spoils one function.
  private mutating func bodyByIndentation(_ outer: Int) -> Body {
    let open = token.end
    let close = closingToken
    let isOnOneLine = close.kind == .rightBrace && close.start < lexer.endOfLine(from: open)
    if isOnOneLine {
      cursor.token = close
    } else {
      repeat { advance() } while !at(.end) && !(token.startsLine && indentation(at: token.start) <= outer)
    }
    let isClosed = at(.rightBrace) && (isOnOneLine || indentation(at: token.start) == outer)
    let span = Span(open..<token.start, in: lexer.source)
    if isClosed { advance() } else { errors.append(expected("'}'")) }
    return Body(at: span)
  }
}
