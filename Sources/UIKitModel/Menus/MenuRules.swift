import TouchEngine

extension Rule.Source {
  fileprivate static var clickPresentation: Self { decompiled("_UIClickPresentationInteraction") }
}

extension Rule {
  static let menuAsk: Constant = Constant(
    "menu.times", 0.15, "s", .derived, .clickPresentation,
    "When a press asks for its menu. A shorter touch is an ordinary tap.")

  static let menuPress: Constant = Constant(
    "menu.times.press", 0.4, "s", .derived, .clickPresentation, "A lift after this opens the menu.")

  static let menuHold: Constant = Constant(
    "menu.times.hold", 0.725, "s", .derived, .clickPresentation,
    "A finger that is held this long opens the menu. That it opens just then is assumed.")

  static let menuMovement: Constant = Constant(
    "menu.movement", 10, "pt", .derived, .clickPresentation,
    "More movement on either axis, or a second finger, ends the press. Pans wait for that.")

  static let menuWins: Rule = Rule(
    "menu.wins", .derived, .clickPresentation,
    "Long presses wait for the menu to fail. An opened menu excludes taps, and cancels the view's touch.")

  static let menuEarlyLift: Rule = Rule(
    "menu.early-lift", .assumed, .project, "A lift after the menu was asked for, and before the press counts, is a tap."
  )

  static let menuNil: Rule = Rule(
    "menu.nil", .documented, .apple("uicontextmenuinteractiondelegate"),
    "A nil configuration means no menu. A list asks its delegate about the row.")

  static let menuOpen: Rule = Rule(
    "menu.open", .assumed, .project,
    "An open menu covers the window, and a tap outside only closes it. Its items are 250 by 44 pt, below the touch.")

  package static let menuPrimary: Rule = Rule(
    "menu.primary", .documented, .apple("uicontrol/showsmenuasprimaryaction"),
    "With showsMenuAsPrimaryAction, a control opens its menu at touch-down.")

  /// Those above, and the rules that no reason names.
  static let menus: [Rule] = [
    Rule(
      "menu.recognizers", .derived, .clickPresentation,
      "A view with a context menu has a one-finger timer, and two recognizers that only carry its relations."),
    menuAsk, menuPress, menuHold, menuMovement, menuWins, menuEarlyLift, menuNil, menuOpen, menuPrimary,
  ]
}

extension Feature {
  static var menus: Feature {
    Feature(classes: [], rules: Rule.menus, unlistedClasses: [Part.menuDriver.type, Part.menuFailure.type])
  }
}
