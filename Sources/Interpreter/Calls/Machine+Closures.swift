import SourceParser

/// Making closures, and calling functions that are values.
extension Machine {
  func makeClosure(_ closure: Closure, as expected: SwiftType, builder: SwiftType? = nil) throws -> Value {
    var context = capturing(closure.code.mentionedNames, except: closure.signature.captures.map(\.name))
    for capture in closure.signature.captures {
      context.locals.append(Local(name: capture.name, variable: Variable(try captured(capture))))
    }
    var parameters: [SwiftType] = []
    var result = SwiftType.open
    if case .function(let types, let type) = expected.unwrapped {
      parameters = types
      result = type
    }
    if let stated = closure.signature.parameters, stated.contains(where: { $0.type != nil }) {
      let known = parameters.count == stated.count ? parameters : []
      parameters = stated.enumerated().map { resolve($1.type).or(known[safe: $0] ?? .open) }
    }
    result = resolve(closure.signature.result).or(result)
    return .function(Callable(.closure(closure, context, builder: builder), parameters: parameters, result: result))
  }

  private func captured(_ capture: Closure.Capture) throws -> Value {
    let value = try evaluate(capture.value)
    let isWeak = capture.modifiers.contains(.isWeak)
    guard isWeak || capture.modifiers.contains(.isUnowned) else { return value }
    guard case .object(let instance) = value.unwrapped else {
      return isWeak ? try convert(value, to: .optional(.open)) : value
    }
    return .weak(WeakReference(instance, wrapped: isWeak ? instance.type : nil))
  }

  /// The current context with only the variables that these names need, so that nothing else is kept alive.
  func capturing(_ names: [String], except listed: [String] = []) -> Context {
    var context = frame.context
    let needsSelf = !listed.contains("self") && names.contains(where: isMemberOfSelf)
    context.locals = context.locals.filter { local in
      guard !listed.contains(local.name) else { return false }
      let hasWrapper = local.variable.field != nil
      return names.contains(local.name) || (needsSelf && local.name == "self") || hasWrapper
    }
    for local in context.locals { lifetimes.watch(local.variable) }
    return context
  }

  private func isMemberOfSelf(_ name: String) -> Bool {
    guard frame.context.local("self") != nil, frame.context.local(name) == nil else { return false }
    guard let nominal = frame.context.selfType.flatMap(catalog.nominal(of:)) else { return true }
    let plain = String(name.drop { $0 == "$" || $0 == "_" })
    let isDeclared = [name, plain].contains { !catalog.members(named: $0, of: nominal).isEmpty }
    return isDeclared
      || (catalog.inheritsFromOutside(nominal) && catalog.globals(named: name, from: frame.site).isEmpty)
  }

  // MARK: Calling

  @discardableResult
  package func call(_ function: Value, with values: [Value]) throws -> Value {
    try call(function, values.map { Operand($0) }, as: .open)
  }

  func call(_ function: Value, _ operands: [Operand], as expected: SwiftType) throws -> Value {
    switch function.unwrapped {
    case .function(let callable): return try convert(try call(callable, operands, as: expected), to: callable.result)
    case .type(let type): return try construct(type, with: operands, as: expected)
    case .unknown(let unknown):
      _ = try callUnknown(operands)
      return unknown.derived()
    case .none: throw mismatch(function, wanted: "a function")
    case .keyPath(let path):
      guard var root = operands.first else { return .newUnknown }
      return try read(try place(of: .temporary(try value(of: &root, as: .open)), along: path))
    default: return try call(method: "callAsFunction", on: .temporary(function), operands, as: expected)
    }
  }

