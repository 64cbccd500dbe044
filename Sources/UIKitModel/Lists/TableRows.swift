import TouchEngine

/// The header, the cells and the footer that a table keeps one below the other.
struct TableRows {
  private struct Row {
    unowned let view: View
    /// The room above it, where a section's title would be.
    let gap: Double
  }

  private static var defaultHeight: Double { 44 }

  private var rows: [Row] = []

  init() {}

  /// The gaps between the frames that the views have now are kept.
  init(_ views: [View]) {
    var bottom = 0.0
    for view in views {
      rows.append(Row(view: view, gap: max(0, view.frame.minY - bottom)))
      bottom = max(bottom, view.frame.maxY)
    }
  }

  var views: [View] { rows.map(\.view) }

  func layOut(in table: TableView) {
    guard !rows.isEmpty else { return }
    var bottom = 0.0
    for row in rows where row.view.superview === table {
      // An inset table's rows are as far from its right edge as from its left.
      let inset = row.view.untransformedFrame.minX
      var frame = Rect(inset, bottom + row.gap, max(0, table.bounds.width - 2 * inset), row.view.bounds.height)
      row.view.frame = frame
      if let cell = row.view as? Cell { frame.size.height = height(of: cell, in: table) }
      row.view.frame = frame
      bottom = frame.maxY
    }
    table.contentSize = Size(table.bounds.width, bottom)
  }

  private func height(of cell: Cell, in table: TableView) -> Double {
    let stated = cell.rowHeight ?? table.rowHeight
    if stated >= 0 { return stated }
    let fitted = cell.fittedHeight
    return fitted > 0 ? fitted : Self.defaultHeight
  }
}
