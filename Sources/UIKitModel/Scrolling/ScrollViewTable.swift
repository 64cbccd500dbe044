import TouchEngine

extension Hook {
  package static let touchesShouldBegin: Hook = Hook(
    "touchesShouldBegin", [touchesParameter, eventParameter, (["view"], .view)], returning: .bool)
  package static let touchesShouldCancel: Hook = Hook("touchesShouldCancel", [(["view"], .view)], returning: .bool)
  package static let scrollViewWillBeginDragging: Hook = Hook("scrollViewWillBeginDragging", [])
  /// Its result is the offset at which to rest.
  package static let scrollViewWillEndDragging: Hook = Hook(
    "scrollViewWillEndDragging", [(["velocity"], .point), (["targetContentOffset"], .point)], returning: .point)
  package static let scrollViewDidEndDragging: Hook = Hook("scrollViewDidEndDragging", [(["decelerate"], .bool)])
  package static let scrollViewWillBeginDecelerating: Hook = Hook("scrollViewWillBeginDecelerating", [])
  package static let scrollViewDidEndDecelerating: Hook = Hook("scrollViewDidEndDecelerating", [])
  package static let scrollViewDidEndScrollingAnimation: Hook = Hook("scrollViewDidEndScrollingAnimation", [])
  package static let scrollViewDidScroll: Hook = Hook(
    "scrollViewDidScroll", [(["scrollView"], .object("UIScrollView"))])
}

extension Key<Size> {
  package static var contentSize: Key { Key("contentSize") }
}

extension Key<Point> {
  package static var contentOffset: Key { Key("contentOffset") }
}

extension Key<Insets> {
  package static var contentInset: Key { Key("contentInset") }
}

extension Key<InsetAdjustment> {
  package static var insetAdjustment: Key { Key("contentInsetAdjustmentBehavior") }
}

extension Key<Bool> {
  package static var isPagingEnabled: Key { Key("isPagingEnabled") }
  package static var delaysContentTouches: Key { Key("delaysContentTouches") }
  package static var canCancelContentTouches: Key { Key("canCancelContentTouches") }
}

extension Part {
  package static let scrollPan: Part = Part("panGestureRecognizer", .scrollPan)
  static let scrollPinch: Part = Part("pinchGestureRecognizer", .scrollPinch)
}

extension UIClass {
  package static let scrollView: UIClass = UIClass(
    "UIScrollView", view, ScrollView.self, parts: [Part(.scrollDelay), .scrollPan, .scrollPinch],
    lazyParts: [.scrollContentGuide, .scrollFrameGuide],
    [
      .stored(.contentSize, \ScrollView.contentSize),
      .stored(.contentInset, \ScrollView.contentInset),
      .stored(.contentOffset, \ScrollView.contentOffset),
      .stored("isScrollEnabled", \ScrollView.isScrollEnabled),
      .stored(.isPagingEnabled, \ScrollView.isPagingEnabled),
      .stored("bounces", \ScrollView.bounces),
      .stored("alwaysBounceVertical", \ScrollView.alwaysBounceVertical),
      .stored("alwaysBounceHorizontal", \ScrollView.alwaysBounceHorizontal),
      .stored("isDirectionalLockEnabled", \ScrollView.isDirectionalLockEnabled),
      .stored(.delaysContentTouches, \ScrollView.delaysContentTouches),
      .stored(.canCancelContentTouches, \ScrollView.canCancelContentTouches),
      .stored("minimumZoomScale", \ScrollView.minimumZoomScale),
      .stored("maximumZoomScale", \ScrollView.maximumZoomScale),
      .computed("zoomScale", \ScrollView.zoomScale),
      .computed("adjustedContentInset", \ScrollView.adjustedContentInset),
      .computed("isTracking", \ScrollView.isTracking),
      .computed("isDragging", \ScrollView.isDragging),
      .computed("isDecelerating", \ScrollView.isDecelerating),
      .computed("isZooming", \ScrollView.isZooming),
      .hook(.touchesShouldBegin),
      .hook(.touchesShouldCancel),
      .hook(.scrollViewDidScroll),
    ],
    later: [
      .stored(.insetAdjustment, \ScrollView.insetAdjustment, "In a scene the default is `never`."),
      .stored(
        "decelerationRate", \ScrollView.decelerationRate, "Default 0.998; fast is 0.99.", access: .scene, range: 0...1),
      .hook(.scrollViewWillEndDragging),
      .viewForZooming,
      .refreshControl,
      .stored("keyboardDismissMode", \ScrollView.keyboardDismissMode),
    ])
}

extension Feature {
  static var scrolling: Feature {
    Feature(classes: [.scrollView, .scrollPan, .scrollPinch, .scrollDelay], rules: Rule.scrolling)
  }
}
