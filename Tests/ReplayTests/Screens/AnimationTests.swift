import Testing

/// The sources are WWDC 2014, session 236, and WWDC 2016, session 216. The card starts at y 100, and is 200 high.
struct AnimationTests {
  private func hit(after start: String, seconds: Double = 1, at y: Double) throws -> String? {
    try AppRun(didLoad: "", run(start), wait(seconds), tap(at: 150, y)).hits.first
  }

  private func animate(_ change: String, _ options: String = "") -> String {
    "UIView.animate(withDuration: 2, delay: 0, options: [.curveLinear, \(options)], animations: { \(change) })"
  }

  private func animator(_ settings: String = "") -> String {
    """
    let slide = UIViewPropertyAnimator(duration: 2, curve: .linear) { card.frame.origin.y = 600 }
    slide.addCompletion { print($0, card.frame.minY) }
    \(settings)
    slide.startAnimation()
    """
  }

  @Test func anAnimatedViewSwallowsTouchesWhereItIsDrawn() throws {
    let slide = animate("card.frame.origin.y = 600")
    #expect(try hit(after: slide, at: 450) == "nothing")
    #expect(try hit(after: slide, at: 700) == "view")
    #expect(try hit(after: slide, seconds: 2, at: 700) == "card")
  }

  @Test func withTheOptionItAnswersWhereItIsGoing() throws {
    let slide = animate("card.frame.origin.y = 600", ".allowUserInteraction")
    #expect(try hit(after: slide, at: 450) == "view")
    #expect(try hit(after: slide, at: 700) == "card")
    #expect(try hit(after: animate("card.alpha = 0", ".allowUserInteraction"), at: 200) == "view")
  }

  @Test func aColourThatRepeatsSwallowsForEver() throws {
    let pulse = animate("card.backgroundColor = UIColor.red", ".repeat, .autoreverse")
    #expect(try hit(after: pulse, seconds: 60, at: 200) == "nothing")
    #expect(try hit(after: pulse + "; card.layer.removeAllAnimations()", at: 200) == "card")
  }

  @Test func aBlockThatChangesNothingSwallowsNothing() throws {
    #expect(try hit(after: animate("card.alpha = 1"), at: 200) == "card")
    #expect(try hit(after: animate("UIView.performWithoutAnimation { card.alpha = 0.5 }"), at: 200) == "card")
  }

  @Test func aSecondFadeEndsTheFirstAndASecondMoveDoesNot() throws {
    func twice(_ property: String) throws -> AppRun {
      func step(_ value: Double) -> String {
        run("UIView.animate(withDuration: 2, animations: { card.\(property) = \(value) }) { print(\(value), $0) }")
      }
      return try AppRun(didLoad: "", step(0.5), wait(1), step(0.25))
    }
    #expect(try twice("alpha").replayed.time(of: "print 0.5 false") == 1)
    #expect(try twice("center.x").replayed.time(of: "print 0.5 true") == 2)
  }

  @Test func thePresentationLayerIsOnItsWay() throws {
    let app = try AppRun(
      didLoad: "", run(animate("card.frame.origin.y = 600")), wait(0.5),
      run("print(card.layer.presentation()!.frame.minY, card.frame.minY)"))
    #expect(app.printed == ["225.0 600.0"])
  }

  @Test func underAnAnimatorAViewAnswersWhereItIsDrawn() throws {
    #expect(try hit(after: animator(), at: 450) == "card")
    #expect(try hit(after: animator("slide.isManualHitTestingEnabled = true"), at: 700) == "card")
    #expect(try hit(after: animator("slide.isUserInteractionEnabled = false"), at: 450) == "nothing")
  }

  @Test(arguments: [
    ("slide.isReversed = true", "start 100.0"),
    ("slide.stopAnimation(false); slide.finishAnimation(at: .current)", "current 350.0"),
    ("slide.stopAnimation(false); slide.finishAnimation(at: .end)", "end 600.0"),
    ("slide.stopAnimation(true); print(card.frame.minY)", "350.0"),
    ("slide.pauseAnimation(); slide.fractionComplete = 0.1; print(card.layer.presentation()!.frame.minY)", "150.0"),
  ])
  func anAnimatorCanBeInterruptedHalfway(interruption: String, printed: String) throws {
    let start = animator("DispatchQueue.main.asyncAfter(deadline: .now() + 1) { \(interruption) }")
    #expect(try AppRun(didLoad: "", run(start)).printed == [printed])
  }
}
