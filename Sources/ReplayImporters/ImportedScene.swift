import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// A scene made from another format, with what that format could not tell.
struct ImportedScene {
  var scene: Scene = Scene()
  /// The object at each address of the run that was dumped.
  var addresses: [String: ObjectID] = [:]
  var remarks: [String] = []
  private var gaps: [(gap: ImportGap, subjects: [ObjectID])] = []
  private var idUses: [String: Int] = [:]

  subscript(id: ObjectID) -> SceneObject {
    _read { yield scene[id] }
    _modify { yield &scene[id] }
  }

  mutating func note(_ gap: ImportGap, on subject: ObjectID) {
    if let index = gaps.firstIndex(where: { $0.gap == gap }) {
      gaps[index].subjects.append(subject)
    } else {
      gaps.append((gap, [subject]))
    }
  }

  mutating func add(_ type: UIClass, className: String? = nil, to parent: ObjectID?, at position: SourcePosition?)
    throws -> ObjectID
  {
    guard !scene.isFull else { throw Diagnostic("this scene is past the limit of 1,000,000 views", at: position) }
    var object = SceneObject(type, at: position)
    // A name that the catalog knows as another class would not read back as this one.
    if let className, !className.isEmpty, UIClass.named(className) == nil { object.className = className }
    if PassthroughClasses.include(object.className) { object[.passesThrough] = true }
    return scene.add(object, to: parent)
  }

  /// Gives an id, numbered from the second use on.
  mutating func name(_ id: ObjectID, _ name: String?) {
    guard let name = name?.trimmed, !name.isEmpty else { return }
    var unique = name
    while let uses = idUses[unique] {
      idUses[unique] = uses + 1
      unique += "_\(uses + 1)"
    }
    idUses[unique] = 1
    scene[id].id = unique
  }

  /// Sets the flag only where it differs from the class's default, which keeps the JSON short.
  mutating func setInteraction(_ isEnabled: Bool, on id: ObjectID) {
    let isEnabledByDefault = !scene[id].type.isInert
    if isEnabled != isEnabledByDefault { scene[id][.isUserInteractionEnabled] = isEnabled }
  }

  /// What stays unknown of the finished scene, patches included.
  func unknowns(of finished: Scene) -> Unknowns {
    var unknowns = scene.unknowns
    for id in finished.order where scene.declares(id) && !Scene.globalResponders.contains(id) {
      let object = finished[id]
      guard !object.isBuiltIn, object.className != object.type.name, finished.app.loaded == nil else { continue }
      unknowns.conduct[id] = "the code of \(object.className) is not at hand"
    }
    for (gap, subjects) in gaps {
      for id in subjects where !gap.isSupplied(for: id, from: scene, to: finished) {
        if gap.isOfFrame { unknowns.frames[id] = gap.problem }
        if gap.isOfConduct { unknowns.conduct[id] = gap.problem }
      }
    }
    return unknowns
  }

  /// One line for each kind of gap that the finished scene, patches included, still has.
  func notes(for finished: Scene) -> [Note] {
    let live = Set(finished.order)
    let lines = gaps.compactMap { gap, subjects in
      let open = subjects.filter { live.contains($0) && !gap.isSupplied(for: $0, from: scene, to: finished) }
      return gap.message(about: open, in: finished)
    }
    return (remarks + lines).map { Note($0) }
  }
}
