import ReplayFormats
import TouchEngine

/// One JSON object per line.
final class JSONReport: LineReport {
  let interest: Interest
  let output: ByteWriter

  init(_ options: ReportOptions, _ output: ByteWriter) {
    self.interest = options.interest()
    self.output = output
  }

  func receive(_ record: Record) { output.writeJSON(of: record) }
}

extension ByteWriter {
  /// Times have six decimals, and every other number three.
  fileprivate func writeJSON(of record: Record) {
    append(literal: #"{"t": "#)
    append(decimal: record.time, places: 6, trimming: true)
    field("kind", record.kind.name)
    appendFields(of: record)
    append(byte: .closeBrace)
    line()
  }

  private func appendFields(of record: Record) {
    switch record.body {
    case .hit(let hit):
      field("finger", Double(hit.finger))
      field("view", record.subject)
      field("point", hit.point)
    case .state(let state, let reason):
      field("recognizer", record.subject)
      field("state", state.rawValue)
      field("reason", reason)
      field("rule", reason.rule.id)
    case .wait(let others):
      field("recognizer", record.subject)
      field("for", others)
    case .delegate(let method, let other, let result):
      field("recognizer", record.subject)
      field("method", method.name)
      field("other", other)
      field(named: "result", .bool(result))
    case .action(let action):
      field("recognizer", record.subject)
      field("state", action.state.rawValue)
      field("location", action.location)
      appendFields(of: action.values)
    case .touches(let touches):
      field("view", record.subject)
      field("phase", touches.phase.rawValue)
      field("location", touches.location)
      field("count", Double(touches.count))
      field("chain", touches.chain)
    case .event(let event):
      field("view", record.subject)
      if let name = event.name { field("event", name) }
      if let target = event.target { field("target", target) }
      for measure in event.measures { field(named: measure.name, measure.value) }
    case .set(let property, let value):
      field("object", record.subject)
      field("property", property)
      field(named: "value", value)
    case .print(let text):
      field("text", text)
    case .call(let method, let file, let line):
      field("method", method)
      field("file", file)
      field("line", Double(line))
    case .note, .joined, .unfinished, .aim, .watched, .sample, .layout, .code, .motion:
      break
    }
  }

  private func appendFields(of values: GestureValues) {
    switch values {
    case .none:
      break
    case .pan(let translation, let velocity):
      field("translation", translation)
      field("velocity", velocity)
    case .pinch(let scale):
      field("scale", scale)
    case .rotation(let radians):
      field("rotation", radians)
    }
  }

  // MARK: One field, after an earlier one

  private func key(_ name: StaticString) {
    append(literal: #", ""#)
    append(literal: name)
    append(literal: #"": "#)
  }

  private func field(_ name: StaticString, _ text: String) {
    key(name)
    append(quoted: text)
  }

  private func field(_ name: StaticString, _ number: Double) {
    key(name)
    append(short: number)
  }

  private func field(_ name: StaticString, _ point: Point) {
    key(name)
    append(byte: .openBracket)
    append(coordinatesOf: point)
    append(byte: .closeBracket)
  }

  private func field(_ name: StaticString, _ object: Identity?) {
    key(name)
    if let object { append(quoted: object.label) } else { append(literal: "null") }
  }

  private func field(_ name: StaticString, _ objects: [Identity]) {
    key(name)
    append(byte: .openBracket)
    for index in objects.indices {
      if index > 0 { append(literal: ", ") }
      append(quoted: objects[index].label)
    }
    append(byte: .closeBracket)
  }

  private func field(_ name: StaticString, _ reason: Reason) {
    key(name)
    append(byte: .quote)
    append(reason, writingLabelsWith: append(escaped:))
    append(byte: .quote)
  }

  private func field(named name: String, _ value: Literal) {
    append(", \(name.jsonQuoted()): \(JSONValue(value).compact(rounding: true))")
  }
}

extension JSONValue {
  /// Its label, or null.
  init(_ identity: Identity?) { self = identity.map { .string($0.label) } ?? .null }
}
