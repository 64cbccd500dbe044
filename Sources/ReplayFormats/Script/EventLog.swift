import TouchEngine

/// Collects a recording's samples, and refuses any that no hand could make.
struct EventLog {
  /// An event as a file gives it.
  struct Entry {
    var time: Double?
    var finger: Int32 = 1
    var phase: TouchPhase?
    var x: Double?
    var y: Double?
    var force: Double?
  }

  var samples: [Sample] = []
  private var down: [Sample] = []
  private var firstTime: Double?
  private var lastTime: Double = -.infinity
  private(set) var firstPosition: SourcePosition?
  /// The shortest time between two samples of one finger, and whether any was a move.
  private var shortestStep: Time = .max
  private var hasMoves: Bool = false

  mutating func add(_ entry: Entry, at position: SourcePosition) throws {
    guard let seconds = entry.time, let phase = entry.phase else {
      throw Diagnostic("an event needs '\(entry.time == nil ? "t" : "phase")'", at: position)
    }
    if firstTime == nil { (firstTime, firstPosition) = (seconds, position) }
    let elapsed = seconds - (firstTime ?? 0)
    guard seconds >= lastTime, elapsed <= Limits.seconds, samples.count < Limits.events else {
      throw outOfRange(seconds, at: position)
    }
    lastTime = seconds
    let held = down.firstIndex { $0.finger == entry.finger }
    guard (held == nil) == (phase == .began) else { throw misplaced(entry.finger, phase, at: position) }
    let last = held.map { down[$0] }
    guard let x = entry.x ?? last?.point.x, let y = entry.y ?? last?.point.y else {
      throw Diagnostic("a 'began' event needs 'x' and 'y'", at: position)
    }
    let sample = Sample(
      time: Time(seconds: elapsed), finger: entry.finger, phase: phase, point: Point(x, y),
      force: entry.force ?? last?.force ?? 0)
    samples.append(sample)
    guard let held, let last else {
      guard down.count < Limits.fingers else {
        throw Diagnostic("this is past the limit of 20 fingers down at once", at: position)
      }
      return down.append(sample)
    }
    if sample.time > last.time { shortestStep = min(shortestStep, sample.time - last.time) }
    if phase == .moved { (down[held], hasMoves) = (sample, true) } else { down.remove(at: held) }
  }

  /// Fingers report many times a second, and a tap is over in well under one.
  var looksLikeMilliseconds: Bool {
    shortestStep != .max && (shortestStep.seconds >= (hasMoves ? 4 : 20) || firstTime ?? 0 > 1e11)
  }

  private func outOfRange(_ seconds: Double, at position: SourcePosition) -> Diagnostic {
    if seconds < lastTime {
      return Diagnostic("time runs backwards: \(seconds.exact) follows \(lastTime.exact)", at: position)
    }
    return Diagnostic(
      "this is past the limit of \(samples.count < Limits.events ? "10^12 seconds" : "50,000,000 events")", at: position
    )
  }

  private func misplaced(_ finger: Int32, _ phase: TouchPhase, at position: SourcePosition) -> Diagnostic {
    Self.fingerError(finger, phase, hasLifted: samples.contains { $0.finger == finger }, at: position)
  }

  static func fingerError(_ finger: Int32, _ phase: TouchPhase, hasLifted: Bool, at position: SourcePosition)
    -> Diagnostic
  {
    let problem =
      phase == .began
      ? "comes down twice; lift it first, or give the other finger its own number"
      : hasLifted
        ? (phase == .moved ? "moves after it has lifted" : "lifts twice")
        : "\(phase == .moved ? "moves" : "lifts") before it has come down"
    return Diagnostic("finger \(finger) \(problem)", at: position)
  }
}
