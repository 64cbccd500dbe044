import SourceParser

/// Expressions, and the types that they must have.
extension Checker {
  /// - Returns: Its type, which is open after a mistake, so that one mistake gives one error.
  @discardableResult
  func check(_ expression: Expression, as expected: SwiftType = .open) -> SwiftType {
    let faultCount = faults.count
    checkParts(of: expression, as: expected)
    return faults.count == faultCount ? machine.staticType(of: expression, as: expected) : .open
  }

  @discardableResult
  func require(_ expression: Expression, toBe wanted: SwiftType) -> SwiftType {
    let type = check(expression, as: wanted)
    guard !accepts(wanted, type) else { return type }
    add("expected \(name(of: wanted)), not \(name(of: type))", at: expression.span)
    return .open
  }

  /// More lenient than Swift: numbers mix, an optional unwraps itself, and a downcast is checked only when it runs.
  func accepts(_ wanted: SwiftType, _ type: SwiftType) -> Bool {
    switch (wanted.unwrapped, type.unwrapped) {
    case (let a, let b) where a.isVague || b.isVague || (a.isNumber && b.isNumber): return true
    case (.function, _), (.metatype, .metatype): return true
    case (.tuple(let a, _), .tuple(let b, _)): return a.count == b.count && zip(a, b).allSatisfy(accepts)
    case (.nominal(let a, let wantedArguments), .nominal(let b, let arguments)):
      if a.kind == .protocol || b.kind == .protocol || (a.builtin?.isText == true && b.builtin?.isText == true) {
        return true
      }
      if a.builtin?.isList == true, b.builtin?.isList == true {
        return zip(wantedArguments, arguments).allSatisfy(accepts)
      }
      let isRelated = machine.catalog.view(b.type, as: a) != nil || machine.catalog.view(a.type, as: b) != nil
      return isRelated
        || ["integerLiteral", "floatLiteral", "stringLiteral"].contains { machine.isExpressible(a.type, by: $0) }
    case (let a, _): return a.nominal?.kind == .protocol
    }
  }

  private func checkParts(of expression: Expression, as expected: SwiftType) {
    switch expression.kind {
    case .name(let name): checkName(name, at: expression.span)
    case .superclass: if machine.frame.context.local("self") == nil { addMissing(name: "super", at: expression.span) }
    case .implicitMember(let name): checkImplicit(name, as: expected, at: expression.span)
    case .member(let base, let name): checkMember(name, of: base, as: expected, in: expression)
    case .call(let callee, let arguments): checkCall(callee, arguments, as: expected)
    case .subscripted(let base, let arguments): checkSubscript(base, arguments)
    case .closure(let closure): check(closure, as: expected)
    case .string(let segments):
      for case .interpolation(let arguments) in segments { for argument in arguments { check(argument.value) } }
    case .array(let items): checkElements(items, as: elementHint(of: expected))
    case .dictionary(let pairs):
      checkElements(pairs.map(\.key), as: expected.isUnknown ? expected : expected.unwrapped.argument(0))
      checkElements(pairs.map(\.value), as: expected.isUnknown ? expected : expected.unwrapped.argument(1))
    case .tuple(let items):
      var types: [SwiftType] = []
      if case .tuple(let known, _) = expected.unwrapped { types = known }
      for (index, item) in items.enumerated() { check(item.value, as: types[safe: index] ?? .open) }
    case .parenthesized(let inner), .awaited(let inner), .tried(_, let inner), .optionalChain(let inner),
      .optionalLink(let inner), .forced(let inner):
      check(inner, as: expected)
    case .prefix("!", let operand): require(operand, toBe: machine.libraryType("Bool"))
    case .prefix(let symbol, let operand), .postfix(let symbol, let operand):
      check(operand, as: symbol.hasPrefix("..") ? .outside : expected)
    case .inOut(let inner):
      check(inner)
      checkAssignable(inner)
    case .binary(let symbol, let left, let right): checkInfix(symbol, left, right, as: expected)
    case .assignment(let target, let source): checkAssignment(of: source, to: target)
    case .ternary(let condition, let then, let otherwise):
      check(.test(condition))
      checkElements([then, otherwise], as: expected)
    case .cast(_, let operand, let type): check(operand, as: check(type))
    case .sequence(let sequence): check(machine.fold(sequence, of: expression), as: expected)
    case .statement(let statement):
      let outer = surroundings
      surroundings.result = expected
      check(statement, isYielding: true)
      surroundings = outer
    case .specialized, .type: _ = expression.asType.map(check)
    default: return
    }
  }

  private func elementHint(of expected: SwiftType) -> SwiftType {
    let type = expected.unwrapped
    return type.isUnknown || machine.isExpressible(type, by: "arrayLiteral") ? type : type.argument(0)
  }

  /// Each is the others' context.
  private func checkElements(_ items: [Expression], as expected: SwiftType) {
    let own = items.filter { !$0.needsContext }.map { check($0, as: expected) }
    let hint = expected.isVague && !own.isEmpty ? machine.commonType(of: own).or(.outside) : expected
    for item in items where item.needsContext { check(item, as: hint) }
  }

