import ReplayFormats
import TouchEngine

extension Time {
  /// In seconds, with no trailing zeros.
  package var secondsText: String { decimal(places: 6, trimming: true) }

  /// In seconds, with exactly three decimals.
  package var millisecondsText: String { ((self + 500) / 1000).decimal(places: 3, trimming: false) }
}

extension GestureValues {
  var measures: [(name: String, value: Literal)] {
    switch self {
    case .none: []
    case .pan(let translation, let velocity): [("translation", .point(translation)), ("velocity", .point(velocity))]
    case .pinch(let scale): [("scale", .number(scale))]
    case .rotation(let radians): [("rotation", .number(radians))]
    }
  }

  fileprivate var details: String {
    switch self {
    case .none: ""
    case .pan(let translation, let velocity): ", translation \(translation.short), velocity \(velocity.short)"
    case .pinch(let scale): ", scale \(scale.short)"
    case .rotation(let radians): ", rotation \(radians.short)"
    }
  }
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
    switch body {
    case .hit(let hit):
      return "finger \(hit.finger) at \(hit.point.short)"
    case .state(_, let reason):
      return "\(what): \(reason.text) [\(reason.rule.id)]"
    case .note(_, let reason):
      return "\(reason.text) [\(reason.rule.id)]"
    case .wait(let others):
      return "for \(others.map(\.label).joined(separator: ", "))"
    case .delegate(let method, let other, let result):
      return "\(method.name)(\(other?.label ?? "")) -> \(result)"
    case .action(let action):
      return "\(what) at \(action.location.short)\(action.values.details)"
    case .touches(let touches):
      let count = touches.count > 1 ? ", \(touches.count) touches" : ""
      let reach = touches.chain.dropFirst().last.map { ", up to \($0.label)" } ?? ""
      return "\(what) at \(touches.location.short)\(count)\(reach)"
    case .event(let event):
      return words(event.name, event.target.map { "-> " + $0.label }) + event.details
    case .set(_, let value):
      return "\(what) = \(JSONValue(value).compact(rounding: true))"
    case .call(let method, let file, let line):
      return "\(method) at \(file):\(line)"
    case .print, .joined, .unfinished, .aim, .watched, .sample, .layout, .code, .motion:
      return what
    }
  }

  private func words(_ words: String?...) -> String { words.compactMap { $0 }.joined(separator: " ") }
}