  private func call(_ callable: Callable, _ operands: [Operand], as expected: SwiftType) throws -> Value {
    try spend(Budget.stepsOfCall / 2)
    let expected = callable.result.or(expected)
    var operands = operands
    switch callable.kind {
    case .routines(let routines, let receiver):
      return try call(oneOf: routines, on: receiver, positionally: operands, as: expected)
    case .initializer(let type, let labels):
      let all = type.nominal.map { catalog.members(named: "init", of: $0).compactMap(\.routine) } ?? []
      let isCalledByName = labels == nil && (operands.isEmpty || !initializers(of: type, for: operands).isEmpty)
      guard !isCalledByName, !all.isEmpty else { return try construct(type, with: operands, as: expected) }
      let routines = all.filter { labels == nil || $0.labels == labels }
      return try call(oneOf: routines, on: Receiver(static: type), positionally: operands, as: expected)
    case .autoclosure(let expression, let context):
      return try inContext(context) { try evaluate(expression, as: expected) }
    case .closure(let closure, let context, let builder):
      try evaluate(&operands, as: callable.parameters)
      let frame = Frame(context, caller: frame)
      frame.result = expected
      return try run(closure, operands, as: callable.parameters, in: frame, builder: builder)
    case .unbound(let routines):
      guard !operands.isEmpty else { return .newUnknown }
      let own = try value(of: &operands[0], as: .open)
      let receiver = receiver(.temporary(own), holding: own)
      let overrides = members(named: routines[0].name, on: receiver).compactMap(\.routine)
      return try function(among: overrides.filter { routines.map(\.labels).contains($0.labels) }, on: receiver)
    case .operation(let symbol): return try passingUnknowns { try operate(symbol, on: try values(&operands, callable)) }
    case .native(let work): return try work(try values(&operands, callable))
    }
  }

  private func evaluate(_ operands: inout [Operand], as types: [SwiftType]) throws {
    for index in operands.indices {
      let type = types.count == operands.count ? types[index] : .open
      let value = try value(of: &operands[index], as: type)
      if case .temporary = operands[index].place { operands[index].place = .temporary(try convert(value, to: type)) }
    }
  }

  private func values(_ operands: inout [Operand], _ callable: Callable) throws -> [Value] {
    try evaluate(&operands, as: callable.parameters)
    return try operands.indices.map { try value(of: &operands[$0], as: .open) }
  }

  private func operate(_ symbol: String, on values: [Value]) throws -> Value {
    if values.count == 2 { return try apply(symbol, values[0], values[1]) }
    if case .tuple(let pair, _) = values.first, pair.count == 2 { return try apply(symbol, pair[0], pair[1]) }
    return try values.first.map { try applyPrefix(symbol, to: $0) } ?? .newUnknown
  }

  /// A function value has lost its labels, so each overload is tried with its own.
  private func call(
    oneOf routines: [Routine], on receiver: Receiver?, positionally operands: [Operand], as expected: SwiftType
  )
    throws -> Value
  {
    let fitting = plans(for: routines, on: receiver, operands)
    guard fitting.isEmpty else { return try call(oneOf: fitting, operands, as: expected) }
    let plans = routines.filter { $0.parameters.count == operands.count }.map { routine in
      Plan(routine, on: receiver, slots: operands.indices.map { $0..<$0 + 1 })
    }
    guard plans.isEmpty, let parts = try spread(operands) else { return try call(oneOf: plans, operands, as: expected) }
    return try call(oneOf: routines, on: receiver, positionally: parts, as: expected)
  }

  /// The elements of a tuple that is the only argument. Nil for any other arguments.
  private func spread(_ operands: [Operand]) throws -> [Operand]? {
    guard operands.count == 1, let place = operands[0].place, case .tuple(let parts, _) = try read(place) else {
      return nil
    }
    return parts.map { Operand($0) }
  }

  private func run(
    _ closure: Closure, _ operands: [Operand], as types: [SwiftType], in frame: Frame, builder: SwiftType?
  ) throws -> Value {
    var places = operands.compactMap(\.place)
    if closure.parameterCount > 1, let parts = try spread(operands) {
      places = parts.compactMap(\.place)
    } else if closure.parameterCount == 1, places.count > 1 {
      places = [.temporary(.tuple(try places.map(read), labels: places.map { _ in nil }))]
    }
    let variables = try (0..<closure.parameterCount).map { index in
      let variable = Variable(try places[safe: index].map(take) ?? .newUnknown, isMutable: true)
      if types.count == closure.parameterCount, types[index].nominal?.kind == .protocol {
        variable.declaredType = types[index]
      }
      let name = closure.signature.parameters?[index].name
      frame.declare(name ?? "$\(index)", variable)
      if let name, name.hasPrefix("$") {
        frame.declare(String(name.dropFirst()), variable.forwarding(to: "wrappedValue"))
      }
      return variable
    }
    let outcome = Result { try inFrame(frame) { try runBody(closure.code, builder: builder) } }
    for (place, variable) in zip(places, variables) { try write(variable.value, to: place) }
    return try outcome.get()
  }
}
