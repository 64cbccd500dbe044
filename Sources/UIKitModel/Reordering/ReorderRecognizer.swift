import TouchEngine

/// Drags a row of a table that is being edited by the handle at its trailing end.
private final class ReorderRecognizer: Recognizer {
  private unowned var cell: Cell?
  private var table: TableView? { owner as? TableView }

  required init(_ seed: Seed) {
    super.init(seed)
    extraDepth = Limits.viewDepth
    addAction(Action(target: self, ReorderRecognizer.dropRow))
  }

  override var dormancy: Reason? {
    table?.isEditing == true && table?.rowSwipe?.isOpen != true
      ? nil : Reason(.tableReorder, "its table is not being edited")
  }

  override func touchesBegan(_ changed: TouchSet) {
    guard state == .possible else { return }
    guard let table, let touched = table.cell(holding: touches.first?.view), table.mayMove(touched) else {
      return set(.failed, Reason(.tableReorder, "the touch is on no row that can move"))
    }
    table.rest(on: Rule.tableReorder)
    let distance = touched.bounds.maxX - touched.convert(fromScreen: centroid).x
    guard distance <= world[.tableReorder] else {
      return set(
        .failed, Reason(.tableReorder, "the touch is {1} pt from the row's end, and misses its handle", distance))
    }
    cell = touched
    set(.began, Reason(.tableReorder, "the touch is on the handle of {other}", other: touched.identity))
  }

  override func touchesEnded(_ changed: TouchSet) { set(.ended, Reason(.tableReorder, "the finger lifted")) }

  private func dropRow() {
    guard visibleState == .ended, let table, let cell else { return }
    let height = table.convert(fromScreen: centroid).y
    let nearest = table.visibleCells.min { abs($0.frame.center.y - height) < abs($1.frame.center.y - height) }
    guard let nearest, nearest !== cell else { return }
    world.trace.report(SystemEvent("rowMoved"), on: cell) {
      guard let content = table.content, let origin = content.path(of: cell), let end = content.path(of: nearest) else {
        return
      }
      content.source.move(origin, towards: end)
      content.reload()
    }
  }
}

extension TableView {
  package func enableReordering() { setParts([.reorder], arePresent: true) }

  fileprivate func mayMove(_ cell: Cell) -> Bool {
    guard let content, let path = content.path(of: cell) else { return cell.showsReorderControl }
    return content.source.mayMove(path)
  }
}

extension Part {
  /// UIKit has a control in each cell; the class name is this project's.
  fileprivate static let reorder: Part = Part(
    UIClass("_UITableReorderGestureRecognizer", .recognizer, ReorderRecognizer.self))
}

extension Rule {
  fileprivate static let tableReorder: Constant = Constant(
    "table.reorder", 44, "pt", .assumed, .project,
    "The width of the handle by which a row of an editing table is dragged. The move is sent at the lift.")
}

extension Feature {
  static var reordering: Feature {
    Feature(classes: [], rules: [Rule.tableReorder], unlistedClasses: [Part.reorder.type])
  }
}
