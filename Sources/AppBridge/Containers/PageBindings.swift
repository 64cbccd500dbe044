import Interpreter
import TouchEngine
import UIKitModel

/// `UIPageViewController`.
enum PageBindings {
  static var binding: Binding { Binding("UIPageViewController", natives, code: code) }

  static let units: [LibraryUnit] = ["UIPageViewControllerDataSource", "UIPageViewControllerDelegate"].map {
    .line("protocol \($0): NSObjectProtocol {}")
  }

  private static var natives: [Native] {
    [
      Native("var _page: UIViewController?") { $0.result(try $0.this(PageController.self).page?.controller) },
      .action("func _show(_ page: UIViewController?)") { call in
        let pager = try call.this(PageController.self)
        if call.app(0).isUnknown { call.runtime.noteLeftOut("this page", of: pager) }
        pager.show((call[0].peer as? ViewController)?.loadedView)
      },
      .action("func _connect(hasDataSource: Bool)") { call in
        let pager = try call.this(PageController.self)
        pager.canTurn = call.app(0).answer(usually: true)
        for hook in [Hook.pageBefore, .pageAfter] {
          pager.forward(hook, as: "pageViewController(_:\(hook.name):)", to: "dataSource")
        }
        pager.forward(.pageWillTransition, as: "pageViewController(_:willTransitionTo:)")
        pager.forward(
          .pageDidFinish, as: "pageViewController(_:didFinishAnimating:previousViewControllers:transitionCompleted:)",
          isRecorded: true)
      },
    ]
  }

  private static let code: String = """
    enum TransitionStyle { case pageCurl, scroll }
    enum NavigationDirection { case forward, reverse }
    typealias NavigationOrientation = NSLayoutConstraint.Axis
    weak var delegate: AnyObject?
    weak var dataSource: AnyObject? { didSet { _connect(hasDataSource: dataSource != nil) } }
    init(transitionStyle style: TransitionStyle, navigationOrientation orientation: NavigationOrientation, options: _Outside = nil) {
      super.init(nibName: nil, bundle: nil)
      navigationOrientation = orientation
      if style == .pageCurl { _noteUnmodelled("a page's curl") }
    }
    func loadView() {
      _connect(hasDataSource: dataSource != nil)
      _loadStockView()
    }
    var gestureRecognizers: [UIGestureRecognizer] { [] }
    var viewControllers: [UIViewController]? { _page.map { [$0] } ?? [] }
    func setViewControllers(
      _ pages: [UIViewController]?, direction: NavigationDirection, animated: Bool, completion: ((Bool) -> Void)? = nil
    ) {
      _show(pages?.first)
      if let completion { _schedule(after: 0) { completion(true) } }
    }
    """
}
