import Testing

struct ArbitrationTests {
  @Test func o35TheDeepestTapWins() throws {
    let scene = screen(
      view("a", with: [tap("A")], holding: [view("b", with: [tap("B")], holding: [card(with: [tap("C")])])]),
      with: [tap("root")])
    #expect(
      try Replayed(scene, aTap).all(.action, .touches) == [
        "touches card began", "action C ended", "touches card cancelled",
      ])
  }

  @Test func o36TheLastAddedWinsUnlessItRequiresTheFirst() throws {
    #expect(try Replayed(screen(with: [tap("first"), tap("last")]), aTap).fired == ["last"])
    #expect(
      try Replayed(screen(with: [tap("first"), tap("last", #""requireToFail": ["first"]"#)]), aTap).fired == ["first"])
  }

  @Test func o37ASiblingsRecognizerGetsNoTouch() throws {
    #expect(
      try Replayed(screen(view("far", [0, 600, 50, 50], with: [tap("other")]), card(with: [tap()])), aTap).all(.state)
        == ["state tap ended"])
  }

  @Test(arguments: [
    ("000", "001"), ("001", "011"), ("010", "011"), ("100", "101"), ("011", "111"), ("101", "111"), ("110", "111"),
    ("111", "111"),
  ])
  func o38ExclusionIsPairwise(answers: String, winners: String) throws {
    let names = ["outer", "middle", "inner"]
    let taps = zip(names, answers).map { tap($0, #""delegate": {"shouldRecognizeSimultaneously": \#($1 == "1")}"#) }
    let scene = screen(view("a", with: [taps[1]], holding: [card(with: [taps[2]])]), with: [taps[0]])
    #expect(try Replayed(scene, aTap).fired == Set(zip(names, winners).filter { $1 == "1" }.map(\.0)))
    #expect(
      try Replayed(scene, #"{"tap": [9, 9]}"#).fired == (answers.hasPrefix("00") ? ["middle"] : ["outer", "middle"]))
  }

  @Test func o39APanStarvesASwipe() throws {
    let swipe = recognizer("Swipe", "swipe", #""direction": "up""#)
    #expect(try Replayed(screen(with: [swipe, pan()]), drag(0, -90, in: 0.2)).fired == ["pan"])
    #expect(try Replayed(screen(with: [swipe]), drag(0, -90, in: 0.2)).fired == ["swipe"])
  }

  @Test func o40DelegatesAreAskedInOrder() throws {
    let answers =
      #""delegate": {"shouldReceiveTouch": true, "shouldRequireFailureOf": false, "shouldBeRequiredToFailBy": false, "shouldBegin": true, "shouldRecognizeSimultaneously": false}"#
    let scene = screen(
      card("UIView", #""gestureRecognizerShouldBegin": true"#, with: [tap("a", answers)]), with: [tap("b"), tap("c")])
    let asked = try Replayed(scene, aTap).all(.delegate).filter { $0.hasPrefix("delegate a ") }.map {
      String($0.dropFirst(11))
    }
    let (failure, together) = (["shouldBeRequiredToFailBy", "shouldRequireFailureOf"], "shouldRecognizeSimultaneously")
    #expect(
      asked == ["shouldReceiveTouch"] + failure + failure + [
        "gestureRecognizerShouldBegin", "shouldBegin", together, together,
      ])
  }

  @Test func o41ANoFromCanPreventAsksNoDelegate() throws {
    let keys = #""canPrevent": false, "canBePrevented": false, "delegate": {"shouldRecognizeSimultaneously": false}"#
    let trace = try Replayed(screen(with: [tap("a"), tap("b", keys)]), aTap)
    #expect(trace.fired == ["a", "b"] && trace.all(.delegate).isEmpty)
  }

  @Test func o42ATouchListsEveryRecognizerAboveIt() throws {
    let lister = code("touchesBegan", "print(touches.first!.gestureRecognizers!)")
    let trace = try Replayed(
      screen(card("UIView", lister, with: [tap(), hold()]), keys: navigation(), top: #""ios": 14"#), down(5, 5), up(),
      wait(1), aTap)
    // The swipe-back recognizer has failed and reset by the time that the view hears of the touch.
    #expect(trace.printed == ["[tap, hold]"] && trace.states(pop) == [5, 5])
  }

  @Test func o43SwipeBackHasFailedWhileAPanIsStillPossible() throws {
    let trace = try Replayed(screen(card(with: [pan()]), keys: navigation(), top: #""ios": 14"#), drag(0, 99))
    #expect(trace.all(.state) == ["state \(pop) failed", "state pan began", "state pan changed", "state pan ended"])
  }

  /// In O44 the taps still read Possible at that moment; here they fail before the action.
  @Test func o44ALongPressCancelsTheViewAndFailsTheTaps() throws {
    let trace = try Replayed(screen(card(with: [hold()]), with: [tap(), doubleTap()]), press(1))
    #expect(
      trace.all(.state, .touches).prefix(5) == [
        "touches card began", "state hold began", "state tap failed", "state double failed", "touches card cancelled",
      ])
  }

  @Test func o45o46WaitingOnAPanThatCannotScrollGivesBeganAndEndedAtTheLift() throws {
    let trace = try Replayed(
      screen(table(), with: [pan("pan", #""requireToFail": ["list.panGestureRecognizer"]"#)]), drag(120, 0))
    #expect(
      trace.all(.action) == ["action pan began", "action pan ended"] && trace.time(of: "action pan began") == 0.516667)
  }

  @Test func o47AStuckRecognizerKeepsWhatIsLinkedToItFromResetting() throws {
    let trace = try Replayed(
      screen(with: [recognizer("", "stuck", #""touchesEnded": true"#), tap("tap", #""requireToFail": ["stuck"]"#)]),
      drag(0, 99), aTap)
    #expect(trace.states("tap") == [5] && trace.summary.unfinished.count == 2)
  }

  @Test func o48o49APanBeatsATapUnlessTheyMayRunTogether() throws {
    #expect(
      try Replayed(screen(card(), with: [tap(), pan()]), drag(0, 30)).order(.state).prefix(2) == [
        "state pan began", "state tap failed",
      ])
    #expect(
      try Replayed(screen(with: [tap("tap", #""simultaneousWith": ["pan"]"#), pan()]), drag(0, 30)).fired == [
        "tap", "pan",
      ])
  }

  @Test func o50AWaitingPanIsSilentAndThenBeginsAfresh() throws {
    let scene = screen(with: [tap(), pan("pan", #""requireToFail": ["tap"]"#)])
    #expect(try Replayed(scene, drag(0, 30)).all(.state, .wait) == ["wait pan", "state tap ended", "state pan failed"])
    let long = try Replayed(scene, drag(0, 120))
    #expect(long.time(of: "action pan began") == 0.2 && long.numbers("action pan began").prefix(2) == [0, 0])
  }

  @Test func o51APinchCancelsBothChildren() throws {
    let scene = screen(
      view("left", [0, 0, 195, 844], with: [tap()]), view("right", [195, 0, 195, 844]),
      with: [recognizer("Pinch", "pinch")])
    let trace = try Replayed(scene, #"{"pinch": [195, 400], "from": 100, "to": 140}"#)
    #expect(trace.states("tap") == [5] && trace.has("touches left cancelled") && trace.has("touches right cancelled"))
  }

  @Test(arguments: [false, true])
  func anUnlinkedSingleTapFiresOnceInADoubleTap(isAddedLast: Bool) throws {
    let scene = screen(with: isAddedLast ? [doubleTap(), tap()] : [tap(), doubleTap()])
    #expect(try Replayed(scene, twoTaps).all(.action) == ["action tap ended", "action double ended"])
  }

  @Test(arguments: [(1, "one"), (2, "two"), (3, "three")])
  func aChainOfRequirementsLetsOneFire(count: Int, winner: String) throws {
    let taps = [
      tap("one", #""requireToFail": ["two"]"#), tap("two", #""numberOfTapsRequired": 2, "requireToFail": ["three"]"#),
      tap("three", #""numberOfTapsRequired": 3"#),
    ]
    #expect(try Replayed(screen(with: taps), #"{"tap": \#(spot), "count": \#(count)}"#).fired == [winner])
  }

  @Test func aCycleHoldsPansUntilTheLiftAndTapsNotAtAll() throws {
    let (first, second) = (#""requireToFail": ["b"]"#, #""requireToFail": ["a"]"#)
    #expect(
      try Replayed(screen(with: [pan("a", first), pan("b", second)]), drag(0, 99)).time(of: "action b began")
        == 0.516667)
    #expect(try Replayed(screen(with: [tap("a", first), tap("b", second)]), aTap).time(of: "action b ended") == 0.05)
  }

  @Test func recognizersOnSiblingsDoNotConflictButOneAboveDoes() throws {
    let steps = list([down(50, 100), move(50, 200), down(300, 100, 2), move(300, 200, 2), up(1), up(2)])
    let right = view("right", [195, 0, 195, 844], with: [pan("b")])
    #expect(
      try Replayed(screen(view("left", [0, 0, 195, 844], with: [pan("a")]), right), script: steps).fired == ["a", "b"])
    #expect(try Replayed(screen(right, with: [pan("a")]), script: steps).fired == ["a"])
  }

  @Test func disablingCancelsInsideTheSetterAndReleasesDependents() throws {
    let trace = try Replayed(
      screen(with: [pan()]), down(9, 9), move(9, 99),
      run(#"pan.isEnabled = false; print("after"); pan.isEnabled = true"#), move(9, 200), up())
    #expect(trace.all(.action, .print).suffix(2) == ["action pan cancelled", "print after"])
    let waiting = screen(with: [doubleTap(), tap("tap", #""requireToFail": ["double"]"#)])
    #expect(
      try Replayed(waiting, aTap, wait(0.1), run("double.isEnabled = false")).time(of: "action tap ended") == 0.15)
  }

  /// Inferred from github.com/flutter/flutter/issues/158961, whose gate blocks touches this way.
  @Test(arguments: [(18, "gate"), (26, "tap")], ["", "screen.addGestureRecognizer(gate)"])
  func aRecognizerEndedAndRemovedInOneCallWinsOnlyBeforeIOS26(system: (ios: Int, winner: String), then: String) throws {
    let gate = recognizer("", "gate", #""touchesEnded": true"#)
    let scene = screen(card(with: [tap()]), with: [gate], top: #""ios": \#(system.ios)"#)
    let block = run("gate.state = .ended; screen.removeGestureRecognizer(gate); \(then)")
    #expect(try Replayed(scene, down(150, 200), block, up()).all(.action) == ["action \(system.winner) ended"])
  }

  @Test func aTapThatEndedEarlierAndStillWaitsFailsWhenItIsRemoved() throws {
    let scene = screen(with: [doubleTap(), tap("tap", #""requireToFail": "double""#)], top: #""ios": 18"#)
    #expect(try Replayed(scene, aTap, run("screen.removeGestureRecognizer(tap)")).states("tap") == [5])
  }

  @Test func illegalStatesAreCorrected() throws {
    let keys = [
      code("touchesBegan", "state = .changed"), code("touchesMoved", "state = .began"),
      code("touchesEnded", "state = .failed; state = .ended"),
    ]
    #expect(
      try Replayed(screen(with: [recognizer("", "custom", keys.joined(separator: ", "))]), drag(9, 9)).states("custom")
        == [1, 2, 4])
  }
}
