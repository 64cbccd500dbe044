import TouchEngine

/// `requirement-cycle`: recognizers that each wait, in the end, for themselves.
extension Lint {
  func requirementCycles() -> [Finding] {
    var reported: Set<ObjectID> = []
    return recognizers(Recognizer.self).compactMap { start in
      guard !reported.contains(start.id), let cycle = shortestCycle(from: start) else { return nil }
      reported.formUnion(cycle.map(\.id))
      let message = "these each require the next to fail: " + (cycle + [start]).map(\.label).joined(separator: " > ")
      let points = start.view.map(sight.reachablePoints) ?? []
      let steps = points.prefix(1).map {
        start is PanRecognizer ? Step.drag($0, by: SwipeDirection.down.stroke) : .tap($0)
      }
      return Finding(.requirementCycle, on: start, message, shownBy: steps)
    }
  }

  private func shortestCycle(from start: Recognizer) -> [Recognizer]? {
    var queue: ArraySlice<Recognizer> = [start]
    var reachedFrom: [ObjectID: Recognizer] = [:]
    while let current = queue.popFirst() {
      for required in current.requirements.map(\.object) where reachedFrom[required.id] == nil {
        if required === start { return sequence(first: current) { reachedFrom[$0.id] }.reversed() }
        reachedFrom[required.id] = current
        queue.append(required)
      }
    }
    return nil
  }
}
