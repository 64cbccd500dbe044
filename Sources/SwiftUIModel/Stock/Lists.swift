import TouchEngine
import UIKitModel

/// `List` and `Form`.
package struct ListValue: ViewValue {
  let content: any ViewValue
  let origin: Origin
  /// Is given the tag of a row that is tapped.
  package var select: ((any Opaque) -> Void)?

  package init(_ content: any ViewValue, at origin: Origin) {
    self.content = content
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { ListBox(self, in: graph) }
}

/// `listRowInsets`.
package struct RowInsets: Trait {
  let insets: Insets

  package init(_ insets: Insets) { self.insets = insets }
}

/// `swipeActions`.
package struct RowSwipeActions: Trait {
  let buttons: any ViewValue
  let side: SwipeActions.Side
  let allowsFullSwipe: Bool

  package init(_ buttons: any ViewValue, on side: SwipeActions.Side, allowsFullSwipe: Bool) {
    self.buttons = buttons
    self.side = side
    self.allowsFullSwipe = allowsFullSwipe
  }
}

/// What `onDelete` gives to each row of a `ForEach`.
struct RowDeletion: Trait {
  let delete: () -> Void
}

private final class ListBox: ValueBox<ListValue>, Scroller, LazyContainer {
  /// Above each section of a grouped list.
  private static var sectionGap: Double { 35 }

  let window: LazyWindow = LazyWindow()
  private lazy var list: ListView = makeScrollView(
    .collectionView, className: "UpdateCoalescingCollectionView", at: value.origin)
  private var rows: [ListRow] = []

  var scrollView: ScrollView { list }

  override func updateContent() {
    let content = EnvironmentChange(value.content) { environment in
      environment.isInListRow = true
      environment.refresh = nil
    }
    hold(content, stackedAlong: .horizontal, window: window)
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    showScrollView(in: frame, along: [.vertical], on: stage)
    matchRows()
    let margin = environment.isListPlain ? 0 : list.layout.systemMargin
    var bottom = 0.0
    for (index, row) in rows.enumerated() {
      let startsSection = index == 0 || rows[index - 1].box.sectionPart?.section != row.box.sectionPart?.section
      if startsSection, !environment.isListPlain { bottom += Self.sectionGap }
      row.place(at: Point(margin, bottom), width: frame.width - 2 * margin, stretch: world.stretch(at: value.origin))
      row.connect(in: environment, select: value.select)
      bottom = row.cell.untransformedFrame.maxY
    }
    list.contentSize = Size(frame.width, window.estimatedLength(from: bottom))
    fillSight(list.bounds, from: 0, filled: bottom, along: .vertical)
    if !rows.isEmpty { world.noteEstimate(of: list, "the sizes of its rows are estimates") }
  }

  func frame(ofViewWithKey key: String) -> Rect? {
    rows.first { $0.box.traits(Tag.self).contains { $0.key == key } }?.cell.untransformedFrame
  }

  private func matchRows() {
    var old = Dictionary(rows.map { (ObjectIdentifier($0.box), $0) }) { first, _ in first }
    let matched = members.map { old.removeValue(forKey: ObjectIdentifier($0)) ?? ListRow($0, in: list) }
    for row in exchange(&rows, with: matched) where old[ObjectIdentifier(row.box)] != nil {
      list.closeSwipeActions(of: row.cell)
      row.cell.removeFromSuperview()
    }
  }
}

/// One of a list's views, in its cell.
private struct ListRow {
  let box: Box
  let cell: Cell
  private let host: RegionHost

  init(_ box: Box, in list: ListView) {
    self.box = box
    cell = list.world.make(.collectionCell, className: "ListCollectionViewCell", at: list.place)
    host = list.world.makeRegionHost(in: cell)
    list.add(cell, at: 0)
  }

  private var isOfIOS26: Bool { cell.world.engine == .ios26 }
  private var isRow: Bool { box.sectionPart?.role ?? .row == .row }

  /// See the rule `sw.layout.list`.
  func place(at origin: Point, width: Double, stretch: Double) {
    let side = isOfIOS26 ? 16 : cell.list?.layout.systemMargin ?? 16
    let vertical: Double = !isRow ? 6 : isOfIOS26 ? 15 : 11
    let insets = box.traits(RowInsets.self).last?.insets ?? Insets(vertical, side, vertical, side)
    let offer = Proposal(horizontal: width, vertical: nil).less(insets)
    let least: Double = !isRow ? 0 : isOfIOS26 ? 52 : 44
    let size = Size(width, max(least, box.size(for: offer).finite.adding(insets).height) * stretch)
    cell.frame = Rect(origin: origin, size: size)
    host.frame = Rect(size: size)
    Stage.fill(host, safeArea: .none, visible: host.bounds) {
      box.place(in: host.bounds.inset(by: insets), at: .leading, offering: offer, on: $0)
    }
  }

  /// Gives the cell what a tap, a swipe and a hold on the row do.
  func connect(in environment: ViewEnvironment, select: ((any Opaque) -> Void)?) {
    let buttons = box.all(ButtonBox.self).filter { $0.actsThroughRow && $0.environment.isEnabled }
    let regions = buttons.compactMap(\.heldRegion)
    cell.viewsRunBySelection = regions.flatMap { [$0] + $0.enclosingModifiers.filter(\.isIdentified) }.map(\.id)
    var actions = buttons.map(\.action)
    if let select, let tag = box.tag, isRow { actions.append { select(tag.value) } }
    cell.onSelect = actions.isEmpty ? nil : { for action in actions { action() } }
    if !box.traits(RowSwipeActions.self).isEmpty || !box.traits(RowDeletion.self).isEmpty {
      cell.list?.enableSwipeActions()
      cell.swipeActionSource = { [weak box] side in box?.swipeActions(on: side, in: environment) }
    }
    if cell.menuSource == nil, let menuBox = box.chain.lazy.compactMap({ $0 as? ContextMenuBox }).first {
      cell.menuSource = { [weak menuBox] _ in menuBox?.menu }
    }
  }
}

extension Box {
  fileprivate func swipeActions(on side: SwipeActions.Side, in environment: ViewEnvironment) -> SwipeActions? {
    let stated = traits(RowSwipeActions.self).reversed().filter { $0.side == side }
    var buttons = stated.flatMap { commands(in: $0.buttons, environment: environment) }.filter(\.isEnabled)
    if stated.isEmpty, side == .trailing, let deletion = traits(RowDeletion.self).first {
      buttons = [Command(title: "Delete", kind: .action(deletion.delete))]
    }
    let items = buttons.map { button in
      SwipeActions.Item(title: button.title) { done in
        button.action?()
        done()
      }
    }
    return SwipeActions(items, allowsFullSwipe: stated.allSatisfy(\.allowsFullSwipe))
  }
}
