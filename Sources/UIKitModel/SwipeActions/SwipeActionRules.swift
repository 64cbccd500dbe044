import TouchEngine

extension Rule {
  static let actionsSource: Rule = Rule(
    "actions.source", .documented, .apple("uiswipeactionsconfiguration"),
    "A row's actions come from the delegate or the list layout. With none, an editable row has Delete if there is a commit."
  )

  static let actionsPan: Constant = Constant(
    "actions.pan", 25, "pt", .derived, .decompiled("_UISwipeActionPanGestureRecognizer"),
    "The pan that opens a row needs this distance, and fails if it is more vertical than horizontal.")

  static let actionsPanSpeed: Constant = Constant(
    "actions.pan.speed", 50, "pt/s", .derived, .decompiled("_UISwipeHandler"),
    "A faster release opens or closes the row. A slower one opens it past half its buttons' width.")

  static let actionsFull: Constant = Constant(
    "actions.full", 0.6, .assumed, .project,
    "A swipe over this share of the row runs the first action, if that is allowed.")

  static let actionsButton: Constant = Constant(
    "actions.button", 74, "pt", .assumed, .project, "The width of a swipe action's button.")

  static let actionsClose: Rule = Rule(
    "actions.close", .derived, .decompiled("_UISwipeDismissalGestureRecognizer"),
    "While a row is open, a tap elsewhere in the list is held back, and only closes it.")
}

extension Feature {
  static var swipeActions: Feature {
    Feature(
      classes: [],
      rules: [
        .actionsSource, Rule.actionsPan, Rule.actionsPanSpeed, Rule.actionsFull, Rule.actionsButton, .actionsClose,
      ],
      unlistedClasses: [Part.rowPan.type, Part.rowDismissal.type])
  }
}
