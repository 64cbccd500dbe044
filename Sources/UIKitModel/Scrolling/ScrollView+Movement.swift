import TouchEngine

/// A recognizer on an enclosing view that can take over a drag from a scroll view that is at its top.
///
/// A *pull* is how far it has been taken down, which is negative where it has gone up.
protocol DragTaker: Recognizer {
  /// How far it can go up before the scroll view gets the drag.
  var headroom: Double { get }
  func takesDrag(of scrollView: ScrollView, downwards: Bool) -> Bool
  func follow(_ pull: Double)
  /// The velocity is nil for a drag that was cancelled.
  func release(at pull: Double, velocity: Double?)
}

/// One drag of a scroll view.
struct ScrollDrag {
  /// Where the finger would have put the content with no edge to resist it.
  var unboundedOffset: Point
  /// The axes that follow the finger; nil until a touch that caught the view has moved.
  var axes: [Axis]?
  unowned var taker: (any DragTaker)?
  var pull: Double = 0

  /// Whether the finger is moving the taker, and not the content.
  var isTaken: Bool { taker.map { pull > -$0.headroom } ?? false }
}

/// The owner of a scroll view that is one of its parts, such as a picker.
protocol ScrollOwner: AnyObject {
  func willBeginDragging(_ scrollView: ScrollView)
  func didScroll(_ scrollView: ScrollView)
  func restingOffset(of scrollView: ScrollView, proposed: Point) -> Point
  func didComeToRest(_ scrollView: ScrollView)
}

/// Dragging and deceleration.
extension ScrollView {
  final func handlePan(_ pan: ScrollPanRecognizer) {
    let state = pan.visibleState
    if state == .began {
      pan.takeDragFromPagingParent()
      beginDragging()
    }
    if state.isFinal {
      dismissKeyboardAsDragEnds(at: pan.location)
      endDragging(velocity: state == .ended ? convert(vectorFromScreen: pan.releaseVelocity) : nil)
    } else if let shift = pan.takeShift() {
      continueDragging(by: convert(vectorFromScreen: shift), travel: convert(vectorFromScreen: pan.travel))
    }
  }

  private final func beginDragging() {
    stopMoving()
    willBeginDragging()
    drag = ScrollDrag(unboundedOffset: contentOffset)
    report(.willBeginDragging) { call(.scrollViewWillBeginDragging, []) }
  }

  /// - Parameters:
  ///   - shift: The finger's movement since the last call, in the view's coordinates.
  ///   - travel: Its whole movement.
  private final func continueDragging(by shift: Point, travel: Point) {
    guard var drag else { return }
    if drag.axes == nil {
      drag.axes = axes(forTravel: travel)
      if travel.y != 0, isAtStart(.vertical) {
        let takers = ancestry.flatMap(\.recognizers).compactMap { $0 as? any DragTaker }
        drag.taker = takers.first { $0.takesDrag(of: self, downwards: travel.y > 0) }
      }
    }
    var shift = shift
    if let taker = drag.taker, isAtStart(.vertical) {
      let wanted = drag.pull + shift.y
      drag.pull = max(-taker.headroom, wanted)
      shift.y = wanted - drag.pull
      taker.follow(drag.pull)
    }
    var offset = contentOffset
    for axis in drag.axes ?? [] {
      drag.unboundedOffset[axis] -= shift[axis]
      offset[axis] = resisted(drag.unboundedOffset[axis], along: axis)
      if !bounces { drag.unboundedOffset[axis] = offset[axis] }
    }
    self.drag = drag
    scroll(to: offset)
    refreshControl?.dragDidMove(self)
  }

  /// - Parameter velocity: The finger's, in the view's coordinates; nil if the drag was cancelled.
  private final func endDragging(velocity: Point?) {
    guard let drag else { return }
    self.drag = nil
    lastDragEnd = world.clock.now
    var speed = Point.zero
    for axis in drag.axes ?? [] where !drag.isTaken { speed[axis] = -(velocity?[axis] ?? 0) }
    let target = chosenTarget(forSpeed: speed)
    func planCoast() -> Coast? { target == nil ? Coast(self, velocity: speed) : target.flatMap { Coast(self, to: $0) } }
    let willDecelerate = glide == nil && planCoast() != nil
    report(.didEndDragging) {
      call(.scrollViewDidEndDragging, [.bool(willDecelerate)])
      if willDecelerate { call(.scrollViewWillBeginDecelerating, []) }
    }
    if drag.pull != 0 { drag.taker?.release(at: drag.pull, velocity: velocity.map { drag.isTaken ? $0.y : 0 }) }
    // The delegate may have moved the content, or have set it going.
    guard glide == nil else { return }
    coast = planCoast()
    if coast == nil { scrollOwner?.didComeToRest(self) } else { scheduleFrame() }
  }

  /// Nil where nobody wants it to rest elsewhere than it would.
  private final func chosenTarget(forSpeed speed: Point) -> Point? {
    guard scrollOwner != nil || isOverriding(.scrollViewWillEndDragging) else { return nil }
    let natural = Coast(self, velocity: speed)?.rest ?? contentOffset
    let proposed = scrollOwner?.restingOffset(of: self, proposed: natural) ?? natural
    let millisecondsInSecond = 1000.0
    let answer = call(.scrollViewWillEndDragging, [.point(speed / millisecondsInSecond), .point(proposed)])
    var target = answer.flatMap(Point.init(value:)) ?? proposed
    guard target != natural else { return nil }
    for axis in Axis.allCases { target[axis] = target[axis].clamped(to: limits(axis)) }
    return target
  }

  private final func showNextFrame() {
    guard let coast else { return }
    let elapsed = (world.clock.now - coast.start).seconds
    if !coast.wasInterrupted { scroll(to: coast.offset(after: elapsed)) }
    guard self.coast != nil else { return }
    guard self.coast?.wasInterrupted == true || world.clock.now >= coast.end else { return scheduleFrame() }
    self.coast = nil
    report(.didEndDecelerating) { call(.scrollViewDidEndDecelerating, []) }
    if !isDragging, !isDecelerating { scrollOwner?.didComeToRest(self) }
  }

  private final func scheduleFrame() {
    guard let coast else { return }
    let delay = min(1 / Script.defaultRate, (coast.end - world.clock.now).seconds)
    nextFrame = world.clock.schedule(after: delay) { self.showNextFrame() }
  }

  private final func axes(forTravel travel: Point) -> [Axis] {
    let axes = Axis.allCases.filter(canScroll)
    guard isDirectionalLockEnabled, axes.count == 2 else { return axes }
    let locked = axes.filter { abs(travel[$0]) >= world[.scrollLock] * abs(travel[$0.other]) }
    return locked.isEmpty ? axes : locked
  }

  /// The rubber band: past an edge the content follows the finger less and less.
  private final func resisted(_ offset: Double, along axis: Axis) -> Double {
    let resting = offset.clamped(to: limits(axis))
    let excess = offset - resting
    let extent = bounds.size[axis]
    guard bounces, excess != 0, extent > 0 else { return resting }
    let give = extent * (1 - 1 / (abs(excess) * world[.scrollRubberBand] / extent + 1))
    return resting + (excess > 0 ? give : -give)
  }

  final func report(_ stage: ScrollEvent.Stage, then work: () -> Void) {
    world.trace.report(
      ScrollEvent(stage: stage, contentOffset: contentOffset, zoomScale: zoomScale), on: self, then: work)
  }
}
