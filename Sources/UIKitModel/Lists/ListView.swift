import TouchEngine

/// `UICollectionView`, and what a table shares with it. Selection uses the touches methods, and no recognizer.
package class ListView: ScrollView {
  private struct Press {
    let touch: Touch
    unowned let cell: Cell
  }

  package final var allowsSelection: Bool = true
  package final var allowsMultipleSelection: Bool = false
  /// Nil unless its cells come from a data source.
  package final var content: ListContent? { didSet { layout.setNeedsLayout() } }
  package internal(set) final var selectedPaths: [ItemPath] = []
  /// It stays in sight, behind the cells.
  package unowned final var backgroundView: View? {
    didSet {
      if oldValue?.superview === self { oldValue?.removeFromSuperview() }
      if let backgroundView { add(backgroundView, at: 0) }
      layout.setNeedsLayout()
    }
  }
  /// Nil until a row may have actions.
  final var rowSwipe: RowSwipe?
  private final var press: Press?
  private unowned final var selected: Cell?

  final func cell(holding view: View?) -> Cell? {
    view?.ancestry.lazy.prefix { $0 !== self }.compactMap { $0 as? Cell }.first
  }

  package final var visibleCells: [Cell] {
    subviews.compactMap { $0 as? Cell }.filter { !$0.isHidden && !$0.frame.intersection(bounds).isEmpty }
  }

  /// A row that scrolls under a bar keeps its margins.
  override func absorb(safeArea: Insets) -> Insets {
    let rest = super.absorb(safeArea: safeArea)
    return Insets(0, rest.left, 0, rest.right)
  }

  /// Why no cell can be selected.
  var refusalByState: Reason? { allowsSelection ? nil : Reason(.tableSelection, "allowsSelection is false") }

  package final var isBeingEdited: Bool { (self as? TableView)?.isEditing == true }
  var selectsSeveral: Bool { allowsMultipleSelection }

  /// Why this tap selects nothing.
  func refusalToSelect() -> Reason? { refusalByState }

  override func layOutParts() {
    backgroundView?.frame = bounds
    if window != nil { content?.tile() }
  }

  override func willBeginDragging() {
    super.willBeginDragging()
    rowSwipe?.close()
  }

  /// Before the first section.
  var roomBeforeContent: Double { 0 }

  func contentDidGet(size: Size) { contentSize = size }

  /// UIKit's `reloadData`.
  package final func reload() {
    selectedPaths = []
    content?.reload()
  }

  override package func handle(_ callback: TouchCallback) -> Forwarding {
    if callback.phase == .began, press?.touch.isDown != true {
      let touch = callback.touches[0]
      press = cell(holding: touch.view).flatMap { highlight($0) ? Press(touch: touch, cell: $0) : nil }
    } else if callback.phase.isLift, let press, callback.touches.contains(where: { $0 === press.touch }) {
      self.press = nil
      if self is TableView { unhighlight(press.cell) }
      if callback.phase == .ended { select(press.cell, liftedAt: press.touch.location) }
      unhighlight(press.cell)
    }
    return super.handle(callback)
  }

  private final func select(_ cell: Cell, liftedAt point: Point) {
    if let reason = refusalToSelect() { return world.trace.note(cell, .notSelected, reason) }
    guard cell.pointInside(cell.convert(fromScreen: point)) else {
      return world.trace.note(cell, .notSelected, Reason(.tableLift, "the finger lifted outside the cell"))
    }
    if let content, let path = content.path(of: cell) { return select(cell, at: path, in: content) }
    selected?.isSelected = false
    selected = cell
    cell.isSelected = true
    world.trace.report(Selection(), on: cell) { cell.onSelect?() }
  }
}

extension RecordKind {
  package static var select: RecordKind { RecordKind(feature: "select") }
}

extension Setback {
  static var notSelected: Setback { Setback("was not selected") }
}

extension UIClass {
  static var listProperties: [Property] {
    [
      .stored("allowsSelection", \ListView.allowsSelection),
      .objects("visibleCells", "UIView") { (list: ListView) in list.visibleCells },
    ]
  }

  package static let collectionView: UIClass = UIClass("UICollectionView", scrollView, ListView.self, listProperties)
}

extension Feature {
  static var lists: Feature {
    let listCell = UIClass("UICollectionViewListCell", .collectionCell)
    return Feature(
      classes: [
        .tableView, .collectionView, .tableCell, .collectionCell, listCell, .cellContentView, .swipeActionsPan,
      ],
      rules: Rule.lists)
  }
}
