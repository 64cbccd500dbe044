import Testing

/// The order of a push is that of the logs at www.jianshu.com/p/28c6a69787a7; a cancelled pop's is from WWDC 2013.
struct NavigationTests {
  private static let stack = """
    let nav = UINavigationController(rootViewController: first)
    class Guide: NSObject, UINavigationControllerDelegate, UIViewControllerAnimatedTransitioning {
      func navigationController(_ nav: UINavigationController, didShow screen: UIViewController, animated: Bool) { print("didShow") }
      func navigationController(
        _ nav: UINavigationController, animationControllerFor operation: UINavigationController.Operation,
        from: UIViewController, to: UIViewController
      ) -> UIViewControllerAnimatedTransitioning? { operation == .push ? self : nil }
      func transitionDuration(using context: UIViewControllerContextTransitioning?) -> TimeInterval { 2 }
      func animateTransition(using context: UIViewControllerContextTransitioning) {
        context.containerView.addSubview(context.view(forKey: .to)!)
        UIView.animate(withDuration: 2, animations: {}) { _ in context.completeTransition(true) }
      }
    }
    let guide = Guide()
    """
  private let push = run("nav.pushViewController(second, animated: true)")

  private func replay(_ steps: String...) throws -> AppRun {
    try AppRun(files: ["App.swift": LifeCycleTests.logging + Self.stack], app: "nav", steps)
  }

  @Test func aPushTakesTimeInWhichNeitherScreenIsHit() throws {
    let app = try replay(push, wait(0.2), aTap, wait(0.2), aTap)
    #expect(app.printed.suffix(4) == ["second load", "second willAppear", "first didDisappear", "second didAppear"])
    #expect(app.replayed.time(of: "screen second pushed") == 0.35)
    #expect(app.hits == ["view", "view#3"])
    #expect(app.gaps == ["assumed: nav.blocks"])
  }

  @Test func theCoordinatorExistsAsSoonAsThePushIsAskedFor() throws {
    let wait = run(#"nav.transitionCoordinator?.animate(alongsideTransition: nil) { print("over", $0.isCancelled) }"#)
    #expect(try replay(push, wait).replayed.time(of: "print over false") == 0.35)
  }

  @Test func aCancelledSwipeBackKeepsTheScreen() throws {
    let count = run("print(nav.viewControllers.count)")
    let app = try replay(push, wait(1), down(2, 400), move(60, 400), count, wait(0.5), up(), wait(1), count)
    #expect(
      app.printed.suffix(6) == [
        "first willAppear", "1", "first didDisappear", "second willAppear", "second didAppear", "2",
      ])
    #expect(!app.replayed.has("screen second popped"))
  }

  @Test func aSwipeBackBringsTheLargeTitleBack() throws {
    let titles = run(
      "nav.navigationBar.prefersLargeTitles = true; second.navigationItem.largeTitleDisplayMode = .never")
    let height = run("print(nav.navigationBar.frame.height, second.parent == nil)")
    #expect(try replay(titles, push, wait(1), edgeDrag, wait(1), height).printed.last == "106.0 true")
  }

  @Test func theDelegateCanAnimateAPush() throws {
    #expect(try replay(run("nav.delegate = guide"), push).replayed.time(of: "print didShow") == 2)
  }

  @Test func aScreenKnowsItsStackAsItJoinsAndThatItIsLeaving() throws {
    let members = """
      override func willMove(toParent parent: UIViewController?) { print(parent != nil, navigationController != nil) }
      override func viewWillDisappear(_ animated: Bool) { print(isMovingFromParent) }
      """
    let source =
      controller(didLoad: "", members: members) + "\nlet nav = UINavigationController(rootViewController: .init())"
    let app = try AppRun(
      source, app: "nav", run("nav.pushViewController(Screen(), animated: true)"), wait(1),
      run("nav.popViewController(animated: true)"))
    #expect(app.printed == ["true true", "false true", "true"])
  }
}
