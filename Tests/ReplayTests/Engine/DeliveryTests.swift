import Testing

struct DeliveryTests {
  /// Source: www.jianshu.com/p/c294d1bd963d and github.com/zhaoName/Notes; logs credited to
  /// blog.csdn.net/allanGold/article/details/107815010.
  @Test func o11o12TheActionComesBeforeTheCancel() throws {
    let seen = ["R began", "V began", "R ended", "action", "V cancelled"]
    #expect(try Replayed(screen(card(), with: [tap("tap", logging())]), aTap).story == seen)
    #expect(try Replayed(screen(card(with: [tap("tap", logging())])), aTap).story == seen)
    let moved = try Replayed(screen(card(with: [tap()])), drag(3, 0))
    #expect(moved.has("touches card moved") && moved.fired == ["tap"])
  }

  /// Source: github.com/zhaoName/Notes.
  @Test func o13WithoutCancellingTheViewGetsItsLift() throws {
    let trace = try Replayed(screen(card(), with: [tap("tap", #""cancelsTouchesInView": false, "# + logging())]), aTap)
    #expect(trace.story == ["R began", "V began", "R ended", "action", "V ended"])
  }

  /// Source: comments in a demo project of 2018 (no address); www.laitimes.com/article/5runl_68a4n.html;
  /// www.jianshu.com/p/c294d1bd963d.
  @Test func o14o16o19DelayingBeganHidesARecognizedTouch() throws {
    let delay = #""delaysTouchesBegan": true"#
    #expect(try Replayed(screen(card(with: [tap("tap", delay)])), aTap).story == ["action"])
    #expect(try Replayed(screen(card(), with: [tap("tap", delay)]), aTap).story == ["action"])
    #expect(try Replayed(screen(card(with: [doubleTap(delay)])), twoTaps).story == ["action"])
    #expect(Set(try Replayed(screen(card(), with: [pan("pan", delay)]), drag(0, 100)).story) == ["action"])
  }

  /// Source: www.laitimes.com/article/5runl_68a4n.html.
  @Test func o15AViewUnderADoubleTapHearsOfOneTouch() throws {
    let story = try Replayed(screen(card(with: [doubleTap()])), twoTaps).story
    withKnownIssue("it hears of both") { #expect(story == ["V began", "action", "V cancelled"]) }
  }

  /// From Apple's Event Handling Guide for iOS, on the delivery of touches to views.
  @Test func aDoubleTapCancelsBothTouchesUnlessItDelaysNoLift() throws {
    func story(_ keys: String) throws -> [String] { try Replayed(screen(card(with: [doubleTap(keys)])), twoTaps).story }
    #expect(try story("") == ["V began", "V began", "action", "V cancelled", "V cancelled"])
    #expect(try story(#""delaysTouchesEnded": false"#) == ["V began", "V ended", "V began", "action", "V cancelled"])
  }

  /// A drag of 3 pt a sample, so that a pan begins on the fourth move.
  private func slowDrag(moves: Double) -> String { drag(0, 3 * moves, in: moves / 60) }

  /// Source: www.jianshu.com/p/c294d1bd963d.
  @Test func o17APanTakesTheTouchWhenItBegins() throws {
    let story = try Replayed(screen(card(), with: [pan()]), slowDrag(moves: 5)).story
    #expect(story == ["V began", "V moved", "V moved", "V moved", "action", "V cancelled", "action", "action"])
  }

  /// Source: github.com/zhaoName/Notes.
  @Test func o20TheCallbacksOfAWholePan() throws {
    // The log's third move, which begins the pan, has no line of its own, so the two sides of it are compared.
    let story = try Replayed(screen(card(with: [pan("pan", logging())])), drag(0, 16, in: 4.0 / 60)).story
    let before = ["R began", "V began", "R moved", "V moved", "R moved", "V moved"]
    #expect(story.starts(with: before))
    #expect(story.drop { $0 != "action" } == ["action", "V cancelled", "R moved", "action", "R ended", "action"])
  }

  /// Source: github.com/zhaoName/Notes.
  @Test func o21TheCallbacksOfAWholePanThatDelaysBegan() throws {
    let scene = screen(card(with: [pan("pan", #""delaysTouchesBegan": true, "# + logging())]))
    let story = try Replayed(scene, drag(0, 18, in: 3.0 / 60)).story
    #expect(story == ["R began", "R moved", "R moved", "action", "R moved", "action", "R ended", "action"])
  }

  /// Source: www.jianshu.com/p/c294d1bd963d.
  @Test func o18WithoutCancellingActionsAndMovesAlternate() throws {
    let story = try Replayed(screen(card(), with: [pan("pan", #""cancelsTouchesInView": false"#)]), slowDrag(moves: 6))
      .story
    let start = ["V began", "V moved", "V moved", "V moved", "action", "V moved"]
    #expect(story.starts(with: start))
    withKnownIssue("no action is doubled") {
      #expect(story.starts(with: start + ["action", "action", "V moved", "action", "V moved"]))
    }
  }

  /// Source: geek-answers.imtqy.com/articles/784612/index.html.
  @Test func o22APanCancelsTheViewBeforeItsFirstAction() throws {
    func story(_ keys: String) throws -> [String] {
      try Replayed(screen(card(with: [pan("pan", keys)])), drag(0, 12, in: 2.0 / 60)).story
    }
    let sharing = try story(#""cancelsTouchesInView": false"#)
    #expect(sharing == ["V began", "V moved", "action", "V moved", "action", "V ended"])
    let cancelling = try story("")
    withKnownIssue("the action comes first") {
      #expect(cancelling == ["V began", "V moved", "V cancelled", "action", "action"])
    }
  }

  /// Source: comments in a demo project of 2018 (no address).
  @Test func o23ATapActsOnItsEventAndAHeldLiftComesFromATimer() throws {
    #expect(try Replayed(screen(with: [tap()]), aTap).time(of: "action tap ended") == 0.05)
    #expect(try Replayed(screen(card("UIButton"), with: [doubleTap()]), aTap).time(of: "touches card ended") == 0.4)
  }

  /// Source: WWDC 2010, session 121.
  @Test func o52TheLiftIsHeldUntilTheDoubleTapTimesOut() throws {
    let trace = try Replayed(screen(card(), with: [doubleTap(), recognizer("Pinch", "pinch")]), aTap)
    #expect(trace.time(of: "state pinch failed") == 0.05 && trace.time(of: "touches card ended") == 0.4)
  }

  /// Source: WWDC 2010, session 121.
  @Test func o53AReleasedTouchArrivesAsItsBeganAndOneMove() throws {
    let trace = try Replayed(screen(card(), with: [tap("tap", #""delaysTouchesBegan": true"#)]), drag(0, 120))
    #expect(
      trace.records.filter { $0.kind == .touches && $0.time == 200_000 }.map(\.brief) == [
        "touches card began", "touches card moved",
      ])
    #expect(trace.numbers("touches card began") == [100, 100] && trace.numbers("touches card moved") == [100, 148])
  }

  @Test func aLiftThatWasHeldAndDroppedBecomesACancel() throws {
    let trace = try Replayed(screen(card(with: [doubleTap(#""cancelsTouchesInView": false"#)])), twoTaps)
    #expect(trace.all(.touches).suffix(2) == ["touches card cancelled", "touches card ended"])
  }

  @Test func aViewGetsOneFingerUnlessItAsksForMore() throws {
    let steps = list([down(100, 200), wait(0.1), down(120, 200, 2), up(1), wait(0.1), up(2)])
    #expect(try Replayed(screen(card()), script: steps).all(.touches).count == 2)
    #expect(
      try Replayed(screen(card("UIView", #""isMultipleTouchEnabled": true"#)), script: steps).all(.touches).count == 4)
  }

  @Test func exclusiveTouchWorksBothWays() throws {
    let scene = screen(card("UIView", #""isExclusiveTouch": true"#), view("other", [0, 500, 390, 100], with: [tap()]))
    #expect(try Replayed(scene, down(150, 200), wait(0.1), down(9, 550, 2), wait(0.1), up(2), up(1)).fired == ["card"])
    #expect(try Replayed(scene, down(9, 550), wait(0.1), down(150, 200, 2), wait(0.1), up(2), up(1)).fired == ["tap"])
  }

  @Test func aSystemCancellationReachesViewsAndRecognizers() throws {
    let trace = try Replayed(
      screen(card(), with: [pan("pan", #""cancelsTouchesInView": false"#), hold()]), down(150, 200), move(150, 300),
      #"{"cancel": 1}"#)
    #expect(
      trace.states("pan") == [1, 2, 4] && trace.has("action pan cancelled")
        && trace.all(.touches).last == "touches card cancelled")
  }

  @Test func aScriptThatEndsWithAFingerDownInventsNothing() throws {
    #expect(try Replayed(screen(with: [hold()]), down(9, 9)).states("hold").isEmpty)
    #expect(try Replayed(screen(with: [hold()]), down(9, 9), wait(0.5)).states("hold") == [1])
  }

  @Test func wholeGesturesAreHalfASecondApartUnlessAWaitStandsBetween() throws {
    let trace = try Replayed(screen(), aTap, aTap, wait(0.1), aTap)
    #expect(trace.records.filter { $0.kind == .hit }.map(\.time) == [0, 550_000, 700_000])
  }
}
