import Testing

struct DeliveryTests {
  @Test func o11o12TheActionComesBeforeTheCancel() throws {
    let order = ["touches card began", "action tap ended", "touches card cancelled"]
    #expect(try Replayed(screen(card(), with: [tap()]), aTap).all(.action, .touches) == order)
    #expect(try Replayed(screen(card(with: [tap()])), aTap).all(.action, .touches) == order)
    #expect(try Replayed(screen(card(with: [tap()])), drag(3, 0)).fired == ["tap"])
  }

  @Test func o13WithoutCancellingTheViewGetsItsLift() throws {
    let trace = try Replayed(screen(card(), with: [tap("tap", #""cancelsTouchesInView": false"#)]), aTap)
    #expect(trace.all(.action, .touches) == ["touches card began", "action tap ended", "touches card ended"])
  }

  @Test func o14o16o19o21DelayingBeganHidesARecognizedTouch() throws {
    let delay = #""delaysTouchesBegan": true"#
    for (recognizer, step) in [
      (tap("tap", delay), aTap), (doubleTap(delay), twoTaps), (pan("pan", delay), drag(0, 100)),
    ] {
      let trace = try Replayed(screen(card(), with: [recognizer]), step)
      #expect(trace.all(.touches).isEmpty && !trace.all(.action).isEmpty)
    }
  }

  /// Apple's guide gives two of each, and is followed; the log of O15 lists one.
  @Test func o15ADoubleTapCancelsBothTouches() throws {
    func phases(_ keys: String) throws -> [String] {
      try Replayed(screen(card(with: [doubleTap(keys)])), twoTaps).all(.touches).map { String($0.dropFirst(13)) }
    }
    #expect(try phases("") == ["began", "began", "cancelled", "cancelled"])
    #expect(try phases(#""delaysTouchesEnded": false"#) == ["began", "ended", "began", "cancelled"])
  }

  @Test func o17o20APanTakesTheTouchWhenItBegins() throws {
    let trace = try Replayed(screen(card(), with: [pan()]), drag(0, 15, in: 5.0 / 60))
    let moved = Array(repeating: "touches card moved", count: 3)
    #expect(
      trace.all(.action, .touches) == ["touches card began"] + moved + [
        "action pan began", "touches card cancelled", "action pan changed", "action pan ended",
      ])
  }

  /// One action per event: the doubled action of O18 is not reproduced.
  @Test func o18o22WithoutCancellingActionsAndMovesAlternate() throws {
    let trace = try Replayed(
      screen(card(), with: [pan("pan", #""cancelsTouchesInView": false"#)]), drag(0, 24, in: 2.0 / 60))
    #expect(
      trace.all(.action, .touches).dropFirst() == [
        "action pan began", "touches card moved", "action pan changed", "touches card moved", "action pan ended",
        "touches card ended",
      ])
  }

  @Test func o23ATapActsOnItsEventAndAHeldLiftComesFromATimer() throws {
    #expect(try Replayed(screen(with: [tap()]), aTap).time(of: "action tap ended") == 0.05)
    #expect(try Replayed(screen(card("UIButton"), with: [doubleTap()]), aTap).time(of: "touches card ended") == 0.4)
  }

  @Test func o52TheLiftIsHeldUntilTheDoubleTapTimesOut() throws {
    let trace = try Replayed(screen(card(), with: [doubleTap(), recognizer("Pinch", "pinch")]), aTap)
    #expect(trace.time(of: "state pinch failed") == 0.05 && trace.time(of: "touches card ended") == 0.4)
  }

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
