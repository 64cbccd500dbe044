import TouchEngine

/// `requirement-cycle`: recognizers that each wait, in the end, for themselves.
extension Lint {
  func requirementCycles() -> [Finding] {
    var reported: Set<ObjectID> = []
    return objects(Recognizer.self).compactMap { start in
      guard !reported.contains(start.id), let cycle = shortestCycle(from: start) else { return nil }
      reported.formUnion(cycle)
      let message =
        "these each require the next to fail: " + (cycle + [start.id]).map(scene.label).joined(separator: " > ")
      let point = start.view.flatMap { reachablePoints(of: $0).first }
      let step = point.map { start is PanRecognizer ? Step.drag($0, by: Point(0, 120)) : .tap($0) }
      return Finding(
        rule: "requirement-cycle", subject: start.id, message: message, touches: step.map { Script(steps: [$0]) })
    }
  }

  private func shortestCycle(from start: Recognizer) -> [ObjectID]? {
    var (queue, next, reachedFrom) = ([start], 0, [ObjectID: ObjectID]())
    while next < queue.count {
      let current = queue[next]
      for required in current.requirements where reachedFrom[required.id] == nil {
        if required === start { return sequence(first: current.id) { reachedFrom[$0] }.reversed() }
        reachedFrom[required.id] = current.id
        queue.append(required)
      }
      next += 1
    }
    return nil
  }
}
