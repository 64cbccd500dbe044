import TouchEngine

/// `UITableViewCell` and `UICollectionViewCell`.
package final class Cell: StockView {
  package enum Accessory: String, NamedCase {
    case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton

    package static var typeName: String { "UITableViewCell.AccessoryType" }

    fileprivate var width: Double {
      switch self {
      case .none: 0
      case .disclosureIndicator: 11
      case .checkmark: 24
      case .detailButton: 28
      case .detailDisclosureButton: 47
      }
    }
  }

  var isSelected: Bool = false { didSet { if isSelected != oldValue { didChange("isSelected") } } }
  package var isHighlighted: Bool = false {
    didSet { if isHighlighted != oldValue { didChange("isHighlighted") } }
  }
  var isEditing: Bool = false
  package var accessory: Accessory = .none { didSet { layout.setNeedsLayout() } }
  var swipeActions: StatedSwipeActions = StatedSwipeActions()
  var showsReorderControl: Bool = false
  /// For a cell in a list that has no data source: what a selection runs, and what a swipe shows.
  package var onSelect: (() -> Void)?
  package var swipeActionSource: ((SwipeActions.Side) -> SwipeActions?)?
  /// The views inside it whose actions a selection runs.
  package var viewsRunBySelection: [ObjectID] = []
  /// Nil leaves it to the table.
  package var rowHeight: Double?
  /// The content view, if the scene has named it. The cell then keeps it at its own size.
  package unowned var laidOutContentView: View? { didSet { layout.setNeedsLayout() } }
  /// The least height of its content, and the width at which that was found.
  private var fittedSize: Size?
  /// Set while UIKit would not yet have made the content view.
  private var isContentViewWaiting: Bool = false

  package var list: ListView? { ancestry.lazy.compactMap { $0 as? ListView }.first }

  var contentView: View {
    laidOutContentView ?? subviews.first { $0.className.hasSuffix("ContentView") } ?? subviews.first ?? self
  }

  /// Whether a tap on it is meant to do something. Of a row that is written out, that is taken for granted.
  package var isMeantForSelection: Bool {
    guard isUserInteractionEnabled, let list, list.allowsSelection else { return false }
    guard place.isInCode else { return true }
    return onSelect != nil || list.content?.source.actsOnSelection(of: self) == true
  }

  override package var namesakes: [View] { viewsRunBySelection.compactMap(world.view) }
  override package var firesOnTouchesEnded: Bool { false }
  override package var receiverOfTouches: View { list ?? self }

  override package func didLoad() {
    if !swipeActions.isEmpty { list?.enableSwipeActions() }
    if showsReorderControl { (list as? TableView)?.enableReordering() }
  }

  override package func handle(_ callback: TouchCallback) -> Forwarding {
    if callback.phase == .ended, list == nil {
      world.trace.note(self, .notSelected, Reason(.tableSelection, "it is in no table or collection view"))
    }
    return .passOn
  }

  // MARK: Layout

  /// For a cell that code has made.
  package func makeContentView() {
    let made: View = world.make(type.isKind(of: .tableCell) ? .cellContentView : .view, at: place)
    world.suggest(label: "contentView", from: .role, for: made)
    made.frame = bounds
    add(made, at: 0)
    laidOutContentView = made
  }

  /// For a table's cell that an initializer makes, and no nib. See the rule `cell.lazy-content`.
  package func makeContentViewLazily() {
    makeContentView()
    isContentViewWaiting = type.isKind(of: .tableCell) && world.ios >= 14
  }

  /// It goes in front of whatever has been added to the cell by then.
  fileprivate func loadContentView() {
    guard exchange(&isContentViewWaiting, with: false), let laidOutContentView, subviews.last !== laidOutContentView
    else { return }
    add(laidOutContentView, at: .max)
  }

  override var defaultMargins: Insets? {
    guard type.isKind(of: .tableCell) else { return Insets(all: ViewLayout.plainMargin) }
    let side = layout.systemMargin
    let vertical: Double = world.ios >= 26 ? 15 : 11
    return Insets(vertical, side, vertical, side)
  }

  override func layOutParts() {
    loadContentView()
    let accessoryRoom = accessory == .none ? 0 : accessory.width + (defaultMargins?.right ?? 0)
    laidOutContentView?.frame = Rect(0, 0, max(0, bounds.width - accessoryRoom), bounds.height)
  }

  /// A collection's content view follows at once, and a table's only when the cell is laid out.
  package func resize(to newFrame: Rect) {
    frame = newFrame
    if !type.isKind(of: .tableCell) { layOutParts() }
  }

  /// Makes its table measure it again. Until then a change to its content leaves its height as it is.
  package func invalidateHeight() {
    fittedSize = nil
    list?.content?.invalidateSizes()
    superview?.layout.setNeedsLayout()
  }

  override func willRemove(_ subview: View) {
    if subview === laidOutContentView { laidOutContentView = nil }
  }

  /// The least that its constraints allow at its width; 0 if they give none.
  var fittedHeight: Double {
    if let fittedSize, fittedSize.width == bounds.width { return fittedSize.height }
    layOutParts()
    layout.refreshInsets()
    let target = Size(laidOutContentView?.bounds.width ?? bounds.width, 0)
    let priorities = PerAxis(horizontal: LayoutPriority.required, vertical: LayoutPriority.fitting)
    let height = layout.size(fitting: target, at: priorities).height
    fittedSize = Size(bounds.width, height)
    return height
  }
}

/// `UITableViewCellContentView`, which has its cell's margins.
private final class CellContentView: StockView {
  override var defaultMargins: Insets? {
    guard let cell = superview as? Cell, var margins = cell.defaultMargins else { return nil }
    if cell.accessory != .none { margins.right = ViewLayout.plainMargin }
    return margins
  }
}

extension Key<Entity> {
  package static var contentView: Key { Key("contentView") }
}

extension Key<Double> {
  package static var rowHeight: Key { Key("rowHeight") }
}

extension UIClass {
  private static var cellProperties: [Property] {
    [
      .stored("isSelected", \Cell.isSelected),
      .stored("isEditing", \Cell.isEditing),
      Property(
        Key.contentView.name, .view, [.scene, .read], "In a scene, the subview that is kept at the cell's size.",
        get: { object in
          (object as? Cell)?.loadContentView()
          return Value((object as? Cell)?.contentView)
        }, set: { ($0 as? Cell)?.laidOutContentView = $1.object as? View }),
    ]
  }

  package static let tableCell: UIClass = UIClass(
    "UITableViewCell", view, Cell.self, cellProperties,
    later: [
      .stored(
        "showsReorderControl", \Cell.showsReorderControl, "Lets it be dragged while its table is edited.",
        access: .scene),
      .stored("accessoryType", \Cell.accessory, "An accessory makes the `contentView` narrower.", access: .scene),
      .stored(
        Key.rowHeight.name, \Cell.rowHeight, "Overrides the table's `rowHeight` for this cell.", access: .scene,
        range: -1...Limits.points),
    ] + Property.swipeActions)
  package static let collectionCell: UIClass = UIClass(
    "UICollectionViewCell", view, Cell.self, cellProperties, later: Property.swipeActions)
  static let cellContentView: UIClass = UIClass("UITableViewCellContentView", view, CellContentView.self)

  package var isCell: Bool { isKind(ofAny: [.tableCell, .collectionCell]) }
}
