import Interpreter
import TouchEngine
import UIKitModel

/// View controllers.
enum ControllerBindings {
  static var all: [Binding] {
    [
      Binding(
        "UIViewController",
        views + family + PresentationBindings.natives + SheetBindings.natives + NibBindings.ofController,
        code: controller + PresentationBindings.ofController + SheetBindings.ofController + BarItemBindings.outlets
          + NibBindings.segues),

      AlertBindings.binding,
    ]
  }

  private static var views: [Native] {
    [
      Native(
        "var view: UIView!", get: { $0.result(try $0.this(ViewController.self).loadedView) },
        set: { call in
          let controller = try call.this(ViewController.self)
          guard let view = call.app(0).view else { return call.runtime.noteLeftOut("this view", of: controller) }
          call.runtime.world.suggest(label: "view", from: .role, for: view)
          controller.setView(view)
        }),
      Native("var viewIfLoaded: UIView?") { $0.result(try $0.this(Controller.self).view) },
      .action("func _loadStockView()") { try $0.this(ViewController.self).loadStockView() },
      .action("func _setHidesBackButton(_ hides: Bool)") {
        try $0.this(ViewController.self).hidesBackButton = try $0.bool(0)
      },
      Native(
        "var extendedLayoutIncludesOpaqueBars: Bool",
        get: { .bool(try $0.this(ViewController.self).extendedLayoutIncludesOpaqueBars) },
        set: { try $0.this(ViewController.self).extendedLayoutIncludesOpaqueBars = try $0.bool(0) }),
      Native(
        "var hidesBottomBarWhenPushed: Bool", get: { .bool(try $0.controller.hidesBottomBarWhenPushed) },
        set: { try $0.controller.hidesBottomBarWhenPushed = $0.app(0).answer(usually: false) }),
    ]
  }

  private static var family: [Native] {
    [
      Native("var parent: UIViewController?") { $0.result(try $0.this(Controller.self).parent) },
      Native("var children: [UIViewController]") { $0.result(try $0.this(Controller.self).children) },
      .action("func _adopt(_ child: UIViewController)") { try $0.this(Controller.self).addChild(try $0.object($0[0])) },
      .action("func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool)") {
        try $0.controller.beginAppearanceTransition(isAppearing: try $0.bool(0), animated: $0.app(1).model() ?? false)
      },
      .action("func endAppearanceTransition()") { try $0.controller.endAppearanceTransition() },
      .action("func _leaveParent()") { try $0.this(Controller.self).removeFromParent() },
    ]
  }

  private static let controller: String = """
    var nibName: String?
    var title: String? { didSet { _tabItemDidChange() } }
    var _tabBarItem: UITabBarItem?
    var tabBarItem: UITabBarItem! {
      get {
        if _tabBarItem == nil { self.tabBarItem = UITabBarItem(title: nil) }
        return _tabBarItem
      }
      set {
        _tabBarItem = newValue
        newValue?._onChange = { [weak self] in self?._tabItemDidChange() }
        _tabItemDidChange()
      }
    }
    func _tabItemDidChange() { (parent as? UITabBarController)?._updateItems() }
    init(nibName: String?, bundle: Bundle?) { self.nibName = nibName }
    init?(coder: NSCoder) {}
    convenience init() { self.init(nibName: nil, bundle: nil) }
    func loadView() { if !_loadViewFromNib() { _loadStockView() } }
    var isViewLoaded: Bool { viewIfLoaded != nil }
    func loadViewIfNeeded() { _ = view }
    func viewDidLoad() {}
    func viewWillAppear(_ animated: Bool) {}
    func viewIsAppearing(_ animated: Bool) {}
    func viewDidAppear(_ animated: Bool) {}
    func viewWillDisappear(_ animated: Bool) {}
    func viewDidDisappear(_ animated: Bool) {}
    func willMove(toParent parent: UIViewController?) { willMove(toParentViewController: parent) }
    func didMove(toParent parent: UIViewController?) { didMove(toParentViewController: parent) }
    func addChild(_ child: UIViewController) {
      _adopt(child)
      child.willMove(toParent: self)
    }
    func removeFromParent() {
      _leaveParent()
      didMove(toParent: nil)
    }
    func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }
    lazy var navigationItem: UINavigationItem = UINavigationItem(_of: self)
    var toolbarItems: [UIBarButtonItem]? { didSet { navigationController?._updateBar() } }
    func setToolbarItems(_ items: [UIBarButtonItem]?, animated: Bool) { toolbarItems = items }
    lazy var editButtonItem = UIBarButtonItem(
      title: "Edit", primaryAction: UIAction { [weak self] _ in self?.setEditing(self?.isEditing != true, animated: true) })
    var tabBarController: UITabBarController? { parent as? UITabBarController ?? parent?.tabBarController }
    var splitViewController: UISplitViewController? { nil }
    var shouldAutomaticallyForwardAppearanceMethods: Bool { true }
    var isMovingFromParent: Bool { (parent as? UINavigationController)?.viewControllers.contains(self) == false }
    var isMovingToParent: Bool { (parent as? UINavigationController)?._pushed === self }
    var topLayoutGuide: _LayoutSupport { _LayoutSupport(view: view, isTop: true) }
    var bottomLayoutGuide: _LayoutSupport { _LayoutSupport(view: view, isTop: false) }
    func show(_ controller: UIViewController, sender: Any?) {
      guard let stack = self as? UINavigationController ?? navigationController else { return present(controller, animated: true) }
      stack.pushViewController(controller, animated: true)
    }
    func registerForPreviewing(with delegate: _Outside, sourceView: UIView) { sourceView._set("registersForPreviewing", to: true) }

    """

  static var units: [LibraryUnit] {
    [
      LibraryUnit(
        "struct _LayoutSupport",
        code: """
          let view: UIView, isTop: Bool
          var length: CGFloat { isTop ? view.safeAreaInsets.top : view.safeAreaInsets.bottom }
          var topAnchor: NSLayoutYAxisAnchor { isTop ? view.topAnchor : view.safeAreaLayoutGuide.bottomAnchor }
          var bottomAnchor: NSLayoutYAxisAnchor { isTop ? view.safeAreaLayoutGuide.topAnchor : view.bottomAnchor }
          """)
    ]
  }
}
