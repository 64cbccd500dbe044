import TouchEngine

/// `UIContextMenuConfiguration`, or a control's `menu`.
package struct Menu {
  package struct Item {
    package enum Kind {
      case action(() -> Void)
      case submenu([Item])
    }

    let title: String
    let isEnabled: Bool
    let kind: Kind

    package init(_ title: String, isEnabled: Bool = true, _ kind: Kind) {
      self.title = title
      self.isEnabled = isEnabled
      self.kind = kind
    }
  }

  /// Called as it opens.
  let items: () -> [Item]
  package var willDisplay: () -> Void = {}
  package var willEnd: () -> Void = {}

  package init(items: @escaping () -> [Item]) { self.items = items }
}

/// A menu on the screen: a cover for the window, with a button for each item.
struct OpenMenu {
  private static var itemSize: Size { Size(250, 44) }
  private static var margin: Double { 16 }

  private let menu: Menu
  private unowned let source: View
  private unowned let cover: View
  /// In the cover.
  private let anchor: Point

  /// The point is in screen coordinates.
  static func show(_ menu: Menu, for source: View, at point: Point) {
    guard let window = source.window else { return }
    let cover: View = source.world.make(.view, className: "_UIContextMenuContainerView", at: source.place)
    cover.frame = window.bounds
    cover.assumptions = [.menuOpen]
    let open = OpenMenu(menu: menu, source: source, cover: cover, anchor: window.convert(fromScreen: point))
    (cover.partMadeOnDemand(.menuDismissal) as? Recognizer)?.addAction(
      Action(token: ObjectIdentifier(cover)) { _ in open.close() })
    source.world.trace.report(SystemEvent("menuOpened"), on: source) {
      open.list(menu.items())
      window.add(cover)
      menu.willDisplay()
    }
  }

  private func list(_ items: [Menu.Item]) {
    for button in cover.subviews { button.removeFromSuperview() }
    let size = Self.itemSize
    let left = (anchor.x - size.width / 2).clamped(Self.margin, cover.bounds.width - size.width - Self.margin)
    let lowest = cover.bounds.height - source.world.safeArea.bottom - Double(items.count) * size.height
    let top = (anchor.y + size.height).clamped(source.world.safeArea.top, lowest)
    for (index, item) in items.enumerated() {
      let button = cover.world.makeButton("_UIContextMenuCell", titled: item.title, at: source.place) { _ in
        choose(item)
      }
      button.frame = Rect(origin: Point(left, top + Double(index) * size.height), size: size)
      cover.add(button)
    }
  }

  private func choose(_ item: Menu.Item) {
    guard item.isEnabled else { return }
    switch item.kind {
    case .submenu(let items): list(items)
    case .action(let perform):
      close()
      perform()
    }
  }

  private func close() {
    cover.removeFromSuperview()
    source.world.trace.report(SystemEvent("menuClosed"), on: source, then: menu.willEnd)
  }
}

extension Part {
  fileprivate static let menuDismissal: Part = Part("dismissalGestureRecognizer", .tap)
}
