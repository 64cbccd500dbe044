import Testing

struct ScrollingTests {
  private let underTap = screen(table(), view("button", [0, 800, 99, 44], "UIButton"), with: [tap()])
  private let inRow = [view("button", [100, 0, 100, 44], "UIButton")]

  /// Source: www.jianshu.com/p/c294d1bd963d.
  @Test func o65AQuickTapNeverReachesATableUnderATap() throws {
    #expect(try Replayed(underTap, aTap).all(.touches, .action, .select) == ["action tap ended"])
    #expect(try Replayed(underTap, #"{"tap": "button"}"#).fired == ["button"])
  }

  /// Source: www.jianshu.com/p/c294d1bd963d.
  @Test func o66AShortPressReachesTheTableAndIsCancelled() throws {
    let trace = try Replayed(underTap, press(0.2))
    #expect(
      trace.all(.touches, .action, .select) == ["touches row began", "action tap ended", "touches row cancelled"])
    // The log has 152.7 ms, which includes the time that the device took.
    #expect(abs(try #require(trace.time(of: "touches row began")) - 0.1527) < 0.005)
    let timedOut = trace.records.filter { $0.reason?.rule.id == "scroll.delay" }
    withKnownIssue("a table has one delaying recognizer") { #expect(timedOut.count == 2) }
  }

  /// Source: www.jianshu.com/p/c294d1bd963d.
  @Test func o67ALongPressOutlastsTheTapAndSelects() throws {
    let trace = try Replayed(underTap, press(2))
    #expect(trace.all(.touches, .action, .select) == ["touches row began", "touches row ended", "select row"])
  }

