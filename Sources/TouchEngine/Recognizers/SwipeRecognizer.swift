package enum SwipeDirection: String, NamedCase {
  case right, left, up, down

  package static var typeName: String { "UISwipeGestureRecognizer.Direction" }
}

/// `UISwipeGestureRecognizer`. A slower swipe needs less distance and more precision.
package final class SwipeRecognizer: Recognizer {
  package var direction: [SwipeDirection] = [.right]
  package var numberOfTouchesRequired: Int = 1

  private var startTime: Time?
  private var start: Point = .zero
  private var hadTooManyFingers: Bool = false

  override package var location: Point { start }

  /// A horizontal direction in the mask hides the vertical ones.
  var axis: Axis { names(.left) || names(.right) ? .horizontal : .vertical }

  override func touchesBegan(_ changed: TouchSet) {
    (startTime, start) = (startTime ?? now, touches.mean(\.startLocation))
    if touches.count > numberOfTouchesRequired { hadTooManyFingers = true }
  }

  override func touchesMoved(_ changed: TouchSet) {
    let (elapsed, duration) = ((now - (startTime ?? now)).seconds, world.constants.swipeDuration)
    if elapsed > duration {
      return set(.failed, Reason("swipe.duration", "took $1 s, over the $2 allowed", elapsed, duration))
    }
    guard !hadTooManyFingers, touches.count == numberOfTouchesRequired, !direction.isEmpty else { return }
    let needed = world.constants.swipeDistance * (1 - world.constants.swipeDistanceDecay * elapsed)
    let allowed = world.constants.swipeOffAxis * (1 - world.constants.swipeOffAxisDecay * elapsed)
    let axis = axis
    var least = Double.infinity
    for touch in touches {
      let movement = touch.location - touch.startLocation
      let (along, across) = (progress(of: movement[axis], along: axis), abs(movement[axis.other]))
      if along < 0 { return set(.failed, Reason("swipe.backward", "moved $1 pt the wrong way", -along)) }
      if across > allowed + Constants.tolerance {
        return set(.failed, Reason("swipe.off-axis", "moved $1 pt sideways, over the $2 allowed", across, allowed))
      }
      least = min(least, along)
    }
    if least >= needed - Constants.tolerance {
      set(.ended, Reason("swipe.distance", "moved $1 pt, and needs $2 at that speed", least, needed))
    }
  }

  override func touchesEnded(_ changed: TouchSet) {
    if !hadTooManyFingers {
      set(.failed, Reason("swipe.failure", "the touch ended before it had moved far enough"))
    } else if isLastLift(changed) {
      set(.failed, Reason("swipe.fingers", "it takes $1 fingers, and more came down", Double(numberOfTouchesRequired)))
    }
  }

  override func reset() { (startTime, hadTooManyFingers) = (nil, false) }

  private func names(_ wanted: SwipeDirection) -> Bool { direction.contains(wanted) }

  private func progress(of movement: Double, along axis: Axis) -> Double {
    let (forwards, backwards) = axis == .horizontal ? (names(.right), names(.left)) : (names(.down), names(.up))
    return forwards && backwards ? abs(movement) : forwards ? movement : -movement
  }
}

extension UIClass {
  package static let swipe: UIClass = UIClass(
    "UISwipeGestureRecognizer", recognizer, SwipeRecognizer.self,
    [
      .stored("direction", \SwipeRecognizer.direction),
      .stored("numberOfTouchesRequired", \SwipeRecognizer.numberOfTouchesRequired, range: 0...1e6),
    ])
}
