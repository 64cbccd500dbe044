import TouchEngine

/// A scroll view's pan. While the movement suits none of its axes it stays Possible, and may begin later.
package final class ScrollPanRecognizer: PanRecognizer {
  /// The travel that the scroll view has been told of; nil until a touch that caught the view has moved enough.
  private var toldTravel: Point?
  private var didCatch: Bool = false
  private var hasExplainedDelay: Bool = false
  /// The paging scroll view to which it has left the drag.
  private unowned var pagingParent: ScrollView?

  required init(_ seed: Seed) {
    super.init(seed)
    delaysTouchesEnded = false
  }

  var scrollView: ScrollView? { owner as? ScrollView }

  override package var failsOnExtraFingers: Bool { false }
  override package var holdsTouchesBegan: Bool { delaysTouchesBegan || (didCatch && cancelsTouchesInView) }
  /// It fires exactly when its scroll view does, which stands for both.
  override package var isSignificant: Bool { owner == nil }

  override package func touchesBegan(_ changed: TouchSet) {
    super.touchesBegan(changed)
    guard state == .possible, let scrollView, scrollView.isDecelerating else { return }
    didCatch = true
    set(.began, Reason(.scrollCatch, "the touch caught {other} while it was decelerating", other: scrollView.identity))
  }

  override package func touchesMoved(_ changed: TouchSet) {
    super.touchesMoved(changed)
    if didCatch, toldTravel == nil { translation = travel.shortened(by: world[.scrollThreshold]) }
  }

  override package func considerBeginning() {
    guard let scrollView else { return }
    let travel = scrollView.convert(vectorFromScreen: travel)
    let needed = world[.scrollThreshold]
    let moved = Axis.allCases.filter { abs(travel[$0]) >= needed - Constants.tolerance }
    guard let firstMoved = moved.first else { return }
    let scrollable = moved.filter(scrollView.canScroll)
    let taker = scrollable.first.flatMap { parent(taking: $0, travel) }
    if let taker, taker.isPagingEnabled { pagingParent = taker }
    let ownAxes = scrollable.filter { parent(taking: $0, travel) == nil }
    // Once the parent has the drag, only a turn back along its axis counts.
    if let pagingParent, pagingParent.isDragging, !ownAxes.contains(where: pagingParent.canScroll) { return }
    guard let axis = ownAxes.first else { return explainDelay(along: firstMoved, leftTo: taker) }
    let distance = abs(travel[axis])
    let reason = Reason(.scrollThreshold, "moved {1} pt along an axis that scrolls, and needs {2}", distance, needed)
    begin(after: needed, reason)
  }

  /// It outlasts a paging parent to which it has left the drag, so that it can take over if the finger turns back.
  override package func canBePrevented(by other: Recognizer) -> Bool {
    pagingParent == nil || other.owner !== pagingParent
  }

  override package func didReset() {
    super.didReset()
    toldTravel = nil
    pagingParent = nil
    didCatch = false
    hasExplainedDelay = false
  }

  func takeDragFromPagingParent() {
    for case let rival as Recognizer in pagingParent?.parts ?? [] where rival.state.isInProgress {
      rival.set(.cancelled, blame(.nestedPagingParent, "the drag turned back, and {other} took it over"))
    }
  }

  /// The finger's movement since the last call, in screen coordinates; nil while a catching finger has not moved.
  func takeShift() -> Point? {
    if didCatch, toldTravel == nil, translation == .zero { return nil }
    let shift = toldTravel.map { travel - $0 } ?? translation
    toldTravel = travel
    return shift
  }

  /// The enclosing scroll view to which a drag past this one's edge is left.
  private func parent(taking axis: Axis, _ travel: Point) -> ScrollView? {
    guard let scrollView, travel[axis] > 0 ? scrollView.isAtStart(axis) : scrollView.isAtEnd(axis) else { return nil }
    return scrollView.enclosingScrollViews.first { outer in
      guard let pan = outer.pan else { return false }
      return outer.canScroll(axis) && !pan.state.isFinal && !pan.touchSet.isDisjoint(with: touchSet)
    }
  }

  private func explainDelay(along axis: Axis, leftTo taker: ScrollView?) {
    guard !hasExplainedDelay else { return }
    hasExplainedDelay = true
    let reason =
      if let taker {
        Reason(.nestedDecline, "it is at its edge, and leaves the drag to {other}", other: taker.identity)
      } else if axis == .horizontal {
        Reason(.scrollBegin, "{other} cannot scroll horizontally", other: owner?.identity)
      } else {
        Reason(.scrollBegin, "{other} cannot scroll vertically", other: owner?.identity)
      }
    world.trace.note(self, .heldOff, reason)
  }
}

/// A scroll view's pinch, which takes touches only if the view can zoom.
final class ScrollPinchRecognizer: PinchRecognizer {
  required init(_ seed: Seed) {
    super.init(seed)
    delaysTouchesEnded = false
  }

  override var dormancy: Reason? { (owner as? ScrollView)?.refusalToZoom }
}

extension PanRecognizer {
  /// The velocity that UIKit's own views act on at a lift, which a pause brings to zero.
  final var releaseVelocity: Point {
    secondsSinceMove > world[.scrollPause] ? .zero : velocity(weighting: world[.scrollReleaseVelocity])
  }
}

extension UIClass {
  package static let scrollPan: UIClass = UIClass("UIScrollViewPanGestureRecognizer", pan, ScrollPanRecognizer.self)
  static let scrollPinch: UIClass = UIClass("UIScrollViewPinchGestureRecognizer", pinch, ScrollPinchRecognizer.self)
}
