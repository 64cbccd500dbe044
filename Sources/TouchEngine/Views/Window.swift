/// `UIWindow`. It takes touches once `World.addWindow` has put it on the screen.
package final class Window: View {
  package var windowLevel: Double = 0
  /// Set where code has given it one.
  package unowned var rootController: Controller?

  override package var next: Responder? { controller ?? world.responderAfterWindow }
}

extension World {
  /// From the highest level down, and among equals the last added first.
  package var windowsFrontToBack: [Window] {
    windows.count == 1 ? windows : windows.reversed().sorted { $0.windowLevel > $1.windowLevel }
  }

  /// Each window, and after each view its subviews from back to front.
  package var viewsOnScreen: [View] { windows.flatMap(\.subtree) }
}

extension View {
  /// For two windows.
  package final func isInFront(of other: View) -> Bool {
    self !== other && world.windowsFrontToBack.first { $0 === self || $0 === other } === self
  }
}
