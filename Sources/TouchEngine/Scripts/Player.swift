/// What a finished replay can say about an empty or a cut-off log.
package struct ReplaySummary: Sendable {
  package let screen: Size
  package let firstMiss: Point?
  package let hasEngagedRecognizer: Bool
  package let hasFingerDown: Bool
  /// Recognizers that had not reset when the replay ended.
  package let unfinished: [Identity]
  package let gaps: [AppGap]
  package let versionRules: [Rule]
  package let assumedConstants: [Constant]
}

extension Blueprint {
  /// Replays a script in a new world. Both must be linked.
  @discardableResult
  package func replay(_ script: Script, into sink: any RecordSink) throws -> ReplaySummary {
    try World.with(self, sink: sink) { $0.play(script) }
  }

  package func records(of script: Script, kinds: [RecordKind]) throws -> [Record] {
    let list = RecordList(kinds)
    try replay(script, into: list)
    return list.records
  }
}

extension World {
  /// Plays the script, and then lets the timers run out, unless a finger is still down.
  @discardableResult
  package func play(_ script: Script) -> ReplaySummary {
    trace.emit(.layout, about: nil, .layout(Layout(of: self)))
    motionWatcher?.look(in: self, isAfterLayout: false)
    if script.steps.contains(where: { $0.expectation != nil }) { trace.keepFirings() }
    play(script.samples)
    var player = StepPlayer(world: self, rate: script.rate, shift: script.shift)
    player.play(script.steps)
    let hasFingerDown = !dispatcher.touches.isEmpty
    if hasFingerDown { fireTimers(until: clock.now) } else { comeToRest(within: script.secondsToRest) }
    arbiter.reportUndecided(hasFingerDown: hasFingerDown)
    delivery.reportOpenTouches()
    watcher.scriptDidEnd(in: self)
    return ReplaySummary(
      screen: screen, firstMiss: dispatcher.firstMiss, hasEngagedRecognizer: dispatcher.hasEngagedRecognizer,
      hasFingerDown: hasFingerDown, unfinished: arbiter.members.map(\.identity), gaps: gaps, versionRules: versionRules,
      assumedConstants: assumedConstants)
  }

  private func play(_ samples: SampleList) {
    var event: [Sample] = []
    for sample in samples {
      if !event.isEmpty, !sample.joins(event) {
        send(event)
        event.clear()
        guard trace.isOpen else { return }
      }
      event.append(sample)
    }
    if !event.isEmpty { send(event) }
  }
}

extension Sample {
  /// Neighbours with the same time and different fingers are one event, up to what the bits of a `TouchSet` can hold.
  @inline(__always)
  func joins(_ event: [Sample]) -> Bool {
    event.first?.time == time && event.count < 2 * Limits.fingers && !event.contains { $0.finger == finger }
  }
}
