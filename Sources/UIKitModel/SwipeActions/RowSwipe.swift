import TouchEngine

/// The one row of a list that is being swiped, or that shows its actions.
final class RowSwipe {
  private struct Row {
    unowned let cell: Cell
    let path: ItemPath?
    let side: SwipeActions.Side
    let actions: SwipeActions
    var buttons: [Unowned<Control>] = []
    /// How much of the buttons shows, and how much did when the pan began.
    var reveal: Double = 0
    var revealAtStart: Double = 0
  }

  private unowned let list: ListView
  private var row: Row?
  /// The row that the pan will take if it wins.
  private var candidate: Row?

  init(of list: ListView) { self.list = list }

  private var world: World { list.world }
  var isOpen: Bool { row != nil }

  func isButton(_ view: View?) -> Bool { row?.buttons.contains { $0.object === view } == true }

  /// - Returns: Why a swipe on that view moves no row.
  func prepare(touching view: View?, side: SwipeActions.Side) -> Reason? {
    candidate = nil
    let cell = list.cell(holding: view)
    if let row, row.cell === cell || isButton(view) { return nil }
    guard row == nil else {
      close()
      return Reason(.actionsClose, "another row was open, and the swipe only closed that")
    }
    guard let cell, !list.isBeingEdited else {
      return Reason(.actionsSource, "the touch is on no row that can be swiped")
    }
    let path = list.content?.path(of: cell)
    let given = path.flatMap { list.content?.source.swipeActions(at: $0, on: side) }
    guard let actions = given ?? cell.swipeActionSource?(side) ?? cell.swipeActions.actions(on: side) else {
      return Reason(.actionsSource, "{other} has no actions on that side", other: cell.identity)
    }
    candidate = Row(cell: cell, path: path, side: side, actions: actions)
    return nil
  }

  // MARK: Following the finger

  func begin(shiftedBy shift: Double) {
    if var new = exchange(&candidate, with: nil) {
      new.buttons = new.actions.items.map(makeButton).map(Unowned.init)
      row = new
      (list as? TableView)?.isEditing = true
      tell(.willBeginEditing, about: new)
    }
    let reveal = row?.reveal ?? 0
    row?.revealAtStart = reveal
    follow(shift)
  }

  func follow(_ shift: Double) {
    guard let row else { return }
    show(reveal: max(0, row.revealAtStart + shift * row.side.sign))
  }

  func release(velocity: Double) {
    guard let row else { return }
    let outwards = velocity * row.side.sign
    let isFast = abs(outwards) > world[.actionsPanSpeed]
    let width = Double(row.buttons.count) * world[.actionsButton]
    guard isFast ? outwards > 0 : row.reveal > width / 2 else { return close() }
    let isFull = row.actions.allowsFullSwipe && row.reveal >= max(width, row.cell.bounds.width * world[.actionsFull])
    if row.actions.allowsFullSwipe { list.rest(on: Rule.actionsFull) }
    show(reveal: width)
    world.trace.report(SystemEvent("swipeActionsOpened"), on: row.cell)
    if isFull { row.buttons[0].object.send(.touchUpInside) }
  }

  func close() {
    guard let closing = exchange(&row, with: nil) else { return }
    closing.cell.transform = .identity
    for button in closing.buttons { button.object.removeFromSuperview() }
    (list as? TableView)?.isEditing = false
    tell(.didEndEditing, about: closing)
  }

  /// Its cell is about to be reused.
  func forget(_ cell: View) {
    if row?.cell === cell { close() }
  }

  // MARK: The views

  private func makeButton(for item: SwipeActions.Item) -> Control {
    let button = world.makeButton("UISwipeActionStandardButton", titled: item.title, at: list.place) {
      [weak self] tapped in
      item.perform { [unowned tapped] in if self?.isButton(tapped) == true { self?.close() } }
    }
    button.assumptions = [Rule.actionsButton]
    list.add(button)
    return button
  }

  private func show(reveal: Double) {
    row?.reveal = reveal
    guard let row else { return }
    let frame = row.cell.untransformedFrame
    let width = reveal / Double(row.buttons.count)
    row.cell.transform = Transform(translation: Point(reveal * row.side.sign, 0))
    for (index, button) in row.buttons.enumerated() {
      let distance = Double(index) * width
      let left = row.side == .leading ? frame.minX + distance : frame.maxX - distance - width
      button.object.frame = Rect(left, frame.minY, width, frame.height)
    }
  }

  private func tell(_ news: ListNews, about row: Row) {
    if let path = row.path { list.content?.source.tell(news, about: path, cell: row.cell) }
  }
}

extension ListView {
  /// For a cell that is about to leave it.
  package final func closeSwipeActions(of cell: Cell) { rowSwipe?.forget(cell) }

  /// Gives it the recognizers with which rows are swiped, in place of the plain one of `hasSwipeActions`.
  package final func enableSwipeActions() {
    guard rowSwipe == nil else { return }
    rowSwipe = RowSwipe(of: self)
    (self as? TableView)?.hasSwipeActions = false
    setParts([.rowPan, .rowDismissal], arePresent: true)
  }
}
