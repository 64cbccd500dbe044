extension Parser {
  /// The pattern of a `let`, an `if let` or a `for`, in which every name is declared.
  mutating func declaredPattern(isMutable: Bool) throws(SyntaxError) -> Pattern {
    let outerDepth = depth
    defer { depth = outerDepth }
    try deepen()
    if take(keyword: .var) { return try declaredPattern(isMutable: true) }
    if take(keyword: .let) { return try declaredPattern(isMutable: false) }
    if take(keyword: .wildcard) { return .wildcard }
    guard take(.leftParen) else { return .binding(try name(), isMutable: isMutable) }
    let elements = try list(until: .rightParen) { parser throws(SyntaxError) in
      _ = parser.argumentLabel()
      let element = try parser.declaredPattern(isMutable: isMutable)
      _ = try parser.typeAnnotation()
      return element
    }
    return elements.count == 1 ? elements[0] : .tuple(elements)
  }

  /// The pattern of a `case` or a `catch`. It is read as an expression, since it can hold any.
  mutating func matchingPattern() throws(SyntaxError) -> Pattern {
    let wasInPattern = isInPattern
    isInPattern = true
    defer { isInPattern = wasInPattern }
    return Self.pattern(from: try expression(in: .pattern), bindsMutably: nil)
  }

  /// `let …`, `var …` or `is T`, where a pattern has an operand; nil for anything else.
  mutating func patternOperand() throws(SyntaxError) -> Pattern? {
    if take(keyword: .is) { return .cast(.wildcard, try type()) }
    let isMutable = at(keyword: .var)
    guard take(if: isMutable || at(keyword: .let)) else { return nil }
    return Self.pattern(from: try expression(in: setting), bindsMutably: isMutable)
  }

  /// - Parameters:
  ///   - expression: The pattern as it was read.
  ///   - bindsMutably: Nil outside any `let` or `var`, where a name is a value to compare with.
  private static func pattern(from expression: Expression, bindsMutably: Bool?) -> Pattern {
    func convert(_ part: Expression) -> Pattern { pattern(from: part, bindsMutably: bindsMutably) }
    switch expression.kind {
    case .pattern(let pattern): return pattern
    case .wildcard: return .wildcard
    case .name(let name): return bindsMutably.map { .binding(name, isMutable: $0) } ?? .expression(expression)
    case .tuple(let elements): return .tuple(elements.map { convert($0.value) })
    case .parenthesized(let inner): return convert(inner)
    case .optionalChain(let inner):
      if case .optionalLink = inner.kind { return convert(inner) }
      return .expression(expression)
    case .optionalLink(let wrapped): return .optional(convert(wrapped))
    case .cast(.coercion, let inner, let type): return .cast(convert(inner), type)
    case .implicitMember(let name): return .enumCase(name, payload: nil, expression)
    case .member(_, let name): return .enumCase(name, payload: nil, expression)
    case .call(let callee, let arguments):
      guard case .enumCase(let name, nil, _) = convert(callee) else { return .expression(expression) }
      return .enumCase(name, payload: arguments.map { convert($0.value) }, expression)
    default: return .expression(expression)
    }
  }
}
