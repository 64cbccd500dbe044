/// The stored properties of a struct or an object.
package final class Instance {
  package let nominal: Nominal
  let typeArguments: [SwiftType]
  /// In the order of `Nominal.storedFields`.
  package internal(set) var fields: [Value]
  /// The members that it has from a superclass outside the sources.
  var outside: Unknown?
  /// The host's object that it stands for, if its class has peers.
  package internal(set) var peer: AnyObject?
  /// Whether the host wants to hear of each change to its `@objc` properties.
  package var isObserved: Bool = false
  /// How many of its classes, from its own upwards, have given their properties their first values.
  var preparedClassCount: Int = 0
  /// Numbers the objects in the order in which they are made.
  package internal(set) var serial: Int = 0
  /// Set for an object until its `deinit` has been scheduled.
  var lifetimes: Lifetimes?

  init(_ nominal: Nominal, typeArguments: [SwiftType], fields: [Value]) {
    self.nominal = nominal
    self.typeArguments = typeArguments
    self.fields = fields
  }

  deinit { lifetimes?.bury(copy()) }

  var type: SwiftType { .nominal(nominal, typeArguments) }

  func copy() -> Instance {
    let copy = Instance(nominal, typeArguments: typeArguments, fields: fields)
    copy.outside = outside
    copy.serial = serial
    return copy
  }
}

/// A case of an enumeration, with its associated values.
package final class Variant {
  let element: EnumCase
  let type: SwiftType
  let payload: [Value]

  init(_ element: EnumCase, of type: SwiftType, payload: [Value] = []) {
    self.element = element
    self.type = type
    self.payload = payload
  }

  package var name: String { element.name }
}

/// Follows the objects that code makes. Swift's own reference counting decides when each ends.
///
/// An object that ends leaves a copy of itself here, so its `deinit` runs at a safe point, and a long chain of objects
/// is released in a loop instead of by recursion.
final class Lifetimes {
  private struct Watched {
    weak var instance: Instance?
    weak var variable: Variable?
    weak var unknown: Unknown?

    var isAlive: Bool { instance != nil || variable != nil || unknown != nil }
  }

  private var ended: [Instance] = []
  private var watched: [Watched] = []
  private var nextSweep: Int = 1024
  private var objectCount: Int = 0

  var hasEnded: Bool { !ended.isEmpty }

  /// What every object and captured variable that is alive holds.
  var heldValues: [Value] {
    watched.compactMap { $0.instance.map(Value.object) ?? $0.variable?.value }
  }

  /// In the order in which they were made.
  var objects: [Instance] { watched.compactMap(\.instance) }

  func watch(_ instance: Instance) {
    objectCount += 1
    instance.serial = objectCount
    instance.lifetimes = self
    add(Watched(instance: instance))
  }

  func watch(_ variable: Variable) {
    guard !variable.isCaptured else { return }
    variable.isCaptured = true
    add(Watched(variable: variable))
  }

  func watch(_ unknown: Unknown) {
    guard !unknown.isWatched else { return }
    unknown.isWatched = true
    add(Watched(unknown: unknown))
  }

  func bury(_ instance: Instance) { ended.append(instance) }

  func takeEnded() -> [Instance] {
    defer { ended = [] }
    return ended
  }

  /// Empties all that is still alive, since the code may have made cycles.
  func releaseAll() {
    for item in watched {
      item.instance?.fields = []
      item.instance?.outside = nil
      item.instance?.peer = nil
      item.variable?.value = .unset
      item.variable?.field = nil
      item.variable?.routine = nil
      item.unknown?.members = [:]
    }
    watched = []
    while !takeEnded().isEmpty {}
  }

  private func add(_ item: Watched) {
    watched.append(item)
    guard watched.count >= nextSweep else { return }
    watched.removeAll { !$0.isAlive }
    nextSweep = max(nextSweep, 2 * watched.count)
  }
}
