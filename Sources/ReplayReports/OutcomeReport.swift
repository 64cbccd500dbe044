import ReplayFormats
import TouchEngine

/// `TIME KIND LABEL WHAT`: the golden that sees what the app sees.
final class OutcomeReport: LineReport, RecordSink {
  override var kinds: [RecordKind] { options.kinds ?? [.hit, .state, .control, .select, .scroll, .system, .print] }

  func receive(_ record: Record) {
    if case .control(_, let event, _) = record.body, event.isDrag { return }
    let label = record.subject.map(scene.label) ?? (record.kind == .print ? "" : "-")
    let words = [record.time.secondsText, record.kind.name, label, record.what(in: scene)]
    output.line(words.filter { !$0.isEmpty }.joined(separator: " ").terminalSafe)
  }
}
