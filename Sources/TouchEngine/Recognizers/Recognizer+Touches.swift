/// The fingers of one attempt.
struct TrackedTouches {
  /// Those that are down, and any that lift in the current event.
  fileprivate var touches: [Touch] = []
  fileprivate var set: TouchSet = []
  /// Every touch of the attempt that it can still delay or cancel.
  fileprivate var claimed: [Touch] = []
  /// The centroid when the last finger lifted. It outlasts the attempt.
  fileprivate var lastLocation: Point = .zero

  mutating func clear() {
    touches.clear()
    claimed.clear()
    set = []
  }
}

/// Taking touches, and hearing what they do.
extension Recognizer {
  /// The fingers that it tracks, including any that lift in the current event.
  package final var touches: [Touch] { tracking.touches }
  package final var touchSet: TouchSet { tracking.set }
  /// Every touch of the attempt that it can still delay or cancel.
  package final var claimed: [Touch] { tracking.claimed }

  package final var centroid: Point { touches.isEmpty ? tracking.lastLocation : touches.mean(\.location) }

  /// The views that its touches hit, each once.
  package final var hitViews: [View] {
    var views: [View] = []
    for touch in claimed {
      if let view = touch.view, !views.contains(where: { $0 === view }) { views.append(view) }
    }
    return views
  }

  package final func hasClaimed(_ touch: Touch) -> Bool { claimed.contains { $0 === touch } }

  package final func isTracking(_ touch: Touch) -> Bool { touches.contains { $0 === touch } }

  final func touches(in set: TouchSet) -> [Touch] { touches.filter { set.contains($0.bit) } }

  final func isLastLift(_ lifting: TouchSet) -> Bool { touchSet.isSubset(of: lifting) }

  package final func ignore(_ touch: Touch) {
    if isTracking(touch) { tracking.set.subtract(touch.bit) }
    tracking.touches.removeAll { $0 === touch }
    tracking.claimed.removeAll { $0 === touch }
  }

  /// - Returns: Whether it takes the new touch.
  final func offer(_ touch: Touch) -> Bool {
    guard concerns(touch), isAvailable() else { return false }
    if let reason = delegateRefusal(of: touch) {
      trace.note(self, .heldOff, reason)
      return false
    }
    // The delegate may have disabled it while answering, or have moved it to where it is offered the touch again.
    guard isAvailable() else { return false }
    guard !touchSet.contains(touch.bit) else { return true }
    if attempt == nil { join(with: touch) }
    tracking.claimed.removeAll { !$0.isDown && $0.progress == .finished }
    tracking.claimed.append(touch)
    tracking.touches.append(touch)
    tracking.set.formUnion(touch.bit)
    return true
  }

  final func receive(_ event: EventTouches) {
    guard !touchSet.isDisjoint(with: event.all) else { return }
    let wasInProgress = state.isInProgress
    deliver(.began, event.began)
    deliver(.moved, event.moved)
    deliver(.ended, event.ended)
    deliver(.cancelled, event.cancelled)
    if wasInProgress { becomeChanged(after: event) }
    guard !touchSet.isDisjoint(with: event.lifted) else { return }
    tracking.lastLocation = centroid
    tracking.touches.removeAll { !$0.isDown }
    tracking.set.subtract(event.lifted)
  }

  /// If it is not, a note says why.
  private final func isAvailable() -> Bool {
    if !isEnabled || !isOnView {
      trace.note(self, .heldOff, Reason(.eventCollect, "isEnabled is false", cause: causeOfDisabling))
    } else if state.isFinal {
      let reason = Reason(.resetTouches, "it had finished, and had not been reset yet", cause: attempt?.decision)
      trace.note(self, .heldOff, reason)
    } else if let dormancy {
      trace.note(self, .dormant, dormancy)
    } else {
      return true
    }
    return false
  }

  private final func join(with touch: Touch) {
    attempt = arbiter.join(self, rank: rank)
    trace.emit(.joined, about: identity, .joined(on: view?.identity), causes: [touch.hitRecord])
  }

  @inline(__always)
  private final func deliver(_ phase: TouchPhase, _ inEvent: TouchSet) {
    let changed = touchSet.intersection(inEvent)
    guard !changed.isEmpty, !state.isFinal else { return }
    guard isOverriding(phase.hook) else { return handle(phase, changed) }
    call(phase.hook, [.array(touches(in: changed).map(Value.object)), .object(world.event)])
  }

  /// UIKit does this for a subclass that has set no state itself, unless that has just ignored the event's touches.
  private final func becomeChanged(after event: EventTouches) {
    attempt.map(Unowned.init)?.lend { attempt in
      guard attempt.state.isInProgress, !attempt.hasNews else { return }
      guard changesWithEveryEvent, !touchSet.isDisjoint(with: event.all) else { return }
      arbiter.set(attempt, to: .changed, Reason(.stateChanged, "it got another event"))
    }
  }
}

extension [Touch] {
  @inline(__always)
  package func mean(_ point: (Touch) -> Point) -> Point {
    reduce(.zero) { $0 + point($1) } / Double(Swift.max(1, count))
  }
}
