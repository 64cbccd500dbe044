/// Takes records as they are made.
package protocol RecordSink: AnyObject {
  /// Read once, before the replay.
  var interest: Interest { get }
  func receive(_ record: Record)
  /// The error for a sink that holds more than it may. It ends the replay.
  var passedLimit: Diagnostic? { get }
}

extension RecordSink {
  package var passedLimit: Diagnostic? { nil }

  /// For a sink that keeps records.
  package func limit(onKeeping count: Int) -> Diagnostic? {
    guard count > Limits.keptRecords else { return nil }
    return Diagnostic("this replay is past the limit of 1,500,000 records that can be examined; use a shorter script")
  }
}

/// A sink that needs no more of a state than whose it is. It gets no `state` records, whose making would take a sixth
/// of the time of a long replay.
package protocol StateSink: RecordSink {
  func receive(_ state: GestureState, of recognizer: Identity)
}

/// What a sink wants. Other records are never built.
package struct Interest: Sendable {
  package let kinds: [RecordKind]
  /// Whether it wants a state record for every Changed, or only for an attempt's first.
  package let includesAllChanges: Bool
  /// The objects that it will be asked about, for which the engine also says why a touch passed them by.
  package let subjects: [ObjectID]

  package init(_ kinds: [RecordKind], includesAllChanges: Bool = false, watching subjects: [ObjectID] = []) {
    self.kinds = kinds
    self.includesAllChanges = includesAllChanges
    self.subjects = subjects
  }
}

/// A sink that keeps every record.
package final class RecordList: RecordSink {
  package let interest: Interest
  package private(set) var records: [Record] = []

  package init(_ kinds: [RecordKind]) { interest = Interest(kinds) }

  package var passedLimit: Diagnostic? { limit(onKeeping: records.count) }

  package func receive(_ record: Record) { records.append(record) }
}
