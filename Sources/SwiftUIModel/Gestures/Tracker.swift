import TouchEngine

/// Follows one gesture, or one part of it, through one attempt. It calls the app only when it is told to deliver.
class Tracker {
  enum Phase {
    case possible
    case active(Reading, Reason)
    case ended(Reading, Reason)
    case failed(Reason)

    var isOpen: Bool {
      switch self {
      case .possible, .active: true
      case .ended, .failed: false
      }
    }

    var isFailed: Bool { if case .failed = self { true } else { false } }
    var isEnded: Bool { if case .ended = self { true } else { false } }

    /// Nil unless it is active or has ended.
    var progress: (reading: Reading, reason: Reason)? {
      switch self {
      case .active(let reading, let reason), .ended(let reading, let reason): (reading, reason)
      case .possible, .failed: nil
      }
    }

    func map(_ transform: (Reading) -> Reading) -> Phase {
      switch self {
      case .active(let reading, let reason): .active(transform(reading), reason)
      case .ended(let reading, let reason): .ended(transform(reading), reason)
      case .possible, .failed: self
      }
    }
  }

  enum Input {
    case down(Touch)
    /// The finger was down before this part's turn came.
    case handedOver(Touch)
    case moved(Touch)
    case lifted(Touch)
    case timePassed
  }

  /// What a tracker knows of its surroundings.
  struct Setting {
    unowned let view: View
    /// Whether an `onChanged` or an `updating` is attached to it, or to a gesture around it.
    var wantsChanges: Bool = false

    var world: World { view.world }
  }

  let setting: Setting
  final var phase: Phase = .possible

  init(_ setting: Setting) { self.setting = setting }

  static func make(for gesture: GestureValue, _ setting: Setting) -> Tracker {
    switch gesture {
    case .tap(let count, let space): TapTracker(count: count, space: space, setting)
    case .longPress(let duration, let distance): PressTracker(duration: duration, distance: distance, setting)
    case .drag(let distance, let space): DragTracker(distance: distance, space: space, setting)
    case .magnify(let delta): PinchTracker(.scale, least: delta ?? setting.world[.magnifyDelta], setting)
    case .rotate(let degrees): PinchTracker(.angle, least: degrees ?? setting.world[.rotateDelta], setting)
    case .button(let showPress): ButtonTracker(showPress, setting)
    case .joined(let join, let first, let second): JoinTracker(join, first, second, setting)
    case .observed(let inner, let callback): CallbackTracker(inner, callback, setting)
    }
  }

  final var world: World { setting.world }

  final func receive(_ input: Input) {
    if phase.isOpen { handle(input) }
  }

  // MARK: For subclasses

  func handle(_ input: Input) {}

  /// When it next needs `timePassed`.
  var deadline: Time? { nil }

  /// Whether the user has done what it is there for. A press that is merely under way has not.
  var hasSucceeded: Bool { phase.isEnded }

  /// Whether it fails once a gesture that goes before it is active. Any other only pauses until that one fails.
  var failsUnderActive: Bool { false }

  /// Takes the closures of the same gesture from a newer `body`.
  func adopt(_ gesture: GestureValue) {}

  /// Runs the callbacks that are due.
  func deliver() {}

  /// Called when the attempt is over, however it went.
  func finish() {}
}

/// A gesture that follows one finger.
class FingerTracker: Tracker {
  /// Nil between taps.
  private(set) final var touch: Touch?
  /// Where and when the finger came down, or was handed over. The place is in screen coordinates.
  private(set) final var start: Point = .zero
  private(set) final var startTime: Time = 0

  final var distance: Double { touch.map { ($0.location - start).length } ?? 0 }

  override final func handle(_ input: Input) {
    switch input {
    case .down(let new), .handedOver(let new):
      guard touch == nil else { return fail(Reason(.fingerSecond, "a second finger came down")) }
      touch = new
      start = new.location
      startTime = world.clock.now
      if case .down = input { fingerDidLand() }
    case .moved(let moved) where moved === touch: fingerDidMove()
    case .lifted(let lifted) where lifted === touch:
      fingerDidLift(at: lifted.location)
      touch = nil
    case .timePassed where deadline.map { $0 <= world.clock.now } == true: timeIsUp()
    default: break
    }
  }

  final func fail(_ reason: Reason) { phase = .failed(reason) }

  func fingerDidLand() {}
  func fingerDidMove() {}
  func fingerDidLift(at point: Point) {}
  func timeIsUp() {}
}
