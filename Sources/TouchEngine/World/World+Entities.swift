/// Making and finding entities.
extension World {
  /// Nil for an id that the blueprint did not use.
  package subscript(id: ObjectID) -> Entity? {
    registry.entities.indices.contains(id.index) ? registry.entities[id.index] : nil
  }

  package func view(_ id: ObjectID) -> View? { self[id] as? View }

  package func naming(of id: ObjectID) -> Naming { registry.naming(of: id) }

  /// Makes an entity with the parts that its class brings, as code would. It is in no view or window yet.
  /// - Parameters:
  ///   - type: The UIKit class that it is or inherits from.
  ///   - className: The app's name for its class.
  ///   - identifier: Its label. Without one, it goes by its class.
  ///   - place: Where the code is that makes it.
  ///   - configure: Gives it its first settings. Its parameter must be of the Swift class that `type` has.
  /// - Returns: The entity, which the world owns.
  package func make<Kind: Entity>(
    _ type: UIClass, className: String? = nil, identifier: String? = nil, at place: AppGap.Place? = nil,
    configure: (Kind) -> Void = { _ in }
  ) -> Kind {
    let id = registry.newID(className: className ?? type.name, at: place)
    guard let entity = declare(id, as: type) as? Kind else { preconditionFailure("\(type.name) is no \(Kind.self)") }
    if let identifier { suggest(label: identifier, from: .identifier, for: entity) }
    let parts = addParts(usualParts(of: type), to: entity)
    if labelAdviser == nil { giveLabels() }
    configure(entity)
    for made in [entity] + parts { made.didLoad() }
    return entity
  }

  /// Makes one of a blueprint's entities, with no parts: a blueprint declares those too.
  package func declare(_ id: ObjectID, as type: UIClass) -> Entity {
    let entity = type.implementation.init(Entity.Seed(world: self, id: id, type: type))
    registry.add(entity)
    return entity
  }

  func makeParts(_ parts: [Part], of owner: Entity) {
    let made = addParts(parts, to: owner)
    if labelAdviser == nil { giveLabels() }
    for part in made { part.didLoad() }
  }

  /// Those that exist until a setting says otherwise.
  private func usualParts(of type: UIClass) -> [Part] { type.parts.filter { $0.condition?.isMet(.none, ios) ?? true } }

  /// - Returns: The new parts, each followed by its own.
  private func addParts(_ parts: [Part], to owner: Entity) -> [Entity] {
    parts.flatMap { part in
      let entity = declare(registry.newID(className: part.type.name, at: owner.place), as: part.type)
      owner.adopt(entity, as: part)
      return [entity] + addParts(usualParts(of: part.type), to: entity)
    }
  }

  // MARK: The end of the responder chain

  var responderAfterWindow: Responder? { self[ios >= 13 ? .windowScene : .application] as? Responder }

  func makeGlobalResponders() {
    var next: Responder?
    for id in [ObjectID.appDelegate, .application, .windowScene] {
      let responder = GlobalResponder(Entity.Seed(world: self, id: id, type: .responder))
      responder.following = next
      registry.add(responder)
      next = responder
    }
  }
}

/// The window scene, the application or its delegate.
private final class GlobalResponder: Responder {
  unowned var following: Responder?

  override var next: Responder? { following }
}
