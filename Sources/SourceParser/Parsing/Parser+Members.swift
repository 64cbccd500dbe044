/// Functions, variables and their accessors.
extension Parser {
  /// At `func`, `init`, `deinit` or `subscript`.
  mutating func function(_ prelude: Prelude, from start: Int) throws(SyntaxError) -> FunctionDeclaration {
    let keyword = token.keyword
    var name = takeText()
    let isOperator = keyword == .func && !token.isWord
    if keyword == .func { name = isOperator ? try operatorName() : try self.name() }
    let isFailable = keyword == .`init` && (take(mark: "?") || take(mark: "!"))
    var signature = FunctionDeclaration.Signature()
    if keyword != .deinit { signature = try self.signature(labelsByDefault: !isOperator && keyword != .subscript) }
    signature.isFailable = isFailable
    var accessors = Accessors()
    var body: Body?
    if keyword == .subscript, at(.leftBrace) {
      accessors = try self.accessors(ofDeclarationAt: start)
      body = accessors.get?.body
    } else if at(.leftBrace) {
      body = try self.body(ofDeclarationAt: start)
    }
    return FunctionDeclaration(
      prelude: prelude, name: name, signature: signature, body: body, accessors: accessors, at: span(from: start))
  }

  /// - Parameter labelsByDefault: Whether a parameter's only name is also its label, as a subscript's is not.
  mutating func signature(labelsByDefault: Bool) throws(SyntaxError) -> FunctionDeclaration.Signature {
    var signature = FunctionDeclaration.Signature()
    signature.generics = try genericParameters()
    try require(.leftParen, "'('")
    signature.parameters = try list(until: .rightParen) { parser throws(SyntaxError) in
      let attributes = try parser.attributes()
      guard parser.token.isWord else { throw parser.expected("a parameter") }
      let first = parser.takeText()
      let second = parser.token.isWord ? parser.takeText() : nil
      try parser.require(.colon, "':'")
      let hasLabel = first != "_" && (labelsByDefault || second != nil)
      return try parser.parameter(attributes: attributes, label: hasLabel ? first : nil, name: second ?? first)
    }
    let effects = try effects()
    signature.isAsync = effects.isAsync
    signature.thrown = effects.thrown
    if take(.arrow) { signature.result = try type() }
    signature.generics.requirements += try whereClause()
    return signature
  }

  /// At its type.
  mutating func parameter(attributes: [Attribute], label: String?, name: String) throws(SyntaxError) -> Parameter {
    let specifiers = try typeSpecifiers()
    let isPack = at(keyword: .repeat)
    let type = try type()
    let isVariadic = take(spelling: "...") || isPack
    return Parameter(
      attributes: attributes, label: label, name: name, type: type, isInOut: specifiers.isInOut,
      isVariadic: isVariadic, isAutoclosure: specifiers.isAutoclosure,
      defaultValue: take(.equals) ? try operatorOrExpression() : nil)
  }

  /// At `let` or `var`.
  mutating func variables(_ prelude: Prelude, from start: Int) throws(SyntaxError) -> [VariableDeclaration] {
    let isMutable = at(keyword: .var)
    advance()
    var variables = try commaSeparated { parser throws(SyntaxError) in
      let patternStart = parser.token.start
      let pattern = try parser.declaredPattern(isMutable: isMutable)
      let type = try parser.typeAnnotation()
      let initializer = parser.take(.equals) ? try parser.expression(in: .plain) : nil
      let accessors = parser.at(.leftBrace) ? try parser.accessors(ofDeclarationAt: start) : Accessors()
      return VariableDeclaration(
        prelude: prelude, isMutable: isMutable, pattern: pattern, type: type, initializer: initializer,
        accessors: accessors, span: parser.span(from: patternStart))
    }
    // In `var a, b: Int` both have the type.
    for index in variables.indices.dropLast().reversed() {
      guard variables[index].type == nil, variables[index].initializer == nil else { continue }
      variables[index].type = variables[index + 1].type
    }
    return variables
  }

  /// At the opening brace.
  private mutating func accessors(ofDeclarationAt start: Int) throws(SyntaxError) -> Accessors {
    var accessors = Accessors()
    guard atAccessorList else {
      accessors.get = Accessor(modifiers: [], parameter: nil, body: try body(ofDeclarationAt: start))
      return accessors
    }
    advance()
    while !at(.rightBrace), !at(.end) {
      let start = token.start
      let modifiers = try prelude().modifiers
      guard let keyword = token.keyword, keyword.startsAccessor else { throw expected("'get' or 'set'") }
      advance()
      let parameter = try accessorParameter()
      _ = try effects()
      let body = at(.leftBrace) ? try body(ofDeclarationAt: start) : nil
      let accessor = Accessor(modifiers: modifiers, parameter: parameter, body: body)
      switch keyword {
      case .get, .read: accessors.get = accessor
      case .set: accessors.set = accessor
      case .willSet: accessors.willSet = accessor
      case .didSet: accessors.didSet = accessor
      default: break
      }
      _ = take(.semicolon)
    }
    try closeBrace()
    return accessors
  }

  private mutating func accessorParameter() throws(SyntaxError) -> String? {
    guard take(.leftParen) else { return nil }
    let name = takeText()
    try require(.rightParen, "')'")
    return name
  }

  /// At a brace: whether accessors follow, and not the body of a getter that starts with a word such as `set`.
  private var atAccessorList: Bool {
    var probe = Parser(Span(token.end..<lexer.limit, in: lexer.source))
    _ = try? probe.attributes()
    while probe.take(if: [.mutating, .nonmutating, .borrowing, .consuming].contains(probe.token.keyword)) {}
    guard probe.take(if: probe.token.keyword?.startsAccessor == true) else { return false }
    if probe.at(.leftParen) {
      probe.skipBrackets()
      return probe.at(.leftBrace)
    }
    return probe.at(.leftBrace) || probe.at(.rightBrace) || probe.at(.at) || probe.at(.semicolon)
      || probe.token.keyword != nil
  }
}

extension Keyword {
  fileprivate var startsAccessor: Bool {
    [.get, .set, .willSet, .didSet, .read, .modify, .`init`, .unsafeAddress, .unsafeMutableAddress].contains(self)
  }
}
