import Interpreter
import SceneModel
import SourceParser
import SwiftUIModel
import TouchEngine
import UIKitModel

/// Pairs each entity with an object of the app's, in a scene that has sources.
extension AppRuntime: LabelAdviser {
  /// The world keeps an entity to its end, so making one costs more than a step.
  static let stepsToMake: Int = 200

  // MARK: From the app's side

  func makePeer(for object: Instance) -> AnyObject? {
    guard let stock = stockClass(of: object.nominal), (try? machine.spend(Self.stepsToMake)) != nil else { return nil }
    let entity: Entity = world.make(stock, className: object.nominal.name, at: machine.location?.place)
    (entity as? Cell)?.makeContentViewLazily()
    (entity as? ScrollView)?.zoomedView = .asked
    (entity as? NavigationController)?.viewControllerCount = 0
    if entity is ScrollView { stock.property(Key.insetAdjustment.name)?.set(entity, InsetAdjustment.automatic.value) }
    return entity
  }

  func didMake(_ peer: AnyObject, for object: Instance) {
    if let entity = peer as? Entity { pair(entity, with: .object(object), isFromDump: false) }
  }

  /// The nearest of UIKit's classes that it inherits from.
  func stockClass(of nominal: Nominal) -> UIClass? { machine.stockClass(of: nominal) }

  // MARK: From the model's side

  /// An entity that the model has made gets its object when code first meets it.
  func pairedValue(of entity: Entity) -> AppValue {
    if let known = objects[entity.id] { return known }
    if (entity as? GestureRecognizer)?.claimedTapCount != nil {
      return pair(entity, as: machine.libraryType("UIKitResponderGestureRecognizer"))
    }
    let named = type(named: scope.swiftName(ofClassOf: entity))
    let isUsable = named.nominal.map { stockClass(of: $0) === entity.type && $0.isInLibrary } ?? false
    return pair(entity, as: isUsable ? named : machine.libraryType(entity.type.name))
  }

  @discardableResult
  func pair(_ entity: Entity, as type: SwiftType) -> AppValue {
    let value = machine.makeObject(of: type, around: entity)
    pair(entity, with: value, isFromDump: false)
    return value
  }

  /// The type that a file such as a nib or a dump means by the name.
  func type(named name: String, near path: String) -> SwiftType {
    let source = emptyFiles[path] ?? SourceText(name: path, bytes: [])
    emptyFiles[path] = source
    return name.withoutModule.asSwiftName.map { machine.type(spelled: $0, in: source) } ?? .unknown(name)
  }

  /// Nil unless it inherits from one of UIKit's.
  func appClass(named name: String, near path: String) -> SwiftType? {
    let type = type(named: name, near: path)
    return type.nominal.flatMap(stockClass) == nil ? nil : type
  }

  /// Gives the objects that a scene declares their classes from the sources. No set-up code runs.
  func bind(_ declared: [(id: ObjectID, className: String)]) {
    let bound = declared.compactMap { id, className -> Entity? in
      guard let entity = world[id], let type = appClass(named: className, near: ""), type.nominal?.isInLibrary == false
      else { return nil }
      pair(entity, with: run { machine.bindObject(of: type, to: entity) }.value, isFromDump: true)
      (entity as? ViewController)?.markAsShown()
      return entity
    }
    bound.forEach(fillProperties)
  }

  /// Each gets the only view or recognizer of its class below the entity.
  private func fillProperties(of entity: Entity) {
    let views = (entity as? View ?? (entity as? Controller)?.view)?.subtree ?? []
    let inner: [Entity] = views.filter { $0 !== entity } + views.flatMap(\.recognizers).filter { $0.owner == nil }
    run {
      try machine.fillProperties(of: pairedValue(of: entity)) { type in
        let matches = inner.map(pairedValue).filter { machine.isInstance($0, of: type) }
        return matches.count == 1 ? matches[0] : nil
      }
      return .void
    }
  }

  /// The target is the nearest object of that class or, since a dump shows no controllers, a new one with no set-up.
  func bind(_ target: AppSettings.PrintedTarget) {
    guard let recognizer = world[target.recognizer] as? Recognizer, let view = recognizer.view else { return }
    let type = type(named: target.className, near: "")
    guard type.nominal?.isInLibrary == false else { return }
    let candidates: [Entity] = view.chain + world.viewsOnScreen + world.viewsOnScreen.compactMap(\.controller)
    let known = candidates.first { $0.className.withoutModule == target.className.withoutModule }
    let receiver = known.map(object) ?? makeTarget(of: type, for: view)
    receiver.action(target.selector, as: .action).map(recognizer.addAction)
  }

  private func makeTarget(of type: SwiftType, for view: View) -> AppObject {
    if let known = printedTargets.first(where: { machine.isInstance($0, of: type) }) { return object(known) }
    let entity = type.nominal.flatMap(stockClass).map { world.make($0, className: type.nominal?.name) as Entity }
    let value = run { machine.bindObject(of: type, to: entity) }.value
    printedTargets.append(value)
    guard let entity else { return object(value) }
    pair(entity, with: value, isFromDump: true)
    if view.controller == nil { (entity as? Controller)?.setView(view) }
    fillProperties(of: entity)
    return object(value)
  }

  private func pair(_ entity: Entity, with value: AppValue, isFromDump: Bool) {
    objects[entity.id] = value
    SourceOverrides.install(on: entity, of: object(value), isFromDump: isFromDump)
    if let name = entity.unmodelledClass { entity.noteAsUnmodelled(className: name) }
    let classes = value.instance.map { machine.classes(from: $0.nominal) } ?? []
    guard let missing = classes.firstIndex(where: { $0.hasAttribute("standIn") }) else { return }
    let name = classes[missing].name
    let detail = "\(name) \(whereabouts(ofClass: name)), so it is taken as a plain \(entity.type.name)"
    guard missing == 0 else { return machine.note(.superclass, at: classes[missing - 1].span, detail, about: [entity]) }
    world.noteOnce(AppGap(kind: "superclass", text: name, detail: detail, reaching: entity))
  }

  /// UIKit does not keep a window alive, and libraries dismiss theirs by letting go of it.
  func removeReleasedWindows() {
    for id in extraWindows where id != firstWindow {
      guard var instance = objects.removeValue(forKey: id)?.instance else { continue }
      if isKnownUniquelyReferenced(&instance), let window = world[id] as? Window { world.removeWindow(window) }
      objects[id] = .object(instance)
    }
  }

  // MARK: Labels

  func variable(_ name: String, holds peer: AnyObject) {
    if let entity = peer as? Entity { world.suggest(label: name, from: .variable, for: entity) }
  }

  func suggestLabels() {
    for case (let name, let entity as Entity) in machine.namedPeers {
      world.suggest(label: name, from: .property, for: entity)
    }
  }
}

extension Machine {
  func stockClass(of nominal: Nominal) -> UIClass? {
    guard hasPeers(nominal) else { return nil }
    return classes(from: nominal).lazy.filter(\.isInLibrary).compactMap { UIClass.named($0.name) }.first
  }
}
