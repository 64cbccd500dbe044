import TouchEngine

/// `UITabBarController`. In an app's code its tabs are its children; a scene names their views.
package final class TabBarController: ViewController {
  package unowned var tabBar: View? { didSet { view?.layout.setNeedsLayout() } }
  /// Nil in a scene, which has put the child's view in place itself.
  package unowned var selected: Controller? { didSet { view?.layout.setNeedsLayout() } }
  private unowned var shown: Controller?
  fileprivate var statedTabs: [Unowned<View>] = []
  private var isBarHiddenByPush: Bool = false

  override package func loadStockView() -> View {
    let view = super.loadStockView()
    tabBar = makeBar(.tabBar, labelled: "tabBar", in: view)
    return view
  }

  override package func didLoad() {
    super.didLoad()
    guard let view, !statedTabs.isEmpty else { return }
    if tabBar == nil { tabBar = makeBar(.tabBar, labelled: "tabBar", in: view) }
    (tabBar as? TabBar)?.setItems(statedTabs.map { ($0.object.label, true) })
    showStatedTab(0)
  }

  // MARK: Layout

  override var barInsets: Insets { Insets(0, 0, tabBar?.isHidden == false ? TabBar.height : 0, 0) }

  override func layOutBars() {
    guard let view, let tabBar else { return }
    if selected !== shown { replace(exchange(&shown, with: selected), with: selected) }
    let pushed = (selected as? NavigationController)?.viewControllers.dropFirst() ?? []
    let hidesBar = pushed.contains { ($0 as? ViewController)?.hidesBottomBarWhenPushed == true }
    if hidesBar != exchange(&isBarHiddenByPush, with: hidesBar) { tabBar.isHidden = hidesBar }
    let height = TabBar.height + view.layout.insets.safeArea.bottom
    tabBar.frame = Rect(0, view.bounds.height - height, view.bounds.width, height)
    layOutChildren()
  }

  // MARK: Choosing

  func didTapTab(_ index: Int) {
    guard let view else { return }
    if statedTabs.indices.contains(index) {
      return world.trace.report(SystemEvent("tabSelected"), on: statedTabs[index].object) { showStatedTab(index) }
    }
    guard children.indices.contains(index) else { return }
    let tab = children[index]
    call(.tabBarDidSelect, [.int(index)])
    guard ask(.tabShouldSelect, [.object(tab)]) != false else {
      return world.trace.note(
        view, .unnamed, Reason(.tabSelect, "the delegate refused the tab of {other}", other: tab.identity))
    }
    if tab === selected, let stack = tab as? NavigationController {
      stack.setViewControllers(Array(stack.viewControllers.prefix(1)), animated: true)
    }
    selected = tab
    world.trace.report(SystemEvent("tabSelected"), on: tab) { call(.tabDidSelect, [.object(tab)]) }
  }

  private func showStatedTab(_ index: Int) {
    for tab in statedTabs { tab.object.removeFromSuperview() }
    view?.add(statedTabs[index].object, at: 0)
  }
}

extension Hook {
  private static var tab: Parameter { (["tab"], .object("UIViewController")) }

  package static let tabShouldSelect: Hook = Hook("shouldSelect", [tab], returning: .bool)
  package static let tabDidSelect: Hook = Hook("didSelect", [tab])
}

extension Key<Entity> {
  package static var tabBar: Key { Key("tabBar") }
}

extension Rule {
  fileprivate static let tabSelect: Rule = Rule(
    "tab.select", .documented, .apple("uitabbarcontrollerdelegate"),
    "A tap asks shouldSelect and sends didSelect, also for the current tab, whose stack is assumed to pop. Code sends neither."
  )
}

extension UIClass {
  package static let tabBarController: UIClass = UIClass(
    "UITabBarController", controller, TabBarController.self,
    later: [
      .reference(
        .tabBar, "UIView", \TabBarController.tabBar,
        "The label of the bar, which is a subview of its view. The controller then places it."),
      .references(
        Key("tabViews"), "Subviews of its view, of which it shows the one that is tapped in the bar.",
        get: { (tabs: TabBarController) in tabs.statedTabs.map(\.object) },
        set: { $0.statedTabs = $1.map(Unowned.init) }),
    ])
}

extension Feature {
  static var tabs: Feature { Feature(classes: [.tabBar, .tabBarController], rules: [.tabSelect, Rule.tabWidth]) }
}
