import SceneModel
import TouchEngine

/// Statements and types. Expressions are in an extension.
struct Parser {
  private static let unsupported: [String: String] = [
    "func": "declare it under 'functions'", "repeat": "use 'while'", "defer": "", "do": "", "try": "", "throw": "",
    "await": "", "class": "", "struct": "", "enum": "", "extension": "", "import": "", "typealias": "", "static": "",
    "override": "write only the method's body", "fallthrough": "list the patterns in one 'case'",
  ]

  private let tokens: [Token]
  private var index: Int = 0
  var depth: Int
  /// False in a condition, where a brace opens the statement's body.
  var allowsTrailingClosure: Bool = true

  init(_ tokens: [Token], depth: Int = 0) { (self.tokens, self.depth) = (tokens, depth) }

  static func body(of code: Code) throws -> [Statement] {
    var parser = Parser(try Lexer.tokens(of: code))
    let statements = try parser.statements()
    guard parser.token.isEnd else { throw parser.expected("a statement") }
    return statements
  }

  static func signature(of declaration: Declaration) throws -> Signature {
    var parser = Parser(try Lexer.tokens(of: Code(lines: [Code.Line(declaration.name, at: declaration.position)])))
    _ = parser.take("func")
    var signature = Signature(name: try parser.word())
    try parser.require("(")
    signature.parameters = try parser.list(until: ")") { parser in
      let label = try parser.word()
      let name = parser.token.isWord ? try parser.word() : label
      try parser.require(":")
      return (label == "_" ? nil : label, name, try parser.type())
    }
    if parser.take("->") { signature.result = try parser.type() }
    guard parser.token.isEnd else { throw parser.expected("the end of the signature") }
    return signature
  }

  // MARK: Tokens

  var token: Token { tokens[index] }
  func peek(_ ahead: Int) -> Token { tokens[min(index + ahead, tokens.count - 1)] }

  @discardableResult
  mutating func advance() -> Token {
    defer { index = min(index + 1, tokens.count - 1) }
    return token
  }

  mutating func take(_ text: String) -> Bool { token.text == text && !advance().isEnd }

  mutating func require(_ text: String) throws { if !take(text) { throw expected("'\(text)'") } }

  mutating func word() throws -> String {
    if token.text == "(" { throw Diagnostic.outsideSubset("a tuple", at: token.position) }
    guard token.isWord else { throw expected("a name") }
    return advance().text
  }

  func expected(_ what: String) -> Diagnostic {
    Diagnostic(
      "expected \(what), not \(token.isEnd ? "the end of the code" : "'\(token.text.prefix(40))'")", at: token.position)
  }

  mutating func deepen() throws {
    depth += 1
    if depth > Limits.handlerDepth { throw Diagnostic.tooDeep(at: token.position) }
  }

  mutating func list<Item>(until close: String, _ item: (inout Parser) throws -> Item) throws -> [Item] {
    let allowed = allowsTrailingClosure
    allowsTrailingClosure = true
    defer { allowsTrailingClosure = allowed }
    var items: [Item] = []
    while !take(close) {
      items.append(try item(&self))
      if token.text == ":" { throw Diagnostic.outsideSubset("a dictionary or a labelled tuple", at: token.position) }
      if !take(","), token.text != close { throw expected("',' or '\(close)'") }
    }
    return items
  }

  mutating func type() throws -> TypeName {
    let isSet = token.text == "Set" && peek(1).text == "<" && take("Set")
    let isArray = take(isSet ? "<" : "[")
    let position = token.position
    var name = try word()
    while token.text == ".", !token.followsSpace, take(".") { name += "." + (try word()) }
    if isArray { try require(isSet ? ">" : "]") }
    if token.text == "?" || token.text == "!", !token.followsSpace { advance() }
    return TypeName(name: name, isArray: isArray, position: position)
  }

  // MARK: Statements

