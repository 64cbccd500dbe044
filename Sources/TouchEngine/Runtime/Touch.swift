/// `UITouch`: one finger from its touch-down to its lift.
package final class Touch: Object {
  /// How far the hit view has been told about the touch.
  enum Progress {
    case untold, begun, finished
  }

  var finger: Int32 = 0
  /// Its bit in a `TouchSet`, which it gives up at the lift.
  var bit: TouchSet = []
  package internal(set) var view: View?
  package internal(set) var phase: TouchPhase = .began
  package internal(set) var location: Point = .zero
  package internal(set) var previousLocation: Point = .zero
  var startLocation: Point = .zero
  var force: Double = 0
  var tapCount: Int = 1
  var startTime: Time = 0
  var time: Time = 0

  var progress: Progress = .untold
  var hasUntoldMove: Bool = false
  var isBeganHeld: Bool = false
  var isEndedHeld: Bool = false
  /// How many responders its `touchesBegan` reached. Later callbacks go no further.
  var reach: Int = 0

  var isDown: Bool { !phase.isLift }
  var timestamp: Double { time.seconds }
}

/// Some of the fingers that are down, as bits, so that an event allocates nothing.
struct TouchSet: OptionSet {
  let rawValue: UInt64
}

/// The touches of one event, by phase.
struct EventTouches {
  private(set) var began: TouchSet = []
  private(set) var moved: TouchSet = []
  private(set) var ended: TouchSet = []
  private(set) var cancelled: TouchSet = []

  var lifted: TouchSet { ended.union(cancelled) }
  var all: TouchSet { began.union(moved).union(lifted) }

  mutating func add(_ bit: TouchSet, _ phase: TouchPhase) {
    switch phase {
    case .began: began.formUnion(bit)
    case .moved: moved.formUnion(bit)
    case .ended: ended.formUnion(bit)
    case .cancelled: cancelled.formUnion(bit)
    }
  }
}

/// `UIEvent`. As in UIKit, one object serves for every event.
package final class Event: Object {
  var timestamp: Double { world.clock.now.seconds }
}

extension UIClass {
  package static let touch: UIClass = UIClass(
    "UITouch", object, Touch.self,
    [
      .object("view", "UIView") { (touch: Touch) in touch.view },
      .object("window", "UIWindow") { (touch: Touch) in touch.view?.window },
      .objects("gestureRecognizers", "UIGestureRecognizer") { (touch: Touch) in
        touch.world.arbiter.participants.filter { $0.claimed.contains { $0 === touch } }
      },
      .computed("phase", \Touch.phase), .computed("tapCount", \Touch.tapCount), .computed("force", \Touch.force),
      .computed("timestamp", \Touch.timestamp),
      Property("maximumPossibleForce", .number, .read, get: { .number($0.world.constants.forceScale) }),
    ])

  package static let event: UIClass = UIClass(
    "UIEvent", object, Event.self,
    [
      .objects("allTouches", "UITouch") { (event: Event) in event.world.dispatcher.touches },
      .computed("timestamp", \Event.timestamp),
    ])
}
