import TouchEngine

/// `UIPercentDrivenInteractiveTransition`: holds a transition's animations at a share of their course.
package final class PercentDriver: InteractionController {
  private enum Verdict {
    case finish, cancel
  }

  package private(set) var percentComplete: Double = 0
  package var completionSpeed: Double = 1
  /// False plays the transition from its start, until `pause`.
  package var wantsInteractiveStart: Bool = true
  private weak var transition: Transition?
  private var animations: [Animation] = []
  /// One that came before the transition had started.
  private var earlyVerdict: Verdict?
  /// Set from the call that asks for a transition to its start.
  private var isExpecting: Bool = false
  private unowned let world: World

  package init(in world: World) { self.world = world }

  package var duration: Double { transition?.duration ?? 0 }

  /// An app can keep one driver for many transitions, and tell it things between them.
  package func expectTransition() {
    percentComplete = 0
    earlyVerdict = nil
    isExpecting = true
  }

  package func start(_ transition: Transition) {
    self.transition = transition
    isExpecting = false
    animations = world.animationSystem.collectingStarts(transition.animate)
    if let verdict = exchange(&earlyVerdict, with: nil) { return end(with: verdict) }
    if wantsInteractiveStart { update(percentComplete) } else { transition.endInteraction(cancelling: false) }
  }

  package func update(_ percent: Double) {
    percentComplete = percent.clamped(0, 1)
    transition?.percentComplete = percentComplete
    for animation in animations {
      animation.hold(at: (percentComplete * duration - animation.delay) / animation.duration)
    }
  }

  package func pause() { update(animations.first?.progress ?? percentComplete) }
  package func finish() { end(with: .finish) }
  package func cancel() { end(with: .cancel) }

  private func end(with verdict: Verdict) {
    guard let transition = exchange(&transition, with: nil) else {
      if isExpecting { earlyVerdict = verdict }
      return
    }
    let share = verdict == .finish ? 1 - percentComplete : percentComplete
    let seconds = share * transition.duration / (completionSpeed > 0 ? completionSpeed : 1)
    transition.endInteraction(cancelling: verdict == .cancel)
    for animation in exchange(&animations, with: []) { animation.play(to: verdict == .finish ? 1 : 0, in: seconds) }
  }
}
