import ReplayFormats
import SceneModel
import SourceParser
import TouchEngine
import UIKitModel

/// Edits as the `patch` of a scene that extends the original.
struct ScenePatch {
  /// Giving one object an id can shift the label of another, which then needs an id too.
  private static var mostRoundsOfPinning: Int { 8 }

  private let scene: Scene
  private var entries: [(object: ObjectID, change: JSONValue)] = []
  private let names: PatchNames = PatchNames()

  init(on scene: Scene) { self.scene = scene }

  /// Nil if an edit has no such form. Each object keeps its label, so that the scripts keep their meaning.
  init?(_ edits: [Edit], in situation: Situation) {
    self.init(on: situation.scene)
    for edit in edits {
      guard scene.declares(edit.subject.id), add(edit, in: situation) else { return nil }
    }
    for object in names.mentioned where object.identifier == nil { pin(object.id) }
    for _ in 0..<Self.mostRoundsOfPinning {
      guard let patched = try? scene.patched(with: json) else { return nil }
      let shifted = patched.order.filter {
        scene.declares($0) && !scene[$0].isBuiltIn && patched.label($0) != scene.label($0)
      }
      if shifted.isEmpty { return }
      for object in shifted { pin(object) }
    }
    return nil
  }

  /// With the labels that the scene has before it.
  var json: JSONValue {
    let merged = entries.map(\.object).uniqued.map { id in
      (scene.label(id), entries.filter { $0.object == id }.map(\.change).reduce(.object([]), Self.merge))
    }
    return .object(merged)
  }

  mutating func set(_ key: String, to value: JSONValue, on object: Identity) {
    entries.append((object.id, [key: value]))
  }

  /// A handler for simultaneity takes the place of the list too.
  mutating func replaceAnswer(_ method: Method, with body: JSONValue, of recognizer: Identity) {
    if method == .simultaneous { set(Key.simultaneousWith.name, to: .null, on: recognizer) }
    set(Key<Bool>.delegate.name, to: [method.hook.name: body], on: recognizer)
  }

  mutating func addRemoval(_ edit: Edit) {
    switch edit.change {
    case .stopWaiting(let other): change(.requireToFail, of: edit.subject) { $0.filter { $0 != other.label } }
    case .removeAnswer(let method): set(Key<Bool>.delegate.name, to: [method: .null], on: edit.subject)
    default:
      set(Key<Bool>.delegate.name, to: .null, on: edit.subject)
      set(Key.simultaneousWith.name, to: .null, on: edit.subject)
    }
  }

  private mutating func add(_ edit: Edit, in situation: Situation) -> Bool {
    let subject = edit.subject
    switch edit.change {
    case .set(let key, let flag): set(key, to: .bool(flag), on: subject)
    case .wait(let other): change(.requireToFail, of: subject) { $0 + [other.label] }
    case .stopWaiting, .removeAnswer, .restoreDelegate: addRemoval(edit)
    case .answer(let answer): return add(answer, for: subject, in: situation)
    case .attach(let view), .bringToFront(_, let view), .moveIntoContentView(let view):
      set("moveTo", to: .string(view.label), on: subject)
    case .override(.hitArea(let sides)): set(Key.hitInsets.name, to: .array(sides.map(JSONValue.number)), on: subject)
    case .override(.passThrough): set(Key.passesThrough.name, to: true, on: subject)
    case .override(let override):
      set(override.method.hook.name, to: .strings(Style.plain.indent(override.body)), on: subject)
    case .rewrite: return false
    }
    return true
  }

  private mutating func add(_ answer: Answer, for recognizer: Identity, in situation: Situation) -> Bool {
    switch answer {
    case .together(let other) where scene.declares(other.id):
      change(.simultaneousWith, of: recognizer) { $0 + [other.label] }
    case .apart(let other) where situation.partners(of: recognizer).contains(other):
      change(.simultaneousWith, of: recognizer) { $0.filter { $0 != other.label } }
    default:
      guard let test = answer.statement(for: nil, names: names) else { return false }
      let method = answer.method
      let pending = value(of: Key<Bool>.delegate.name, on: recognizer)?[method.hook.name]?.strings
      let body =
        Style.plain.indent(test) + (pending ?? scene[recognizer.id][method.hook]?.statements ?? [method.fallback])
      set(Key<Bool>.delegate.name, to: [method.hook.name: .strings(body)], on: recognizer)
    }
    return true
  }

  private mutating func change(_ key: Key<[Entity]>, of recognizer: Identity, _ edit: ([String]) -> [String]) {
    let stated = scene[recognizer.id][key].compactMap(\.object).map(scene.label)
    set(key.name, to: .strings(edit(value(of: key.name, on: recognizer)?.strings ?? stated).uniqued), on: recognizer)
  }

  /// What an earlier edit of this patch has set.
  private func value(of key: String, on object: Identity) -> JSONValue? {
    entries.last { $0.object == object.id && $0.change[key] != nil }?.change[key]
  }

  /// Makes its label its id. That comes first, so that the entries which follow still find their objects.
  private mutating func pin(_ id: ObjectID) { entries.insert((id, ["id": .string(scene.label(id))]), at: 0) }

  private static func merge(_ old: JSONValue, _ new: JSONValue) -> JSONValue {
    guard case .object(let before) = old, case .object(let after) = new else { return new }
    let kept = before.filter { key, _ in !after.contains { $0.key == key } }
    return .object(kept + after.map { key, value in (key, merge(old[key] ?? .null, value)) })
  }
}

/// In a handler an object goes by its id, which backticks let be any text.
private final class PatchNames: Names {
  private(set) var mentioned: [Identity] = []

  func ownName(of object: Identity) -> Name? {
    mentioned.append(object)
    let isPlain = object.label.first?.isLetter == true && object.label.allSatisfy { $0.isLetter || $0.isNumber }
    return Name(text: isPlain ? object.label.escapedIfKeyword : "`\(object.label)`")
  }
}

extension JSONValue {
  fileprivate subscript(key: String) -> JSONValue? {
    if case .object(let members) = self { members.first { $0.key == key }?.value } else { nil }
  }

  fileprivate var strings: [String]? {
    guard case .array(let items) = self else { return nil }
    return items.compactMap { if case .string(let text) = $0 { text } else { nil } }
  }
}
