extension Parser {
  /// At its opening brace.
  mutating func closure() throws(SyntaxError) -> Closure {
    advance()
    let signature = attempt { parser throws(SyntaxError) in try parser.closureSignature() }
    let code = collectBlock { $0.statements() }
    try closeBrace()
    return Closure(signature: signature ?? Closure.Signature(), code: code)
  }

  mutating func trailingClosures() throws(SyntaxError) -> [Argument] {
    guard atTrailingClosure else { return [] }
    var closures = [try trailingClosure(label: nil)]
    while atLabelledClosure {
      let label = argumentLabel()
      closures.append(try trailingClosure(label: label == "_" ? nil : label))
    }
    return closures
  }

  private mutating func trailingClosure(label: String?) throws(SyntaxError) -> Argument {
    let start = token.start
    let closure = try closure()
    return Argument(label: label, value: Expression(.closure(closure), at: span(from: start)), isTrailing: true)
  }

  private var atLabelledClosure: Bool {
    guard token.isWord, !at(keyword: .default) else { return false }
    let colon = next
    return colon.kind == .colon && lexer.token(after: colon).kind == .leftBrace
  }

  var atTrailingClosure: Bool {
    guard at(.leftBrace), !atObservers else { return false }
    guard setting != .plain else { return true }
    // The compiler accepts one in a condition where what follows shows that it is not the statement's body.
    guard !next.startsLine else { return false }
    let after = lexer.token(after: closingToken)
    if after.kind == .leftBrace || after.kind == .comma || after.keyword == .where { return true }
    let continuations: [Token.Kind] = [.period, .binaryOperator, .postfixQuestion, .postfixExclamation, .infixQuestion]
    return !after.startsLine && (continuations.contains(after.kind) || after.keyword == .as || after.keyword == .is)
  }

  /// At a brace: whether it opens a variable's `willSet` or `didSet`.
  var atObservers: Bool {
    let first = next
    guard first.keyword == .willSet || first.keyword == .didSet else { return false }
    return [.leftBrace, .leftParen].contains(lexer.token(after: first).kind)
  }

  // MARK: Signatures

  /// Nil where the closure has no `in`.
  private mutating func closureSignature() throws(SyntaxError) -> Closure.Signature? {
    var signature = Closure.Signature()
    _ = try attributes()
    if at(.leftBracket) {
      // An array literal that holds closures would be read twice at each level.
      guard startsSignatureTail(lexer.token(after: closingToken)) else { return nil }
      advance()
      signature.captures = try list(until: .rightBracket) { parser throws(SyntaxError) in try parser.capture() }
    }
    if take(.leftParen) {
      signature.parameters = try list(until: .rightParen) { parser throws(SyntaxError) in try parser.typedParameter() }
    } else if atParameterName {
      var parameters: [Closure.Parameter] = []
      repeat {
        guard atParameterName else { return nil }
        parameters.append(Closure.Parameter(name: takeText(), type: nil))
      } while take(.comma)
      signature.parameters = parameters
    }
    _ = try effects()
    if take(.arrow) { signature.result = try type() }
    return take(keyword: .in) ? signature : nil
  }

  private var atParameterName: Bool { token.isName || at(keyword: .wildcard) }

  private func startsSignatureTail(_ token: Token) -> Bool {
    token.isWord || token.kind == .leftParen || token.kind == .arrow
  }

  private mutating func capture() throws(SyntaxError) -> Closure.Capture {
    var modifiers: Modifiers = []
    if at(keyword: .weak) || at(keyword: .unowned), next.isWord || next.kind == .leftParen {
      modifiers = token.keyword?.modifier ?? []
      advance()
      if at(.leftParen) { skipBrackets() }
    }
    let start = token.start
    let name = try name()
    let value = take(.equals) ? try expression() : reference(to: name, from: start)
    return Closure.Capture(name: name, value: value, modifiers: modifiers)
  }

  private mutating func typedParameter() throws(SyntaxError) -> Closure.Parameter {
    _ = try attributes()
    guard atParameterName else { throw expected("a parameter") }
    var name = takeText()
    if atParameterName { name = takeText() }
    let type = try typeAnnotation()
    let isVariadic = take(spelling: "...")
    return Closure.Parameter(name: name, type: isVariadic ? type.map(TypeSyntax.array) : type)
  }
}
