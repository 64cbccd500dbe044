import SourceParser

/// Choosing among overloads: by labels, by the arguments' types and by a closure's number of parameters.
extension Machine {
  func plans(for routines: [Routine], on receiver: Receiver?, _ operands: [Operand]) -> [Plan] {
    routines.compactMap { routine in
      guard !isOwnLink(routine) else { return nil }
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
    if case .memberwise(let fields) = plan.routine.implementation {
      if let wrapper = wrapperTakenWhole(of: fields[index], in: plan.context.selfType) { return wrapper }
      if fields[index].declaration.type == nil { return type(of: fields[index], in: plan.context.selfType) }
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
      ?? (mustFit ? nil : plans.first { fitsEvaluated(operands, $0) } ?? plans.first)
  }

  /// Where no overload seems to fit, the type of an operand that still waits for its context has been misjudged.
  private func fitsEvaluated(_ operands: [Operand], _ plan: Plan) -> Bool {
    plan.slots.enumerated().allSatisfy { index, slot in
      operands[slot].compactMap(knownType(of:)).allSatisfy { cost(of: $0, as: parameterType(index, of: plan)) != nil }
    }
  }

  func cheapest(of plans: [Plan], _ operands: [Operand], expecting expected: SwiftType, below ceiling: Int = .max)
    -> Plan?
  {
    let types = operands.map(knownType(of:))
    var best: Plan?
    var least = ceiling
    for plan in plans where best?.routine.overrides(library: plan.routine) != true {
      guard var cost = cost(of: plan, operands, types, expecting: expected) else { continue }
      if isLikelyToForward(plan.routine, operands) { cost += Cost.outside }
      guard cost < least else { continue }
      best = plan
      least = cost
    }
    return best
  }

  /// An unknown fits every overload. One that passes an unknown to its own name mostly means another of them.
  private func isLikelyToForward(_ routine: Routine, _ operands: [Operand]) -> Bool {
    guard routine === frame.routine, frame.dialect == .source, !routine.modifiers.contains(.isOverride) else {
      return false
    }
    return operands.compactMap { $0.place.flatMap { try? contents(of: $0) } }.contains(where: \.isMadeOfUnknowns)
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
      // It is held as a `String`, and the compiler takes the overload for that where there is one.
      if plan.routine.parameters[index].type.typeName?.name == "StaticString" { total += Cost.literalKind }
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
}

extension Value {
  /// Also a list or a range whose elements are unknown, so that its type is too.
  fileprivate var isMadeOfUnknowns: Bool {
    switch unwrapped {
    case .unknown: true
    case .list(let list): !list.items.isEmpty && list.items.allSatisfy(\.isUnknown)
    case .structure(let range): range.nominal.builtin != nil && range.fields.contains(where: \.isUnknown)
    default: false
    }
  }
}

extension Routine {
  /// An override may spell its parameters' types by names that are unknown, and would then seem to fit less well.
  fileprivate func overrides(library other: Routine) -> Bool {
    modifiers.contains(.isOverride) && context.site.dialect == .source && other.context.site.dialect == .library
      && selector == other.selector
  }
}
