/// Takes records as they are made.
package protocol RecordSink: AnyObject {
  /// Read once, before the replay.
  var interest: Interest { get }
  func receive(_ record: Record)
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

  package func receive(_ record: Record) { records.append(record) }
}
