/// `UIPinchGestureRecognizer`.
open class PinchRecognizer: TwoFingerRecognizer {
  private final var currentScale: Double = 1
  /// The span at which the scale is 1.
  private final var referenceSpan: Double = 0

  package final var scale: Double {
    get { currentScale }
    set {
      currentScale = newValue
      if let pose { didPair(pose) }
    }
  }

  override public var values: GestureValues { .pinch(scale: scale) }

  override func didPair(_ pose: Pose) { referenceSpan = currentScale > 0 ? pose.span / currentScale : pose.span }

  override func didMove(to pose: Pose, turn: Double) {
    guard state == .possible else {
      let others = max(motion.rotation, motion.translation) * world[.pinchDominanceWeight]
      return update(to: motion.pinch > others * world[.pinchDominance] ? pose.span : nil)
    }
    let change = pose.span - referenceSpan
    let threshold = world[.pinchThreshold]
    guard abs(change) > threshold + Constants.tolerance else {
      samples = VelocitySamples(at: now)
      return
    }
    referenceSpan += change > 0 ? threshold : -threshold
    update(to: pose.span)
    set(.began, Reason(.pinchThreshold, "the span changed by {1} pt, over the {2} needed", abs(change), threshold))
  }

  override open func didReset() {
    super.didReset()
    currentScale = 1
  }

  private final func update(to span: Double?) {
    let old = currentScale
    if let span, referenceSpan > 0 { currentScale = span / referenceSpan }
    if let pose, referenceSpan <= 0 { didPair(pose) }
    samples.add(Point(currentScale - old, 0), at: now)
  }
}

extension UIClass {
  package static let pinch: UIClass = UIClass(
    "UIPinchGestureRecognizer", recognizer, PinchRecognizer.self,
    [
      .stored("scale", \PinchRecognizer.scale, access: [.read, .write]),
      .computed("velocity", \PinchRecognizer.velocity),
    ])
}
