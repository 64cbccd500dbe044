/// Takes records as they are made.
package protocol RecordSink: AnyObject {
  /// Records of other kinds are never built.
  var kinds: [RecordKind] { get }
  /// Whether it wants a state record for every Changed, or only for an attempt's first.
  var wantsAllChanges: Bool { get }
  func receive(_ record: Record)
}

/// The engine's end of the stream of records.
package final class Trace {
  private let sink: (any RecordSink)?
  private let wanted: UInt16
  private let clock: Clock
  private var held: [Record.Body]?
  let wantsAllChanges: Bool
  /// Set once a replay has stopped on a fault.
  var isClosed: Bool = false

  init(sink: (any RecordSink)?, clock: Clock) {
    (self.sink, self.clock) = (sink, clock)
    wanted = sink?.kinds.reduce(0) { $0 | 1 << $1.rawValue } ?? 0
    wantsAllChanges = sink?.wantsAllChanges ?? false
  }

  @inline(__always)
  func wants(_ kind: RecordKind) -> Bool { wanted & 1 << kind.rawValue != 0 }

  @inline(__always)
  package func emit(_ kind: RecordKind, _ body: @autoclosure () -> Record.Body) {
    if wants(kind) { send(body()) }
  }

  @inline(__always)
  func remark(on object: Object, _ reason: @autoclosure () -> Reason) { emit(.remark, .remark(object.id, reason())) }

  private func send(_ body: Record.Body) {
    if isClosed { return }
    if held == nil { sink?.receive(Record(time: clock.now, body: body)) } else { held?.append(body) }
  }

  /// Runs work whose own record is complete only afterwards, and puts that record ahead of those of its effects.
  func emitAhead(of work: () -> Record.Body) {
    guard !isClosed else { return }
    held = []
    let cause = work()
    let bodies = [cause] + (held ?? [])
    held = nil
    for body in bodies { sink?.receive(Record(time: clock.now, body: body)) }
  }
}
