import TouchEngine
import UIKitModel

/// Building a world from a linked scene.
extension Scene: Blueprint {
  package var environment: Environment {
    var environment = Environment(
      ios: ios, screen: screen, deviceWidth: device?.screen.width, scale: (device ?? .standard).scale,
      safeArea: statedSafeArea ?? effectiveDevice?.safeArea ?? .zero, constants: constants,
      hasSources: !app.sources.isEmpty
    )
    environment.variation = variation
    environment.sdk = sdk ?? ios
    return environment
  }

  package var indicesForSetUp: Range<Int> { mirror?.indices ?? 0..<0 }

  package var observed: [ObjectID]? { observe?.compactMap(\.object) }

  package func naming(of id: ObjectID) -> Naming {
    Naming(label: label(id), className: self[id].className, identifier: self[id].id, position: self[id].position)
  }

  package func uses(label: String) -> Bool {
    if let object = find(label) { return !isMirrored(object) }
    return !labels.objects(ofClass: label).isEmpty
  }

  package func label(forName name: String, madeAt place: AppGap.Place?) -> String {
    guard let path = place?.path else { return name }
    return app.renamings.first { $0.path == path && $0.name == name }?.formerName ?? name
  }

  package func unmodelledClass(of entity: Entity) -> String? { entity.unmodelledClass }

  /// Every object exists before any setting is applied, since a setting can refer to one further on.
  package func populate(_ world: World) {
    world.state(NamedTimers.self).declare(timers)
    if let launcher = app.launcher {
      world.setUp {
        for handler in [setUp, launcher].compactMap({ $0 }) { world.run(handler, []) }
      }
    }
    let mirrored = mirroredEntities(in: world)
    func entity(_ id: ObjectID) -> Entity? { isMirrored(id) ? mirrored[id] : world[id] }
    let ids = mirror == nil ? order : order.filter { !isMirrored($0) }
    let entities = ids.map { world[$0] ?? place($0, in: world, under: self[$0].parent.flatMap(entity)) }
    rearrange(mirrored)
    for case let controller as Controller in entities { controller.joinEnclosingController() }
    for id in windows + roots where self[id][.bounds] == nil && !isMirrored(id) {
      world.view(id)?.frame = Rect(size: world.screen)
    }
    for id in order where !self[id].settings.isEmpty {
      guard let object = entity(id) else { continue }
      for setting in self[id].settings { setting.apply(to: object, finding: entity) }
    }
    for entity in entities { entity.didLoad() }
    for case let window as Window in windows.filter({ !isMirrored($0) }).map(world.view) { world.addWindow(window) }
    if let setUp, app.launcher == nil { world.run(setUp, []) }
    if let propertySetUp { world.run(propertySetUp, []) }
    if world.safeArea != .zero { world.useLayout() }
    world.layout?.runPass()
  }

  private func place(_ id: ObjectID, in world: World, under parent: Entity?) -> Entity {
    let entity = world.declare(id, as: self[id].type)
    if let role = self[id].role {
      parent?.adopt(entity, as: role)
    } else if let view = parent as? View {
      view.take(entity)
    }
    return entity
  }
}

extension View {
  func take(_ child: Entity) {
    switch child {
    case let subview as View: append(subview)
    case let recognizer as Recognizer: add(recognizer)
    case let controller as Controller: controller.setView(self)
    case let guide as LayoutGuide: layout.add(guide)
    case let constraint as LayoutConstraint: constraint.declare(in: self)
    default: assertionFailure("a view holds nothing else")
    }
  }
}

extension Controller {
  /// A scene nests controllers only through their views.
  fileprivate func joinEnclosingController() {
    view?.superview?.ancestry.first { $0.controller != nil }?.controller?.addChild(self)
  }
}

extension Setting {
  func apply(to entity: Entity, finding find: (ObjectID) -> Entity?) {
    func object(_ reference: Reference?) -> Entity? { reference?.object.flatMap(find) }
    switch value {
    case .literal(let literal):
      property.set(entity, literal.value)
    case .reference(let reference):
      property.set(entity, Value(object(reference)))
    case .references(let references):
      property.set(entity, .array(references.map { Value(object($0)) }))
    case .code(let code):
      if let handler = code.handler { property.install(entity, handler) }
    case .actions(let declarations):
      for declared in declarations {
        let action = Action(
          target: object(declared.target), selector: declared.selector, handler: declared.body?.handler,
          as: .controlAction)
        (entity as? Control)?.addAction(action, for: declared.events)
      }
    case .variables:
      // The scene's `setUp` gives these their values, since each is an expression.
      break
    }
  }
}
