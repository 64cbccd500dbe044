import ReplayFormats
import TouchEngine

/// Aligned lines for people.
final class TraceReport: LineReport, RecordSink {
  /// Records stream, so the column is sized from the labels that are likely to appear.
  private lazy var labelWidth: Int = min(
    32,
    scene.order.dropFirst(3).prefix(500).filter { scene[$0].kind != .controller }.map { scene.label($0).count }.filter {
      $0 <= 40
    }.max() ?? 0)

  func receive(_ record: Record) {
    let time = ((record.time + 500) / 1000).decimal(places: 3, trimming: false)
    let label = (record.subject.map(scene.label) ?? "-").terminalSafe.padded(to: labelWidth)
    let line =
      "\(String(repeating: " ", count: max(0, 7 - time.count)))\(time)  \(record.kind.name.padded(to: 8))  \(label)  \(record.description(in: scene).terminalSafe)"
    let trimmed = String(line[...(line.lastIndex { $0 != " " } ?? line.startIndex)])
    output.line(colour(of: record)?.paint(trimmed, if: options.usesColour) ?? trimmed)
  }

  private func colour(of record: Record) -> Colour? {
    switch record.body {
    case .state(_, .failed, _), .state(_, .cancelled, _): .red
    case .state: .green
    case .wait: .yellow
    case .touches, .delegate: .dim
    default: nil
    }
  }
}
