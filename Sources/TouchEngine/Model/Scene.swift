/// A view hierarchy and the app's code, as a value. Any number of replays can share one.
@usableFromInline
package struct Scene: Sendable {
  package static let defaultIOS: Int = 26
  package static let defaultScreen: Size = Size(390, 844)

  /// Also holds objects that a patch has removed; `order` lists the live ones.
  @usableFromInline package var objects: [SceneObject] = []
  package var windows: [ObjectID] = []
  /// The window that was put around a root that is none.
  package var implicitWindow: ObjectID?
  package let windowScene: ObjectID = 0
  package let application: ObjectID = 1
  package let appDelegate: ObjectID = 2
  package var statedScreen: Size?
  package var ios: Int = defaultIOS
  package var observe: [Reference]?
  package var variables: [Declaration] = []
  package var functions: [Declaration] = []
  package var timers: [Declaration] = []
  package var constants: Constants = Constants()
  /// Gives variables and the app's properties their first values.
  package var setUp: (any Handler)?

  /// Live objects in document order, as of the last `index()`.
  package private(set) var order: [ObjectID] = []
  package private(set) var labels: Labels = Labels()

  package init() {
    objects = ["UIWindowScene", "UIApplication", "AppDelegate"].map { SceneObject(.responder, className: $0) }
  }

  /// Inlined, since across a module boundary each read would copy the object.
  @inlinable
  package subscript(id: ObjectID) -> SceneObject {
    _read { yield objects[id] }
    _modify { yield &objects[id] }
  }

  package func label(_ id: ObjectID) -> String { labels.label(of: id, in: objects) }

  /// Adds an object as the last child of its kind.
  @discardableResult
  package mutating func add(_ object: SceneObject, to parent: ObjectID?) -> ObjectID {
    let id = objects.count
    objects.append(object)
    objects[id].parent = parent
    if let parent { objects[parent].children.append(id) }
    return id
  }

  /// Detaches an object, and attaches it as the last child of the new parent if there is one.
  package mutating func move(_ id: ObjectID, to parent: ObjectID?) {
    if let old = objects[id].parent { objects[old].children.removeAll { $0 == id } }
    windows.removeAll { $0 == id }
    objects[id].parent = parent
    if let parent { objects[parent].children.append(id) }
  }

  /// Makes a view the scene's only root, with a window around it unless it is one.
  package mutating func setRoot(_ root: ObjectID) {
    implicitWindow = objects[root].type.isKind(of: .window) ? nil : add(SceneObject(.window), to: nil)
    if let implicitWindow { move(root, to: implicitWindow) }
    windows = [implicitWindow ?? root]
  }

  /// The children of one kind that the scene itself lists, which leaves out built-in parts.
  package func children(of id: ObjectID, _ kind: UIClass.Kind) -> [ObjectID] {
    objects[id].children.filter { objects[$0].kind == kind && objects[$0].partName == nil }
  }

  package func part(_ name: String, of owner: ObjectID) -> ObjectID? {
    objects[owner].children.first { objects[$0].partName == name }
  }

  /// The owner's part, added if it is not there yet.
  package mutating func ensure(_ part: Part, of owner: ObjectID) -> ObjectID {
    if let existing = self.part(part.name, of: owner) { return existing }
    var object = SceneObject(part.type, at: objects[owner].position)
    object.partName = part.name
    return add(object, to: owner)
  }

  /// The object and then each one that holds it, up to the window.
  package func ancestry(of id: ObjectID) -> [ObjectID] { Array(sequence(first: id) { objects[$0].parent }) }

  /// Brings built-in parts, `order` and `labels` up to date after an edit.
  /// - Returns: The parts that are configured although their owner does not have them.
  @discardableResult
  package mutating func index() -> [(id: ObjectID, part: Part)] {
    var strays: [(id: ObjectID, part: Part)] = []
    order = [windowScene, application, appDelegate]
    order.reserveCapacity(objects.count)
    var pending = Array(windows.reversed())
    while let id = pending.popLast() {
      order.append(id)
      for part in objects[id].mayHaveParts ? objects[id].type.parts : [] {
        if part.exists(objects[id], ios) {
          _ = ensure(part, of: id)
        } else if let stray = self.part(part.name, of: id) {
          if !objects[stray].settings.isEmpty { strays.append((stray, part)) }
          move(stray, to: nil)
        }
      }
      if !objects[id].children.isEmpty { pending += documentOrder(ofChildrenOf: id).reversed() }
    }
    labels = Labels(objects, order: order)
    return strays
  }

  /// Parts as the class lists them, then the controller, recognizers and subviews.
  private func documentOrder(ofChildrenOf id: ObjectID) -> [ObjectID] {
    let children = objects[id].children
    if children.allSatisfy({ objects[$0].kind == .view && objects[$0].partName == nil }) { return children }
    return objects[id].type.parts.compactMap { part($0.name, of: id) }
      + [.controller, .recognizer, .view].flatMap { self.children(of: id, $0) }
  }

  /// The windows, or what stands in the implicit one.
  package var roots: [ObjectID] { implicitWindow.map { children(of: $0, .view) } ?? windows }

  /// The stated size, or one that reaches the far corner of every root.
  package var screen: Size {
    if let statedScreen { return statedScreen }
    let frames = roots.compactMap { root -> Rect? in
      guard case .rect(let bounds) = objects[root]["bounds"], objects[root].frame == nil else {
        return objects[root].frame
      }
      guard case .point(let center) = objects[root]["center"] else { return Rect(size: bounds.size) }
      return Rect(center: center, size: bounds.size)
    }
    guard let width = frames.map(\.maxX).max(), let height = frames.map(\.maxY).max() else { return Self.defaultScreen }
    return Size(max(0, width), max(0, height))
  }
}
