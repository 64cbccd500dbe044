/// Tells views about their touches, once the recognizers have had their turn.
///
/// Invariant: a view that is told of a touch's start is told of its end or its cancellation exactly once.
final class Delivery {
  private struct Message {
    let touch: Touch
    let phase: TouchPhase
    /// When the finger did it, which orders released callbacks and groups the touches of one event.
    let time: Time
    /// The hold that has just ended, if it was held back.
    var release: Touch.Hold?
  }

  private let trace: Trace
  private let watcher: Watcher
  /// Touches whose view has more to hear, in the order in which they came down.
  private var open: [Touch] = []
  private var messages: [Message] = []

  init(trace: Trace, watcher: Watcher) {
    self.trace = trace
    self.watcher = watcher
  }

  /// Takes on a new touch, unless the rules for several fingers keep it from its view.
  func admit(_ touch: Touch, to view: View, besides others: [Touch], exclusiveView: View?) {
    func isTrackedElsewhere(_ other: Touch) -> Bool {
      other.progress != .finished && other.view !== view && other.view?.window === view.window
    }
    if !view.isMultipleTouchEnabled, others.contains(where: { $0.view === view }) {
      withhold(touch, Reason(.touchMultiple, "it already has a finger, and isMultipleTouchEnabled is false"))
    } else if let exclusiveView, exclusiveView !== view {
      withhold(touch, Reason(.touchExclusive, "{other} has an exclusive touch", other: exclusiveView.identity))
    } else if view.isExclusiveTouch, let rival = others.first(where: isTrackedElsewhere)?.view {
      withhold(touch, Reason(.touchExclusiveBoth, "it is exclusive, and {other} has a finger", other: rival.identity))
    } else {
      open.append(touch)
    }
  }

  /// Takes from the views what a recognizer that has just sent its action does not leave to them.
  func takeTouches(for recognizer: Recognizer, isFirstAction: Bool) {
    guard !open.isEmpty, recognizer.cancelsTouchesInView || isFirstAction else { return }
    for touch in recognizer.claimed where touch.progress != .finished {
      if recognizer.cancelsTouchesInView {
        cancel(touch, recognizer.blame(.cancelTouches, "{other} recognized, and cancelled the touch"))
      } else if isHolding(touch, recognizer) {
        cancel(touch, recognizer.blame(.delayDropped, "{other} recognized while it was holding the touch back"))
      }
    }
    sendMessages()
  }

  func take(_ touch: Touch, _ reason: Reason) {
    cancel(touch, reason)
    sendMessages()
  }

  /// Sends every callback that no undecided recognizer is holding back.
  func flush(heldBy arbiter: Arbiter<Recognizer>) {
    guard !open.isEmpty else { return }
    for touch in open where touch.progress != .finished {
      let earlier = touch.holds
      touch.holds = holds(on: touch, in: arbiter)
      queueCallbacks(of: touch, after: earlier)
    }
    open.removeAll { $0.progress == .finished }
    sendMessages()
  }

  /// Says which touches the end of the script leaves open.
  func reportOpenTouches() {
    for touch in open where touch.progress != .finished {
      guard let view = touch.view else { continue }
      if touch.isDown {
        trace.emit(.unfinished, about: view.identity, .unfinished(.fingerDown), causes: [touch.hitRecord])
      } else if let hold = touch.holds.began ?? touch.holds.ended {
        let rule: Rule = touch.holds.began == nil ? .delayEnded : .delayBegan
        let holder = touch.world[hold.recognizer]?.identity
        trace.note(view, .unnamed, Reason(rule, "{other} holds the touch back", other: holder, cause: hold.decision))
      }
    }
  }

  // MARK: Holding back

  private func isHolding(_ touch: Touch, _ recognizer: Recognizer) -> Bool {
    let holdsBegan = touch.holds.began != nil && recognizer.delaysTouchesBegan
    let holdsEnded = touch.holds.ended != nil && recognizer.delaysTouchesEnded
    return holdsBegan || holdsEnded
  }

