/// How a record names an entity. It holds all that a report needs to know of it, and outlives the world.
package final class Identity: Hashable, Sendable {
  package let id: ObjectID
  package let label: String
  package let className: String
  package let identifier: String?
  package let type: UIClass
  /// For a built-in part: which of its owner's parts it is.
  package let role: Part?
  package let owner: Identity?
  /// Whether its firing means something to the app.
  package let isSignificant: Bool
  /// Where a file declares it, or where code has made it.
  package let place: AppGap.Place

  package init(
    id: ObjectID, naming: Naming, type: UIClass, role: Part? = nil, owner: Identity? = nil, isSignificant: Bool = true,
    place: AppGap.Place? = nil
  ) {
    self.id = id
    self.label = naming.label
    self.className = naming.className
    self.identifier = naming.identifier
    self.type = type
    self.role = role
    self.owner = owner
    self.isSignificant = isSignificant
    self.place = place ?? .scene(naming.position)
  }

  package var kind: UIClass.Kind { type.kind }
  package var isBuiltIn: Bool { role != nil }

  package func isKind(of types: UIClass...) -> Bool { type.isKind(ofAny: types) }

  /// By id, so that one object is equal to itself in another replay of the same scene.
  package static func == (a: Identity, b: Identity) -> Bool { a.id == b.id }

  package func hash(into hasher: inout Hasher) { hasher.combine(id) }
}
