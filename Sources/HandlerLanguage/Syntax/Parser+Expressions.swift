import TouchEngine

extension Parser {
  private static let precedence: [String: Int] = [
    "?": 1, "||": 2, "&&": 3, "==": 4, "!=": 4, "===": 4, "!==": 4, "<": 4, "<=": 4, ">": 4, ">=": 4, "~=": 4, "??": 5,
    "is": 6, "as": 6, "...": 7, "..<": 7, "+": 8, "-": 8, "*": 9, "/": 9, "%": 9,
  ]

  mutating func expression(above floor: Int = 0) throws -> Expression {
    let outer = depth
    defer { depth = outer }
    try deepen()
    var left = try prefixed()
    while let level = Self.precedence[token.text], level > floor {
      // A line that starts '-x' is a new statement.
      if token.startsLine, token.text == "-", !peek(1).followsSpace { break }
      try deepen()
      let symbol = advance()
      let kind: Expression.Kind
      if symbol.text == "?" {
        let then = try expression()
        try require(":")
        kind = .ternary(left, then, try expression())
      } else if symbol.text == "is" || symbol.text == "as" {
        let suffix = !token.followsSpace && (token.text == "?" || token.text == "!") ? advance().text : ""
        kind = .cast(symbol.text + suffix, left, try type())
      } else {
        kind = .binary(symbol.text, left, try expression(above: symbol.text == "??" ? level - 1 : level))
      }
      left = Expression(kind, at: symbol.position)
    }
    if ["&", "|", "^"].contains(token.text) { throw Diagnostic.outsideSubset("'\(token.text)'", at: token.position) }
    return left
  }

  private mutating func prefixed() throws -> Expression {
    guard ["!", "-", "+"].contains(token.text) else { return try postfixed() }
    try deepen()
    let symbol = advance()
    return Expression(.prefix(symbol.text, try prefixed()), at: symbol.position)
  }

  private mutating func postfixed() throws -> Expression {
    let outer = depth
    defer { depth = outer }
    var (base, isChain) = (try primary(), false)
    while true {
      let position = token.position
      if take(".") {
        let position = token.position
        base = Expression(.member(base, try word()), at: position)
      } else if !token.followsSpace, take("?") {
        (base, isChain) = (Expression(.unwrapOrSkip(base), at: position), true)
      } else if !token.followsSpace, take("!") {
        base = Expression(.force(base), at: position)
      } else if !token.startsLine, take("(") {
        base = Expression(
          .call(base, try list(until: ")") { try $0.argument() } + trailingClosures()), at: base.position)
      } else if !token.followsSpace, take("[") {
        base = Expression(.index(base, try expression()), at: position)
        try require("]")
      } else if case .member = base.kind, hasTrailingClosure {
        base = Expression(.call(base, try trailingClosures()), at: base.position)
      } else {
        return isChain ? Expression(.chain(base), at: base.position) : base
      }
      try deepen()
    }
  }

  private var hasTrailingClosure: Bool {
    guard token.text == "{", !token.startsLine else { return false }
    // Even in a condition, braces that use '$0' can only be a closure.
    return allowsTrailingClosure || peek(1).text == "$0" || peek(2).text == "$0"
  }

  private mutating func trailingClosures() throws -> [Argument] {
    guard hasTrailingClosure else { return [] }
    var closures = [Argument(label: nil, value: try primary())]
    while token.text == "completion", peek(1).text == ":" { closures.append(try argument()) }
    return closures
  }

  private mutating func argument() throws -> Argument {
    guard token.isWord, peek(1).text == ":" else { return Argument(label: nil, value: try expression()) }
    let label = advance().text
    advance()
    return Argument(label: label, value: try expression())
  }

  private mutating func primary() throws -> Expression {
    let position = token.position
    return Expression(try primaryKind(), at: position)
  }

  private mutating func primaryKind() throws -> Expression.Kind {
    let first = token
    switch first.kind {
    case .word:
      if ["try", "await", "if", "switch"].contains(first.text) {
        throw Diagnostic.outsideSubset("'\(first.text)' in an expression", at: first.position)
      }
      return .name(advance().text)
    case .number:
      let digits = advance().text.filter { $0 != "_" }
      if let int = Int(digits) { return .int(int) }
      guard let number = Double(digits), number.isFinite else {
        throw Diagnostic("'\(digits.prefix(40))' is not a number", at: first.position)
      }
      return .number(number)
    case .string(let texts, let insertions):
      advance()
      return .string(texts: texts, insertions: try insertions.map(interpolation))
    case .symbol, .end: return try bracketed()
    }
  }

  private func interpolation(_ tokens: [Token]) throws -> Expression {
    var parser = Parser(tokens, depth: depth)
    let value = try parser.expression()
    guard parser.token.isEnd else { throw parser.expected("')'") }
    return value
  }

  private mutating func bracketed() throws -> Expression.Kind {
    let position = token.position
    if take(".") { return .implicitMember(try word()) }
    if take("[") { return .array(try list(until: "]") { try $0.expression() }) }
    if take("(") {
      let items = try list(until: ")") { try $0.expression() }
      if items.isEmpty { return .name("nil") }
      guard items.count == 1 else { throw Diagnostic.outsideSubset("a tuple", at: position) }
      return items[0].kind
    }
    if take("{") { return try closure() }
    if take("\\") {
      var path = Expression(.name("$0"), at: position)
      while take(".") {
        try deepen()
        path = Expression(.member(path, try word()), at: position)
      }
      return .closure(parameters: [], body: [Statement(kind: .evaluate(path), position: position)])
    }
    guard take("#") else { throw expected("an expression") }
    guard take("available"), take("("), take("iOS"), let major = Int(advance().text.prefix { $0 != "." }) else {
      throw Diagnostic.outsideSubset("this directive", at: position)
    }
    while !token.isEnd, advance().text != ")" {}
    return .available(major)
  }

  private mutating func closure() throws -> Expression.Kind {
    if token.text == "[", ["weak", "unowned"].contains(peek(1).text) {
      while !token.isEnd, advance().text != "]" {}
      _ = take("in")
    }
    var parameters: [String] = []
    let inParentheses = token.text == "(" && peek(2).text == ")" && ["in", "->"].contains(peek(3).text) && take("(")
    if token.isWord, inParentheses || peek(1).text == "in" {
      parameters = [advance().text]
      if inParentheses, take(")"), take("->") { _ = try type() }
      try require("in")
    }
    let body = try statements()
    try require("}")
    return .closure(parameters: parameters, body: body)
  }
}
