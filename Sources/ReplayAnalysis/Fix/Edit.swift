import ReplayFormats
import SceneModel
import TouchEngine

/// One change that an iOS engineer might make, both as a patch and as Swift.
package struct Edit: Hashable {
  let object: ObjectID
  /// The object's entry in a patch.
  let change: JSONValue
  package let summary: String
  package let swift: [String]
  /// Breaks ties between edits with the same side effects: the lower, the more usual.
  let cost: Int
  /// A side effect that comes with the edit itself, and shows in no change of what fires.
  var drawback: String?

  init(on object: Identity, _ change: JSONValue, _ summary: String, swift: [String], cost: Int) {
    self.object = object.id
    self.change = change
    self.summary = summary
    self.swift = swift
    self.cost = cost
  }

  init(set key: Key<Bool>, to flag: Bool, on object: Identity, cost: Int) {
    self.init(
      on: object, [key.name: .bool(flag)], "Set \(key.name) to \(flag) on \(object.label)",
      swift: ["\(object.swiftName).\(key.name) = \(flag)"], cost: cost)
  }

  package static func == (a: Edit, b: Edit) -> Bool { a.object == b.object && a.change.compact() == b.change.compact() }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(object)
    hasher.combine(change.compact())
  }

  /// The patch that makes all the edits, with the labels that the scene has before it.
  package static func patch(_ edits: [Edit], in scene: Scene) -> JSONValue {
    let entries = edits.map(\.object).uniqued.map { id in
      (scene.label(id), edits.filter { $0.object == id }.map(\.change).reduce(.object([]), merge))
    }
    return .object(entries)
  }

  private static func merge(_ old: JSONValue, _ new: JSONValue) -> JSONValue {
    guard case .object(let before) = old, case .object(let after) = new else { return new }
    let kept = before.filter { key, _ in !after.contains { $0.key == key } }
    let changed = after.map { key, value in (key, merge(before.first { $0.key == key }?.value ?? .null, value)) }
    return .object(kept + changed)
  }
}
