import Interpreter
import SceneModel
import TouchEngine
import UIKitModel

/// Makes one copy of a nib's objects, in UIKit's order: `init(coder:)`, connections, and then `awakeFromNib`.
struct NibLoader {
  private let nib: Nib
  private let owner: AppObject
  private var entities: [ObjectID: Entity] = [:]
  private var plainObjects: [AppObject] = []

  private var runtime: AppRuntime { owner.runtime }
  private var machine: Machine { runtime.machine }

  /// - Returns: Its top-level objects.
  static func load(_ nib: Nib, owner: AppObject) throws -> [AppValue] {
    try owner.runtime.machine.spend(AppRuntime.stepsToMake * nib.objects.order.count)
    var loader = NibLoader(nib: nib, owner: owner)
    return try loader.load()
  }

  private mutating func load() throws -> [AppValue] {
    var classes: [(id: ObjectID, type: SwiftType)] = []
    entities = nib.instantiate { [self] id in
      let (entity, type) = runtime.make(nib.objects[id], in: nib.path, line: nib.lines[id] ?? 1)
      if let type { classes.append((id, type)) }
      return entity
    }
    for case let cell as Cell in nib.objects.order.map({ entities[$0] }) where cell.laidOutContentView == nil {
      cell.makeContentView()
    }
    let own = classes.compactMap { id, type in entities[id].map { runtime.pair($0, as: type) } }
    for object in own.reversed() { try machine.initializeFromCoder(object) }
    plainObjects = try nib.plainObjects.map {
      runtime.object(try machine.call(.type(runtime.type(named: $0, near: nib.path)), with: []))
    }
    for (source, connection) in nib.connections { try connect(object(source), by: connection) }
    for object in plainObjects + own.reversed().map(runtime.object) { object.send("awakeFromNib()") }
    return nib.topLevel.map { object(.object($0)).value }
  }

  private func object(_ end: Nib.End) -> AppObject {
    switch end {
    case .owner: owner
    case .firstResponder: runtime.object(.null)
    case .object(let id): entities[id].map(runtime.object) ?? runtime.object(.newUnknown)
    case .plain(let index): plainObjects[index]
    }
  }

  private func connect(_ source: AppObject, by connection: Nib.Connection) throws {
    guard source.value.instance != nil else { return }
    switch connection {
    case .outlet(let name, let end, let isCollection):
      let earlier = isCollection ? source[name].items.map(\.value) : []
      source.set(name, to: isCollection ? .array(earlier + [object(end).value]) : object(end).value)
    case .action(let selector, _, let end) where source.isKind(of: "UIBarButtonItem"):
      source.set("target", to: object(end).value)
      source.set("action", to: machine.makeStructure("Selector", [.string(selector)]))
    case .action(let selector, let event, let end):
      add(object(end).action(selector, as: event == nil ? .action : .controlAction), to: source, for: event)
    case .segue(let segue): try connect(source, by: segue)
    case .attribute(let name, let literal):
      source.set(name, to: name == "style" ? tableStyle(literal, of: source) : runtime.appValue(literal.value))
    case .prototype(let identifier, let prototype):
      let make = machine.makeFunction { [weak instance = owner.value.instance, unowned runtime] _ in
        try Self.load(prototype, owner: runtime.object(instance.map(AppValue.object) ?? .null)).first ?? .null
      }
      source.send("_register(_:_:)", .string(identifier), make)
    case .staticSection(let cells, let title):
      let views = AppValue.array(cells.map { object(.object($0)).value })
      source.send("_addStaticSection(_:title:)", views, .optional(title.map(AppValue.string)))
    case .layout(let className, let settings): try setLayout(of: source, ofClass: className, with: settings)
    }
  }

  private func tableStyle(_ literal: Literal, of source: AppObject) -> AppValue {
    guard case .name(let name) = literal else { return runtime.appValue(literal.value) }
    return machine.makeCase(name, of: runtime.type(named: "UITableView.Style"))
  }

  private func add(_ action: Action?, to source: AppObject, for event: ControlEvent?) {
    guard let action else { return }
    (source.value.peer as? Recognizer)?.addAction(action)
    (source.value.peer as? Control)?.addAction(action, for: [event ?? .touchUpInside])
  }

  private func connect(_ source: AppObject, by segue: Segue) throws {
    guard let controller = owner.value.peer as? Controller else { return }
    let perform = { [unowned runtime, unowned controller, weak trigger = source.value.instance, path = nib.path] in
      let sender = runtime.object(trigger.map(AppValue.object) ?? .null)
      runtime.perform(segue, near: path, from: runtime.object(controller), sender: sender, asking: true)
    }
    if segue.kind == "embed" { return perform() }
    if let trigger = source.value.peer as? Entity, !(trigger is Cell) {
      return add(Action(token: ObjectIdentifier(trigger)) { _ in perform() }, to: source, for: nil)
    }
    let function = machine.makeFunction { _ in
      perform()
      return .void
    }
    source.set("_onSelection", to: function)
  }

  private func setLayout(
    of list: AppObject, ofClass className: String?, with settings: [(name: String, value: Literal)]
  ) throws {
    let type = runtime.type(named: className ?? "UICollectionViewFlowLayout", near: nib.path)
    let layout = runtime.object(try machine.makeWithUnknownArguments(type, known: [:]))
    for (name, value) in settings {
      guard case .name(let direction) = value else {
        layout.set(name, to: runtime.appValue(value.value))
        continue
      }
      layout.set(name, to: machine.makeCase(direction, of: runtime.type(named: "UICollectionView.ScrollDirection")))
    }
    list.set("collectionViewLayout", to: layout.value)
  }
}

extension AppRuntime {
  /// - Returns: The entity, and the app's class for it if the sources have that.
  func make(_ object: SceneObject, in path: String, line: Int) -> (Entity, SwiftType?) {
    let hasOwnClass = object.className != object.type.name
    let own = hasOwnClass ? appClass(named: object.className, near: path) : nil
    let stock = own?.nominal.flatMap(stockClass).flatMap { $0.isKind(of: object.type) ? $0 : nil }
    let entity: Entity = world.make(
      stock ?? object.type, className: object.className, identifier: object.id, at: .file(path, line: line))
    if hasOwnClass, stock == nil {
      let isInSources = own?.nominal?.isInLibrary == false
      let trouble = isInSources ? "has another superclass in the sources" : whereabouts(ofClass: object.className)
      let detail = "\(object.className) \(trouble), so it is taken as a plain \(object.type.name)"
      world.noteOnce(AppGap(kind: "superclass", text: object.className, detail: detail, reaching: entity))
    }
    return (entity, stock == nil ? nil : own)
  }
}
