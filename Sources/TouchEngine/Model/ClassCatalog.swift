extension UIClass {
  package static let object: UIClass = UIClass(
    "NSObject", nil, Object.self,
    [
      Property("properties", .variables, .scene, "The app's own properties, for handlers."),
      Property(
        "description", .string, .read, "The class name, in angle brackets.", get: { .string("<\($0.className)>") }),
    ])

  /// Every class that a scene or a handler can name.
  package static let all: [UIClass] = [
    [object, touch, event, responder, view, window, controller, recognizer],
    [tap, longPress, pan, swipe, pinch, rotation, screenEdgePan],
    [control, button, slider, toggle, stepper, segmentedControl, pageControl, textField],
    [scrollView, textView, tableView, collectionView, tableCell, collectionCell, navigationController],
    [scrollPan, scrollPinch, scrollDelay, swipeActionsPan, edgePop, contentPop, sheetPan],
    webClasses, previewClasses,
    // The rest add nothing of their own to touches, but scenes inherit from them and handlers test for them.
    ["UILabel", "UIImageView"].map { UIClass($0, view, InertView.self) },
    [
      "UIStackView", "UIVisualEffectView", "UINavigationBar", "UIToolbar", "UITabBar", "UISearchBar",
      "UIProgressView", "UIActivityIndicatorView", "UIPickerView", "UITableViewHeaderFooterView",
      "UICollectionReusableView", "UITableViewCellContentView", "UIInputView", "MKMapView", "MTKView",
    ].map { UIClass($0, view) },
    ["UIDatePicker", "UIRefreshControl", "UIColorWell"].map { UIClass($0, control) },
    [
      "UITabBarController", "UITableViewController", "UICollectionViewController", "UIPageViewController",
      "UISplitViewController", "UIAlertController", "UIHostingController",
    ].map { UIClass($0, controller) },
    [UIClass("UICollectionViewListCell", collectionCell)],
  ].flatMap { $0 }

  private static let byName: [String: UIClass] = Dictionary(all.map { ($0.name, $0) }) { first, _ in first }

  package static func named(_ name: String) -> UIClass? { byName[name] }
}
