extension Parser {
  /// Reads up to a closing brace, the next `case`, or the end. What does not parse becomes an invalid statement.
  mutating func statements() -> [Statement] {
    let outerSetting = setting
    let wasInPattern = isInPattern
    setting = .plain
    isInPattern = false
    defer {
      setting = outerSetting
      isInPattern = wasInPattern
    }
    var all: [Statement] = []
    while !atEndOfStatements {
      if take(.semicolon) { continue }
      let start = cursor
      do {
        let read = try statementOrDeclarations()
        try requireSeparator()
        all += read
      } catch {
        recover(from: error, inItemAt: start)
        all.append(Statement(.invalid(error), at: span(from: start.token.start)))
      }
    }
    return all
  }

  private var atEndOfStatements: Bool { at(.end) || at(.rightBrace) || atSwitchClause }

  var atSwitchClause: Bool {
    at(keyword: .case) || at(keyword: .default) || (at(.at) && lexer.spells(next, "unknown"))
  }

  func requireSeparator() throws(SyntaxError) {
    guard token.startsLine || at(.semicolon) || atEndOfStatements else { throw expected("a new line or ';'") }
  }

  mutating func braces() throws(SyntaxError) -> [Statement] {
    try require(.leftBrace, "'{'")
    let body = statements()
    try closeBrace()
    return body
  }

  private mutating func statementOrDeclarations() throws(SyntaxError) -> [Statement] {
    let start = token.start
    guard atDeclaration else { return [try statement()] }
    return try declarations().map { Statement(.declaration($0), at: span(from: start)) }
  }

  mutating func statement() throws(SyntaxError) -> Statement {
    let outerDepth = depth
    defer { depth = outerDepth }
    try deepen()
    let start = token.start
    let label = statementLabel()
    let kind = try statementKind()
    return Statement(kind, label: label, at: span(from: start))
  }

  private mutating func statementLabel() -> String? {
    guard token.isName, lexer[lexer.end(from: token.end, while: \.isBlank)] == ":" else { return nil }
    let label = takeText()
    advance()
    return label
  }

  private mutating func statementKind() throws(SyntaxError) -> Statement.Kind {
    if take(keyword: .if) { return try ifStatement() }
    if take(keyword: .guard) { return try guardStatement() }
    if take(keyword: .switch) { return try switchStatement() }
    if take(keyword: .for) { return .for(try forLoop()) }
    if take(keyword: .while) { return .while(try conditions(), try braces()) }
    if take(keyword: .do) { return try doStatement() }
    if take(keyword: .defer) { return .defer(try braces()) }
    if take(keyword: .return) { return .return(atEndOfReturn ? nil : try expression()) }
    if take(keyword: .throw) { return .throw(try expression()) }
    if take(keyword: .break) { return .break(label: jumpLabel()) }
    if take(keyword: .continue) { return .continue(label: jumpLabel()) }
    if take(keyword: .fallthrough) { return .fallthrough }
    if take(if: at(keyword: .repeat) && next.kind == .leftBrace) { return try repeatStatement() }
    if take(if: at(keyword: .yield) && nextStartsOperand) { return .return(try expression()) }
    if take(if: at(keyword: .discard) && nextStartsOperand) {
      _ = try expression()
      return .do([], catches: [])
    }
    return .expression(try expression())
  }

  private var atEndOfReturn: Bool {
    if atEndOfStatements || at(.semicolon) { return true }
    guard token.startsLine else { return false }
    let statementKeywords: [Keyword?] = [.guard, .for, .while, .do, .defer, .return, .throw, .break, .continue]
    return atDeclaration || statementKeywords.contains(token.keyword)
  }

  private mutating func jumpLabel() -> String? { token.isName && !token.startsLine ? takeText() : nil }

  // MARK: Branches

  private mutating func ifStatement() throws(SyntaxError) -> Statement.Kind {
    let conditions = try conditions()
    let then = try braces()
    guard take(keyword: .else) else { return .if(conditions, then: then, otherwise: nil) }
    return .if(conditions, then: then, otherwise: at(keyword: .if) ? [try statement()] : try braces())
  }

