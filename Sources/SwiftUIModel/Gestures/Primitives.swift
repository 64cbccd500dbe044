import TouchEngine

/// `TapGesture` and `SpatialTapGesture`.
final class TapTracker: FingerTracker {
  private let count: Int
  private let space: CoordinateSpace?
  private var finishedTaps: Int = 0
  private var lastLift: Time?

  init(count: Int, space: CoordinateSpace?, _ setting: Setting) {
    self.count = count
    self.space = space
    super.init(setting)
  }

  override var failsUnderActive: Bool { true }

  override var deadline: Time? {
    if let lastLift { return lastLift + Time(seconds: world[.swTapInterval]) }
    return touch == nil ? nil : startTime + Time(seconds: world[.swTapDuration])
  }

  override func fingerDidMove() {
    let allowed = world[.swTapLimits]
    if distance >= allowed { fail(Reason(.swTapLimits, "moved {1} pt, and a tap fails at {2}", distance, allowed)) }
  }

  override func fingerDidLift(at point: Point) {
    finishedTaps += 1
    lastLift = world.clock.now
    guard finishedTaps >= count else { return }
    let reading = space.map { Reading.location(setting.view.convert(fromScreen: point, to: $0)) }
    phase = .ended(
      reading ?? .nothing, Reason(.swTapLimits, "tap {1} of {2} lifted", Double(finishedTaps), Double(count)))
  }

  override func timeIsUp() {
    guard lastLift != nil else {
      return fail(Reason(.swTapDuration, "held for the {1} s at which a tap fails", world[.swTapDuration]))
    }
    fail(Reason(.swTapInterval, "no further tap was over within {1} s", world[.swTapInterval]))
  }
}

/// `LongPressGesture`.
final class PressTracker: FingerTracker {
  private let duration: Double
  private let allowed: Double

  init(duration: Double?, distance: Double?, _ setting: Setting) {
    self.duration = duration ?? setting.world[.swPressLimits]
    self.allowed = distance ?? setting.world[.swPressDistance]
    super.init(setting)
  }

  override var deadline: Time? { touch == nil ? nil : startTime + Time(seconds: duration) }

  override func fingerDidLand() {
    world.noteVersionRule(world.engine == .ios17 ? .press17 : .press18)
    if world.engine == .ios17 {
      phase = .active(.isPressing(true), Reason(.press17, "a long press is active from touch-down before iOS 18"))
    } else if setting.wantsChanges {
      phase = .active(
        .isPressing(true), Reason(.press18, "a long press that reports changes is active from touch-down"))
    }
  }

  override func fingerDidMove() {
    guard distance > allowed + Constants.tolerance else { return }
    fail(Reason(.swPressDistance, "moved {1} pt, over the {2} allowed", distance, allowed))
  }

  override func fingerDidLift(at point: Point) {
    fail(Reason(.swPressLimits, "the finger lifted before the {1} s were up", duration))
  }

  override func timeIsUp() { phase = .ended(.isPressing(true), Reason(.swPressLimits, "held for {1} s", duration)) }
}

/// `DragGesture`.
final class DragTracker: FingerTracker {
  /// A finger that has been still for this long has no velocity.
  private static var longestPause: Double { 0.1 }

  private let needed: Double
  private let space: CoordinateSpace
  /// In its space, as that was when the drag had its first sample.
  private var origin: Point?
  private var lastMove: (location: Point, time: Time)?
  private var velocity: Point = .zero

  init(distance: Double?, space: CoordinateSpace, _ setting: Setting) {
    self.needed = distance ?? setting.world[.dragStart]
    self.space = space
    super.init(setting)
  }

  override var hasSucceeded: Bool { phase.progress != nil }

  override func fingerDidLand() {
    origin = setting.view.convert(fromScreen: start, to: space)
    if needed <= 0 { phase = .active(reading(at: start), Reason(.dragZero, "its minimum distance is 0")) }
  }

  override func fingerDidMove() {
    guard let location = touch?.location else { return }
    let previous = lastMove ?? (start, startTime)
    let seconds = (world.clock.now - previous.time).seconds
    if seconds > 0 { velocity = (location - previous.location) / seconds }
    lastMove = (location, world.clock.now)
    guard phase.progress != nil || distance >= needed - Constants.tolerance else { return }
    phase = .active(reading(at: location), Reason(.dragStart, "moved {1} pt, and needs {2}", distance, needed))
  }

  override func fingerDidLift(at point: Point) {
    guard phase.progress != nil || needed <= 0 else {
      return fail(Reason(.dragStart, "the finger lifted after {1} pt, and it needs {2}", distance, needed))
    }
    if let lastMove, (world.clock.now - lastMove.time).seconds > Self.longestPause { velocity = .zero }
    phase = .ended(reading(at: point), Reason(.callEnded, "the finger lifted"))
  }

