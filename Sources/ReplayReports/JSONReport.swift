import ReplayFormats
import TouchEngine

/// One JSON object per line.
final class JSONReport: RecordSink {
  let interest: Interest
  private let output: ByteWriter

  init(_ options: ReportOptions, _ output: ByteWriter) {
    self.interest = options.interest()
    self.output = output
  }

  func receive(_ record: Record) {
    let rest = JSONValue.object([("kind", .string(record.kind.name))] + fields(of: record))
    // Times have six decimals, and every other number three.
    output.line("{\"t\": \(record.time.secondsText), " + rest.compact(rounding: true).dropFirst())
  }

  private func fields(of record: Record) -> JSONValue.Members {
    let subject = JSONValue(record.subject)
    let what = JSONValue.string(record.what)
    switch record.body {
    case .hit(let hit):
      return [("finger", .number(Double(hit.finger))), ("view", subject), ("point", .point(hit.point))]
    case .state(_, let reason):
      return [
        ("recognizer", subject), ("state", what), ("reason", .string(reason.text)), ("rule", .string(reason.rule.id)),
      ]
    case .wait(let others):
      return [("recognizer", subject), ("for", .strings(others.map(\.label)))]
    case .delegate(let method, let other, let result):
      return [
        ("recognizer", subject), ("method", .string(method.name)), ("other", JSONValue(other)),
        ("result", .bool(result)),
      ]
    case .action(let action):
      let measures = action.values.measures.map { ($0.name, JSONValue($0.value)) }
      return [("recognizer", subject), ("state", what), ("location", .point(action.location))] + measures
    case .touches(let touches):
      return [
        ("view", subject), ("phase", what), ("location", .point(touches.location)),
        ("count", .number(Double(touches.count))), ("chain", .strings(touches.chain.map(\.label))),
      ]
    case .event(let event):
      var fields: JSONValue.Members = [("view", subject)]
      if let name = event.name { fields.append(("event", .string(name))) }
      if let target = event.target { fields.append(("target", JSONValue(target))) }
      return fields + event.measures.map { ($0.name, JSONValue($0.value)) }
    case .set(_, let value):
      return [("object", subject), ("property", what), ("value", JSONValue(value))]
    case .print:
      return [("text", what)]
    case .call(let method, let file, let line):
      return [("method", .string(method)), ("file", .string(file)), ("line", .number(Double(line)))]
    case .note, .joined, .unfinished, .aim, .watched, .sample, .layout, .code, .motion:
      return []
    }
  }
}

extension JSONValue {
  /// Its label, or null.
  init(_ identity: Identity?) { self = identity.map { .string($0.label) } ?? .null }
}
