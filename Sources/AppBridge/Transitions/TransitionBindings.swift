import Interpreter
import TouchEngine
import UIKitModel

/// A transition's context and coordinator, and the percent-driven interaction controller.
enum TransitionBindings {
  private static let protocols: [String] = [
    "UIViewControllerTransitioningDelegate", "UIViewControllerAnimatedTransitioning",
    "UIViewControllerInteractiveTransitioning", "UIViewControllerContextTransitioning",
    "UIViewControllerTransitionCoordinator", "UIViewControllerTransitionCoordinatorContext",
  ]

  static var units: [LibraryUnit] {
    protocols.map { .line("protocol \($0): NSObjectProtocol {}") } + [
      .line("enum UITransitionContextViewControllerKey { case from, to }"),
      .line("typealias UITransitionContextViewKey = UITransitionContextViewControllerKey"),
      LibraryUnit(
        "@foreign final class _Transition: NSObject, UIViewControllerContextTransitioning, "
          + "UIViewControllerTransitionCoordinator, UIViewControllerTransitionCoordinatorContext",
        sides + course, code: transition),
      LibraryUnit("@foreign final class _PercentDriver", driver),
      LibraryUnit(
        "@partial class UIPercentDrivenInteractiveTransition: NSObject, UIViewControllerInteractiveTransitioning",
        [
          Native("func _makeDriver() -> _PercentDriver") {
            $0.runtime.handle(PercentDriver(in: $0.runtime.world), as: "_PercentDriver")
          }
        ],
        code: percentDriven),
    ]
  }

  // MARK: The context

  private static var sides: [Native] {
    [
      Native("var containerView: UIView") { $0.result(try $0.transition.container) },
      Native("func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController?") {
        $0.result(try $0.side?.controller)
      },
      Native("func view(forKey key: UITransitionContextViewControllerKey) -> UIView?") { $0.result(try $0.side?.view) },
      Native("func initialFrame(for controller: UIViewController) -> CGRect") {
        $0.result(.rect(try $0.side?.initialFrame ?? .zero))
      },
      Native("func finalFrame(for controller: UIViewController) -> CGRect") {
        $0.result(.rect(try $0.side?.finalFrame ?? .zero))
      },
    ]
  }

  private static var course: [Native] {
    [
      Native("var isAnimated: Bool") { .bool(try $0.transition.isAnimated) },
      Native("var isInteractive: Bool") { .bool(try $0.transition.isInteractive) },
      Native("var initiallyInteractive: Bool") { .bool(try $0.transition.wasInteractive) },
      Native("var isCancelled: Bool") { .bool(try $0.transition.wasCancelled) },
      Native("var transitionDuration: Double") { .double(try $0.transition.duration) },
      Native("var percentComplete: CGFloat") { .cgFloat(try $0.transition.percentComplete) },
      .action("func updateInteractiveTransition(_ percent: CGFloat)") {
        try $0.transition.percentComplete = $0.app(0).number ?? 0
      },
      .action("func finishInteractiveTransition()") { try $0.transition.endInteraction(cancelling: false) },
      .action("func cancelInteractiveTransition()") { try $0.transition.endInteraction(cancelling: true) },
      .action("func completeTransition(_ didComplete: Bool)") {
        try $0.transition.complete(didComplete: $0.app(0).answer(usually: true))
      },
      .action("func _alongside(_ changes: Any?, then completion: Any?)") { call in
        let changes = call.app(0)
        let completion = call.app(1)
        let context = call.weakTransition
        try call.transition.addAlongside({ changes.call(context()) }, then: { completion.call(context()) })
      },
      .action("func notifyWhenInteractionChanges(_ handler: (UIViewControllerTransitionCoordinatorContext) -> Void)") {
        call in
        try call.transition.whenInteractionEnds { [handler = call.app(0), context = call.weakTransition] in
          handler.call(context())
        }
      },
    ]
  }

  private static let transition: String = """
    typealias Block = (UIViewControllerTransitionCoordinatorContext) -> Void
    var transitionWasCancelled: Bool { isCancelled }
    var presentationStyle: UIModalPresentationStyle {
      let screens = [viewController(forKey: .to), viewController(forKey: .from)]
      return screens.first { $0?.isBeingPresented == true || $0?.isBeingDismissed == true }??.modalPresentationStyle ?? .custom
    }
    func pauseInteractiveTransition() {}
    func notifyWhenInteractionEnds(_ handler: Block) { notifyWhenInteractionChanges(handler) }
    func animate(alongsideTransition changes: Block?, completion: Block? = nil) -> Bool {
      _alongside(changes, then: completion)
      return true
    }
    func animateAlongsideTransition(in view: UIView?, animation: Block?, completion: Block? = nil) -> Bool {
      animate(alongsideTransition: animation, completion: completion)
    }
    """

  // MARK: The driver

  private static var driver: [Native] {
    [
      Native("var percentComplete: CGFloat") { .cgFloat(try $0.this(PercentDriver.self).percentComplete) },
      Native("var duration: CGFloat") { .cgFloat(try $0.this(PercentDriver.self).duration) },
      .action("func expect()") { try $0.this(PercentDriver.self).expectTransition() },
      .action("func start(_ context: Any, isHeld: Bool)") { call in
        try call.this(PercentDriver.self).wantsInteractiveStart = call.app(1).answer(usually: true)
        try call.this(PercentDriver.self).start(try call.object(call[0]))
      },
      .action("func update(_ percent: CGFloat)") { $0.app(0).number.map(try $0.this(PercentDriver.self).update) },
      .action("func pause()") { try $0.this(PercentDriver.self).pause() },
      .action("func end(finishing: Bool, speed: CGFloat)") { call in
        let driver = try call.this(PercentDriver.self)
        driver.completionSpeed = call.app(1).number ?? 1
        if try call.bool(0) { driver.finish() } else { driver.cancel() }
      },
    ]
  }

  private static let percentDriven: String = """
    lazy var _driver: _PercentDriver = _makeDriver()
    var completionSpeed: CGFloat = 1, completionCurve: UIView.AnimationCurve = .easeInOut, wantsInteractiveStart = true
    init() {}
    var percentComplete: CGFloat { _driver.percentComplete }
    var duration: CGFloat { _driver.duration }
    func _expectTransition() { _driver.expect() }
    func startInteractiveTransition(_ context: UIViewControllerContextTransitioning) {
      _driver.start(context, isHeld: wantsInteractiveStart)
    }
    func update(_ percent: CGFloat) { _driver.update(percent) }
    func pause() { _driver.pause() }
    func finish() { _driver.end(finishing: true, speed: completionSpeed) }
    func cancel() { _driver.end(finishing: false, speed: completionSpeed) }
    """
}

extension Call {
  fileprivate var transition: Transition { get throws { try this(Transition.self) } }

  /// The one that the first argument names, by its key or by its controller.
  fileprivate var side: Transition.Side? {
    get throws {
      let transition = try transition
      let isFrom = app(0).caseName == "from" || (self[0].peer != nil && self[0].peer === transition.from?.controller)
      return isFrom ? transition.from : transition.to
    }
  }

  /// For a closure that the transition itself keeps.
  fileprivate var weakTransition: () -> AppValue {
    { [weak transition = receiver.peer as? Transition, unowned runtime] in runtime.appValue(transition) }
  }
}

extension AppRuntime {
  func appValue(_ transition: Transition?) -> AppValue { handle(transition, as: "_Transition") }
}
