import TouchEngine

/// What UIKit's private recognizers are for, as another framework's need to know it.
extension Recognizer {
  package final var opensMenu: Bool { self is MenuDriver }
  package final var liftsForDrag: Bool { self is DragLiftRecognizer }
  package final var movesSheet: Bool { self is SheetRecognizer }
  package final var delaysScrollContent: Bool { self is ScrollDelayRecognizer }
  package final var swipesRow: Bool { self is RowPanRecognizer }
}
