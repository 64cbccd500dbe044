/// `UITapGestureRecognizer`.
open class TapRecognizer: Recognizer {
  package final var numberOfTapsRequired: Int = 1
  package final var numberOfTouchesRequired: Int = 1

  private final var finishedTaps: Int = 0
  /// The fingers of the current tap, including those that have lifted.
  private final var fingers: [Touch] = []
  /// The centroid of the first tap's touch-down.
  private final var start: Point = .zero

  override package var location: Point { start }
  override open var isSingleTap: Bool { numberOfTapsRequired == 1 && numberOfTouchesRequired == 1 }

  override open func touchesBegan(_ changed: TouchSet) {
    if fingers.isEmpty { startTimer(world[.tapDuration]) }
    for touch in touches where changed.contains(touch.bit) { fingers.append(touch) }
    if fingers.count > numberOfTouchesRequired { return failOnFingerCount() }
    if finishedTaps == 0 { start = fingers.mean(\.startLocation) } else { checkMovement() }
  }

  override open func touchesMoved(_ changed: TouchSet) { checkMovement() }

  override open func touchesEnded(_ changed: TouchSet) {
    if fingers.count < numberOfTouchesRequired { return failOnFingerCount() }
    guard isLastLift(changed) else { return }
    finishedTaps += 1
    fingers.clear()
    if finishedTaps < numberOfTapsRequired { return startTimer(world[.tapInterval]) }
    set(.ended, Reason(.tapFingers, "tap {1} of {2} lifted", Double(finishedTaps), Double(numberOfTapsRequired)))
  }

  override open func timerFired() {
    if fingers.isEmpty {
      set(.failed, Reason(.tapInterval, "no further tap came within {1} s", world[.tapInterval]))
    } else {
      set(.failed, Reason(.tapDuration, "held for longer than the {1} s allowed", world[.tapDuration]))
    }
  }

  override open func didReset() {
    finishedTaps = 0
    fingers.clear()
  }

  override open func canPrevent(_ other: Recognizer) -> Bool {
    if let tap = other as? TapRecognizer, tap.numberOfTouchesRequired == numberOfTouchesRequired {
      return tap.numberOfTapsRequired <= numberOfTapsRequired
    }
    if let press = other as? LongPressRecognizer, press.numberOfTouchesRequired == numberOfTouchesRequired {
      return press.numberOfTapsRequired < numberOfTapsRequired
    }
    return true
  }

  private final func checkMovement() {
    // A later tap's centroid compares with the first tap's only once all its fingers are down.
    guard !fingers.isEmpty, finishedTaps == 0 || fingers.count == numberOfTouchesRequired else { return }
    let distance = (fingers.mean(\.location) - start).length
    let allowed = finishedTaps == 0 ? world[.tapMovement] : world[.tapDistance]
    guard distance > allowed + Constants.tolerance else { return }
    if finishedTaps == 0 {
      set(.failed, Reason(.tapMovement, "moved {1} pt, over the {2} allowed", distance, allowed))
    } else {
      set(.failed, Reason(.tapDistance, "landed {1} pt from the first tap, over the {2} allowed", distance, allowed))
    }
  }

  private final func failOnFingerCount() {
    set(.failed, .fingerCount(.tapFingers, fingers.count, needs: numberOfTouchesRequired))
  }
}

extension Reason {
  static func fingerCount(_ rule: Rule, _ count: Int, needs: Int) -> Reason {
    Reason(rule, "the number of fingers was {1}, and it takes {2}", Double(count), Double(needs))
  }
}

extension Key<Int> {
  package static var numberOfTapsRequired: Key { Key("numberOfTapsRequired") }
  package static var numberOfTouchesRequired: Key { Key("numberOfTouchesRequired") }
}

extension UIClass {
  package static let tap: UIClass = UIClass(
    "UITapGestureRecognizer", recognizer, TapRecognizer.self,
    [
      .stored(.numberOfTapsRequired, \TapRecognizer.numberOfTapsRequired, range: 1...1e6),
      .stored(.numberOfTouchesRequired, \TapRecognizer.numberOfTouchesRequired, range: 1...1e6),
    ])
}
