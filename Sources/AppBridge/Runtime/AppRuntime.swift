import Interpreter
import SceneModel
import SourceParser
import SwiftUIModel
import TouchEngine
import UIKitModel

/// The app's side of one replay: the machine that runs its code, and what that code may do to the world.
final class AppRuntime: WorldState, Host {
  /// The scene's `variables`, and each object's `properties`.
  var variables: [String: AppValue] = [:]
  var properties: [ObjectID: [String: AppValue]] = [:]
  /// A script's `run` step starts the timers' budget again, as a touch does.
  var stepCount: Int = 0
  var types: [String: SwiftType] = [:]
  // These are only used in a scene that has sources.
  /// The app's object for each entity that it has met.
  var objects: [ObjectID: AppValue] = [:]
  /// The targets that a printout names, and that are no entity of the scene.
  var printedTargets: [AppValue] = []
  var observations: [ObjectIdentifier: [Observation]] = [:]
  /// What each property was when its `didSet` last ran.
  var lastValues: [ObjectID: [String: AppValue]] = [:]
  /// Set while an assignment of the app's changes it.
  private(set) unowned var entityBeingSet: Entity?
  var firstWindow: ObjectID?
  /// Those that code has shown.
  var extraWindows: [ObjectID] = []
  var storyboardScenes: [ObjectID: StoryboardScene] = [:]
  var storyboardDepth: Int = 0
  /// By path. Each stands for a file that names types, and that has no code.
  var emptyFiles: [String: SourceText] = [:]

  /// Set while the app's code builds SwiftUI views.
  var isBuildingChains: Bool = false
  /// How many pieces of its state the view that is being computed has taken up.
  var stateCursor: Int = 0
  var bodyCosts: BodyCosts = BodyCosts()
  private(set) lazy var dependencies: Dependencies = world.dependencies
  /// The `objectWillChange` of each object, by its serial.
  var changePublishers: [Int: AppValue] = [:]
  private var running: Running?

  /// A class, so that asking for one of the three copies neither of the others.
  private final class Running {
    /// The world owns the runtime.
    unowned(unsafe) let world: World
    let machine: Machine
    let code: SceneCode

    init(world: World, machine: Machine, code: SceneCode) {
      self.world = world
      self.machine = machine
      self.code = code
    }
  }

  init() {}

  deinit { running?.machine.shutDown() }

  /// The first handler to run brings the program.
  static func of(_ world: World, running code: SceneCode) -> AppRuntime {
    let runtime = world.state(AppRuntime.self)
    guard runtime.running == nil else { return runtime }
    runtime.running = Running(world: world, machine: Machine(code.program, host: runtime), code: code)
    if code.sources != nil {
      world.labelAdviser = runtime
      world.willHitTest = { [unowned runtime] in runtime.removeReleasedWindows() }
      world.hierarchyObserver = LifeCycle()
      world.useLayout()
      EditingBindings.postKeyboardNotifications(in: world)
    }
    return runtime
  }

  private var started: Running {
    guard let running else { preconditionFailure("a runtime is started before any code runs") }
    return running
  }

  var world: World { started.world }
  var machine: Machine { started.machine }
  var code: SceneCode { started.code }
  var scope: SceneScope { started.code.scope }
  var hasSources: Bool { world.hasSources }

  // MARK: Host

  var systemVersion: Int { world.ios }
  var now: Double { world.clock.secondsSinceLaunch }
  /// The end of the set-up counts as one.
  var eventCount: Int { world.eventCount + stepCount + (world.isSettingUp ? 0 : 1) }
  var isStopped: Bool { world.fault != nil }
  var heldValues: [AppValue] { Array(variables.values) + properties.values.flatMap(\.values) }

  func print(_ line: String) { world.trace.emit(.print, about: nil, .print(line)) }

  func stop(_ fault: Fault) { world.stop(Diagnostic(fault)) }

  func schedule(after seconds: Double, _ work: @escaping () -> Void) -> () -> Void {
    let timer = world.clock.schedule(after: seconds) { [unowned self] in world.runAppCode(work) }
    return { [weak self] in self?.world.clock.cancel(timer) }
  }

  func describe(_ value: AppValue) -> String? {
    if case .some = value { return nil }
    if let object = value.peer as? Object { return object.label }
    return Enumerations.names(inOptions: value).map { "[\($0.joined(separator: ", "))]" }
  }

  // MARK: Changes

  func noteSet(_ name: String, to value: @autoclosure () -> ModelValue, on object: Object?) {
    if let entity = object as? Entity { noteStep(setting: name, to: value(), on: entity) }
    // An object that has no label yet is still being set up.
    guard (object as? Entity)?.hasLabel != false else { return }
    world.trace.emit(.set, about: (object as? Entity)?.identity, .set(property: name, value: Literal(value())))
  }

  /// As an assignment does. A property that is set to an unknown keeps its value.
  func set(_ property: Property, of object: Object, to value: AppValue) throws {
    guard let converted = modelValue(value) ?? guess(for: property, of: object) else { return }
    guard converted.isFinite else { throw machine.trap("cannot set '\(property.name)' to a number that is not finite") }
    guard !converted.isNone || property.type == .string else {
      throw machine.mismatch(value, wanted: property.type.name)
    }
    noteSet(property.name, to: converted, on: object)
    guard hasSources, let entity = object as? Entity else { return property.set(object, converted) }
    setting(entity) { property.set(object, stored(converted, in: property, of: entity)) }
    if let instance = objects[entity.id]?.instance, !Self.reportedProperties.contains(property.name) {
      didChange(property.name, of: instance)
    }
  }

  /// To an app's code a frame is the box around the transformed view, also where it is set.
  private func stored(_ value: ModelValue, in property: Property, of entity: Entity) -> ModelValue {
    guard case .rect(let box) = value, property.isNamed(Key.frame.name), let view = entity as? View else {
      return value
    }
    return .rect(view.untransformed(box))
  }

  func setting(_ entity: Entity, _ change: () -> Void) {
    let outer = entityBeingSet
    entityBeingSet = entity
    change()
    entityBeingSet = outer
  }

  /// Nil leaves it as it is, which is the usual guess. The other is the opposite of a Boolean or of an opacity.
  private func guess(for property: Property, of object: Object) -> ModelValue? {
    let current = property.get(object)
    let opposite: ModelValue? =
      switch current {
      case .bool(let flag): .bool(!flag)
      case .number(let alpha) where property.name == Key.alpha.name: .number(alpha > 0 ? 0 : 1)
      default: nil
      }
    // A view with another frame could be anywhere in its parent.
    let subjects = [object, property.type == .rect ? (object as? View)?.superview : nil].compactMap { $0 }
    let guess = Guess(
      "assumed to leave '\(property.name)' as it is", otherWays: opposite == nil ? 0 : 1, answer: .init(current))
    return machine.guess(guess, at: machine.assignedValue, about: subjects) == 0 ? nil : opposite
  }
}

extension ModelValue {
  var isFinite: Bool {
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
