/// What every declaration starts with, and the declarations of types and operators.
extension Parser {
  var atDeclaration: Bool {
    if at(.at) { return true }
    var current = token
    while let keyword = current.keyword {
      // In an initializer, `init(…)` with no `self.` before it is a call.
      if keyword.introducesDeclaration { return keyword != .`init` || block == nil || current.start > token.start }
      let next = lexer.token(after: current)
      if keyword == .actor || keyword == .macro { return next.isName && !next.startsLine }
      guard keyword.modifier != nil else { return false }
      if keyword.isReserved { return true }
      current = tokenAfterModifierDetail(next) ?? next
      // A word such as `open` or `lazy` can also be a name that stands alone on its line.
      if current.startsLine, block != nil { return false }
    }
    return false
  }

  /// The token after the `(set)` of `private(set)`; nil if no such detail starts here.
  private func tokenAfterModifierDetail(_ open: Token) -> Token? {
    guard open.kind == .leftParen else { return nil }
    let detail = lexer.token(after: open)
    let close = lexer.token(after: detail)
    let isDetail = ["set", "safe", "unsafe", "nonsending"].contains { lexer.spells(detail, $0) }
    return isDetail && close.kind == .rightParen ? lexer.token(after: close) : nil
  }

  /// One `let` or `case` can declare several things, and an `import` none.
  mutating func declarations() throws(SyntaxError) -> [Declaration] {
    let outerDepth = depth
    defer { depth = outerDepth }
    try deepen()
    let start = token.start
    let prelude = try prelude()
    if at(.poundWord) { return [.macro(try expression())] }
    switch token.keyword {
    case .let, .var: return try variables(prelude, from: start).map(Declaration.variable)
    case .func, .`init`, .deinit, .subscript: return [.function(try function(prelude, from: start))]
    case .class, .actor: return [.type(try typeDeclaration(.class, prelude, from: start))]
    case .struct: return [.type(try typeDeclaration(.struct, prelude, from: start))]
    case .enum: return [.type(try typeDeclaration(.enum, prelude, from: start))]
    case .protocol: return [.type(try typeDeclaration(.protocol, prelude, from: start))]
    case .extension: return [.type(try typeDeclaration(.extension, prelude, from: start))]
    case .typealias, .associatedtype: return [.alias(try alias())]
    case .case: return try cases().map(Declaration.enumCase)
    case .operator: return try operatorDeclaration(prelude)
    case .precedencegroup: return [.precedenceGroup(try precedenceGroup())]
    case .import: try skipImport()
    case .macro: try skipMacroDeclaration()
    default: throw expected("a declaration")
    }
    return []
  }

  mutating func prelude() throws(SyntaxError) -> Prelude {
    var prelude = Prelude()
    while true {
      prelude.attributes += try attributes()
      guard let modifier = token.keyword?.modifier, !atClassDeclaration else { return prelude }
      let isPrivate = modifier == .isPrivate
      advance()
      let hasDetail = tokenAfterModifierDetail(token) != nil
      if hasDetail { skipBrackets() }
      // `private(set)` hides nothing from a reader.
      if !(isPrivate && hasDetail) { prelude.modifiers.insert(modifier) }
    }
  }

  private var atClassDeclaration: Bool {
    guard at(keyword: .class) else { return false }
    let next = next
    guard next.keyword?.introducesDeclaration != true, next.keyword?.modifier != nil else { return next.isName }
    return lexer.token(after: next).keyword == nil
  }

  mutating func attributes() throws(SyntaxError) -> [Attribute] {
    var attributes: [Attribute] = []
    while take(.at) {
      var type = try typeName(base: nil)
      while take(if: at(.period) && !token.followsSpace) { type = try typeName(base: .named(type)) }
      attributes.append(Attribute(type: type, arguments: attributeArguments(of: type)))
    }
    return attributes
  }

  /// Built-in attributes, whose names start in lower case, each have a syntax of their own. It is passed over.
  private mutating func attributeArguments(of type: TypeName) -> [Argument]? {
    let isBuiltIn = type.name.first?.isUppercase != true
    let takesArguments = !token.followsSpace || ["available", "objc"].contains(type.name)
    guard at(.leftParen) else { return nil }
    guard takesArguments else { return isBuiltIn ? nil : argumentsAfterSpace() }
    let read = { (parser: inout Parser) throws(SyntaxError) in try parser.arguments(until: .rightParen) }
    if !isBuiltIn, let arguments = attempt(read) { return arguments }
    skipBrackets()
    return nil
  }

  /// Swift 5 allows `@Environment (\.dismiss) var dismiss`. In `@MainActor (Int) -> Void` the parentheses are no arguments.
  private mutating func argumentsAfterSpace() -> [Argument]? {
    attempt { (parser: inout Parser) throws(SyntaxError) in
      let arguments = try parser.arguments(until: .rightParen)
      let followers = ["var", "private", "fileprivate", "internal", "public", "@"]
      guard followers.contains(parser.tokenSpan.text) else { throw parser.expected("a property") }
      return arguments
    }
  }

  // MARK: Types

