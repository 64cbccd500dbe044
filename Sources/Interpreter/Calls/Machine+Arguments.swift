import SourceParser

/// The arguments of a call, one for each parameter.
struct Arguments {
  var values: [Value] = []
  /// The caller's places for the `inout` ones, by parameter.
  var places: [(index: Int, place: Place)] = []
}

/// Evaluating the operands for a chosen overload, and inferring its generic parameters on the way.
extension Machine {
  func value(of operand: inout Operand, as expected: SwiftType) throws -> Value {
    if let place = operand.place { return try read(place) }
    guard let expression = operand.expression else { return .newUnknown }
    let place = expression.isInOut ? try place(of: expression) : .temporary(try evaluate(expression, as: expected))
    operand.place = place
    return try read(place)
  }

  func arguments(for plan: inout Plan, _ operands: [Operand], expecting expected: SwiftType = .open) throws -> Arguments
  {
    var operands = operands
    if plan.isGeneric {
      try spend(operands.count)
      suggest(result: expected, to: &plan)
      try inferGenerics(of: &plan, &operands)
    }
    var arguments = Arguments()
    for (index, slot) in plan.slots.enumerated() {
      let parameter = plan.routine.parameters[index]
      let type = parameterType(index, of: plan)
      if parameter.isVariadic {
        let items = try slot.map { try convert(try value(of: &operands[$0], as: type), to: type) }
        arguments.values.append(.array(items, of: type))
      } else if slot.isEmpty {
        arguments.values.append(try defaultValue(of: parameter, as: type, in: plan))
      } else if parameter.isInOut {
        _ = try value(of: &operands[slot.lowerBound], as: type)
        arguments.places += operands[slot.lowerBound].place.map { [(index, $0)] } ?? []
        arguments.values.append(.unset)
      } else {
        arguments.values.append(try argument(&operands[slot.lowerBound], for: parameter, as: type, in: plan))
      }
    }
    return arguments
  }

  private func argument(_ operand: inout Operand, for parameter: Parameter, as type: SwiftType, in plan: Plan) throws
    -> Value
  {
    if parameter.isAutoclosure {
      if operand.place == nil, let expression = operand.expression {
        return .function(Callable(.autoclosure(expression, frame.context), result: type))
      }
      let value = try value(of: &operand, as: type)
      return .function(Callable(.native { _ in value }, result: type))
    }
    if let closure = operand.expression?.closure, let builder = builder(among: parameter.attributes, in: plan.context) {
      let made = try makeClosure(closure, as: type, builder: builder)
      // A memberwise initializer runs the builder of a property that is no function.
      return type.unwrapped.isFunction ? made : try call(made, with: [])
    }
    return try convert(try value(of: &operand, as: type), to: type)
  }

  private func defaultValue(of parameter: Parameter, as type: SwiftType, in plan: Plan) throws -> Value {
    guard let expression = parameter.defaultValue else { return .unset }
    if parameter.isAutoclosure { return .function(Callable(.autoclosure(expression, plan.context), result: type)) }
    if case .macro(let name, _) = expression.kind {
      return try convert(macro(name, at: thread.location?.span ?? expression.span), to: type)
    }
    return try inContext(plan.context) { try evaluate(expression, into: type) }
  }

  // MARK: Generics

  func suggest(result expected: SwiftType, to plan: inout Plan) {
    defer { suggestFractions(to: &plan) }
    guard !expected.isVague, !expected.isVoid else { return }
    if let nominal = plan.receiver?.type.nominal, plan.receiver?.isStatic == true,
      expected.unwrapped.nominal === nominal,
      resultType(of: plan).unwrapped.nominal === nominal
    {
      for (name, type) in zip(nominal.genericParameters, expected.unwrapped.arguments) {
        plan.learn(name, is: type, isTentative: plan.routine.native == nil)
      }
    }
    guard let result = plan.routine.signature.result else { return }
    catalog.infer(result, from: result.isOptional ? expected : expected.unwrapped, in: plan.context) {
      plan.learn($0, is: $1, isTentative: true)
    }
  }

