import TouchEngine

/// Swipe-back from the edge. It starts with UIKit's delegate, which an app's takes the place of.
package class PopRecognizer: EdgePanRecognizer {
  required init(_ seed: Seed) {
    super.init(seed)
    edges = [.left]
    name = "UINavigationController.edgeSwipe"
    delegate = PopDelegate()
  }

  package final var stack: NavigationController? { owner as? NavigationController }

  override package var hysteresis: Double { world[.popEdgeThreshold] }

  /// Whether UIKit's delegate gives it a touch inside a navigation bar or a toolbar.
  fileprivate var takesTouchesInBars: Bool { false }

  /// Whether UIKit's delegate makes the other recognizer wait for this one.
  fileprivate func goesBefore(_ other: Recognizer) -> Bool { !other.isAuxiliary && !(other is PopRecognizer) }

  override package func groundsForDefeat(by winner: Recognizer) -> Reason? {
    guard !(delegate is PopDelegate), goesBefore(winner) else { return nil }
    return Reason(
      .popReplacedDelegate, "its delegate has been replaced, and only UIKit's own makes {other} wait for it",
      other: winner.identity)
  }
}

/// Swipe-back from anywhere in the content, which came with iOS 26.
package final class ContentPopRecognizer: PopRecognizer {
  /// The vertical movement that it allows is this many points, and this share of the horizontal.
  private static var leastDrift: Double { 10 }
  private static var driftShare: Double { 0.8 }

  required init(_ seed: Seed) {
    super.init(seed)
    delaysTouchesBegan = false
    name = "UINavigationController.contentSwipe"
  }

  override fileprivate var takesTouchesInBars: Bool { true }

  override package func didLoad() {
    if let edge = owner?.part(.edgePop) as? Recognizer { require(toFail: edge) }
  }

  override package func checkRegion() {}

  override package func considerBeginning() {
    let travel = inOwnView(travel)
    let needed = world[.popContentThreshold]
    let allowed = min(world[.popContentFailure], Self.leastDrift + Self.driftShare * abs(travel.x))
    if abs(travel.y) >= allowed {
      set(.failed, Reason(.popContentFailure, "moved {1} pt vertically, and fails at {2}", abs(travel.y), allowed))
    } else if -travel.x > needed {
      set(.failed, Reason(.popContentFailure, "moved {1} pt the wrong way", -travel.x))
    } else if travel.x > needed + Constants.tolerance {
      begin(after: needed, Reason(.popContentThreshold, "moved {1} pt, over the {2} needed", travel.x, needed))
    }
  }

  override fileprivate func goesBefore(_ other: Recognizer) -> Bool {
    guard let scrollView = (other as? ScrollPanRecognizer)?.scrollView else { return other is SheetRecognizer }
    let canScrollBack = scrollView.canScroll(.horizontal) && !scrollView.isAtStart(.horizontal)
    return !scrollView.isDecelerating && !canScrollBack
  }
}

/// UIKit's own delegate for both kinds of swipe-back.
private final class PopDelegate: RecognizerDelegate {
  var answersFailureQuestions: Bool { true }

  func recognizer(_ recognizer: Recognizer, shouldReceive touch: Touch) -> Answer? {
    guard let pop = recognizer as? PopRecognizer else { return nil }
    if let reason = pop.stack?.refusalToPop { return .no(reason) }
    guard !pop.takesTouchesInBars else { return nil }
    let bar = touch.view?.ancestry.first { $0.type.isKind(ofAny: [.navigationBar, .toolbar]) }
    return bar.map { .no(Reason(.popBars, "the touch is inside {other}", other: $0.identity)) }
  }

  func recognizerShouldBegin(_ recognizer: Recognizer) -> Answer? {
    guard let pop = recognizer as? PopRecognizer, pop.inOwnView(pop.translation).x < 0 else { return nil }
    return .no(Reason(.popDirection, "the finger moved the wrong way"))
  }

  func recognizer(_ recognizer: Recognizer, _ question: PairQuestion, _ other: Recognizer) -> Bool? {
    guard question == .shouldBeRequiredToFailBy, let pop = recognizer as? PopRecognizer else { return nil }
    // A requirement that the app has set the other way round stands.
    return pop.goesBefore(other) && !pop.requires(other)
  }
}

extension PanRecognizer {
  /// Where UIKit's transitions take the finger to be heading, in the view's coordinates.
  final var projectedTranslation: Point { inOwnView(translation + releaseVelocity * world[.popProjection]) }
}

extension UIClass {
  package static let edgePop: UIClass = UIClass(
    "_UIParallaxTransitionPanGestureRecognizer", screenEdgePan, PopRecognizer.self)
  /// UIKit uses the edge pop's class for both; the name is this project's.
  static let contentPop: UIClass = UIClass("_UIContentPopGestureRecognizer", edgePop, ContentPopRecognizer.self)
}
