package enum SwipeDirection: String, NamedCase {
  case right, left, up, down

  package static var typeName: String { "UISwipeGestureRecognizer.Direction" }

  fileprivate var bit: UInt8 {
    switch self {
    case .right: 1
    case .left: 2
    case .up: 4
    case .down: 8
    }
  }
}

/// `UISwipeGestureRecognizer`. A slower swipe needs less distance and more precision.
package final class SwipeRecognizer: Recognizer {
  package var direction: [SwipeDirection] = [.right] { didSet { directionBits = direction.reduce(0) { $0 | $1.bit } } }
  package var numberOfTouchesRequired: Int = 1

  /// The same as `direction`, for the questions that each move asks.
  private var directionBits: UInt8 = SwipeDirection.right.bit
  private var startTime: Time?
  private var start: Point = .zero
  private var hadTooManyFingers: Bool = false

  override package var location: Point { start }

  /// A horizontal direction in the mask hides the vertical ones.
  package var axis: Axis { names(.left) || names(.right) ? .horizontal : .vertical }

  override package func touchesBegan(_ changed: TouchSet) {
    startTime = startTime ?? now
    start = touches.mean(\.startLocation)
    if touches.count > numberOfTouchesRequired { hadTooManyFingers = true }
  }

  override package func touchesMoved(_ changed: TouchSet) {
    let elapsed = (now - (startTime ?? now)).seconds
    let duration = world[.swipeDuration]
    if elapsed > duration {
      return set(.failed, Reason(.swipeDuration, "took {1} s, over the {2} allowed", elapsed, duration))
    }
    guard !hadTooManyFingers, touches.count == numberOfTouchesRequired, !direction.isEmpty else { return }
    let needed = world[.swipeDistance] * (1 - world[.swipeDistanceDecay] * elapsed)
    let allowed = world[.swipeOffAxis] * (1 - world[.swipeOffAxisDecay] * elapsed)
    let axis = axis
    var least = Double.infinity
    for touch in touches {
      let movement = touch.location - touch.startLocation
      let along = progress(of: movement[axis], along: axis)
      let across = abs(movement[axis.other])
      if along < 0 { return set(.failed, Reason(.swipeBackward, "moved {1} pt the wrong way", -along)) }
      if across > allowed + Constants.tolerance {
        return set(.failed, Reason(.swipeOffAxis, "moved {1} pt sideways, over the {2} allowed", across, allowed))
      }
      least = min(least, along)
    }
    if least >= needed - Constants.tolerance {
      set(.ended, Reason(.swipeDistance, "moved {1} pt, and needs {2} at that speed", least, needed))
    }
  }

  override package func touchesEnded(_ changed: TouchSet) {
    if !hadTooManyFingers {
      set(.failed, Reason(.swipeFailure, "the touch ended before it had moved far enough"))
    } else if isLastLift(changed) {
      set(.failed, Reason(.swipeFingers, "it takes {1} fingers, and more came down", Double(numberOfTouchesRequired)))
    }
  }

  override package func didReset() {
    startTime = nil
    hadTooManyFingers = false
  }

  private func names(_ wanted: SwipeDirection) -> Bool { directionBits & wanted.bit != 0 }

  private func progress(of movement: Double, along axis: Axis) -> Double {
    let takesForwards = names(axis == .horizontal ? .right : .down)
    let takesBackwards = names(axis == .horizontal ? .left : .up)
    if takesForwards, takesBackwards { return abs(movement) }
    return takesForwards ? movement : -movement
  }
}

extension Key<[SwipeDirection]> {
  package static var direction: Key { Key("direction") }
}

extension UIClass {
  package static let swipe: UIClass = UIClass(
    "UISwipeGestureRecognizer", recognizer, SwipeRecognizer.self,
    [
      .stored(.direction, \SwipeRecognizer.direction),
      .stored(.numberOfTouchesRequired, \SwipeRecognizer.numberOfTouchesRequired, range: 0...1e6),
    ])
}
