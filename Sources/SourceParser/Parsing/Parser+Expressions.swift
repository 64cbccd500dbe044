/// Operators, and what comes before and after an operand.
extension Parser {
  mutating func expression(in newSetting: Setting) throws(SyntaxError) -> Expression {
    let outer = setting
    setting = newSetting
    defer { setting = outer }
    return try expression()
  }

  mutating func expression() throws(SyntaxError) -> Expression {
    let outerDepth = depth
    defer { depth = outerDepth }
    try deepen()
    let start = cursor
    if let covered = try coveringKeyword() { return covered }
    let first = try prefixed()
    if atFunctionTypeTail, case .some = first.asType {
      cursor = start
      return Expression(.type(try type()), at: span(from: start.token.start))
    }
    var steps: [OperatorSequence.Step] = []
    while let step = try operatorStep() {
      try deepen()
      steps.append(step)
    }
    guard let only = steps.first else { return first }
    if steps.count == 1 { return OperatorTable.join(first, only) { $0 } }
    let sequence = OperatorSequence(first: first, steps: steps)
    let isStandard = steps.allSatisfy {
      if case .binary(let symbol, _) = $0 { OperatorTable.standard.knows(symbol) } else { true }
    }
    return isStandard
      ? OperatorTable.standard.fold(sequence) : Expression(.sequence(sequence), at: span(from: start.token.start))
  }

  private var atFunctionTypeTail: Bool {
    guard !at(.arrow), !at(keyword: .throws) else { return true }
    return at(keyword: .async) && (next.kind == .arrow || next.keyword == .throws)
  }

  /// Whether the token after a word such as `await` starts an operand, so that the word is no name.
  var nextStartsOperand: Bool {
    let next = next
    guard next.followsSpace, !next.startsLine else { return false }
    switch next.kind {
    case .word: return next.isName || [.try, .super, .true, .false, .nil].contains(next.keyword)
    case .quotedName, .integer, .float, .string, .prefixOperator, .poundWord, .leftParen, .leftBracket: return true
    default: return false
    }
  }

  /// `try`, `await` and `repeat` cover everything to their right.
  private mutating func coveringKeyword() throws(SyntaxError) -> Expression? {
    let start = token.start
    let kind: Expression.Kind
    if take(keyword: .try) {
      let tryKind: TryKind = take(.postfixQuestion) ? .optional : take(.postfixExclamation) ? .forced : .plain
      kind = .tried(tryKind, try expression())
    } else if take(if: atAwait) {
      kind = .awaited(try expression())
    } else if take(keyword: .repeat) {
      kind = .packExpansion(try expression())
    } else {
      return nil
    }
    return Expression(kind, at: span(from: start))
  }

  /// Before Swift 5.5, `await` could be a name.
  private var atAwait: Bool {
    guard at(keyword: .await) else { return false }
    let next = next
    let isMemberAccess = next.kind == .period && !next.followsSpace
    return !isMemberAccess && !next.isClosing && ![.comma, .colon, .equals, .binaryOperator].contains(next.kind)
  }

  // MARK: Infix operators

  private mutating func operatorStep() throws(SyntaxError) -> OperatorSequence.Step? {
    if atBinaryOperator { return .binary(takeText(), try rightOperand()) }
    if take(if: at(.equals) && setting != .pattern) { return .assignment(try rightOperand()) }
    if take(.infixQuestion) {
      let then = try expression(in: .plain)
      try require(.colon, "':'")
      return .ternary(then: then, otherwise: try rightOperand())
    }
    let start = token.start
    if take(keyword: .is) { return .cast(.test, try type(), span(from: start)) }
    guard take(keyword: .as) else { return nil }
    let kind: CastKind = take(.postfixQuestion) ? .conditional : take(.postfixExclamation) ? .forced : .coercion
    return .cast(kind, try type(), span(from: start))
  }

  private var atBinaryOperator: Bool {
    guard !at(.binaryOperator) else { return true }
    guard lexer.source.allowsAnySpacing, token.isOperator, OperatorTable.standard.knows(tokenText) else { return false }
    return !(token.startsLine && at(spelling: "-"))
  }

  private mutating func rightOperand() throws(SyntaxError) -> Expression {
    if let covered = try coveringKeyword() { return covered }
    return try prefixed()
  }

  // MARK: Prefixes and postfixes

  private mutating func prefixed() throws(SyntaxError) -> Expression {
    let outerDepth = depth
    defer { depth = outerDepth }
    let start = token.start
    if atPrefixOperator {
      try deepen()
      let symbol = takeText()
      let operand = try rightOperand()
      return Expression(symbol == "&" ? .inOut(operand) : .prefix(symbol, operand), at: span(from: start))
    }
    while take(if: [.consume, .copy, .each, .unsafe].contains(token.keyword) && nextStartsOperand) {}
    return try postfixed(try primary())
  }

