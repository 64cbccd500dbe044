/// What a finished replay can say about an empty or a cut-off log.
package struct ReplaySummary: Sendable {
  package let firstMiss: Point?
  package let hasEngagedRecognizer: Bool
  package let hasFingerDown: Bool
  /// Recognizers that had not reset when the replay ended.
  package let unfinished: [ObjectID]
}

extension Scene {
  /// Replays a script. Both it and the scene must be linked.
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
  @discardableResult
  package func play(_ script: Script) -> ReplaySummary {
    send(script.samples)
    var player = StepPlayer(world: self, rate: script.rate, shift: script.shift)
    player.play(script.steps)
    let hasFingerDown = !dispatcher.touches.isEmpty
    advance(to: hasFingerDown ? clock.now : nil)
    return ReplaySummary(
      firstMiss: dispatcher.firstMiss, hasEngagedRecognizer: dispatcher.hasEngagedRecognizer,
      hasFingerDown: hasFingerDown, unfinished: arbiter.participants.map(\.id))
  }

  private func send(_ samples: [Sample]) {
    var start = 0
    while start < samples.count, !trace.isClosed {
      var end = start + 1
      while end < samples.count, samples[end].joins(samples, in: start..<end) { end += 1 }
      send(samples, in: start..<end)
      start = end
    }
  }
}

extension Sample {
  /// Neighbours with the same time and different fingers are one event, up to what the bits of a `TouchSet` can hold.
  @inline(__always)
  func joins(_ samples: [Sample], in event: Range<Int>) -> Bool {
    !event.isEmpty && samples[event.lowerBound].time == time && event.count < 2 * Limits.fingers
      && !event.contains { samples[$0].finger == finger }
  }
}
