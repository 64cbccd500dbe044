/// `UIRotationGestureRecognizer`.
package final class RotationRecognizer: TwoFingerRecognizer {
  /// Radians, clockwise on the screen.
  var rotation: Double = 0
  private var turned: Double = 0
  private var firstSpan: Double = 0

  override var values: GestureValues { .rotation(radians: rotation) }
  override var endReason: Reason { Reason("rotation.fingers", "its last finger lifted") }

  override func didPair(_ pose: Pose) { (turned, firstSpan) = (0, pose.span) }

  override func didMove(to pose: Pose, turn: Double) {
    samples.add(Point(turn, 0), at: now)
    guard state == .possible else {
      rotation += turn
      return
    }
    turned += turn
    let spread = firstSpan > 0 ? min(abs(pose.span - firstSpan) / firstSpan, 1) : 1
    // Rounding in a pure turn leaves a spread whose square root would show in the third decimal.
    let threshold = world.constants.rotationThreshold * (1 + (spread < Constants.tolerance ? 0 : spread.squareRoot()))
    let degrees = abs(turned) * 180 / .pi
    let others = max(motion.pinch, motion.translation) * world.constants.rotationOtherWeight
    guard degrees > threshold + Constants.tolerance, motion.rotation > others * world.constants.dominance else {
      return
    }
    rotation += turned - (turned > 0 ? threshold : -threshold) * .pi / 180
    set(.began, Reason("rotation.threshold", "turned $1 degrees, over the $2 needed", degrees, threshold))
  }

  override func reset() {
    super.reset()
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
