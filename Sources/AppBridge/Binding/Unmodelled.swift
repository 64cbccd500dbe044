/// What UIKit has that bears on touches, and the model does not. Using any of it is a gap.
enum Unmodelled {
  /// Of views, controllers and recognizers.
  static let members: Set<String> = [
    "isContextMenuInteractionEnabled", "allowedTouchTypes",
    "allowedPressTypes", "buttonMaskRequired", "requiresExclusiveTouchType", "dropDelegate",
    "popoverPresentationController", "hidesBarsOnSwipe",
    "hidesBarsOnTap", "barHideOnSwipeGestureRecognizer",
    "reorderingHandlers", "inputAccessoryView",
    "showDetailViewController", "tabs", "setTabs", "accessories", "editingAccessoryView", "delegate",
    // The ways into layout libraries, without which frames are wrong.
    "pin", "flex", "easy", "anchors", "edgeAnchors", "horizontalAnchors", "verticalAnchors",
  ]

  /// Methods of the app's subclasses.
  static let overrides: [String] = [
    "sendEvent(_:)", "sendAction(_:to:for:)", "shouldRequireFailure(of:)", "shouldBeRequiredToFail(by:)",
    "touchesEstimatedPropertiesUpdated(_:)", "alignmentRect(forFrame:)", "preferredLayoutAttributesFitting(_:)",
    "systemLayoutSizeFitting(_:withHorizontalFittingPriority:verticalFittingPriority:)",
    "thumbRect(forBounds:trackRect:value:)",
  ]

  static let overriddenProperties: [String] = [
    "alignmentRectInsets", "inputAccessoryView",
  ]

  static let textViewDelegate: [String] = ["textView(_:shouldInteractWith:in:interaction:)"]

  static let mapDelegate: [String] = [
    "mapView(_:didSelect:)", "mapView(_:annotationView:calloutAccessoryControlTapped:)",
  ]

  static let listDelegate: [String] = ["tableView(_:accessoryButtonTappedForRowWith:)"]

  /// These can be missed only once a menu is open.
  static let listMenuDelegate: [String] = [
    "tableView(_:willPerformPreviewActionForMenuWith:animator:)",
    "collectionView(_:willPerformPreviewActionForMenuWith:animator:)",
  ]
}
