import TouchEngine

extension Rule {
  static let tableSelection: Rule = Rule(
    "table.selection", .recorded, .touchArticle,
    "A list selects from its touches methods, so a cancelled touch selects nothing.")
  static let tableLift: Rule = Rule(
    "table.lift", .assumed, .project, "The finger must lift inside the cell that it came down on.")
  static let tableSwipe: Constant = Constant(
    "table.swipe", 40, "pt", .assumed, .project,
    "A mainly sideways pan that ends this far to the left opens a row's actions; the next tap closes them.")

  /// Those above, and the rules that no reason names.
  static let lists: [Rule] = [
    tableSelection,
    tableLift,
    tableSwipe,
  ]
}
