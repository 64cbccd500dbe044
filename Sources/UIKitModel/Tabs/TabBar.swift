import TouchEngine

/// `UITabBar`, which has a button for each item.
package final class TabBar: StockView {
  package static var height: Double { 49 }

  /// For a bar that belongs to no controller. It is given the index of the tab.
  package var onTap: ((Int) -> Void)?

  private var buttons: [Unowned<Control>] = []

  override func intrinsicSize(within width: Double?) -> IntrinsicSize { IntrinsicSize(width: nil, height: Self.height) }

  package func setItems(_ items: [(title: String?, isEnabled: Bool)]) {
    while buttons.count > items.count { buttons.removeLast().object.removeFromSuperview() }
    while buttons.count < items.count { addButton() }
    for (button, item) in zip(buttons, items) {
      button.object.text = item.title
      button.object.isEnabled = item.isEnabled
    }
    layOutParts()
  }

  private func addButton() {
    let index = buttons.count
    let button = world.makeButton("UITabBarButton", titled: nil, at: place) { [unowned self] _ in didTap(index) }
    button.assumptions = [Rule.tabWidth]
    buttons.append(Unowned(button))
    add(button)
  }

  private func didTap(_ index: Int) {
    if let onTap {
      onTap(index)
    } else if let tabs = superview?.controller as? TabBarController {
      tabs.didTapTab(index)
    } else {
      call(.tabBarDidSelect, [.int(index)])
    }
  }

  override func layOutParts() {
    let count = Double(buttons.count)
    let width = min(bounds.width / count, world.ios >= 26 ? world[.tabWidth] : .infinity)
    for (index, button) in buttons.enumerated() {
      button.object.frame = Rect(bounds.width / 2 + (Double(index) - count / 2) * width, 0, width, Self.height)
    }
  }
}

extension Hook {
  package static let tabBarDidSelect: Hook = Hook("tabBarDidSelect", [(["index"], .int)])
}

extension Rule {
  static let tabWidth: Constant = Constant(
    "tab.width", 94, "pt", .assumed, .project,
    "Tabs share their bar's width. From iOS 26 each is at most this wide, and they lie side by side about its centre.")
}

extension UIClass {
  package static let tabBar: UIClass = UIClass("UITabBar", view, TabBar.self)
}
