extension Parser {
  /// What can stand before a type, as far as it changes how an argument is passed.
  struct TypeSpecifiers {
    var isInOut: Bool = false
    var isAutoclosure: Bool = false
  }

  struct Effects {
    var isAsync: Bool = false
    var thrown: TypeSyntax?
  }

  mutating func typeAnnotation() throws(SyntaxError) -> TypeSyntax? { take(.colon) ? try type() : nil }

  mutating func type() throws(SyntaxError) -> TypeSyntax {
    let outerDepth = depth
    defer { depth = outerDepth }
    try deepen()
    _ = try typeSpecifiers()
    if take(if: at(keyword: .some) && nextStartsType) { return .opaque(try type()) }
    if take(if: at(keyword: .any) && nextStartsType) { return try type() }
    if take(keyword: .repeat) || take(if: at(keyword: .each) && nextStartsType) || take(mark: "~") {
      _ = try type()
      return .placeholder
    }
    let first = try postfixedType()
    guard at(spelling: "&") else { return first }
    advance()
    let rest = try type()
    if case .composition(let others) = rest { return .composition([first] + others) }
    return .composition([first, rest])
  }

  private var nextStartsType: Bool {
    let next = next
    let isOpening = next.kind == .leftParen || next.kind == .leftBracket || next.kind == .at
    return !next.startsLine && (next.isName || next.keyword == .inout || isOpening || lexer[next.start] == "~")
  }

  mutating func typeSpecifiers() throws(SyntaxError) -> TypeSpecifiers {
    var specifiers = TypeSpecifiers()
    let ownership: [Keyword?] = [.borrowing, .consuming, .sending, .isolated, .owned, .shared, .constant]
    while true {
      if take(keyword: .inout) {
        specifiers.isInOut = true
      } else if take(.at) {
        let name = try name()
        if name == "autoclosure" { specifiers.isAutoclosure = true }
        if ["convention", "isolated", "differentiable"].contains(name), at(.leftParen) { skipBrackets() }
      } else if take(if: at(keyword: .nonisolated) && next.kind == .leftParen) {
        skipBrackets()
      } else if !take(if: token.keyword != nil && ownership.contains(token.keyword) && nextStartsType) {
        _ = take(if: at(keyword: .nonisolated) && nextStartsType)
        return specifiers
      }
    }
  }

  /// `async`, `throws` and their kin, in any order.
  mutating func effects() throws(SyntaxError) -> Effects {
    var effects = Effects()
    while true {
      if take(if: at(keyword: .async) && next.keyword != .let) || take(keyword: .reasync) {
        effects.isAsync = true
      } else if take(keyword: .throws) || take(keyword: .rethrows) {
        guard !token.startsLine, take(.leftParen) else { continue }
        effects.thrown = try type()
        try require(.rightParen, "')'")
      } else {
        return effects
      }
    }
  }

  private mutating func postfixedType() throws(SyntaxError) -> TypeSyntax {
    var result = try primaryType()
    while true {
      if !token.followsSpace, take(mark: "?") {
        result = .optional(result)
      } else if !token.followsSpace, take(mark: "!") {
        result = .implicitlyUnwrapped(result)
      } else if take(if: at(.period) && next.isWord && !lexer.spells(next, "self")) {
        let isMetatype = take(spelling: "Type") || take(spelling: "Protocol")
        result = isMetatype ? .metatype(result) : .named(try typeName(base: result))
      } else {
        return result
      }
      try deepen()
    }
  }

  private mutating func primaryType() throws(SyntaxError) -> TypeSyntax {
    if token.isName { return .named(try typeName(base: nil)) }
    if take(.leftParen) { return try tupleOrFunctionType() }
    if take(.leftBracket) { return try collectionType() }
    // A protocol that only classes can adopt was once written `protocol P: class`.
    if take(keyword: .wildcard) || take(keyword: .class) || take(.integer) { return .placeholder }
    throw expected("a type")
  }

