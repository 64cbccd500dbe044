/// Where the label of an object that code has made can come from, with the best last.
package enum LabelSource: Comparable, Sendable {
  /// What it is to UIKit, such as a controller's `view`.
  case role
  case variable
  case property
  case identifier
}

/// Owns a world's entities, and knows their names.
///
/// An entity stays here after it has been removed from its view or its window, since code may hold it and add it again.
struct Registry {
  /// What is known of an entity that code has made.
  private struct Made {
    let className: String
    var wanted: (name: String, source: LabelSource)?
    /// The variables and properties that are known to hold it.
    var holders: [String] = []
    var place: AppGap.Place?
    /// Nil until it is given one.
    var label: String?
  }

  let blueprint: any Blueprint
  /// By id. An id that the blueprint did not use is empty.
  private(set) var entities: [Entity?]
  /// The entities that have no label yet, in the order in which they were made.
  private(set) var unlabelled: [ObjectID] = []
  private(set) var madeByLabel: [String: ObjectID] = [:]
  /// Those that the blueprint keeps for what its set-up makes.
  var spareIndices: Range<Int>
  private var made: [ObjectID: Made] = [:]
  /// The last number that each wanted label was given.
  private var repeats: [String: Int] = [:]

  init(_ blueprint: any Blueprint) {
    self.blueprint = blueprint
    entities = Array(repeating: nil, count: blueprint.declaredCount)
    spareIndices = blueprint.indicesForSetUp
  }

  /// One that has no label yet goes by the one that it would now want.
  func naming(of id: ObjectID) -> Naming {
    guard let made = made[id] else { return blueprint.naming(of: id) }
    let label = made.label ?? made.wanted?.name ?? made.className
    return Naming(label: label, className: made.className, identifier: made.wanted?.name)
  }

  func place(of id: ObjectID) -> AppGap.Place { placeInCode(of: id) ?? .scene(naming(of: id).position) }

  func placeInCode(of id: ObjectID) -> AppGap.Place? { made[id]?.place }

  func namesInCode(of id: ObjectID) -> [String] { made[id]?.holders ?? [] }

  func isUnlabelled(_ id: ObjectID) -> Bool { !unlabelled.isEmpty && made[id].map { $0.label == nil } == true }

  mutating func add(_ entity: Entity) {
    assert(entities[entity.id.index] == nil, "an id names one entity")
    entities[entity.id.index] = entity
  }

  /// An id for something that code makes.
  mutating func newID(className: String, at place: AppGap.Place?) -> ObjectID {
    let id = ObjectID(index: spareIndices.popFirst() ?? entities.count)
    if id.index == entities.count { entities.append(nil) }
    made[id] = Made(className: className, place: place)
    unlabelled.append(id)
    return id
  }

  /// Of two from one source, the first stays.
  mutating func suggest(_ name: String, from source: LabelSource, for id: ObjectID) {
    if source == .variable || source == .property, isUnlabelled(id) { made[id]?.holders.append(name) }
    guard isUnlabelled(id), !name.isEmpty, made[id]?.wanted.map({ $0.source < source }) ?? true else { return }
    made[id]?.wanted = (name, source)
  }

  /// A label that is taken gets `#2`, `#3` and so on.
  mutating func giveLabels() {
    for id in unlabelled {
      let wanted = wantedLabel(of: id)
      var label = wanted
      while madeByLabel[label] != nil || blueprint.uses(label: label) {
        let number = repeats[wanted, default: 1] + 1
        repeats[wanted] = number
        label = "\(wanted)#\(number)"
      }
      made[id]?.label = label
      madeByLabel[label] = id
    }
    unlabelled = []
  }

  private func wantedLabel(of id: ObjectID) -> String {
    guard let owner = entities[id.index]?.owner, let part = entities[id.index]?.role else {
      return blueprint.label(forName: naming(of: id).label, madeAt: placeInCode(of: id))
    }
    return part.goesByClassName ? part.name : "\(naming(of: owner.id).label).\(part.name)"
  }
}
