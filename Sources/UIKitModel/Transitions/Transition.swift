import TouchEngine

/// `UIViewControllerAnimatedTransitioning`.
package protocol TransitionAnimator {
  func duration(of transition: Transition) -> Double
  func animate(_ transition: Transition)
  func animationEnded(didComplete: Bool)
}

/// `UIViewControllerInteractiveTransitioning`.
package protocol InteractionController {
  func start(_ transition: Transition)
}

/// Who runs a transition. With neither, UIKit does.
package struct Choreography {
  let animator: (any TransitionAnimator)?
  let interaction: (any InteractionController)?

  package init(animator: (any TransitionAnimator)? = nil, interaction: (any InteractionController)? = nil) {
    self.animator = animator
    self.interaction = interaction
  }
}

/// One change of screen. To the app it is both the transition's context and its coordinator.
///
/// It exists from the call that asks for it, and has its sides once it has started.
package final class Transition {
  package struct Side {
    package unowned let controller: ViewController
    /// Nil for a presenter that stays.
    package unowned let view: View?
    package var initialFrame: Rect = .zero
    package var finalFrame: Rect = .zero
  }

  package let isAnimated: Bool
  package private(set) var from: Side?
  package private(set) var to: Side?
  package private(set) unowned var container: View?
  package private(set) var duration: Double = 0
  package private(set) var isInteractive: Bool = false
  package private(set) var wasCancelled: Bool = false
  package var percentComplete: Double = 0
  var choreography: Choreography = Choreography() { didSet { isInteractive = wasInteractive } }
  private unowned let world: World
  /// Nil once they have been run.
  private var alongside: [() -> Void]? = []
  private var completions: [() -> Void] = []
  private var interactionObservers: [() -> Void] = []
  /// Its owner's part of `completeTransition`. Nil before the start and after the end.
  private var conclude: ((_ didComplete: Bool) -> Void)?

  init(animated: Bool, in world: World) {
    self.isAnimated = animated
    self.world = world
  }

  package var wasInteractive: Bool { choreography.interaction != nil }
  package var isRunning: Bool { conclude != nil }
  /// Whether the app's animator runs it.
  var isCustom: Bool { choreography.animator != nil }

  // MARK: For its owner

  func setStage(in container: View, from: Side, to: Side, stockDuration: Constant) {
    self.container = container
    self.from = from
    self.to = to
    duration = choreography.animator?.duration(of: self) ?? (isAnimated ? world[stockDuration] : 0)
  }

  func start(then conclude: @escaping (_ didComplete: Bool) -> Void) {
    self.conclude = conclude
    guard let interaction = choreography.interaction else { return animate() }
    interaction.start(self)
    animateAlongside()
  }

  /// For one that has turned out to change nothing.
  func skip() {
    animateAlongside()
    runCompletions()
  }

  // MARK: For the app

  func animate() {
    if let animator = choreography.animator {
      animator.animate(self)
    } else {
      let stock = Animation(duration: duration, in: world)
      stock.addCompletion { self.complete(didComplete: $0 != .start) }
      stock.start()
    }
    animateAlongside()
  }

  package func complete(didComplete: Bool) {
    guard let conclude = exchange(&conclude, with: nil) else { return }
    conclude(didComplete)
    runCompletions()
    exchange(&choreography, with: Choreography()).animator?.animationEnded(didComplete: didComplete)
  }

  package func endInteraction(cancelling: Bool) {
    wasCancelled = cancelling
    isInteractive = false
    for observer in exchange(&interactionObservers, with: []) { observer() }
  }

  package func addAlongside(_ changes: @escaping () -> Void, then completion: @escaping () -> Void) {
    completions.append(completion)
    if alongside == nil { changes() } else { alongside?.append(changes) }
  }

  package func whenInteractionEnds(_ observer: @escaping () -> Void) { interactionObservers.append(observer) }

  private func animateAlongside() {
    guard let changes = exchange(&alongside, with: nil), !changes.isEmpty else { return }
    let animation = Animation(duration: duration, in: world)
    animation.touches = .whereGoing
    for change in changes { animation.record(change) }
    animation.start()
  }

  private func runCompletions() {
    interactionObservers = []
    for completion in exchange(&completions, with: []) { completion() }
  }
}
