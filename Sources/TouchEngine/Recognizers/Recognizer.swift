/// `UIGestureRecognizer`. A subclass overrides the touches methods and says which state it wants; the arbiter decides.
package class Recognizer: Object {
  package internal(set) final var view: View?
  final var name: String?
  package final var cancelsTouchesInView: Bool = true
  package final var delaysTouchesBegan: Bool = false
  package final var delaysTouchesEnded: Bool = true
  package final var isEnabled: Bool = true {
    didSet { if !isEnabled { world.arbiter.abort(self, Reason("disable.cancels", "isEnabled was set to false")) } }
  }

  /// Whether the scene gives it a delegate, even an empty one.
  package final var hasDelegate: Bool = false
  final var delegateOwner: Object?
  final var simultaneousWith: Set<ObjectID> = []
  /// Those that `require(toFail:)` named, and the inverse.
  package internal(set) final var requirements: [Recognizer] = []
  final var dependents: [Recognizer] = []
  final var additionNumber: Int = 0

  final var attempt: Attempt = Attempt()
  final var reason: Reason = Reason("reset.when", "it was reset")
  final var beganReason: Reason = Reason("reset.when", "it was reset")
  final var waitsFor: [Recognizer] = []
  final var awaitedBy: [Recognizer] = []
  /// The fingers that it tracks, including any that lift in the current event.
  package internal(set) final var touches: [Touch] = []
  final var touchSet: TouchSet = []
  /// Every touch of the attempt that it can still delay or cancel.
  final var claimed: [Touch] = []
  /// The centroid when its last finger lifted.
  final var lastLocation: Point = .zero
  /// What `state` reads inside an action that is sent late.
  final var presentedState: GestureState?

  /// The view that it was removed from just as it ended, where it still competes.
  final var formerView: View?
  /// The call of the app's code in which it was set to Ended.
  final var endingCall: Int?

  final var state: GestureState { attempt.state }
  final var wasEndedInThisCall: Bool { state == .ended && world.handlerDepth > 0 && endingCall == world.callCount }

  // MARK: For subclasses

  func handle(_ phase: TouchPhase, _ changed: TouchSet) {
    switch phase {
    case .began: touchesBegan(changed)
    case .moved: touchesMoved(changed)
    case .ended: touchesEnded(changed)
    case .cancelled: touchesCancelled(changed)
    }
  }

  func touchesBegan(_ changed: TouchSet) {}
  func touchesMoved(_ changed: TouchSet) {}

  func touchesEnded(_ changed: TouchSet) {
    // A subclass that overrides any touches method decides everything itself.
    if isLastLift(changed), !overridesTouches { failOnLift() }
  }

  func touchesCancelled(_ changed: TouchSet) {
    if type !== UIClass.recognizer || !handles(.touchesCancelled) {
      set(.cancelled, Reason("touch.cancelled", "the system cancelled the touch"))
    }
  }

  func reset() {}
  func canPrevent(_ other: Recognizer) -> Bool { true }
  func canBePrevented(by other: Recognizer) -> Bool { true }

  /// Why a built-in recognizer takes no touches at all just now, whatever `isEnabled` says.
  var dormancy: Reason? { nil }
  /// The stock delegate's reason to refuse a touch.
  func refusal(of touch: Touch) -> Reason? { nil }
  /// The stock delegate's reason to refuse to begin.
  func refusalToBegin() -> Reason? { nil }
  /// The stock delegate's answer about another recognizer; nil if it has none.
  func stockAnswer(_ question: Hook, about other: Recognizer) -> Bool? { nil }
  var hasStockFailureQuestions: Bool { false }
  /// The stock target, which gets each action before the app's.
  func performStockAction(_ state: GestureState) {}
  /// Called before the first action of a recognizer that had to wait.
  func willActAfterWaiting() {}

  /// Whether each event after Began makes it Changed.
  var changesWithEveryEvent: Bool { true }
  var holdsTouchesBegan: Bool { delaysTouchesBegan }
  var canBeRequiredToFail: Bool { true }
  /// True of UIKit's private recognizers that keep books and stand for no gesture.
  package var isAuxiliary: Bool { false }
  /// In screen coordinates.
  package var location: Point { centroid }
  var values: GestureValues { .none }

  final var centroid: Point { touches.isEmpty ? lastLocation : touches.mean(\.location) }
  final var now: Time { world.clock.now }
  final func startTimer(_ seconds: Double) { world.clock.schedule(self, after: seconds) }
  final func isLastLift(_ lifting: TouchSet) -> Bool { touchSet.isSubset(of: lifting) }
  final func failOnLift() { set(.failed, Reason("state.lifted", "the touch ended before it recognized")) }

  /// For a continuous gesture: Ended or Failed once no finger is left.
  final func finishIfLastLift(_ lifting: TouchSet, _ reason: Reason) {
    guard isLastLift(lifting) else { return }
    if state == .possible { failOnLift() } else { set(.ended, reason) }
  }

  private final var overridesTouches: Bool { TouchPhase.allCases.contains { handles($0.hook) } }

  // MARK: Object

  override package func callSuper(_ hook: Hook, _ arguments: [Value]) -> Value {
    let other = arguments.first?.object as? Recognizer
    if hook == .canPrevent, let other { return .bool(canPrevent(other)) }
    if hook == .canBePrevented, let other { return .bool(canBePrevented(by: other)) }
    if let phase = TouchPhase.allCases.first(where: { $0.hook == hook }), case .array(let items) = arguments.first {
      let changed = touches.filter { touch in items.contains { $0.object === touch } }
      if !changed.isEmpty, !state.isFinal { handle(phase, changed.reduce([]) { $0.union($1.bit) }) }
    }
    return .none
  }

  override func unlink() {
    super.unlink()
    (view, delegateOwner, requirements, dependents) = (nil, nil, [], [])
    formerView = nil
    (waitsFor, awaitedBy, touches, claimed) = ([], [], [], [])
  }
}

