import ReplayFormats
import TouchEngine

/// The log that observing each recognizer's `state` would give.
final class KVOReport: LineReport, StateSink {
  let interest: Interest
  let output: ByteWriter
  /// Nil for all.
  private let observed: Set<ObjectID>?

  init(observing observed: [ObjectID]?, _ options: ReportOptions, _ output: ByteWriter) {
    self.interest = Interest([.state, .print], includesAllChanges: options.showsAllChanges)
    self.output = output
    self.observed = observed.map(Set.init)
  }

  func receive(_ record: Record) {
    if case .state(let state, _) = record.body, let recognizer = record.subject {
      receive(state, of: recognizer)
    } else if case .print(let text) = record.body {
      output.line(text.terminalSafe)
    }
  }

  func receive(_ state: GestureState, of recognizer: Identity) {
    guard observed?.contains(recognizer.id) ?? true else { return }
    output.append(safe: recognizer.label)
    output.append(literal: " state changed to ")
    output.append(byte: UInt8(ascii: "0") + UInt8(state.number))
    output.line()
  }
}
