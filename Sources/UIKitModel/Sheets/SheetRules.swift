import TouchEngine

extension Rule {
  static let sheetDirection: Rule = Rule(
    "sheet.direction", .derived, .decompiled("_UISheetInteraction"), "The dismissal pan begins only vertically.")
  static let sheetScroll: Constant = Constant(
    "sheet.scroll", 0.4, "s", .derived, .decompiled("_UISheetInteraction"),
    "A scroll view at its top that has rested this long hands a downward drag to the sheet.")
  static let sheetCompletion: Constant = Constant(
    "sheet.completion", 0.5, .assumed, .project,
    "The share of its height that a sheet must be projected past to be dismissed.")

  /// Those above, and the rules that no reason names.
  static let sheets: [Rule] = [
    sheetDirection,
    sheetScroll,
    sheetCompletion,
  ]
}
