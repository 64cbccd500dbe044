/// A UIKit class: its place in the hierarchy, its properties and the parts that it brings.
package final class UIClass: Sendable {
  package enum Kind: String, Sendable {
    case view, controller, recognizer, other
  }

  package let name: String
  package let parent: UIClass?
  package let kind: Kind
  package let ownProperties: [Property]
  /// With the inherited ones first. Settings are applied in this order.
  package let properties: [Property]
  package let parts: [Part]
  /// The Swift class that `World` makes for it.
  let implementation: Entity.Type

  package init(
    _ name: String, _ parent: UIClass?, _ implementation: Entity.Type? = nil, kind: Kind? = nil,
    parts: [Part] = [], _ properties: [Property] = []
  ) {
    self.name = name
    self.parent = parent
    self.kind = kind ?? parent?.kind ?? .other
    self.implementation = implementation ?? parent?.implementation ?? Entity.self
    self.ownProperties = properties + parts.compactMap(\.property)
    self.properties = (parent?.properties ?? []) + ownProperties
    self.parts = (parent?.parts ?? []) + parts
  }

  package var ancestry: some Sequence<UIClass> { sequence(first: self, next: \.parent) }

  package func isKind(of other: UIClass) -> Bool { self === other || parent?.isKind(of: other) == true }

  package func isKind(ofAny others: [UIClass]) -> Bool { others.contains(where: isKind(of:)) }

  package func property(_ name: String) -> Property? {
    properties.first { $0.isNamed(name) } ?? properties.first { $0.alias == name }
  }

  package func part(named name: String) -> Part? { parts.first { $0.name == name } }
}
