import Interpreter
import TouchEngine
import UIKitModel

/// Navigation controllers, their bars and their items.
enum NavigationBindings {
  static var all: [Binding] {
    [
      Binding("UINavigationController", stack, code: navigation),
      Binding(
        "UINavigationBar",
        code: """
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
      .action("func _watchStack()") { call in
        try call.this(NavigationController.self).on(.navigationStackDidChange) { stack, _ in stack.send("_updateBar()")
        }
      },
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
      _bar = _bar ?? _get("navigationBar") ?? UINavigationBar()
      _bar!._owner = self
      _watchStack()
      return _bar!
    }
    func _updateBar() {
      guard let bar = _bar else { return }
      let isRefused = topViewController?.navigationItem.largeTitleDisplayMode == .never
      _setBar(isOpaque: !bar.isTranslucent, hasLargeTitle: bar.prefersLargeTitles && !isRefused)
    }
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

  static var units: [LibraryUnit] {
    [
      LibraryUnit(
        "@partial final class UINavigationItem: NSObject",
        code: """
          weak var _owner: UIViewController?
          init(_of owner: UIViewController) { _owner = owner }
          var hidesBackButton = false { didSet { _update() } }
          var leftItemsSupplementBackButton = false { didSet { _update() } }
          var leftBarButtonItem: _Outside? { didSet { _update() } }
          var leftBarButtonItems: _Outside? { didSet { _update() } }
          var rightBarButtonItem: _Outside? { didSet { _owner?._noteBarItems() } }
          var rightBarButtonItems: _Outside? { didSet { _owner?._noteBarItems() } }
          var searchController: _Outside? { didSet { _owner?._noteBarItems() } }
          enum LargeTitleDisplayMode { case automatic, always, never, inline }
          var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic { didSet { _owner?.navigationController?._updateBar() } }
          var titleView: UIView? { didSet { _owner?._noteBarItems() } }
          func setHidesBackButton(_ hides: Bool, animated: Bool) { hidesBackButton = hides }
          func setLeftBarButton(_ item: _Outside?, animated: Bool) { leftBarButtonItem = item }
          func setRightBarButton(_ item: _Outside?, animated: Bool) { rightBarButtonItem = item }
          func _update() {
            let hasLeftItem = [leftBarButtonItem, leftBarButtonItems].contains { _isUnknown($0) || $0 != nil }
            if hasLeftItem { _owner?._noteBarItems() }
            _owner?._setHidesBackButton(hidesBackButton || (hasLeftItem && !leftItemsSupplementBackButton))
          }
          """)
    ]
  }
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
