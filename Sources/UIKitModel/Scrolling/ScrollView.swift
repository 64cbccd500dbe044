import TouchEngine

/// `UIScrollView`: its settings, its limits and what it does with content touches. Movement is in an extension.
package class ScrollView: StockView {
  package final var contentSize: Size = .zero {
    didSet {
      guard contentSize != oldValue, world.layout != nil else { return }
      layout.setNeedsLayout()
      didChange(Key.contentSize.name)
    }
  }
  package final var contentInset: Insets = .zero
  /// A scene gives the insets that are in effect, so it has to ask for the safe area to be added.
  final var insetAdjustment: InsetAdjustment = .never { didSet { layout.setNeedsLayout() } }
  /// The part of the safe area that it adds to `contentInset`.
  final var safeAreaAdjustment: Insets = .zero
  package final var isPagingEnabled: Bool = false
  final var bounces: Bool = true
  package final var keyboardDismissMode: KeyboardDismissMode = .none
  package final var alwaysBounceVertical: Bool = false
  package final var alwaysBounceHorizontal: Bool = false
  final var isDirectionalLockEnabled: Bool = false
  final var delaysContentTouches: Bool = true
  final var canCancelContentTouches: Bool = true
  final var minimumZoomScale: Double = 1
  final var maximumZoomScale: Double = 1
  package internal(set) final var zoomScale: Double = 1
  package final var zoomedView: ZoomedView = .firstSubview

  unowned final var statedRefreshControl: RefreshControl?

  final var drag: ScrollDrag?
  final var coast: Coast?
  final var glide: Glide?
  /// The share of its speed that is left after a millisecond.
  final var decelerationRate: Double = Coast.normalRate
  /// The zoom scale when the pinch began.
  final var zoomStart: Double?
  final var lastDragEnd: Time?
  final var nextFrame: Clock.Timer?

  required init(_ seed: Seed) {
    super.init(seed)
    isMultipleTouchEnabled = true
    clipsToBounds = true
  }

  package final var pan: PanRecognizer? { part(.scrollPan) as? PanRecognizer }

  override package var firesOnTouchesEnded: Bool { false }
  override package var firesThrough: Recognizer? { pan }

  override package func attach(_ entity: Entity, as part: Part) {
    super.attach(entity, as: part)
    if let pan = entity as? ScrollPanRecognizer {
      pan.builtInDelegate = ScrollRecognizerDelegate()
      pan.addAction(Action(target: self, ScrollView.handlePan))
    } else if let pinch = entity as? ScrollPinchRecognizer {
      pinch.builtInDelegate = ScrollRecognizerDelegate()
      pinch.addAction(Action(target: self, ScrollView.handlePinch))
    }
  }

  /// As in UIKit, this is the pan's `isEnabled`.
  package final var isScrollEnabled: Bool {
    get { pan?.isEnabled ?? false }
    set {
      pan?.isEnabled = newValue
      contentDidChange()
    }
  }

  /// The app's view of the offset. Setting it during a drag moves the point that the drag goes on from.
  package final var contentOffset: Point {
    get { boundsOrigin }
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
    boundsOrigin = offset
    scrollOwner?.didScroll(self)
    call(.scrollViewDidScroll, [.object(self)])
    didChange(Key.contentOffset.name)
  }

  final var scrollOwner: (any ScrollOwner)? { owner.flatMap { $0 as? any ScrollOwner } }

  // MARK: Limits

  package final func limits(_ axis: Axis) -> ScrollLimits {
    let before = adjustedContentInset.before(along: axis)
    let after = adjustedContentInset.after(along: axis)
    return ScrollLimits(lower: -before, upper: max(-before, contentSize[axis] + after - bounds.size[axis]))
  }

  package final func canScroll(_ axis: Axis) -> Bool {
    limits(axis).upper > limits(axis).lower || (bounces && alwaysBounces(axis))
  }

  final func alwaysBounces(_ axis: Axis) -> Bool {
    axis == .horizontal ? alwaysBounceHorizontal : alwaysBounceVertical || refreshControl != nil
  }

  /// Whether it shows the top, or the left, of its content.
  package final func isAtStart(_ axis: Axis) -> Bool { contentOffset[axis] <= limits(axis).lower + Constants.tolerance }

  final func isAtEnd(_ axis: Axis) -> Bool { contentOffset[axis] >= limits(axis).upper - Constants.tolerance }

  final var enclosingScrollViews: [ScrollView] { ancestry.dropFirst().compactMap { $0 as? ScrollView } }

  override func layOutParts() { scaleSolvedFrame() }

  func willBeginDragging() {
    scrollOwner?.willBeginDragging(self)
    refreshControl?.dragDidBegin()
    dismissKeyboardAsDragBegins()
  }

  override func absorb(safeArea: Insets) -> Insets { adjustInsets(for: safeArea) }

  // MARK: Content touches

  override package func handle(_ callback: TouchCallback) -> Forwarding { .keep(by: .forwardScroll) }

  /// UIKit's `touchesShouldCancel(in:)`.
  static func cancelsTouches(in view: View) -> Bool { (view as? Control)?.isEnabled != true }

  override package func callSuper(_ hook: Hook, _ arguments: [Value]) -> Value {
    if hook == .touchesShouldBegin { return .bool(true) }
    guard hook == .touchesShouldCancel, let view = arguments.first?.object as? View else {
      return super.callSuper(hook, arguments)
    }
    return .bool(Self.cancelsTouches(in: view))
  }
}

/// The least and the greatest offset at which a scroll view can rest, along one axis.
package struct ScrollLimits {
  package let lower: Double
  package let upper: Double
}

extension Double {
  func clamped(to limits: ScrollLimits) -> Double { clamped(limits.lower, limits.upper) }
}
