/// `UILongPressGestureRecognizer`.
open class LongPressRecognizer: Recognizer {
  package final var minimumPressDuration: Double = 0
  package final var allowableMovement: Double = 0
  /// Taps that come before the press.
  package final var numberOfTapsRequired: Int = 0
  package final var numberOfTouchesRequired: Int = 1

  private final var finishedTaps: Int = 0
  private final var hasAllFingers: Bool = false
  private final var start: Point = .zero

  public required init(_ seed: Seed) {
    super.init(seed)
    minimumPressDuration = world[.pressDuration]
    allowableMovement = world[.pressMovement]
  }

  private final var isPressing: Bool { finishedTaps >= numberOfTapsRequired }

  override open func touchesBegan(_ changed: TouchSet) {
    guard state == .possible else { return touches(in: changed).forEach(ignore) }
    if touches.count > numberOfTouchesRequired {
      return set(.failed, .fingerCount(.pressFingers, touches.count, needs: numberOfTouchesRequired))
    }
    cancelTimer()
    start = centroid
    hasAllFingers = touches.count == numberOfTouchesRequired
    guard hasAllFingers else { return }
    if !isPressing {
      startTimer(world[.tapDuration])
    } else if minimumPressDuration > 0 {
      startTimer(minimumPressDuration)
    } else {
      timerFired()
    }
  }

  override open func touchesMoved(_ changed: TouchSet) {
    guard state == .possible else { return }
    let distance = (centroid - start).length
    if distance > allowableMovement + Constants.tolerance {
      set(.failed, Reason(.pressMovement, "moved {1} pt, over the {2} allowed", distance, allowableMovement))
    }
  }

  override open func touchesEnded(_ changed: TouchSet) {
    if state != .possible { return set(.ended, Reason(.pressFingers, "a finger lifted")) }
    guard !isPressing, hasAllFingers else { return failOnLift() }
    guard isLastLift(changed) else {
      start = touches.filter(\.isDown).mean(\.location)
      return
    }
    finishedTaps += 1
    hasAllFingers = false
    startTimer(world[.pressTaps])
  }

  override open func timerFired() {
    guard state == .possible else { return }
    if !hasAllFingers {
      set(.failed, Reason(.pressTaps, "no press came within {1} s of the tap", world[.pressTaps]))
    } else if isPressing {
      set(.began, Reason(.pressDuration, "held for {1} s", max(0, minimumPressDuration)))
    } else {
      set(.failed, Reason(.pressTaps, "a tap before the press was held for over {1} s", world[.tapDuration]))
    }
  }

  override open func didReset() {
    finishedTaps = 0
    hasAllFingers = false
  }

  override open func canPrevent(_ other: Recognizer) -> Bool {
    guard let press = other as? LongPressRecognizer else { return true }
    return press.numberOfTouchesRequired != numberOfTouchesRequired
      || press.numberOfTapsRequired <= numberOfTapsRequired
  }
}

extension Key<Double> {
  package static var minimumPressDuration: Key { Key("minimumPressDuration") }
}

extension UIClass {
  package static let longPress: UIClass = UIClass(
    "UILongPressGestureRecognizer", recognizer, LongPressRecognizer.self,
    [
      .stored(.minimumPressDuration, \LongPressRecognizer.minimumPressDuration),
      .stored("allowableMovement", \LongPressRecognizer.allowableMovement),
      .stored(.numberOfTapsRequired, \LongPressRecognizer.numberOfTapsRequired, range: 0...1e6),
      .stored(.numberOfTouchesRequired, \LongPressRecognizer.numberOfTouchesRequired, range: 1...1e6),
    ])
}
