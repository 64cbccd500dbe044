/// Anything in a running replay that a handler can hold.
package class Object: Timed {
  package final let world: World
  /// Its place in the scene; -1 for a touch or an event.
  package final let id: ObjectID
  package final let type: UIClass
  /// The object that brought this one as a built-in part.
  package final var owner: Object?
  /// The app's own properties, by the slot that the handler checker gave each name.
  package final var appValues: [Int: Value] = [:]
  final var parts: [Object] = []
  private final var handlers: [(hook: Hook, handler: any Handler)] = []

  required init(world: World, id: ObjectID, type: UIClass) { (self.world, self.id, self.type) = (world, id, type) }

  package final var className: String { id < 0 ? type.name : world.scene[id].className }
  package final var label: String { id < 0 ? type.name : world.scene.label(id) }
  final var partName: String? { id < 0 ? nil : world.scene[id].partName }

  final func part(named name: String) -> Object? { parts.first { $0.partName == name } }

  /// Called in document order, before any setting is applied.
  func adopt(_ child: Object) {}

  /// Called in document order, once every setting is applied.
  func didLoad() {}

  /// Drops references to other objects, so that none outlives the replay.
  func unlink() {
    owner = nil
    parts.clear()
    if !appValues.isEmpty { appValues = [:] }
  }

  final func setHandler(_ handler: any Handler, for hook: Hook) { handlers.append((hook, handler)) }

  @inline(__always)
  package final func handles(_ hook: Hook) -> Bool { !handlers.isEmpty && handlers.contains { $0.hook == hook } }

  /// Runs the app's code for a hook; nil if there is none.
  @inline(__always) @discardableResult
  final func call(_ hook: Hook, _ arguments: @autoclosure () -> [Value]) -> Value? {
    handles(hook) ? run(hook, arguments()) : nil
  }

  @inline(__always)
  final func ask(_ hook: Hook, _ arguments: @autoclosure () -> [Value]) -> Bool? {
    handles(hook) ? run(hook, arguments()).flatMap(Bool.init(value:)) : nil
  }

  private final func run(_ hook: Hook, _ arguments: [Value]) -> Value? {
    handlers.first { $0.hook == hook }?.handler.call(arguments, in: world)
  }

  /// UIKit's own version of an overridable method, which is what `super` calls.
  package func callSuper(_ hook: Hook, _ arguments: [Value]) -> Value { .none }
}
