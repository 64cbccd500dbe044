import Interpreter
import SceneModel
import TouchEngine

/// The app's side of one replay: the machine that runs its code, and what that code may do to the world.
final class AppRuntime: WorldState, Host {
  /// The scene's `variables`, and each object's `properties`.
  var variables: [String: AppValue] = [:]
  var properties: [ObjectID: [String: AppValue]] = [:]
  /// A script's `run` step starts the timers' budget again, as a touch does.
  var stepCount: Int = 0
  var types: [String: SwiftType] = [:]
  private var running: (world: Unmanaged<World>, machine: Machine, scope: SceneScope)?

  init() {}

  deinit { running?.machine.shutDown() }

  /// The first handler to run brings the program.
  static func of(_ world: World, running code: SceneCode) -> AppRuntime {
    let runtime = world.state(AppRuntime.self)
    if runtime.running == nil {
      runtime.running = (.passUnretained(world), Machine(code.program, host: runtime), code.scope)
    }
    return runtime
  }

  private var started: (world: Unmanaged<World>, machine: Machine, scope: SceneScope) {
    guard let running else { preconditionFailure("a runtime is started before any code runs") }
    return running
  }

  /// The world owns the runtime.
  var world: World { started.world.takeUnretainedValue() }
  var machine: Machine { started.machine }
  var scope: SceneScope { started.scope }

  // MARK: Host

  var systemVersion: Int { world.ios }
  var now: Double { world.clock.now.seconds }
  var eventCount: Int { world.eventCount + stepCount }
  var isStopped: Bool { world.fault != nil }
  var heldValues: [AppValue] { Array(variables.values) + properties.values.flatMap(\.values) }

  func print(_ line: String) { world.trace.emit(.print, about: nil, .print(line)) }

  func stop(_ fault: Fault) { world.stop(Diagnostic(fault)) }

  func note(_ gap: Interpreter.Gap) {
    let span = gap.span
    let isInFile = span.source.origin == nil
    let place = isInFile ? AppGap.Place.file(span.source.name, line: span.line) : .scene(HandlerText.position(of: span))
    world.note(AppGap(kind: gap.kind.rawValue, text: span.text, detail: gap.detail, place: place))
  }

  func schedule(after seconds: Double, _ work: @escaping () -> Void) -> () -> Void {
    let timer = world.clock.schedule(after: seconds) { [unowned self] in world.runAppCode(work) }
    return { [weak self] in self?.world.clock.cancel(timer) }
  }

  func describe(_ value: AppValue) -> String? {
    if case .foreign(let object as Object, _) = value { return object.label }
    return Enumerations.names(inOptions: value).map { "[\($0.joined(separator: ", "))]" }
  }

  // MARK: Changes

  func noteSet(_ name: String, to value: @autoclosure () -> ModelValue, on object: Object?) {
    world.trace.emit(.set, about: (object as? Entity)?.identity, .set(property: name, value: Literal(value())))
  }

  /// As an assignment does. A property that is set to an unknown keeps its value.
  func set(_ property: Property, of object: Object, to value: AppValue) throws {
    guard let converted = modelValue(value) else {
      return machine.noteGuess("assumed to leave '\(property.name)' as it is")
    }
    guard converted.isFinite else { throw machine.trap("cannot set '\(property.name)' to a number that is not finite") }
    guard !converted.isNone || property.type == .string else {
      throw machine.mismatch(value, wanted: property.type.name)
    }
    noteSet(property.name, to: converted, on: object)
    property.set(object, converted)
  }
}

extension ModelValue {
  fileprivate var isFinite: Bool {
    switch self {
    case .number(let number): number.isFinite
    case .point(let point): (point.x + point.y).isFinite
    case .size(let size): (size.width + size.height).isFinite
    case .rect(let rect): ModelValue.point(rect.origin).isFinite && ModelValue.size(rect.size).isFinite
    case .insets(let insets): (insets.top + insets.left + insets.bottom + insets.right).isFinite
    case .transform(let matrix): (matrix.a + matrix.b + matrix.c + matrix.d + matrix.tx + matrix.ty).isFinite
    default: true
    }
  }
}
