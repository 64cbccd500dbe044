import TouchEngine

/// Checked code, with every name already resolved to a slot, an object or a table row.
typealias Evaluate = @Sendable (Frame) throws -> Value
typealias Execute = @Sendable (Frame) throws -> Flow

enum Flow {
  case next, breakOut, skip
  case exit(Value)
}

/// Thrown by the `?` of an optional chain that meets nil, and caught at the chain's end.
struct SkippedChain: Error {}

/// A handler's or a function's body.
struct Routine: Sendable {
  let slotCount: Int
  let position: SourcePosition?
  let body: Execute

  func run(_ arguments: [Value], in world: World, functions: [Routine]) throws -> Value {
    let state = world.state(HandlerState.self)
    if state.depth == 0 { state.steps = 0 }
    guard state.depth < Limits.handlerDepth else {
      throw Diagnostic(
        "handlers are nested past the limit of \(Limits.handlerDepth) calls; does one call itself?", at: position)
    }
    state.depth += 1
    defer { state.depth -= 1 }
    let frame = Frame(
      world, functions, slots: arguments + Array(repeating: .none, count: max(0, slotCount - arguments.count)))
    try frame.spend(1, at: position)
    if case .exit(let value) = try body(frame) { return value }
    return .none
  }
}

/// A routine behind one of the engine's hooks.
struct CompiledHandler: Handler {
  let routine: Routine
  let functions: [Routine]

  func call(_ arguments: [Value], in world: World) -> Value {
    guard world.fault == nil else { return .none }
    do {
      return try routine.run(arguments, in: world, functions: functions)
    } catch {
      world.stop(error as? Diagnostic ?? Diagnostic("an optional chain met nil", at: routine.position))
      return .none
    }
  }
}

/// One call's locals, and all that its code can reach.
final class Frame {
  let world: World
  let state: HandlerState
  let functions: [Routine]
  var slots: [Value]

  init(_ world: World, _ functions: [Routine], slots: [Value]) {
    (self.world, self.functions, self.slots) = (world, functions, slots)
    state = world.state(HandlerState.self)
  }

  /// Counts work against the call's budget. Building a long string or array counts by its length.
  func spend(_ steps: Int, at position: SourcePosition?) throws {
    if let fault = world.fault { throw fault }
    state.steps += min(steps, Limits.handlerSteps + 1)
    if state.steps > Limits.handlerSteps {
      throw Diagnostic("this handler ran past the limit of 1,000,000 steps; does a loop never end?", at: position)
    }
  }

  func noteSet(_ name: String, to value: Value, on object: Object?) {
    world.trace.emit(.set, about: (object as? Entity)?.identity, .set(property: name, value: Literal(value)))
  }
}
