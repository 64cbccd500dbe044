import TouchEngine

/// A script from logged `UITouchesEvent` and `UITouch` descriptions.
struct TouchLog {
  private(set) var script: Script = Script(samples: [])
  private(set) var notes: [Diagnostic] = []
  /// For each touch-down in turn, the address of the view that the device hit.
  private var hits: [(address: String?, position: SourcePosition)] = []

  init(_ file: SourceFile) throws {
    let (events, incomplete) = LoggedEvent.all(in: file.unquoted)
    if incomplete > 0 {
      notes.append(Diagnostic("left out: \(incomplete) of the logged touches, whose text is cut off"))
    }
    var (log, fingers) = (EventLog(), [String: Int32]())
    for (event, time) in zip(events, times(of: events)) {
      for touch in event.touches {
        var phase = touch.phase
        if phase == .began, let lost = fingers.removeValue(forKey: touch.address) {
          try log.add(EventLog.Entry(time: time, finger: lost, phase: .cancelled), at: touch.position)
          note("a touch has no lift in the log, and is cancelled when its address is used again")
        }
        if fingers[touch.address] == nil {
          if phase.isLift { continue }
          if phase == .moved { note("a touch has no Began in the log, and starts at its first move") }
          fingers[touch.address] = (1...).first { !fingers.values.contains($0) }
          hits.append((phase == .began ? touch.view : nil, touch.position))
          phase = .began
        }
        let entry = EventLog.Entry(
          time: time, finger: fingers[touch.address] ?? 1, phase: phase, x: touch.point.x, y: touch.point.y,
          force: touch.force)
        try log.add(entry, at: touch.position)
        if phase.isLift { fingers[touch.address] = nil }
        if phase == .cancelled {
          note(
            "the log has a cancelled touch; if a view printed it, a recognizer took the rest of the gesture, so log in sendEvent"
          )
        }
      }
    }
    guard !log.samples.isEmpty else {
      throw Diagnostic("this log has no touch with a phase and a 'location in window'", at: file.position(0))
    }
    script.samples = log.samples
  }

  private mutating func note(_ message: String) {
    if !notes.contains(where: { $0.message == message }) { notes.append(Diagnostic(message)) }
  }

  /// Seconds for each event, from the finest clock that all of them have.
  private mutating func times(of events: [LoggedEvent]) -> [Double] {
    func complete(_ clock: (LoggedEvent) -> Double?) -> [Double]? {
      let times = events.compactMap(clock)
      return times.count == events.count ? times : nil
    }
    // A timestamp has six significant digits, so from 10,000 s of uptime it is coarser than a sample.
    let stamps = complete(\.timestamp)
    let fine = stamps.flatMap { ($0.last ?? 0) < 1_000 ? $0 : nil }
    var (times, isCoarse) = (complete(\.exactTime) ?? fine ?? complete(\.printTime) ?? stamps ?? [], false)
    if times == stamps ?? [], (times.last ?? .infinity) >= 10_000 {
      isCoarse = true
      note(
        "the log's times are \(times.isEmpty ? "missing" : "too coarse"), so events are spaced evenly; log with print(event.timestamp, event) to keep them"
      )
    }
    let origin = times.first ?? 0
    times =
      times.isEmpty ? events.map { _ in 0 } : times.map { $0 - origin < -43_200 ? $0 - origin + 86_400 : $0 - origin }
    for index in times.indices.dropFirst() {
      let isNewGesture =
        events[index - 1].touches.allSatisfy(\.phase.isLift) && events[index].touches.allSatisfy { $0.phase == .began }
      let gap =
        isNewGesture ? (events[index].touches.contains { $0.tapCount > 1 } ? 0.1 : Step.gap) : 1 / Script.defaultRate
      // Within a gesture, a step of a coarse clock says nothing of the time between two samples.
      let step = stamps.map { Math.power(10, Double(String($0[index].saturatedInt).count - 6)) } ?? 0
      if isCoarse, !isNewGesture, times[index] - times[index - 1] <= step { times[index] = 0 }
      times[index] = max(times[index], times[index - 1] + (isCoarse ? gap : 0))
    }
    return times
  }

  /// A warning for each view that the device hit where the replay hits another.
  func disagreements(with scene: Scene, addresses: [String: ObjectID]) throws -> [Diagnostic] {
    guard hits.contains(where: { $0.address.flatMap { addresses[$0] } != nil }) else { return [] }
    var seen: Set<ObjectID> = []
    return zip(hits, try scene.records(of: script, kinds: [.hit])).compactMap { logged, record in
      guard let real = logged.address.flatMap({ addresses[$0] }), case .hit(_, let view, let point, _) = record.body
      else { return nil }
      let owner = view.flatMap { scene.ancestry(of: $0).first { scene[$0].partName == nil } }
      guard view != real, owner != real, seen.insert(real).inserted else { return nil }
      return Diagnostic(
        "warning: at \(point.short) the device hit \(scene.label(real)), but the replay hits \(view.map(scene.label) ?? "nothing"); the scene may lack a hitTest or pointInside override",
        at: logged.position)
    }
  }
}