  mutating func typeName(base: TypeSyntax?) throws(SyntaxError) -> TypeName {
    let start = token.start
    guard token.isWord else { throw expected("a type") }
    let name = takeText()
    if base == nil { block?.mentionedNames.append(name) }
    let arguments = at(mark: "<") && !atComparison ? try genericArguments() : []
    return TypeName(base: base, name, arguments: arguments, at: span(from: start))
  }

  /// As the `<` of `x as Int < 3` is.
  private var atComparison: Bool { token.followsSpace && !at(.prefixOperator) }

  /// At the `<`.
  mutating func genericArguments() throws(SyntaxError) -> [TypeSyntax] {
    try angleBracketed { parser throws(SyntaxError) in try parser.type() }
  }

  private mutating func angleBracketed<Item>(_ item: (inout Parser) throws(SyntaxError) -> Item) throws(SyntaxError)
    -> [Item]
  {
    _ = take(mark: "<")
    var items: [Item] = []
    while !take(mark: ">") {
      items.append(try item(&self))
      if !take(.comma), !at(mark: ">") { throw expected("',' or '>'") }
    }
    return items
  }

  private mutating func collectionType() throws(SyntaxError) -> TypeSyntax {
    var element = try type()
    // An inline array is written `[3 of Int]`.
    if take(spelling: "of") { element = try type() }
    let value = try typeAnnotation()
    try require(.rightBracket, "']'")
    return value.map { .dictionary(key: element, value: $0) } ?? .array(element)
  }

  private mutating func tupleOrFunctionType() throws(SyntaxError) -> TypeSyntax {
    let elements = try list(until: .rightParen) { parser throws(SyntaxError) in
      let label = parser.elementLabel()
      let type = try parser.type()
      return TupleElement(label: label, type: parser.take(spelling: "...") ? .array(type) : type)
    }
    let isFunction = attempt { parser throws(SyntaxError) in
      _ = try parser.effects()
      return parser.take(.arrow) ? true : nil
    }
    if isFunction != nil { return .function(elements.map(\.type), result: try type()) }
    return elements.count == 1 ? elements[0].type : .tuple(elements)
  }

  /// `name:` or `_ name:` before a type.
  mutating func elementLabel() -> String? {
    if let label = argumentLabel() { return label }
    return attempt { parser in parser.take(if: parser.token.isWord) ? parser.argumentLabel() : nil }
  }

  /// A key path's root takes every capitalized component, since members follow it with the same periods.
  mutating func keyPathRootType() throws(SyntaxError) -> TypeSyntax {
    var root = try primaryType()
    while take(if: at(.period) && next.isWord && lexer.source.text(next.range).first?.isUppercase == true) {
      try deepen()
      root = .named(try typeName(base: root))
    }
    return root
  }

  // MARK: Generics

  mutating func genericParameters() throws(SyntaxError) -> Generics {
    var generics = Generics()
    guard at(mark: "<") else { return generics }
    generics.parameters = try angleBracketed { parser throws(SyntaxError) in
      _ = try parser.attributes()
      _ = parser.take(keyword: .let) || parser.take(if: parser.at(keyword: .each) && parser.next.isName)
      let subject = TypeSyntax.named(TypeName(parser.tokenText, at: parser.tokenSpan))
      let name = try parser.name()
      if let bound = try parser.typeAnnotation() {
        generics.requirements.append(Generics.Requirement(subject: subject, bound: bound, isSameType: false))
      }
      return name
    }
    return generics
  }

  mutating func whereClause() throws(SyntaxError) -> [Generics.Requirement] {
    guard take(keyword: .where) else { return [] }
    return try commaSeparated { parser throws(SyntaxError) in
      let subject = try parser.type()
      let isSameType = parser.take(spelling: "==")
      if !isSameType { try parser.require(.colon, "':' or '=='") }
      return Generics.Requirement(subject: subject, bound: try parser.type(), isSameType: isSameType)
    }
  }
}
