import TouchEngine

/// Which responder of a world is the first.
package final class Focus: WorldState {
  package fileprivate(set) unowned var first: Responder?
  /// One that asked while it was in no window.
  fileprivate unowned var waiting: View?
  /// Set while one gives way to another, so that the keyboard can stay.
  fileprivate var isSwitching: Bool = false

  package init() {}

  func viewDidChangeWindow(_ moved: View) {
    if let view = first as? View, view.window == nil { view.resignFirstResponder() }
    if let view = waiting, view.isDescendant(of: moved), view.window != nil { view.becomeFirstResponder() }
  }
}

extension Responder {
  private final var focus: Focus { world.state(Focus.self) }
  package final var isFirstResponder: Bool { focus.first === self }

  /// The app's override, or else UIKit's.
  @discardableResult
  final func becomeFirstResponder() -> Bool { ask(.becomeFirstResponder, []) ?? becomeFirstResponderAsUIKit() }

  @discardableResult
  final func resignFirstResponder() -> Bool { ask(.resignFirstResponder, []) ?? resignFirstResponderAsUIKit() }

  package final var canBecomeFirstResponderAsUIKit: Bool { (self as? any TextInput)?.isEditable == true }

  package final func becomeFirstResponderAsUIKit() -> Bool {
    guard !isFirstResponder else { return true }
    guard ask(.canBecomeFirstResponder, []) ?? canBecomeFirstResponderAsUIKit else { return false }
    focus.waiting = (self as? View).flatMap { $0.window == nil ? $0 : nil }
    guard focus.waiting == nil, ask(.shouldBeginEditing, []) != false else { return false }
    focus.isSwitching = true
    let hasRoom = focus.first?.resignFirstResponder() ?? true
    focus.isSwitching = false
    guard hasRoom else { return false }
    focus.first = self
    world.keyboard.isShown = self is any TextInput
    (self as? any TextInput)?.editingDidChange()
    return true
  }

  package final func resignFirstResponderAsUIKit() -> Bool {
    if focus.waiting === self { focus.waiting = nil }
    guard isFirstResponder else { return true }
    guard ask(.shouldEndEditing, []) != false else { return false }
    focus.first = nil
    if !focus.isSwitching { world.keyboard.isShown = false }
    (self as? any TextInput)?.editingDidChange()
    return true
  }
}

extension View {
  /// Makes the first responder resign, if that is this view or is inside it.
  @discardableResult
  package final func endEditing() -> Bool {
    guard let first = world.state(Focus.self).first as? View, first.isDescendant(of: self) else { return true }
    return first.resignFirstResponder()
  }
}

extension Hook {
  package static let becomeFirstResponder: Hook = Hook("becomeFirstResponder", [], returning: .bool)
  package static let resignFirstResponder: Hook = Hook("resignFirstResponder", [], returning: .bool)
  package static let canBecomeFirstResponder: Hook = Hook("canBecomeFirstResponder", [], returning: .bool)
  package static let shouldBeginEditing: Hook = Hook("shouldBeginEditing", [], returning: .bool)
  package static let shouldEndEditing: Hook = Hook("shouldEndEditing", [], returning: .bool)
  package static let didBeginEditing: Hook = Hook("didBeginEditing", [])
  package static let didEndEditing: Hook = Hook("didEndEditing", [])
}
