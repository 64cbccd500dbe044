import Interpreter
import TouchEngine
import UIKitModel

/// One of the app's `UIViewControllerAnimatedTransitioning` objects.
private struct AppAnimator: TransitionAnimator {
  let object: AppObject

  func duration(of transition: Transition) -> Double {
    let answer = object.send("transitionDuration(using:)", object.runtime.appValue(transition))
    return max(0, answer?.answer(estimating: ViewAnimations.usualDuration, "s") ?? 0)
  }

  func animate(_ transition: Transition) {
    let context = object.runtime.appValue(transition)
    let started = object.runtime.world.animationSystem.collectingStarts {
      object.send("animateTransition(using:)", context)
    }
    guard started.isEmpty, transition.isRunning else { return }
    object.send("interruptibleAnimator(using:)", context)?.send("startAnimation()")
  }

  func animationEnded(didComplete: Bool) { object.send("animationEnded(_:)", .bool(didComplete)) }
}

/// One of the app's `UIViewControllerInteractiveTransitioning` objects.
private struct AppInteraction: InteractionController {
  let object: AppObject

  func start(_ transition: Transition) {
    object.send("startInteractiveTransition(_:)", object.runtime.appValue(transition))
  }
}

extension Choreography {
  /// - Parameters:
  ///   - animator: A delegate's answer, which counts only if it is an animator that the sources have.
  ///   - screen: What a gap is about.
  ///   - interaction: Asks the delegate for that animator's interaction controller.
  init(animator: AppObject?, for screen: Entity, interaction: (AppValue) -> AppObject?) {
    guard let animator, animator.has("animateTransition(using:)") else {
      if let animator, !animator.isNil { animator.runtime.noteLeftOut("this transition's animator", of: screen) }
      self.init()
      return
    }
    let controller = interaction(animator.value).flatMap { $0.has("startInteractiveTransition(_:)") ? $0 : nil }
    controller?.send("_expectTransition()")
    self.init(animator: AppAnimator(object: animator), interaction: controller.map(AppInteraction.init))
  }
}
