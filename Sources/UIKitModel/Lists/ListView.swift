import TouchEngine

/// `UITableViewCell` and `UICollectionViewCell`.
package final class Cell: View {
  var isSelected: Bool = false
  var isEditing: Bool = false

  package var list: ListView? { ancestry.lazy.compactMap { $0 as? ListView }.first }

  override package var firesOnTouchesEnded: Bool { false }
  override package var receiverOfTouches: View { list ?? self }

  override package func handle(_ callback: TouchCallback) -> Forwarding {
    if callback.phase == .ended, list == nil {
      world.trace.note(self, .notSelected, Reason(.tableSelection, "it is in no table or collection view"))
    }
    return .passOn
  }
}

/// `UICollectionView`, and what a table shares with it. Selection uses the touches methods, and no recognizer.
package class ListView: ScrollView {
  private struct Press {
    let touch: Touch
    unowned let cell: Cell
  }

  package final var allowsSelection: Bool = true
  private final var press: Press?
  private unowned final var selected: Cell?

  final func cell(holding view: View?) -> Cell? {
    view?.ancestry.lazy.prefix { $0 !== self }.compactMap { $0 as? Cell }.first
  }

  final var visibleCells: [Cell] {
    subviews.compactMap { $0 as? Cell }.filter { !$0.isHidden && !$0.frame.intersection(bounds).isEmpty }
  }

  /// Why a tap on the cell selects nothing just now.
  func refusalToSelect() -> Reason? { allowsSelection ? nil : Reason(.tableSelection, "allowsSelection is false") }

  override package func handle(_ callback: TouchCallback) -> Forwarding {
    if callback.phase == .began, press?.touch.isDown != true {
      let touch = callback.touches[0]
      press = cell(holding: touch.view).map { Press(touch: touch, cell: $0) }
    } else if callback.phase.isLift, let press, callback.touches.contains(where: { $0 === press.touch }) {
      self.press = nil
      if callback.phase == .ended { select(press.cell, liftedAt: press.touch.location) }
    }
    return super.handle(callback)
  }

  private final func select(_ cell: Cell, liftedAt point: Point) {
    if let reason = refusalToSelect() { return world.trace.note(cell, .notSelected, reason) }
    guard cell.pointInside(cell.convert(fromScreen: point)) else {
      return world.trace.note(cell, .notSelected, Reason(.tableLift, "the finger lifted outside the cell"))
    }
    selected?.isSelected = false
    selected = cell
    cell.isSelected = true
    world.trace.report(Selection(), on: cell)
  }
}

private struct Selection: FeatureEvent {
  var kind: RecordKind { .select }
  var name: String? { nil }
  var deed: String { "was selected" }
  var fires: Bool { true }
}

extension RecordKind {
  package static var select: RecordKind { RecordKind(feature: "select") }
}

extension Setback {
  fileprivate static var notSelected: Setback { Setback("was not selected") }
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
      .stored("isSelected", \Cell.isSelected),
      .stored("isEditing", \Cell.isEditing),
      .object("contentView", "UIView") { (cell: Cell) in
        cell.subviews.first { $0.className.hasSuffix("ContentView") } ?? cell.subviews.first ?? cell
      },
    ]
  }

  package static let collectionView: UIClass = UIClass("UICollectionView", scrollView, ListView.self, listProperties)
  package static let tableCell: UIClass = UIClass("UITableViewCell", view, Cell.self, cellProperties)
  package static let collectionCell: UIClass = UIClass("UICollectionViewCell", view, Cell.self, cellProperties)

  package var isCell: Bool { isKind(ofAny: [.tableCell, .collectionCell]) }
}

extension Feature {
  static var lists: Feature {
    let listCell = UIClass("UICollectionViewListCell", .collectionCell)
    return Feature(
      classes: [.tableView, .collectionView, .tableCell, .collectionCell, listCell, .swipeActionsPan],
      rules: Rule.lists, recordKinds: [.select])
  }
}
