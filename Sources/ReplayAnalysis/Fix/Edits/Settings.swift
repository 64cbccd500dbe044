import SceneModel
import SwiftUIModel
import TouchEngine
import UIKitModel

/// How a view or a recognizer is set up, whether a scene or the app's code has done that.
struct Settings: Sendable {
  private static let flagKeys: [Key<Bool>] = [
    .isEnabled, .cancelsTouchesInView, .delaysTouchesBegan, .delaysTouchesEnded, .delaysContentTouches,
    .canCancelContentTouches,
  ]
  private static var mostSubviews: Int { 3 }

  private var flags: [String: Bool] = [:]
  private(set) var requirements: [Identity] = []
  private(set) var delegateClass: String?
  private(set) var overrides: [Method] = []
  /// A recognizer's view, or a view's superview.
  private(set) var home: Identity?
  /// The largest of the others that its home holds.
  private(set) var neighbours: [Identity] = []
  /// The responder chain from its view.
  private(set) var holders: [Identity] = []
  /// The recognizer through which a view fires.
  private(set) var firesThrough: Identity?

  /// As they are when the script starts or, for what it brings to the screen, when it ends.
  static func of(_ objects: [Identity], in scene: Scene, playing script: Script) throws -> [ObjectID: Settings] {
    try World.with(scene) { world in
      var found: [ObjectID: Settings] = [:]
      func look() {
        for object in objects where found[object.id] == nil { found[object.id] = world[object.id].map(Settings.init) }
      }
      look()
      if found.count < objects.count { world.play(script.withoutChecks) }
      look()
      return found
    }
  }

  init() {}

  private init(_ entity: Entity) {
    for key in Self.flagKeys {
      flags[key.name] = entity.type.property(key.name).flatMap { Bool(value: $0.get(entity)) }
    }
    let recognizer = entity as? Recognizer
    let holder = recognizer?.view ?? (entity as? View)?.superview
    requirements = recognizer?.requirements.map(\.object.identity) ?? []
    delegateClass = recognizer?.delegate?.classInSources
    overrides = Method.ofView.filter { entity.isOverriding($0.hook) }
    home = holder?.identity
    let bySize = holder?.subviews.sorted { $0.frame.area > $1.frame.area } ?? []
    neighbours = bySize.prefix(Self.mostSubviews).map(\.identity)
    holders = (entity as? View ?? holder)?.chain.map(\.identity) ?? []
    firesThrough = entity.firesThrough?.identity
  }

  subscript(key: Key<Bool>) -> Bool? { flags[key.name] }
}
