import SourceParser

/// Infix operators: the standard ones, and those that a type or an app declares.
extension Machine {
  func applyInfix(_ symbol: String, _ left: Expression, _ right: Expression, as expected: SwiftType) throws -> Value {
    try spend(1)
    let kind = Operators.kind(of: symbol)
    switch kind {
    case .and: return try connect(left, right, settledBy: false)
    case .or: return try connect(left, right, settledBy: true)
    case .coalesce: return try coalesce(left, right, as: expected)
    case .compound(let operation): return try update(left, by: operation, right)
    case .match:
      let value = try evaluate(right)
      return try match(value, against: left).value
    case .custom: return try applyCustom(symbol, left, right, as: expected)
    case .arithmetic, .comparison, .range:
      let first = left.needsContext ? nil : try evaluate(left, as: operandHint(for: kind, expected, beside: right))
      if let first, first.number != nil, !kind.isShift {
        return try apply(kind, symbol, first, try evaluate(right, as: type(of: first)))
      }
      var operands = [first.map { Operand($0) } ?? Operand(left), Operand(right)]
      if let result = try evaluateOperands(&operands, of: symbol, kind, as: expected) { return result }
      return try apply(symbol, try value(of: &operands[0], as: .open), try value(of: &operands[1], as: .open))
    }
  }

  /// The operand that has a type of its own goes first, and gives it to the other.
  /// - Returns: The result, if a declared operator took the other operand while it still had no type.
  private func evaluateOperands(
    _ operands: inout [Operand], of symbol: String, _ kind: Operators.Kind, as expected: SwiftType
  )
    throws -> Value?
  {
    let waits = operands.map { $0.expression?.needsContext == true }
    var hint = operandHint(for: kind, expected, beside: operands[0].expression)
    if kind.isShift {
      _ = try value(of: &operands[0], as: hint)
      return nil
    }
    let startsWithMember = operands[0].expression.map { isImplicitMember($0, of: hint) } ?? false
    if waits[0], waits[1], !startsWithMember {
      let expressions = operands.compactMap(\.expression)
      if hint.isVague, !hint.isUnknown { hint = commonStaticType(of: expressions) }
      _ = try value(of: &operands[0], as: hint)
      _ = try value(of: &operands[1], as: hint)
      return nil
    }
    let first = waits[0] && !startsWithMember ? 1 : 0
    let leader = try value(of: &operands[first], as: hint)
    if !leader.unwrapped.isBuiltin, operands[1 - first].expression?.isNilLiteral == false,
      let result = try callOperator(symbol, &operands, as: expected)
    {
      return result
    }
    _ = try value(of: &operands[1 - first], as: leader.isUnknown ? .outside : type(of: leader))
    return nil
  }

  /// As in `deadline: .now() + delay`, where the other operand has another type.
  private func isImplicitMember(_ expression: Expression, of type: SwiftType) -> Bool {
    guard type.nominal != nil, let name = expression.implicitName else { return false }
    return meaning(ofImplicit: name, as: type) != nil
  }

  private func operandHint(for kind: Operators.Kind, _ expected: SwiftType, beside other: Expression?) -> SwiftType {
    switch kind {
    case .arithmetic where expected.isVague && other?.isStringLiteral == true: libraryType("String")
    case .arithmetic: expected.unwrapped
    case .range: expected.unwrapped.argument(0)
    default: .open
    }
  }

  /// A standard operator on values.
  func apply(_ symbol: String, _ left: Value, _ right: Value) throws -> Value {
    try apply(Operators.kind(of: symbol), symbol, left, right)
  }

  private func apply(_ kind: Operators.Kind, _ symbol: String, _ left: Value, _ right: Value) throws -> Value {
    switch kind {
    case .comparison(let comparison): return .bool(try compare(comparison, left, right))
    case .range(let isClosed): return try makeRange(left.unwrapped, right.unwrapped, isClosed: isClosed)
    case .arithmetic(let operation):
      if let result = try compute(operation, left.unwrapped, right.unwrapped) { return result }
    case .and, .or:
      if case .bool(let a) = left, case .bool(let b) = right { return .bool(symbol == "&&" ? a && b : a || b) }
    case .compound, .coalesce, .match, .custom: break
    }
    var operands = [Operand(left), Operand(right)]
    return try callOperator(symbol, &operands, as: .open) ?? inapplicable(symbol, to: [left, right])
  }

  /// In the sources, the operator is one of a library that is not here.
  func inapplicable(_ symbol: String, to operands: [Value]) throws -> Value {
    let values = operands.map(\.unwrapped)
    if let missing = values.first(where: { $0.isUnknown || $0.isNil }) { throw mismatch(missing, wanted: "a value") }
    guard callerDialect == .handler else { return .newUnknown }
    throw trap("'\(symbol)' does not apply to \(values.map { type(of: $0).spelling }.joined(separator: " and "))")
  }

