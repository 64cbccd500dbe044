import Testing

/// The sources are UIKit's headers, WWDC 2013, session 218, and the decompilation of `UIPresentationController`.
struct PresentationTests {
  private static let custom = """
    class Tray: UIPresentationController {
      override var frameOfPresentedViewInContainerView: CGRect { CGRect(x: 0, y: 600, width: 390, height: 244) }
      override func presentationTransitionWillBegin() { print("tray begins", containerView != nil) }
      override func presentationTransitionDidEnd(_ completed: Bool) { print("tray ends") }
    }
    class Director: NSObject, UIViewControllerTransitioningDelegate, UIViewControllerAnimatedTransitioning {
      var driver: UIPercentDrivenInteractiveTransition?, completes = true
      func presentationController(forPresented shown: UIViewController, presenting: UIViewController?, source: UIViewController)
        -> UIPresentationController? { Tray(presentedViewController: shown, presenting: presenting) }
      func animationController(forDismissed dismissed: UIViewController) -> UIViewControllerAnimatedTransitioning? { self }
      func interactionControllerForDismissal(using animator: UIViewControllerAnimatedTransitioning)
        -> UIViewControllerInteractiveTransitioning? { driver }
      func transitionDuration(using context: UIViewControllerContextTransitioning?) -> TimeInterval { 2 }
      func animateTransition(using context: UIViewControllerContextTransitioning) {
        UIView.animate(withDuration: 2, animations: { context.view(forKey: .from)?.frame.origin.y = 844 }) { _ in
          if self.completes { context.completeTransition(!context.transitionWasCancelled) }
        }
      }
      func animationEnded(_ didComplete: Bool) { print("ended", didComplete) }
    }
    let director = Director()
    func show(_ style: UIModalPresentationStyle) {
      second.modalPresentationStyle = style
      if style == .custom { second.transitioningDelegate = director }
      first.present(second, animated: true) { print("done") }
    }
    """

  private func replay(_ steps: String...) throws -> AppRun {
    try AppRun(files: ["App.swift": LifeCycleTests.logging + Self.custom], app: "first", steps)
  }

  @Test func theNewScreenAppearsBeforeTheOldHasDisappeared() throws {
    let app = try replay(run("show(.fullScreen)"))
    #expect(app.printed.suffix(4) == ["second willAppear", "second didAppear", "first didDisappear", "done"])
    #expect(app.replayed.time(of: "screen second presented") == 0.5)
  }

  @Test func noTouchGetsThroughUntilItIsOver() throws {
    let app = try replay(run("show(.overFullScreen)"), wait(0.3), aTap, wait(0.3), aTap)
    #expect(app.hits == ["nothing", "view#2"])
    #expect(app.gaps == ["assumed: transition.duration"])
  }

  @Test func aPresentationControllerGivesTheFrameAndItsContainerTakesTheRest() throws {
    let app = try replay(run("show(.custom)"), wait(1), aTap, tap(at: 100, 700))
    #expect(
      app.printed.suffix(5) == ["tray begins true", "second willAppear", "tray ends", "second didAppear", "done"])
    #expect(app.hits == ["UITransitionView", "view#2"])
  }

  @Test func anAnimatorThatNeverCompletesLeavesTheScreenDead() throws {
    let dismissal = run("director.completes = false; first.dismiss(animated: true)")
    #expect(try replay(run("show(.custom)"), wait(1), dismissal, wait(10), aTap).hits == ["nothing"])
  }

  private func interact(then verdict: String) throws -> AppRun {
    let start = "director.driver = UIPercentDrivenInteractiveTransition(); first.dismiss(animated: true)"
    return try replay(
      run("show(.custom)"), wait(1), run(start), wait(4),
      run("director.driver!.update(0.25); director.driver!.\(verdict)()"),
      wait(2), run("print(second.view.frame.minY, second.view.window != nil)"))
  }

  @Test func aPercentDrivenDismissalWaitsAndThenPlaysTheRest() throws {
    let app = try interact(then: "finish")
    #expect(app.replayed.time(of: "screen second dismissed") == 6.5)
    #expect(app.printed.suffix(3) == ["second didDisappear", "ended true", "844.0 false"])
  }

  @Test func aCancelledOnePlaysBackAndKeepsTheScreen() throws {
    let app = try interact(then: "cancel")
    #expect(app.replayed.time(of: "print ended false") == 5.5)
    #expect(app.printed.suffix(4) == ["second willAppear", "second didAppear", "ended false", "600.0 true"])
    #expect(!app.replayed.has("screen second dismissed"))
  }

  @Test func aDismissalRemovesEverythingAbove() throws {
    let third = run("second.present(UIViewController(), animated: false)")
    let app = try replay(
      run("show(.fullScreen)"), wait(1), third, wait(1), run("first.dismiss(animated: true)"), wait(1), aTap)
    #expect(app.replayed.all(.screen).suffix(2) == ["screen UIViewController dismissed", "screen second dismissed"])
    #expect(app.hits == ["view"])
  }

  @Test func aPresentationWaitsForTheDismissalBeforeIt() throws {
    let swap = run("first.dismiss(animated: true); first.present(UIViewController(), animated: true)")
    #expect(
      try replay(run("show(.fullScreen)"), wait(1), swap).replayed.time(of: "screen UIViewController presented") == 2)
  }
}