  private func check(_ closure: Closure, as expected: SwiftType) {
    var parameters: [SwiftType] = []
    var result = SwiftType.open
    if case .function(let types, let type) = expected.unwrapped {
      parameters = types
      result = type
    }
    for capture in closure.signature.captures where capture.name != "self" || capture.value.name != "self" {
      check(capture.value)
    }
    machine.inScope {
      for capture in closure.signature.captures where capture.name != "self" {
        declare(capture.name, machine.staticType(of: capture.value), isMutable: false)
      }
      for parameter in closure.signature.parameters ?? [] { _ = parameter.type.map(check) }
      machine.declareParameters(of: closure, as: parameters)
      guard let span = closure.code.statements.first?.span else { return }
      // What it gives may go to a result builder, and only a test must be a Bool.
      let stated = closure.signature.result.map(check) ?? (result.builtin == .bool ? result : .outside)
      checkBody(closure.code, giving: result.isVoid ? .open : stated, at: span, mustReturn: stated.builtin == .bool)
    }
  }

  // MARK: Operators

  private func checkInfix(_ symbol: String, _ left: Expression, _ right: Expression, as expected: SwiftType) {
    let kind = Operators.kind(of: symbol)
    if symbol == "&&" || symbol == "||" {
      check(.test(left))
      return check(.test(right))
    }
    if case .compound = kind { checkAssignable(left) }
    let (first, second) = left.needsContext && !right.needsContext ? (right, left) : (left, right)
    let firstType = check(first, as: Operators.keepsType(symbol) || symbol == "??" ? expected : .open)
    let isDeclared = firstType.unwrapped.nominal.map { $0.builtin == nil && Operators.keepsType(symbol) } ?? false
    let isTold = firstType.unwrapped.isVague ? symbol != "??" : isDeclared
    let secondType = check(second, as: isTold ? .outside : firstType.unwrapped.isVague ? expected : firstType)
    guard !firstType.unwrapped.isVague, !secondType.unwrapped.isVague, symbol != "~=",
      !isDeclared || !left.isImplicitMember,
      machine.staticOperator(symbol, left, right) == nil,
      !symbol.hasSuffix("=") || machine.staticOperator(String(symbol.dropLast()), left, right) == nil
    else { return }
    let types = first === left ? [firstType, secondType] : [secondType, firstType]
    let areObjects = types.allSatisfy { $0.unwrapped.nominal?.kind == .class }
    guard areObjects || accepts(types[0], types[1]) else {
      return add("cannot combine \(name(of: types[0])) with \(name(of: types[1]))", at: right.span)
    }
    if case .arithmetic(let operation) = kind, !firstType.unwrapped.isNumber {
      let builtin = firstType.unwrapped.builtin
      let joins = operation == .add && (builtin?.isText == true || builtin?.isList == true)
      if !joins { add("'\(symbol)' does not apply to \(name(of: firstType))", at: right.span) }
    }
  }

  private func checkAssignment(of source: Expression, to target: Expression) {
    if case .wildcard = target.kind {
      check(source)
      return
    }
    let faultCount = faults.count
    let type = check(target)
    if faults.count == faultCount { checkAssignable(target) }
    require(source, toBe: faults.count == faultCount ? type : .outside)
  }

  func checkAssignable(_ target: Expression) {
    guard !isAssignable(target) else { return }
    let isLocal = target.name.flatMap(machine.frame.context.local) != nil
    let reason = isLocal ? "it is a constant; declare it with 'var'" : "it is read-only"
    add("cannot assign to '\(target.span.text.prefix(60))': \(reason)", at: target.span)
  }

  private func isAssignable(_ target: Expression) -> Bool {
    switch target.kind {
    case .wildcard: return true
    case .tuple(let items): return items.allSatisfy { isAssignable($0.value) }
    case .optionalChain(let inner), .optionalLink(let inner), .forced(let inner), .parenthesized(let inner):
      return isAssignable(inner)
    case .subscripted(let base, _): return canChange(base)
    case .name, .member:
      if case .member(let base, _) = target.kind, !canChange(base) { return false }
      switch machine.referent(of: target) {
      case .variable(let variable): return variable.isMutable
      case .members(let members, _): return members.first?.field?.isWritable == true
      case .type: return false
      case .value, nil: return true
      }
    default: return false
    }
  }

  /// Whether a part of it may be assigned to.
  func canChange(_ base: Expression) -> Bool {
    let type = machine.staticType(ofBase: base, as: .open).unwrapped
    if case .tuple = type { return isAssignable(base) }
    return ![.struct, .enum].contains(type.nominal?.kind) || isAssignable(base)
  }
}

extension Builtin {
  fileprivate var isText: Bool { self == .string || self == .substring || self == .character }
  fileprivate var isList: Bool { [.array, .slice, .set, .range, .closedRange].contains(self) }
}
