import SourceParser

/// Finds the mistakes in handlers before they run, all of them in one pass.
///
/// It walks the tree with variables that have types and no values. Where a type cannot be told it says nothing, and
/// the mistake, if it is one, is found when the code runs. This file has bodies and statements.
package final class Checker {
  /// What a statement may do where it stands.
  struct Surroundings {
    var result: SwiftType
    var canBreak: Bool = false
    var canContinue: Bool = false
  }

  package private(set) var faults: [Fault] = []
  let machine: Machine
  var surroundings: Surroundings = Surroundings(result: .void)
  /// The type of the value that was returned last.
  private var returnedType: SwiftType = .open

  package init(_ program: Program) { machine = Machine(program) }

  deinit { machine.shutDown() }

  /// - Returns: The type of its result, as Swift spells it.
  @discardableResult
  package func check(_ snippet: Snippet) -> String {
    let arguments = snippet.parameters.map { _ in Value.unset }
    let frame = machine.makeFrame(for: snippet, on: snippet.selfType.map { _ in .unset }, with: arguments)
    returnedType = .open
    machine.switching(to: frame) {
      checkBody(snippet.body.code, giving: frame.result, at: snippet.body.span, mustReturn: true)
    }
    return returnedType.spelling
  }

  /// A file of functions.
  package func check(_ file: ParsedFile) {
    for error in file.errors { add(error.message, at: error.span) }
    machine.switching(to: Frame(Context(site: machine.catalog.site(of: file.source)), caller: nil)) {
      for case .function(let function) in file.declarations { check(function) }
    }
  }

  func add(_ message: String, at span: Span) {
    let isRepeated = faults.contains { $0.span?.source === span.source && $0.span?.start == span.start }
    if !isRepeated { faults.append(Fault(message, at: span)) }
  }

  // MARK: Bodies

  private func check(_ function: FunctionDeclaration) {
    machine.inScope {
      let signature = function.signature
      machine.frame.context.types += signature.generics.parameters.map { Context.TypeBinding(name: $0, type: .open) }
      for parameter in signature.parameters {
        let type = check(parameter.type)
        declare(
          parameter.name, parameter.isVariadic ? machine.libraryType("Array", [type]) : type,
          isMutable: parameter.isInOut)
      }
      let isBuilt = machine.builder(among: function.prelude.attributes, in: machine.frame.context) != nil
      guard let body = function.body else { return }
      checkBody(
        body.code, giving: isBuilt ? .open : signature.result.map(check) ?? .void, at: body.span, mustReturn: !isBuilt)
    }
  }

  func checkBody(_ code: Block, giving result: SwiftType, at span: Span, mustReturn: Bool) {
    for error in code.errors { add(error.message, at: error.span) }
    let outer = surroundings
    surroundings = Surroundings(result: result)
    defer { surroundings = outer }
    check(code.statements, isYielding: !result.isVoid)
    guard mustReturn, !result.isVoid, code.errors.isEmpty, !Self.leaves(code.statements, isYielding: true) else {
      return
    }
    add(
      "this code must return \(result.isVague ? "a value" : name(of: result)) on every path",
      at: code.statements.last?.span ?? span)
  }

  /// Whether no path runs past the end.
  private static func leaves(_ statements: [Statement], isYielding: Bool) -> Bool {
    statements.contains { statement in
      let yields = isYielding && statement === statements.last
      switch statement.kind {
      case .return, .throw, .break, .continue, .fallthrough: return true
      case .expression(let expression): return yields || expression.neverReturns
      case .if(_, let then, let otherwise):
        return leaves(then, isYielding: yields) && leaves(otherwise ?? [], isYielding: yields)
      case .switch(_, let clauses): return clauses.allSatisfy { leaves($0.body, isYielding: yields) }
      case .do(let body, let catches):
        return ([body] + catches.map(\.body)).allSatisfy { leaves($0, isYielding: yields) }
      case .while(let conditions, _): if case .test(let test) = conditions.first { return test.span.text == "true" }
      default: break
      }
      return false
    }
  }

  // MARK: Statements

  func check(_ statements: [Statement], isYielding: Bool = false) {
    machine.inScope {
      _ = machine.hoistDeclarations(in: statements)
      for statement in statements { check(statement, isYielding: isYielding && statement === statements.last) }
      // A function may use a variable that is declared below it.
      for statement in statements {
        if case .declaration(.function(let function)) = statement.kind { check(function) }
      }
    }
  }

  func check(_ statement: Statement, isYielding: Bool) {
    switch statement.kind {
    case .expression(let expression):
      if isYielding, !expression.neverReturns { checkReturned(expression) } else { check(expression) }
    case .declaration(.variable(let variable)): check(variable)
    case .declaration(.type(let type)) where type.kind == .extension:
      add("an extension belongs in a file of 'sources'", at: statement.span)
    case .declaration: return
    case .if(let conditions, let then, let otherwise):
      machine.inScope {
        conditions.forEach(check)
        check(then, isYielding: isYielding)
      }
      check(otherwise ?? [], isYielding: isYielding)
    case .guard(let conditions, let otherwise):
      check(otherwise)
      if !Self.leaves(otherwise, isYielding: false) {
        add("the body of 'guard' must not fall through", at: statement.span)
      }
      conditions.forEach(check)
    case .switch(let subject, let clauses):
      let type = check(subject)
      within(loop: false) { for clause in clauses { check(clause, against: type, isYielding: isYielding) } }
    case .for(let loop): check(loop)
    case .while(let conditions, let body):
      machine.inScope {
        conditions.forEach(check)
        within(loop: true) { check(body) }
      }
    case .repeat(let body, let condition):
      within(loop: true) { check(body) }
      check(.test(condition))
    case .do(let body, let catches):
      check(body, isYielding: isYielding)
      for clause in catches { check(clause, against: .open, isYielding: isYielding, binding: "error") }
    case .defer(let body): check(body)
    case .return(let expression?): checkReturned(expression)
    case .return(nil):
      let result = surroundings.result
      if !result.isVoid, !result.isOpen {
        add("'return' needs a value of type \(name(of: result))", at: statement.span)
      }
    case .throw(let expression): check(expression, as: .outside)
    case .break(nil) where !surroundings.canBreak: add("'break' belongs in a loop or a switch", at: statement.span)
    case .continue where !surroundings.canContinue: add("'continue' belongs in a loop", at: statement.span)
    case .break, .continue, .fallthrough, .invalid: return
    }
  }

  private func checkReturned(_ expression: Expression) {
    let type = require(expression, toBe: surroundings.result)
    returnedType = type
  }

  private func within(loop: Bool, _ work: () -> Void) {
    let outer = surroundings
    surroundings.canBreak = true
    surroundings.canContinue = loop || outer.canContinue
    work()
    surroundings = outer
  }

  private func check(_ variable: VariableDeclaration) {
    let stated = variable.type.map(check) ?? .open
    let inferred = variable.initializer.map { require($0, toBe: stated) } ?? .open
    let isMutable = variable.isMutable || variable.initializer == nil
    guard case .binding(let name, _) = variable.pattern else {
      return check(variable.pattern, against: stated.or(inferred))
    }
    declare(name, stated.or(inferred), isMutable: isMutable)
    guard !variable.prelude.attributes.isEmpty else { return }
    for mark in ["$", "_"] { declare(mark + name, .open, isMutable: true) }
  }

  private func check(_ loop: ForLoop) {
    let sequence = check(loop.sequence).unwrapped
    if sequence.isNumber || sequence.builtin == .bool || sequence.nominal?.isForeign == true {
      add("expected a sequence, not \(name(of: sequence))", at: loop.sequence.span)
    }
    machine.inScope {
      check(loop.pattern, against: loop.type.map(check) ?? machine.catalog.memberType("Element", of: sequence) ?? .open)
      if let filter = loop.filter { check(.test(filter)) }
      within(loop: true) { check(loop.body) }
    }
  }

  // MARK: Conditions and patterns

  func check(_ condition: Condition) {
    switch condition {
    case .availability: return
    case .test(let test): require(test, toBe: machine.libraryType("Bool"))
    case .match(let pattern, let syntax, let subject):
      let stated = syntax.map(check) ?? .open
      let type = check(subject, as: stated)
      check(pattern, against: stated.or(type))
    }
  }

  private func check(_ clause: Clause, against type: SwiftType, isYielding: Bool, binding implicit: String? = nil) {
    machine.inScope {
      if let implicit { declare(implicit, .open, isMutable: false) }
      for alternative in clause.alternatives {
        check(alternative.pattern, against: type)
        if let condition = alternative.condition { check(.test(condition)) }
      }
      check(clause.body, isYielding: isYielding)
    }
  }

  private func check(_ pattern: Pattern, against type: SwiftType) {
    switch pattern {
    case .wildcard: return
    case .binding(let name, let isMutable): declare(name, type, isMutable: isMutable)
    case .optional(let inner): check(inner, against: type.wrapped ?? type)
    case .cast(let inner, let syntax): check(inner, against: check(syntax))
    case .tuple(let elements):
      var types: [SwiftType] = []
      if case .tuple(let known, _) = type.unwrapped { types = known }
      for (index, element) in elements.enumerated() { check(element, against: types[safe: index] ?? .open) }
    case .enumCase(_, let payload?, _): for element in payload { check(element, against: .open) }
    case .enumCase(_, nil, let expression), .expression(let expression):
      check(expression, as: type.unwrapped.isVague ? .outside : type)
    }
  }

  func declare(_ name: String, _ type: SwiftType, isMutable: Bool) {
    machine.frame.declare(name, Variable(.unset, type: type, isMutable: isMutable))
  }
}

extension Expression {
  fileprivate var neverReturns: Bool {
    guard case .call(let callee, _) = kind else { return false }
    return callee.name == "fatalError" || callee.name == "preconditionFailure"
  }
}
