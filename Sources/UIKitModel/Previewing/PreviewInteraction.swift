import TouchEngine

/// 3D Touch: the state that a view's three private recognizers share.
///
/// UIKit defines no order among recognizers within an event. The orders here are those of the only published logs.
final class PreviewInteraction {
  /// How far a press has got.
  enum Stage {
    case pressing, peeked, popped
  }

  /// Tells one sample from the next, since each of the three recognizers passes on the same one.
  private struct Reading: Equatable {
    let time: Time
    let phase: TouchPhase
    let force: Double
    let location: Point
  }

  private(set) var stage: Stage = .pressing
  private unowned let source: Entity
  private var touch: Touch?
  private var lastReading: Reading?
  /// Smoothed.
  private var force: Double = 0
  private var timer: Clock.Timer?

  init(source: Entity) { self.source = source }

  private var world: World { source.world }
  private var reveal: Recognizer? { member(.reveal) }
  private var preview: Recognizer? { member(.preview) }
  private var observer: Recognizer? { member(.previewObserver) }
  private var presses: [LongPressRecognizer] { [reveal, preview].compactMap { $0 as? LongPressRecognizer } }

  /// Nil unless it has the touch.
  private func member(_ part: Part) -> Recognizer? {
    guard let touch, let recognizer = source.part(part) as? Recognizer else { return nil }
    return recognizer.hasClaimed(touch) ? recognizer : nil
  }

  /// Each of the three passes on its callbacks; whichever comes first acts for all.
  func receive(_ changed: TouchSet, from recognizer: Recognizer) {
    if touch?.isDown != true, let first = recognizer.touches.first(where: { $0.phase == .began }) { follow(first) }
    for other in recognizer.touches where other !== touch { recognizer.ignore(other) }
    guard let touch, recognizer.isTracking(touch) else {
      return recognizer.set(.cancelled, Reason(.previewBegin, "3D Touch follows the first finger only"))
    }
    let reading = Reading(time: touch.time, phase: touch.phase, force: touch.force, location: touch.location)
    guard changed.contains(touch.bit), reading != lastReading else { return }
    lastReading = reading
    switch touch.phase {
    case .began:
      observer?.set(.began, Reason(.previewObserving, "a finger came down"))
      advance(after: presses.first?.minimumPressDuration ?? 0)
    case .moved:
      force += world[.forceLevelsSmoothing] * (touch.force - force)
      observer?.set(.changed, Reason(.previewObserving, "it got another sample"))
      advance()
    case .ended:
      lift()
    case .cancelled:
      set([reveal, preview, observer], .cancelled, .systemCancellation)
    }
  }

  private func follow(_ newTouch: Touch) {
    if lastReading?.phase.isLift == false { lift() }
    touch = newTouch
    lastReading = nil
    force = newTouch.force
    stage = .pressing
  }

  private func advance(after seconds: Double) {
    world.clock.cancel(timer)
    timer = world.clock.schedule(after: seconds) { self.advance() }
  }

  private func advance() {
    guard let touch, touch.isDown, stage != .popped else { return }
    if presses.contains(where: { $0.state == .possible }) {
      for press in presses where press.state == .possible { considerBeginning(press, with: touch) }
    } else if force >= world[.forcePeek], presses.contains(where: { $0.state.isInProgress }) {
      peekOrPop()
    }
  }

  private func considerBeginning(_ press: LongPressRecognizer, with touch: Touch) {
    let distance = (touch.location - touch.startLocation).length
    let allowed = press.allowableMovement
    if distance > allowed {
      return press.set(.failed, Reason(.previewBegin, "moved {1} pt, over the {2} allowed", distance, allowed))
    }
    let isOldEnough = world.clock.now - touch.startTime >= Time(seconds: press.minimumPressDuration)
    guard isOldEnough, force >= world[.forceLevels] else { return }
    press.set(.began, Reason(.previewBegin, "the force reached {1}, and needs {2}", force, world[.forceLevels]))
    // The force may be enough for the next stage too, which is an event of its own.
    advance(after: 0)
  }

  private func peekOrPop() {
    let isHardEnoughToPop = force >= world[.forcePop]
    if stage == .peeked, isHardEnoughToPop {
      stage = .popped
      let reason = Reason(.forcePop, "the force reached {1}, and pop needs {2}", force, world[.forcePop])
      return set([reveal, observer, preview], .cancelled, reason)
    }
    if isHardEnoughToPop { advance(after: 0) }
    stage = .peeked
    let reason = Reason(.forcePeek, "the force reached {1}, and peek needs {2}", force, world[.forcePeek])
    set([reveal, preview], .changed, reason)
  }

  private func lift() {
    for case let recognizer? in orderAtLift {
      if recognizer.role === Part.previewObserver {
        recognizer.set(.cancelled, Reason(.previewObserving, "the finger lifted"))
      } else if recognizer.state == .possible {
        recognizer.set(.failed, Reason(.previewBegin, "the finger lifted before the press was long and hard enough"))
      } else {
        recognizer.set(.ended, Reason(.previewOrder, "the finger lifted"))
      }
    }
  }

  private var orderAtLift: [Recognizer?] {
    guard presses.contains(where: { $0.state.isInProgress }) else { return [preview, reveal, observer] }
    return stage == .pressing ? [observer, reveal, preview] : [reveal, preview, observer]
  }

  private func set(_ recognizers: [Recognizer?], _ state: GestureState, _ reason: Reason) {
    for recognizer in recognizers { recognizer?.set(state, reason) }
  }
}
