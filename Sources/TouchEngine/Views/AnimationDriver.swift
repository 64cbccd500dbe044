/// All that an animation can change of where a view takes touches.
package struct Pose: Equatable, Sendable {
  /// Of the untransformed frame.
  package var origin: Point
  package var bounds: Rect
  package var transform: Transform
  package var alpha: Double
}

/// What animates a world's views. A world has none until something is animated.
package protocol AnimationDriver: AnyObject {
  func poseDidChange(of view: View, from old: Pose)

  /// Runs a hit test, for the length of which each view has the pose in which it takes touches.
  func posingForTouches(_ hitTest: () -> View?) -> View?

  /// Whether some view is on its way somewhere.
  var isMovingViews: Bool { get }

  /// For the length of the call, each view has the pose in which it is drawn.
  func posingAsDrawn(_ look: () -> Void)

  /// Whether a touch that lands on the view, or inside it, goes to no one.
  func swallowsTouches(on view: View) -> Bool
}

extension View {
  /// Setting it tells neither layout nor the app.
  package final var pose: Pose {
    get { Pose(origin: origin, bounds: storedBounds, transform: storedTransform, alpha: storedAlpha) }
    set {
      origin = newValue.origin
      storedBounds = newValue.bounds
      storedTransform = newValue.transform
      storedAlpha = newValue.alpha
    }
  }

  package final var transform: Transform {
    get { storedTransform }
    set { animating { storedTransform = newValue } }
  }

  package final var alpha: Double {
    get { storedAlpha }
    set { animating { storedAlpha = newValue } }
  }

  final func animating(_ change: () -> Void) {
    guard let animations = world.animations else { return change() }
    let old = pose
    change()
    if pose != old { animations.poseDidChange(of: self, from: old) }
  }
}