  private func makeRange(_ lower: Value, _ upper: Value, isClosed: Bool) throws -> Value {
    guard try !compare(.less, upper, lower) else { throw trap("a range cannot run backwards") }
    let bound = commonType(of: [type(of: lower), type(of: upper)])
    let bounds = try [lower, upper].map { try convert($0, to: bound) }
    return makeStructure(isClosed ? "ClosedRange" : "Range", bounds, typeArguments: [bound])
  }

  /// Nil if no declared operator takes these operands.
  func callOperator(_ symbol: String, _ operands: inout [Operand], fixity: Modifiers = [], as expected: SwiftType)
    throws
    -> Value?
  {
    // An unknown would fit any overload of a standard operator, and most likely means none of them.
    let isStandard = fixity.isEmpty ? !Operators.kind(of: symbol).isCustom : ["-", "+", "!", "~"].contains(symbol)
    if isStandard, operands.contains(where: { knownType(of: $0)?.unwrapped.isOpen == true }) { return nil }
    let plans = operatorPlans(symbol, operands, fixity: fixity, expecting: expected).filter {
      !isStandard || !wantsOutsideType($0, insteadOf: operands)
    }
    guard !plans.isEmpty, let plan = try choose(among: plans, &operands, expecting: expected, mustFit: true) else {
      return nil
    }
    return try invoke(plan, operands, as: expected)
  }

  /// An app's `==` for `UIColor` is not meant for a type that has nothing to do with the outside.
  private func wantsOutsideType(_ plan: Plan, insteadOf operands: [Operand]) -> Bool {
    operands.indices.contains { index in
      guard let nominal = knownType(of: operands[index])?.unwrapped.nominal else { return false }
      return parameterType(index, of: plan).unwrapped.isUnknown
        && (nominal.isInLibrary || !catalog.inheritsFromOutside(nominal))
    }
  }

  func operatorPlans(_ symbol: String, _ operands: [Operand], fixity: Modifiers, expecting expected: SwiftType)
    -> [Plan]
  {
    var types = operands.compactMap(knownType(of:)).map(\.unwrapped)
    if types.count == 2, types[0] == types[1] { types.removeLast() }
    if types.isEmpty { types = [expected.unwrapped] }
    var plans = types.flatMap { type in
      let receiver = Receiver(static: type)
      return self.plans(for: members(named: symbol, on: receiver).compactMap(\.routine), on: receiver, operands)
    }
    let site = frame.dialect == .library ? thread.location.map { catalog.site(of: $0.span.source) } : nil
    let globals = catalog.globals(named: symbol, from: site ?? frame.site).compactMap(\.routine)
    plans += self.plans(for: globals, on: nil, operands)
    return plans.filter { $0.routine.modifiers.intersection([.isPrefix, .isPostfix]) == fixity }
  }

  // MARK: Operators that may skip an operand

  /// An unknown is passed on, unless the other side settles the result.
  private func connect(_ left: Expression, _ right: Expression, settledBy decisive: Bool) throws -> Value {
    let first = try truth(of: left)
    if first == decisive { return .bool(decisive) }
    let second = try truth(of: right)
    if second == decisive { return .bool(decisive) }
    return first == nil || second == nil ? .newUnknown : .bool(!decisive)
  }

  private func coalesce(_ left: Expression, _ right: Expression, as expected: SwiftType) throws -> Value {
    let value = try evaluate(left, as: expected.isVague ? .open : .optional(expected.unwrapped))
    switch value {
    case .some(let inner):
      let staysOptional = !right.needsContext && staticType(of: right).wrapped != nil
      return staysOptional && !inner.isOptional ? value : inner
    case .none(let wrapped):
      guard right.takesContext else { return try evaluate(right, as: wrapped.or(expected)) }
      let known = wrapped.or(staticType(of: left).wrapped ?? .open)
      let type = known.isVague ? expected : known
      return try evaluate(right, into: right.isNilLiteral ? .optional(type.unwrapped) : type)
    default: return value
    }
  }

  // MARK: An app's own operators

  private func applyCustom(_ symbol: String, _ left: Expression, _ right: Expression, as expected: SwiftType) throws
    -> Value
  {
    var operands = [left, right].map { Operand($0) }
    if left.isPlace { operands[0] = Operand(place: try place(of: left)) }
    for index in operands.indices where operands[index].expression?.takesContext == false {
      let isDelayed = catalog.globals(named: symbol, from: frame.site).contains {
        $0.routine?.parameters[safe: index]?.isAutoclosure == true
      }
      if !isDelayed { _ = try value(of: &operands[index], as: .open) }
    }
    if let result = try callOperator(symbol, &operands, as: expected) { return result }
    return try inapplicable(symbol, to: try operands.indices.map { try value(of: &operands[$0], as: .outside) })
  }
}

extension Value {
  /// Whether the standard operators on it are the evaluator's own.
  var isBuiltin: Bool {
    switch self {
    case .structure, .object, .variant: false
    default: true
    }
  }
}
