import Interpreter

/// UIKit's names before Swift 4.2, as older commits have them.
enum OlderNames {
  private static let types: [(old: String, new: String)] = [
    ("UIControlEvents", "UIControl.Event"), ("UIControlState", "UIControl.State"),
    ("UIButtonType", "UIButton.ButtonType"),
    ("UIViewAnimationOptions", "UIView.AnimationOptions"), ("UIViewAnimationCurve", "UIView.AnimationCurve"),
    ("UIViewAutoresizing", "UIView.AutoresizingMask"), ("UITableViewStyle", "UITableView.Style"),
    ("UITableViewScrollPosition", "UITableView.ScrollPosition"), ("UITableViewCellStyle", "UITableViewCell.CellStyle"),
    ("UITableViewCellEditingStyle", "UITableViewCell.EditingStyle"),
    ("UIBarButtonSystemItem", "UIBarButtonItem.SystemItem"),
    ("UICollectionViewScrollDirection", "UICollectionView.ScrollDirection"),
    ("UISwipeGestureRecognizerDirection", "UISwipeGestureRecognizer.Direction"),
    ("UINavigationControllerOperation", "UINavigationController.Operation"),
    ("NSLayoutAttribute", "NSLayoutConstraint.Attribute"), ("NSLayoutRelation", "NSLayoutConstraint.Relation"),
    ("UILayoutConstraintAxis", "NSLayoutConstraint.Axis"),
  ]

  private static let constants: [(name: String, value: String)] = [
    ("UITableViewAutomaticDimension", "UITableView.automaticDimension"),
    ("UIViewNoIntrinsicMetric", "UIView.noIntrinsicMetric"),
    ("UIScrollViewDecelerationRateNormal", "CGFloat(0.998)"), ("UIScrollViewDecelerationRateFast", "CGFloat(0.99)"),
    ("UIKeyboardFrameEndUserInfoKey", "UIResponder.keyboardFrameEndUserInfoKey"),
  ]

  static var units: [LibraryUnit] {
    types.map { .line("typealias \($0) = \($1)") }
      + constants.map { LibraryUnit(declaring: [$0], code: "let \($0) = \($1)") } + [
        LibraryUnit(
          declaring: ["UIEdgeInsetsMake", "UIEdgeInsetsInsetRect"],
          code: """
            func UIEdgeInsetsMake(_ top: CGFloat, _ left: CGFloat, _ bottom: CGFloat, _ right: CGFloat) -> UIEdgeInsets {
              UIEdgeInsets(top: top, left: left, bottom: bottom, right: right)
            }
            func UIEdgeInsetsInsetRect(_ rect: CGRect, _ insets: UIEdgeInsets) -> CGRect { rect.inset(by: insets) }
            """),
        LibraryUnit(
          "extension UIView",
          code: """
            func bringSubview(toFront view: UIView) { bringSubviewToFront(view) }
            func sendSubview(toBack view: UIView) { sendSubviewToBack(view) }
            """),
        LibraryUnit(
          "extension UIViewController",
          code: """
            var childViewControllers: [UIViewController] { children }
            func addChildViewController(_ child: UIViewController) { addChild(child) }
            func removeFromParentViewController() { removeFromParent() }
            func willMove(toParentViewController parent: UIViewController?) {}
            func didMove(toParentViewController parent: UIViewController?) {}
            """),
      ]
  }
}
