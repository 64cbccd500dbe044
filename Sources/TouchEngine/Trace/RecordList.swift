/// A sink that keeps every record.
package final class RecordList: RecordSink {
  package let kinds: [RecordKind]
  package let wantsAllChanges: Bool = false
  package private(set) var records: [Record] = []

  package init(_ kinds: [RecordKind]) { self.kinds = kinds }

  package func receive(_ record: Record) { records.append(record) }
}