  private func holds(on touch: Touch, in arbiter: Arbiter<Recognizer>) -> Touch.Holds {
    var holds = Touch.Holds()
    let owesBegan = touch.progress == .untold
    let owesEnded = touch.phase == .ended
    guard owesBegan || owesEnded else { return holds }
    arbiter.forEachMember { recognizer in
      guard let attempt = recognizer.attempt, attempt.isUndecided, recognizer.hasClaimed(touch) else { return }
      let hold = Touch.Hold(recognizer: recognizer.id, decision: attempt.decision)
      // One that merely waits holds on only because another is still Possible, so that one is named.
      let isToBeNamed = !attempt.isReady
      if owesBegan, recognizer.holdsTouchesBegan, holds.began == nil || isToBeNamed { holds.began = hold }
      if owesEnded, recognizer.delaysTouchesEnded, holds.ended == nil || isToBeNamed { holds.ended = hold }
    }
    return holds
  }

  private func queueCallbacks(of touch: Touch, after earlier: Touch.Holds) {
    if touch.phase == .cancelled { return cancel(touch, .systemCancellation) }
    guard touch.holds.began == nil else { return }
    if touch.progress == .untold {
      touch.progress = .begun
      messages.append(Message(touch: touch, phase: .began, time: touch.startTime, release: earlier.began))
    }
    if touch.phase == .ended, touch.holds.ended == nil {
      touch.progress = .finished
      messages.append(Message(touch: touch, phase: .ended, time: touch.time, release: earlier.ended))
    } else if touch.phase == .moved, touch.hasUntoldMove {
      touch.hasUntoldMove = false
      messages.append(Message(touch: touch, phase: .moved, time: touch.time))
    }
  }

  private func cancel(_ touch: Touch, _ reason: @autoclosure () -> Reason) {
    if touch.progress == .begun {
      let time = touch.isDown ? touch.world.clock.now : touch.time
      messages.append(Message(touch: touch, phase: .cancelled, time: time))
    }
    withhold(touch, reason())
  }

  private func withhold(_ touch: Touch, _ reason: @autoclosure () -> Reason) {
    touch.progress = .finished
    trace.emit(
      .note, about: touch.view?.identity, .note(.lostTouch, reason()), causes: [reason().cause, touch.hitRecord])
  }

  // MARK: Sending

  /// Sends the queued messages, oldest first, with those of one view, phase and instant as one callback.
  private func sendMessages() {
    if messages.count > 1 { messages.sort { $0.time < $1.time } }
    while !messages.isEmpty {
      let first = messages.removeFirst()
      send(first, for: takeTouches(joining: first))
    }
  }

  /// Removes the messages that go in the same callback.
  /// - Returns: Their touches, after that of the first.
  private func takeTouches(joining first: Message) -> [Touch] {
    var joining = [first.touch]
    var index = 0
    while index < messages.count, messages[index].time == first.time {
      let next = messages[index]
      // A touch with no duration has two messages in the instant, which keep their order.
      let hasEarlierMessage = messages[..<index].contains { $0.touch === next.touch }
      if next.phase == first.phase, next.touch.view === first.touch.view, !hasEarlierMessage {
        joining.append(messages.remove(at: index).touch)
      } else {
        index += 1
      }
    }
    return joining
  }

  private func send(_ message: Message, for touches: [Touch]) {
    guard let view = message.touch.view else { return }
    let isRecorded = trace.wants(.touches)
    let callback = TouchCallback(message.phase, touches, isRecorded: isRecorded)
    guard isRecorded else { return callback.start(at: view) }
    let causes = message.touch.vetoes + [message.release?.decision, message.touch.hitRecord]
    trace.emitAhead(.touches, about: view.identity, causes: causes) {
      let location = view.convert(fromScreen: callback.location)
      callback.start(at: view)
      if message.phase == .began || message.phase == .ended { watcher.didDeliver(callback, to: view) }
      let holder = message.release.flatMap { view.world[$0.recognizer] }
      return .touches(
        DeliveredTouches(
          phase: callback.phase, location: location, count: touches.count, chain: callback.chain.map(\.identity),
          fired: callback.fired.map(\.identity), heldBy: holder?.identity, delay: view.world.clock.now - message.time))
    }
  }
}

extension Reason {
  package static var systemCancellation: Reason { Reason(.touchCancelled, "the system cancelled the touch") }
}