  /// In `sqrt(1 / 2)` the literals are fractions.
  private func suggestFractions(to plan: inout Plan) {
    for name in plan.routine.fractionParameters { plan.learn(name, is: libraryType("Double"), isTentative: true) }
  }

  /// The order in which operands are evaluated, so that each tells the later ones their types.
  enum Turn: CaseIterable {
    case typed, fraction, literal, dependent

    init(_ operand: Operand) {
      guard operand.place == nil, let expression = operand.expression, expression.needsContext else {
        self = .typed
        return
      }
      let isDependent = expression.isImplicitMember || expression.isNilLiteral || expression.isFunctionLiteral
      self = isDependent ? .dependent : expression.hasFraction ? .fraction : .literal
    }
  }

  private func inferGenerics(of plan: inout Plan, _ operands: inout [Operand]) throws {
    let turns = operands.map(Turn.init)
    for turn in Turn.allCases where turns.contains(turn) {
      if turn == .literal
        || (turn == .dependent && (operands.contains(where: \.waitsForFunction) || isOnEmptyList(plan)))
      {
        suggestFromFunctions(among: operands, to: &plan)
      }
      for (index, slot) in plan.slots.enumerated() {
        let parameter = plan.routine.parameters[index]
        for position in slot where turns[position] == turn {
          let isDelayed = parameter.isAutoclosure || !parameter.attributes.isEmpty
          if isDelayed, operands[position].place == nil { continue }
          let value = try value(of: &operands[position], as: parameterType(index, of: plan))
          let stated = operands[position].place.flatMap { parameter.isInOut ? declaredType(of: $0) : nil }
          infer(parameter: index, of: &plan, from: stated ?? type(of: value))
        }
      }
    }
  }

  /// Its closure is then never called, so no value will show what type the result has.
  private func isOnEmptyList(_ plan: Plan) -> Bool {
    guard let place = plan.receiver?.place, case .list(let list) = try? contents(of: place) else { return false }
    return list.items.isEmpty
  }

  /// In `reduce(0) { $0 + $1.width }` it is the closure that says what kind of number the 0 is.
  func suggestFromFunctions(among operands: [Operand], to plan: inout Plan) {
    for (index, slot) in plan.slots.enumerated() {
      guard let expression = slot.first.flatMap({ operands[$0].expression }), expression.isFunctionLiteral,
        let function = completedType(of: expression, as: parameterType(index, of: plan))
      else { continue }
      catalog.infer(plan.routine.parameters[index].type, from: function, in: plan.context) {
        plan.learn($0, is: $1, isTentative: true)
      }
    }
  }

  /// The function's or the key path's type with its result. Nil if that is known already.
  private func completedType(of expression: Expression, as wanted: SwiftType) -> SwiftType? {
    if case .keyPath(let root, let path) = expression.kind, case .nominal(let keyPath, let arguments) = wanted {
      let start = resolve(root).or(wanted.argument(0))
      return arguments[safe: 1]?.isOpen == true
        ? .nominal(keyPath, [start, staticType(along: path, from: start)]) : nil
    }
    guard case .function(let parameters, .open) = wanted else { return nil }
    switch expression.kind {
    case .closure(let closure): return .function(parameters, result: staticResult(of: closure, given: parameters))
    case .keyPath(_, let path):
      return .function(parameters, result: staticType(along: path, from: parameters.first ?? .open))
    default: return .function(parameters, result: parameters.last ?? .open)
    }
  }
}

extension Expression {
  /// A closure, a key path or an operator.
  var isFunctionLiteral: Bool {
    switch kind {
    case .closure, .keyPath: true
    case .name(let name): name.isOperator
    default: false
    }
  }
}

extension Operand {
  /// Whether it is worth finding a function's result before it is called. A key path's takes no time to find.
  fileprivate var waitsForFunction: Bool {
    if case .keyPath = expression?.kind { true } else { expression?.isImplicitMember == true }
  }
}
