import TouchEngine

/// An animated change of a scroll view's offset or zoom that code has asked for.
struct Glide {
  let show: (ScrollView, _ progress: Double) -> Void
  let end: (ScrollView) -> Void
}

extension ScrollView {
  /// UIKit's method, which also stops any deceleration.
  package final func setContentOffset(_ target: Point, animated: Bool) {
    stopMoving()
    let origin = contentOffset
    guard animated, target != origin, window != nil else {
      contentOffset = target
      return
    }
    startGlide { view, progress in
      view.contentOffset = progress == 1 ? target : origin + (target - origin) * progress
    } end: { view in
      view.call(.scrollViewDidEndScrollingAnimation, [])
    }
  }

  final func stopMoving() {
    world.clock.cancel(nextFrame)
    coast = nil
    glide = nil
  }

  final func startGlide(showing show: @escaping (ScrollView, Double) -> Void, end: @escaping (ScrollView) -> Void) {
    glide = Glide(show: show, end: end)
    scheduleGlideFrame(at: 0)
  }

  private final func scheduleGlideFrame(at elapsed: Double) {
    let next = min(elapsed + 1 / Script.defaultRate, world[.scrollByCode])
    world.clock.cancel(nextFrame)
    nextFrame = world.clock.schedule(after: next - elapsed) { self.showGlideFrame(at: next) }
  }

  private final func showGlideFrame(at elapsed: Double) {
    guard let running = glide else { return }
    let isLast = elapsed >= world[.scrollByCode]
    if isLast { glide = nil } else { scheduleGlideFrame(at: elapsed) }
    running.show(self, isLast ? 1 : AnimationCurve.easeInOut.progress(at: elapsed / world[.scrollByCode]))
    if isLast { running.end(self) }
  }
}
