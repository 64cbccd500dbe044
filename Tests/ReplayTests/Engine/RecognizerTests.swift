import Testing

struct RecognizerTests {
  private let pinch = screen(with: [recognizer("Pinch", "pinch")])

  @Test func o24ATapGivesUpAfterOneAndAHalfSeconds() throws {
    #expect(try Replayed(screen(with: [tap()]), press(2)).time(of: "state tap failed") == 1.5)
  }

  @Test func aTapAllows45PointsAndNoMore() throws {
    #expect(try Replayed(screen(with: [tap()]), drag(27, 36), drag(27, 36.1)).states("tap") == [3, 5])
    #expect(try Replayed(screen(with: [doubleTap()]), aTap, wait(0.1), #"{"tap": [196, 200]}"#).states("double") == [5])
  }

  @Test func aTapNeedsExactlyItsFingers() throws {
    let trace = try Replayed(
      screen(with: [tap("two", #""numberOfTouchesRequired": 2"#)]),
      script: list((1...3).map { #"{"tap": \#(spot), "fingers": \#($0)}"# }))
    #expect(trace.states("two") == [5, 3, 5])
  }

  @Test func o25TapCountIsZeroAfterADragOrALongHold() throws {
    let scene = screen(keys: code("touchesEnded", "print(touches.first!.tapCount)"))
    #expect(
      try Replayed(scene, aTap, drag(0, 100), press(1.2), #"{"tap": [9, 9], "count": 3}"#).printed == [
        "1", "0", "0", "1", "2", "3",
      ])
  }

  @Test func o26ALongPressSendsBeganAndEnded() throws {
    let trace = try Replayed(screen(with: [hold()]), press(1))
    #expect(
      trace.all(.action) == ["action hold began", "action hold ended"] && trace.time(of: "action hold began") == 0.5)
  }

  @Test func aLongPressCanFollowTapsAndIgnoresALateFinger() throws {
    let scene = screen(with: [hold(#""numberOfTapsRequired": 1"#)])
    #expect(try Replayed(scene, aTap, wait(0.2), press(1), aTap).states("hold") == [1, 3, 5])
    #expect(
      try Replayed(screen(with: [hold()]), down(9, 9), wait(0.6), aTap, wait(0.1), up()).all(.action) == [
        "action hold began", "action hold ended",
      ])
  }

  @Test(arguments: [(10.0, 0.0, [0.0, 0.0]), (14, 3, [4, 0]), (-14, -12, [-4, -2])])
  func o27APanBeginsWithoutItsHysteresis(dx: Double, dy: Double, translation: [Double]) throws {
    let trace = try Replayed(
      screen(with: [pan()]), event(0, "began", 100, 100), event(0.1, "moved", 100 + dx, 100 + dy))
    #expect(Array(trace.numbers("action pan began").prefix(2)) == translation)
  }

  @Test func o28APansVelocityIsStaleAfterAHold() throws {
    let trace = try Replayed(
      screen(with: [pan()]), event(0, "began", 0, 0), event(0.1, "moved", 20, 0), event(0.2, "moved", 60, 0),
      event(30, "ended", 60, 0))
    #expect(trace.numbers("action pan changed") == [50, 0, 0.2 * 400 + 0.8 * 200, 0])
    #expect(trace.numbers("action pan ended") == trace.numbers("action pan changed") && trace.all(.action).count == 3)
  }

  /// O29, from iOS 4, has it end at the first lift.
  @Test func o29APanOutlivesItsMinimumOfFingers() throws {
    let steps = list([down(100, 100), down(140, 100, 2), move(100, 160), up(2), move(100, 200), up(1)])
    let trace = try Replayed(screen(with: [pan("pan", #""minimumNumberOfTouches": 2"#)]), script: steps)
    #expect(trace.time(of: "state pan ended") == 0.2 && trace.numbers("action pan ended").prefix(2) == [0, 60])
  }

  @Test func o30APanThatIgnoresItsTouchSticksInChanged() throws {
    let body =
      "super.touchesMoved(touches, with: event); if state == .changed { touches.forEach { ignore($0, for: event) } }"
    let trace = try Replayed(
      screen(with: [pan("pan", #""minimumNumberOfTouches": 2, "# + code("touchesMoved", body))]),
      drag(0, 100, #""fingers": 2"#))
    #expect(trace.states("pan") == [1, 2] && trace.summary.unfinished.count == 1)
  }

  @Test func o31o32APinchPausesWithOneFingerAndGoesOnWithoutAJump() throws {
    let trace = try Replayed(
      pinch, down(100, 400), down(200, 400, 2), move(316, 400, 2), up(2), move(90, 400), down(190, 400, 2),
      move(290, 400, 2), up(1), up(2))
    #expect(trace.states("pinch") == [1, 2, 3] && trace.numbers("action pinch ended") == [4])
    #expect(trace.records.contains { $0.kind == .action && $0.time == 150_000 })
  }

  /// Recorded on iOS 26.1 by github.com/Vercantez/openuikit, as are the next two.
  @Test func aPinchBeginsPastEightPoints() throws {
    let scene = screen(with: [recognizer("Pinch", "pinch", code("action", "print(sender.velocity)"))])
    let trace = try Replayed(
      scene, event(0, "began", 0, 0), event(0, "began", 100, 0, 2), event(0.05, "moved", 108, 0, 2),
      event(0.1, "moved", 110, 0, 2))
    #expect(
      trace.time(of: "action pinch began") == 0.1 && trace.numbers("action pinch began") == [1.019]
        && trace.printed == ["0.37"])
  }

  @Test(arguments: [(10, 0.087), (45, 0.698), (-90, -1.484)])
  func aRotationLosesFiveDegrees(degrees: Int, radians: Double) throws {
    #expect(
      try Replayed(screen(with: [recognizer("Rotation", "turn")]), #"{"rotate": [200, 400], "degrees": \#(degrees)}"#)
        .numbers("action turn ended") == [radians])
  }

  @Test(arguments: [(0.1, 45.3, 45.1), (0.2, 40.6, 40.2), (0.4, 31.2, 30.4), (0.5, 26.5, 25.5)])
  func aSlowerSwipeNeedsLessDistanceAndMorePrecision(t: Double, along: Double, across: Double) throws {
    for (dx, dy, state) in [(along - 0.001, 0, 5), (along, 0, 3), (100, across, 3), (100, across + 0.001, 5)] {
      let trace = try Replayed(
        screen(with: [recognizer("Swipe", "swipe")]), event(0, "began", 9, 9), event(t, "moved", 9 + dx, 9 + dy),
        event(1, "ended", 9, 9))
      #expect(trace.states("swipe") == [state])
    }
  }

  @Test func aSwipeMaskWithAHorizontalDirectionTakesNoVerticalSwipe() throws {
    let scene = screen(with: [recognizer("Swipe", "swipe", #""direction": ["left", "right", "up"]"#)])
    #expect(
      try Replayed(scene, drag(90, 0, in: 0.2), drag(-90, 0, in: 0.2), drag(0, -90, in: 0.2)).states("swipe") == [
        3, 3, 5,
      ])
  }

  @Test func anEdgePanStartsWithin13PointsAndKeepsItsLine() throws {
    let scene = screen(with: [recognizer("ScreenEdgePan", "edge", #""edges": "right""#)])
    #expect(
      try Replayed(
        scene, drag(-99, 0, from: [377, 400]), drag(-99, 0, from: [376, 400]), drag(-20, 200, from: [385, 400])
      ).states("edge") == [1, 2, 3, 5, 5])
  }

  @Test func aBareRecognizerStaysPossibleUntilItsTouchEnds() throws {
    #expect(try Replayed(screen(with: [recognizer("", "bare")]), press(3)).time(of: "state bare failed") == 3)
  }

  @Test func o33AResetIsNotLogged() throws {
    #expect(try Replayed(screen(with: [tap()]), aTap, aTap).states("tap") == [3, 3])
  }

  @Test(arguments: [(18, "failed"), (26, "possible")])
  func o34StateInsideReset(ios: Int, state: String) throws {
    #expect(
      try Replayed(screen(with: [pan("pan", code("reset", "print(state)"))], top: #""ios": \#(ios)"#), aTap).printed
        == [state])
  }

  @Test func constantsOverrideThresholds() throws {
    #expect(
      try Replayed(screen(with: [tap()], top: #""constants": {"tap.duration": 0.75}"#), press(1)).time(
        of: "state tap failed") == 0.75)
  }

  @Test func aHardSteadyPressPeeksWithNoFurtherSample() throws {
    let trace = try Replayed(
      screen(card("UIView", #""registersForPreviewing": true"#)), #"{"down": \#(spot), "force": 4.5}"#, wait(0.3), up())
    #expect(trace.all(.system) == ["system peek"] && trace.states("_UIPreviewGestureRecognizer") == [1, 2, 3])
  }
}
