import Interpreter
import TouchEngine
import UIKitModel

/// Navigation controllers and their bars.
enum NavigationBindings {
  static var all: [Binding] {
    [
      Binding("UINavigationController", stack, code: navigation),
      Binding("UIToolbar", [BarItemBindings.showItems], code: BarItemBindings.toolbar),
      Binding(
        "UINavigationBar", [BarItemBindings.showItems],
        code: BarItemBindings.navigationBar + """
          weak var _owner: UINavigationController?
          var prefersLargeTitles = false { didSet { _owner?._updateBar() } }
          var isTranslucent = true { didSet { _owner?._updateBar() } }
          """),
    ]
  }

  private static var stack: [Native] {
    [
      .action("func pushViewController(_ controller: UIViewController, animated: Bool)") { call in
        let stack = try call.this(NavigationController.self)
        stack.push(call[0].peer as? ViewController ?? call.blankController(in: stack), animated: call.isAnimated)
      },
      .action("func setViewControllers(_ controllers: [UIViewController], animated: Bool)") { call in
        let stack = try call.this(NavigationController.self)
        let screens = try call.elements(call[0]).map { $0.peer as? ViewController ?? call.blankController(in: stack) }
        stack.setViewControllers(screens, animated: call.isAnimated)
      },
      Native("var toolbar: UIToolbar!") { $0.result(try $0.this(NavigationController.self).toolbar) },
      Native(
        "var isToolbarHidden: Bool", get: { .bool(try $0.this(NavigationController.self).isToolbarHidden) },
        set: { call in
          try call.this(NavigationController.self).isToolbarHidden = call.app(0).answer(usually: true)
          call.app().send("_updateBar()")
        }),
      .action("func _setBar(isOpaque: Bool, hasLargeTitle: Bool)") { call in
        let stack = try call.this(NavigationController.self)
        stack.hasOpaqueBar = call.app(0).model() ?? false
        stack.showsLargeTitle = call.app(1).model() ?? false
      },
      .action("func _delegateDidChange()") { call in
        let stack = try call.this(NavigationController.self)
        stack.delegate = AppNavigationDelegate(stack: stack, runtime: call.runtime)
      },
      Native("func popViewController(animated: Bool) -> UIViewController?") {
        $0.result(try $0.this(NavigationController.self).pop(animated: $0.isAnimated))
      },
      Native("var _pushed: UIViewController?") { $0.result(try $0.this(NavigationController.self).pushedController) },
      Native("var topViewController: UIViewController?") {
        $0.result(try $0.this(NavigationController.self).topViewController)
      },
    ]
  }

  private static let navigation: String = """
    weak var delegate: AnyObject? { didSet { _delegateDidChange() } }
    enum Operation { case none, push, pop }
    var _bar: UINavigationBar?
    init(rootViewController root: UIViewController) {
      super.init(nibName: nil, bundle: nil)
      pushViewController(root, animated: false)
    }
    init(navigationBarClass: AnyClass?, toolbarClass: AnyClass?) { super.init(nibName: nil, bundle: nil) }
    var viewControllers: [UIViewController] {
      get { _get("viewControllers") }
      set { setViewControllers(newValue, animated: false) }
    }
    var visibleViewController: UIViewController? { presentedViewController ?? topViewController }
    var navigationBar: UINavigationBar {
      loadViewIfNeeded()
      return _loadedBar
    }
    var _loadedBar: UINavigationBar {
      _bar = _bar ?? _get("navigationBar") ?? UINavigationBar()
      _bar!._owner = self
      return _bar!
    }
    func loadView() {
      _loadStockView()
      _updateBar()
    }
    func _updateBar() {
      guard isViewLoaded else { return }
      let bar = _loadedBar, item = topViewController?.navigationItem
      _setBar(isOpaque: !bar.isTranslucent, hasLargeTitle: bar.prefersLargeTitles && item?.largeTitleDisplayMode != .never)
      bar._show(item)
      if !isToolbarHidden { toolbar.items = topViewController?.toolbarItems }
    }
    func setToolbarHidden(_ hidden: Bool, animated: Bool) { isToolbarHidden = hidden }
    func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = hidden }
    func popToViewController(_ controller: UIViewController, animated: Bool) -> [UIViewController]? {
      guard let index = viewControllers.firstIndex(where: { $0 === controller }) else { return nil }
      let popped = Array(viewControllers[(index + 1)...])
      setViewControllers(Array(viewControllers[...index]), animated: animated)
      return popped
    }
    func popToRootViewController(animated: Bool) -> [UIViewController]? {
      viewControllers.first.flatMap { popToViewController($0, animated: animated) }
    }
    """
}

/// Puts a navigation controller's questions to whichever object is its delegate at the time.
private struct AppNavigationDelegate: NavigationDelegate {
  unowned let stack: NavigationController
  unowned let runtime: AppRuntime

  func willShow(_ screen: ViewController, animated: Bool) {
    ask("willShow:animated:", runtime.object(screen).value, .bool(animated))
  }

  func didShow(_ screen: ViewController, animated: Bool) {
    ask("didShow:animated:", runtime.object(screen).value, .bool(animated))
  }

  func choreography(from old: ViewController, to new: ViewController, isPop: Bool) -> Choreography {
    let operation = runtime.libraryCase(isPop ? "pop" : "push", of: "UINavigationController.Operation")
    let animator = ask(
      "animationControllerFor:from:to:", operation, runtime.object(old).value, runtime.object(new).value)
    return Choreography(animator: animator, for: stack) { ask("interactionControllerFor:", $0) }
  }

  @discardableResult
  private func ask(_ labels: String, _ arguments: AppValue...) -> AppObject? {
    let own = runtime.object(stack)
    return own["delegate"].send("navigationController(_:\(labels))", with: [own.value] + arguments)
  }
}

extension Call {
  /// The last argument, which UIKit names `animated`.
  var isAnimated: Bool { app(arguments.count - 1).model() ?? true }

  /// Stands on a stack for a controller that is unknown.
  fileprivate func blankController(in stack: Controller) -> ViewController {
    let blank: ViewController = runtime.world.make(.controller, at: machine.location?.place)
    runtime.noteLeftOut("the content of this screen", of: blank)
    return blank
  }
}
