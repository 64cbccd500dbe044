/// Every statement and expression of a file, each with what it stands in. It is for code that edits the file.
package struct FileOutline {
  package struct Scope {
    /// The innermost type or extension.
    package fileprivate(set) var type: TypeDeclaration?
    /// The body of the member, or the first value of the property.
    package fileprivate(set) var member: Span?
    package fileprivate(set) var isStatic: Bool = false
    /// The innermost.
    package fileprivate(set) var statement: Statement?
  }

  /// Each comes before those inside it.
  package private(set) var statements: [(statement: Statement, scope: Scope)] = []
  package private(set) var expressions: [(expression: Expression, scope: Scope)] = []

  package init(_ file: ParsedFile) {
    for declaration in file.declarations { add(declaration, in: Scope()) }
  }

  private mutating func add(_ declaration: Declaration, in outer: Scope) {
    var scope = outer
    switch declaration {
    case .type(let type):
      for member in type.members { add(member, in: Scope(type: type)) }
    case .function(let function):
      if outer.member == nil { scope.isStatic = function.prelude.modifiers.contains(.isStatic) }
      add([function.body].compactMap { $0 }, in: scope)
    case .variable(let variable):
      if outer.member == nil { scope.isStatic = variable.prelude.modifiers.contains(.isStatic) }
      add(variable.accessors.all.compactMap(\.body), in: scope)
      // Only a lazy property's first value has a `self`.
      if outer.member == nil, !variable.prelude.modifiers.contains(.isLazy) { scope.isStatic = true }
      scope.member = outer.member ?? variable.span
      if let value = variable.initializer { add(value, in: scope) }
    case .macro(let macro):
      add(macro, in: scope)
    case .alias, .enumCase, .infixOperator, .precedenceGroup:
      break
    }
  }

  private mutating func add(_ bodies: [Body], in outer: Scope) {
    for body in bodies {
      var scope = outer
      scope.member = outer.member ?? body.span
      for statement in body.code.statements { add(statement, in: scope) }
    }
  }

  private mutating func add(_ statement: Statement, in outer: Scope) {
    var scope = outer
    scope.statement = statement
    statements.append((statement, scope))
    if case .declaration(let declaration) = statement.kind { add(declaration, in: scope) }
    for expression in statement.expressions { add(expression, in: scope) }
    for inner in statement.innerStatements { add(inner, in: scope) }
  }

  private mutating func add(_ expression: Expression, in scope: Scope) {
    expressions.append((expression, scope))
    for operand in expression.operands { add(operand, in: scope) }
    if case .statement(let statement) = expression.kind { add(statement, in: scope) }
    guard case .closure(let closure) = expression.kind else { return }
    for statement in closure.code.statements { add(statement, in: scope) }
  }
}

extension Statement {
  /// Whether it gives a body's value with no `return`, as an expression or an `if` of expressions does.
  package var isImplicitResult: Bool {
    switch kind {
    case .expression: true
    case .if(_, let then, let otherwise?): [then, otherwise].allSatisfy { $0.count == 1 && $0[0].isImplicitResult }
    case .switch(_, let clauses): clauses.allSatisfy { $0.body.count == 1 && $0.body[0].isImplicitResult }
    default: false
    }
  }

  fileprivate var expressions: [Expression] {
    switch kind {
    case .expression(let value), .return(let value?), .throw(let value), .switch(let value, _), .repeat(_, let value):
      [value]
    case .if(let conditions, _, _), .guard(let conditions, _), .while(let conditions, _): conditions.compactMap(\.value)
    case .for(let loop): [loop.sequence]
    default: []
    }
  }

  fileprivate var innerStatements: [Statement] {
    switch kind {
    case .if(_, let then, let otherwise): then + (otherwise ?? [])
    case .guard(_, let body), .while(_, let body), .repeat(let body, _), .defer(let body): body
    case .switch(_, let clauses): clauses.flatMap(\.body)
    case .for(let loop): loop.body
    case .do(let body, let catches): body + catches.flatMap(\.body)
    default: []
    }
  }
}

extension Condition {
  fileprivate var value: Expression? {
    switch self {
    case .test(let value), .match(_, _, let value): value
    case .availability: nil
    }
  }
}

extension Expression {
  fileprivate var operands: [Expression] {
    switch kind {
    case .array(let items): items
    case .dictionary(let pairs): pairs.flatMap { [$0.key, $0.value] }
    case .tuple(let arguments), .macro(_, let arguments): arguments.map(\.value)
    case .call(let base, let arguments), .subscripted(let base, let arguments): [base] + arguments.map(\.value)
    case .parenthesized(let inner), .member(let inner, _), .labelled(let inner, _), .specialized(let inner, _),
      .optionalLink(let inner), .optionalChain(let inner), .forced(let inner), .prefix(_, let inner),
      .postfix(_, let inner), .cast(_, let inner, _), .tried(_, let inner), .awaited(let inner), .inOut(let inner):
      [inner]
    case .binary(_, let left, let right), .assignment(let left, let right): [left, right]
    case .ternary(let test, let then, let otherwise): [test, then, otherwise]
    default: []
    }
  }
}
