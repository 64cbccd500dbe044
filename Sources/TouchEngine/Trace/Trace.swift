/// The engine's end of the stream of records.
package final class Trace {
  let includesAllChanges: Bool
  /// False once a replay has stopped on a fault.
  private(set) var isOpen: Bool = true
  /// The record of the action, the callback or the event that is being handled, which causes whatever happens in it.
  private(set) var currentCause: RecordID?

  private let sink: (any RecordSink)?
  private let stateSink: (any StateSink)?
  private var kinds: Set<RecordKind>
  private var kindBits: UInt32
  /// Whether time counts. It does not while the first screen is set up.
  private var isTimed: Bool = true
  /// What has fired since this was last taken. Nil unless a script asks.
  private var firings: Set<ObjectID>?
  /// The clock holds closures, which may hold whoever holds this.
  private let clock: Unowned<Clock>
  private var lastNumber: Int = 0
  /// Records that wait for the record of their cause to be complete.
  private var held: [Record]?

  package init(sink: (any RecordSink)?, clock: Clock) {
    let interest = sink?.interest ?? Interest([])
    self.sink = sink
    stateSink = sink as? any StateSink
    self.clock = Unowned(clock)
    kinds = Set(interest.kinds)
    kindBits = interest.kinds.reduce(0) { $0 | $1.bit }
    includesAllChanges = interest.includesAllChanges
  }

  var sinkLimit: Diagnostic? { sink?.passedLimit }

  func close() { isOpen = false }

  /// Keeps only the prints and the steps of code, all at time 0.
  func recordingSetUp(_ work: () -> Void) {
    let wanted = (kinds: kinds, bits: kindBits)
    kinds.formIntersection([.print, .code])
    kindBits &= RecordKind.print.bit | RecordKind.code.bit
    isTimed = false
    work()
    kinds = wanted.kinds
    kindBits = wanted.bits
    isTimed = true
  }

  func keepFirings() {
    firings = []
    kindBits |= RecordKind.action.bit | RecordKind.touches.bit
  }

  func takeFirings() -> Set<ObjectID> { exchange(&firings, with: []) ?? [] }

  /// For the engine's own kinds.
  func wants(_ kind: RecordKind) -> Bool { kindBits & kind.bit != 0 }

  /// Whether the sink looks for causes, and so wants links and geometry that others have no use for.
  var isExplaining: Bool { wants(.note) }

  /// An id for a record that others can link to.
  func reserveID() -> RecordID {
    lastNumber += 1
    return RecordID(number: lastNumber)
  }

  // MARK: Making records

  /// Builds and sends a record, if it is wanted. It links to `causes`, and to its reason's cause.
  /// One with no reason links to the current cause instead.
  @inline(__always)
  package func emit(
    _ kind: RecordKind, id: RecordID? = nil, about subject: @autoclosure () -> Identity?,
    _ body: @autoclosure () -> Record.Body, causes: @autoclosure () -> [RecordID?] = []
  ) {
    guard wants(kind) else { return }
    send(record(kind, id: id ?? reserveID(), subject: subject(), body: body(), causes: isExplaining ? causes() : []))
  }

  /// - Returns: Whether the sink has taken the state, and so needs no record of it.
  @inline(__always)
  func handsOver(_ state: GestureState, of recognizer: @autoclosure () -> Identity) -> Bool {
    guard let stateSink, held == nil else { return false }
    if isOpen, wants(.state) { stateSink.receive(state, of: recognizer()) }
    return true
  }

  /// Says why something went against an entity.
  package func note(_ entity: Entity, _ setback: Setback, _ reason: @autoclosure () -> Reason) {
    emit(.note, about: entity.identity, .note(setback, reason()))
  }

  /// Reports what a stock view did, and runs the work that follows from it.
  package func report(_ event: some FeatureEvent, on entity: Entity, then work: () -> Void = {}) {
    let id = reserveID()
    // When labels are given must not depend on who listens.
    if isTimed, !entity.hasLabel { entity.world.giveLabels() }
    let namesakes = event.fires ? entity.namesakes : []
    if firings != nil, event.fires { firings?.formUnion([entity.id] + namesakes.map(\.id)) }
    if kinds.contains(event.kind), wants(event.kind) {
      var made = record(event.kind, id: id, subject: entity.identity, body: .event(event), causes: [])
      made.namesakes = namesakes.map(\.identity)
      send(made)
    }
    handling(id, work)
  }

  /// Runs work whose records link to the cause.
  @inline(__always)
  func handling(_ cause: RecordID, _ work: () -> Void) {
    let outer = currentCause
    currentCause = cause
    work()
    currentCause = outer
  }

  /// Runs work whose own record is complete only afterwards, and puts that record ahead of those of its effects.
  func emitAhead(_ kind: RecordKind, about subject: Identity, causes: [RecordID?], of work: () -> Record.Body) {
    assert(held == nil, "a callback to a view is never sent from inside another")
    guard isOpen else { return }
    let id = reserveID()
    var body: Record.Body?
    held = []
    handling(id) { body = work() }
    let effects = held ?? []
    held = nil
    // What happened before a fault is still reported.
    if let body { deliver(record(kind, id: id, subject: subject, body: body, causes: causes)) }
    effects.forEach(deliver)
  }

  private func record(_ kind: RecordKind, id: RecordID, subject: Identity?, body: Record.Body, causes: [RecordID?])
    -> Record
  {
    var links: [RecordID] = []
    if isExplaining {
      let nearest = if let reason = body.reason { reason.cause } else { currentCause }
      links = (causes + [nearest]).compactMap { $0 }.uniqued
    }
    return Record(
      id: id, kind: kind, time: isTimed ? clock.lend(to: \.now) : 0, subject: subject, body: body, causes: links)
  }

  private func send(_ record: Record) {
    guard isOpen else { return }
    if held == nil { deliver(record) } else { held?.append(record) }
  }

  private func deliver(_ record: Record) {
    if firings != nil {
      firings?.formUnion(record.fired.map(\.id))
      guard kinds.contains(record.kind) else { return }
    }
    sink?.receive(record)
  }
}
