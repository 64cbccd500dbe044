import TouchEngine

/// `UINavigationController`.
///
/// A scene describes only the top screen, and counts the rest. While any screen is merely counted, a finished
/// swipe-back lowers the count and leaves the views as they are.
package final class NavigationController: ViewController {
  /// The screens on the stack, whether or not they exist as controllers.
  package var viewControllerCount: Int = 2
  package var isNavigationBarHidden: Bool = false { didSet { barDidChange() } }
  /// Nil unless the scene has named it.
  package unowned var navigationBar: View? { didSet { barDidChange() } }
  package var showsLargeTitle: Bool = false { didSet { barDidChange() } }
  package var isToolbarHidden: Bool = true { didSet { barDidChange() } }
  /// Nil until code asks for it.
  unowned var madeToolbar: View?
  unowned var backButton: Control?
  private var stack: [Unowned<Controller>] = []
  private(set) lazy var stage: NavigationStage = NavigationStage(of: self)
  package var delegate: (any NavigationDelegate)?
  /// Set while a finger drives a pop.
  private var swipeBack: PercentDriver?

  required init(_ seed: Seed) {
    super.init(seed)
    definesPresentationContext = true
  }

  override var ownTransition: Transition? { stage.transition }
  /// The screen that is on its way in, for a push.
  package var pushedController: Controller? { stage.isPushing ? topViewController : nil }

  /// The screens that exist, from the lowest up.
  package var viewControllers: [Controller] { stack.map(\.object) }
  package var topViewController: Controller? { stack.last?.object }

  var hasNoBackButton: Bool { hidesBackButton || (topViewController as? ViewController)?.hidesBackButton == true }

  /// Why UIKit's own delegate offers no swipe-back.
  var refusalToPop: Reason? {
    if viewControllerCount <= 1 { return Reason(.popOff, "there is no screen to go back to") }
    if stage.transition != nil { return Reason(.popOff, "a push or a pop is under way") }
    if isNavigationBarHidden { return Reason(.popOff, "the navigation bar is hidden") }
    return hasNoBackButton ? Reason(.popOff, "the back button is hidden or replaced") : nil
  }

  override package func attach(_ entity: Entity, as part: Part) {
    super.attach(entity, as: part)
    (entity as? PopRecognizer)?.addAction(Action(target: self, NavigationController.handleSwipeBack))
  }

  /// The frontmost controller that a scene puts inside it is its top screen.
  override package func didLoad() {
    super.didLoad()
    if stack.isEmpty, let top = children.last {
      stack = [Unowned(top)]
      stage.shown = top as? ViewController
    }
  }

  override package func loadStockView() -> View {
    let view = super.loadStockView()
    navigationBar = makeBar(.navigationBar, labelled: "navigationBar", in: view)
    return view
  }

  override var barInsets: Insets { insetsOfBars }

  override func layOutBars() {
    guard navigationBar != nil else { return }
    stage.showTop()
    placeBars()
    if stage.transition?.isCustom != true { layOutChildren() }
  }

  // MARK: The stack

  /// Replaces the whole stack, and shows the last screen.
  package func setViewControllers(_ controllers: [Controller], animated: Bool = false) {
    let holders = Array(ancestry)
    let usable = controllers.map(\.id).uniqued.compactMap { world[$0] as? Controller }
    replaceStack(with: usable.filter { new in !holders.contains { $0 === new } }, animated: animated)
    viewControllerCount = stack.count
  }

  /// A controller that is on the stack already, or that holds this one, is left where it is.
  package func push(_ controller: Controller, animated: Bool = false) {
    guard !(viewControllers + ancestry).contains(where: { $0 === controller }) else { return }
    replaceStack(with: viewControllers + [controller], animated: animated)
  }

  /// - Returns: The screen that has gone; nil if there is none below it to show.
  @discardableResult
  package func pop(animated: Bool = false) -> Controller? {
    guard stack.count > 1, let top = topViewController else { return nil }
    replaceStack(with: viewControllers.dropLast(), animated: animated)
    return top
  }

  /// For a transition that was cancelled, after which the screen that is shown is the top one again.
  func restoreStack(_ controllers: [Controller]) {
    stage.isPop = false
    replaceStack(with: controllers, animated: false)
  }

  private func replaceStack(with controllers: [Controller], animated: Bool) {
    let old = viewControllers
    let leaving = old.filter { screen in !controllers.contains { $0 === screen } }
    let joining = controllers.filter { $0.parent !== self }
    viewControllerCount += controllers.count - old.count
    stack = controllers.map(Unowned.init)
    stage.expectChange(from: old, animated: animated)
    for screen in leaving { screen.call(.willMoveToParent, [.none]) }
    for screen in leaving where !stage.holds(screen) { screen.leaveParent() }
    for screen in joining {
      addChild(screen)
      screen.call(.willMoveToParent, [.object(self)])
      if screen !== topViewController { screen.call(.didMoveToParent, [.object(self)]) }
    }
    call(.navigationStackDidChange, [])
    (parent as? TabBarController)?.view?.layout.setNeedsLayout()
    // With a bar it has a layout pass, which comes once the calling code has returned.
    if navigationBar == nil { stage.showTop() } else { view?.layout.setNeedsLayout() }
  }

  // MARK: Swipe-back

  private func handleSwipeBack(_ recognizer: PopRecognizer) {
    guard let view else { return }
    switch recognizer.visibleState {
    case .began: world.trace.report(SystemEvent("popBegan"), on: view, then: beginInteractivePop)
    case .changed: swipeBack?.update(recognizer.inOwnView(recognizer.translation).x / view.bounds.width)
    case .possible, .ended, .cancelled, .failed: endSwipeBack(recognizer, in: view)
    }
  }

  private func beginInteractivePop() {
    guard world.hasSources, navigationBar != nil, stack.count > 1, stage.transition == nil else { return }
    let driver = PercentDriver(in: world)
    driver.expectTransition()
    swipeBack = driver
    pop(animated: true)
    stage.transition?.choreography = Choreography(interaction: driver)
  }

  private func endSwipeBack(_ recognizer: PopRecognizer, in view: View) {
    let driver = exchange(&swipeBack, with: nil)
    let needed = min(world[.popCompletion], view.bounds.width / 2)
    let hasScreenBelow = driver != nil || viewControllerCount > 1
    guard recognizer.visibleState == .ended, hasScreenBelow, recognizer.projectedTranslation.x > needed else {
      return world.trace.report(SystemEvent("popCancelled"), on: view) { driver?.cancel() }
    }
    world.trace.report(SystemEvent("popFinished"), on: view) {
      if let driver { return driver.finish() }
      if pop() == nil { viewControllerCount -= 1 }
    }
  }

  /// The stack as handlers read it, in which the navigation controller stands in for each screen that is only counted.
  fileprivate var countedViewControllers: [Controller] {
    let count = max(0, min(viewControllerCount, Limits.viewDepth))
    let existing = viewControllers.suffix(count)
    return Array(repeating: self, count: count - existing.count) + existing
  }
}