  mutating func statements() throws -> [Statement] {
    let outer = (depth, allowsTrailingClosure)
    defer { (depth, allowsTrailingClosure) = outer }
    try deepen()
    allowsTrailingClosure = true
    var result: [Statement] = []
    var isSeparated = true
    while true {
      while take(";") { isSeparated = true }
      if token.isEnd || ["}", "case", "default", "@"].contains(token.text) { return result }
      guard isSeparated || token.startsLine else { throw expected("a new line or ';'") }
      let position = token.position
      let (keyword, kind) = (token.text, try statement())
      result.append(Statement(kind: kind, position: position))
      while keyword == "let" || keyword == "var", take(",") {
        result.append(Statement(kind: try declaration(isVariable: keyword == "var"), position: position))
      }
      isSeparated = false
    }
  }

  private mutating func block() throws -> [Statement] {
    try require("{")
    let body = try statements()
    try require("}")
    return body
  }

  private mutating func statement() throws -> Statement.Kind {
    if let advice = Self.unsupported[token.text] {
      throw Diagnostic.outsideSubset("'\(token.text)'", advice, at: token.position)
    }
    if token.text == "let" || token.text == "var" { return try declaration(isVariable: advance().text == "var") }
    if take("if") { return try branch() }
    if take("guard") {
      let conditions = try conditions()
      try require("else")
      return .guarded(conditions, else: try block())
    }
    if take("while") { return .loop(try conditions(), body: try block()) }
    if take("switch") { return try select() }
    if take("for") {
      let pattern = take("case") ? try pattern() : .binding(name: try word(), type: nil)
      try require("in")
      return .each(
        pattern, in: try bareExpression(), where: take("where") ? try bareExpression() : nil, body: try block())
    }
    if take("return") {
      let isBare = token.isEnd || ["}", ";", "case", "default"].contains(token.text)
      return .exit(isBare ? nil : try expression())
    }
    if take("break") { return .breakOut }
    if take("continue") { return .skip }
    let target = try expression()
    guard ["=", "+=", "-=", "*=", "/=", "%="].contains(token.text) else { return .evaluate(target) }
    return .assign(target, operator: String(advance().text.dropLast()), try expression())
  }

  private mutating func declaration(isVariable: Bool) throws -> Statement.Kind {
    let (name, type) = (try word(), take(":") ? try type() : nil)
    return .declare(name: name, isVariable: isVariable, type: type, value: take("=") ? try expression() : nil)
  }

  private mutating func branch() throws -> Statement.Kind {
    let (conditions, body) = (try conditions(), try block())
    guard take("else") else { return .branch(conditions, then: body, else: []) }
    let position = token.position
    guard take("if") else { return .branch(conditions, then: body, else: try block()) }
    try deepen()
    defer { depth -= 1 }
    return .branch(conditions, then: body, else: [Statement(kind: try branch(), position: position)])
  }

  private mutating func select() throws -> Statement.Kind {
    let subject = try bareExpression()
    try require("{")
    var cases: [SwitchCase] = []
    while !take("}") {
      if take("@") { try require("unknown") }
      var patterns = [Pattern.wildcard]
      if !take("default") {
        try require("case")
        patterns = [try pattern()]
        while take(",") { patterns.append(try pattern()) }
      }
      let condition = take("where") ? try expression() : nil
      try require(":")
      cases.append(SwitchCase(patterns: patterns, condition: condition, body: try statements()))
    }
    return .select(subject, cases)
  }

  private mutating func pattern() throws -> Pattern {
    if take("_") { return .wildcard }
    if take("is") { return .binding(name: nil, type: try type()) }
    if take("let") { return .binding(name: try word(), type: take("as") ? try type() : nil) }
    return .value(try bareExpression())
  }

  private mutating func conditions() throws -> [Condition] {
    var result: [Condition] = []
    repeat {
      if token.text == "let" || token.text == "var" {
        let (isVariable, position, name) = (advance().text == "var", token.position, try word())
        if take(":") { _ = try type() }
        let value = take("=") ? try bareExpression() : Expression(.name(name), at: position)
        result.append(.unwrap(name: name, isVariable: isVariable, value))
      } else if take("case") {
        let pattern = try pattern()
        try require("=")
        result.append(.match(pattern, try bareExpression()))
      } else {
        result.append(.test(try bareExpression()))
      }
    } while take(",")
    return result
  }

  private mutating func bareExpression() throws -> Expression {
    let allowed = allowsTrailingClosure
    allowsTrailingClosure = false
    defer { allowsTrailingClosure = allowed }
    return try expression()
  }
}
