/// `UIScrollView`: its settings, its limits and what it does with content touches. Movement is in an extension.
package class ScrollView: View {
  package final var contentSize: Size = .zero
  final var contentInset: Insets = .zero
  final var isPagingEnabled: Bool = false
  final var bounces: Bool = true
  final var alwaysBounceVertical: Bool = false
  final var alwaysBounceHorizontal: Bool = false
  final var isDirectionalLockEnabled: Bool = false
  final var delaysContentTouches: Bool = true
  final var canCancelContentTouches: Bool = true
  final var minimumZoomScale: Double = 1
  final var maximumZoomScale: Double = 1
  final var zoomScale: Double = 1

  final var drag: ScrollDrag?
  final var coast: Coast?
  /// The zoom scale when the pinch began.
  final var zoomStart: Double?
  final var lastDragEnd: Time?
  private final var isLoaded: Bool = false

  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    (isMultipleTouchEnabled, clipsToBounds) = (true, true)
  }

  package final var pan: PanRecognizer? { parts.lazy.compactMap { $0 as? ScrollPanRecognizer }.first }

  /// As in UIKit, this is the pan's `isEnabled`.
  package final var isScrollEnabled: Bool {
    get { pan?.isEnabled ?? false }
    set { pan?.isEnabled = newValue }
  }

  /// The app's view of the offset. Setting it during a drag moves the point that the drag goes on from.
  package final var contentOffset: Point {
    get { storedBounds.origin }
    set {
      guard newValue != contentOffset else { return }
      drag?.unboundedOffset = newValue
      coast?.wasInterrupted = true
      scroll(to: newValue)
    }
  }

  final var isDragging: Bool { drag != nil }
  final var isDecelerating: Bool { coast != nil }
  final var isZooming: Bool { zoomStart != nil }
  final var isTracking: Bool { pan?.touches.isEmpty == false }

  final func scroll(to offset: Point) {
    guard offset != contentOffset else { return }
    storedBounds.origin = offset
    if isLoaded { call(.scrollViewDidScroll, [.object(self)]) }
  }

  override func didLoad() { isLoaded = true }

  override func timerFired() { showNextFrame() }

  // MARK: Limits

  /// The offsets at which the view can rest.
  package final func limits(_ axis: Axis) -> (lower: Double, upper: Double) {
    let (before, after) =
      axis == .horizontal ? (contentInset.left, contentInset.right) : (contentInset.top, contentInset.bottom)
    return (-before, max(-before, contentSize[axis] + after - bounds.size[axis]))
  }

  package final func canScroll(_ axis: Axis) -> Bool {
    limits(axis).upper > limits(axis).lower
      || (bounces && (axis == .horizontal ? alwaysBounceHorizontal : alwaysBounceVertical))
  }

  /// Whether it rests against the edge that a finger moving that way would pull past.
  final func isAtEdge(_ axis: Axis, pulledBy travel: Double) -> Bool {
    travel > 0
      ? contentOffset[axis] <= limits(axis).lower + Constants.tolerance
      : contentOffset[axis] >= limits(axis).upper - Constants.tolerance
  }

  final var enclosingScrollViews: [ScrollView] { ancestry.dropFirst().compactMap { $0 as? ScrollView } }

  // MARK: Content touches

  override func handle(_ callback: TouchCallback) -> Bool { false }

  /// Why one of its recognizers may not take touches that a content view already has.
  final func refusalToCancelContent(for recognizer: Recognizer) -> Reason? {
    for touch in recognizer.touches where touch.progress == .begun {
      guard let content = touch.view, content !== self else { continue }
      if !canCancelContentTouches {
        return Reason("scroll.cancel-content", "$o has the touch, and canCancelContentTouches is false", other: content)
      }
      if let answer = ask(.touchesShouldCancel, [.object(content)]) {
        recognizer.report(.touchesShouldCancel, content, answer)
        if answer { continue }
        return Reason("scroll.cancel-content", "$h said no for $o", other: content, hook: .touchesShouldCancel)
      } else if !Self.cancelsTouches(in: content) {
        return Reason("scroll.should-cancel", "$o is a control, and already has the touch", other: content)
      }
    }
    // The scroll view is its recognizers' delegate, so its override is asked even when the touch is on a subview.
    return recognizer.cancelsTouchesInView && recognizer.hitViews.contains { $0 === self } ? nil : veto(of: recognizer)
  }

  private static func cancelsTouches(in view: View) -> Bool { (view as? Control)?.isEnabled != true }

  override package func callSuper(_ hook: Hook, _ arguments: [Value]) -> Value {
    if hook == .touchesShouldBegin { return .bool(true) }
    guard hook == .touchesShouldCancel, let view = arguments.first?.object as? View else {
      return super.callSuper(hook, arguments)
    }
    return .bool(Self.cancelsTouches(in: view))
  }

  override func unlink() {
    super.unlink()
    drag = nil
  }
}

extension UIClass {
  package static let scrollView: UIClass = UIClass(
    "UIScrollView", view, ScrollView.self,
    parts: [
      Part(className: "UIScrollViewDelayedTouchesBeganGestureRecognizer"),
      Part("panGestureRecognizer", className: "UIScrollViewPanGestureRecognizer"),
      Part("pinchGestureRecognizer", className: "UIScrollViewPinchGestureRecognizer"),
    ],
    [
      .stored("contentSize", \ScrollView.contentSize), .stored("contentInset", \ScrollView.contentInset),
      .stored("contentOffset", \ScrollView.contentOffset), .stored("isScrollEnabled", \ScrollView.isScrollEnabled),
      .stored("isPagingEnabled", \ScrollView.isPagingEnabled), .stored("bounces", \ScrollView.bounces),
      .stored("alwaysBounceVertical", \ScrollView.alwaysBounceVertical),
      .stored("alwaysBounceHorizontal", \ScrollView.alwaysBounceHorizontal),
      .stored("isDirectionalLockEnabled", \ScrollView.isDirectionalLockEnabled),
      .stored("delaysContentTouches", \ScrollView.delaysContentTouches),
      .stored("canCancelContentTouches", \ScrollView.canCancelContentTouches),
      .stored("minimumZoomScale", \ScrollView.minimumZoomScale),
      .stored("maximumZoomScale", \ScrollView.maximumZoomScale),
      .computed("zoomScale", \ScrollView.zoomScale), .computed("adjustedContentInset", \ScrollView.contentInset),
      .computed("isTracking", \ScrollView.isTracking), .computed("isDragging", \ScrollView.isDragging),
      .computed("isDecelerating", \ScrollView.isDecelerating), .computed("isZooming", \ScrollView.isZooming),
      .hook(.touchesShouldBegin), .hook(.touchesShouldCancel), .hook(.scrollViewDidScroll),
    ])
  package static let textView: UIClass = UIClass("UITextView", scrollView)
}
