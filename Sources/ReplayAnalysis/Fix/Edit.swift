import ReplayFormats
import TouchEngine

/// One change that an iOS engineer might make, both as a patch and as Swift.
package struct Edit {
  let object: ObjectID
  let keys: [(key: String, value: JSONValue)]
  package let summary: String
  package let swift: [String]
  /// Breaks ties between edits with the same side effects: the lower, the more usual.
  let cost: Int
  /// A side effect that comes with the edit itself, and shows in no change of what fires.
  var drawback: String?

  /// The patch that makes all the edits, with the labels that the scene has before it.
  package static func patch(_ edits: [Edit], in scene: Scene) -> JSONValue {
    .object(
      edits.map(\.object).uniqued.map { id in
        (scene.label(id), edits.filter { $0.object == id }.map { JSONValue.object($0.keys) }.reduce(.object([]), merge))
      })
  }

  private static func merge(_ old: JSONValue, _ new: JSONValue) -> JSONValue {
    guard case .object(let before) = old, case .object(let after) = new else { return new }
    let kept = before.filter { key, _ in !after.contains { $0.key == key } }
    return .object(
      kept + after.map { key, value in (key, before.first { $0.key == key }.map { merge($0.value, value) } ?? value) })
  }
}

extension Scene {
  /// How Swift code would name the object.
  func swiftName(_ id: ObjectID) -> String {
    if let part = self[id].partName, let owner = self[id].parent {
      return "\(swiftName(owner)).\(part)\(self[id].type.isKind(of: .edgePop) ? "!" : "")"
    }
    let source = self[id].id ?? String((self[id].className.split(separator: ".").last ?? "").trimmingPrefix("UI"))
    let words = source.split { !($0.isLetter || $0.isNumber || $0 == "_") }
    let name = words.enumerated().map {
      ($0 == 0 ? $1.prefix(1).lowercased() : $1.prefix(1).uppercased()) + $1.dropFirst()
    }.joined()
    return name.first?.isNumber == false && !["switch", "default", "self", "class", "in", "for", "if"].contains(name)
      ? name : "the" + name.capitalizedFirst
  }

  /// An expression for the object that a handler written on any owner can use.
  func handlerName(_ id: ObjectID) -> String? {
    guard let name = self[id].id, name == swiftName(id), UIClass.scrollView.property(name) == nil else { return nil }
    return name
  }
}

extension String {
  fileprivate var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }
}
