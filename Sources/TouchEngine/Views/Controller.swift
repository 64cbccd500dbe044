/// What the touch system needs of a `UIViewController`: its view, its place in the responder chain and its children.
open class Controller: Responder {
  package private(set) unowned final var view: View?
  package private(set) unowned final var parent: Controller?
  private final var childList: [Unowned<Controller>] = []

  /// In the order in which they were added.
  package final var children: [Controller] { childList.map(\.object) }

  /// Itself, its parent, and so on.
  package final var ancestry: some Sequence<Controller> { sequence(first: self) { $0.parent } }

  override open var next: Responder? { view is Window ? world.responderAfterWindow : view?.superview }

  /// Its recognizers go on its view.
  override open func attach(_ entity: Entity, as part: Part) {
    if let recognizer = entity as? Recognizer { view?.add(recognizer) }
  }

  package final func setView(_ newView: View) {
    view?.controller = nil
    newView.controller?.view = nil
    view = newView
    newView.controller = self
    for case let recognizer as Recognizer in parts { newView.add(recognizer) }
  }

  /// As in UIKit, this does not move the child's view. A controller that holds this one is left where it is.
  package final func addChild(_ child: Controller) {
    guard !ancestry.contains(where: { $0 === child }) else { return }
    child.removeFromParent()
    child.parent = self
    childList.append(Unowned(child))
  }

  package final func removeFromParent() {
    parent?.childList.removeAll { $0.object === self }
    parent = nil
  }
}
