import ReplayFormats
import SceneModel
import TouchEngine

/// A script from logged `UITouchesEvent` and `UITouch` descriptions.
struct TouchLog {
  private static var secondsInDay: Double { 86_400 }

  private(set) var notes: [Note] = []
  private var log: EventLog = EventLog()
  /// The number given to each touch that is down, by its address.
  private var fingers: [String: Int32] = [:]
  /// For each touch-down in turn, the address of the view that the device hit.
  private var hits: [(address: String?, position: SourcePosition)] = []

  var script: Script { Script(samples: log.samples) }

  init(_ file: SourceFile) throws {
    let reader = LoggedEventReader(file.unquoted)
    if reader.incompleteCount > 0 {
      note("left out: \(reader.incompleteCount) of the logged touches, whose text is cut off")
    }
    for (event, time) in zip(reader.events, times(of: reader.events)) {
      for touch in event.touches { try add(touch, at: time) }
    }
    guard !log.samples.isEmpty else {
      throw Diagnostic("this log has no touch with a phase and a 'location in window'", at: file.position(0))
    }
  }

  private mutating func add(_ touch: LoggedTouch, at time: Double) throws {
    if touch.phase == .began, let lost = fingers.removeValue(forKey: touch.address) {
      try log.add(EventLog.Entry(time: time, finger: lost, phase: .cancelled), at: touch.position)
      note("a touch has no lift in the log, and is cancelled when its address is used again")
    }
    let known = fingers[touch.address]
    if known == nil {
      if touch.phase.isLift { return }
      if touch.phase == .moved { note("a touch has no Began in the log, and starts at its first move") }
      hits.append((touch.phase == .began ? touch.view : nil, touch.position))
    }
    let finger = known ?? freeFinger
    let phase = known == nil ? .began : touch.phase
    let entry = EventLog.Entry(time: time, finger: finger, phase: phase, point: touch.point, force: touch.force)
    try log.add(entry, at: touch.position)
    fingers[touch.address] = phase.isLift ? nil : finger
    guard phase == .cancelled else { return }
    note(
      """
      the log has a cancelled touch; if a view printed it, a recognizer took the rest of the gesture, \
      so log in sendEvent
      """)
  }

  private var freeFinger: Int32 {
    var finger: Int32 = 1
    while fingers.values.contains(finger) { finger += 1 }
    return finger
  }

  private mutating func note(_ message: String) {
    if !notes.contains(where: { $0.message == message }) { notes.append(Note(message)) }
  }

  // MARK: Time

  /// Seconds for each event, from the finest clock that all of them have.
  private mutating func times(of events: [LoggedEvent]) -> [Double] {
    func readings(_ clock: (LoggedEvent) -> Double?) -> [Double]? {
      let times = events.compactMap(clock)
      return times.count == events.count ? times : nil
    }
    // A timestamp has six significant digits, so from 10,000 s of uptime it is coarser than a sample.
    let stamps = readings(\.timestamp) ?? []
    let fineStamps = stamps.last.flatMap { $0 < 1_000 ? stamps : nil }
    let clock = readings(\.exactTime) ?? fineStamps ?? readings(\.printTime) ?? stamps
    guard clock == stamps, clock.last ?? .infinity >= 10_000 else { return Self.neverFalling(Self.elapsed(clock)) }
    note(
      """
      the log's times are \(clock.isEmpty ? "missing" : "too coarse"), so events are spaced evenly; \
      log with print(event.timestamp, event) to keep them
      """)
    return Self.spacedEvenly(events, stamps: stamps)
  }

  /// From the first reading. A time of day can pass midnight.
  private static func elapsed(_ clock: [Double]) -> [Double] {
    clock.map { reading in
      let elapsed = reading - clock[0]
      return elapsed < -secondsInDay / 2 ? elapsed + secondsInDay : elapsed
    }
  }

  private static func neverFalling(_ times: [Double]) -> [Double] {
    var result = times
    for index in result.indices.dropFirst() { result[index] = max(result[index], result[index - 1]) }
    return result
  }

  /// The stamps, if there are any, still show a pause that is longer than one of their ticks.
  private static func spacedEvenly(_ events: [LoggedEvent], stamps: [Double]) -> [Double] {
    var times = stamps.isEmpty ? events.map { _ in 0 } : elapsed(stamps)
    for index in times.indices.dropFirst() {
      let touches = events[index].touches
      let isNewGesture =
        events[index - 1].touches.allSatisfy(\.phase.isLift) && touches.allSatisfy { $0.phase == .began }
      let gestureGap = touches.contains { $0.tapCount > 1 } ? Step(.tap).interval : Step.gap
      let earliest = times[index - 1] + (isNewGesture ? gestureGap : 1 / Script.defaultRate)
      let tick = stamps.isEmpty ? 0 : Math.power(10, Double(String(stamps[index].saturatedInt).count - 6))
      let showsPause = isNewGesture || times[index] - times[index - 1] > tick
      times[index] = showsPause ? max(times[index], earliest) : earliest
    }
    return times
  }

  // MARK: Checking a scene

  /// A warning for each view that the device hit where the replay hits another.
  func disagreements(with scene: Scene, addresses: [String: ObjectID]) throws -> [Note] {
    let deviceHits = hits.map { $0.address.flatMap { addresses[$0] } }
    guard deviceHits.contains(where: { $0 != nil }) else { return [] }
    var seen: Set<ObjectID> = []
    return zip(hits.indices, try scene.records(of: script, kinds: [.hit])).compactMap { index, record in
      guard let real = deviceHits[index], case .hit(let hit) = record.body else { return nil }
      // A dump's views inside a web view all stand for the web view.
      let viewAndOwners = sequence(first: record.subject) { $0?.owner }
      guard !viewAndOwners.contains(where: { $0?.id == real }), seen.insert(real).inserted else { return nil }
      let message = """
        at \(hit.point.short) the device hit \(scene.label(real)), but the replay hits \
        \(record.subject?.label ?? "nothing"); the scene may lack a hitTest or pointInside override
        """
      return Note(message, at: hits[index].position, isWarning: true)
    }
  }
}
