import TouchEngine

/// `UITableView`.
package final class TableView: ListView {
  /// Also true while a row is being swiped, or shows its actions.
  var isEditing: Bool = false
  private var hasOpenRow: Bool = false
  /// Negative for `automaticDimension`.
  package var rowHeight: Double = -1 {
    didSet {
      content?.invalidateSizes()
      layout.setNeedsLayout()
    }
  }
  package var allowsSelectionDuringEditing: Bool = false
  package var allowsMultipleSelectionDuringEditing: Bool = false
  /// For a table with a data source.
  package unowned var headerView: View? { didSet { replace(oldValue, with: headerView) } }
  package unowned var footerView: View? { didSet { replace(oldValue, with: footerView) } }
  private var stripHeights: [Double] = []
  var rows: TableRows = TableRows() { didSet { layout.setNeedsLayout() } }

  package var hasSwipeActions: Bool {
    get { part(.swipeActions) != nil }
    set { setParts([.swipeActions], arePresent: newValue) }
  }

  required init(_ seed: Seed) {
    super.init(seed)
    alwaysBounceVertical = true
  }

  override package func attach(_ entity: Entity, as part: Part) {
    super.attach(entity, as: part)
    guard part === Part.swipeActions, let pan = entity as? Recognizer else { return }
    pan.builtInDelegate = SwipeActionsDelegate()
    pan.addAction(Action(target: self, TableView.handleSwipe))
  }

  override func layOutParts() {
    rows.layOut(in: self)
    // The app gives its header and its footer their heights.
    let heights = [headerView, footerView].map { $0?.bounds.height ?? 0 }
    if heights != exchange(&stripHeights, with: heights) { content?.invalidateArrangement() }
    super.layOutParts()
  }

  override var roomBeforeContent: Double { headerView?.bounds.height ?? 0 }

  override func contentDidGet(size: Size) {
    let footerHeight = footerView?.bounds.height ?? 0
    headerView?.frame = Rect(0, 0, size.width, roomBeforeContent)
    footerView?.frame = Rect(0, size.height, size.width, footerHeight)
    contentSize = Size(size.width, size.height + footerHeight)
  }

  private func replace(_ old: View?, with new: View?) {
    if old !== new, old?.superview === self { old?.removeFromSuperview() }
    if let new { add(new) }
    content?.invalidateArrangement()
  }

  override var refusalByState: Reason? {
    guard content != nil, isEditing, !hasOpenRow else { return super.refusalByState }
    let selects = allowsSelectionDuringEditing || allowsMultipleSelectionDuringEditing
    return selects ? nil : Reason(.listQuiet, "its table is being edited")
  }

  override var selectsSeveral: Bool { isEditing ? allowsMultipleSelectionDuringEditing : allowsMultipleSelection }

  override func refusalToSelect() -> Reason? {
    guard hasOpenRow else { return super.refusalToSelect() }
    hasOpenRow = false
    isEditing = false
    return Reason(.tableSwipe, "the tap closed a row's swipe actions")
  }

  private func handleSwipe(_ pan: PanRecognizer) {
    let state = pan.visibleState
    if state.isFinal { hasOpenRow = state == .ended && pan.inOwnView(pan.translation).x <= -world[.tableSwipe] }
    isEditing = !state.isFinal || hasOpenRow
    guard state == .ended, hasOpenRow else { return }
    world.trace.report(SystemEvent("swipeActionsOpened"), on: cell(holding: pan.claimed.first?.view) ?? self)
  }
}

/// Lets the pan that opens a row's swipe actions begin only on a cell, and only sideways.
private final class SwipeActionsDelegate: RecognizerDelegate {
  func recognizer(_ recognizer: Recognizer, shouldReceive touch: Touch) -> Answer? {
    let cell = (recognizer.owner as? TableView)?.cell(holding: touch.view)
    return cell == nil ? .no(Reason(.tableSwipe, "the touch is not on a cell")) : nil
  }

  func recognizerShouldBegin(_ recognizer: Recognizer) -> Answer? {
    guard let pan = recognizer as? PanRecognizer else { return nil }
    let velocity = pan.inOwnView(pan.velocity)
    let along = abs(velocity.x)
    let across = abs(velocity.y)
    if along > across { return nil }
    return .no(Reason(.tableSwipe, "moved at {1} pt/s sideways, and {2} vertically", along, across))
  }
}

extension Key<Bool> {
  static var hasSwipeActions: Key { Key("hasSwipeActions") }
}

extension Key<[Entity]> {
  package static var rows: Key { Key("rows") }
}

extension Part {
  fileprivate static let swipeActions: Part = Part(.swipeActionsPan, if: .flag(.hasSwipeActions))
}

extension UIClass {
  package static let tableView: UIClass = UIClass(
    "UITableView", scrollView, TableView.self, parts: [.swipeActions],
    listProperties + [
      .stored(.hasSwipeActions, \TableView.hasSwipeActions, "Adds the pan that swipes a row.", access: .scene),
      .stored("isEditing", \TableView.isEditing),
    ],
    later: [
      .references(
        .rows, "Views, or the labels of some of its `subviews`, which it stacks and sizes.",
        get: { (table: TableView) in table.rows.views }, set: { $0.rows = TableRows($1) }),
      .stored(
        .rowHeight, \TableView.rowHeight,
        "The height of each of its `rows`. The default, -1, fits each to its constraints.",
        range: -1...Limits.points),
    ])
  static let swipeActionsPan: UIClass = UIClass("_UISwipeActionPanGestureRecognizer", pan)
}
