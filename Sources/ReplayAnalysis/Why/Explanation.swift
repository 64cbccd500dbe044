import TouchEngine

/// Why one thing did or did not fire: the records about it, each followed by those that it links to.
///
/// It reads nothing but records, and draws no conclusion of its own.
package struct Explanation {
  /// These keep an explanation short enough to read.
  private static var mostAttempts: Int { 3 }
  private static var mostNotes: Int { 20 }
  private static var mostRecords: Int { 50 }

  package let fires: Bool
  package private(set) var causes: [Cause] = []
  let run: Run
  private var visited: Set<RecordID> = []
  /// The touch-downs that links have led to.
  private var hits: [Record] = []

  /// The run must have watched the subject.
  init(_ id: ObjectID, in run: Run) {
    self.run = run
    fires = run.fires(id)
    guard let (subject, recognizer) = run.watched(id) else { return }
    if subject.kind == .recognizer || recognizer != nil {
      explain(recognizer: recognizer ?? subject, landings: run.landings(for: id))
    } else {
      explain(view: subject, landings: run.landings(for: id))
    }
  }

  /// Every object in the chain, nearest first.
  var objects: [Identity] { causes.flatMap(\.objects).uniqued }

  /// For telling whether two results have the same causes.
  var signature: Set<Cause.Signature> { Set(causes.map(\.signature)) }

  /// What can make the result another on another version: the furthest such rule in the chain, or else those of the run.
  package var versionRules: [Rule] {
    causes.compactMap(\.rule).last(where: \.dependsOnVersion).map { [$0] } ?? run.versionRules
  }

  /// Who had the say in the nearest cause.
  var decider: Rule.Decider? { causes.lazy.compactMap(\.rule).first?.decider }

  // MARK: Where to start

  private mutating func explain(recognizer: Identity, landings: [Landing]) {
    if let action = run.firing(of: recognizer.id) { return follow(action) }
    for failure in tellingFailures(of: recognizer) { follow(failure) }
    for note in run.records(about: recognizer.id, .note).prefix(Self.mostNotes) { follow(note) }
    for record in run.records(about: recognizer.id, .unfinished) { follow(record) }
    guard causes.isEmpty else { return }
    if let target = landings.nearest?.aim.target { add(.noTouch(for: recognizer, on: target)) }
    explainMiss(of: recognizer, landings)
  }

  /// One for each rule. Of many failed attempts, those that somebody else decided say the most.
  private func tellingFailures(of recognizer: Identity) -> [Record] {
    let failures = run.records(about: recognizer.id, .state)
    let telling = failures.filter { $0.reason?.other != nil || $0.reason?.rule.decider != nil }
    var rules: Set<Rule?> = []
    let distinct = (telling.isEmpty ? failures : telling).filter { rules.insert($0.reason?.rule).inserted }
    return Array(distinct.prefix(Self.mostAttempts))
  }

  private mutating func explain(view: Identity, landings: [Landing]) {
    if let firing = run.firing(of: view.id) {
      add(Cause(firing: firing, of: view))
      followLinks(of: firing)
      if let record = hits.first, let hit = record.hit { add(Cause(hit, at: record.time, for: view)) }
      return
    }
    let inside = landings.filter { $0.aim.miss == nil }
    guard let first = inside.first else { return explainMiss(of: view, landings) }
    let touched = Set(inside.compactMap(\.hit.view) + [view])
    let setbacks = run.records.filter {
      ($0.kind == .note || $0.kind == .unfinished) && $0.subject.map(touched.contains) == true
    }
    for setback in setbacks.prefix(Self.mostNotes) { follow(setback) }
    add(Cause(first.hit, at: first.time, for: view))
  }

  private mutating func explainMiss(of subject: Identity, _ landings: [Landing]) {
    guard let landing = landings.nearest else { return add(Cause(nil, "the script has no touch", about: subject)) }
    for cause in Cause.miss(landing, isOneOfSeveral: landings.count > 1) { add(cause) }
  }

  // MARK: Following links

  private mutating func follow(_ record: Record, from effect: Record? = nil) {
    guard visited.count < Self.mostRecords, visited.insert(record.id).inserted else { return }
    if record.kind == .hit { hits.append(record) }
    if let cause = Cause(record, leadingTo: effect) { add(cause) }
    followLinks(of: record)
  }

  private mutating func followLinks(of record: Record) {
    for cause in run.causes(of: record) { follow(cause, from: record) }
  }

  /// One rule about the same objects is said once, whatever its numbers.
  private mutating func add(_ cause: Cause) {
    let isRepeat = causes.contains { $0.signature == cause.signature && ($0.rule != nil || $0.text == cause.text) }
    if !isRepeat { causes.append(cause) }
  }
}
