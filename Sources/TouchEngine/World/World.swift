/// One replay's objects, and the machinery that moves them. Code can add to it and change it at any time.
package final class World {
  private static var eventsBetweenChecksOfSink: Int { 16 }

  package let ios: Int
  /// The major version that the app is linked with.
  package let sdk: Int
  package let screen: Size
  package let deviceWidth: Double
  /// Pixels to a point.
  package let scale: Double
  package let safeArea: Insets
  /// Whether the app's own code is at hand. Screens then really change, and take their time over it.
  package let hasSources: Bool
  package let clock: Clock = Clock()
  package let trace: Trace
  /// As in UIKit, one object serves for every event.
  package private(set) lazy var event: Event = Event(world: self, type: .event)
  /// How many events have been sent.
  package private(set) var eventCount: Int = 0
  package private(set) var fault: Diagnostic?
  /// In the order in which they were met.
  package private(set) var gaps: [AppGap] = []
  /// The rules of some versions only that have decided something without being the reason of a record.
  private(set) var versionRules: [Rule] = []
  /// The constants with no evidence that have been read.
  private(set) var assumedConstants: [Constant] = []
  /// In the order in which they were added.
  package private(set) var windows: [Window] = []
  package var layout: (any LayoutDriver)?
  package var animations: (any AnimationDriver)?
  /// Called after each layout pass, for views that follow from the app's state. It says whether it has changed anything.
  package var updateContent: (() -> Bool)?
  /// Called before each touch-down is hit-tested.
  package var willHitTest: (() -> Void)?
  package var camera: (any Camera)?
  package var hierarchyObserver: (any HierarchyObserver)?
  package unowned var labelAdviser: (any LabelAdviser)?
  package let variation: Variation?
  /// Whether the app's code is still building the first screen.
  package private(set) var isSettingUp: Bool = false
  /// The states that have been announced, and that those who observe their recognizers have yet to hear of.
  var stateNews: [(recognizer: Unowned<Recognizer>, state: GestureState)] = []

  let arbiter: Arbiter<Recognizer>
  let delivery: Delivery
  let dispatcher: Dispatcher
  let watcher: Watcher
  /// Nil unless the sink asks what moves.
  let motionWatcher: MotionWatcher?
  var registry: Registry
  var touchBlocks: [TouchBlock] = []
  /// Set during a hit test whose questions are wanted.
  var hitLog: HitLog?
  /// Set once it is promised that nothing moves any more.
  var isStill: Bool = false
  /// Empty unless they have been asked for.
  var subviewIndices: [ObjectID: SubviewIndex] = [:]
  /// Numbers the outermost call of the app's code that is running; nil if none is.
  private(set) var currentCall: Int?

  private let constants: Constants
  private var states: [any WorldState] = []
  private var callCount: Int = 0
  private var additionCount: Int = 0

  /// Builds a world for the length of the call. Its objects must not escape: they are of no use without it.
  package static func with<Result>(
    _ blueprint: any Blueprint, sink: (any RecordSink)? = nil, _ body: (World) throws -> Result
  ) throws -> Result {
    let world = World(blueprint, sink: sink)
    defer { withExtendedLifetime(world) {} }
    world.makeGlobalResponders()
    blueprint.populate(world)
    let result = try body(world)
    if let fault = world.fault { throw fault }
    return result
  }

  private init(_ blueprint: any Blueprint, sink: (any RecordSink)?) {
    let environment = blueprint.environment
    ios = environment.ios
    sdk = environment.sdk
    screen = environment.screen
    deviceWidth = environment.deviceWidth
    scale = environment.scale
    safeArea = environment.safeArea
    constants = environment.constants.applying(environment.variation)
    hasSources = environment.hasSources
    variation = environment.variation
    registry = Registry(blueprint)
    trace = Trace(sink: sink, clock: clock)
    watcher = Watcher(subjects: sink?.interest.subjects ?? [])
    motionWatcher = trace.wants(.motion) ? MotionWatcher(subjects: sink?.interest.subjects ?? []) : nil
    arbiter = Arbiter(trace: trace)
    delivery = Delivery(trace: trace, watcher: watcher)
    dispatcher = Dispatcher(arbiter: arbiter, delivery: delivery)
  }

  /// Recognizers read several at each move. As a closure, the constant costs no counted reference.
  @inline(__always)
  package subscript(constant: @autoclosure () -> Constant) -> Double {
    constant().grade == .assumed || constants.hasChanges ? unusualValue(of: constant()) : constant().defaultValue
  }

  @inline(never)
  private func unusualValue(of constant: Constant) -> Double {
    if constant.grade == .assumed, !assumedConstants.contains(constant) { assumedConstants.append(constant) }
    return constants[constant]
  }

  /// The world's one instance of a type in which another module keeps its state.
  package func state<State: WorldState>(_ type: State.Type) -> State {
    for case let known as State in states { return known }
    let state = State()
    states.append(state)
    return state
  }

  // MARK: Windows

  /// Puts a window on the screen, in front of the others of its level.
  package func addWindow(_ window: Window) {
    removeWindow(window)
    windows.append(window)
  }

  package func removeWindow(_ window: Window) { windows.removeAll { $0 === window } }

  /// Numbers recognizers in the order in which they are added to views.
  func nextAdditionNumber() -> Int {
    additionCount += 1
    return additionCount
  }

  // MARK: The app's code

  @discardableResult
  package func run(_ handler: any Handler, _ arguments: [Value]) -> Value {
    runAppCode { handler.call(arguments, in: self) }
  }

  package func runAppCode<Result>(_ work: () -> Result) -> Result {
    guard currentCall == nil else { return work() }
    callCount += 1
    currentCall = callCount
    defer { currentCall = nil }
    return work()
  }

  package func note(_ gap: AppGap) {
    var gap = gap
    gap.wasMetInScript = eventCount > 0
    gaps.append(gap)
  }

  package func noteVersionRule(_ rule: Rule) {
    if !versionRules.contains(rule) { versionRules.append(rule) }
  }

  package func noteOnce(_ gap: AppGap) {
    if !gaps.contains(where: { $0.place == gap.place && $0.text == gap.text }) { note(gap) }
  }

  /// Runs the code that builds the first screen, and lets that come to rest. The time is then 0 again, and of all that
  /// has happened the trace has only the prints and the steps of code.
  package func setUp(_ build: () -> Void) {
    isSettingUp = true
    trace.recordingSetUp {
      build()
      settle()
      comeToRest()
      giveLabels()
    }
    isSettingUp = false
    registry.spareIndices = 0..<0
    clock.restart()
    settle()
  }

  /// Ends the replay at the next chance. The first fault is the one reported.
  package func stop(_ fault: Diagnostic) {
    if self.fault == nil { self.fault = fault }
    trace.close()
  }

  /// Ends the replay, with no fault, once the present instant has been dealt with.
  package func endSoon() { clock.schedule(after: 0) { [trace] in trace.close() } }

  // MARK: Time

  /// Fires every timer due up to the time, which then becomes the present.
  func advance(to time: Time) {
    fireTimers(until: time)
    clock.now = time
  }

  /// Fires timers until none is left, or until the wait has been long enough.
  func comeToRest(within seconds: Double = Limits.secondsToRest) {
    fireTimers(until: hasSources ? clock.now + Time(seconds: seconds) : .max)
  }

  func fireTimers(until limit: Time) {
    while true {
      if let camera { filmAnimations(until: limit, with: camera) }
      guard clock.fireNext(until: limit), trace.isOpen else { return }
      settle()
    }
  }

  /// Handles one `UIEvent`, which has at least one sample.
  func send(_ samples: [Sample]) {
    advance(to: samples[0].time)
    if eventCount.isMultiple(of: Self.eventsBetweenChecksOfSink), let limit = trace.sinkLimit { stop(limit) }
    guard trace.isOpen else { return }
    eventCount += 1
    if labelAdviser != nil { giveLabels() }
    dispatcher.dispatch(samples, of: self)
    settle()
    dispatcher.forgetLiftedTouches()
  }

  /// Arbitrates, tells the views and lays them out; and again while the app's code in any step changes a recognizer.
  func settle() {
    var hasNewContent = false
    repeat {
      arbiter.reconcile()
      if !stateNews.isEmpty { tellObserversOfStates() }
      delivery.flush(heldBy: arbiter)
      motionWatcher?.look(in: self, isAfterLayout: false)
      layout?.runPass()
      hasNewContent = updateContent?() == true
      motionWatcher?.look(in: self, isAfterLayout: true)
      if dispatcher.hasLostView { dispatcher.cancelTouchesOffScreen() }
    } while !arbiter.isSettled || hasNewContent
    if let camera { shoot(with: camera) }
  }

  private func tellObserversOfStates() {
    for (recognizer, state) in exchange(&stateNews, with: []) { recognizer.object.tellObservers(of: state) }
  }
}

/// State that a module above the engine keeps for the length of a replay. It may hold any of the world's objects.
package protocol WorldState: AnyObject {
  init()
}
