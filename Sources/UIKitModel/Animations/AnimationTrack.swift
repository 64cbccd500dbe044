import TouchEngine

/// What one animation changes of one view.
struct AnimationTrack {
  unowned let view: View
  var start: Pose
  var end: Pose
  /// Set where something has changed that no pose holds, such as a colour.
  var changesLooks: Bool = false

  var changesAlpha: Bool { start.alpha != end.alpha }
  var isEmpty: Bool { start == end && !changesLooks }

  /// Geometry adds to what other animations have done to the pose. Alpha takes the place of theirs.
  func apply(at progress: Double, to pose: inout Pose) {
    func rewind(_ path: WritableKeyPath<Pose, Double>) {
      pose[keyPath: path] += (start[keyPath: path] - end[keyPath: path]) * (1 - progress)
    }
    Self.geometry.forEach(rewind)
    if changesAlpha { pose.alpha = start.alpha + (end.alpha - start.alpha) * progress }
  }

  private static var geometry: [WritableKeyPath<Pose, Double>] {
    [
      \.origin.x, \.origin.y, \.bounds.origin.x, \.bounds.origin.y, \.bounds.size.width, \.bounds.size.height,
      \.transform.a, \.transform.b, \.transform.c, \.transform.d, \.transform.tx, \.transform.ty,
    ]
  }

  /// Makes the values that are drawn at that progress the view's own.
  func writeBack(at progress: Double) {
    var pose = view.pose
    apply(at: progress, to: &pose)
    view.frame = Rect(origin: pose.origin, size: pose.bounds.size)
    view.boundsOrigin = pose.bounds.origin
    view.transform = pose.transform
    view.alpha = pose.alpha
  }
}

/// `UIView.AnimationCurve`.
package enum AnimationCurve: Int {
  case easeInOut, easeIn, easeOut, linear

  func progress(at time: Double) -> Double {
    switch self {
    case .easeInOut: time * time * (3 - 2 * time)
    case .easeIn: time * time
    case .easeOut: time * (2 - time)
    case .linear: time
    }
  }
}
