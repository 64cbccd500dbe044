import ReplayFormats
import TouchEngine

/// Aligned lines for people.
final class TraceReport: RecordSink {
  let interest: Interest
  private let output: ByteWriter
  private let usesColour: Bool
  private var labelWidth: Int = 0

  init(_ options: ReportOptions, _ output: ByteWriter) {
    self.interest = Interest(options.interest().kinds + [.layout], includesAllChanges: options.showsAllChanges)
    self.output = output
    self.usesColour = options.usesColour
  }

  func receive(_ record: Record) {
    if case .layout(let layout) = record.body { return sizeLabelColumn(for: layout) }
    let columns = [
      record.time.millisecondsText.rightAligned(to: 7),
      record.kind.name.padded(to: 8),
      (record.subject?.label ?? "-").terminalSafe.padded(to: labelWidth),
      record.summary.terminalSafe,
    ]
    var line = columns.joined(separator: "  ")
    while line.last == " " { line.removeLast() }
    output.line(colour(of: record)?.paint(line, if: usesColour) ?? line)
  }

  /// Records stream, so the column is sized from the labels that are likely to appear, less any very long one.
  private func sizeLabelColumn(for layout: Layout) {
    let objects = layout.objects.prefix(500)
    let longest = objects.map(\.label.count).filter { $0 <= 40 }.max() ?? 0
    labelWidth = min(32, longest)
  }

  private func colour(of record: Record) -> Colour? {
    switch record.body {
    case .state(.failed, _), .state(.cancelled, _): .red
    case .state: .green
    case .wait: .yellow
    case .touches, .delegate: .dim
    default: nil
    }
  }
}