  /// Source: github.com/CosmicMind/Material/issues/137.
  @Test func o68ATapThatDoesNotCancelLetsTheRowBeSelected() throws {
    #expect(
      try Replayed(screen(table(), with: [tap("tap", #""cancelsTouchesInView": false"#)]), aTap).fired == [
        "tap", "row",
      ])
  }

  /// Source: ameblo.jp/xcc/entry-10327231684.html.
  @Test func o69o70AFlickReachesTheContentOnlyWithoutTheDelay() throws {
    #expect(try Replayed(screen(scroll(holding: [card()])), drag(0, -150, in: 0.1)).all(.touches).isEmpty)
    #expect(
      try Replayed(
        screen(scroll("scroll", #""delaysContentTouches": false"#, holding: [card()])), drag(0, -150, in: 0.1)
      ).all(.touches) == ["touches card began", "touches card cancelled"])
  }

  /// Source: charlesharley.com/2013/programming/uibutton-in-uitableviewcell-has-no-highlight-state;
  /// github.com/Joeyqiushi/UIGesture-VS-UIControl-CN.
  @Test func o71o74AButtonHighlightsLateUnlessTheDelayIsOff() throws {
    #expect(try Replayed(screen(table(inRow: inRow)), press(1)).time(of: "control button touchDown") == 0.15)
    let off = #""UIScrollViewDelayedTouchesBeganGestureRecognizer": {"delaysTouchesBegan": false}"#
    #expect(try Replayed(screen(table(off, inRow: inRow)), press(1)).time(of: "control button touchDown") == 0)
  }

  /// Source: charlesharley.com/2013/programming/uibutton-in-uitableviewcell-has-no-highlight-state.
  @Test func o72AButtonThatHasTheTouchBlocksScrolling() throws {
    let eager = #""delaysContentTouches": false"#
    #expect(try Replayed(screen(table(eager, inRow: inRow)), drag(0, -150)).fired.isEmpty)
    #expect(
      try Replayed(screen(table(eager + #", "touchesShouldCancel": true"#, inRow: inRow)), drag(0, -150)).fired
        .contains("list"))
  }

  /// Source: github.com/lionheart/openradar-mirror/issues/1250.
  @Test func o73OnlyAScrollPanPutsUpWithExtraFingers() throws {
    let limit = #""maximumNumberOfTouches": 2"#
    let step = drag(0, -99, #""fingers": 3"#)
    let keys =
      #""panGestureRecognizer": {\#(limit), "action": "if sender.state == .began { print(sender.numberOfTouches) }"}"#
    #expect(try Replayed(screen(scroll("scroll", keys)), step).printed == ["2"])
    #expect(try Replayed(screen(with: [pan("pan", limit)]), step).states("pan") == [5])
  }

  /// Recorded on iOS 26.1 by github.com/Vercantez/openuikit.
  @Test func recordedDragsGiveTheRecordedOffsets() throws {
    func replay(moves: Int, step: Double, every interval: Double, pause: Double) throws -> Replayed {
      let events = (0...moves).map {
        event(Double($0) * interval, $0 == 0 ? "began" : "moved", 196.5, 792 + step * Double($0))
      }
      let lift = event(Double(moves) * interval + pause, "ended", 196.5, 792 + step * Double(moves))
      return try Replayed(
        screen(scroll(content: [390, 40000], #""contentOffset": [0, 5000]"#)), script: list(events + [lift]))
    }
    let slow = try replay(moves: 60, step: -3, every: 0.016, pause: 0.5)
    #expect(
      slow.time(of: "scroll scroll willBeginDragging") == 0.064
        && slow.numbers("scroll scroll didEndDragging")[1] == 5170)
    #expect(!slow.has("scroll scroll didEndDecelerating"))
    let fast = try replay(moves: 14, step: -6, every: 0.008, pause: 0.008)
    #expect(
      fast.numbers("scroll scroll didEndDragging")[1] == 5074
        && abs(fast.numbers("scroll scroll didEndDecelerating")[1] - 5443.333) < 0.34)
    #expect(abs((fast.time(of: "scroll scroll didEndDecelerating") ?? 0) - 0.12 - 2.16) < 0.01)
  }

  @Test func laterHitTestsSeeTheNewOffset() throws {
    let scene = screen(scroll(holding: [view("far", [0, 300, 390, 50])]))
    #expect(try Replayed(scene, drag(0, -120, in: 1), aTap).hits == ["scroll", "far"])
  }

  @Test func theContentResistsPastAnEdgeAndSpringsBackToItsInset() throws {
    let trace = try Replayed(
      screen(scroll("scroll", #""contentInset": [40, 0, 0, 0], "contentOffset": [0, -40]"#)), drag(0, 110))
    #expect(abs(trace.numbers("scroll scroll didEndDragging")[1] + 40 + 844 * (1 - 1 / (100 * 0.55 / 844 + 1))) < 0.001)
    #expect(trace.numbers("scroll scroll didEndDecelerating") == [0, -40, 1])
    #expect(
      try Replayed(screen(scroll("scroll", #""bounces": false"#)), drag(0, 110)).numbers("scroll scroll didEndDragging")
        == [0, 0, 1])
  }

  @Test(arguments: [(-60.0, 0.1, 390.0), (-60, 1, 0), (-240, 2, 390)])
  func pagingTurnsOnSpeedOrPastHalfway(dx: Double, seconds: Double, rest: Double) throws {
    let trace = try Replayed(
      screen(scroll(content: [1170, 844], #""isPagingEnabled": true"#)), drag(dx, 0, in: seconds, from: [300, 400]))
    #expect(trace.numbers("scroll scroll didEndDecelerating") == [rest, 0, 1])
  }

  @Test func directionalLockKeepsToOneAxis() throws {
    #expect(
      try Replayed(screen(scroll(content: [3000, 3000], #""isDirectionalLockEnabled": true"#)), drag(-30, -110))
        .numbers("scroll scroll didEndDragging") == [0, 100, 1])
  }

  @Test func aTouchCatchesAMovingViewAndNeverReachesItsContent() throws {
    let trace = try Replayed(
      screen(scroll(holding: [view("page", [0, 0, 390, 3000], "UIButton")])), drag(0, -150, in: 0.1), aTap)
    #expect(
      trace.states("scroll.panGestureRecognizer") == [1, 2, 3, 1, 3] && trace.all(.touches).isEmpty
        && !trace.has("scroll scroll didEndDecelerating"))
  }

  @Test func zoomStopsAtItsLimitAndScalesTheContent() throws {
    let scene = screen(scroll(content: [390, 844], #""maximumZoomScale": 2"#, holding: [view("photo")]))
    let trace = try Replayed(scene, #"{"pinch": [100, 100], "from": 20, "to": 180}"#, #"{"tap": [300, 300]}"#)
    #expect(
      trace.numbers("scroll scroll didEndZooming") == [100, 100, 2]
        && trace.numbers("touches photo began") == [200, 200])
  }

  @Test func anInnerScrollViewLeavesADragPastItsEdgeToTheOuterOne() throws {
    let scene = screen(
      scroll(
        "outer", content: [1170, 844], #""contentOffset": [1, 0]"#, holding: [scroll("inner", content: [900, 844])]))
    #expect(try Replayed(scene, drag(-99, 0)).fired.contains("inner"))
    #expect(try Replayed(scene, drag(99, 0)).fired == ["outer", "outer.panGestureRecognizer"])
  }

  @Test func anInnerScrollViewTakesTheDragBackFromAPagingParent() throws {
    let inner = scroll("inner", content: [900, 844])
    let scene = screen(
      scroll("outer", content: [1170, 844], #""contentOffset": [1, 0], "isPagingEnabled": true"#, holding: [inner]))
    let trace = try Replayed(scene, down(200, 400), move(280, 400), move(100, 400), up())
    #expect(
      trace.states("outer.panGestureRecognizer") == [1, 2, 4]
        && trace.numbers("scroll inner didEndDragging") == [90, 0, 1])
    #expect(try Replayed(scene, drag(99, 0)).states("inner.panGestureRecognizer") == [5])
  }

  @Test func aPanRefusedOnOneAxisCanBeginLaterOnTheOther() throws {
    #expect(
      try Replayed(
        screen(view("text", [0, 0, 390, 844], "UITextView", #""contentSize": [390, 2000]"#)), down(9, 400),
        move(200, 400), move(200, 300), up()
      ).fired.contains("text"))
  }

  @Test func aRowSwipeOpensActionsAndTheNextTapOnlyClosesThem() throws {
    let trace = try Replayed(screen(table(#""hasSwipeActions": true"#)), drag(-49, 0), drag(-51, 0), aTap, aTap)
    #expect(trace.all(.system, .select) == ["system swipeActionsOpened", "select row"])
  }

  @Test func aCollectionViewSelectsAsATableDoes() throws {
    func grid(_ keys: String) -> String {
      screen(view("grid", [0, 0, 390, 844], "UICollectionView", keys, holding: [card("UICollectionViewCell")]))
    }
    #expect(try Replayed(grid(""), aTap).fired == ["card"])
    #expect(try Replayed(grid(#""allowsSelection": false"#), aTap).fired.isEmpty)
  }
}
