/// Changing state, competing, acting and resetting.
extension Recognizer: Contender {
  /// `state` as handlers and targets read it, and as handlers write it.
  package final var visibleState: GestureState {
    get { presentedState ?? state }
    set { set(newValue, Reason(.stateSet, "a handler set its state", cause: trace.currentCause)) }
  }

  /// Asks for a state, with UIKit's corrections for illegal changes.
  package final func set(_ wanted: GestureState, _ reason: Reason) {
    guard let attempt, !attempt.state.isFinal, wanted != .possible else { return }
    if attempt.state.isInProgress {
      arbiter.set(attempt, to: wanted.correctedAfterBegan, reason)
    } else if wanted.isOut {
      arbiter.set(attempt, to: .failed, reason)
    } else {
      let refusal = vetoToBegin()
      // Whoever was asked may have disabled it, or set its state.
      guard attempt.state == .possible else { return }
      if let refusal { return arbiter.set(attempt, to: .failed, refusal) }
      arbiter.set(attempt, to: wanted == .ended ? .ended : .began, reason)
    }
  }

  package final func stateDidChange() {
    presentedState = nil
    guard state.isFinal else { return }
    cancelTimer()
    endingCall = world.currentCall
  }

  package final func didAnnounce(_ state: GestureState) {
    if isOverriding(.propertyDidChange) { world.stateNews.append((Unowned(self), state)) }
  }

  final func tellObservers(of state: GestureState) {
    presentedState = state
    didChange("state")
    presentedState = nil
  }

  // MARK: Competing

  package final var hasFailureQuestions: Bool {
    builtInDelegate?.answersFailureQuestions == true || delegate?.answersFailureQuestions == true
  }

  /// Both delegates are asked, whatever the first says.
  package final func shouldWait(for other: Recognizer) -> Bool {
    let isWanted = delegateAllows(.shouldRequireFailureOf, with: other)
    let isDemanded = other.delegateAllows(.shouldBeRequiredToFailBy, with: self)
    return isWanted || isDemanded
  }

  package final func mayExclude(_ other: Recognizer) -> Bool {
    guard isInLine(with: other) else { return false }
    guard ask(.canPrevent, [.object(other)]) ?? canPrevent(other) else { return false }
    guard other.ask(.canBePrevented, [.object(self)]) ?? other.canBePrevented(by: self) else { return false }
    if other.delegateAllows(.shouldRecognizeSimultaneously, with: self) { return false }
    return !delegateAllows(.shouldRecognizeSimultaneously, with: other)
  }

  /// Whether the view of one is, or holds, that of the other.
  private final func isInLine(with other: Recognizer) -> Bool {
    guard let mine = lastView, let theirs = other.lastView else { return false }
    return mine.isSame(as: theirs) || mine.object.isDescendant(of: theirs.object)
      || theirs.object.isDescendant(of: mine.object)
  }

  package final func explainDefeat(by winner: Recognizer) -> RecordID? {
    note(groundsForDefeat(by: winner) ?? winner.groundsForVictory(over: self))
  }

  package final func explainWait(for other: Recognizer) -> RecordID? { note(groundsForWait(for: other)) }

  private final func note(_ grounds: @autoclosure () -> Reason?) -> RecordID? {
    guard trace.isExplaining, let grounds = grounds() else { return nil }
    let record = trace.reserveID()
    trace.emit(.note, id: record, about: identity, .note(.unnamed, grounds))
    return record
  }

  // MARK: Acting

  package final func act(_ message: ActionMessage) {
    if message.endsWait, message.state == .began { willActAfterWaiting() }
    sendActions(as: message.state, isForced: false)
    if message.state != .cancelled { delivery.takeTouches(for: self, isFirstAction: message.isFirst) }
  }

  /// Tells its targets that it has recognized, whether or not it has.
  package final func forceAction() { sendActions(as: .ended, isForced: true) }

  /// Sends one action message, in which `state` reads as given.
  private final func sendActions(as state: GestureState, isForced: Bool) {
    let record = trace.reserveID()
    trace.emit(
      .action, id: record, about: identity, .action(describeAction(state, isForced: isForced)),
      causes: isForced ? [] : [attempt?.decision])
    guard !actions.isEmpty else { return }
    presentedState = state
    trace.handling(record) {
      for action in actions {
        if let receiver = action.receiver(from: self) { action.send(to: receiver, from: self) }
      }
    }
    presentedState = nil
    if trace.wants(.motion) { world.motionWatcher?.look(in: world, afterAction: record) }
  }

  private final func describeAction(_ state: GestureState, isForced: Bool) -> GestureAction {
    let location = view?.convert(fromScreen: location) ?? location
    let fired = firings(in: state).map(\.identity)
    return GestureAction(state: state, location: location, values: values, isForced: isForced, fired: fired)
  }

  // MARK: Resetting

  package final func reset() {
    // The rule `reset.state`: from iOS 26 the app's override already reads Possible.
    if world.ios >= 26 { attempt = nil }
    if isOverriding(.reset) { call(.reset, []) }
    didReset()
    cancelTimer()
    attempt = nil
    tracking.clear()
  }
}

extension GestureState {
  /// What a gesture in progress gets when it asks for this state.
  fileprivate var correctedAfterBegan: GestureState {
    switch self {
    case .began: .changed
    case .failed: .cancelled
    case .possible, .changed, .ended, .cancelled: self
    }
  }
}
