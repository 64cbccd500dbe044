import ReplayFormats
import TouchEngine
import UIKitModel

/// `TIME KIND LABEL WHAT`: the golden that sees what the app sees.
final class OutcomeReport: LineReport {
  let interest: Interest
  let output: ByteWriter

  init(_ options: ReportOptions, _ output: ByteWriter) {
    // A new feature's kind must not join these: it would move the goldens that users have stored.
    self.interest = options.interest(orKinds: [.hit, .state, .control, .select, .scroll, .system, .print])
    self.output = output
  }

  func receive(_ record: Record) {
    if case .event(let event) = record.body, event.isPartOfStream { return }
    let label = record.subject?.label ?? (record.kind == .print || record.kind == .call ? "" : "-")
    let words = [record.time.secondsText, record.kind.name, label, record.what]
    output.line(words.filter { !$0.isEmpty }.joined(separator: " ").terminalSafe)
  }
}
