import TouchEngine

/// How a scroll view moves after the finger lifts.
struct Coast {
  /// One axis: first the speed decays freely, then a critically damped spring brings it to rest.
  private struct Path {
    var start: Double
    var velocity: Double = 0
    var decayTime: Double = 0
    var rest: Double
    var springTime: Double = 0
    /// The time in which the speed falls by a factor of e.
    let timeConstant: Double

    var duration: Double { decayTime + springTime }

    func offset(after time: Double) -> Double {
      if time >= duration { return rest }
      let decay = Math.exponential(-min(time, decayTime) / timeConstant)
      let coasted = start + velocity * timeConstant * (1 - decay)
      guard time > decayTime else { return coasted }
      // This stiffness leaves well under a thousandth of the distance when the time is up.
      let stiffness = 10 / springTime
      let elapsed = time - decayTime
      let gap = coasted - rest
      return rest + (gap + (velocity * decay + stiffness * gap) * elapsed) * Math.exponential(-stiffness * elapsed)
    }
  }

  static var normalRate: Double { 0.998 }
  /// Points per second at which free movement stops.
  private static let stoppingSpeed: Double = 10
  /// Seconds. It bounds the number of frames whatever the speed and the constants are.
  private static let longest: Double = 60

  let start: Time
  let end: Time
  /// Set when the app moves the content itself, which stops the deceleration.
  var wasInterrupted: Bool = false
  private let x: Path
  private let y: Path

  /// Nil if the view is at rest already.
  /// - Parameters:
  ///   - view: The scroll view, at the offset where the finger left it.
  ///   - velocity: The rate of change of that offset.
  init?(_ view: ScrollView, velocity: Point) {
    let speed = velocity.length >= view.world[.scrollCoastMinimum] ? velocity : .zero
    x = Self.path(view, .horizontal, speed.x)
    y = Self.path(view, .vertical, speed.y)
    start = view.world.clock.now
    end = start + Time(seconds: max(x.duration, y.duration).clamped(0, Self.longest))
    if end == start { return nil }
  }

  /// To where the delegate wants it. Nil if the view is there already.
  init?(_ view: ScrollView, to target: Point) {
    let origin = view.contentOffset
    let seconds = view.world[.scrollTarget].clamped(Constants.tolerance, Self.longest)
    guard target != origin else { return nil }
    x = Path(start: origin.x, rest: target.x, springTime: seconds, timeConstant: 1)
    y = Path(start: origin.y, rest: target.y, springTime: seconds, timeConstant: 1)
    start = view.world.clock.now
    end = start + Time(seconds: seconds)
  }

  var rest: Point { Point(x.rest, y.rest) }

  func offset(after time: Double) -> Point {
    time >= (end - start).seconds ? rest : Point(x.offset(after: time), y.offset(after: time))
  }

  private static func path(_ view: ScrollView, _ axis: Axis, _ velocity: Double) -> Path {
    let world = view.world
    let start = view.contentOffset[axis]
    let limits = view.limits(axis)
    let slipperiness = Math.logarithm(normalRate) / Math.logarithm(view.decelerationRate.clamped(0.5, 0.9999))
    var path = Path(
      start: start, rest: start, timeConstant: max(world[.scrollCoast] * slipperiness, Constants.tolerance))
    guard view.canScroll(axis) else { return path }
    let page = view.bounds.size[axis]
    if view.isPagingEnabled, page > 0 {
      let onwards: FloatingPointRoundingRule = velocity > 0 ? .up : .down
      let rule = abs(velocity) > world[.scrollPageTurn] ? onwards : .toNearestOrAwayFromZero
      path.rest = ((start / page).rounded(rule) * page).clamped(to: limits)
      path.springTime = path.rest == start ? 0 : world[.scrollPageTurnDuration]
    } else if start < limits.lower || start > limits.upper {
      path.rest = start.clamped(to: limits)
      path.springTime = world[.scrollBounce]
    } else if abs(velocity) > stoppingSpeed {
      let free = start + (velocity - (velocity > 0 ? stoppingSpeed : -stoppingSpeed)) * path.timeConstant
      path.velocity = velocity
      path.rest = free.clamped(to: limits)
      path.decayTime = -path.timeConstant * Math.logarithm(1 - (path.rest - start) / (velocity * path.timeConstant))
      if path.rest != free, view.bounces { path.springTime = world[.scrollBounce] }
    }
    return path
  }
}
