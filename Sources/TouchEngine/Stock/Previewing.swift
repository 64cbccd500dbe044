/// 3D Touch: the state that a view's three private recognizers share.
///
/// UIKit defines no order among recognizers within an event. The orders here are those of the only published logs.
private final class PreviewInteraction: Timed {
  private unowned let source: Object
  private var world: World { source.world }
  private var touch: Touch?
  private var lastSample: (time: Time, phase: TouchPhase, force: Double, location: Point)?
  private var force: Double = 0
  private(set) var hasPeeked: Bool = false
  private(set) var hasPopped: Bool = false

  init(source: Object) { self.source = source }

  private func member(_ name: String) -> Recognizer? {
    (source.part(named: name) as? Recognizer).flatMap { $0.claimed.contains { $0 === touch } ? $0 : nil }
  }

  private var reveal: Recognizer? { member(PreviewClass.reveal) }
  private var preview: Recognizer? { member(PreviewClass.preview) }
  private var observer: Recognizer? { member(PreviewClass.observer) }
  private var presses: [LongPressRecognizer] { [reveal, preview].compactMap { $0 as? LongPressRecognizer } }

  /// Each of the three passes on its callbacks; whichever comes first acts for all.
  func receive(_ changed: TouchSet, from recognizer: Recognizer) {
    if touch?.isDown != true, let first = recognizer.touches.first(where: { $0.phase == .began }) {
      if lastSample?.phase.isLift == false { lift() }
      (touch, lastSample, force, hasPeeked, hasPopped) = (first, nil, first.force, false, false)
    }
    for other in recognizer.touches where other !== touch { recognizer.ignore(other) }
    guard let touch, recognizer.touches.contains(where: { $0 === touch }) else {
      return recognizer.set(.cancelled, Reason("preview.begin", "3D Touch follows the first finger only"))
    }
    let sample = (touch.time, touch.phase, touch.force, touch.location)
    guard changed.contains(touch.bit), lastSample.map({ $0 != sample }) ?? true else { return }
    lastSample = sample
    switch touch.phase {
    case .began:
      observer?.set(.began, Reason("preview.observing", "a finger came down"))
      world.clock.schedule(self, after: presses.first?.minimumPressDuration ?? 0)
    case .moved:
      force += world.constants.forceSmoothing * (touch.force - force)
      observer?.set(.changed, Reason("preview.observing", "it got another sample"))
      advance()
    case .ended: lift()
    case .cancelled:
      set([reveal, preview, observer], .cancelled, Reason("touch.cancelled", "the system cancelled the touch"))
    }
  }

  override func timerFired() { advance() }

  private func advance() {
    guard let touch, touch.isDown, !hasPopped else { return }
    let (distance, constants) = ((touch.location - touch.startLocation).length, world.constants)
    if presses.contains(where: { $0.state == .possible }) {
      for press in presses where press.state == .possible {
        if distance > press.allowableMovement {
          press.set(
            .failed, Reason("preview.begin", "moved $1 pt, over the $2 allowed", distance, press.allowableMovement))
        } else if force >= constants.forceHint,
          world.clock.now - touch.startTime >= Time(seconds: press.minimumPressDuration)
        {
          press.set(.began, Reason("preview.begin", "the force reached $1, and needs $2", force, constants.forceHint))
          // The force may be enough for the next stage too, which is an event of its own.
          world.clock.schedule(self, after: 0)
        }
      }
    } else if force >= constants.forcePeek, presses.contains(where: { $0.state.isInProgress }) {
      if hasPeeked, force >= constants.forcePop {
        hasPopped = true
        let reason = Reason("force.pop", "the force reached $1, and pop needs $2", force, constants.forcePop)
        return set([reveal, observer, preview], .cancelled, reason)
      }
      if !hasPeeked, force >= constants.forcePop { world.clock.schedule(self, after: 0) }
      hasPeeked = true
      set(
        [reveal, preview], .changed,
        Reason("force.peek", "the force reached $1, and peek needs $2", force, constants.forcePeek))
    }
  }

  private func lift() {
    let hasBegun = presses.contains { $0.state.isInProgress }
    let order =
      !hasBegun ? [preview, reveal, observer] : hasPeeked ? [reveal, preview, observer] : [observer, reveal, preview]
    for case let recognizer? in order {
      if recognizer is TouchObserver {
        recognizer.set(.cancelled, Reason("preview.observing", "the finger lifted"))
      } else if recognizer.state == .possible {
        recognizer.set(.failed, Reason("preview.begin", "the finger lifted before the press was long and hard enough"))
      } else {
        recognizer.set(.ended, Reason("preview.order", "the finger lifted"))
      }
    }
  }

  private func set(_ recognizers: [Recognizer?], _ state: GestureState, _ reason: Reason) {
    for recognizer in recognizers { recognizer?.set(state, reason) }
  }
}

private enum PreviewClass {
  static let reveal: String = "_UIRevealGestureRecognizer"
  static let observer: String = "_UIPreviewInteractionTouchObservingGestureRecognizer"
  static let preview: String = "_UIPreviewGestureRecognizer"
}

/// Watches the touch, and takes no part in exclusion or in requirements.
private final class TouchObserver: Recognizer {
  var interaction: PreviewInteraction?

  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    (cancelsTouchesInView, delaysTouchesEnded) = (false, false)
  }

  override func didLoad() {
    guard let owner else { return }
    interaction = PreviewInteraction(source: owner)
    for case let press as PreviewPress in owner.parts { press.interaction = interaction }
  }

  override var isAuxiliary: Bool { true }
  override var changesWithEveryEvent: Bool { false }
  override var canBeRequiredToFail: Bool { false }
  override func canPrevent(_ other: Recognizer) -> Bool { false }
  override func canBePrevented(by other: Recognizer) -> Bool { false }
  override func handle(_ phase: TouchPhase, _ changed: TouchSet) { interaction?.receive(changed, from: self) }
}

/// The reveal and the preview recognizer.
private final class PreviewPress: LongPressRecognizer {
  var interaction: PreviewInteraction?
  private var hasReportedPeek: Bool = false

  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    (minimumPressDuration, allowableMovement) = (world.constants.previewDuration, world.constants.previewMovement)
  }

  override var changesWithEveryEvent: Bool { false }
  override func canPrevent(_ other: Recognizer) -> Bool { !(other is PreviewPress && other.owner === owner) }
  override func handle(_ phase: TouchPhase, _ changed: TouchSet) { interaction?.receive(changed, from: self) }
  override func reset() { hasReportedPeek = false }

  override func performStockAction(_ state: GestureState) {
    guard type.name == PreviewClass.preview, let interaction, let owner else { return }
    if state == .changed, interaction.hasPeeked, !hasReportedPeek {
      hasReportedPeek = true
      world.trace.emit(.system, .system(owner.id, .peek))
    } else if state == .cancelled, interaction.hasPopped {
      world.trace.emit(.system, .system(owner.id, .commit))
    }
  }
}

extension Part {
  static var previewing: [Part] {
    [PreviewClass.reveal, PreviewClass.observer, PreviewClass.preview].map {
      Part(className: $0, goesByClassName: true, needs: "registersForPreviewing") { view, _ in
        view.flag("registersForPreviewing") == true
      }
    }
  }
}

extension UIClass {
  static let previewClasses: [UIClass] = [
    UIClass(PreviewClass.reveal, longPress, PreviewPress.self),
    UIClass(PreviewClass.preview, longPress, PreviewPress.self),
    UIClass(PreviewClass.observer, recognizer, TouchObserver.self),
  ]
}
