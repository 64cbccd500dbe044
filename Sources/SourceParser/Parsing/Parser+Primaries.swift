/// The operands that are not made of operators.
extension Parser {
  mutating func primary() throws(SyntaxError) -> Expression {
    let start = token.start
    if token.isName, !atExistentialType { return reference(to: takeText(), from: start) }
    if at(keyword: .`init`) { return reference(to: takeText(), from: start) }
    let kind = try primaryKind()
    return Expression(kind, at: span(from: start))
  }

  private var atExistentialType: Bool { (at(keyword: .any) || at(keyword: .some)) && nextStartsOperand }

  /// A name that has just been taken. The block around it learns that it is mentioned.
  mutating func reference(to name: String, from start: Int) -> Expression {
    if name.utf8.first == UInt8(ascii: "$"), let index = UInt8(name.dropFirst()) {
      let count = max(block?.anonymousParameterCount ?? 0, Int(index) + 1)
      block?.anonymousParameterCount = count
    } else {
      block?.mentionedNames.append(name)
    }
    return Expression(.name(name), at: span(from: start))
  }

  private mutating func primaryKind() throws(SyntaxError) -> Expression.Kind {
    switch token.kind {
    case .integer: return try integerLiteral()
    case .float: return try floatLiteral()
    case .string: return .string(try stringLiteral())
    case .regex: return .regex(regexLiteral())
    case .leftParen: return try tupleOrParentheses()
    case .leftBracket: return try collectionLiteral()
    case .leftBrace: return .closure(try closure())
    case .backslash: return try keyPath()
    case .poundWord: return try macro()
    case .at: return .type(try type())
    case .period where next.isWord:
      advance()
      return .implicitMember(takeText())
    default: return try keywordExpression()
    }
  }

  private mutating func keywordExpression() throws(SyntaxError) -> Expression.Kind {
    if take(keyword: .true) { return .boolean(true) }
    if take(keyword: .false) { return .boolean(false) }
    if take(keyword: .nil) { return .nilLiteral }
    if take(keyword: .wildcard) { return .wildcard }
    if take(keyword: .super) {
      block?.mentionedNames.append("self")
      return .superclass
    }
    if at(keyword: .if) || at(keyword: .switch) { return .statement(try statement()) }
    if atExistentialType { return .type(try type()) }
    if isInPattern, let pattern = try patternOperand() { return .pattern(pattern) }
    throw expected("an expression")
  }

  private mutating func tupleOrParentheses() throws(SyntaxError) -> Expression.Kind {
    let elements = try arguments(until: .rightParen)
    return elements.count == 1 ? .parenthesized(elements[0].value) : .tuple(elements)
  }

  private mutating func collectionLiteral() throws(SyntaxError) -> Expression.Kind {
    advance()
    if take(.colon) {
      try require(.rightBracket, "']'")
      return .dictionary([])
    }
    var values: [Expression] = []
    var isDictionary: Bool?
    let items = try list(until: .rightBracket) { parser throws(SyntaxError) in
      let item = try parser.operatorOrExpression()
      isDictionary = isDictionary ?? parser.at(.colon)
      guard isDictionary == true else { return item }
      try parser.require(.colon, "':'")
      values.append(try parser.operatorOrExpression())
      return item
    }
    return isDictionary == true ? .dictionary(zip(items, values).map { ($0, $1) }) : .array(items)
  }

  private mutating func macro() throws(SyntaxError) -> Expression.Kind {
    let name = String(takeText().dropFirst())
    if at(mark: "<"), !token.followsSpace { _ = try genericArguments() }
    let arguments = at(.leftParen) && !token.startsLine ? try arguments(until: .rightParen) : []
    return .macro(name, try arguments + trailingClosures())
  }

  private mutating func keyPath() throws(SyntaxError) -> Expression.Kind {
    let start = token.start
    advance()
    let root = at(.period) ? nil : try keyPathRootType()
    var path = Expression(.keyPathRoot, at: span(from: start))
    var isChain = false
    while let kind = try keyPathComponent(after: path) {
      try deepen()
      if case .optionalLink = kind { isChain = true }
      path = Expression(kind, at: span(from: start))
    }
    return .keyPath(root: root, path: isChain ? Expression(.optionalChain(path), at: path.span) : path)
  }

  private mutating func keyPathComponent(after path: Expression) throws(SyntaxError) -> Expression.Kind? {
    if at(.period), !next.isWord, next.kind != .integer { advance() }
    if at(.period) { return try member(of: path) }
    if take(.postfixQuestion) { return .optionalLink(path) }
    if take(.postfixExclamation) { return .forced(path) }
    guard at(.leftBracket), !token.startsLine else { return nil }
    return .subscripted(path, try arguments(until: .rightBracket))
  }
}
