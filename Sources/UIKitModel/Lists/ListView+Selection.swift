import TouchEngine

/// Highlighting and selecting in a list that has a data source.
extension ListView {
  /// - Returns: Whether the press can lead to a selection.
  final func highlight(_ cell: Cell) -> Bool {
    guard let source = content?.source, let path = content?.path(of: cell), refusalByState == nil else { return true }
    guard source.mayHighlight(path) else {
      world.trace.note(cell, .notSelected, Reason(.listHighlight, "its list's delegate would not have it highlighted"))
      return false
    }
    cell.isHighlighted = true
    source.tell(.didHighlight, about: path, cell: cell)
    return true
  }

  final func unhighlight(_ cell: Cell) {
    guard cell.isHighlighted else { return }
    cell.isHighlighted = false
    if let path = content?.path(of: cell) { content?.source.tell(.didUnhighlight, about: path, cell: cell) }
  }

  /// For a tap.
  final func select(_ cell: Cell, at tapped: ItemPath, in content: ListContent) {
    let source = content.source
    if selectsSeveral, selectedPaths.contains(tapped) {
      guard source.mayDeselect(tapped) else { return }
      deselect(tapped)
      return source.tell(.didDeselect, about: tapped, cell: cell)
    }
    guard let path = source.pathToSelect(for: tapped) else {
      let rule: Rule = self is TableView ? .tableCallbacks : .collectionCallbacks
      return world.trace.note(cell, .notSelected, Reason(rule, "its list's delegate refused the selection"))
    }
    for other in selectedPaths where other != path && !selectsSeveral {
      // Only a table asks here, and its answer cannot keep a second row selected.
      if self is TableView { _ = source.mayDeselect(other) }
      deselect(other)
      source.tell(.didDeselect, about: other, cell: nil)
    }
    select(path)
    let chosen = self.cell(at: path) ?? cell
    world.trace.report(Selection(path: path), on: chosen) { source.tell(.didSelect, about: path, cell: chosen) }
  }

  /// As from code, which tells no delegate.
  package final func select(_ path: ItemPath) {
    for other in selectedPaths where other != path && !selectsSeveral { deselect(other) }
    if !selectedPaths.contains(path) { selectedPaths.append(path) }
    cell(at: path)?.isSelected = true
  }

  package final func deselect(_ path: ItemPath) {
    selectedPaths.removeAll { $0 == path }
    cell(at: path)?.isSelected = false
  }

  final func willShow(_ view: View, at path: ItemPath) {
    (view as? Cell)?.isSelected = selectedPaths.contains(path)
    content?.source.tell(.willDisplay, about: path, cell: view)
  }

  private final func cell(at path: ItemPath) -> Cell? { content?.shownCells.first { $0.path == path }?.view as? Cell }
}

/// The record of a cell's selection.
package struct Selection: FeatureEvent {
  /// Nil in a list with no data source.
  package var path: ItemPath?

  package var kind: RecordKind { .select }
  package var name: String? { nil }
  package var deed: String { "was selected" }
  package var fires: Bool { true }
  package var details: String { path.map { "section \($0.section), item \($0.item)" } ?? "" }

  package var measures: [(name: String, value: Literal)] {
    path.map { [("indexPath", .list([.number(Double($0.section)), .number(Double($0.item))]))] } ?? []
  }
}
