import TouchEngine

/// What moved a watched view in the course of a script, or kept it where it was.
struct Movement {
  private typealias Step = (record: Record, motion: Motion)

  private static var mostDrivers: Int { 4 }
  private static let geometry: Set<String> = ["frame", "center", "bounds", "transform", "contentOffset"]
  private static let ofConstraints: Set<String> = ["constant", "isActive", "priority"]

  private let run: Run
  private let view: Identity
  private let start: Motion
  private let moves: [Step]

  /// Nil for a subject that is no view on the screen.
  init?(of id: ObjectID, in run: Run) {
    let steps = run.records(about: id, .motion).compactMap { record -> Step? in
      if case .motion(let motion) = record.body { (record, motion) } else { nil }
    }
    guard let first = steps.first, let view = first.record.subject else { return nil }
    self.run = run
    self.view = view
    start = first.motion
    moves = Array(steps.dropFirst())
  }

  /// Empty if nothing moved it, and no code tried to.
  var causes: [Cause] {
    guard let last = moves.last else { return pinning }
    let drivers = Dictionary(grouping: moves, by: driver).compactMap(\.value.last)
    let latest = drivers.sorted { $0.record.id < $1.record.id }.suffix(Self.mostDrivers)
    return [Cause(nil, summary(endingAt: last.motion), about: view)] + latest.map(cause)
  }

  private var pinning: [Cause] {
    let attempts = run.history.sinceSetUp.filter { $0.step.subject == view.id && Self.geometry.contains($0.step.name) }
    guard let last = attempts.last else { return [] }
    var cause = Cause(last.time, "\(view.label) did not move: the app's code held it where it was", about: view)
    cause.notes = notes(on: attempts)
    return [cause]
  }

  private func summary(endingAt end: Motion) -> String {
    var changes: [String] = []
    if text(of: end.box) != text(of: start.box) {
      changes.append("moved on the screen from \(text(of: start.box)) to \(text(of: end.box))")
    }
    if end.offset.short != start.offset.short {
      changes.append("scrolled from \(start.offset.short) to \(end.offset.short)")
    }
    return "\(view.label) " + changes.joined(separator: ", and ").or("moved, and ended where it began")
  }

  private func driver(of step: Step) -> String {
    let action = run.causes(of: step.record).first?.subject.map { "an action of \($0.label)" }
    guard step.motion.isByLayout else {
      return action ?? (view.isKind(of: .scrollView) ? "momentum or a timer" : "a timer or a callback")
    }
    return action.map { "layout, after \($0)," } ?? "layout"
  }

  private func cause(for step: Step) -> Cause {
    let motion = step.motion
    let mover = motion.mover == view ? "it" : "its ancestor \(motion.mover?.label ?? ""), and so it,"
    let isScrolling = motion.box == start.box && motion.offset != start.offset
    let deed = isScrolling ? "scrolled it to \(motion.offset.short)" : "moved \(mover) to \(text(of: motion.box))"
    let action = run.causes(of: step.record).first?.subject
    var cause = Cause(step.record.time, "\(driver(of: step)) \(deed)", about: view, action)
    let steps = run.history.sinceSetUp.filter { entry in
      guard entry.time == step.record.time else { return false }
      if motion.isByLayout { return Self.ofConstraints.contains(entry.step.name) }
      return entry.step.subject == motion.mover?.id && Self.geometry.contains(entry.step.name)
    }
    cause.notes = notes(on: steps)
    return cause
  }

  /// One for each line, with its last value.
  private func notes(on entries: [CodeHistory.Entry]) -> [Cause.Note] {
    entries.map(\.step.place).uniqued.suffix(Self.mostDrivers).compactMap { place in
      let steps = entries.map(\.step).filter { $0.place == place }
      guard let last = steps.last, let value = last.value else { return nil }
      let name = Self.ofConstraints.contains(last.name) ? "a constraint's \(last.name)" : last.name
      let often = steps.count > 1 ? " \(steps.count) times, last" : ""
      return Cause.Note("\(name) was set\(often) to \(value.text)", at: place)
    }
  }

  private func text(of box: Rect) -> String { Literal.rect(box).text }
}
