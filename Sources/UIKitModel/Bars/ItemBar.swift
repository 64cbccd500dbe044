import TouchEngine

/// `UINavigationBar` and `UIToolbar`, which place their items' views in a row.
package final class ItemBar: StockView {
  static var height: Double { BarLayout.height }

  package enum Item {
    /// One of UIKit's own, which is at least a square.
    case button(Unowned<View>)
    case custom(Unowned<View>)
    case fixedSpace(Double)
    case flexibleSpace

    fileprivate var view: View? {
      switch self {
      case .button(let view), .custom(let view): view.object
      case .fixedSpace, .flexibleSpace: nil
      }
    }
  }

  /// Each from its edge inwards. A toolbar has only the first.
  package var leftItems: [Item] = [] { didSet { replace(oldValue) } }
  package var rightItems: [Item] = [] { didSet { replace(oldValue) } }
  package var titleItem: Item? { didSet { replace(oldValue.map { [$0] } ?? []) } }
  var backItem: Item? { didSet { replace(oldValue.map { [$0] } ?? []) } }

  override func intrinsicSize(within width: Double?) -> IntrinsicSize { IntrinsicSize(width: nil, height: Self.height) }

  private var leadingItems: [Item] { [backItem].compactMap { $0 } + leftItems }

  private func replace(_ old: [Item]) {
    let current = (leadingItems + rightItems + [titleItem].compactMap { $0 }).compactMap(\.view)
    for view in old.compactMap(\.view) where view.superview === self && !current.contains(where: { $0 === view }) {
      view.removeFromSuperview()
    }
    for view in current where view.superview !== self { add(view) }
    assumptions = current.isEmpty ? [] : [Rule.barItem]
    layout.setNeedsLayout()
  }

  override func layOutParts() {
    let places = BarLayout(
      width: bounds.width, left: leadingItems.map(size), right: rightItems.map(size), title: titleItem.flatMap(size))
    for (item, frame) in zip(leadingItems + rightItems, places.left + places.right) { place(item, at: frame) }
    if let titleItem, let frame = places.title { place(titleItem, at: frame) }
  }

  private func place(_ item: Item, at frame: Rect) {
    guard let view = item.view else { return }
    if !view.layout.translatesAutoresizingMask { view.layout.translatesAutoresizingMask = true }
    view.frame = frame
  }

  /// Nil for a space that stretches, which only a toolbar's does.
  private func size(of item: Item) -> Size? {
    switch item {
    case .flexibleSpace: return type === UIClass.toolbar ? nil : .zero
    case .fixedSpace(let width): return Size(width, 0)
    case .button(let view): return Size(max(world[.barItem], view.object.layout.sizeThatFits(.zero).width), Self.height)
    case .custom(let view):
      let fitted = view.object.layout.size(fitting: .zero, at: PerAxis(both: LayoutPriority.fitting))
      let own = view.object.bounds.size
      return Size(
        fitted.width > 0 ? fitted.width : own.width, min(Self.height, fitted.height > 0 ? fitted.height : own.height))
    }
  }
}

extension Rule {
  static let barItem: Constant = Constant(
    "bar.item", 44, "pt", .assumed, .project,
    "A bar's item is at least this wide, and the outermost is 16 pt from the edge. A tap sends its action, or goes back."
  )
}

extension UIClass {
  package static let navigationBar: UIClass = UIClass(
    "UINavigationBar", view, ItemBar.self,
    later: [items("leftBarButtonItems", \.leftItems), items("rightBarButtonItems", \.rightItems)])
  package static let toolbar: UIClass = UIClass("UIToolbar", view, ItemBar.self)

  private static func items(_ name: String, _ path: ReferenceWritableKeyPath<ItemBar, [ItemBar.Item]> & Sendable)
    -> Property
  {
    .references(
      Key(name), "The labels of some subviews. The bar places them from that edge inwards.",
      get: { (bar: ItemBar) in bar[keyPath: path].compactMap(\.view) },
      set: { $0[keyPath: path] = $1.map { .button(Unowned($0)) } })
  }
}

extension Feature {
  static var bars: Feature { Feature(classes: [.navigationBar, .toolbar], rules: [Rule.barItem]) }
}