  private func reading(at point: Point) -> Reading {
    let first = origin ?? setting.view.convert(fromScreen: start, to: space)
    origin = first
    let location = setting.view.convert(fromScreen: point, to: space)
    return .drag(Reading.Drag(start: first, location: location, velocity: velocity))
  }
}

/// A `Button`'s gesture.
final class ButtonTracker: FingerTracker {
  private var showPress: (Bool) -> Void
  private var isPressShown: Bool = false

  init(_ showPress: @escaping (Bool) -> Void, _ setting: Setting) {
    self.showPress = showPress
    super.init(setting)
  }

  private var waitsForLift: Bool { world.engine == .ios17 }

  private var isFingerNear: Bool {
    guard let touch, touch.isDown else { return false }
    return isNear(touch.location)
  }

  override var failsUnderActive: Bool { true }

  override var deadline: Time? {
    guard case .possible = phase, touch != nil, !waitsForLift else { return nil }
    return startTime + Time(seconds: world[.button18])
  }

  override func adopt(_ gesture: GestureValue) {
    if case .button(let new) = gesture { showPress = new }
  }

  override func fingerDidLand() { fingerDidMove() }

  override func fingerDidMove() {
    if waitsForLift { deliver() }
  }

  override func fingerDidLift(at point: Point) {
    guard isNear(point) else {
      return fail(Reason(.buttonOutset, "the finger lifted more than {1} pt outside it", world[.buttonOutset]))
    }
    phase = .ended(.nothing, Reason(.buttonOutset, "the finger lifted within {1} pt of it", world[.buttonOutset]))
  }

  override func timeIsUp() {
    phase = .active(.nothing, Reason(.button18, "a Button is active {1} s after touch-down", world[.button18]))
  }

  override func deliver() { show(isPressed: phase.isOpen && isFingerNear) }
  override func finish() { show(isPressed: false) }

  private func isNear(_ point: Point) -> Bool {
    let view = setting.view
    return view.bounds.inset(by: Insets(all: -world[.buttonOutset])).contains(view.convert(fromScreen: point))
  }

  private func show(isPressed: Bool) {
    if exchange(&isPressShown, with: isPressed) != isPressed { showPress(isPressed) }
  }
}

/// `MagnifyGesture` and `RotateGesture`.
final class PinchTracker: Tracker {
  enum Measure {
    case scale, angle
  }

  private let measure: Measure
  /// A change of scale, or degrees.
  private let least: Double
  private var fingers: [Touch] = []
  /// From the first finger to the second, when that came down and as of the last move.
  private var firstSpan: Point = .zero
  private var lastSpan: Point = .zero
  private var radians: Double = 0
  private var anchor: Point = .center

  init(_ measure: Measure, least: Double, _ setting: Setting) {
    self.measure = measure
    self.least = least
    super.init(setting)
  }

  override var hasSucceeded: Bool { phase.progress != nil }

  override func handle(_ input: Input) {
    switch input {
    case .down(let touch), .handedOver(let touch):
      guard fingers.count < 2 else { return }
      fingers.append(touch)
      if fingers.count == 2 { begin() }
    case .moved where fingers.count == 2: follow()
    case .lifted(let touch) where fingers.contains { $0 === touch }:
      let ended = phase.progress.map { Phase.ended($0.reading, Reason(.pinchFingers, "a finger lifted")) }
      phase = ended ?? .failed(Reason(.pinchFingers, "a finger lifted before two had moved far enough"))
    default: break
    }
  }

  private func begin() {
    let view = setting.view
    let middle = view.convert(fromScreen: fingers.mean(\.location))
    firstSpan = fingers[1].location - fingers[0].location
    lastSpan = firstSpan
    anchor = Point((middle.x / view.bounds.width).finite, (middle.y / view.bounds.height).finite)
  }

  private func follow() {
    let span = fingers[1].location - fingers[0].location
    radians += Math.angle(y: lastSpan.x * span.y - lastSpan.y * span.x, x: lastSpan.x * span.x + lastSpan.y * span.y)
    lastSpan = span
    let scale = firstSpan.length > 0 ? span.length / firstSpan.length : 1
    let change = measure == .scale ? abs(scale - 1) : abs(radians) * 180 / .pi
    guard phase.progress != nil || change >= least - Constants.tolerance else { return }
    switch measure {
    case .scale:
      let reason = Reason(.magnifyDelta, "its scale changed by {1}, and it needs {2}", change, least)
      phase = .active(.magnification(scale, start: anchor), reason)
    case .angle:
      phase = .active(
        .radians(radians, start: anchor), Reason(.rotateDelta, "turned {1}°, and needs {2}", change, least))
    }
  }
}
