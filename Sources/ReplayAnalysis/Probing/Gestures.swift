import TouchEngine

/// The gestures that an analysis tries by itself.
extension Step {
  static func tap(_ point: Point, count: Int = 1, fingers: Int = 1) -> Step {
    var step = Step(.tap, .point(point))
    step.count = min(count, 10)
    step.fingers = min(fingers, Limits.fingers)
    return step
  }

  static func press(_ point: Point, for seconds: Double, fingers: Int) -> Step {
    var step = Step(.press, .point(point))
    step.duration = seconds
    step.fingers = min(fingers, Limits.fingers)
    return step
  }

  static func drag(_ point: Point, by offset: Point, fingers: Int = 1, duration: Double = 0.3) -> Step {
    var step = Step(.drag, .point(point))
    step.offset = offset
    step.fingers = max(1, min(fingers, Limits.fingers))
    step.duration = duration
    return step
  }

  static func pinch(_ point: Point) -> Step {
    var step = Step(.pinch, .point(point))
    step.startSpan = 20
    step.endSpan = 120
    return step
  }

  static func rotate(_ point: Point) -> Step {
    var step = Step(.rotate, .point(point))
    step.startSpan = 20
    step.endSpan = 20
    step.degrees = 60
    return step
  }

  static func wait(_ seconds: Double) -> Step {
    var step = Step(.wait)
    step.duration = seconds
    return step
  }
}

extension SwipeDirection {
  /// A drag that way, long enough for any recognizer.
  var stroke: Point {
    switch self {
    case .right: Point(120, 0)
    case .left: Point(-120, 0)
    case .up: Point(0, -120)
    case .down: Point(0, 120)
    }
  }
}
