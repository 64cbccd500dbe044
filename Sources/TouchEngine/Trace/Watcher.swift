/// How one touch-down fared with regard to the view that a subject needs it to land in.
package struct Aim: Sendable {
  package enum Miss: Sendable {
    /// The point is outside the target.
    case outside
    /// The target is in no window on the screen.
    case offScreen
    /// The hit test gave up at the target or at one of its ancestors.
    case stopped(at: Identity, HitVerdict)
    /// A view in front took the touch.
    case covered
    /// It went to no one.
    case lost(Reason)
  }

  /// The target, or one of its ancestors, as the hit test found it. All geometry is in that view's coordinates.
  package struct Waypoint: Sendable {
    package let placement: Placement
    /// Nil if the hit test did not ask it.
    package let verdict: HitVerdict?
    package let point: Point
    package let bounds: Rect
    package let hitArea: Rect
    package let targetArea: Rect
  }

  package let target: Identity
  /// The target and then its ancestors.
  package let path: [Waypoint]
  /// Whether the point is within the target's bounds.
  package let isOnTarget: Bool
  /// Nil if the touch hit the target, or a view inside it.
  package let miss: Miss?
}

/// Explains what does *not* happen to the subjects that a sink watches: a touch that misses one, or stops short of it.
/// Saying that of every view would take a record for each view and each touch.
final class Watcher {
  private let subjects: [ObjectID]

  init(subjects: [ObjectID]) { self.subjects = subjects }

  var isWatching: Bool { !subjects.isEmpty }

  func didHitTest(_ touch: Touch, log: HitLog) {
    let world = touch.world
    for subject in subjects.compactMap({ world[$0] }) {
      let recognizer = subject.firesThrough ?? subject as? Recognizer
      if let recognizer, recognizer.view == nil {
        world.trace.note(recognizer, .heldOff, Reason(.eventCollect, "it is on no view"))
      }
      guard let target = recognizer == nil ? subject as? View : recognizer?.view else { continue }
      world.trace.emit(.aim, about: subject.identity, .aim(aim(of: touch, at: target, log)), causes: [touch.hitRecord])
    }
  }

  /// Called when a Began or an Ended has gone as far up the responder chain as it will.
  func didDeliver(_ callback: TouchCallback, to hit: View) {
    let world = hit.world
    for view in subjects.compactMap(world.view) where hit.isDescendant(of: view) {
      if let reason = reasonForSilence(of: view, after: callback, on: hit) { world.trace.note(view, .unnamed, reason) }
    }
  }

  func scriptDidEnd(in world: World) {
    for subject in subjects.compactMap({ world[$0] }) {
      world.trace.emit(.watched, about: subject.identity, .watched(firesThrough: subject.firesThrough?.identity))
    }
  }

  private func reasonForSilence(of view: View, after callback: TouchCallback, on hit: View) -> Reason? {
    let receiver = view.receiverOfTouches
    guard callback.chain.contains(where: { $0 === receiver }) else {
      guard let stop = callback.stop else { return nil }
      return Reason(stop.rule, "{other} kept the touch, and did not pass it on", other: stop.responder.identity)
    }
    guard view.firesOnTouchesEnded else {
      guard let stop = callback.stop, stop.responder === receiver, stop.isByOverride else { return nil }
      return Reason(.forwardOverride, "{other} overrides a touches method without super", other: receiver.identity)
    }
    guard callback.phase == .ended, view !== hit, !view.handlesTouchesEnded else { return nil }
    return Reason(.forwardDefault, "it only passed on a touch that belongs to {other}", other: hit.identity)
  }

  private func aim(of touch: Touch, at target: View, _ log: HitLog) -> Aim {
    let corners = target.cornersOnScreen
    let verdicts = Dictionary(log.questions.map { ($0.view.id, $0.verdict) }) { _, later in later }
    let path = target.ancestry.map { view in
      Aim.Waypoint(
        placement: Placement(view), verdict: verdicts[view.id], point: view.convert(fromScreen: touch.location),
        bounds: view.bounds, hitArea: view.hitArea, targetArea: Rect(enclosing: corners.map(view.convert(fromScreen:))))
    }
    let isOnTarget = target.bounds.contains(target.convert(fromScreen: touch.location))
    let isHit = touch.view?.isDescendant(of: target) == true
    let miss = isHit ? nil : touch.loss.map(Aim.Miss.lost) ?? miss(of: target, along: path, isOnTarget: isOnTarget)
    return Aim(target: target.identity, path: path, isOnTarget: isOnTarget, miss: miss)
  }

  private func miss(of target: View, along path: [Aim.Waypoint], isOnTarget: Bool) -> Aim.Miss {
    guard target.isOnScreen else { return .offScreen }
    guard isOnTarget else { return .outside }
    for waypoint in path {
      guard let verdict = waypoint.verdict, verdict.isRefusal || verdict == .redirected else { continue }
      return .stopped(at: waypoint.placement.view, verdict)
    }
    return .covered
  }
}
