import ReplayFormats
import TouchEngine

/// One JSON object per line.
final class JSONReport: LineReport, RecordSink {
  func receive(_ record: Record) {
    let rest = JSONValue.object([("kind", .string(record.kind.name))] + fields(of: record).map { ($0.key, $0.value) })
    // Times have six decimals, and every other number three.
    output.line("{\"t\": \(record.time.secondsText), " + rest.compact(rounding: true).dropFirst())
  }

  private func label(_ id: ObjectID?) -> JSONValue { id.map { .string(scene.label($0)) } ?? .null }

  private func fields(of record: Record) -> KeyValuePairs<String, JSONValue> {
    let (subject, what) = (label(record.subject), JSONValue.string(record.what(in: scene)))
    switch record.body {
    case .hit(let finger, _, let point, _):
      return ["finger": .number(Double(finger)), "view": subject, "point": .point(point)]
    case .state(_, _, let reason):
      return [
        "recognizer": subject, "state": what, "reason": .string(scene.text(of: reason)),
        "rule": .string(reason.rule.description),
      ]
    case .wait(_, let others): return ["recognizer": subject, "for": .array(others.map(label))]
    case .delegate(_, let method, let other, let result):
      return ["recognizer": subject, "method": .string(method.name), "other": label(other), "result": .bool(result)]
    case .action(_, _, let location, .none):
      return ["recognizer": subject, "state": what, "location": .point(location)]
    case .action(_, _, let location, .pan(let translation, let velocity)):
      return [
        "recognizer": subject, "state": what, "location": .point(location), "translation": .point(translation),
        "velocity": .point(velocity),
      ]
    case .action(_, _, let location, .pinch(let scale)):
      return ["recognizer": subject, "state": what, "location": .point(location), "scale": .number(scale)]
    case .action(_, _, let location, .rotation(let radians)):
      return ["recognizer": subject, "state": what, "location": .point(location), "rotation": .number(radians)]
    case .touches(_, _, let location, let count, let chain):
      return [
        "view": subject, "phase": what, "location": .point(location), "count": .number(Double(count)),
        "chain": .array(chain.map(label)),
      ]
    case .control(_, _, nil), .system: return ["view": subject, "event": what]
    case .control(_, let event, let target):
      return ["view": subject, "event": .string(event.rawValue), "target": label(target)]
    case .select: return ["view": subject]
    case .scroll(_, _, let offset, let zoom):
      return ["view": subject, "event": what, "contentOffset": .point(offset), "zoomScale": .number(zoom)]
    case .set(_, _, let value): return ["object": subject, "property": what, "value": scene.encode(value)]
    case .print: return ["text": what]
    case .remark, .joined, .sample: return [:]
    }
  }
}
