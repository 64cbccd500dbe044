/// `UIPanGestureRecognizer`. Subclasses choose when it begins by overriding `considerBeginning`.
open class PanRecognizer: Recognizer {
  package final var minimumNumberOfTouches: Int = 1
  package final var maximumNumberOfTouches: Int = .max

  /// In screen coordinates, less the hysteresis and whatever the app has reset.
  package final var translation: Point = .zero
  /// The centroid's whole movement, in screen coordinates.
  package private(set) final var travel: Point = .zero
  private final var samples: VelocitySamples = VelocitySamples()
  private final var hasTouched: Bool = false

  /// In screen coordinates. A lift adds no sample, so this is stale at Ended.
  package final var velocity: Point { samples.blend(newest: world[.panVelocity]) }

  /// How long ago its fingers last moved.
  package final var secondsSinceMove: Double { (now - samples.time).seconds }

  open var failsOnExtraFingers: Bool { true }

  override open var values: GestureValues { .pan(translation: inOwnView(translation), velocity: inOwnView(velocity)) }

  /// The velocity with another share for the newest sample, as UIKit's own views take it.
  package final func velocity(weighting newest: Double) -> Point { samples.blend(newest: newest) }

  package final func inOwnView(_ vector: Point) -> Point { view?.convert(vectorFromScreen: vector) ?? vector }

  override open func touchesBegan(_ changed: TouchSet) {
    if !hasTouched {
      hasTouched = true
      samples = VelocitySamples(at: now)
    }
    guard touches.count > maximumNumberOfTouches else { return }
    if state == .possible, failsOnExtraFingers {
      return set(.failed, .fingerCount(.panExtraFinger, touches.count, needs: maximumNumberOfTouches))
    }
    touches.dropFirst(max(1, maximumNumberOfTouches)).forEach(ignore)
  }

  override open func touchesMoved(_ changed: TouchSet) {
    let shift = touches.mean { changed.contains($0.bit) ? $0.location - $0.previousLocation : .zero }
    travel += shift
    translation += shift
    samples.add(shift, at: now)
    if state == .possible, touches.count >= minimumNumberOfTouches { considerBeginning() }
  }

  override open func touchesEnded(_ changed: TouchSet) {
    finishIfLastLift(changed, Reason(.panEnd, "its last finger lifted"))
  }

  open func considerBeginning() {
    let distance = max(abs(travel.x), abs(travel.y))
    let needed = world[.panHysteresis]
    guard distance >= needed - Constants.tolerance else { return }
    begin(after: needed, Reason(.panHysteresis, "moved {1} pt along one axis, and needs {2}", distance, needed))
  }

  /// Takes the hysteresis off each axis before anyone is asked, so that `shouldBegin` sees the reduced translation.
  package final func begin(after hysteresis: Double, _ reason: Reason) {
    translation = translation.shortened(by: hysteresis)
    set(.began, reason)
  }

  override func willActAfterWaiting() { translation = .zero }

  override open func didReset() {
    translation = .zero
    travel = .zero
    samples = VelocitySamples()
    hasTouched = false
  }
}

extension Point {
  /// Each coordinate brought nearer to zero, and not past it.
  package func shortened(by amount: Double) -> Point {
    Point(x - x.clamped(-amount, amount), y - y.clamped(-amount, amount))
  }
}

extension UIClass {
  package static let pan: UIClass = UIClass(
    "UIPanGestureRecognizer", recognizer, PanRecognizer.self,
    [
      .stored("minimumNumberOfTouches", \PanRecognizer.minimumNumberOfTouches, range: 0...1e6),
      .stored("maximumNumberOfTouches", \PanRecognizer.maximumNumberOfTouches, range: 1...2e19),
    ])
}
