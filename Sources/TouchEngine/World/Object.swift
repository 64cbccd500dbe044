/// Anything in a running replay that a handler can hold: an entity, a touch or an event.
open class Object {
  /// The world outlives its objects. A checked reference would count twice more at each of its many uses.
  package unowned(unsafe) final let world: World
  package final let type: UIClass

  init(world: World, type: UIClass) {
    self.world = world
    self.type = type
  }

  package var className: String { type.name }
  package var label: String { type.name }

  /// UIKit's own version of an overridable method, which is what `super` calls.
  open func callSuper(_ hook: Hook, _ arguments: [Value]) -> Value { .none }
}

extension UIClass {
  package static let object: UIClass = UIClass(
    "NSObject", nil, Entity.self,
    [
      Property(Key.properties.name, .variables, .scene, "The app's own properties, for handlers."),
      Property(
        "description", .string, .read, "The class name, in angle brackets.", get: { .string("<\($0.className)>") }),
    ])
}

extension Key<[String: Value]> {
  package static var properties: Key { Key("properties") }
}
