/// `UIGestureRecognizer`. A subclass overrides the touches methods and says which state it wants; the arbiter decides.
open class Recognizer: Entity {
  package final var name: String?
  package final var cancelsTouchesInView: Bool = true
  package final var delaysTouchesBegan: Bool = false
  package final var delaysTouchesEnded: Bool = true
  package final var isEnabled: Bool = true {
    didSet {
      guard !isEnabled else { return }
      causeOfDisabling = trace.currentCause
      abort(Reason(.disableCancels, "isEnabled was set to false", cause: causeOfDisabling))
    }
  }

  /// The one that the app can set.
  package final var delegate: (any RecognizerDelegate)?
  /// One of UIKit's that stays whatever the app sets. It is asked first: either can refuse, and either can allow.
  package final var builtInDelegate: (any RecognizerDelegate)?

  /// Those that `require(toFail:)` named, and the inverse.
  package private(set) final var requirements: [Unowned<Recognizer>] = []
  package private(set) final var dependents: [Unowned<Recognizer>] = []

  package internal(set) final var attempt: Attempt<Recognizer>?
  /// The fingers of its attempt.
  final var tracking: TrackedTouches = TrackedTouches()
  /// What `state` reads inside an action that is sent late.
  final var presentedState: GestureState?
  /// The record of the action or the callback in which the app last disabled it.
  private(set) final var causeOfDisabling: RecordID?
  /// The call of the app's code in which it was set to Ended.
  final var endingCall: Int?

  /// Its view, or the one that it was last on. It competes there even if it is removed just as it wins.
  private(set) final var lastView: Unowned<View>?
  private(set) final var isOnView: Bool = false
  private final var additionNumber: Int = 0
  /// Makes one of UIKit's own rank as if its view were this much deeper.
  package final var extraDepth: Int = 0
  private(set) final var actions: [Action] = []
  private final var timer: Clock.Timer?

  // Its world's. Each event uses them, and reaching them through `world` would count a reference each time.
  final let arbiter: Arbiter<Recognizer>
  final let trace: Trace
  final let delivery: Delivery

  public required init(_ seed: Seed) {
    arbiter = seed.world.arbiter
    trace = seed.world.trace
    delivery = seed.world.delivery
    super.init(seed)
  }

  // MARK: For subclasses

  open func handle(_ phase: TouchPhase, _ changed: TouchSet) {
    switch phase {
    case .began: touchesBegan(changed)
    case .moved: touchesMoved(changed)
    case .ended: touchesEnded(changed)
    case .cancelled: touchesCancelled(changed)
    }
  }

  open func touchesBegan(_ changed: TouchSet) {}

  open func touchesMoved(_ changed: TouchSet) {}

  open func touchesEnded(_ changed: TouchSet) {
    // A subclass that overrides any touches method decides everything itself.
    if isLastLift(changed), !overridesTouches { failOnLift() }
  }

  open func touchesCancelled(_ changed: TouchSet) {
    let isLeftToApp = type === UIClass.recognizer && isOverriding(.touchesCancelled)
    if !isLeftToApp { set(.cancelled, .systemCancellation) }
  }

  /// Called when the timer of `startTimer` runs out.
  open func timerFired() {}

  /// Clears a subclass's own state for the next attempt.
  open func didReset() {}

  open func canPrevent(_ other: Recognizer) -> Bool { true }

  open func canBePrevented(by other: Recognizer) -> Bool { true }

  /// Why the rival could exclude it, where that is more than the arbiter knows.
  open func groundsForDefeat(by winner: Recognizer) -> Reason? { nil }
  /// The same, as the winner knows it.
  open func groundsForVictory(over loser: Recognizer) -> Reason? { nil }
  /// Why it waits for the other, where no `require(toFail:)` or delegate of the app's says so.
  open func groundsForWait(for other: Recognizer) -> Reason? { nil }
  open func outlasts(_ required: Recognizer) -> Bool { false }
  open func interruption(by winner: Recognizer) -> Reason? { nil }
  /// What an action in that state shows to have fired.
  open func firings(in state: GestureState) -> [Entity] { [self] }
  /// Whether a control takes it for a tap of one finger.
  open var isSingleTap: Bool { false }

