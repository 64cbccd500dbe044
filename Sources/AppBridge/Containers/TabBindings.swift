import Interpreter
import TouchEngine
import UIKitModel

/// Tab bars and their controller.
enum TabBindings {
  static var all: [Binding] {
    [Binding("UITabBarController", ofController, code: controller), Binding("UITabBar", [showItems], code: bar)]
  }

  private static var ofController: [Native] {
    [
      Native(
        "var selectedViewController: UIViewController?",
        get: { $0.result(try $0.this(TabBarController.self).selected) },
        set: { try $0.this(TabBarController.self).selected = $0[0].peer as? Controller }),
      .action("func _connect()") { call in
        let tabs = try call.this(TabBarController.self)
        tabs.forward(.tabShouldSelect, as: "tabBarController(_:shouldSelect:)")
        tabs.forward(.tabDidSelect, as: "tabBarController(_:didSelect:)", isRecorded: true)
        tabs.on(.tabBarDidSelect) { own, index in choose(index[0], in: own["tabBar"], telling: own) }
      },
    ]
  }

  private static var showItems: Native {
    .action("func _show(titles: [String?], enabled: [Bool])") { call in
      let bar = try call.this(TabBar.self)
      bar.setItems(zip(call.app(0).items, call.app(1).items).map { ($0.string, $1.model() ?? true) })
      bar.on(.tabBarDidSelect) { own, index in choose(index[0], in: own, telling: own["delegate"]) }
    }
  }

  private static func choose(_ index: ModelValue, in bar: AppObject, telling delegate: AppObject) {
    guard let item = bar["items"].items.dropFirst(Int(value: index) ?? 0).first else { return }
    bar.set("selectedItem", to: item.value)
    delegate.send("tabBar(_:didSelect:)", with: [bar.value, item.value], isRecorded: true)
  }

  private static let controller: String = """
    weak var delegate: AnyObject?
    var viewControllers: [UIViewController]? {
      get { children }
      set {
        let old = selectedViewController
        if _isUnknown(newValue) || newValue?.contains(where: _isUnknown) == true { _noteUnmodelled("a tab that is unknown") }
        for child in children { child.removeFromParent() }
        for child in newValue ?? [] { addChild(child) }
        selectedViewController = children.first { $0 === old } ?? children.first
        if children.count > 5 { _noteUnmodelled("the More tab") }
        _updateItems()
      }
    }
    func setViewControllers(_ controllers: [UIViewController]?, animated: Bool) { viewControllers = controllers }
    var selectedIndex: Int {
      get { children.firstIndex { $0 === selectedViewController } ?? 0 }
      set { if children.indices.contains(newValue) { selectedViewController = children[newValue] } }
    }
    var tabBar: UITabBar {
      loadViewIfNeeded()
      return _get("tabBar") ?? UITabBar()
    }
    func loadView() {
      _loadStockView()
      _connect()
      _updateItems()
    }
    func _updateItems() {
      guard isViewLoaded else { return }
      tabBar.items = children.map { child in
        let first = (child as? UINavigationController)?.viewControllers.first
        let item = child._tabBarItem ?? first?._tabBarItem ?? UITabBarItem(title: nil)
        item._fallbackTitle = child.title ?? first?.title
        return item
      }
    }
    """

  private static let bar: String = """
    weak var delegate: AnyObject?
    var selectedItem: UITabBarItem?
    var items: [UITabBarItem]? { didSet { _showItems() } }
    func setItems(_ new: [UITabBarItem]?, animated: Bool) { items = new }
    func _showItems() {
      let all = items ?? []
      for item in all where !_isUnknown(item) && item._onChange == nil { item._onChange = { [weak self] in self?._showItems() } }
      _show(titles: all.map { $0.title ?? $0._fallbackTitle }, enabled: all.map { $0.isEnabled })
    }
    """

  static let units: [LibraryUnit] = [
    .line("protocol UITabBarControllerDelegate: NSObjectProtocol {}"),
    .line("protocol UITabBarDelegate: NSObjectProtocol {}"),
    LibraryUnit(
      "@partial class UITabBarItem: NSObject",
      code: """
        var tag = 0, _fallbackTitle: String?, _onChange: (() -> Void)?
        var title: String? { didSet { _onChange?() } }
        var isEnabled = true { didSet { _onChange?() } }
        init(title: String? = nil, image: _Outside = nil, selectedImage: _Outside = nil, tag: Int = 0) {
          self.title = title
          self.tag = tag
        }
        convenience init(tabBarSystemItem item: _Outside, tag: Int) { self.init(title: nil, tag: tag) }
        """),
  ]
}
