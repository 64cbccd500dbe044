import TouchEngine
import UIKitModel

/// What a xib, a storyboard's scene or a prototype cell holds. Any number of copies can be made of it.
package struct Nib: Sendable {
  /// What a connection leads from or to.
  package enum End: Hashable, Sendable {
    case owner
    case firstResponder
    case object(ObjectID)
    /// One of `plainObjects`.
    case plain(Int)
  }

  package enum Connection: Sendable {
    case outlet(String, to: End, isCollection: Bool)
    /// A recognizer's has no event.
    case action(String, event: ControlEvent?, to: End)
    case segue(Segue)
    /// A user-defined runtime attribute.
    case attribute(String, Literal)
    /// A list's template for the cells, headers or footers that have this reuse identifier.
    case prototype(String, Nib)
    /// The cells of one section of a static table.
    case staticSection([ObjectID], title: String?)
    /// A flow layout's settings, by their names in UIKit, and its class if that is the app's.
    case layout(className: String?, [(name: String, value: Literal)])
  }

  package let path: String
  /// Its views, recognizers, guides and constraints. Those that nothing holds are its `windows`.
  package var objects: Scene = Scene()
  /// What loading it gives.
  package var topLevel: [ObjectID] = []
  /// The classes of its objects that are none of UIKit's.
  package var plainObjects: [String] = []
  package var ownerClass: String?
  package var connections: [(from: End, connection: Connection)] = []
  package var lines: [ObjectID: Int] = [:]

  package init(path: String) { self.path = path }

  /// Makes a copy of its objects.
  /// - Parameter make: Makes the entity for one that is no built-in part.
  /// - Returns: The entities, by their ids in the nib.
  package func instantiate(_ make: (ObjectID) -> Entity) -> [ObjectID: Entity] {
    let ids = objects.order.dropFirst(Scene.globalResponders.count)
    var made: [ObjectID: Entity] = [:]
    for id in ids {
      let parent = objects[id].parent.flatMap { made[$0] }
      if let role = objects[id].role {
        made[id] = parent?.partMadeOnDemand(role)
        continue
      }
      let entity = make(id)
      made[id] = entity
      if let view = entity as? View { (parent as? View)?.add(view) } else { (parent as? View)?.take(entity) }
    }
    for id in ids {
      guard let entity = made[id] else { continue }
      for setting in objects[id].settings { setting.apply(to: entity) { made[$0] } }
    }
    for case let constraint as LayoutConstraint in ids.map({ made[$0] }) { constraint.didLoad() }
    return made
  }
}

package struct Segue: Sendable {
  /// As the file has it, such as `show`, `presentation`, `embed` or `relationship`.
  package let kind: String
  package let identifier: String?
  package let style: PresentationStyle?
  package let destination: StoryboardKey

  package init(kind: String, identifier: String?, style: PresentationStyle?, to destination: StoryboardKey) {
    self.kind = kind
    self.identifier = identifier
    self.style = style
    self.destination = destination
  }
}

/// Names one controller of one storyboard.
package struct StoryboardKey: Sendable {
  package enum Pick: Sendable {
    case initial
    case identifier(String)
    /// The XML's.
    case id(String)
  }

  /// Its path, or its name with no extension.
  package let storyboard: String
  package let pick: Pick

  package init(_ pick: Pick, in storyboard: String) {
    self.storyboard = storyboard
    self.pick = pick
  }
}

/// One controller of a storyboard. It is the owner of the nib that has its view.
package struct StoryboardScene: Sendable {
  package var controller: SceneObject
  package var line: Int
  package var nib: Nib
  /// That of its tab, or else its own.
  package var title: String?

  package init(controller: SceneObject, line: Int, nib: Nib) {
    self.controller = controller
    self.line = line
    self.nib = nib
  }
}

/// The xibs and storyboards among an app's sources. Of two with one name, the one nearest the path is meant.
package protocol NibLibrary: Sendable {
  func nib(named name: String, near path: String) throws(UnreadableNib) -> Nib?
  func scene(_ key: StoryboardKey, near path: String) throws(UnreadableNib) -> StoryboardScene?
  /// A nib of the first view of that class, wherever it is in its file: a prototype cell, for one.
  func nib(ofInnerView className: String, near path: String) throws(UnreadableNib) -> Nib?
  /// The file's entry for a class: a storyboard's controller, or a xib's top view.
  func entry(ofClass name: String, near path: String) throws(UnreadableNib) -> AppEntry?
}

/// A xib or a storyboard that is there, and is broken or for another platform.
package struct UnreadableNib: Error {
  package let path: String
  package let line: Int
  package let reason: String

  package init(_ path: String, line: Int, reason: String) {
    self.path = path
    self.line = line
    self.reason = reason
  }
}
