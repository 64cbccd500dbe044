/// A scroll view's pan. While the movement suits none of its axes it stays Possible, and may begin later.
package final class ScrollPanRecognizer: PanRecognizer {
  /// The travel that the scroll view has been told of; nil until a touch that caught the view has moved enough.
  private var toldTravel: Point?
  private var didCatch: Bool = false
  private var hasExplainedDelay: Bool = false
  private weak var pagingParent: ScrollView?

  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    delaysTouchesEnded = false
  }

  var scrollView: ScrollView? { owner as? ScrollView }

  override var failsOnExtraFingers: Bool { false }
  override var holdsTouchesBegan: Bool { delaysTouchesBegan || (didCatch && cancelsTouchesInView) }

  override func touchesBegan(_ changed: TouchSet) {
    super.touchesBegan(changed)
    guard state == .possible, scrollView?.isDecelerating == true else { return }
    didCatch = true
    set(.began, Reason("scroll.catch", "the touch caught $o while it was decelerating", other: owner))
  }

  override func touchesMoved(_ changed: TouchSet) {
    super.touchesMoved(changed)
    if didCatch, toldTravel == nil { translation = travel.shortened(by: world.constants.scrollThreshold) }
  }

  override func considerBeginning() {
    guard let scrollView else { return }
    let (travel, needed) = (scrollView.convert(vectorFromScreen: travel), world.constants.scrollThreshold)
    let moved = Axis.allCases.filter { abs(travel[$0]) >= needed - Constants.tolerance }
    guard let first = moved.first else { return }
    let scrollable = moved.filter(scrollView.canScroll)
    if let parent = scrollable.first.flatMap({ parent(taking: $0, travel) }), parent.isPagingEnabled {
      pagingParent = parent
    }
    // Once the parent has the drag, only a turn back along its axis counts.
    if let pagingParent,
      !scrollable.contains(where: { pagingParent.canScroll($0) && parent(taking: $0, travel) == nil }),
      pagingParent.isDragging
    {
      return
    }
    if let axis = scrollable.first(where: { parent(taking: $0, travel) == nil }) {
      let distance = abs(travel[axis])
      begin(
        after: needed,
        Reason("scroll.threshold", "moved $1 pt along an axis that scrolls, and needs $2", distance, needed))
    } else if !hasExplainedDelay {
      hasExplainedDelay = true
      let reason =
        scrollable.first.map {
          Reason("nested.decline", "it is at its edge, and leaves the drag to $o", other: parent(taking: $0, travel))
        }
        ?? (first == .horizontal
          ? Reason("scroll.begin", "$o cannot scroll horizontally", other: owner)
          : Reason("scroll.begin", "$o cannot scroll vertically", other: owner))
      world.trace.remark(on: self, reason)
    }
  }

  /// The enclosing scroll view to which a drag past this one's edge is left.
  private func parent(taking axis: Axis, _ travel: Point) -> ScrollView? {
    guard let scrollView, scrollView.isAtEdge(axis, pulledBy: travel[axis]) else { return nil }
    return scrollView.enclosingScrollViews.first {
      guard let pan = $0.pan else { return false }
      return $0.canScroll(axis) && !pan.state.isFinal && !pan.touchSet.isDisjoint(with: touchSet)
    }
  }

  /// It outlasts a paging parent to which it has left the drag, so that it can take over if the finger turns back.
  override func canBePrevented(by other: Recognizer) -> Bool { pagingParent == nil || other.owner !== pagingParent }

  override func refusalToBegin() -> Reason? { scrollView?.refusalToCancelContent(for: self) }

  override func stockAnswer(_ question: Hook, about other: Recognizer) -> Bool? {
    question == .shouldRecognizeSimultaneously && other is ScrollPinchRecognizer && other.owner === owner ? true : nil
  }

  override func performStockAction(_ state: GestureState) {
    guard let scrollView else { return }
    if state == .began {
      for case let rival as Recognizer in pagingParent?.parts ?? [] where rival.state.isInProgress {
        rival.set(.cancelled, Reason("nested.paging-parent", "the drag turned back, and $o took it over", other: self))
      }
      scrollView.beginDragging()
    }
    if state.isFinal {
      return scrollView.endDragging(
        velocity: state == .ended ? scrollView.convert(vectorFromScreen: releaseVelocity) : nil)
    }
    if didCatch, toldTravel == nil, translation == .zero { return }
    let shift = toldTravel.map { travel - $0 } ?? translation
    toldTravel = travel
    scrollView.continueDragging(
      by: scrollView.convert(vectorFromScreen: shift), travel: scrollView.convert(vectorFromScreen: travel))
  }

  override func reset() {
    super.reset()
    (toldTravel, pagingParent, didCatch, hasExplainedDelay) = (nil, nil, false, false)
  }
}

/// A scroll view's pinch, which takes touches only if the view can zoom.
final class ScrollPinchRecognizer: PinchRecognizer {
  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    delaysTouchesEnded = false
  }

  private var scrollView: ScrollView? { owner as? ScrollView }

  override var dormancy: Reason? {
    guard let scrollView, scrollView.maximumZoomScale <= scrollView.minimumZoomScale else { return nil }
    return Reason("scroll.zoom", "maximumZoomScale is not above minimumZoomScale")
  }

  override func refusalToBegin() -> Reason? { scrollView?.refusalToCancelContent(for: self) }

  override func performStockAction(_ state: GestureState) {
    guard let scrollView else { return }
    let start = scrollView.zoomStart ?? scrollView.zoomScale
    scrollView.zoomStart = state.isFinal ? nil : start
    if state.isFinal { return scrollView.report(.didEndZooming) }
    scrollView.zoom(to: start * scale, about: scrollView.convert(fromScreen: location))
  }
}

extension UIClass {
  package static let scrollPan: UIClass = UIClass("UIScrollViewPanGestureRecognizer", pan, ScrollPanRecognizer.self)
  static let scrollPinch: UIClass = UIClass("UIScrollViewPinchGestureRecognizer", pinch, ScrollPinchRecognizer.self)
}
