import Testing

struct ArbitrationTests {
  /// Source: logs credited to blog.csdn.net/allanGold/article/details/107815010.
  @Test func o35AllFourTapsGetTheTouchAndTheDeepestWins() throws {
    let taps = ["root", "A", "B", "C"].map { tap($0, logging(as: $0)) }
    let inner = view("b", with: [taps[2]], holding: [card(with: [taps[3]])])
    let trace = try Replayed(screen(view("a", with: [taps[1]], holding: [inner]), with: [taps[0]]), aTap)
    let order = trace.story.prefix(4).map { String($0.prefix { $0 != " " }) }
    #expect(order.sorted() == ["A", "B", "C", "root"] && trace.fired == ["C"])
    #expect(Array(trace.story.dropFirst(4)) == ["V began"] + order.map { "\($0) ended" } + ["action", "V cancelled"])
    withKnownIssue("they are called from the deepest up") {
      #expect(order == ["A", "root", "C", "B"] || order == ["root", "A", "C", "B"])
    }
  }

  /// Source: comments in a demo project of 2018 (no address).
  @Test func o36TheLastAddedWinsUnlessItRequiresTheFirst() throws {
    #expect(try Replayed(screen(with: [tap("first"), tap("last")]), aTap).fired == ["last"])
    #expect(
      try Replayed(screen(with: [tap("first"), tap("last", #""requireToFail": ["first"]"#)]), aTap).fired == ["first"])
  }

  /// Source: comments in a demo project of 2018 (no address).
  @Test func o37ASiblingsRecognizerGetsNoTouch() throws {
    #expect(
      try Replayed(screen(view("far", [0, 600, 50, 50], with: [tap("other")]), card(with: [tap()])), aTap).all(.state)
        == ["state tap ended"])
  }

  /// Source: mzph.cn/bicheng/37242.shtml.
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

  /// Source: stackoverflow.com/questions/9898627.
  @Test func o39APanStarvesASwipe() throws {
    let swipe = recognizer("Swipe", "swipe", #""direction": "up""#)
    #expect(try Replayed(screen(with: [swipe, pan()]), drag(0, -90, in: 0.2)).fired == ["pan"])
    #expect(try Replayed(screen(with: [swipe]), drag(0, -90, in: 0.2)).fired == ["swipe"])
  }

  /// Source: github.com/Joeyqiushi/UIGesture-VS-UIControl-CN.
  @Test func o40DelegatesAreAskedInOrder() throws {
    let answers =
      #""delegate": {"shouldReceiveTouch": true, "shouldRequireFailureOf": false, "shouldBeRequiredToFailBy": false, "shouldBegin": true, "shouldRecognizeSimultaneously": false}"#
    let scene = screen(
      card("UIView", #""gestureRecognizerShouldBegin": true"#, with: [tap("a", answers)]), with: [tap("b"), tap("c")])
    let asked = try Replayed(scene, aTap).all(.delegate).filter { $0.hasPrefix("delegate a ") }.map {
      String($0.dropFirst(11))
    }
    let failure = ["shouldBeRequiredToFailBy", "shouldRequireFailureOf"]
    let together = "shouldRecognizeSimultaneously"
    #expect(
      asked == ["shouldReceiveTouch"] + failure + failure + [
        "gestureRecognizerShouldBegin", "shouldBegin", together, together,
      ])
  }

  /// Source: github.com/microsoft/WinObjC/pull/1002.
  @Test func o41ANoFromCanPreventAsksNoDelegate() throws {
    let keys = #""canPrevent": false, "canBePrevented": false, "delegate": {"shouldRecognizeSimultaneously": false}"#
    let trace = try Replayed(screen(with: [tap("a"), tap("b", keys)]), aTap)
    #expect(trace.fired == ["a", "b"] && trace.all(.delegate).isEmpty)
  }

  /// Source: debugger output from iOS 14 in a blog post (no address).
  @Test func o42ATouchListsEveryRecognizerAboveIt() throws {
    let lister = code("touchesBegan", "for each in touches.first!.gestureRecognizers! { print(each, each.state) }")
    let scene = screen(card("UIView", lister, with: [tap(), hold()]), keys: navigation(), top: #""ios": 14"#)
    let listed = try Replayed(scene, aTap).printed
    #expect(listed.contains("tap possible") && listed.contains("hold possible"))
    withKnownIssue("swipe-back has failed and reset") { #expect(listed.contains("\(pop) possible")) }
    withKnownIssue("the gates take only touches at the edges") { #expect(listed.count == 5) }
  }

  /// Source: debugger output from iOS 14 in a blog post (no address).
  @Test func o43SwipeBackHasFailedWhileAPanIsStillPossible() throws {
    let trace = try Replayed(screen(card(with: [pan()]), keys: navigation(), top: #""ios": 14"#), drag(0, 99))
    #expect(trace.all(.state) == ["state \(pop) failed", "state pan began", "state pan changed", "state pan ended"])
  }

  /// Source: debugger output in a blog post (no address).
  @Test func o44TheStatesWhenALongPressCancelsTheView() throws {
    let states = code("touchesCancelled", "print(hold.state); print(tap.state, double.state); print(\(pop).state)")
    let scene = screen(
      card("UIView", states, with: [hold()]), with: [tap(), doubleTap()], keys: navigation(), top: #""ios": 14"#)
    let printed = try Replayed(scene, press(1), run("print(\(pop).delaysTouchesBegan)")).printed
    try #require(printed.count == 4)
    #expect(printed[0] == "began" && printed[3] == "true")
    withKnownIssue("the taps have failed") { #expect(printed[1] == "possible possible") }
    withKnownIssue("swipe-back has reset") { #expect(printed[2] == "failed") }
  }

  @Test func aLongPressFailsTheTapsBeforeItCancelsTheView() throws {
    let trace = try Replayed(screen(card(with: [hold()]), with: [tap(), doubleTap()]), press(1))
    #expect(
      trace.all(.state, .touches).prefix(5) == [
        "touches card began", "state hold began", "state tap failed", "state double failed", "touches card cancelled",
      ])
  }

  /// Source: github.com/collinzrj/Bugs/issues/1.
  @Test func o45WaitingForAScrollViewGivesBeganAndEndedAtTheLift() throws {
    let waiting = pan("pan", #""requireToFail": ["scroll.panGestureRecognizer", "scroll.pinchGestureRecognizer"]"#)
    let trace = try Replayed(screen(scroll(), with: [waiting]), down(9, 9), move(129, 9), wait(1), up())
    #expect(
      trace.all(.action) == ["action pan began", "action pan ended"] && trace.time(of: "action pan began") == 1.1)
  }

  /// Source: github.com/iosphere/ISHPullUp/pull/92.
  @Test func o46APanThatWaitsForATableThatCannotScrollNeverWorks() throws {
    let still = view("list", [0, 0, 390, 844], "UITableView", #""bounces": false"#)
    let waiting = pan("pan", #""requireToFail": "list.panGestureRecognizer""#)
    let trace = try Replayed(
      screen(still, with: [waiting]), down(9, 9), move(9, 129), run("print(list.panGestureRecognizer.state)"), up())
    #expect(trace.all(.print, .action).first == "print possible")
    withKnownIssue("it acts at the lift") { #expect(!trace.fired.contains("pan")) }
  }

  /// Source: github.com/falling-fruit/falling-fruit-web/pull/1150.
  @Test func o47AStuckRecognizerKeepsWhatIsLinkedToItFromResetting() throws {
    let trace = try Replayed(
      screen(with: [recognizer("", "stuck", #""touchesEnded": true"#), tap("tap", #""requireToFail": ["stuck"]"#)]),
      drag(0, 99), aTap)
    #expect(trace.states("tap") == [5] && trace.summary.unfinished.count == 2)
  }

  /// Source: WWDC 2017, session 219.
  @Test func o48APanThatBeginsFailsATapAndCancelsTheView() throws {
    let order = try Replayed(screen(card(), with: [tap(), pan()]), drag(0, 30)).order(.state, .touches)
    #expect(order.dropFirst(2).prefix(3) == ["state pan began", "state tap failed", "touches card cancelled"])
  }

  /// Source: WWDC 2017, session 219.
  @Test func o49ATapAndAPanThatMayRunTogetherBothFire() throws {
    let scene = screen(with: [tap("tap", #""simultaneousWith": ["pan"]"#), pan()])
    #expect(try Replayed(scene, drag(0, 30)).fired == ["tap", "pan"])
  }

  /// Source: WWDC 2017, session 219.
  @Test func o50AWaitingPanIsSilentAndThenBeginsAfresh() throws {
    let scene = screen(with: [tap(), pan("pan", #""requireToFail": ["tap"]"#)])
    #expect(try Replayed(scene, drag(0, 30)).all(.state, .wait) == ["wait pan", "state tap ended", "state pan failed"])
    let long = try Replayed(scene, drag(0, 120))
    #expect(long.time(of: "action pan began") == 0.2 && long.numbers("action pan began").prefix(2) == [0, 0])
  }

  /// Source: WWDC 2010, session 121.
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
    let first = #""requireToFail": ["b"]"#
    let second = #""requireToFail": ["a"]"#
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

  @Test func aRequirementThatIsAddedWhileTheWinnerExcludesComesTooLate() throws {
    let meddler = tap("meddler", delegate("shouldRecognizeSimultaneously", "winner.require(toFail: hold); return true"))
    let winner = recognizer("", "winner", code("touchesBegan", "state = .ended"))
    #expect(try Replayed(screen(with: [meddler, hold(), winner]), press(1)).states("hold") == [5])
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
