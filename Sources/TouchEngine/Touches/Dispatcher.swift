/// Turns samples into touches, and gives each event to the recognizers that hold its touches.
final class Dispatcher {
  /// The fingers that are down, and those that lift in the current event.
  private(set) var touches: [Touch] = []
  /// Whether any touch has reached a recognizer.
  private(set) var hasEngagedRecognizer: Bool = false
  /// The first point at which a finger hit no view.
  private(set) var firstMiss: Point?

  /// Set when a view has been removed with a finger on it, until `cancelTouchesOffScreen`.
  var hasLostView: Bool = false
  /// The same as `touches`, for finding one at each sample.
  private let fingers: UnownedList<Touch> = UnownedList()
  private let arbiter: Arbiter<Recognizer>
  private let delivery: Delivery
  private var tapCounter: TapCounter = TapCounter()
  private var usedBits: TouchSet = []
  private var liftedBits: TouchSet = []

  init(arbiter: Arbiter<Recognizer>, delivery: Delivery) {
    self.arbiter = arbiter
    self.delivery = delivery
  }

  func dispatch(_ samples: [Sample], of world: World) {
    var event = EventTouches()
    for sample in samples {
      world.trace.emit(.sample, about: nil, .sample(sample))
      let bit = sample.phase == .began ? begin(sample, in: world) : update(with: sample, in: world)
      event.add(bit, sample.phase)
    }
    liftedBits = event.lifted
    arbiter.forEachMember { $0.receive(event) }
  }

  func forgetLiftedTouches() {
    guard !liftedBits.isEmpty else { return }
    fingers.removeAll { !$0.isDown }
    touches.removeAll { !$0.isDown }
    usedBits.subtract(liftedBits)
  }

  /// A view that code has put back in the same turn of the run loop, as a list does with its cells, keeps its touch.
  func cancelTouchesOffScreen() {
    hasLostView = false
    for recognizer in arbiter.members where !recognizer.state.isFinal && recognizer.view?.isOnScreen == false {
      recognizer.rest(on: .leaveRecognizers)
      recognizer.abort(Reason(.leaveRecognizers, "its view left the window"))
    }
    for touch in touches where touch.progress != .finished && touch.view?.isOnScreen == false {
      guard touch.view?.whole == nil else { continue }
      touch.view?.rest(on: .leaveTouch)
      delivery.take(touch, Reason(.leaveTouch, "it left the window"))
    }
  }

  private func begin(_ sample: Sample, in world: World) -> TouchSet {
    let touch = Touch(sample, bit: usedBits.firstFreeBit, tapCount: tapCounter.count(for: sample, in: world), in: world)
    usedBits.formUnion(touch.bit)
    hitTest(touch, in: world)
    let others = touches.filter { $0.isDown }
    touches.append(touch)
    fingers.append(touch)
    guard let view = touch.view else {
      if touch.loss == nil { firstMiss = firstMiss ?? sample.point }
      return touch.bit
    }
    let exclusiveView = exclusiveView(among: others, besides: view)
    offer(touch, toRecognizersOf: view, exclusiveView: exclusiveView)
    delivery.admit(touch, to: view, besides: others, exclusiveView: exclusiveView)
    return touch.bit
  }

  private func update(with sample: Sample, in world: World) -> TouchSet {
    guard let index = fingers.firstIndex(where: { $0.finger == sample.finger && $0.isDown }) else { return [] }
    return fingers.lend(at: index) { touch in
      touch.update(with: sample)
      if sample.phase == .ended { tapCounter.didLift(touch, in: world) }
      return touch.bit
    }
  }

  private func hitTest(_ touch: Touch, in world: World) {
    world.willHitTest?()
    // The rule `hit.twice`.
    if world.hasSources { _ = world.hitTest(touch.location) }
    let log = world.watcher.isWatching ? HitLog() : nil
    let hit = world.hitTest(touch.location, log: log)
    touch.loss = world.lossOfTouch(on: hit)
    touch.view = touch.loss == nil ? hit : nil
    world.trace.emit(.hit, id: touch.hitRecord, about: touch.view?.identity, .hit(describeHit(of: touch)))
    if let log { world.watcher.didHitTest(touch, log: log) }
  }

  private func describeHit(of touch: Touch) -> Hit {
    let view = touch.world.trace.isExplaining ? touch.view : nil
    return Hit(
      finger: Int(touch.finger), point: touch.location, path: view?.ancestry.map(Placement.init) ?? [])
  }

  /// The view of the same window that already has an exclusive touch.
  private func exclusiveView(among others: [Touch], besides view: View) -> View? {
    let tracking = others.lazy.filter { $0.progress != .finished }.compactMap(\.view)
    return tracking.first { $0.isExclusiveTouch && $0.window === view.window }
  }

  private func offer(_ touch: Touch, toRecognizersOf hit: View, exclusiveView: View?) {
    // A delegate may move views, so each superview is read only when its turn comes.
    var next: View? = hit
    while let view = next {
      view.noteGapsOfTouch()
      view.controller?.noteGapsOfTouch()
      for recognizer in view.recognizers {
        if let exclusiveView, !exclusiveView.isDescendant(of: view) {
          let reason = Reason(
            .touchExclusiveRecognizers, "{other} has an exclusive touch", other: exclusiveView.identity)
          touch.world.trace.note(recognizer, .heldOff, reason)
        } else if recognizer.offer(touch) {
          hasEngagedRecognizer = true
        }
      }
      next = view.superview
    }
  }
}
