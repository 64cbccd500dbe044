import SourceParser

/// How far an argument is from a parameter's type. The overload with the least in all is called.
enum Cost {
  static let exact: Int = 0
  static let defaultArgument: Int = 1
  static let literalKind: Int = 10
  static let conversion: Int = 20
  static let existential: Int = 30
  static let generic: Int = 40
  static let any: Int = 60
  /// It may conform to a type that is outside.
  static let outside: Int = 300
  /// An integer that was meant as a fraction.
  static let widening: Int = 500
  /// Swift would refuse it, but a type may have been missed on the way.
  static let lenient: Int = 1_000
}

/// Choosing among overloads: by labels, by the arguments' types and by a closure's number of parameters.
extension Machine {
  func plans(for routines: [Routine], on receiver: Receiver?, _ operands: [Operand]) -> [Plan] {
    routines.compactMap { routine in
      let slots = Plan.slots(of: routine, for: operands) { takesClosure($0, of: routine) }
      return slots.map { Plan(routine, on: receiver, slots: $0) }
    }
  }

  private func takesClosure(_ parameter: Parameter, of routine: Routine) -> Bool {
    guard !parameter.isAutoclosure else { return false }
    let type = catalog.resolve(parameter.type, in: Plan(routine, on: nil, slots: []).context).unwrapped
    return type.isFunction || (type.isVague && parameter.defaultValue == nil)
  }

  func parameterType(_ index: Int, of plan: Plan) -> SwiftType {
    let parameter = plan.routine.parameters[index]
    if case .memberwise(let fields) = plan.routine.implementation, fields[index].declaration.type == nil {
      return type(of: fields[index], in: plan.context.selfType)
    }
    let type = statedType(parameter.type, at: index, of: plan)
    guard parameter.isAutoclosure, case .function(_, let result) = type else { return type }
    return result
  }

  func statedType(_ syntax: TypeSyntax, at index: Int, of plan: Plan) -> SwiftType {
    var cache = plan.routine.fixedTypes[index]
    if let cache { return cache }
    defer { plan.routine.fixedTypes[index] = cache }
    return catalog.resolve(syntax, in: plan.context, cache: &cache)
  }

  func resultType(of plan: Plan) -> SwiftType {
    let routine = plan.routine
    if case .enumCase = routine.implementation { return plan.selfType ?? .open }
    guard routine.isInitializer else {
      return routine.signature.result.map { statedType($0, at: routine.parameters.count, of: plan) } ?? .void
    }
    return routine.signature.isFailable ? .optional(plan.selfType ?? .open) : plan.selfType ?? .open
  }

  /// Evaluates the operands that have types of their own, if that is needed to choose.
  /// - Parameters:
  ///   - plans: The overloads whose labels fit, with the nearest first.
  ///   - operands: The arguments.
  ///   - expected: The type of the result.
  ///   - mustFit: Whether to choose none where no types fit, rather than the first.
  func choose(among plans: [Plan], _ operands: inout [Operand], expecting expected: SwiftType, mustFit: Bool = false)
    throws
    -> Plan?
  {
    guard plans.count > 1 || mustFit else { return plans.first }
    try spend(plans.count)
    for index in operands.indices where operands[index].expression?.takesContext == false {
      let parameters = plans.compactMap { plan in plan.slots.firstIndex { $0.contains(index) }.map { (plan, $0) } }
      guard !parameters.contains(where: { $0.routine.parameters[$1].isAutoclosure }) else { continue }
      let types = parameters.map { parameterType($1, of: $0) }
      _ = try value(of: &operands[index], as: types.allSatisfy { $0 == types[0] } ? types.first ?? .open : .open)
    }
    return cheapest(of: plans, operands, expecting: expected, below: mustFit ? Cost.lenient : .max)
      ?? (mustFit ? nil : plans.first)
  }

  func cheapest(of plans: [Plan], _ operands: [Operand], expecting expected: SwiftType, below ceiling: Int = .max)
    -> Plan?
  {
    let types = operands.map(knownType(of:))
    var best: Plan?
    var least = ceiling
    for plan in plans {
      guard let cost = cost(of: plan, operands, types, expecting: expected), cost < least else { continue }
      best = plan
      least = cost
    }
    return best
  }

  func knownType(of operand: Operand) -> SwiftType? {
    guard let place = operand.place else { return operand.checkedType }
    return operand.expression.flatMap(statedType(of:)) ?? (try? contents(of: place)).map(type(of:))
  }