extension [Touch] {
  @inline(__always)
  func mean(_ point: (Touch) -> Point) -> Point { reduce(.zero) { $0 + point($1) } / Double(Swift.max(1, count)) }
}

extension UIClass {
  package static let recognizer: UIClass = UIClass(
    "UIGestureRecognizer", object, Recognizer.self, kind: .recognizer,
    [
      .stored("name", \Recognizer.name),
      .stored("isEnabled", \Recognizer.isEnabled),
      .stored("cancelsTouchesInView", \Recognizer.cancelsTouchesInView),
      .stored("delaysTouchesBegan", \Recognizer.delaysTouchesBegan),
      .stored("delaysTouchesEnded", \Recognizer.delaysTouchesEnded),
      .stored("state", \Recognizer.visibleState, access: [.read, .write]),
      .computed("numberOfTouches", \Recognizer.touches.count),
      Property(
        "view", .view, [.scene, .read], "Moves it to that view, as `addGestureRecognizer` does.",
        get: { Value(($0 as? Recognizer)?.view) },
        set: { if let recognizer = $0 as? Recognizer { ($1.object as? View)?.add(recognizer) } }),
      .recognizers("requireToFail", "Waits for these to fail.") { $0.require(toFail: $1) },
      .recognizers("simultaneousWith", "Short for a delegate that says yes to these.") {
        $0.hasDelegate = true
        $0.simultaneousWith.insert($1.id)
      },
      Property(
        "delegate", .object("NSObject"), [.scene, .read], "Holds the keys below. Handlers read its owner.",
        get: { Value(($0 as? Recognizer).flatMap { $0.hasDelegate ? $0.delegateOwner ?? $0.view : nil }) },
        set: { object, _ in (object as? Recognizer)?.hasDelegate = true }),
      Property(
        "owner", .object("NSObject"), .scene, "`self` in the delegate's handlers and in `action`.", isInDelegate: true,
        set: { ($0 as? Recognizer)?.delegateOwner = $1.object }),
      .hook(.shouldReceiveTouch), .hook(.shouldBegin), .hook(.shouldRecognizeSimultaneously),
      .hook(.shouldRequireFailureOf), .hook(.shouldBeRequiredToFailBy),
      .hook(.action, "Runs for each action message."), .hook(.canPrevent), .hook(.canBePrevented),
      .hook(.touchesBegan), .hook(.touchesMoved), .hook(.touchesEnded), .hook(.touchesCancelled), .hook(.reset),
    ])
}

extension Property {
  fileprivate static func recognizers(
    _ name: String, _ summary: String, each: @escaping @Sendable (Recognizer, Recognizer) -> Void
  ) -> Property {
    Property(
      name, .array(.recognizer), .scene, summary,
      set: { object, value in
        guard let recognizer = object as? Recognizer, case .array(let items) = value else { return }
        for case let other as Recognizer in items.map(\.object) { each(recognizer, other) }
      })
  }
}
