import ReplayFormats
import TouchEngine

/// Aligned lines for people.
final class TraceReport: LineReport {
  let interest: Interest
  let output: ByteWriter
  private let usesColour: Bool
  private var labelWidth: Int = 0

  init(_ options: ReportOptions, _ output: ByteWriter) {
    self.interest = Interest(options.interest().kinds + [.layout], includesAllChanges: options.showsAllChanges)
    self.output = output
    self.usesColour = options.usesColour
  }

  func receive(_ record: Record) {
    if case .layout(let layout) = record.body { return sizeLabelColumn(for: layout) }
    let colour = usesColour ? colour(of: record) : nil
    if let colour { output.append(colour.opening) }
    output.appendTraceLine(of: record, labelWidth: labelWidth)
    if colour != nil { output.append(Colour.closing) }
    output.line()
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

extension ByteWriter {
  private static var timeWidth: Int { 7 }
  private static var kindWidth: Int { 8 }
  private static var gutter: Int { 2 }

  fileprivate func appendTraceLine(of record: Record, labelWidth: Int) {
    record.time.milliseconds.withDecimalText(places: 3, trimming: false) { time in
      appendSpaces(Self.timeWidth - time.count)
      append(utf8: time)
    }
    appendSpaces(Self.gutter)
    appendColumn(record.kind.name, width: Self.kindWidth)
    appendColumn(record.subject?.label ?? "-", width: labelWidth)
    append(summaryOf: record)
    removeTrailingSpaces()
  }

  private func appendColumn(_ text: String, width: Int) {
    // Counting characters is slow, and only text outside ASCII needs it.
    let length = appendIfPrintable(text) ? text.utf8.count : appendCountingCharacters(text.terminalSafe)
    appendSpaces(max(0, width - length) + Self.gutter)
  }

  private func appendCountingCharacters(_ text: String) -> Int {
    append(text)
    return text.count
  }
}
