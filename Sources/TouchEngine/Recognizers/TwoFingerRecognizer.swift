/// What pinch and rotation share: they follow exactly two fingers, and pause with one or three.
open class TwoFingerRecognizer: Recognizer {
  /// The line between the two fingers.
  struct Pose {
    let span: Double
    let angle: Double
    let center: Point
  }

  /// Smoothed movement per event, in points, of each of the three kinds.
  struct Motion {
    var pinch: Double = 0
    var rotation: Double = 0
    var translation: Double = 0
  }

  private(set) final var pose: Pose?
  private(set) final var motion: Motion = Motion()
  final var samples: VelocitySamples = VelocitySamples()

  final var velocity: Double { samples.blend(newest: world[.pinchVelocity]).x }

  /// Called whenever the number of fingers becomes two.
  func didPair(_ pose: Pose) {}
  /// - Parameter turn: Radians since the last pose.
  func didMove(to pose: Pose, turn: Double) {}
  var endReason: Reason { Reason(.pinchFingers, "its last finger lifted") }

  override open func touchesBegan(_ changed: TouchSet) { regroup() }

  override open func touchesMoved(_ changed: TouchSet) {
    guard let old = pose, touches.count == 2 else { return }
    let new = Self.pose(touches[0], touches[1])
    let turn = old.span > 0 && new.span > 0 ? (new.angle - old.angle).remainder(dividingBy: 2 * .pi) : 0
    let weight = world[.pinchDominanceSmoothing]
    motion.pinch += weight * (abs(new.span - old.span) - motion.pinch)
    motion.rotation += weight * (abs(turn) * new.span / 2 - motion.rotation)
    motion.translation += weight * ((new.center - old.center).length - motion.translation)
    pose = new
    didMove(to: new, turn: turn)
  }

  override open func touchesEnded(_ changed: TouchSet) {
    regroup()
    finishIfLastLift(changed, endReason)
  }

  override open func didReset() {
    pose = nil
    motion = Motion()
    samples = VelocitySamples()
  }

  private final func regroup() {
    pose = nil
    guard touches.count >= 2 else { return }
    let down = touches.filter { $0.isDown }
    guard down.count == 2 else { return }
    let paired = Self.pose(down[0], down[1])
    pose = paired
    samples = VelocitySamples(at: now)
    didPair(paired)
  }

  private static func pose(_ a: Touch, _ b: Touch) -> Pose {
    let line = b.location - a.location
    return Pose(span: line.length, angle: Math.angle(y: line.y, x: line.x), center: (a.location + b.location) / 2)
  }
}
