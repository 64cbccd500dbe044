/// Swipe-back from the edge. Unless the scene gives it a delegate, it has UIKit's.
package class PopRecognizer: EdgePanRecognizer {
  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    (edges, name) = ([.left], "UINavigationController.edgeSwipe")
  }

  package final var stack: NavigationController? { owner as? NavigationController }

  override var hysteresis: Double { world.constants.popThreshold }
  override var hasStockFailureQuestions: Bool { !hasDelegate }

  /// Whether UIKit's delegate makes the other recognizer wait for this one.
  func goesBefore(_ other: Recognizer) -> Bool { !other.isAuxiliary && !(other is PopRecognizer) }

  override func refusal(of touch: Touch) -> Reason? {
    guard !hasDelegate else { return nil }
    if let reason = stack?.refusalToPop { return reason }
    guard !(self is ContentPopRecognizer),
      let bar = touch.view?.ancestry.first(where: { $0.type.name == "UINavigationBar" || $0.type.name == "UIToolbar" })
    else { return nil }
    return Reason("pop.bars", "the touch is inside $o", other: bar)
  }

  override func refusalToBegin() -> Reason? {
    !hasDelegate && inOwnView(translation).x < 0 ? Reason("pop.direction", "the finger moved the wrong way") : nil
  }

  override func stockAnswer(_ question: Hook, about other: Recognizer) -> Bool? {
    // A requirement that the app has set the other way round stands.
    !hasDelegate && question == .shouldBeRequiredToFailBy ? goesBefore(other) && !requires(other) : nil
  }

  override func performStockAction(_ state: GestureState) {
    guard let stack, let view = stack.view, state != .changed else { return }
    let needed = min(world.constants.popCompletion, view.bounds.width / 2)
    let finishes = state == .ended && stack.viewControllerCount > 1 && projectedTranslation.x > needed
    if finishes { stack.viewControllerCount -= 1 }
    world.trace.emit(.system, .system(view.id, state == .began ? .popBegan : finishes ? .popFinished : .popCancelled))
  }
}

/// Swipe-back from anywhere in the content, which came with iOS 26.
package final class ContentPopRecognizer: PopRecognizer {
  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    (delaysTouchesBegan, name) = (false, "UINavigationController.contentSwipe")
  }

  override func didLoad() {
    for case let edge as PopRecognizer in owner?.parts ?? [] { require(toFail: edge) }
  }

  override func checkRegion() {}

  override func considerBeginning() {
    let (travel, needed) = (inOwnView(travel), world.constants.popContentThreshold)
    let allowed = min(world.constants.popContentSideways, 10 + 0.8 * abs(travel.x))
    if abs(travel.y) >= allowed {
      set(.failed, Reason("pop.content-failure", "moved $1 pt vertically, and fails at $2", abs(travel.y), allowed))
    } else if -travel.x > needed {
      set(.failed, Reason("pop.content-failure", "moved $1 pt the wrong way", -travel.x))
    } else if travel.x > needed + Constants.tolerance {
      begin(after: needed, Reason("pop.content-threshold", "moved $1 pt, over the $2 needed", travel.x, needed))
    }
  }

  override func goesBefore(_ other: Recognizer) -> Bool {
    guard let scrollView = (other as? ScrollPanRecognizer)?.scrollView else { return other is SheetRecognizer }
    return !scrollView.isDecelerating
      && (!scrollView.canScroll(.horizontal) || scrollView.isAtEdge(.horizontal, pulledBy: 1))
  }
}

extension UIClass {
  package static let edgePop: UIClass = UIClass(
    "_UIParallaxTransitionPanGestureRecognizer", screenEdgePan, PopRecognizer.self)
  /// UIKit uses the edge pop's class for both; the name is this project's.
  static let contentPop: UIClass = UIClass("_UIContentPopGestureRecognizer", edgePop, ContentPopRecognizer.self)
}
