import ReplayFormats
import TouchEngine

extension Time {
  /// In seconds, with no trailing zeros.
  package var secondsText: String { decimal(places: 6, trimming: true) }

  /// In seconds, with exactly three decimals.
  package var millisecondsText: String { milliseconds.decimal(places: 3, trimming: false) }

  var milliseconds: Int { (self + 500) / 1000 }
}

extension Record {
  /// What happened, in words that never change and hold no geometry.
  var what: String {
    switch body {
    case .hit(let hit): String(hit.finger)
    case .state(let state, _): state.rawValue
    case .action(let action): action.state.rawValue
    case .wait(let others): others.map(\.label).joined(separator: " ")
    case .delegate(let method, let other, let result): words(method.name, other?.label, String(result))
    case .touches(let touches): touches.phase.rawValue
    case .event(let event): words(event.name, event.target?.label)
    case .set(let property, _): property
    case .print(let text): text
    case .call(let method, _, _): method
    case .note, .joined, .unfinished, .aim, .watched, .sample, .layout, .code, .motion: ""
    }
  }

  /// What happened, for people.
  var summary: String {
    let writer = ByteWriter()
    writer.append(summaryOf: self)
    return writer.text
  }
}

private func words(_ words: String?...) -> String { words.compactMap { $0 }.joined(separator: " ") }

extension ByteWriter {
  /// The kinds that a long replay is made of are written piece by piece, with no string made.
  func append(summaryOf record: Record) {
    switch record.body {
    case .hit(let hit):
      append(literal: "finger ")
      append(short: Double(hit.finger))
      append(" at ", hit.point)
    case .state(let state, let reason):
      append(state.rawValue)
      append(literal: ": ")
      append(withRule: reason)
    case .note(_, let reason):
      append(withRule: reason)
    case .action(let action):
      append(action.state.rawValue)
      append(" at ", action.location)
      append(action.values)
    case .touches(let touches):
      append(touches)
    case .wait(let others):
      append(safe: "for " + others.map(\.label).joined(separator: ", "))
    case .delegate(let method, let other, let result):
      append(safe: "\(method.name)(\(other?.label ?? "")) -> \(result)")
    case .event(let event):
      append(safe: words(event.name, event.target.map { "-> " + $0.label }) + event.details)
    case .set(let property, let value):
      append(safe: "\(property) = \(JSONValue(value).compact(rounding: true))")
    case .call(let method, let file, let line):
      append(safe: "\(method) at \(file):\(line)")
    case .print, .joined, .unfinished, .aim, .watched, .sample, .layout, .code, .motion:
      append(safe: record.what)
    }
  }

  func append(_ reason: Reason, writingLabelsWith appendLabel: (String) -> Void) {
    reason.forEachPiece { piece in
      switch piece {
      case .words(let words): append(utf8: words)
      case .number(let number): append(short: number)
      case .label(let label): appendLabel(label)
      }
    }
  }

  func append(coordinatesOf point: Point) {
    append(short: point.x)
    append(literal: ", ")
    append(short: point.y)
  }

  private func append(withRule reason: Reason) {
    append(reason, writingLabelsWith: append(safe:))
    append(literal: " [")
    append(reason.rule.id)
    append(byte: .closeBracket)
  }

  private func append(_ values: GestureValues) {
    switch values {
    case .none:
      break
    case .pan(let translation, let velocity):
      append(", translation ", translation)
      append(", velocity ", velocity)
    case .pinch(let scale):
      append(literal: ", scale ")
      append(short: scale)
    case .rotation(let radians):
      append(literal: ", rotation ")
      append(short: radians)
    }
  }

  private func append(_ touches: DeliveredTouches) {
    append(touches.phase.rawValue)
    append(" at ", touches.location)
    if touches.count > 1 { append(", \(touches.count) touches") }
    guard touches.chain.count > 1, let last = touches.chain.last else { return }
    append(literal: ", up to ")
    append(safe: last.label)
  }

  private func append(_ lead: StaticString, _ point: Point) {
    append(literal: lead)
    append(byte: .openParenthesis)
    append(coordinatesOf: point)
    append(byte: .closeParenthesis)
  }
}
