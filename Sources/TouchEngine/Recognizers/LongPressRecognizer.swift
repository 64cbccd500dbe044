/// `UILongPressGestureRecognizer`.
package class LongPressRecognizer: Recognizer {
  package final var minimumPressDuration: Double = 0
  final var allowableMovement: Double = 0
  /// Taps that come before the press.
  package final var numberOfTapsRequired: Int = 0
  package final var numberOfTouchesRequired: Int = 1

  private final var finishedTaps: Int = 0
  private final var hasAllFingers: Bool = false
  private final var start: Point = .zero

  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    (minimumPressDuration, allowableMovement) = (world.constants.pressDuration, world.constants.pressMovement)
  }

  private final var isPressing: Bool { finishedTaps >= numberOfTapsRequired }

  override func touchesBegan(_ changed: TouchSet) {
    guard state == .possible else { return touches(in: changed).forEach(ignore) }
    if touches.count > numberOfTouchesRequired {
      return set(.failed, .fingerCount("press.fingers", touches.count, needs: numberOfTouchesRequired))
    }
    cancelTimer()
    start = centroid
    hasAllFingers = touches.count == numberOfTouchesRequired
    guard hasAllFingers else { return }
    if !isPressing {
      startTimer(world.constants.tapDuration)
    } else if minimumPressDuration > 0 {
      startTimer(minimumPressDuration)
    } else {
      timerFired()
    }
  }

  override func touchesMoved(_ changed: TouchSet) {
    guard state == .possible else { return }
    let distance = (centroid - start).length
    if distance > allowableMovement + Constants.tolerance {
      set(.failed, Reason("press.movement", "moved $1 pt, over the $2 allowed", distance, allowableMovement))
    }
  }

  override func touchesEnded(_ changed: TouchSet) {
    if state != .possible { return set(.ended, Reason("press.fingers", "a finger lifted")) }
    guard !isPressing, hasAllFingers else { return failOnLift() }
    guard isLastLift(changed) else {
      start = touches.filter(\.isDown).mean(\.location)
      return
    }
    (finishedTaps, hasAllFingers) = (finishedTaps + 1, false)
    startTimer(world.constants.pressTapInterval)
  }

  override func timerFired() {
    guard state == .possible else { return }
    if !hasAllFingers {
      set(.failed, Reason("press.taps", "no press came within $1 s of the tap", world.constants.pressTapInterval))
    } else if isPressing {
      set(.began, Reason("press.duration", "held for $1 s", max(0, minimumPressDuration)))
    } else {
      set(.failed, Reason("press.taps", "a tap before the press was held for over $1 s", world.constants.tapDuration))
    }
  }

  override func reset() { (finishedTaps, hasAllFingers) = (0, false) }

  override func canPrevent(_ other: Recognizer) -> Bool {
    guard let press = other as? LongPressRecognizer else { return true }
    return press.numberOfTouchesRequired != numberOfTouchesRequired
      || press.numberOfTapsRequired <= numberOfTapsRequired
  }
}

extension UIClass {
  package static let longPress: UIClass = UIClass(
    "UILongPressGestureRecognizer", recognizer, LongPressRecognizer.self,
    [
      .stored("minimumPressDuration", \LongPressRecognizer.minimumPressDuration),
      .stored("allowableMovement", \LongPressRecognizer.allowableMovement),
      .stored("numberOfTapsRequired", \LongPressRecognizer.numberOfTapsRequired, range: 0...1e6),
      .stored("numberOfTouchesRequired", \LongPressRecognizer.numberOfTouchesRequired, range: 1...1e6),
    ])
}
