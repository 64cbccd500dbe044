/// Expands steps into samples as it goes, so that a label means a view's place at that moment.
struct StepPlayer {
  private struct Finger {
    let number: Int32
    var point: Point
    var force: Double
  }

  private let world: World
  private let rate: Double
  private let shift: Point
  private var now: Time
  private var down: [Finger] = []
  /// Samples of the current instant, which a later step may still join.
  private var event: [Sample] = []
  private var needsGap: Bool = false

  init(world: World, rate: Double, shift: Point) {
    self.world = world
    self.rate = rate
    self.shift = shift
    now = world.clock.now
  }

  mutating func play(_ steps: [Step]) {
    for step in steps where world.fault == nil {
      if step.kind.isWholeGesture, needsGap { pause(Step.gap) }
      perform(step)
      if step.kind != .run, step.kind != .expect { needsGap = step.kind != .wait }
    }
    flush()
  }

  private mutating func perform(_ step: Step) {
    let place = locate(step.target)
    switch step.kind {
    case .tap: tap(step, at: place)
    case .press: press(step, at: place)
    case .drag:
      let points = row(of: step.fingers, at: place)
      let offset = step.destination == nil ? step.offset : locate(step.destination) - place
      stroke(step) { points[$0] + offset * $1 }
    case .pinch, .rotate:
      stroke(step) { finger, progress in
        let span = step.startSpan + (step.endSpan - step.startSpan) * progress
        let side = Double(finger) - 0.5
        return place + Transform(degrees: step.degrees * progress).apply(to: Point(span * side, 0))
      }
    case .down:
      emit(.began, Finger(number: step.finger, point: place, force: step.force ?? 0))
    case .move: move(step, to: place)
    case .up: lift([step.finger])
    case .cancel: lift([step.finger], .cancelled)
    case .wait: pause(step.duration)
    case .run:
      flush()
      if let handler = step.code?.handler { world.run(handler, []) }
      world.settle()
    case .expect: check(step)
    }
  }

  private mutating func check(_ step: Step) {
    flush()
    if down.isEmpty { world.comeToRest() }
    now = world.clock.now
    if let handler = step.code?.handler { world.run(handler, []) }
    do {
      try step.expectation?.check(in: world)
    } catch {
      world.stop(error)
    }
  }

  private mutating func tap(_ step: Step, at place: Point) {
    for index in 0..<step.count where world.fault == nil {
      if index > 0 { pause(step.interval) }
      let fingers = putDown(row(of: step.fingers, at: place))
      pause(step.duration)
      lift(fingers)
    }
  }

  private mutating func press(_ step: Step, at place: Point) {
    let points = row(of: step.fingers, at: place)
    let fingers = putDown(points)
    if let force = step.force {
      glide(fingers, over: step.duration) { finger, progress in (points[finger], force * progress) }
    } else {
      pause(step.duration)
    }
    lift(fingers)
  }

  private mutating func move(_ step: Step, to place: Point) {
    guard let start = down.first(where: { $0.number == step.finger }) else { return }
    let force = step.force ?? start.force
    glide([step.finger], over: step.duration) { _, progress in
      if progress == 1 { return (place, force) }
      return (start.point + (place - start.point) * progress, start.force + (force - start.force) * progress)
    }
  }

  private mutating func locate(_ target: Target?) -> Point {
    switch target {
    case .point(let point): return point + shift
    case .view(let reference): return center(of: reference) + shift
    case nil: return .zero
    }
  }

  private mutating func center(of reference: Reference) -> Point {
    if let object = reference.object { return world.view(object)?.centerOnScreen ?? .zero }
    // The step before may have made the view.
    flush()
    do {
      if let view = try world.resolve(reference) as? View { return view.centerOnScreen }
      world.stop(Diagnostic("'\(reference.label)' is no view", at: reference.position))
    } catch {
      world.stop(error)
    }
    return .zero
  }

  private func row(of count: Int, at center: Point) -> [Point] {
    let middle = Double(count - 1) / 2
    return (0..<count).map { center + Point((Double($0) - middle) * Step.fingerSpacing, 0) }
  }

  /// Down, hold, move along the path, and lift one sample after the last move.
  private mutating func stroke(_ step: Step, path: (_ finger: Int, _ progress: Double) -> Point) {
    let fingers = putDown((0..<step.fingers).map { path($0, 0) })
    pause(step.hold)
    glide(fingers, over: step.duration) { (path($0, $1), 0) }
    pause(1 / rate)
    lift(fingers)
  }

  /// Uses the lowest finger numbers that are free.
  private mutating func putDown(_ points: [Point]) -> [Int32] {
    points.map { point in
      var number: Int32 = 1
      while down.contains(where: { $0.number == number }) { number += 1 }
      emit(.began, Finger(number: number, point: point, force: 0))
      return number
    }
  }

  private mutating func glide(
    _ fingers: [Int32], over duration: Double, state: (_ finger: Int, _ progress: Double) -> (Point, Double)
  ) {
    let start = now
    let count = Script.sampleCount(over: duration, rate: rate)
    for tick in 1...count {
      guard world.fault == nil else { return }
      let elapsed = tick == count ? duration : Double(tick) / rate
      advance(to: start + Time(seconds: elapsed))
      for (index, number) in fingers.enumerated() {
        let (point, force) = state(index, tick == count ? 1 : elapsed / duration)
        guard !down.contains(where: { $0.number == number && $0.point == point && $0.force == force }) else { continue }
        emit(.moved, Finger(number: number, point: point, force: force))
      }
    }
  }

  private mutating func lift(_ numbers: [Int32], _ phase: TouchPhase = .ended) {
    for finger in down where numbers.contains(finger.number) { emit(phase, finger) }
  }

  private mutating func emit(_ phase: TouchPhase, _ finger: Finger) {
    let sample = Sample(time: now, finger: finger.number, phase: phase, point: finger.point, force: finger.force)
    if !sample.joins(event) { flush() }
    event.append(sample)
    down.removeAll { $0.number == finger.number }
    if !phase.isLift { down.append(finger) }
  }

  private mutating func pause(_ seconds: Double) { advance(to: now + Time(seconds: seconds)) }

  private mutating func advance(to time: Time) {
    guard time > now else { return }
    flush()
    now = time
    world.advance(to: time)
  }

  private mutating func flush() {
    if !event.isEmpty { world.send(event) }
    event.clear()
  }
}
