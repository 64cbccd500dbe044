/// The names of a scene's objects: the id, else the class where that is unique, else `ANCESTOR.Class#N`.
package struct Labels: Sendable {
  private struct Place: Sendable {
    /// The nearest view that has an id, or -1.
    var anchor: Int32 = -1
    /// Counted from 1 among the id-less objects of the class below the anchor; 0 for any other object.
    var ordinal: Int32 = 0
  }

  private struct Group: Hashable, Sendable {
    let anchor: Int32
    let className: String
  }

  private var places: [Place] = []
  private var byID: [String: ObjectID] = [:]
  private var groups: [Group: [ObjectID]] = [:]
  /// The objects that could go by each class name.
  private var byClass: [String: [ObjectID]] = [:]
  /// The first pair of objects found to share an id.
  package private(set) var duplicate: (first: ObjectID, second: ObjectID)?

  init() {}

  init(_ objects: [SceneObject], order: [ObjectID]) {
    places = Array(repeating: Place(), count: objects.count)
    byID.reserveCapacity(order.count { objects[$0].id != nil })
    for index in order {
      let parent = objects[index].parent
      if let parent {
        let isAnchor = objects[parent].id != nil && objects[parent].kind == .view
        places[index].anchor = isAnchor ? Int32(parent) : places[parent].anchor
      }
      if let id = objects[index].id {
        if let first = byID.updateValue(index, forKey: id), duplicate == nil { duplicate = (first, index) }
      } else if let name = objects[index].partName, let parent {
        if objects[parent].type.parts.contains(where: { $0.name == name && $0.goesByClassName }) {
          byClass[name, default: []].append(index)
        }
      } else {
        let group = Group(anchor: places[index].anchor, className: objects[index].className)
        byClass[group.className, default: []].append(index)
        places[index].ordinal = Self.append(index, to: &groups[group, default: []])
      }
    }
  }

  private static func append(_ id: ObjectID, to group: inout [ObjectID]) -> Int32 {
    group.append(id)
    return Int32(group.count)
  }

  package func object(withID id: String) -> ObjectID? { byID[id] }

  /// The id-less objects of a class.
  package func objects(ofClass name: String) -> [ObjectID] { byClass[name] ?? [] }

  func label(of index: ObjectID, in objects: [SceneObject]) -> String {
    if let id = objects[index].id { return id }
    let className = objects[index].className
    if byClass[className] == [index], byID[className] == nil { return className }
    if let name = objects[index].partName, let owner = objects[index].parent {
      return "\(label(of: owner, in: objects)).\(name)"
    }
    guard index < places.count else { return className }
    let place = places[index]
    let prefix = place.anchor < 0 ? "" : (objects[Int(place.anchor)].id ?? "") + "."
    return "\(prefix)\(className)#\(place.ordinal)"
  }

  fileprivate func numbered(_ label: Substring) -> ObjectID? {
    guard let hash = label.lastIndex(of: "#"), let ordinal = Int(label[hash...].dropFirst()), ordinal > 0 else {
      return nil
    }
    // Ids and class names can both hold dots, so try each as the separator.
    let stem = label[..<hash]
    var candidates = [Group(anchor: -1, className: String(stem))]
    for dot in stem.indices.filter({ stem[$0] == "." }).suffix(64) {
      guard let anchor = byID[String(stem[..<dot])] else { continue }
      candidates.append(Group(anchor: Int32(anchor), className: String(stem[dot...].dropFirst())))
    }
    return candidates.compactMap { groups[$0]?.dropFirst(ordinal - 1).first }.first
  }
}

extension Scene {
  /// The object that a label names, in its short or its long form.
  package func find(_ label: String) -> ObjectID? { find(label[...], partDepth: 3) }

  private func find(_ label: Substring, partDepth: Int) -> ObjectID? {
    if let object = labels.object(withID: String(label)) { return object }
    let ofClass = labels.objects(ofClass: String(label))
    if ofClass.count == 1 { return ofClass[0] }
    if let object = labels.numbered(label) { return object }
    guard partDepth > 0, let dot = label.lastIndex(of: "."), let owner = find(label[..<dot], partDepth: partDepth - 1)
    else { return nil }
    return part(String(label[dot...].dropFirst()), of: owner)
  }
}