  private mutating func guardStatement() throws(SyntaxError) -> Statement.Kind {
    // No brace can open the body before `else`, so a condition here can have trailing closures.
    let conditions = try conditions(in: .plain)
    try require(keyword: .else)
    return .guard(conditions, otherwise: try braces())
  }

  private mutating func switchStatement() throws(SyntaxError) -> Statement.Kind {
    let subject = try expression(in: .condition)
    try require(.leftBrace, "'{'")
    var clauses: [Clause] = []
    while !at(.rightBrace), !at(.end) {
      if at(.poundWord) {
        // Only `#warning` and `#error` can stand between cases.
        _ = try expression()
        continue
      }
      _ = try attributes()
      var alternatives: [Clause.Alternative] = []
      if !take(keyword: .default) {
        try require(keyword: .case)
        alternatives = try self.alternatives()
      }
      try require(.colon, "':'")
      clauses.append(Clause(alternatives: alternatives, body: statements()))
    }
    try closeBrace()
    return .switch(subject, clauses)
  }

  private mutating func alternatives() throws(SyntaxError) -> [Clause.Alternative] {
    try commaSeparated { parser throws(SyntaxError) in
      Clause.Alternative(pattern: try parser.matchingPattern(), condition: try parser.whereCondition())
    }
  }

  private mutating func whereCondition() throws(SyntaxError) -> Expression? {
    take(keyword: .where) ? try expression(in: .condition) : nil
  }

  private mutating func doStatement() throws(SyntaxError) -> Statement.Kind {
    _ = try effects()
    let body = try braces()
    var catches: [Clause] = []
    while take(keyword: .catch) {
      var alternatives: [Clause.Alternative] = []
      if at(keyword: .where) {
        alternatives = [.init(pattern: .binding("error", isMutable: false), condition: try whereCondition())]
      } else if !at(.leftBrace) {
        alternatives = try self.alternatives()
      }
      catches.append(Clause(alternatives: alternatives, body: try braces()))
    }
    return .do(body, catches: catches)
  }

  // MARK: Loops

  private mutating func forLoop() throws(SyntaxError) -> ForLoop {
    _ = take(keyword: .try)
    let isAsync = take(keyword: .await)
    _ = take(if: at(keyword: .unsafe) && nextStartsOperand)
    let pattern = take(keyword: .case) ? try matchingPattern() : try declaredPattern(isMutable: false)
    let type = try typeAnnotation()
    try require(keyword: .in)
    let sequence = try expression(in: .condition)
    let filter = try whereCondition()
    return ForLoop(
      pattern: pattern, type: type, sequence: sequence, isAsync: isAsync, filter: filter, body: try braces())
  }

  private mutating func repeatStatement() throws(SyntaxError) -> Statement.Kind {
    let body = try braces()
    try require(keyword: .while)
    return .repeat(body, while: try expression())
  }

  // MARK: Conditions

  private mutating func conditions(in setting: Setting = .condition) throws(SyntaxError) -> [Condition] {
    try commaSeparated { parser throws(SyntaxError) in try parser.condition(in: setting) }
  }

  private mutating func condition(in setting: Setting) throws(SyntaxError) -> Condition {
    if at(spelling: "#available") || at(spelling: "#unavailable") { return try availability() }
    if take(keyword: .case) {
      let pattern = try matchingPattern()
      let type = try typeAnnotation()
      try require(.equals, "'='")
      return .match(pattern, type, try expression(in: setting))
    }
    guard at(keyword: .let) || at(keyword: .var) else { return .test(try expression(in: setting)) }
    let start = next.start
    let pattern = try declaredPattern(isMutable: false)
    let type = try typeAnnotation().map(TypeSyntax.optional)
    if take(.equals) { return .match(.optional(pattern), type, try expression(in: setting)) }
    guard case .binding(let name, _) = pattern else { throw expected("'='") }
    return .match(.optional(pattern), type, reference(to: name, from: start))
  }

  private mutating func availability() throws(SyntaxError) -> Condition {
    let isNegated = takeText() == "#unavailable"
    try require(.leftParen, "'('")
    var iOS: Int?
    while !at(.rightParen), !at(.end) {
      if takeText() == "iOS" { iOS = Int(tokenText.prefix { $0 != "." }) }
    }
    try require(.rightParen, "')'")
    return .availability(iOS: iOS, isNegated: isNegated)
  }
}