  /// The wider type that a cast or a variable's declaration gives to a value. The compiler chooses by that.
  private func statedType(of expression: Expression) -> SwiftType? {
    guard frame.dialect == .source else { return nil }
    var type = expression.name.flatMap(frame.context.local)?.declaredType
    if case .cast(.coercion, _, let syntax) = expression.kind { type = resolve(syntax) }
    return type == .any || type?.nominal?.kind == .class ? type : nil
  }

  private func cost(of plan: Plan, _ operands: [Operand], _ types: [SwiftType?], expecting expected: SwiftType) -> Int?
  {
    var inferred = plan
    var total = 0
    for (index, slot) in plan.slots.enumerated() {
      if slot.isEmpty { total += Cost.defaultArgument }
      let wanted = parameterType(index, of: plan)
      for position in slot {
        let cost =
          types[position].map { self.cost(of: $0, as: wanted) }
          ?? operands[position].expression.map { self.cost(of: $0, as: wanted) }
        guard let cost = cost ?? nil else { return nil }
        total += cost
        guard plan.isGeneric else { continue }
        let type = types[position] ?? operands[position].expression.flatMap { likelyType(of: $0, for: plan) }
        if let type { infer(parameter: index, of: &inferred, from: type) }
      }
    }
    let requirements = plan.routine.signature.generics.requirements
    guard catalog.meets(requirements + (plan.isGeneric ? plan.context.site.requirements : []), in: inferred.context)
    else { return nil }
    let mismatchesResult =
      !expected.isVague && !expected.isVoid
      && (cost(of: resultType(of: inferred), as: expected) ?? .max) >= Cost.outside
    return total - min(requirements.count, Cost.literalKind - 1) + (mismatchesResult ? Cost.any : 0)
  }

  /// For checking a generic overload's requirements before the operand has been evaluated.
  private func likelyType(of expression: Expression, for plan: Plan) -> SwiftType? {
    guard expression.needsContext else { return staticType(of: expression) }
    guard Turn(Operand(expression)) != .dependent else { return nil }
    let type = staticType(of: expression)
    return type == intType && !plan.routine.fractionParameters.isEmpty ? libraryType("Double") : type
  }

  func infer(parameter index: Int, of plan: inout Plan, from type: SwiftType) {
    let parameter = plan.routine.parameters[index]
    let actual = parameter.isAutoclosure ? .function([], result: type) : type
    catalog.infer(parameter.type, from: actual, in: plan.context) { plan.learn($0, is: $1, isTentative: false) }
  }

  // MARK: One argument

  /// Nil if a value of the one type cannot go where the other is wanted.
  func cost(of type: SwiftType, as wanted: SwiftType) -> Int? {
    switch (type, wanted) {
    case (_, .open): return Cost.generic
    case (_, .any): return Cost.any
    case (.open, _): return Cost.literalKind
    case (.any, _): return Cost.outside
    case (.unknown, _), (_, .unknown): return type == wanted ? Cost.exact : Cost.outside
    case (.optional(let a), .optional(let b)): return cost(of: a, as: b)
    case (_, .optional(let wrapped)): return cost(of: type, as: wrapped).map { $0 + Cost.conversion }
    case (.optional(let wrapped), _):
      return catalog.isSubtype(type, of: wanted)
        ? Cost.existential : cost(of: wrapped, as: wanted).map { $0 + Cost.outside }
    case (.tuple(let a, _), .tuple(let b, _)): return a.count == b.count ? cost(ofEach: a, as: b) : nil
    case (.function(let a, _), .function(let b, _)): return a.isEmpty || a.count == b.count ? Cost.exact : Cost.outside
    case (.metatype(let a), .metatype(let b)): return cost(of: a, as: b)
    case (.nominal(let nominal, _), .nominal(let other, _)) where other.kind != .protocol:
      return cost(of: type, nominal, as: wanted, other)
    case (_, .function) where type.builtin == .keyPath: return Cost.conversion
    default: return catalog.isSubtype(type, of: wanted) ? Cost.existential : nil
    }
  }

  private func cost(of type: SwiftType, _ nominal: Nominal, as wanted: SwiftType, _ other: Nominal) -> Int? {
    if let viewed = catalog.view(type, as: other) {
      let distance = nominal === other ? 0 : catalog.classes(from: nominal).firstIndex(of: other) ?? 0
      return cost(ofEach: viewed.arguments, as: wanted.arguments).map { $0 / 2 + 2 * distance }
    }
    switch (nominal.builtin, other.builtin) {
    case (.real(.double), .real(.cgFloat)), (.real(.cgFloat), .real(.double)): return Cost.conversion
    case (.integer(.untyped), .real): return Cost.literalKind
    case (.integer(.untyped), .integer): return Cost.any
    case (.integer, .real): return Cost.widening
    case (.substring, .string), (.slice, .array): return Cost.lenient
    default: return type.isNumber && wanted.isNumber ? Cost.lenient : nil
    }
  }

