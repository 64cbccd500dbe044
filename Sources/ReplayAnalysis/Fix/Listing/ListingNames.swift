import SceneModel
import SourceParser
import TouchEngine
import UIKitModel

/// Gives each object that a listing mentions a name of its own: its id, or one made from its class.
final class ListingNames: Names {
  /// What a method of a listing may have as a parameter or a local variable.
  private static let reserved: Set<String> = [
    "gestureRecognizer", "other", "touch", "pan", "hit", "area", "point", "event", "swipeBack", "recognizer", "self",
  ]

  private let scene: Scene
  /// In the order of their first mention. The names have no backticks.
  private(set) var given: [(name: String, object: Identity)] = []

  init(_ scene: Scene) { self.scene = scene }

  func ownName(of object: Identity) -> Name? {
    guard scene.declares(object.id) else { return nil }
    if !given.contains(where: { $0.object == object }) { given.append((freeName(for: object), object)) }
    return given.first { $0.object == object }.map { Name(text: $0.name.escapedIfKeyword) }
  }

  /// A comment for each name that is not its object's label.
  var legend: [String] { given.filter { $0.name != $0.object.label }.map { "// \($0.name) is \($0.object.label)." } }

  private func freeName(for object: Identity) -> String {
    let plain = object.variableName
    // In a subclass, a view's own members go first.
    let isTaken = Self.reserved.contains(plain) || UIClass.scrollView.property(plain) != nil
    let base = isTaken || plain.first?.isLetter != true ? "the" + object.stem : plain
    let numbered = (1...).lazy.map { $0 == 1 ? base : base + String($0) }
    return numbered.first { isFree($0, for: object) } ?? base
  }

  private func isFree(_ name: String, for object: Identity) -> Bool {
    let isAnothers = scene.labels.object(withID: name).map { $0 != object.id } ?? false
    return !isAnothers && !given.contains { $0.name == name } && !scene.variables.contains { $0.name == name }
  }
}

extension Identity {
  var variableName: String { stem.prefix(1).lowercased() + stem.dropFirst() }

  /// Its id or its class as one word with a capital, such as `BuyButton`.
  var stem: String {
    let source = String((identifier ?? shortClassName).trimmingPrefix("UI"))
    let words = source.split { !($0.isLetter || $0.isNumber || $0 == "_") }
    return words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
  }
}
