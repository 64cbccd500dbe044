/// `UITableView`.
final class TableView: ListView {
  var hasSwipeActions: Bool = false
  /// Also true while a row is being swiped, or shows its actions.
  var isEditing: Bool = false
  fileprivate var hasOpenRow: Bool = false

  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    alwaysBounceVertical = true
  }

  override func refusalToSelect() -> Reason? {
    guard hasOpenRow else { return super.refusalToSelect() }
    (hasOpenRow, isEditing) = (false, false)
    return Reason("table.swipe", "the tap closed a row's swipe actions")
  }
}

/// The pan that opens a row's swipe actions.
final class SwipeActionsRecognizer: PanRecognizer {
  private var table: TableView? { owner as? TableView }

  override func refusal(of touch: Touch) -> Reason? {
    table?.cell(holding: touch.view) == nil ? Reason("table.swipe", "the touch is not on a cell") : nil
  }

  override func refusalToBegin() -> Reason? {
    let (along, across) = (abs(inOwnView(velocity).x), abs(inOwnView(velocity).y))
    return along > across ? nil : Reason("table.swipe", "moved at $1 pt/s sideways, and $2 vertically", along, across)
  }

  override func performStockAction(_ state: GestureState) {
    guard let table else { return }
    if state.isFinal { table.hasOpenRow = state == .ended && inOwnView(translation).x <= -world.constants.tableSwipe }
    table.isEditing = !state.isFinal || table.hasOpenRow
    guard state == .ended, table.hasOpenRow else { return }
    world.trace.emit(.system, .system((table.cell(holding: claimed.first?.view) ?? table).id, .swipeActionsOpened))
  }
}

extension UIClass {
  package static let tableView: UIClass = UIClass(
    "UITableView", scrollView, TableView.self,
    parts: [
      Part(className: "_UISwipeActionPanGestureRecognizer", needs: "hasSwipeActions") { table, _ in
        table.flag("hasSwipeActions") == true
      }
    ],
    listProperties + [
      .stored("hasSwipeActions", \TableView.hasSwipeActions, "Adds the pan that swipes a row.", access: .scene),
      .stored("isEditing", \TableView.isEditing),
    ])
  static let swipeActionsPan: UIClass = UIClass("_UISwipeActionPanGestureRecognizer", pan, SwipeActionsRecognizer.self)
}
