import Testing

/// These rules are assumed, and a result that rests on them says so.
struct LeavingTests {
  private let pans = """
    let inner = UIPanGestureRecognizer(), outer = UIRotationGestureRecognizer()
    card.addGestureRecognizer(inner)
    view.addGestureRecognizer(outer)
    """

  @Test func aViewThatLeavesTheWindowTakesOnlyItsOwnRecognizersOut() throws {
    let app = try AppRun(didLoad: pans, down(150, 200), move(150, 260), run("card.removeFromSuperview()"), wait(0.1))
    #expect(app.replayed.states("inner") == [1, 2, 4])
    #expect(app.gaps == ["assumed: leave.recognizers"])
  }

  @Test func itsTouchIsCancelled() throws {
    let app = try AppRun(didLoad: "", down(150, 200), run("card.removeFromSuperview()"), wait(0.1), up())
    #expect(app.replayed.all(.touches) == ["touches card began", "touches card cancelled"])
  }

  @Test func oneThatIsPutBackAtOnceKeepsItsTouch() throws {
    let reinsert = run("let parent = card.superview!; card.removeFromSuperview(); parent.addSubview(card)")
    let app = try AppRun(didLoad: "", down(150, 200), reinsert, wait(0.1), up())
    #expect(app.replayed.all(.touches) == ["touches card began", "touches card ended"])
  }
}
