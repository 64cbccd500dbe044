/// A UIKit class: its place in the hierarchy, its properties and the parts that it brings.
package final class UIClass: Sendable {
  package enum Kind: String, Sendable {
    case view, controller, recognizer, other
  }

  package let name: String
  package let parent: UIClass?
  package let kind: Kind
  package let ownProperties: [Property]
  package let ownParts: [Part]
  /// With the inherited ones first. Settings are applied in this order.
  package let properties: [Property]
  package let parts: [Part]
  let implementation: Object.Type

  init(
    _ name: String, _ parent: UIClass?, _ implementation: Object.Type? = nil, kind: Kind? = nil,
    parts: [Part] = [], _ properties: [Property] = []
  ) {
    (self.name, self.parent, self.kind) = (name, parent, kind ?? parent?.kind ?? .other)
    self.implementation = implementation ?? parent?.implementation ?? Object.self
    ownParts = parts
    ownProperties = properties + parts.filter { $0.name != $0.className }.map { $0.property }
    self.parts = (parent?.parts ?? []) + parts
    self.properties = (parent?.properties ?? []) + ownProperties
  }

  package var ancestry: some Sequence<UIClass> { sequence(first: self, next: \.parent) }

  package func isKind(of other: UIClass) -> Bool { self === other || parent?.isKind(of: other) == true }

  package func property(_ name: String) -> Property? {
    properties.first { $0.name == name } ?? properties.first { $0.alias == name }
  }
}

/// A recognizer or an inner view that a stock class brings. Its label is `OWNER.name`.
package struct Part: Sendable {
  package let name: String
  package let className: String
  /// What the owner needs for the part to exist, in words; empty if it always does.
  package let condition: String
  /// Whether the bare class name labels it where the scene has only one.
  let goesByClassName: Bool
  let exists: @Sendable (_ owner: SceneObject, _ ios: Int) -> Bool

  init(
    _ name: String? = nil, className: String, goesByClassName: Bool = false, needs condition: String = "",
    when exists: @escaping @Sendable (SceneObject, Int) -> Bool = { _, _ in true }
  ) {
    (self.name, self.className, self.goesByClassName) = (name ?? className, className, goesByClassName)
    (self.condition, self.exists) = (condition, exists)
  }

  package var type: UIClass { UIClass.named(className) ?? .view }

  fileprivate var property: Property {
    Property(name, .object(className), .read, get: { [name] in Value($0.part(named: name)) })
  }
}
