/// `UITableViewCell` and `UICollectionViewCell`.
package final class Cell: View {
  var isSelected: Bool = false
  var isEditing: Bool = false

  package var list: ListView? { ancestry.lazy.compactMap { $0 as? ListView }.first }
}

/// `UICollectionView`, and what a table shares with it. Selection uses the touches methods, and no recognizer.
package class ListView: ScrollView {
  package final var allowsSelection: Bool = true
  private final var pressed: (touch: Touch, cell: Cell)?
  private final var selected: Cell?

  final func cell(holding view: View?) -> Cell? {
    view?.ancestry.lazy.prefix { $0 !== self }.compactMap { $0 as? Cell }.first
  }

  final var visibleCells: [Cell] {
    subviews.compactMap { $0 as? Cell }.filter { !$0.isHidden && !$0.frame.intersection(bounds).isEmpty }
  }

  /// Why a tap on the cell selects nothing just now.
  func refusalToSelect() -> Reason? { allowsSelection ? nil : Reason("table.selection", "allowsSelection is false") }

  override func handle(_ callback: TouchCallback) -> Bool {
    if callback.phase == .began, pressed?.touch.isDown != true {
      let touch = callback.touches[0]
      pressed = cell(holding: touch.view).map { (touch, $0) }
    } else if callback.phase.isLift, let (touch, cell) = pressed, callback.touches.contains(where: { $0 === touch }) {
      pressed = nil
      if callback.phase == .ended { select(cell, liftedAt: touch.location) }
    }
    return false
  }

  private final func select(_ cell: Cell, liftedAt point: Point) {
    if let reason = refusalToSelect() { return world.trace.remark(on: cell, reason) }
    guard cell.pointInside(cell.convert(fromScreen: point)) else {
      return world.trace.remark(on: cell, Reason("table.lift", "the finger lifted outside the cell"))
    }
    selected?.isSelected = false
    (selected, cell.isSelected) = (cell, true)
    world.trace.emit(.select, .select(cell.id))
  }

  override func unlink() {
    super.unlink()
    (pressed, selected) = (nil, nil)
  }
}

extension UIClass {
  static var listProperties: [Property] {
    [
      .stored("allowsSelection", \ListView.allowsSelection),
      .objects("visibleCells", "UIView") { (list: ListView) in list.visibleCells },
    ]
  }

  private static var cellProperties: [Property] {
    [
      .stored("isSelected", \Cell.isSelected), .stored("isEditing", \Cell.isEditing),
      .object("contentView", "UIView") { (cell: Cell) in
        cell.subviews.first { $0.className.hasSuffix("ContentView") } ?? cell.subviews.first ?? cell
      },
    ]
  }

  package static let collectionView: UIClass = UIClass("UICollectionView", scrollView, ListView.self, listProperties)
  package static let tableCell: UIClass = UIClass("UITableViewCell", view, Cell.self, cellProperties)
  package static let collectionCell: UIClass = UIClass("UICollectionViewCell", view, Cell.self, cellProperties)
}
