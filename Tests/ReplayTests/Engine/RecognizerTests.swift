import Testing

struct RecognizerTests {
  private let counter = screen(keys: code("touchesEnded", "print(touches.first!.tapCount)"))
  private let pinch = screen(with: [recognizer("Pinch", "pinch")])

  /// Source: github.com/Baseflow/XF-Material-Library/pull/102.
  @Test func o24ATapGivesUpAfterOneAndAHalfSeconds() throws {
    let trace = try Replayed(screen(with: [tap("tap", logging())]), down(9, 9), wait(2), move(12, 9), up())
    #expect(trace.time(of: "state tap failed") == 1.5 && trace.printed == ["R began"])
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

  /// Source: discussions.unity.com/t/detect-a-tap-versus-standing-touch-on-iphone/7061.
  @Test func o25TapCountIsZeroAfterADragOrALongHold() throws {
    #expect(try Replayed(counter, aTap, drag(0, 100), press(1.2)).printed == ["1", "0", "0"])
  }

  @Test func tapCountGoesUpWithEachQuickTap() throws {
    #expect(try Replayed(counter, #"{"tap": [9, 9], "count": 3}"#).printed == ["1", "2", "3"])
  }

  /// Source: mamicode.com/info-detail-1637363.html.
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

  /// Source: github.com/ChartsOrg/Charts/pull/420.
  @Test func o27APanCanBeginWithNoTranslation() throws {
    let trace = try Replayed(screen(with: [pan()]), event(0, "began", 100, 100), event(0.1, "moved", 110, 100))
    #expect(trace.numbers("action pan began").prefix(2) == [0, 0])
  }

  @Test(arguments: [(14.0, 3.0, [4.0, 0.0]), (-14, -12, [-4, -2])])
  func aPanBeginsWithoutItsHysteresis(dx: Double, dy: Double, translation: [Double]) throws {
    let trace = try Replayed(
      screen(with: [pan()]), event(0, "began", 100, 100), event(0.1, "moved", 100 + dx, 100 + dy))
    #expect(Array(trace.numbers("action pan began").prefix(2)) == translation)
  }

  private func heldPan() throws -> Replayed {
    try Replayed(
      screen(with: [pan()]), event(0, "began", 0, 0), event(0.1, "moved", 20, 0), event(0.2, "moved", 60, 0),
      event(30, "ended", 60, 0))
  }

  /// Source: devpeace.com/iphone/19092375/how-to-determine-true-end-velocity-of-pan-gesture.
  @Test func o28APansVelocityIsStaleAfterAHold() throws {
    let trace = try heldPan()
    #expect(trace.records.filter { $0.kind == .action }.map(\.time.seconds) == [0.1, 0.2, 30])
    #expect(trace.numbers("action pan ended") == trace.numbers("action pan changed"))
  }

  @Test func aPansVelocityIsMostlyThatOfTheSampleBefore() throws {
    #expect(try heldPan().numbers("action pan changed") == [50, 0, 0.2 * 400 + 0.8 * 200, 0])
  }

  /// The second finger lifts at 0.1 s, and the first at 0.2 s.
  private func twoFingerPan() throws -> Replayed {
    let steps = list([down(100, 100), down(140, 100, 2), move(100, 160), up(2), move(100, 200), up(1)])
    return try Replayed(screen(with: [pan("pan", #""minimumNumberOfTouches": 2"#)]), script: steps)
  }

  /// Source: smallduck.wordpress.com/2010/11/25/uipangesturerecognizer-trick/.
  @Test func o29ATwoFingerPanEndsWhenOneLifts() throws {
    let end = try twoFingerPan().time(of: "state pan ended")
    withKnownIssue("it ends at the last lift") { #expect(end == 0.1) }
  }

  /// The rule `pan.end`.
  @Test func aPanOutlivesItsMinimumOfFingers() throws {
    let trace = try twoFingerPan()
    #expect(trace.time(of: "state pan ended") == 0.2 && trace.numbers("action pan ended").prefix(2) == [0, 60])
  }

  /// Source: github.com/lionheart/openradar-mirror/issues/13055.
  @Test func o30APanThatIgnoresItsTouchSticksInChanged() throws {
    let body =
      "super.touchesMoved(touches, with: event); if state == .changed { touches.forEach { ignore($0, for: event) } }"
    let trace = try Replayed(
      screen(with: [pan("pan", #""minimumNumberOfTouches": 2, "# + code("touchesMoved", body))]),
      drag(0, 100, #""fingers": 2"#))
    #expect(trace.states("pan") == [1, 2] && trace.summary.unfinished.count == 1)
  }

  /// The second finger is away from 0.15 s to 0.35 s, and the first moves in between.
  private func interruptedPinch() throws -> Replayed {
    try Replayed(
      pinch, down(100, 400), down(200, 400, 2), move(316, 400, 2), wait(0.05), up(2), move(90, 400), wait(0.1),
      down(190, 400, 2), move(290, 400, 2), up(1), up(2))
  }

  /// Source: m.devze.com/ask/916906ILMKkb6RM.
  @Test func o31APinchSurvivesAFingerThatLiftsAndComesBack() throws {
    let trace = try interruptedPinch()
    #expect(trace.states("pinch") == [1, 2, 3] && trace.time(of: "state pinch ended") == 0.45)
    let times = trace.records.filter { $0.kind == .action }.map(\.time.seconds)
    withKnownIssue("it sends Changed at both") { #expect(!times.contains(0.15) && !times.contains(0.35)) }
  }

  /// Source: github.com/tangrams/tangram-es/pull/2025.
  @Test func o32APinchWithOneFingerStillSendsChanged() throws {
    let whileAway = try interruptedPinch().records.filter { (0.16...0.34).contains($0.time.seconds) }
    #expect(whileAway.map(\.brief).contains("action pinch changed"))
  }

  @Test func aPinchGoesOnWithoutAJump() throws {
    #expect(try interruptedPinch().numbers("action pinch ended") == [4])
  }

  /// Recorded on iOS 26.1 by github.com/Vercantez/openuikit, as are the next three.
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

  /// Source: github.com/flutter-team-archive/engine/pull/55958.
  @Test func o33ACustomRecognizersResetIsNotLogged() throws {
    let keys = code("touchesEnded", "state = .ended") + ", " + code("reset", #"print("reset")"#)
    let trace = try Replayed(screen(with: [recognizer("", "custom", keys)]), aTap)
    #expect(trace.all(.state, .print) == ["state custom ended", "print reset"])
  }

  /// Source: github.com/software-mansion/react-native-gesture-handler/pull/3740.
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
