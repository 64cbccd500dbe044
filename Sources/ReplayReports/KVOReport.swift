import ReplayFormats
import TouchEngine

/// The log that observing each recognizer's `state` would give.
final class KVOReport: RecordSink {
  let interest: Interest
  private let output: ByteWriter
  /// Nil for all.
  private let observed: Set<ObjectID>?
  /// By the index of its id: a recognizer's line for each state, made when first needed.
  private var lines: [[[UInt8]]] = []

  init(observing observed: [ObjectID]?, _ options: ReportOptions, _ output: ByteWriter) {
    self.interest = Interest([.state, .print], includesAllChanges: options.showsAllChanges)
    self.output = output
    self.observed = observed.map(Set.init)
  }

  func receive(_ record: Record) {
    if case .state(let state, _) = record.body, let recognizer = record.subject {
      let index = recognizer.id.index
      while lines.count <= index { lines.append([]) }
      if lines[index].isEmpty { lines[index] = makeLines(for: recognizer) }
      output.write(lines[index][state.number])
    } else if case .print(let text) = record.body {
      output.line(text.terminalSafe)
    }
  }

  private func makeLines(for recognizer: Identity) -> [[UInt8]] {
    let isObserved = observed?.contains(recognizer.id) ?? true
    let label = recognizer.label.terminalSafe
    return GestureState.allCases.map { isObserved ? Array("\(label) state changed to \($0.number)\n".utf8) : [] }
  }
}
