import TouchEngine

/// The keyboard, as the window that covers the bottom of the screen.
final class Keyboard: WorldState {
  private static var windowLevel: Double { 10_000_000 }
  /// How long after the "will" notifications the "did" ones come.
  private static var seconds: Double { 0.25 }

  fileprivate unowned var owner: World?
  fileprivate unowned var window: Window?

  private var world: World {
    guard let owner else { preconditionFailure("a keyboard is reached only through its world") }
    return owner
  }

  var isShown: Bool = false {
    didSet { if isShown != oldValue { move() } }
  }

  /// In screen coordinates. It lies just below the screen while it is not shown.
  var frame: Rect { frame(isShown: isShown) }

  private func frame(isShown: Bool) -> Rect {
    // A screen that is on its side has a lower one.
    let height = min(world[.keyboardCover] + world.safeArea.bottom, world.screen.height * 0.55)
    return Rect(0, world.screen.height - (isShown ? height : 0), world.screen.width, height)
  }

  private func move() {
    let window: Window = window ?? world.make(.window, className: "UIRemoteKeyboardWindow")
    self.window = window
    window.windowLevel = Self.windowLevel
    window.pose.origin = frame.origin
    window.pose.bounds.size = frame.size
    window.rest(on: Rule.keyboardCover)
    if isShown { world.addWindow(window) } else { world.removeWindow(window) }
    for view in world.viewsOnScreen where view.part(.keyboardGuide) != nil {
      world.layoutSystem.engine(for: view).invalidateMeasures(of: view)
      view.layout.setNeedsLayout()
    }
    notify()
  }

  private func notify() {
    guard let application = world[.application], application.isOverriding(.keyboardDidMove) else { return }
    let verb = isShown ? "Show" : "Hide"
    let details: [Value] = [.rect(frame(isShown: !isShown)), .rect(frame), .number(Self.seconds)]
    func post(_ tense: String) {
      for change in ["ChangeFrame", verb] { application.call(.keyboardDidMove, [.string(tense + change)] + details) }
    }
    post("Will")
    world.clock.schedule(after: Self.seconds) { post("Did") }
  }
}

extension World {
  var keyboard: Keyboard {
    let keyboard = state(Keyboard.self)
    keyboard.owner = self
    return keyboard
  }

  /// Those that are the app's.
  package var appWindows: [Window] { windows.filter { $0 !== keyboard.window } }
}

/// `UIScrollView.KeyboardDismissMode`.
package enum KeyboardDismissMode: String, NamedCase {
  case none, onDrag, interactive, onDragWithAccessory, interactiveWithAccessory

  package static var typeName: String { "UIScrollView.KeyboardDismissMode" }
}

extension ScrollView {
  final func dismissKeyboardAsDragBegins() {
    if keyboardDismissMode == .onDrag || keyboardDismissMode == .onDragWithAccessory { window?.endEditing() }
  }

  final func dismissKeyboardAsDragEnds(at point: Point) {
    guard keyboardDismissMode == .interactive || keyboardDismissMode == .interactiveWithAccessory else { return }
    if world.keyboard.frame.contains(point) { window?.endEditing() }
  }
}

extension Hook {
  /// Of the application. The name is that of the notification, such as `WillShow`.
  package static let keyboardDidMove: Hook = Hook(
    "keyboardDidMove", [(["name"], .string), (["from"], .rect), (["to"], .rect), (["seconds"], .number)])
}
