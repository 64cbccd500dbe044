/// `#if` is settled here, so that the parser sees neither a directive nor an inactive branch, wherever they stand.
extension Lexer {
  private enum Directive: String {
    case open = "#if"
    case alternative = "#elseif"
    case fallback = "#else"
    case close = "#endif"
  }

  /// The next token of the code that is compiled.
  func token(after previous: Token) -> Token {
    var token = rawToken(after: previous)
    while token.kind == .poundWord, let directive = directive(token) {
      switch directive {
      case .open: token = firstToken(ofActiveBranchFrom: token)
      // The branch that ends here was the active one.
      case .alternative, .fallback: token = rawToken(after: nextDirective(after: token, isWanted: { $0 == .close }))
      case .close: token = rawToken(after: token)
      }
    }
    return token
  }

  private func directive(_ token: Token) -> Directive? {
    token.kind == .poundWord ? Directive(rawValue: source.text(token.range)) : nil
  }

  private func firstToken(ofActiveBranchFrom opening: Token) -> Token {
    var branch = opening
    while directive(branch) == .open || directive(branch) == .alternative {
      var condition = ConditionReader(lexer: self, token: rawToken(after: branch))
      if condition.disjunction(depth: 0) { return condition.token }
      branch = nextDirective(after: branch) { $0 != .open }
    }
    return rawToken(after: branch)
  }

  /// Passes over nested `#if`s. Gives the end of the text if there is no such directive.
  private func nextDirective(after start: Token, isWanted: (Directive) -> Bool) -> Token {
    var depth = 0
    var token = rawToken(after: start)
    while token.kind != .end {
      if let directive = directive(token) {
        if depth == 0, isWanted(directive) { break }
        if directive == .open { depth += 1 }
        if directive == .close { depth -= 1 }
      }
      token = rawToken(after: token)
    }
    return token
  }
}

/// Evaluates the condition of one `#if`, and stops at the token after it.
private struct ConditionReader {
  let lexer: Lexer
  var token: Token

  mutating func disjunction(depth: Int) -> Bool {
    var holds = conjunction(depth: depth)
    while take("||") { holds = conjunction(depth: depth) || holds }
    return holds
  }

  private mutating func conjunction(depth: Int) -> Bool {
    var holds = term(depth: depth)
    while take("&&") { holds = term(depth: depth) && holds }
    return holds
  }

  private mutating func term(depth: Int) -> Bool {
    guard depth < Parser.deepestNesting else { return false }
    if take("!") { return !term(depth: depth + 1) }
    if take("(") {
      let holds = disjunction(depth: depth + 1)
      return take(")") && holds
    }
    let name = lexer.source.text(token.range)
    advance()
    guard !token.startsLine, take("(") else { return lexer.source.conditions.isDefined(name) }
    var argument = ""
    while !token.startsLine, token.kind != .end, !take(")") {
      argument += lexer.source.text(token.range)
      advance()
    }
    return lexer.source.conditions.holds(name, for: argument)
  }

  private mutating func advance() { token = lexer.rawToken(after: token) }

  private mutating func take(_ text: String) -> Bool {
    guard lexer.spells(token, text) else { return false }
    advance()
    return true
  }
}
