import TouchEngine

extension World {
  /// One of UIKit's private buttons, such as a menu's item. The action is given the button that was tapped.
  func makeButton(
    _ className: String, titled title: String?, at place: AppGap.Place, onTap: @escaping (Control) -> Void
  ) -> Control {
    let button: Control = make(.button, className: className, at: place)
    let action = Action(token: ObjectIdentifier(button)) { [unowned button] _ in onTap(button) }
    button.text = title
    button.addAction(action, for: [.touchUpInside])
    return button
  }
}
