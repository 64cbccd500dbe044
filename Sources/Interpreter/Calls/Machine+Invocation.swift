import SourceParser

/// Running a routine, once it has been chosen.
extension Machine {
  /// - Parameters:
  ///   - plan: The routine.
  ///   - operands: Its arguments.
  ///   - expected: The type of its result.
  ///   - object: For a superclass's initializer, the object that is being made.
  func invoke(_ plan: Plan, _ operands: [Operand], as expected: SwiftType, object: Instance? = nil) throws -> Value {
    let result = try invokeHoldingArguments(plan, operands, as: expected, object: object)
    try runDeinitializers()
    return result
  }

  private func invokeHoldingArguments(_ plan: Plan, _ operands: [Operand], as expected: SwiftType, object: Instance?)
    throws
    -> Value
  {
    var plan = plan
    var arguments = try arguments(for: &plan, operands, expecting: expected)
    plan.context.selfType = plan.selfType
    return try lending(arguments.places[...], to: &arguments.values) { values in
      plan.routine.isInitializer && plan.routine.native == nil
        ? try initialize(plan, &values, object: object) : try run(plan, &values)
    }
  }

  /// Moves each `inout` argument in, and back out after the call.
  private func lending(
    _ places: ArraySlice<(index: Int, place: Place)>, to values: inout [Value], _ work: (inout [Value]) throws -> Value
  ) throws -> Value {
    guard let (index, place) = places.first else { return try work(&values) }
    return try modify(place) { lent in
      swap(&lent, &values[index])
      defer { swap(&lent, &values[index]) }
      return try lending(places.dropFirst(), to: &values, work)
    }
  }

  func run(_ plan: Plan, _ values: inout [Value]) throws -> Value {
    try spend(Budget.stepsOfCall)
    let routine = plan.routine
    let isMutating = routine.modifiers.contains(.isMutating)
    switch routine.implementation {
    case .code(let body):
      return try withSelf(plan.receiver, mutating: isMutating, in: plan.context) { frame in
        frame.result = resultType(of: plan)
        return try run(body, of: plan, &values, in: frame)
      }
    case .native(let native):
      let call = try runNative(on: plan.receiver, mutating: isMutating, in: plan.context, arguments: values, native.run)
      values = call.arguments
      return try convert(call.result, to: resultType(of: plan))
    case .enumCase(let element): return .variant(Variant(element, of: plan.context.selfType ?? .open, payload: values))
    case .memberwise, .empty: return .newUnknown
    }
  }

  /// The frame must be the current one.
  func run(_ body: Body, of plan: Plan, _ values: inout [Value], in frame: Frame) throws -> Value {
    let routine = plan.routine
    frame.routine = routine
    frame.thrownType = resolve(routine.signature.thrown)
    let variables = declareParameters(of: plan, values, in: frame)
    for index in values.indices where routine.parameters[index].isInOut { values[index] = .unset }
    defer {
      for index in values.indices where routine.parameters[index].isInOut { values[index] = variables[index].value }
    }
    let builder = builder(of: routine.name, with: routine.prelude, in: plan.context, cache: &routine.builder)
    return try runBody(body.code, builder: builder)
  }

  func declareParameters(of plan: Plan, _ values: [Value], in frame: Frame) -> [Variable] {
    values.indices.map { index in
      let parameter = plan.routine.parameters[index]
      let variable = Variable(values[index], isMutable: parameter.isInOut)
      variable.isImplicitlyUnwrapped = parameter.type.isImplicitlyUnwrapped
      if frame.dialect != .library, !parameter.isVariadic {
        variable.declaredType = staticType(ofParameter: index, in: plan)
      }
      frame.declare(parameter.name, variable)
      return variable
    }
  }

  /// A generic parameter is seen through its protocol.
  private func staticType(ofParameter index: Int, in plan: Plan) -> SwiftType {
    if let fixed = plan.routine.fixedTypes[index] { return fixed }
    let parameter = plan.routine.parameters[index]
    let name = parameter.type.typeName?.name
    let requirement = plan.routine.signature.generics.requirements.first {
      $0.subject.typeName?.name == name && name != nil
    }
    let bound = requirement.map { catalog.resolve($0.bound, in: plan.context) }
    if let bound, bound.nominal?.kind == .protocol, bound.nominal?.isInLibrary == false { return bound }
    return catalog.resolve(parameter.type, in: plan.context)
  }

  // MARK: Self

  /// The context with `self` in it, for code that does not change it.
  func context(_ context: Context, on receiver: Receiver?) throws -> Context {
    guard let receiver else { return context }
    var context = context
    if !receiver.isStatic || context.selfType == nil { context.selfType = receiver.type }
    let value = receiver.isStatic ? .type(context.selfType ?? receiver.type) : try read(receiver.place)
    context.locals.append(Local(name: "self", variable: Variable(value)))
    return context
  }

  /// Runs the work in a new frame. What it does to a value's `self` goes back to the receiver's place.
  func withSelf(_ receiver: Receiver?, mutating: Bool, in context: Context, _ work: (Frame) throws -> Value) throws
    -> Value
  {
    guard let receiver, mutating, !receiver.isStatic else {
      let frame = Frame(try self.context(context, on: receiver), caller: frame)
      return try inFrame(frame) { try work(frame) }
    }
    return try modify(receiver.place) { value in
      let own = Variable(.unset, type: receiver.type, isMutable: true)
      swap(&value, &own.value)
      defer { value = own.value }
      let frame = Frame(context, caller: frame)
      frame.context.selfType = receiver.type
      frame.declare("self", own)
      return try inFrame(frame) { try work(frame) }
    }
  }

  /// A value that an unknown was to change becomes one.
  func runNative(on receiver: Receiver?, mutating: Bool, in context: Context, arguments: [Value], _ work: Native.Getter)
    throws
    -> Call
  {
    let call = Call(machine: self, context: context, arguments: arguments)
    if call.context.selfType == nil { call.context.selfType = receiver?.type }
    guard let receiver, mutating, !receiver.isStatic else {
      call.receiver = try receiver.map { try read($0.place) } ?? .void
      call.result = try passingUnknowns { try work(call) }
      return call
    }
    try modify(receiver.place) { value in
      swap(&value, &call.receiver)
      defer { swap(&value, &call.receiver) }
      do {
        call.result = try work(call)
      } catch Interruption.unknownOperand {
        call.receiver = .newUnknown
        call.result = .newUnknown
      }
    }
    return call
  }

  func runNative(setter: Native.Setter, on receiver: Receiver?, in context: Context, arguments: [Value]) throws {
    _ = try runNative(on: receiver, mutating: true, in: context, arguments: arguments) { call in
      try setter(call)
      return .void
    }
  }

  /// Gives what the code returns, as the frame's type.
  func runBody(_ code: Block, builder: SwiftType? = nil) throws -> Value {
    let result = frame.result
    if let builder, !code.statements.contains(where: \.isReturn) {
      return try convert(try build(code.statements, with: builder), to: result)
    }
    switch try execute(code.statements, yielding: result.isVoid ? nil : result, isWholeBody: true) {
    case .return(let value), .yield(let value): return result.isVoid ? .void : try convert(value, to: result)
    default:
      guard !result.isVoid, !result.isOpen else { return .void }
      guard frame.dialect == .handler else { return .newUnknown }
      let message = "this code must return \(result.spelling) on every path"
      throw Interruption.trap(Fault(message, at: code.statements.last?.span), .trap)
    }
  }
}

extension Statement {
  fileprivate var isReturn: Bool { if case .return = kind { true } else { false } }
}