  private var atPrefixOperator: Bool {
    guard !at(.prefixOperator) else { return true }
    guard lexer.source.allowsAnySpacing, token.isOperator, !next.isClosing, next.kind != .comma else { return false }
    return at(spelling: "-") || at(spelling: "+") || at(spelling: "!")
  }

  private mutating func postfixed(_ primary: Expression) throws(SyntaxError) -> Expression {
    let start = primary.span.start
    var result = primary
    var isChain = false
    while let kind = try suffix(after: result) {
      try deepen()
      if case .optionalLink = kind { isChain = true }
      result = Expression(kind, at: span(from: start))
    }
    if isChain { result = Expression(.optionalChain(result), at: result.span) }
    guard at(.postfixOperator), !atBinaryOperator || next.isClosing else { return result }
    let symbol = takeText()
    return try postfixed(Expression(.postfix(symbol, result), at: span(from: start)))
  }

  private mutating func suffix(after base: Expression) throws(SyntaxError) -> Expression.Kind? {
    switch token.kind {
    case .period: return try member(of: base)
    case .postfixQuestion where take(.postfixQuestion): return .optionalLink(base)
    case .postfixExclamation where take(.postfixExclamation): return .forced(base)
    case .leftParen where !token.startsLine:
      if let labels = compoundNameLabels() { return .labelled(base, labels) }
      return .call(base, try arguments(until: .rightParen) + trailingClosures())
    case .leftBracket where !token.startsLine:
      return .subscripted(base, try arguments(until: .rightBracket) + trailingClosures())
    case .leftBrace where base.takesTrailingClosure && atTrailingClosure: return .call(base, try trailingClosures())
    case _ where at(mark: "<") && !token.followsSpace && base.takesGenericArguments:
      return genericArgumentsInExpression().map { .specialized(base, $0) }
    default: return nil
    }
  }

  /// At a period.
  mutating func member(of base: Expression) throws(SyntaxError) -> Expression.Kind {
    advance()
    guard token.isWord || at(.integer) else { throw expected("a member's name") }
    let name = takeText()
    if name == "init", base.name == "self" { block?.delegatesInitialization = true }
    return .member(base, name)
  }

  /// The `(to:animated:)` of a function's full name; nil where the parentheses are a call's.
  private mutating func compoundNameLabels() -> [String?]? {
    attempt { parser in
      var labels: [String?] = []
      parser.advance()
      while let label = parser.argumentLabel() { labels.append(label == "_" ? nil : label) }
      return !labels.isEmpty && parser.take(.rightParen) ? labels : nil
    }
  }

  /// As for the compiler, `<` opens arguments if types and a `>` follow, and then nothing that starts an operand.
  private mutating func genericArgumentsInExpression() -> [TypeSyntax]? {
    attempt { parser throws(SyntaxError) in
      let arguments = try parser.genericArguments()
      let after = parser.token
      if after.startsLine || after.isClosing { return arguments }
      switch after.kind {
      case .leftParen, .leftBracket: return after.followsSpace ? nil : arguments
      case .period, .comma, .semicolon, .colon, .end, .leftBrace, .postfixQuestion, .postfixExclamation, .arrow:
        return arguments
      case .binaryOperator: return after.followsSpace ? arguments : nil
      default: return nil
      }
    }
  }

  // MARK: Arguments

  /// At the opening bracket.
  mutating func arguments(until close: Token.Kind) throws(SyntaxError) -> [Argument] {
    advance()
    return try list(until: close) { parser throws(SyntaxError) in
      Argument(label: parser.argumentLabel(), value: try parser.operatorOrExpression())
    }
  }

  mutating func argumentLabel() -> String? {
    guard token.isWord, lexer[token.end] != ".", lexer[token.end] != "(", next.kind == .colon else { return nil }
    let label = takeText()
    advance()
    return label
  }

  /// An operator can stand alone where it is passed as a function.
  mutating func operatorOrExpression() throws(SyntaxError) -> Expression {
    guard token.isOperator, next.isClosing || next.kind == .comma else { return try expression() }
    let start = token.start
    return reference(to: takeText(), from: start)
  }
}

extension Expression {
  fileprivate var takesGenericArguments: Bool {
    switch kind {
    case .name, .member, .implicitMember: true
    default: false
    }
  }

  fileprivate var takesTrailingClosure: Bool {
    switch kind {
    case .integer, .float, .boolean, .nilLiteral, .string, .regex, .statement, .pattern: false
    default: true
    }
  }
}
