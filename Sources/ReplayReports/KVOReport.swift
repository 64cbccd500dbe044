import ReplayFormats
import TouchEngine

/// The log that observing each recognizer's `state` would give.
final class KVOReport: LineReport, RecordSink {
  /// Each recognizer's line for each state, made when first needed. One that is not observed has none.
  private var lines: [ObjectID: [String]] = [:]

  override var kinds: [RecordKind] { [.state, .print] }

  func receive(_ record: Record) {
    if case .print(let text) = record.body { return output.line(text.terminalSafe) }
    guard case .state(let id, let state, _) = record.body else { return }
    let known = lines[id] ?? prepare(id)
    if !known.isEmpty { output.write(known[state.number]) }
  }

  private func prepare(_ id: ObjectID) -> [String] {
    let isObserved = (options.observed ?? scene.observe?.compactMap(\.object))?.contains(id) ?? true
    let label = scene.label(id).terminalSafe
    lines[id] = isObserved ? GestureState.allCases.map { "\(label) state changed to \($0.number)\n" } : []
    return lines[id] ?? []
  }
}
