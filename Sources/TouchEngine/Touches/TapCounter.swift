/// Gives touches their `tapCount`, which goes up for one that lands soon after, and near, an earlier lift.
struct TapCounter {
  private struct Lift {
    let time: Time
    let location: Point
    let tapCount: Int
  }

  private var recentLifts: [Lift] = []

  /// One more than the count of the nearest recent lift, which no other finger can then continue.
  mutating func count(for sample: Sample, in world: World) -> Int {
    let interval = Time(seconds: world[.tapcountLimits])
    recentLifts.removeAll { sample.time - $0.time > interval }
    func distance(_ index: Int) -> Double { (recentLifts[index].location - sample.point).length }
    guard let nearest = recentLifts.indices.min(by: { distance($0) < distance($1) }),
      distance(nearest) <= world[.tapcountLimitsDistance]
    else { return 1 }
    return recentLifts.remove(at: nearest).tapCount + 1
  }

  mutating func didLift(_ touch: Touch, in world: World) {
    let wasDragged = (touch.location - touch.startLocation).length > world[.tapcountLimitsDistance]
    let wasHeld = (touch.time - touch.startTime).seconds >= world[.tapcountZero]
    if wasDragged || wasHeld { touch.tapCount = 0 }
    if recentLifts.count == Limits.fingers { recentLifts.removeFirst() }
    recentLifts.append(Lift(time: touch.time, location: touch.location, tapCount: touch.tapCount))
  }
}
