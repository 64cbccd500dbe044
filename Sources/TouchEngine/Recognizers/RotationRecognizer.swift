/// `UIRotationGestureRecognizer`.
package final class RotationRecognizer: TwoFingerRecognizer {
  /// Radians, clockwise on the screen.
  var rotation: Double = 0
  private var turned: Double = 0
  private var firstSpan: Double = 0

  override public var values: GestureValues { .rotation(radians: rotation) }
  override var endReason: Reason { Reason(.rotationFingers, "its last finger lifted") }

  override func didPair(_ pose: Pose) {
    turned = 0
    firstSpan = pose.span
  }

  override func didMove(to pose: Pose, turn: Double) {
    samples.add(Point(turn, 0), at: now)
    guard state == .possible else {
      rotation += turn
      return
    }
    turned += turn
    let spread = firstSpan > 0 ? min(abs(pose.span - firstSpan) / firstSpan, 1) : 1
    // Rounding in a pure turn leaves a spread whose square root would show in the third decimal.
    let threshold = world[.rotationThreshold] * (1 + (spread < Constants.tolerance ? 0 : spread.squareRoot()))
    let degrees = abs(turned) * 180 / .pi
    let others = max(motion.pinch, motion.translation) * world[.rotationDominance]
    guard degrees > threshold + Constants.tolerance, motion.rotation > others * world[.pinchDominance] else {
      return
    }
    rotation += turned - (turned > 0 ? threshold : -threshold) * .pi / 180
    set(.began, Reason(.rotationThreshold, "turned {1} degrees, over the {2} needed", degrees, threshold))
  }

  override package func didReset() {
    super.didReset()
    rotation = 0
  }
}

extension UIClass {
  package static let rotation: UIClass = UIClass(
    "UIRotationGestureRecognizer", recognizer, RotationRecognizer.self,
    [
      .stored("rotation", \RotationRecognizer.rotation, access: [.read, .write]),
      .computed("velocity", \RotationRecognizer.velocity),
    ])
}
