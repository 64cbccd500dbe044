import TouchEngine

extension Rule {
  static let sheetDirection: Rule = Rule(
    "sheet.direction", .derived, .decompiled("_UISheetInteraction"), "The dismissal pan begins only vertically.")
  static let sheetScroll: Constant = Constant(
    "sheet.scroll", 0.4, "s", .derived, .decompiled("_UISheetInteraction"),
    "A scroll view at its top that has rested this long hands a downward drag to the sheet.")
  static let sheetCompletion: Constant = Constant(
    "sheet.completion", 0.5, .assumed, .project,
    "The share of its height that a scene's sheet with no detents must be projected past to be dismissed.")

  static let sheetHeights: Constant = Constant(
    "sheet.heights", 10, "pt", .derived, .sheetNotes,
    "The large detent starts this far below the top inset. From iOS 26 a lower sheet is scaled to leave 8 pt around it."
  )

  static let sheetHeightsMedium: Constant = Constant(
    "sheet.heights.medium", 0.56, .derived, .sheetNotes, "The medium detent's share of the large one's height.")

  static let sheetSettle: Constant = Constant(
    "sheet.settle", 1, .assumed, .project,
    "A sheet goes at once to the detent, or the dismissal, nearest to where a scroll view would coast, times this.")

  /// Those above, and the rules that no reason names.
  static let sheets: [Rule] = [
    sheetDirection,
    sheetScroll,
    sheetCompletion,
    Rule(
      "sheet.detents", .documented, .apple("uisheetpresentationcontroller/detents"),
      "A sheet opens at its selected detent, or else the smallest. Its delegate hears only of the user's changes."),
    sheetHeights,
    sheetHeightsMedium,
    Rule(
      "sheet.undimmed", .documented, .apple("uisheetpresentationcontroller/largestundimmeddetentidentifier"),
      "A dimming view takes the touches around a sheet, unless it is at or below the largest undimmed detent."),
    Rule(
      "sheet.dim-tap", .derived, .decompiled("UISheetPresentationController"),
      "A tap on that view dismisses a sheet below full height. One that may not go drops to the largest undimmed detent."
    ),
    Rule(
      "sheet.modal", .documented, .apple("uiviewcontroller/ismodalinpresentation"),
      "Only the user's dismissal tells the delegate. A sheet that may not go stays, and reports the attempt."),
    Rule(
      "sheet.expand", .documented, .apple("uisheetpresentationcontroller/prefersscrollingexpandswhenscrolledtoedge"),
      "A drag up in a scroll view at its top first raises the sheet."),
    sheetSettle,
  ]
}

extension Rule.Source {
  fileprivate static var sheetNotes: Self { Self("the Jwift web library's notes on iOS 26's decompiled sheet") }
}
