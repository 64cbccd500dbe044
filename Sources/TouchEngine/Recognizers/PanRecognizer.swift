/// `UIPanGestureRecognizer`. Subclasses choose when it begins by overriding `considerBeginning`.
package class PanRecognizer: Recognizer {
  package final var minimumNumberOfTouches: Int = 1
  final var maximumNumberOfTouches: Int = .max

  /// In screen coordinates, less the hysteresis and whatever the app has reset.
  package final var translation: Point = .zero
  /// The centroid's whole movement, in screen coordinates.
  private(set) final var travel: Point = .zero
  private final var samples: VelocitySamples = VelocitySamples()
  private final var hasTouched: Bool = false

  /// In screen coordinates. A lift adds no sample, so this is stale at Ended.
  package final var velocity: Point { samples.blend(newest: world.constants.panVelocityWeight) }

  /// The velocity that UIKit's own views act on at a lift, which a pause brings to zero.
  final var releaseVelocity: Point {
    (now - samples.time).seconds > world.constants.scrollPause
      ? .zero : samples.blend(newest: world.constants.scrollVelocityWeight)
  }

  /// Where UIKit's transitions take the finger to be heading, in the view's coordinates.
  final var projectedTranslation: Point { inOwnView(translation + releaseVelocity * world.constants.projection) }

  var failsOnExtraFingers: Bool { true }

  override var values: GestureValues { .pan(translation: inOwnView(translation), velocity: inOwnView(velocity)) }

  final func inOwnView(_ vector: Point) -> Point { view?.convert(vectorFromScreen: vector) ?? vector }

  override func touchesBegan(_ changed: TouchSet) {
    if !hasTouched { (hasTouched, samples) = (true, VelocitySamples(at: now)) }
    guard touches.count > maximumNumberOfTouches else { return }
    if state == .possible, failsOnExtraFingers {
      return set(.failed, .fingerCount("pan.extra-finger", touches.count, needs: maximumNumberOfTouches))
    }
    touches.dropFirst(max(1, maximumNumberOfTouches)).forEach(ignore)
  }

  override func touchesMoved(_ changed: TouchSet) {
    let shift = touches.mean { changed.contains($0.bit) ? $0.location - $0.previousLocation : .zero }
    travel += shift
    translation += shift
    samples.add(shift, at: now)
    if state == .possible, touches.count >= minimumNumberOfTouches { considerBeginning() }
  }

  override func touchesEnded(_ changed: TouchSet) {
    finishIfLastLift(changed, Reason("pan.end", "its last finger lifted"))
  }

  func considerBeginning() {
    let (distance, needed) = (max(abs(travel.x), abs(travel.y)), world.constants.panHysteresis)
    guard distance >= needed - Constants.tolerance else { return }
    begin(after: needed, Reason("pan.hysteresis", "moved $1 pt along one axis, and needs $2", distance, needed))
  }

  /// Takes the hysteresis off each axis before anyone is asked, so that `shouldBegin` sees the reduced translation.
  final func begin(after hysteresis: Double, _ reason: Reason) {
    translation = translation.shortened(by: hysteresis)
    set(.began, reason)
  }

  override func willActAfterWaiting() { translation = .zero }

  override func reset() { (translation, travel, samples, hasTouched) = (.zero, .zero, VelocitySamples(), false) }
}

extension Point {
  /// Each coordinate brought nearer to zero, and not past it.
  func shortened(by amount: Double) -> Point { Point(x - x.clamped(-amount, amount), y - y.clamped(-amount, amount)) }
}

extension UIClass {
  package static let pan: UIClass = UIClass(
    "UIPanGestureRecognizer", recognizer, PanRecognizer.self,
    [
      .stored("minimumNumberOfTouches", \PanRecognizer.minimumNumberOfTouches, range: 0...1e6),
      .stored("maximumNumberOfTouches", \PanRecognizer.maximumNumberOfTouches, range: 1...2e19),
    ])
}
