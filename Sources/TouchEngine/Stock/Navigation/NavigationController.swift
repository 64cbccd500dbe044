/// `UINavigationController`. A finished pop lowers the count, and leaves the views as they are.
package final class NavigationController: Controller {
  package var viewControllerCount: Int = 2
  var isNavigationBarHidden: Bool = false
  var hidesBackButton: Bool = false

  /// Why UIKit's own delegate offers no swipe-back.
  package var refusalToPop: Reason? {
    if viewControllerCount <= 1 { return Reason("pop.off", "there is no screen to go back to") }
    if isNavigationBarHidden { return Reason("pop.off", "the navigation bar is hidden") }
    return hidesBackButton ? Reason("pop.off", "the back button is hidden or replaced") : nil
  }

  /// The scene holds only the top screen, so the navigation controller stands in for those below it.
  fileprivate var viewControllers: [Object] {
    let count = max(0, min(viewControllerCount, Limits.viewDepth))
    return count == 0 ? [] : Array(repeating: self, count: count - 1) + [topViewController]
  }

  fileprivate var topViewController: Controller {
    var pending = view?.subviews ?? []
    while let view = pending.popLast() {
      if let controller = view.controller { return controller }
      pending += view.subviews
    }
    return self
  }
}

extension UIClass {
  package static let navigationController: UIClass = UIClass(
    "UINavigationController", controller, NavigationController.self,
    parts: [
      Part("interactivePopGestureRecognizer", className: "_UIParallaxTransitionPanGestureRecognizer"),
      Part(
        "interactiveContentPopGestureRecognizer", className: "_UIContentPopGestureRecognizer", needs: "iOS 26 or later"
      ) {
        _, ios in ios >= 26
      },
    ],
    [
      .stored(
        "viewControllerCount", \NavigationController.viewControllerCount, "Screens on the stack; default 2.",
        range: 0...Double(Limits.viewDepth)),
      .stored("isNavigationBarHidden", \NavigationController.isNavigationBarHidden),
      .stored("hidesBackButton", \NavigationController.hidesBackButton, "Also stands for a custom left item."),
      .objects("viewControllers", "UIViewController") { (stack: NavigationController) in stack.viewControllers },
      .objects("children", "UIViewController") { (stack: NavigationController) in stack.viewControllers },
      .object("topViewController", "UIViewController") { (stack: NavigationController) in stack.topViewController },
    ])
}
