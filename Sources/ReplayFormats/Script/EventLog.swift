import TouchEngine

/// Collects a recording's samples, and refuses any that no hand could make.
package struct EventLog {
  /// An event as a file gives it.
  package struct Entry {
    var time: Double?
    var finger: Int32?
    var phase: TouchPhase?
    var x: Double?
    var y: Double?
    var force: Double?

    init() {}

    package init(time: Double, finger: Int32, phase: TouchPhase, point: Point? = nil, force: Double? = nil) {
      self.time = time
      self.finger = finger
      self.phase = phase
      self.x = point?.x
      self.y = point?.y
      self.force = force
    }
  }

  /// Counts the times between two samples of one finger, which is enough to tell where their median lies.
  private struct GapCounts {
    var all: Int = 0
    /// Those of 4 or more, and those of 20 or more.
    var tooLongForMove: Int = 0
    var tooLongForTap: Int = 0

    mutating func add(_ gap: Time) {
      let unit: Time = 1_000_000
      if gap > 0 { all += 1 }
      if gap >= 4 * unit { tooLongForMove += 1 }
      if gap >= 20 * unit { tooLongForTap += 1 }
    }
  }

  package internal(set) var samples: SampleList = SampleList()
  private(set) var firstPosition: SourcePosition?
  /// The last sample of each finger that is down.
  private var down: [Sample] = []
  private var firstTime: Double?
  private var lastTime: Double = -.infinity
  private var gaps: GapCounts = GapCounts()
  private var hasMoves: Bool = false

  package init() {}

  package mutating func add(_ entry: Entry, at position: SourcePosition) throws {
    guard let seconds = entry.time, let phase = entry.phase else {
      throw Diagnostic("an event needs '\(entry.time == nil ? "t" : "phase")'", at: position)
    }
    let time = try elapsedTime(until: seconds, at: position)
    let finger = entry.finger ?? 1
    let held = down.firstIndex { $0.finger == finger }
    guard (held == nil) == (phase == .began) else {
      throw Self.fingerError(finger, phase, hasLifted: samples.contains { $0.finger == finger }, at: position)
    }
    let last = held.map { down[$0] }
    guard let x = entry.x ?? last?.point.x, let y = entry.y ?? last?.point.y else {
      throw Diagnostic("a 'began' event needs 'x' and 'y'", at: position)
    }
    let force = entry.force ?? last?.force ?? 0
    let sample = Sample(time: time, finger: finger, phase: phase, point: Point(x, y), force: force)
    samples.append(sample)
    if let held { return update(held, with: sample) }
    guard down.count < Limits.fingers else {
      throw Diagnostic("this is past the limit of 20 fingers down at once", at: position)
    }
    down.append(sample)
  }

  /// Fingers report many times a second, a tap is over in well under one, and no clock in seconds is near 10^11.
  var looksLikeMilliseconds: Bool {
    guard gaps.all > 0, let firstTime else { return false }
    let tooLong = hasMoves ? gaps.tooLongForMove : gaps.tooLongForTap
    return 2 * tooLong > gaps.all || firstTime > 1e11
  }

  private mutating func elapsedTime(until seconds: Double, at position: SourcePosition) throws -> Time {
    if firstTime == nil {
      firstTime = seconds
      firstPosition = position
    }
    let elapsed = seconds - (firstTime ?? seconds)
    guard seconds >= lastTime else {
      throw Diagnostic("time runs backwards: \(seconds.exact) follows \(lastTime.exact)", at: position)
    }
    guard samples.count < Limits.events else {
      throw Diagnostic("this is past the limit of 50,000,000 events", at: position)
    }
    guard elapsed <= Limits.seconds else { throw Diagnostic("this is past the limit of 10^12 seconds", at: position) }
    lastTime = seconds
    return Time(seconds: elapsed)
  }

  private mutating func update(_ held: Int, with sample: Sample) {
    gaps.add(sample.time - down[held].time)
    if sample.phase == .moved {
      down[held] = sample
      hasMoves = true
    } else {
      down.remove(at: held)
    }
  }

  static func fingerError(_ finger: Int32, _ phase: TouchPhase, hasLifted: Bool, at position: SourcePosition)
    -> Diagnostic
  {
    let problem =
      switch phase {
      case .began: "comes down twice; lift it first, or give the other finger its own number"
      case .moved: hasLifted ? "moves after it has lifted" : "moves before it has come down"
      case .ended, .cancelled: hasLifted ? "lifts twice" : "lifts before it has come down"
      }
    return Diagnostic("finger \(finger) \(problem)", at: position)
  }
}
