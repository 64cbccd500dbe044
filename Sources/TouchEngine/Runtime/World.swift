/// The live objects of one replay, and the machinery that moves them.
package final class World {
  package let scene: Scene
  package let clock: Clock = Clock()
  package let trace: Trace
  package let screen: Size
  let constants: Constants
  let arbiter: Arbiter
  let delivery: Delivery
  let dispatcher: Dispatcher

  /// Indexed by `ObjectID`; nil where a patch removed the object.
  package private(set) var objects: [Object?] = []
  package private(set) var timers: [Timed] = []
  package private(set) var event: Value = .none
  package private(set) var fault: Diagnostic?
  package var variables: [Value] = []
  package var handlerDepth: Int = 0
  /// How many times the engine has entered the app's code.
  package var callCount: Int = 0
  package var handlerSteps: Int = 0
  /// Numbers recognizers in the order in which they are added to views.
  var additions: Int = 0
  /// Set during a hit test whose questions are wanted.
  var hitLog: HitLog?
  /// From the highest level down, and among equals the last first.
  private(set) var windows: [Window] = []
  /// Only the app's timers count: UIKit's run out by themselves.
  fileprivate var firingsSinceTouch: Int = 0

  /// Builds a scene's objects for the length of the call. They refer to one another, so they must not escape it.
  package static func with<Result>(
    _ scene: Scene, sink: (any RecordSink)? = nil, _ body: (World) throws -> Result
  ) throws -> Result {
    let world = World(scene, sink: sink)
    defer { world.tearDown() }
    world.load()
    let result = try body(world)
    if let fault = world.fault { throw fault }
    return result
  }

  private init(_ scene: Scene, sink: (any RecordSink)?) {
    (self.scene, screen, constants) = (scene, scene.screen, scene.constants)
    trace = Trace(sink: sink, clock: clock)
    delivery = Delivery(trace: trace)
    arbiter = Arbiter(trace: trace, delivery: delivery)
    dispatcher = Dispatcher(arbiter: arbiter, delivery: delivery)
  }

  package func view(_ id: ObjectID) -> View? { objects[id] as? View }

  var responderAfterWindow: Responder? {
    objects[scene.ios >= 13 ? scene.windowScene : scene.application] as? Responder
  }

  /// Ends the replay at the next chance. The first fault is the one reported.
  package func stop(_ fault: Diagnostic) {
    if self.fault == nil { self.fault = fault }
    trace.isClosed = true
  }

  // MARK: Time

  /// Fires every timer due up to the time, which then becomes the present. With no time, runs until none is pending.
  func advance(to time: Time?) {
    while let count = clock.fireNext(until: time ?? .max), !trace.isClosed {
      if count > 0 { settle() }
    }
    if let time { clock.now = time }
  }

  /// Handles one `UIEvent`.
  func send(_ samples: [Sample], in range: Range<Int>) {
    advance(to: samples[range.lowerBound].time)
    guard !trace.isClosed else { return }
    firingsSinceTouch = 0
    dispatcher.dispatch(samples, in: range, of: self)
    settle()
    dispatcher.forgetLiftedTouches()
  }

  /// Arbitrates, then tells the views; and again while the app's code in either step changes a recognizer.
  func settle() {
    repeat {
      arbiter.reconcile()
      if delivery.hasOpenTouches { delivery.flush(heldBy: arbiter) }
    } while arbiter.needsPass
  }

  // MARK: Building

  private func load() {
    objects = Array(repeating: nil, count: scene.objects.count)
    for id in scene.order {
      let type = scene[id].type
      let object = type.implementation.init(world: self, id: id, type: type)
      objects[id] = object
      guard let parent = scene[id].parent.flatMap({ objects[$0] }) else { continue }
      if scene[id].partName != nil {
        object.owner = parent
        parent.parts.append(object)
      }
      parent.adopt(object)
    }
    event = .object(Event(world: self, id: -1, type: .event))
    timers = scene.timers.map { AppTimer($0, in: self) }
    for id in scene.windows + scene.roots where scene[id]["bounds"] == nil { view(id)?.frame = Rect(size: screen) }
    for id in scene.order {
      guard let object = objects[id] else { continue }
      for setting in scene[id].settings { apply(setting, to: object) }
    }
    for id in scene.order { objects[id]?.didLoad() }
    windows = scene.windows.reversed().compactMap { objects[$0] as? Window }.sorted { $0.windowLevel > $1.windowLevel }
    _ = scene.setUp?.call([], in: self)
  }

  private func apply(_ setting: Setting, to object: Object) {
    if case .code(let code) = setting.value, case .handler(let hook) = setting.property.type {
      if let handler = code.handler { object.setHandler(handler, for: hook) }
    } else if case .actions(let actions) = setting.value {
      (object as? Control)?.actions = actions
    } else {
      setting.property.set(object, value(of: setting.value))
    }
  }

  private func value(of literal: Literal) -> Value {
    switch literal {
    case .bool(let flag): .bool(flag)
    case .number(let number): .number(number)
    case .string(let text): .string(text)
    case .point(let point): .point(point)
    case .size(let size): .size(size)
    case .rect(let rect): .rect(rect)
    case .insets(let insets): .insets(insets)
    case .transform(let transform): .transform(transform)
    case .name(let name): .name(name)
    case .list(let items): .array(items.map(value))
    case .reference(let reference): Value(reference.object.flatMap { objects[$0] })
    case .none, .code, .actions, .variables: .none
    }
  }

  private func tearDown() {
    for object in objects { object?.unlink() }
    (objects, windows, timers, variables, event) = ([], [], [], [], .none)
    clock.removeAll()
    arbiter.removeAll()
    delivery.removeAll()
    dispatcher.removeAll()
  }
}

/// One of the scene's `timers`.
private final class AppTimer: Timed {
  private let declaration: Declaration
  private let world: World

  init(_ declaration: Declaration, in world: World) { (self.declaration, self.world) = (declaration, world) }

  override func timerFired() {
    world.firingsSinceTouch += 1
    if world.firingsSinceTouch > Limits.timerFirings {
      let message = "timer '\(declaration.name)' keeps running: the limit is 100,000 firings with no touch between them"
      return world.stop(Diagnostic(message, at: declaration.position))
    }
    _ = declaration.code.handler?.call([], in: world)
  }
}