  private func cost(ofEach types: [SwiftType], as wanted: [SwiftType]) -> Int? {
    let costs = zip(types, wanted).compactMap { cost(of: $0, as: $1) }
    return costs.count == min(types.count, wanted.count) ? costs.max() ?? Cost.exact : nil
  }

  /// For an expression that has not been evaluated.
  func cost(of expression: Expression, as wanted: SwiftType) -> Int? {
    if wanted.isOpen { return Cost.generic }
    if wanted.isUnknown { return Cost.outside }
    if expression.isNilLiteral {
      return wanted.wrapped != nil || isExpressible(wanted, by: "nilLiteral") ? Cost.exact : nil
    }
    if let name = expression.implicitName { return meaning(ofImplicit: name, as: wanted) == nil ? nil : Cost.exact }
    if wanted == .any { return Cost.any }
    guard expression.takesContext else { return cost(of: staticType(of: expression), as: wanted) }
    if let wrapped = wanted.wrapped { return cost(of: expression, as: wrapped).map { $0 + Cost.conversion } }
    switch expression.kind {
    case .closure(let closure): return cost(of: closure, as: wanted)
    case .name: return wanted.isFunction ? Cost.exact : nil
    case .keyPath: return cost(of: libraryType("KeyPath"), as: wanted)
    case .array(let items) where [.array, .set, .slice].contains(wanted.builtin):
      let costs = items.compactMap { cost(of: $0, as: wanted.argument(0)) }
      guard costs.count == items.count else { return nil }
      return (costs.max() ?? 0) / 2 + (wanted.builtin == .array ? Cost.exact : Cost.literalKind)
    case .array where isExpressible(wanted, by: "arrayLiteral"): return Cost.conversion
    case .dictionary where wanted.builtin == .dictionary: return Cost.exact
    case .dictionary where isExpressible(wanted, by: "dictionaryLiteral"): return Cost.conversion
    default: return cost(ofLiteral: expression, as: wanted)
    }
  }

  private func cost(of closure: Closure, as wanted: SwiftType) -> Int? {
    guard case .function(let parameters, let result) = wanted else { return nil }
    let arity =
      closure.parameterCount == parameters.count ? Cost.exact : parameters.count == 1 ? Cost.any : Cost.lenient
    let stated = closure.signature.parameters?.map { resolve($0.type) } ?? []
    let statedResult = closure.signature.result.map { cost(of: resolve($0), as: result) ?? Cost.lenient }
    let agrees = stated.count != parameters.count || cost(ofEach: parameters, as: stated) != nil
    return arity + (agrees ? 0 : Cost.lenient) + (statedResult ?? 0)
  }

  private func cost(ofLiteral expression: Expression, as wanted: SwiftType) -> Int? {
    let natural = staticType(of: expression)
    if natural.nominal === wanted.nominal, [.range, .closedRange].contains(wanted.builtin), wanted.argument(0).isNumber
    {
      return natural == wanted ? Cost.exact : Cost.literalKind
    }
    switch (natural.builtin, wanted.builtin) {
    case (.integer, .integer), (.real, .real): return natural == wanted ? Cost.exact : Cost.literalKind
    case (.integer, .real(let kind)): return Cost.literalKind + (kind == .double ? 1 : 2)
    case (.real, .integer): return nil
    case (.string, .substring): return Cost.conversion
    case (.string, .character): return expression.literalText?.count == 1 ? Cost.literalKind : nil
    case (.integer, _) where isExpressible(wanted, by: "integerLiteral"): return Cost.conversion
    case (.real, _) where isExpressible(wanted, by: "floatLiteral"): return Cost.conversion
    case (.string, _) where isExpressible(wanted, by: "stringLiteral"): return Cost.conversion
    default: return cost(of: natural, as: wanted)
    }
  }
}

extension Expression {
  /// A string literal's, if it has no interpolation.
  package var literalText: String? {
    guard case .string(let segments) = kind else { return nil }
    let texts = segments.compactMap { if case .text(let text) = $0 { text } else { nil } }
    return texts.count == segments.count ? texts.joined() : nil
  }
}
