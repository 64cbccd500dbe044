import ReplayFormats
import TouchEngine

/// The log that observing each recognizer's `state` would give.
final class KVOReport: LineReport, RecordSink {
  /// By `ObjectID`: the recognizer's line for each state, made when first needed.
  private var lines: [[[UInt8]]] = []

  override var kinds: [RecordKind] { [.state, .print] }

  func receive(_ record: Record) {
    if case .state(let id, let state, _) = record.body {
      while lines.count <= id { lines.append([]) }
      if lines[id].isEmpty { lines[id] = makeLines(for: id) }
      output.write(lines[id][state.number])
    } else if case .print(let text) = record.body {
      output.line(text.terminalSafe)
    }
  }

  private func makeLines(for id: ObjectID) -> [[UInt8]] {
    let isObserved = (options.observed ?? scene.observe?.compactMap(\.object))?.contains(id) ?? true
    let label = scene.label(id).terminalSafe
    return GestureState.allCases.map { isObserved ? Array("\(label) state changed to \($0.number)\n".utf8) : [] }
  }
}