  private mutating func typeDeclaration(_ kind: TypeDeclaration.Kind, _ prelude: Prelude, from start: Int)
    throws(SyntaxError) -> TypeDeclaration
  {
    advance()
    let nameSpan = tokenSpan
    let name = kind == .extension ? try extendedType() : TypeName(try name(), at: nameSpan)
    var header = TypeDeclaration.Header(prelude: prelude, kind: kind, name: name)
    header.generics = try genericParameters()
    if take(.colon) { header.inherited = try commaSeparated { parser throws(SyntaxError) in try parser.type() } }
    header.generics.requirements += try whereClause()
    try require(.leftBrace, "'{'")
    let members = members()
    do {
      try closeBrace()
    } catch {
      errors.append(error)
    }
    return TypeDeclaration(header, members: members, at: span(from: start))
  }

  /// `[Int]` is given as `Array<Int>`, and so on.
  private mutating func extendedType() throws(SyntaxError) -> TypeName {
    let start = token.start
    switch try type() {
    case .named(let name): return name
    case .array(let element): return TypeName("Array", arguments: [element], at: span(from: start))
    case .optional(let wrapped): return TypeName("Optional", arguments: [wrapped], at: span(from: start))
    case .dictionary(let key, let value): return TypeName("Dictionary", arguments: [key, value], at: span(from: start))
    default: throw SyntaxError("this type cannot be extended", at: span(from: start))
    }
  }

  private mutating func members() -> [Declaration] {
    var members: [Declaration] = []
    while !at(.rightBrace), !at(.end) {
      if take(.semicolon) { continue }
      let start = cursor
      do {
        members += try declarations()
        try requireSeparator()
      } catch {
        recover(from: error, inItemAt: start)
      }
    }
    return members
  }

  private mutating func alias() throws(SyntaxError) -> AliasDeclaration {
    let start = token.start
    let isAssociated = at(keyword: .associatedtype)
    advance()
    let name = try name()
    var generics = try genericParameters()
    if take(.colon) { _ = try commaSeparated { parser throws(SyntaxError) in try parser.type() } }
    let type = take(.equals) ? try type() : nil
    generics.requirements += try whereClause()
    return AliasDeclaration(
      name: name, generics: generics, type: type, isAssociated: isAssociated, span: span(from: start))
  }

  private mutating func cases() throws(SyntaxError) -> [CaseDeclaration] {
    advance()
    return try commaSeparated { parser throws(SyntaxError) in
      let start = parser.token.start
      let name = try parser.name()
      let parameters = parser.at(.leftParen) ? try parser.associatedValues() : nil
      let rawValue = parser.take(.equals) ? try parser.expression() : nil
      return CaseDeclaration(name: name, parameters: parameters, rawValue: rawValue, span: parser.span(from: start))
    }
  }

  private mutating func associatedValues() throws(SyntaxError) -> [Parameter] {
    advance()
    return try list(until: .rightParen) { parser throws(SyntaxError) in
      let isUnlabelled = parser.at(keyword: .wildcard)
      let name = parser.elementLabel()
      return try parser.parameter(attributes: [], label: isUnlabelled ? nil : name, name: name ?? "_")
    }
  }

  // MARK: Operators

  private mutating func operatorDeclaration(_ prelude: Prelude) throws(SyntaxError) -> [Declaration] {
    advance()
    let symbol = try operatorName()
    let groups = take(.colon) ? try commaSeparated { parser throws(SyntaxError) in try parser.name() } : []
    // Swift 3 still took the braces of Swift 2.
    if at(.leftBrace) { skipBrackets() }
    return prelude.modifiers.isDisjoint(with: [.isPrefix, .isPostfix])
      ? [.infixOperator(symbol, group: groups.first)] : []
  }

  /// The `<` of `func ==<T>` opens the generic parameters.
  mutating func operatorName() throws(SyntaxError) -> String {
    // In `func /(a: Int) { a / 2 }` the lexer may have seen a regular expression.
    if at(.regex) { cursor.token = lexer.operatorToken(at: token.start) }
    guard token.isOperator else { throw expected("a name") }
    if token.range.count > 1, lexer[token.end - 1] == "<", lexer[token.end].startsName {
      cursor.token.range = token.start..<token.end - 1
    }
    return takeText()
  }

  private mutating func precedenceGroup() throws(SyntaxError) -> PrecedenceGroup {
    advance()
    var group = PrecedenceGroup(name: try name())
    try require(.leftBrace, "'{'")
    while let key = argumentLabel() {
      let values = try commaSeparated { $0.takeText() }
      if key == "associativity" { group.isRightAssociative = values == ["right"] }
      if key == "higherThan" { group.higherThan = values }
      if key == "lowerThan" { group.lowerThan = values }
    }
    try closeBrace()
    return group
  }

  // MARK: What leaves nothing

  private mutating func skipImport() throws(SyntaxError) {
    advance()
    _ = take(if: token.keyword?.introducesDeclaration == true)
    _ = try name()
    while !token.followsSpace, take(mark: ".") { advance() }
  }

  private mutating func skipMacroDeclaration() throws(SyntaxError) {
    advance()
    _ = try name()
    _ = try signature(labelsByDefault: true)
    if take(.equals) { _ = try expression() }
    _ = try whereClause()
  }
}
