import TouchEngine

extension Rule {
  static let textTap: Rule = Rule(
    "text.tap", .derived, .decompiled("UITextNonEditableInteraction"),
    "A text field or view that is not being edited has a single and a double tap. The single tap starts the editing.")

  static let textWhileEditing: Rule = Rule(
    "text.while-editing", .assumed, .project,
    "Text that is being edited has no recognizers. UIKit's select and move the caret.")

  static let keyboardCover: Constant = Constant(
    "keyboard.cover", 302, "pt", .assumed, .project,
    "The keyboard is a higher window, this high above the bottom inset, that takes every touch from the moment it is asked for."
  )

  /// Those above, and the rules that no reason names.
  static let editing: [Rule] = [
    textTap,
    textWhileEditing,
    Rule(
      "text.editing", .documented, .apple("uitextfielddelegate"),
      "shouldBeginEditing can refuse. The old first responder resigns; then come the keyboard and didBeginEditing."),
    Rule(
      "text.leaving", .assumed, .project,
      "The first responder resigns when it leaves the window, or a screen is presented. One in no window waits for one."
    ),
    Rule(
      "keyboard.dismiss", .documented, .apple("uiscrollview/keyboarddismissmode-swift.property"),
      "onDrag resigns as a drag begins, and interactive when a drag ends down on the keyboard."),
    keyboardCover,
  ]
}

extension Feature {
  static var editing: Feature { Feature(classes: [], rules: Rule.editing, unlistedClasses: [Part.textTap.type]) }
}
