/// One attempt: taking touches, changing state, acting and resetting.
extension Recognizer {
  /// - Returns: Whether it takes the new touch.
  final func offer(_ touch: Touch) -> Bool {
    // The delegate may disable it while answering.
    if let reason = unavailability ?? delegateRefusal(of: touch) ?? unavailability {
      world.trace.remark(on: self, reason)
      return false
    }
    guard !touchSet.contains(touch.bit) else { return true }
    if attempt.isActive {
      claimed.removeAll { !$0.isDown && $0.progress == .finished }
    } else {
      world.arbiter.join(self)
    }
    touches.append(touch)
    touchSet.formUnion(touch.bit)
    claimed.append(touch)
    return true
  }

  private final var unavailability: Reason? {
    if !isEnabled || view == nil { return Reason("event.collect", "isEnabled is false") }
    return state.isFinal ? Reason("reset.touches", "it had finished, and had not been reset yet") : dormancy
  }

  final func receive(_ event: EventTouches) {
    guard !touchSet.isDisjoint(with: event.all) else { return }
    let wasInProgress = state.isInProgress
    deliver(.began, event.began)
    deliver(.moved, event.moved)
    deliver(.ended, event.ended)
    deliver(.cancelled, event.cancelled)
    if wasInProgress, state.isInProgress, attempt.changeIndex < 0, !touchSet.isDisjoint(with: event.all),
      changesWithEveryEvent
    {
      set(.changed, Reason("state.changed", "it got another event"))
    }
    if !touchSet.isDisjoint(with: event.lifted) {
      lastLocation = centroid
      touches.removeAll { !$0.isDown }
      touchSet.subtract(event.lifted)
    }
  }

  @inline(__always)
  private final func deliver(_ phase: TouchPhase, _ inEvent: TouchSet) {
    let changed = touchSet.intersection(inEvent)
    guard !changed.isEmpty, !state.isFinal else { return }
    guard handles(phase.hook) else { return handle(phase, changed) }
    call(phase.hook, [.array(touches(in: changed).map(Value.object)), world.event])
  }

  final func touches(in set: TouchSet) -> [Touch] { touches.filter { set.contains($0.bit) } }

  package final func ignore(_ touch: Touch) {
    if touches.contains(where: { $0 === touch }) { touchSet.subtract(touch.bit) }
    touches.removeAll { $0 === touch }
    claimed.removeAll { $0 === touch }
  }

  package final func require(toFail other: Recognizer) {
    guard other !== self, !requires(other) else { return }
    requirements.append(other)
    other.dependents.append(self)
    if attempt.hasBeenLinked, other.attempt.hasBeenLinked { world.arbiter.link(self, to: other) }
  }

  final func requires(_ other: Recognizer) -> Bool {
    // The shorter list answers the same question.
    requirements.count < other.dependents.count
      ? requirements.contains { $0 === other } : other.dependents.contains { $0 === self }
  }

  // MARK: State

  /// `state` as handlers read and write it.
  package final var visibleState: GestureState {
    get { presentedState ?? state }
    set { set(newValue, Reason("state.set", "a handler set its state")) }
  }

  /// Asks for a state, with UIKit's corrections for illegal changes.
  final func set(_ wanted: GestureState, _ reason: Reason) {
    guard attempt.isActive, !state.isFinal, wanted != .possible else { return }
    if state.isInProgress {
      if wanted.isInProgress, world.arbiter.hasJustActed(self) { return }
      overrule(wanted.isOut ? .cancelled : wanted == .began ? .changed : wanted, reason)
    } else if wanted.isOut {
      overrule(.failed, reason)
    } else {
      let refusal = vetoToBegin()
      // Whoever was asked may have disabled it, or set its state.
      guard state == .possible else { return }
      if let refusal { return overrule(.failed, refusal) }
      (attempt.isContinuous, beganReason) = (wanted != .ended, reason)
      overrule(wanted == .ended ? .ended : .began, reason)
    }
  }

  /// Writes the state with no questions asked.
  final func overrule(_ state: GestureState, _ reason: Reason) {
    (attempt.state, self.reason, presentedState) = (state, reason, nil)
    if state.isFinal { cancelTimer() }
    if state == .ended { endingCall = world.handlerDepth > 0 ? world.callCount : nil }
    world.arbiter.noteChange(of: self)
  }

  /// Sends one action message, in which `state` reads as given.
  package final func sendAction(as state: GestureState) {
    if state == .began, attempt.didWait { willActAfterWaiting() }
    world.trace.emit(.action, .action(id, state, location: view?.convert(fromScreen: location) ?? location, values))
    presentedState = state
    performStockAction(state)
    call(.action, [.object(self)])
    presentedState = nil
  }

  final func finishAttempt() {
    if world.scene.ios >= 26 { attempt.state = .possible }
    call(.reset, [])
    reset()
    cancelTimer()
    (attempt, touchSet) = (Attempt(), [])
    touches.clear()
    claimed.clear()
    waitsFor.clear()
    awaitedBy.clear()
  }
}
