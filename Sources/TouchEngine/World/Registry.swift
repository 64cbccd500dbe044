/// Owns a world's entities, and knows their names.
///
/// An entity stays here after it has been removed from its view or its window, since code may hold it and add it again.
struct Registry {
  private let blueprint: any Blueprint
  /// By id. An id that the blueprint did not use is empty.
  private(set) var entities: [Entity?]
  private var namingsOfMade: [ObjectID: Naming] = [:]
  private var labelsOfMade: Set<String> = []
  /// The last number that each wanted label was given.
  private var repeats: [String: Int] = [:]

  init(_ blueprint: any Blueprint) {
    self.blueprint = blueprint
    entities = Array(repeating: nil, count: blueprint.declaredCount)
  }

  func naming(of id: ObjectID) -> Naming { namingsOfMade[id] ?? blueprint.naming(of: id) }

  mutating func add(_ entity: Entity) {
    assert(entities[entity.id.index] == nil, "an id names one entity")
    entities[entity.id.index] = entity
  }

  /// An id for something that code makes. A label that is taken gets `#2`, `#3` and so on.
  mutating func newID(label wanted: String, className: String, identifier: String?) -> ObjectID {
    var label = wanted
    while labelsOfMade.contains(label) || blueprint.uses(label: label) {
      let number = repeats[wanted, default: 1] + 1
      repeats[wanted] = number
      label = "\(wanted)#\(number)"
    }
    let id = ObjectID(index: entities.count)
    entities.append(nil)
    labelsOfMade.insert(label)
    namingsOfMade[id] = Naming(label: label, className: className, identifier: identifier)
    return id
  }
}
