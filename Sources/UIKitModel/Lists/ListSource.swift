import TouchEngine

/// `IndexPath`.
package struct ItemPath: Hashable, Comparable, Sendable {
  package let section: Int
  package let item: Int

  package init(section: Int, item: Int) {
    self.section = section
    self.item = item
  }

  package static func < (a: ItemPath, b: ItemPath) -> Bool { (a.section, a.item) < (b.section, b.item) }
}

/// Something in a list that gets a view while it is in sight.
package enum ListElement: Hashable, Sendable {
  case cell(ItemPath)
  case header(section: Int)
  case footer(section: Int)

  var path: ItemPath? { if case .cell(let path) = self { path } else { nil } }
}

/// What a list tells its delegate about one item.
package enum ListNews: Sendable {
  case willDisplay, didEndDisplaying, didHighlight, didUnhighlight, didSelect, didDeselect
  /// For a swipe.
  case willBeginEditing, didEndEditing
}

/// A list's data source, its delegate and its layout object, as the list sees them.
package protocol ListSource: AnyObject {
  /// One for each section.
  func itemCounts() -> [Int]
  func shape(forCounts counts: [Int]) -> ListShape
  /// Nil leaves its place empty.
  func view(for element: ListElement) -> View?
  /// Whether the app has code that a selection of the cell runs.
  func actsOnSelection(of cell: View) -> Bool
  func mayHighlight(_ path: ItemPath) -> Bool
  /// Nil refuses the selection.
  func pathToSelect(for path: ItemPath) -> ItemPath?
  func mayDeselect(_ path: ItemPath) -> Bool
  func swipeActions(at path: ItemPath, on side: SwipeActions.Side) -> SwipeActions?
  func mayMove(_ path: ItemPath) -> Bool
  func move(_ path: ItemPath, towards proposed: ItemPath)
  func tell(_ news: ListNews, about path: ItemPath, cell: View?)
  /// The list has ignored a reload, since each one has led to the next.
  func didReloadWithoutEnd()
}
