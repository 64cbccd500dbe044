/// Tells views about their touches, once the recognizers have had their turn.
///
/// Invariant: a view that is told of a touch's start is told of its end or its cancellation exactly once.
final class Delivery {
  private struct Message {
    let touch: Touch
    let phase: TouchPhase
    /// When the finger did it, which orders released callbacks and groups the touches of one event.
    let time: Time
  }

  private let trace: Trace
  /// Touches whose view has more to hear, in the order in which they came down.
  private var open: [Touch] = []
  private var messages: [Message] = []

  init(trace: Trace) { self.trace = trace }

  var hasOpenTouches: Bool { !open.isEmpty }

  func removeAll() { (open, messages) = ([], []) }

  /// Takes on a new touch, unless the rules for several fingers keep it from its view.
  func admit(_ touch: Touch, to view: View, besides others: [Touch], exclusiveView: View?) {
    func isTrackedElsewhere(_ other: Touch) -> Bool {
      other.progress != .finished && other.view !== view && other.view?.window === view.window
    }
    if !view.isMultipleTouchEnabled, others.contains(where: { $0.view === view }) {
      withhold(touch, Reason("touch.multiple", "it already has a finger, and isMultipleTouchEnabled is false"))
    } else if let exclusiveView, exclusiveView !== view {
      withhold(touch, Reason("touch.exclusive", "$o has an exclusive touch", other: exclusiveView))
    } else if view.isExclusiveTouch, let rival = others.first(where: isTrackedElsewhere) {
      withhold(touch, Reason("touch.exclusive-both", "it is exclusive, and $o has a finger", other: rival.view))
    } else {
      open.append(touch)
    }
  }

  /// Takes from the views what a recognizer that has just sent its action does not leave to them.
  func takeTouches(for recognizer: Recognizer, isFirstAction: Bool) {
    guard !open.isEmpty, recognizer.cancelsTouchesInView || isFirstAction else { return }
    for touch in recognizer.claimed where touch.progress != .finished {
      if recognizer.cancelsTouchesInView {
        cancel(touch, Reason("cancel.touches", "$o recognized, and cancelled the touch", other: recognizer))
      } else if (touch.isBeganHeld && recognizer.delaysTouchesBegan)
        || (touch.isEndedHeld && recognizer.delaysTouchesEnded)
      {
        cancel(touch, Reason("delay.dropped", "$o recognized while it was holding the touch back", other: recognizer))
      }
    }
    sendMessages()
  }

  /// Sends every callback that no undecided recognizer is holding back.
  func flush(heldBy arbiter: Arbiter) {
    for touch in open { (touch.isBeganHeld, touch.isEndedHeld) = (false, false) }
    if open.contains(where: { $0.progress == .untold || $0.phase == .ended }) {
      for recognizer in arbiter.participants where recognizer.isUndecided {
        for touch in recognizer.claimed {
          if touch.progress == .untold, recognizer.holdsTouchesBegan { touch.isBeganHeld = true }
          if touch.phase == .ended, recognizer.delaysTouchesEnded { touch.isEndedHeld = true }
        }
      }
    }
    for touch in open where touch.progress != .finished { release(touch) }
    open.removeAll { $0.progress == .finished }
    sendMessages()
  }

  private func release(_ touch: Touch) {
    if touch.phase == .cancelled { return cancel(touch, Reason("touch.cancelled", "the system cancelled the touch")) }
    if touch.isBeganHeld { return }
    if touch.progress == .untold {
      touch.progress = .begun
      messages.append(Message(touch: touch, phase: .began, time: touch.startTime))
    }
    if touch.phase == .ended, !touch.isEndedHeld {
      touch.progress = .finished
      messages.append(Message(touch: touch, phase: .ended, time: touch.time))
    } else if touch.phase == .moved, touch.hasUntoldMove {
      touch.hasUntoldMove = false
      messages.append(Message(touch: touch, phase: .moved, time: touch.time))
    }
  }

  private func cancel(_ touch: Touch, _ reason: Reason) {
    if touch.progress == .begun {
      let time = touch.isDown ? touch.world.clock.now : touch.time
      messages.append(Message(touch: touch, phase: .cancelled, time: time))
    }
    withhold(touch, reason)
  }

  private func withhold(_ touch: Touch, _ reason: Reason) {
    touch.progress = .finished
    if let view = touch.view { trace.remark(on: view, reason) }
  }

  /// Sends the queued messages, oldest first, with those of one view, phase and instant as one callback.
  private func sendMessages() {
    if messages.count > 1 { messages.sort { $0.time < $1.time } }
    var start = 0
    while start < messages.count {
      let first = messages[start]
      var touches = [first.touch]
      start += 1
      var index = start
      while index < messages.count, messages[index].time == first.time {
        let next = messages[index]
        // A touch with no duration has two messages in the instant, which keep their order.
        if next.phase == first.phase, next.touch.view === first.touch.view,
          !messages[start..<index].contains(where: { $0.touch === next.touch })
        {
          touches.append(messages.remove(at: index).touch)
        } else {
          index += 1
        }
      }
      if let view = first.touch.view { send(TouchCallback(first.phase, touches), to: view) }
    }
    messages.clear()
  }

  private func send(_ callback: TouchCallback, to view: View) {
    guard trace.wants(.touches) else { return callback.start(at: view) }
    trace.emitAhead {
      let location = view.convert(fromScreen: callback.location(of: callback.touches[0]))
      callback.start(at: view)
      return .touches(view.id, callback.phase, location: location, count: callback.touches.count, chain: callback.chain)
    }
  }
}
