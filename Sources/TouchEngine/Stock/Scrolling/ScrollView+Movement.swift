/// A recognizer on an enclosing view that can take over a drag which pulls a scroll view down from its top.
protocol DragTaker: AnyObject {
  func takesDrag(of scrollView: ScrollView) -> Bool
  func finishDrag(projectedDistance: Double)
}

/// One drag of a scroll view.
struct ScrollDrag {
  /// Where the finger would have put the content with no edge to resist it.
  var unboundedOffset: Point
  /// The axes that follow the finger; nil until a touch that caught the view has moved.
  var axes: [Axis]?
  var taker: (any DragTaker)?
  /// How far the taker has been pulled down.
  var takenDistance: Double = 0
}

/// Dragging, deceleration and zoom.
extension ScrollView {
  final func beginDragging() {
    cancelTimer()
    coast = nil
    drag = ScrollDrag(unboundedOffset: contentOffset)
    report(.willBeginDragging)
  }

  /// - Parameters:
  ///   - shift: The finger's movement since the last call, in the view's coordinates.
  ///   - travel: Its whole movement.
  final func continueDragging(by shift: Point, travel: Point) {
    guard var drag else { return }
    if drag.axes == nil {
      drag.axes = axes(forTravel: travel)
      if travel.y > 0, isAtEdge(.vertical, pulledBy: 1) {
        let takers = ancestry.flatMap(\.recognizers).compactMap { $0 as? any DragTaker }
        drag.taker = takers.first { $0.takesDrag(of: self) }
      }
    }
    var shift = shift
    if drag.taker != nil, isAtEdge(.vertical, pulledBy: 1) {
      let pulled = drag.takenDistance + shift.y
      (drag.takenDistance, shift.y) = (max(0, pulled), min(0, pulled))
    }
    var offset = contentOffset
    for axis in drag.axes ?? [] {
      drag.unboundedOffset[axis] -= shift[axis]
      offset[axis] = resisted(drag.unboundedOffset[axis], along: axis)
      if !bounces { drag.unboundedOffset[axis] = offset[axis] }
    }
    self.drag = drag
    scroll(to: offset)
  }

  /// - Parameter velocity: The finger's, in the view's coordinates; nil if the drag was cancelled.
  final func endDragging(velocity: Point?) {
    guard let drag else { return }
    (self.drag, lastDragEnd) = (nil, world.clock.now)
    report(.didEndDragging)
    var speed = Point.zero
    if drag.takenDistance > 0, let velocity {
      drag.taker?.finishDrag(projectedDistance: drag.takenDistance + velocity.y * world.constants.projection)
    } else {
      for axis in drag.axes ?? [] { speed[axis] = -(velocity?[axis] ?? 0) }
    }
    coast = Coast(self, velocity: speed)
    scheduleFrame()
  }

  final func showNextFrame() {
    guard let coast else { return }
    let elapsed = (world.clock.now - coast.start).seconds
    if !coast.wasInterrupted { scroll(to: coast.offset(after: elapsed)) }
    guard self.coast?.wasInterrupted == true || world.clock.now >= coast.end else { return scheduleFrame() }
    self.coast = nil
    report(.didEndDecelerating)
  }

  private final func scheduleFrame() {
    guard let coast else { return }
    world.clock.schedule(self, after: min(1 / Script.defaultRate, (coast.end - world.clock.now).seconds))
  }

  private final func axes(forTravel travel: Point) -> [Axis] {
    let axes = Axis.allCases.filter(canScroll)
    guard isDirectionalLockEnabled, axes.count == 2 else { return axes }
    let locked = axes.filter { abs(travel[$0]) >= world.constants.scrollLockRatio * abs(travel[$0.other]) }
    return locked.isEmpty ? axes : locked
  }

  /// The rubber band: past an edge the content follows the finger less and less.
  private final func resisted(_ offset: Double, along axis: Axis) -> Double {
    let resting = offset.clamped(limits(axis).lower, limits(axis).upper)
    let (excess, extent) = (offset - resting, bounds.size[axis])
    guard bounces, excess != 0, extent > 0 else { return resting }
    let give = extent * (1 - 1 / (abs(excess) * world.constants.scrollRubberBand / extent + 1))
    return resting + (excess > 0 ? give : -give)
  }

  // MARK: Zoom

  /// Scales the content about a point of the view. The first subview stands for `viewForZooming(in:)`.
  final func zoom(to wanted: Double, about focus: Point) {
    let scale = wanted.clamped(max(minimumZoomScale, Constants.tolerance), maximumZoomScale)
    let factor = scale / zoomScale
    zoomScale = scale
    contentSize = Size(contentSize.width * factor, contentSize.height * factor)
    if let content = subviews.first {
      content.center = content.center * factor
      content.transform = content.transform.concatenating(Transform(scale: Point(factor, factor)))
    }
    var offset = contentOffset + focus * (factor - 1)
    for axis in Axis.allCases { offset[axis] = offset[axis].clamped(limits(axis).lower, limits(axis).upper) }
    contentOffset = offset
  }

  final func report(_ event: ScrollEvent) {
    world.trace.emit(.scroll, .scroll(id, event, contentOffset: contentOffset, zoomScale: zoomScale))
  }
}
