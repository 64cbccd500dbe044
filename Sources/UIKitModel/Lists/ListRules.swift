import TouchEngine

extension Rule {
  package static let listHighlight: Rule = Rule(
    "list.highlight", .documented, .apple("uitableviewdelegate"),
    "When a list gets a touch it asks shouldHighlight, and a no stops the selection too.")

  package static let tableCallbacks: Rule = Rule(
    "table.callbacks", .documented, .apple("uitableviewdelegate"),
    "At the lift: willSelect, which can refuse or redirect; the old row's deselection; didSelect; the primary action.")

  package static let collectionCallbacks: Rule = Rule(
    "collection.callbacks", .documented, .apple("uicollectionviewdelegate"),
    "At the lift: shouldSelect, didSelect and didUnhighlight. With multiple selection a selected item is deselected.")

  static let listQuiet: Rule = Rule(
    "list.quiet", .documented, .apple("uitableview"),
    "Selecting from code tells no delegate. A table that is being edited selects only if it is allowed to.")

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
    listHighlight,
    tableCallbacks,
    collectionCallbacks,
    listQuiet,
    Rule(
      "list.flow", .documented, .apple("uicollectionviewflowlayout"),
      "A flow layout fills each line with as many items as fit, and spreads them out. Where the last line's go is assumed."
    ),
    Rule(
      "list.bounce", .assumed, .project,
      "A compositional layout makes its collection view bounce along its axis, however little it holds."),
    Rule(
      "list.sections", .assumed, .project,
      "A table's section header is 28 pt high, and a grouped table has 35 pt above each section. No header stays at the top as it scrolls."
    ),
    Rule(
      "cell.content", .recorded, .storedFrames,
      "A content view fills its cell, but for an accessory and the margin beside it. Only a disclosure indicator's width is recorded."
    ),
    Rule(
      "cell.lazy-content", .reported,
      Source(
        "github.com/Lickability/PinpointKit/pull/277; mo4tech.com/xcode12-ios14-cell-contentview-display-hierarchy-bug-explore.html"
      ),
      "From iOS 14 a table cell's content view is added when it is first used or laid out, so it covers what was added to the cell before."
    ),
    Rule(
      "cell.margins", .recorded, .storedFrames,
      "A table cell's margins are 11 pt above and below, or 15 from iOS 26, and at the sides those of a controller's view."
    ),
    Rule(
      "cell.self-sizing", .documented, .layoutGuide,
      "A row with no stated height is as low as its constraints allow. That one with none is 44 pt high is assumed."),
    Rule(
      "cell.resizing", .documented, .apple("uitableview/beginupdates()"),
      "A row keeps its height until the table is updated or, from iOS 16, the cell invalidates its intrinsic size."),
  ]
}
