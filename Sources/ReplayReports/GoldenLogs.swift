import ReplayFormats
import TouchEngine

/// The three formats that goldens are kept in, from one replay.
package final class GoldenLogs: RecordSink {
  package static let formats: [Format] = [.kvo, .outcome, .effects]

  package let interest: Interest
  private let reports: [Format: any LineReport]

  /// - Parameters:
  ///   - wanted: Some of `formats`.
  ///   - script: What to replay.
  ///   - blueprint: What to replay it on.
  /// - Returns: The text of each, in that order.
  package static func texts(in wanted: [Format], of script: Script, on blueprint: any Blueprint) throws -> [String] {
    let logs = GoldenLogs(wanted, observing: blueprint.observed)
    try World.with(blueprint, sink: logs) { world in
      _ = (logs.reports[.effects] as? EffectsReport)?.play(script, in: world) ?? world.play(script)
    }
    return wanted.map { logs.reports[$0]?.output.text ?? "" }
  }

  private init(_ wanted: [Format], observing observed: [ObjectID]?) {
    let all: [Format: any LineReport] = [
      .kvo: KVOReport(observing: observed, ReportOptions(), ByteWriter()),
      .outcome: OutcomeReport(ReportOptions(), ByteWriter()), .effects: EffectsReport(ByteWriter()),
    ]
    reports = all.filter { wanted.contains($0.key) }
    interest = Interest(reports.values.flatMap(\.interest.kinds))
  }

  package var passedLimit: Diagnostic? { reports.values.lazy.compactMap(\.passedLimit).first }

  package func receive(_ record: Record) {
    for report in reports.values where report.interest.kinds.contains(record.kind) { report.receive(record) }
  }
}
