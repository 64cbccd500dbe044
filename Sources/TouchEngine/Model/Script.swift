/// Virtual time in whole microseconds.
package typealias Time = Int

extension Time {
  package init(seconds: Double) { self = Int(seconds.clamped(0, Limits.seconds) * 1e6 + 0.5) }

  package var seconds: Double { Double(self) / 1e6 }
}

package enum TouchPhase: String, NamedCase {
  case began, moved, ended, cancelled

  package static var typeName: String { "UITouch.Phase" }

  package var isLift: Bool { self == .ended || self == .cancelled }

  package var hook: Hook {
    switch self {
    case .began: .touchesBegan
    case .moved: .touchesMoved
    case .ended: .touchesEnded
    case .cancelled: .touchesCancelled
    }
  }
}

/// One finger's part in an event, in screen coordinates.
package struct Sample: Equatable, Sendable {
  package var time: Time
  package var point: Point
  package var force: Double
  package var finger: Int32
  package var phase: TouchPhase

  package init(time: Time, finger: Int32, phase: TouchPhase, point: Point, force: Double = 0) {
    (self.time, self.finger, self.phase, self.point, self.force) = (time, finger, phase, point, force)
  }
}

/// What the fingers do. A valid script never lifts a finger that is up, nor puts down one that is down.
package struct Script: Sendable {
  package static let defaultRate: Double = 60

  package var samples: [Sample] = []
  package var steps: [Step] = []
  /// Samples per second, for steps.
  package var rate: Double = defaultRate
  /// Added to every place that a step names.
  package var shift: Point = .zero

  package init(samples: [Sample]) { self.samples = samples }
  package init(steps: [Step]) { self.steps = steps }
}
