import Interpreter
import TouchEngine
import UIKitModel

/// Presenting and dismissing, and presentation controllers.
enum PresentationBindings {
  static var natives: [Native] {
    [
      Native("var presentedViewController: UIViewController?") { $0.result(try $0.controller.presentedController) },
      Native("var presentingViewController: UIViewController?") { $0.result(try $0.controller.presentingController) },
      Native("var isBeingPresented: Bool") { .bool(try $0.controller.isBeingPresented) },
      Native("var isBeingDismissed: Bool") { .bool(try $0.controller.isBeingDismissed) },
      Native("var _containerView: UIView?") { $0.result(try $0.controller.presentationContainer) },
      Native("var transitionCoordinator: UIViewControllerTransitionCoordinator?") {
        $0.runtime.appValue(try $0.controller.transition)
      },
      Native(
        "var definesPresentationContext: Bool", get: { .bool(try $0.controller.definesPresentationContext) },
        set: { try $0.controller.definesPresentationContext = try $0.bool(0) }),
      .action("func _present(_ controller: UIViewController, animated: Bool, then: (() -> Void)?)", present),
      .action("func _dismiss(animated: Bool, then completion: (() -> Void)?)") { call in
        try call.controller.dismiss(animated: call.app(0).model() ?? true) { [completion = call.app(1)] in
          completion.call()
        }
      },
    ]
  }

  @Sendable private static func present(_ call: Call) throws {
    let presenter = try call.controller
    guard let presented = call[0].peer as? ViewController else {
      return call.runtime.noteLeftOut("the controller that is presented", of: presenter)
    }
    let screen = call.app(0)
    if screen["transitioningDelegate"].isUnknown {
      call.runtime.noteLeftOut("the transitioning delegate", of: presented)
    }
    let style = screen["modalPresentationStyle"].model(PresentationStyle.self) ?? .automatic
    let controller = screen.send("_presentationController(from:)", call.receiver) ?? call.runtime.object(.null)
    let director = AppPresentationDirector(
      screen: screen, presented: presented, source: call.app(), controller: controller)
    presenter.present(presented, as: style, animated: call.app(1).model() ?? true, directedBy: director) {
      [completion = call.app(2)] in completion.call()
    }
  }

  static let ofController: String = """
    var modalPresentationStyle: UIModalPresentationStyle = .automatic
    weak var transitioningDelegate: AnyObject?
    var _presentation: UIPresentationController?
    var presentationController: UIPresentationController? { _presentationController(from: nil) }
    func _presentationController(from source: UIViewController?) -> UIPresentationController {
      let isCustom = !_isUnknown(modalPresentationStyle) && modalPresentationStyle == .custom
      if isCustom, _presentation?._isCustom != true, !_isUnknown(transitioningDelegate) {
        let own = transitioningDelegate?.presentationController?(forPresented: self, presenting: source, source: source ?? self)
        if _isUnknown(own) { _noteUnmodelled("a presentation controller that is not in the sources") } else { _presentation = own }
        _presentation?._isCustom = true
      }
      if _isSheet, !(_presentation is UISheetPresentationController) {
        _presentation = UISheetPresentationController(presentedViewController: self, presenting: source)
      }
      _presentation = _presentation ?? UIPresentationController(presentedViewController: self, presenting: source)
      return _presentation!
    }
    func present(_ controller: UIViewController, animated: Bool, completion: (() -> Void)? = nil) {
      _present(controller, animated: animated, then: completion)
    }
    func dismiss(animated: Bool, completion: (() -> Void)? = nil) { _dismiss(animated: animated, then: completion) }

    """

  static var units: [LibraryUnit] {
    [
      .line("protocol UIAdaptivePresentationControllerDelegate: NSObjectProtocol {}"),
      LibraryUnit("@partial class UIPresentationController: NSObject", code: presentationController),
    ]
  }

  private static let presentationController: String = """
    let presentedViewController: UIViewController
    var _presenter: UIViewController?, _isCustom = false
    weak var delegate: AnyObject?
    init(presentedViewController: UIViewController, presenting presenter: UIViewController?) {
      self.presentedViewController = presentedViewController
      _presenter = presenter
    }
    var presentingViewController: UIViewController! { presentedViewController.presentingViewController ?? _presenter }
    var presentationStyle: UIModalPresentationStyle { presentedViewController.modalPresentationStyle }
    var traitCollection: UITraitCollection { .current }
    var containerView: UIView? { presentedViewController._containerView }
    var presentedView: UIView? { presentedViewController.view }
    var frameOfPresentedViewInContainerView: CGRect { containerView?.bounds ?? .zero }
    var shouldRemovePresentersView: Bool { false }
    var shouldPresentInFullscreen: Bool { true }
    func size(forChildContentContainer container: Any, withParentContainerSize size: CGSize) -> CGSize { size }
    func presentationTransitionWillBegin() {}
    func presentationTransitionDidEnd(_ completed: Bool) {}
    func dismissalTransitionWillBegin() {}
    func dismissalTransitionDidEnd(_ completed: Bool) {}
    func containerViewWillLayoutSubviews() {}
    func containerViewDidLayoutSubviews() {}
    """
}

/// Puts a presentation's questions to its presentation controller, and to the transitioning delegate.
private struct AppPresentationDirector: PresentationDirector {
  let screen: AppObject
  unowned let presented: ViewController
  /// The controller on which `present` was called.
  let source: AppObject
  let controller: AppObject

  var presentedView: View? { controller["presentedView"].view }
  var removesPresenter: Bool { controller["shouldRemovePresentersView"].model() ?? false }

  var frameOfPresentedView: Rect? {
    let name = "frameOfPresentedViewInContainerView"
    if let frame: Rect = controller[name].model() { return frame }
    let machine = controller.runtime.machine
    machine.guess(.defaultAnswer, at: machine.declaration(ofProperty: name, in: controller.value), about: [presented])
    return nil
  }

  func choreography(isPresenting: Bool) -> Choreography {
    let delegate = screen["transitioningDelegate"]
    let presenter = screen["presentingViewController"].value
    let animator =
      isPresenting
      ? delegate.send("animationController(forPresented:presenting:source:)", screen.value, presenter, source.value)
      : delegate.send("animationController(forDismissed:)", screen.value)
    let question = "interactionControllerFor\(isPresenting ? "Presentation" : "Dismissal")(using:)"
    return Choreography(animator: animator, for: presented) { delegate.send(question, $0) }
  }

  func tell(_ news: PresentationNews) {
    switch news {
    case .willPresent: controller.send("presentationTransitionWillBegin()")
    case .willDismiss: controller.send("dismissalTransitionWillBegin()")
    case .containerWillLayOut: controller.send("containerViewWillLayoutSubviews()")
    case .containerDidLayOut: controller.send("containerViewDidLayoutSubviews()")
    case .didPresent(let completed): controller.send("presentationTransitionDidEnd(_:)", .bool(completed))
    case .didDismiss(let completed):
      controller.send("dismissalTransitionDidEnd(_:)", .bool(completed))
      if completed { screen.set("_presentation", to: .null) }
    }
  }
}

extension Call {
  /// The receiver.
  var controller: ViewController { get throws { try this(ViewController.self) } }
}
