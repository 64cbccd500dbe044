/// An object that its world owns, and that records can name: a view, a controller, a recognizer or another responder.
///
/// A view holds its subviews and its recognizers. Every other reference from one entity to another is unowned, so
/// that there is no cycle, and all of them go when the world does.
open class Entity: Object {
  /// What only `World` can supply to make an entity.
  public struct Seed {
    let world: World
    let id: ObjectID
    let type: UIClass
  }

  package final let id: ObjectID
  /// For a built-in part: the entity that brought it.
  package private(set) unowned final var owner: Entity?
  /// For a built-in part: which of its owner's parts it is.
  package private(set) final var role: Part?

  private final var ownParts: [Unowned<Entity>] = []
  private final var overrides: [(hook: Hook, handler: any Handler)] = []
  private final var knownIdentity: Identity?

  public required init(_ seed: Seed) {
    id = seed.id
    super.init(world: seed.world, type: seed.type)
  }

  // MARK: For subclasses

  /// Puts a new part in its place, and connects it.
  open func attach(_ entity: Entity, as part: Part) {}

  /// Called once its parts exist and its first settings are applied.
  open func didLoad() {}

  /// Whether its firing means something to the app, as that of a plain view or of a private recognizer does not.
  open var isSignificant: Bool { false }

  /// The recognizer whose beginning is its firing, as a scroll view's pan is.
  open var firesThrough: Recognizer? { nil }

  /// The view whose firing is its own, as a slider's is for an identifier that SwiftUI has put around it.
  open var standsFor: View? { nil }

  /// The views that fire when it does: by default, those around it that stand for it.
  open var namesakes: [View] { (self as? View)?.ancestry.filter { $0.standsFor === self } ?? [] }

  // MARK: Names

  /// How records name it. This is fixed when the first one does.
  package final var identity: Identity {
    if let knownIdentity { return knownIdentity }
    if !hasLabel { world.giveLabels() }
    let identity = Identity(
      id: id, naming: world.naming(of: id), type: type, role: role, owner: owner?.identity,
      isSignificant: isSignificant, place: world.registry.placeInCode(of: id)
    )
    knownIdentity = identity
    return identity
  }

  /// False for a while after code has made it. Until then `label` is only the one that it would now want.
  package final var hasLabel: Bool { !world.registry.isUnlabelled(id) }

  override package final var className: String { hasLabel ? identity.className : world.naming(of: id).className }
  override package final var label: String { hasLabel ? identity.label : world.naming(of: id).label }

  /// Where a file declares it, or where code has made it.
  package final var place: AppGap.Place { world.registry.place(of: id) }

  /// The app's variables and properties that held it when it got its label.
  package final var namesInCode: [String] { world.registry.namesInCode(of: id) }

  // MARK: Parts

  package final var parts: [Entity] { ownParts.map(\.object) }

  package final func part(_ part: Part) -> Entity? { ownParts.first { $0.object.role === part }?.object }

  /// One of its class's lazy parts is made when it is first asked for.
  package final func partMadeOnDemand(_ wanted: Part) -> Entity? {
    if part(wanted) == nil { world.makeParts([wanted], of: self) }
    return part(wanted)
  }

  package final func adopt(_ entity: Entity, as part: Part) {
    entity.owner = self
    entity.role = part
    ownParts.append(Unowned(entity))
    attach(entity, as: part)
  }

  /// Adds or removes the recognizers that depend on a setting, when that setting changes.
  package final func setParts(_ parts: [Part], arePresent: Bool) {
    if arePresent { return world.makeParts(parts.filter { part($0) == nil }, of: self) }
    for case let recognizer as Recognizer in parts.map(part) {
      recognizer.view?.remove(recognizer)
      ownParts.removeAll { $0.object === recognizer }
    }
  }

  // MARK: The app's overrides

  package final func override(_ hook: Hook, with handler: any Handler) {
    overrides.removeAll { $0.hook == hook }
    overrides.append((hook, handler))
  }

  package final func isOverriding(_ hook: @autoclosure () -> Hook) -> Bool { handler(for: hook()) != nil }

  /// Runs the app's override; nil if there is none.
  @discardableResult
  package final func call(_ hook: @autoclosure () -> Hook, _ arguments: @autoclosure () -> [Value]) -> Value? {
    guard let handler = handler(for: hook()) else { return nil }
    return world.run(handler, arguments())
  }

  /// Tells whoever observes that property.
  package final func didChange(_ property: @autoclosure () -> String) {
    call(.propertyDidChange, [.string(property())])
  }

  /// Runs the app's override of a question; nil if there is none.
  package final func ask(_ hook: @autoclosure () -> Hook, _ arguments: @autoclosure () -> [Value]) -> Bool? {
    call(hook(), arguments()).flatMap(Bool.init(value:))
  }

  private final func handler(for hook: @autoclosure () -> Hook) -> (any Handler)? {
    guard !overrides.isEmpty else { return nil }
    let wanted = hook()
    return overrides.first { $0.hook == wanted }?.handler
  }
}
