/// Turns samples into touches, and gives each event to the recognizers that hold its touches.
final class Dispatcher {
  private struct Lift {
    let time: Time
    let location: Point
    let tapCount: Int
  }

  /// The fingers that are down, and those that lift in the current event.
  private(set) var touches: [Touch] = []
  /// Whether any touch has reached a recognizer.
  private(set) var hasEngagedRecognizer: Bool = false
  /// The first point at which a finger hit no view.
  private(set) var firstMiss: Point?
  private let arbiter: Arbiter
  private let delivery: Delivery
  private var usedBits: TouchSet = []
  private var liftedBits: TouchSet = []
  private var recentLifts: [Lift] = []

  init(arbiter: Arbiter, delivery: Delivery) { (self.arbiter, self.delivery) = (arbiter, delivery) }

  func dispatch(_ samples: [Sample], in range: Range<Int>, of world: World) {
    var event = EventTouches()
    for index in range {
      let sample = samples[index]
      world.trace.emit(.sample, .sample(sample))
      event.add(sample.phase == .began ? begin(sample, in: world) : update(with: sample, in: world), sample.phase)
    }
    liftedBits = event.lifted
    for index in arbiter.participants.indices { arbiter.participants[index].receive(event) }
  }

  func forgetLiftedTouches() {
    guard !liftedBits.isEmpty else { return }
    touches.removeAll { !$0.isDown }
    usedBits.subtract(liftedBits)
  }

  func removeAll() { touches = [] }

  private func begin(_ sample: Sample, in world: World) -> TouchSet {
    let touch = Touch(world: world, id: -1, type: .touch)
    touch.finger = sample.finger
    touch.bit = TouchSet(rawValue: 1 << UInt64((~usedBits.rawValue).trailingZeroBitCount))
    (touch.location, touch.previousLocation, touch.startLocation) = (sample.point, sample.point, sample.point)
    (touch.force, touch.startTime, touch.time) = (sample.force, sample.time, sample.time)
    touch.tapCount = tapCount(for: sample, in: world)
    usedBits.formUnion(touch.bit)

    let log = world.trace.wants(.remark) ? HitLog() : nil
    touch.view = world.hitTest(sample.point, log: log)
    world.trace.emit(
      .hit, .hit(finger: Int(sample.finger), view: touch.view?.id, point: sample.point, asked: log?.questions ?? []))
    let others = touches.filter { $0.isDown }
    touches.append(touch)
    guard let view = touch.view else {
      firstMiss = firstMiss ?? sample.point
      return touch.bit
    }
    let exclusiveView = others.first {
      $0.progress != .finished && $0.view?.isExclusiveTouch == true && $0.view?.window === view.window
    }?.view
    collectRecognizers(for: touch, from: view, exclusiveView: exclusiveView)
    delivery.admit(touch, to: view, besides: others, exclusiveView: exclusiveView)
    return touch.bit
  }

  private func update(with sample: Sample, in world: World) -> TouchSet {
    guard let touch = touches.first(where: { $0.finger == sample.finger && $0.isDown }) else { return [] }
    (touch.previousLocation, touch.location) = (touch.location, sample.point)
    (touch.phase, touch.force, touch.time) = (sample.phase, sample.force, sample.time)
    if sample.phase == .moved { touch.hasUntoldMove = true }
    if sample.phase == .ended {
      let wasDragged = (touch.location - touch.startLocation).length > world.constants.tapCountDistance
      if wasDragged || (touch.time - touch.startTime).seconds >= world.constants.tapCountHold { touch.tapCount = 0 }
      if recentLifts.count == Limits.fingers { recentLifts.removeFirst() }
      recentLifts.append(Lift(time: touch.time, location: touch.location, tapCount: touch.tapCount))
    }
    return touch.bit
  }

  /// One more than the count of the nearest recent lift, which no other finger can then continue.
  private func tapCount(for sample: Sample, in world: World) -> Int {
    let interval = Time(seconds: world.constants.tapCountInterval)
    recentLifts.removeAll { sample.time - $0.time > interval }
    func distance(_ index: Int) -> Double { (recentLifts[index].location - sample.point).length }
    guard let nearest = recentLifts.indices.min(by: { distance($0) < distance($1) }),
      distance(nearest) <= world.constants.tapCountDistance
    else { return 1 }
    return recentLifts.remove(at: nearest).tapCount + 1
  }

  private func collectRecognizers(for touch: Touch, from hit: View, exclusiveView: View?) {
    var next: View? = hit
    while let view = next {
      for recognizer in view.recognizers {
        if let exclusiveView, !exclusiveView.isDescendant(of: view) {
          let reason = Reason("touch.exclusive-recognizers", "$o has an exclusive touch", other: exclusiveView)
          touch.world.trace.remark(on: recognizer, reason)
        } else if recognizer.offer(touch) {
          hasEngagedRecognizer = true
        }
      }
      next = view.superview
    }
  }
}
