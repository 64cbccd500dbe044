/// A file's declarations. The bodies of its functions are found, and not yet parsed.
package struct ParsedFile: Sendable {
  package let source: SourceText
  package let declarations: [Declaration]
  /// Those outside the bodies of functions.
  package let errors: [SyntaxError]

  package init(_ source: SourceText) {
    var parser = Parser(Span(source.bytes.indices, in: source))
    var declarations = parser.wholeFile()
    if parser.metUnbalancedBraces {
      parser = Parser(Span(source.bytes.indices, in: source), findsBodiesByIndentation: true)
      declarations = parser.wholeFile()
    }
    self.source = source
    self.declarations = declarations
    self.errors = parser.errors
  }

  /// Parses every body too, and gives all errors in the order of the file.
  package func allErrors() -> [SyntaxError] {
    let inBodies = declarations.flatMap(\.bodies).flatMap(\.code.errors)
    var places: Set<Int> = []
    return (errors + inBodies).filter { places.insert($0.span.start).inserted }.sorted { $0.span.start < $1.span.start }
  }
}

extension Declaration {
  fileprivate var bodies: [Body] {
    switch self {
    case .variable(let variable): variable.accessors.all.compactMap(\.body)
    case .function(let function): [function.body, function.accessors.set?.body].compactMap { $0 }
    case .type(let type): type.members.flatMap(\.bodies)
    case .alias, .enumCase, .infixOperator, .precedenceGroup, .macro: []
    }
  }
}

extension SourceText {
  /// The whole text as one expression.
  package func expression() throws(SyntaxError) -> Expression {
    var parser = Parser(Span(bytes.indices, in: self))
    let expression = try parser.expression()
    guard parser.at(.end) else { throw parser.expected("the end of the expression") }
    if let error = parser.errors.first { throw error }
    return expression
  }
}
