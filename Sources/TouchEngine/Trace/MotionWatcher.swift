/// Where a watched view is, at the start of the script and after each change.
package struct Motion: Sendable {
  /// The box around it on the screen.
  package let box: Rect
  /// The origin of its bounds.
  package let offset: Point
  /// The view whose own geometry has changed: itself or an ancestor. It is nil at the start.
  package let mover: Identity?
  package let isByLayout: Bool
}

/// Notices when a watched view has moved.
final class MotionWatcher {
  private let subjects: [ObjectID]
  /// For each subject, the poses of itself and its ancestors.
  private var poses: [ObjectID: [ObjectID: Pose]] = [:]
  /// Layout follows from the action before it.
  private var lastAction: (record: RecordID, time: Time)?

  init(subjects: [ObjectID]) { self.subjects = subjects }

  func look(in world: World, afterAction record: RecordID) {
    lastAction = (record, world.clock.now)
    look(in: world, isAfterLayout: false)
  }

  func look(in world: World, isAfterLayout: Bool) {
    guard world.trace.wants(.motion) else { return }
    let cause = lastAction?.time == world.clock.now ? lastAction?.record : nil
    for subject in subjects.compactMap(world.view) where subject.isOnScreen {
      let view = subject.standsFor ?? subject
      let now = Dictionary(uniqueKeysWithValues: view.ancestry.map { ($0.id, $0.pose) })
      let before = poses.updateValue(now, forKey: subject.id)
      let mover = view.ancestry.first { before?[$0.id]?.isPlaced(as: $0.pose) == false }
      guard before == nil || mover != nil else { continue }
      let motion = Motion(
        box: Rect(enclosing: view.cornersOnScreen), offset: view.boundsOrigin, mover: mover?.identity,
        isByLayout: isAfterLayout)
      world.trace.emit(.motion, about: subject.identity, .motion(motion), causes: [cause])
    }
  }
}

extension Pose {
  fileprivate func isPlaced(as other: Pose) -> Bool {
    origin == other.origin && bounds == other.bounds && transform == other.transform
  }
}