extension Hook {
  package static let navigationStackDidChange: Hook = Hook("navigationStackDidChange", [])
}

extension Key<Int> {
  package static var viewControllerCount: Key { Key("viewControllerCount") }
}

extension Key<Bool> {
  package static var isNavigationBarHidden: Key { Key("isNavigationBarHidden") }
  package static var showsLargeTitle: Key { Key("showsLargeTitle") }
  package static var hidesBackButton: Key { Key("hidesBackButton") }
}

extension Key<Entity> {
  package static var navigationBar: Key { Key("navigationBar") }
}

extension Part {
  package static let edgePop: Part = Part("interactivePopGestureRecognizer", .edgePop)
  package static let contentPop: Part = Part(
    "interactiveContentPopGestureRecognizer", .contentPop, if: .iOS(atLeast: 26))
}

extension UIClass {
  package static let navigationController: UIClass = UIClass(
    "UINavigationController", controller, NavigationController.self, parts: [.edgePop, .contentPop],
    [
      .stored(
        .viewControllerCount, \NavigationController.viewControllerCount,
        "The number of screens on the stack. By default 2.",
        range: 0...Double(Limits.viewDepth)),
      .stored(.isNavigationBarHidden, \NavigationController.isNavigationBarHidden),
      .stored(
        .hidesBackButton, \ViewController.hidesBackButton, "Turns swipe-back off. Set it for a custom left item too."),
      .objects("viewControllers", "UIViewController") { (stack: NavigationController) in stack.countedViewControllers },
      .objects("children", "UIViewController") { (stack: NavigationController) in stack.countedViewControllers },
      .object("topViewController", "UIViewController") { (stack: NavigationController) in
        stack.topViewController ?? stack
      },
    ],
    later: [
      .reference(
        .navigationBar, "UIView", \NavigationController.navigationBar,
        "The label of the bar, which is a subview of its view. The controller then places it."),
      .stored(
        .showsLargeTitle, \NavigationController.showsLargeTitle,
        "Makes the `navigationBar` high enough for a large title.", access: .scene),
    ])
}

extension Feature {
  static var navigation: Feature {
    Feature(classes: [.navigationController, .edgePop, .contentPop], rules: Rule.navigation)
  }
}
