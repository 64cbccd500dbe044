import TouchEngine

/// A world's animations: which one takes in changes just now, and what those that are under way do to touches.
package final class AnimationSystem: AnimationDriver {
  unowned let world: World
  /// The one whose block is running.
  package private(set) var recording: Animation?
  /// Those that have recorded or started, and are not over. The oldest is first.
  private var active: [Animation] = []
  /// Set inside `collectingStarts`.
  private var started: [Animation]?

  fileprivate init(_ world: World) { self.world = world }

  // MARK: Recording

  func record(into animation: Animation?, _ changes: () -> Void) {
    animation.map(activate)
    let outer = exchange(&recording, with: animation)
    changes()
    recording = outer
  }

  package func withoutAnimation(_ changes: () -> Void) { record(into: nil, changes) }

  package func poseDidChange(of view: View, from old: Pose) {
    guard let recording else { return }
    if view.alpha != old.alpha {
      for earlier in active where earlier !== recording { earlier.dropFade(of: view) }
    }
    recording.note(view, from: old)
  }

  /// For a change that moves nothing, and still gives the view's layer an animation.
  package func looksDidChange(of view: View) { recording?.noteLooks(of: view) }

  package func removeAnimations(of view: View) {
    for animation in active { animation.drop(view) }
  }

  // MARK: Running

  /// - Returns: The animations that the work has started.
  package func collectingStarts(_ work: () -> Void) -> [Animation] {
    let outer = exchange(&started, with: [])
    work()
    let inner = started ?? []
    started = outer.map { $0 + inner }
    return inner
  }

  func didStart(_ animation: Animation) {
    activate(animation)
    started?.append(animation)
  }

  func didEnd(_ animation: Animation) { active.removeAll { $0 === animation } }

  private func activate(_ animation: Animation) {
    if !animation.isOver, !active.contains(where: { $0 === animation }) { active.append(animation) }
  }

  package func isAnimating(_ view: View) -> Bool { active.contains { $0.moves(view) } }

  package func drawnPose(of view: View) -> Pose {
    var pose = view.pose
    for animation in active {
      for track in animation.tracks where track.view === view { track.apply(at: animation.progress, to: &pose) }
    }
    return pose
  }

  package var isMovingViews: Bool { active.contains { $0.isPlaying && !$0.tracks.isEmpty } }

  package func posingAsDrawn(_ look: () -> Void) { posing(active, look) }

  // MARK: Touches

  package func posingForTouches(_ hitTest: () -> View?) -> View? {
    posing(active.filter { $0.touches != .whereGoing }, hitTest)
  }

  private func posing<Result>(_ animations: [Animation], _ look: () -> Result) -> Result {
    let poses = animations.flatMap(\.tracks).map(\.view).map { (view: $0, own: $0.pose, drawn: drawnPose(of: $0)) }
    for (view, _, drawn) in poses { view.pose = drawn }
    let result = look()
    // An override may have moved a view, and that stands.
    for (view, own, drawn) in poses where view.pose == drawn { view.pose = own }
    return result
  }

  package func swallowsTouches(on view: View) -> Bool { active.contains { $0.touches == .nowhere && $0.moves(view) } }
}

extension Animation {
  fileprivate func moves(_ view: View) -> Bool { tracks.contains { $0.view === view } }
}

extension World {
  /// Asking for it puts animations, and layout, to use.
  package var animationSystem: AnimationSystem {
    if let system = animations as? AnimationSystem { return system }
    useLayout()
    let system = AnimationSystem(self)
    animations = system
    return system
  }
}
