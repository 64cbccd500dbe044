/// `UITouch`: one finger from its touch-down to its lift.
public final class Touch: Object {
  /// How far the hit view has been told about the touch.
  enum Progress {
    case untold, begun, finished
  }

  /// A recognizer that keeps a callback from the view for as long as it is undecided.
  struct Hold {
    let recognizer: ObjectID
    let decision: RecordID
  }

  struct Holds {
    var began: Hold?
    var ended: Hold?
  }

  let finger: Int32
  /// Its bit in a `TouchSet`, which it gives up at the lift.
  package let bit: TouchSet
  package let startLocation: Point
  package let startTime: Time
  /// The record of its touch-down.
  let hitRecord: RecordID

  package internal(set) unowned var view: View?
  package private(set) var phase: TouchPhase = .began
  package private(set) var location: Point
  package private(set) var previousLocation: Point
  package private(set) var force: Double
  /// When the finger last did anything.
  package private(set) var time: Time
  package internal(set) var tapCount: Int

  /// Why it went to no view, although it may have landed on one.
  var loss: Reason?

  // What `Delivery` knows of it.
  var progress: Progress = .untold
  var hasUntoldMove: Bool = false
  var holds: Holds = Holds()
  /// How many responders its `touchesBegan` reached. Later callbacks go no further.
  var reach: Int = 0
  /// The decisions of the recognizers that its view refused.
  var vetoes: [RecordID] = []

  init(_ sample: Sample, bit: TouchSet, tapCount: Int, in world: World) {
    self.finger = sample.finger
    self.bit = bit
    self.startLocation = sample.point
    self.startTime = sample.time
    self.hitRecord = world.trace.reserveID()
    self.location = sample.point
    self.previousLocation = sample.point
    self.force = sample.force
    self.time = sample.time
    self.tapCount = tapCount
    super.init(world: world, type: .touch)
  }

  package var isDown: Bool { !phase.isLift }
  /// Whether its view has been told that it began, and not yet that it is over.
  package var isWithView: Bool { progress == .begun }
  var timestamp: Double { time.seconds }

  func update(with sample: Sample) {
    previousLocation = location
    location = sample.point
    phase = sample.phase
    force = sample.force
    time = sample.time
    if sample.phase == .moved { hasUntoldMove = true }
  }
}

/// `UIEvent`.
package final class Event: Object {
  var timestamp: Double { world.clock.now.seconds }
}

extension UIClass {
  package static let touch: UIClass = UIClass(
    "UITouch", object, nil,
    [
      .object("view", "UIView") { (touch: Touch) in touch.view?.whole ?? touch.view },
      .object("window", "UIWindow") { (touch: Touch) in touch.view?.window },
      .objects("gestureRecognizers", "UIGestureRecognizer") { (touch: Touch) in
        touch.world.arbiter.members.filter { $0.hasClaimed(touch) }
      },
      .computed("phase", \Touch.phase),
      .computed("tapCount", \Touch.tapCount),
      .computed("force", \Touch.force),
      .computed("timestamp", \Touch.timestamp),
      Property("maximumPossibleForce", .number, .read, get: { .number($0.world[.forceScale]) }),
    ])

  package static let event: UIClass = UIClass(
    "UIEvent", object, nil,
    [
      .objects("allTouches", "UITouch") { (event: Event) in event.world.dispatcher.touches },
      .computed("timestamp", \Event.timestamp),
    ])
}
