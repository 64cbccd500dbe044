import TouchEngine

/// A text field or a text view.
protocol TextInput: View {
  var isEditable: Bool { get }
  /// Whether its own taps take touches.
  var isSelectable: Bool { get }
}

extension TextInput {
  /// Those with which editing starts. With sources it always has them.
  func setHasTaps(_ hasTaps: Bool) { setParts([.textTap, .textDoubleTap], arePresent: hasTaps) }

  func editingDidChange() {
    let isEditing = isFirstResponder
    assumptions = isEditing ? [.textWhileEditing] : []
    world.trace.report(EditingChange(isBeginning: isEditing), on: self) {
      call(isEditing ? .didBeginEditing : .didEndEditing, [])
      (self as? Control)?.send(isEditing ? .editingDidBegin : .editingDidEnd)
    }
  }
}

/// The record of the start or the end of editing.
private struct EditingChange: FeatureEvent {
  let isBeginning: Bool

  var kind: RecordKind { .system }
  var name: String? { isBeginning ? "editingBegan" : "editingEnded" }
  var deed: String { isBeginning ? "began editing" : "ended editing" }
  var fires: Bool { isBeginning }
}

private final class TextTapRecognizer: TapRecognizer {
  private var input: (any TextInput)? { owner as? any TextInput }

  override func didLoad() {
    if role === Part.textDoubleTap { numberOfTapsRequired = 2 }
    addAction(Action(target: self, TextTapRecognizer.edit))
  }

  override var dormancy: Reason? {
    guard let input else { return nil }
    if input.isFirstResponder { return Reason(.textWhileEditing, "{other} is being edited", other: input.identity) }
    return input.isEditable || input.isSelectable
      ? nil : Reason(.textTap, "its text can be neither edited nor selected")
  }

  private func edit() { input?.becomeFirstResponder() }
}

extension Part {
  private static let textTapClass: UIClass = UIClass("UITextTapRecognizer", .tap, TextTapRecognizer.self)

  static let textTap: Part = Part("singleTapGestureRecognizer", textTapClass)
  fileprivate static let textDoubleTap: Part = Part("doubleTapGestureRecognizer", textTapClass)
}

extension Property {
  static var editsText: Property {
    Property(
      "editsText", .bool, .scene, "If true, a tap starts editing and brings up the keyboard.",
      set: { ($0 as? any TextInput)?.setHasTaps(Bool(value: $1) == true) })
  }
}
