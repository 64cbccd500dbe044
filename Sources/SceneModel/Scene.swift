import TouchEngine
import UIKitModel

/// A view hierarchy and the app's code, as a value. Any number of replays can share one.
@usableFromInline
package struct Scene: Sendable {
  package static let defaultIOS: Int = 26
  package static let defaultScreen: Size = Size(390, 844)
  /// The objects that every scene has, in the order of their ids.
  package static let globalResponders: [ObjectID] = [.windowScene, .application, .appDelegate]

  package var windows: [ObjectID] = []
  /// The window that was put around a root that is none.
  package private(set) var implicitWindow: ObjectID?
  package var statedScreen: Size?
  package var device: Device?
  package var statedSafeArea: Insets?
  package var ios: Int = defaultIOS
  /// The major version that the app is linked with; nil for that of `ios`.
  package var sdk: Int?
  package var observe: [Reference]?
  package var variables: [Declaration] = []
  package var functions: [Declaration] = []
  package var timers: [Declaration] = []
  package var app: AppSettings = AppSettings()
  package var constants: Constants = Constants()
  /// Gives variables their first values, and declared objects their classes from the sources.
  package var setUp: (any Handler)?
  /// Gives the app's properties their first values, once every object exists.
  package var propertySetUp: (any Handler)?
  /// Set for one replay, to find out whether a gap matters.
  package var variation: Variation?
  /// Further names by which handlers can refer to objects.
  package var aliases: [String: ObjectID] = [:]
  package var unknowns: Unknowns = Unknowns()
  var mirror: Mirror?

  /// Live objects in document order, as of the last `index()`.
  package private(set) var order: [ObjectID] = []
  package private(set) var labels: Labels = Labels()
  /// By id. It also holds the objects that a patch has removed, so that an id stays the same through patches.
  @usableFromInline var objects: [SceneObject]

  package init() {
    objects = ["UIWindowScene", "UIApplication", "AppDelegate"].map { SceneObject(.responder, className: $0) }
  }

  /// Inlined, since across a module boundary each read would copy the object.
  @inlinable
  package subscript(id: ObjectID) -> SceneObject {
    _read { yield objects[id.index] }
    _modify { yield &objects[id.index] }
  }

  package var declaredCount: Int { objects.count }

  /// False for an object that is made as a replay runs, which no patch can name.
  package func declares(_ id: ObjectID) -> Bool { id.index < declaredCount }

  /// Whether it has as many objects as the limit on views allows, not counting those that come unasked.
  package var isFull: Bool { objects.count > Limits.views + Self.globalResponders.count }

  package func label(_ id: ObjectID) -> String { labels.label(of: id, in: self) }

  // MARK: Editing

  package mutating func reserveRoom(for count: Int) { objects.reserveCapacity(objects.count + count) }

  /// Adds an object as the last child of its kind.
  @discardableResult
  package mutating func add(_ object: SceneObject, to parent: ObjectID?) -> ObjectID {
    let id = ObjectID(index: objects.count)
    objects.append(object)
    link(id, to: parent)
    return id
  }

  /// Makes an object the last child of a new parent.
  package mutating func move(_ id: ObjectID, to parent: ObjectID) {
    remove(id)
    link(id, to: parent)
  }

  package mutating func remove(_ id: ObjectID) {
    if let old = self[id].parent { self[old].children.removeAll { $0 == id } }
    windows.removeAll { $0 == id }
    self[id].parent = nil
  }

  /// Makes a view the scene's only root, with a window around it unless it is one.
  package mutating func setRoot(_ root: ObjectID) {
    implicitWindow = self[root].isKind(of: .window) ? nil : add(SceneObject(.window), to: nil)
    if let implicitWindow { move(root, to: implicitWindow) }
    windows = [implicitWindow ?? root]
  }

  /// The owner's part, added if it is not there yet.
  @discardableResult
  package mutating func ensure(_ part: Part, of owner: ObjectID) -> ObjectID {
    if let existing = self.part(part, of: owner) { return existing }
    var object = SceneObject(part.type, at: self[owner].position)
    object.role = part
    return add(object, to: owner)
  }

  private mutating func link(_ id: ObjectID, to parent: ObjectID?) {
    self[id].parent = parent
    if let parent { self[parent].children.append(id) }
  }

  // MARK: Indexing

  /// Brings built-in parts, `order` and `labels` up to date after an edit.
  /// - Returns: The parts that have settings, although their owner does not have them.
  @discardableResult
  package mutating func index() -> [ObjectID] {
    var strays: [ObjectID] = []
    order = Self.globalResponders
    order.reserveCapacity(objects.count)
    var pending = Array(windows.reversed())
    while let id = pending.popLast() {
      order.append(id)
      updateParts(of: id, strays: &strays)
      if !self[id].children.isEmpty { pending += documentOrder(ofChildrenOf: id).reversed() }
    }
    labels = Labels(self)
    return strays
  }

  private mutating func updateParts(of owner: ObjectID, strays: inout [ObjectID]) {
    let needed = self[owner].neededParts(ios: ios)
    for child in self[owner].children {
      guard let role = self[child].role, role.type.kind != .guide, !isMirrored(child),
        !needed.contains(where: { $0 === role })
      else {
        continue
      }
      if !self[child].settings.isEmpty { strays.append(child) }
      remove(child)
    }
    for part in needed where !isMirrored(owner) || part.condition?.setting != nil { ensure(part, of: owner) }
  }

  /// Parts as the class lists them, then the controller, recognizers, subviews, and last guides and constraints.
  private func documentOrder(ofChildrenOf id: ObjectID) -> [ObjectID] {
    let parts = self[id].type.parts.compactMap { part($0, of: id) }
    let own = children(of: id, .controller) + children(of: id, .recognizer) + children(of: id, .view)
    return parts + own + self[id].children.filter { self[$0].kind == .guide || self[$0].kind == .constraint }
  }
}
