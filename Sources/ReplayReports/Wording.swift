import ReplayFormats
import TouchEngine

extension Scene {
  /// The reason as a sentence, with its numbers.
  package func text(of reason: Reason) -> String {
    let pieces = reason.phrase.description.split(separator: "$", omittingEmptySubsequences: false)
    return pieces.dropFirst().reduce(String(pieces[0])) { text, piece in
      let value =
        switch piece.first {
        case "1": reason.first.short
        case "2": reason.second.short
        case "h": reason.hook?.name ?? "a handler"
        default: reason.other.map(label) ?? "another view"
        }
      return text + value + piece.dropFirst()
    }
  }
}

extension HitVerdict {
  package var text: String {
    switch self {
    case .hit: "hit"
    case .holdsHit: "holds the hit view"
    case .hidden: "it is hidden"
    case .interactionDisabled: "isUserInteractionEnabled is false"
    case .transparent: "its alpha is too low to take touches"
    case .disabledControl: "it is a disabled control"
    case .singularTransform: "its transform flattens it"
    case .outside: "the point is outside its bounds"
    case .passesThrough: "it passes touches through"
    case .refusedByPointInside: "its pointInside said no"
    case .refusedByHitTest: "its hitTest returned nil"
    case .redirected: "its hitTest returned another view"
    }
  }
}

extension Time {
  /// In seconds, with no trailing zeros.
  package var secondsText: String { decimal(places: 6, trimming: true) }
}

extension Record {
  /// The object that the record is about.
  package var subject: ObjectID? {
    switch body {
    case .state(let id, _, _), .wait(let id, _), .delegate(let id, _, _, _), .action(let id, _, _, _),
      .touches(let id, _, _, _, _), .control(let id, _, _), .select(let id), .scroll(let id, _, _, _),
      .system(let id, _),
      .remark(let id, _), .joined(let id):
      id
    case .hit(_, let id, _, _), .set(let id, _, _): id
    case .print, .sample: nil
    }
  }

  /// What happened, in words that never change and hold no geometry.
  func what(in scene: Scene) -> String {
    switch body {
    case .hit(let finger, _, _, _): String(finger)
    case .state(_, let state, _), .action(_, let state, _, _): state.rawValue
    case .wait(_, let others): others.map(scene.label).joined(separator: " ")
    case .delegate(_, let method, let other, let result):
      method.name + (other.map { " " + scene.label($0) } ?? "") + " \(result)"
    case .touches(_, let phase, _, _, _): phase.rawValue
    case .control(_, let event, let target): event.rawValue + (target.map { " " + scene.label($0) } ?? "")
    case .scroll(_, let event, _, _): event.rawValue
    case .system(_, let event): event.rawValue
    case .set(_, let property, _): property
    case .print(let text): text
    case .select, .remark, .joined, .sample: ""
    }
  }

  /// What happened, for people.
  func description(in scene: Scene) -> String {
    let what = what(in: scene)
    switch body {
    case .hit(let finger, _, let point, _): return "finger \(finger) at \(point.short)"
    case .state(_, _, let reason): return "\(what): \(scene.text(of: reason)) [\(reason.rule)]"
    case .remark(_, let reason): return "\(scene.text(of: reason)) [\(reason.rule)]"
    case .wait(_, let others): return "for \(others.map(scene.label).joined(separator: ", "))"
    case .delegate(_, let method, let other, let result):
      return "\(method.name)(\(other.map(scene.label) ?? "")) -> \(result)"
    case .action(_, _, let location, let values):
      let measures =
        switch values {
        case .none: ""
        case .pan(let translation, let velocity): ", translation \(translation.short), velocity \(velocity.short)"
        case .pinch(let scale): ", scale \(scale.short)"
        case .rotation(let radians): ", rotation \(radians.short)"
        }
      return "\(what) at \(location.short)\(measures)"
    case .touches(_, _, let location, let count, let chain):
      let reach = chain.dropFirst().last.map { ", up to \(scene.label($0))" } ?? ""
      return "\(what) at \(location.short)\(count > 1 ? ", \(count) touches" : "")\(reach)"
    case .control(_, let event, let target): return event.rawValue + (target.map { " -> " + scene.label($0) } ?? "")
    case .scroll(_, _, let offset, let zoom):
      return "\(what), offset \(offset.short)\(zoom == 1 ? "" : ", zoom \(zoom.short)")"
    case .set(_, _, let value): return "\(what) = \(scene.encode(value).compact(rounding: true))"
    case .select, .system, .print, .joined, .sample: return what
    }
  }
}