  /// Why a built-in recognizer takes no touches at all just now, whatever `isEnabled` says.
  open var dormancy: Reason? { nil }

  /// False passes a touch by with no record, for one of UIKit's that has to do with few of them.
  open func concerns(_ touch: Touch) -> Bool { true }

  /// Whether each event after Began makes it Changed.
  open var changesWithEveryEvent: Bool { true }

  open var holdsTouchesBegan: Bool { delaysTouchesBegan }

  open var canBeRequiredToFail: Bool { true }

  /// True of UIKit's private recognizers that keep books and stand for no gesture.
  open var isAuxiliary: Bool { false }

  open var failsQuietly: Bool { false }
  /// Read at the start of each attempt.
  open var rank: Rank { Rank(depth: (lastView?.lend(to: \.depth) ?? 0) + extraDepth, order: additionNumber) }

  override open var isSignificant: Bool { owner == nil || !isAuxiliary }

  /// In screen coordinates.
  package var location: Point { centroid }

  open var values: GestureValues { .none }

  /// Called before the first action of an attempt that had to wait.
  func willActAfterWaiting() {}

  override open func callSuper(_ hook: Hook, _ arguments: [Value]) -> Value {
    let other = arguments.first?.object as? Recognizer
    if hook == .canPrevent, let other { return .bool(canPrevent(other)) }
    if hook == .canBePrevented, let other { return .bool(canBePrevented(by: other)) }
    if let phase = TouchPhase.allCases.first(where: { $0.hook == hook }), case .array(let items) = arguments.first {
      let given = touches.filter { touch in items.contains { $0.object === touch } }
      if !given.isEmpty, !state.isFinal { handle(phase, TouchSet(given.map(\.bit))) }
    }
    return .none
  }

  // MARK: Tools for subclasses

  package final var view: View? { isOnView ? lastView?.object : nil }
  package final var state: GestureState { attempt?.state ?? .possible }
  package final var now: Time { world.clock.now }
  package final var overridesTouches: Bool { TouchPhase.allCases.contains { isOverriding($0.hook) } }

  /// Replaces the timer that is running, if one is.
  package final func startTimer(_ seconds: Double) {
    cancelTimer()
    timer = world.clock.schedule(after: seconds) { self.timerFired() }
  }

  final func cancelTimer() {
    guard let timer else { return }
    world.clock.cancel(timer)
    self.timer = nil
  }

  final func failOnLift() { set(.failed, Reason(.stateLifted, "the touch ended before it recognized")) }

  /// For a continuous gesture: Ended or Failed once no finger is left.
  final func finishIfLastLift(_ lifting: TouchSet, _ reason: Reason) {
    guard isLastLift(lifting) else { return }
    if state == .possible { failOnLift() } else { set(.ended, reason) }
  }

  /// A reason that names this recognizer, and links to its decision.
  package final func blame(_ rule: Rule, _ phrase: StaticString) -> Reason {
    Reason(rule, phrase, other: identity, cause: attempt?.decision)
  }

  // MARK: Setting up

  /// Targets are told in the order in which they were added.
  package final func addAction(_ action: Action) { actions.append(action) }

  package final func removeActions(where isMeant: (Action) -> Bool) { actions.removeAll(where: isMeant) }

  package final func require(toFail other: Recognizer) {
    guard other !== self, !requires(other) else { return }
    requirements.append(Unowned(other))
    other.dependents.append(Unowned(self))
    arbiter.link(self, to: other)
  }

  package final func requires(_ other: Recognizer) -> Bool {
    // The shorter list answers the same question.
    if requirements.count < other.dependents.count { return requirements.contains { $0.object === other } }
    return other.dependents.contains { $0.object === self }
  }

  final func didMove(to newView: View) {
    isOnView = true
    lastView = Unowned(newView)
    additionNumber = world.nextAdditionNumber()
  }

  final func didLeaveView() {
    isOnView = false
    let wasEndedInThisCall = state == .ended && endingCall != nil && endingCall == world.currentCall
    // The rule `disable.after-end`.
    if wasEndedInThisCall, world.ios < 26 { return }
    abort(Reason(.disableRemoved, "it was removed from its view", cause: trace.currentCause))
  }

  final func abort(_ reason: Reason) {
    if let attempt { arbiter.abort(attempt, reason) }
  }
}
