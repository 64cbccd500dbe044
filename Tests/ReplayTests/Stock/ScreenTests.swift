import Testing

struct ScreenTests {
  private let sheet = #""controller": {"id": "sheet", "modalPresentationStyle": "pageSheet"}"#

  @Test func aPopFinishesOnlyWhenItGoesFarEnoughAndLowersTheCount() throws {
    let trace = try Replayed(screen(keys: navigation()), drag(80, 0, in: 1, from: [2, 400]), edgeDrag, edgeDrag)
    #expect(trace.all(.system) == ["system popBegan", "system popCancelled", "system popBegan", "system popFinished"])
  }

  @Test func uiKitsDelegateKeepsSwipeBackOutOfBarsAndOffWithAHiddenBar() throws {
    #expect(
      try Replayed(
        screen(view("bar", [0, 380, 390, 44], "UINavigationBar"), keys: navigation(), top: #""ios": 18"#), edgeDrag
      ).states(pop).isEmpty)
    #expect(try Replayed(screen(keys: navigation(#""isNavigationBarHidden": true"#)), edgeDrag).all(.system).isEmpty)
  }

  @Test func anAppsRequirementOnSwipeBackDoesNotMakeACycle() throws {
    let scene = screen(
      with: [pan()], keys: navigation(#""interactivePopGestureRecognizer": {"requireToFail": ["pan"]}"#))
    #expect(try Replayed(scene, edgeDrag).time(of: "action pan began") == 0.033333)
  }

  /// Source: github.com/xbmc/Official-Kodi-Remote-iOS/pull/1465.
  @Test func o78TheContentPopTakesATouchPadsDrag() throws {
    let pad = card("UIView", #""handlesTouches": true"#)
    #expect(try Replayed(screen(pad, keys: navigation()), drag(99, 0)).fired == [contentPop])
    #expect(
      try Replayed(
        screen(pad, keys: navigation(#""interactiveContentPopGestureRecognizer": {"isEnabled": false}"#)), drag(99, 0)
      ).fired == ["card"])
  }

  /// Source: github.com/pingdotgg/t3code/pull/9493.
  @Test func o79AContentPopThatWaitsForAScrollViewAtItsStartNeverFires() throws {
    let waits =
      #""interactiveContentPopGestureRecognizer": {\#(delegate("shouldRequireFailureOf", "other === scroll.panGestureRecognizer"))}"#
    let trace = try Replayed(screen(scroll(content: [1170, 844]), keys: navigation(waits)), drag(200, 0))
    #expect(trace.fired == ["scroll", "scroll.panGestureRecognizer"])
  }

  /// The rule `pop.content-scroll`.
  @Test func aScrollViewAtItsStartYieldsToUIKitsOwnContentPop() throws {
    #expect(try Replayed(screen(scroll(content: [1170, 844]), keys: navigation()), drag(200, 0)).fired == [contentPop])
  }

  /// Source: github.com/dehli/TouchDraw/issues/50.
  @Test func o80ASheetInterruptsDrawingUnlessTheViewRefusesPans() throws {
    #expect(try Replayed(screen(card(), keys: sheet), drag(0, 400)).all(.system) == ["system sheetDismissed"])
    #expect(
      try Replayed(
        screen(
          card("UIView", code("gestureRecognizerShouldBegin", "!(gestureRecognizer is UIPanGestureRecognizer)")),
          keys: sheet), drag(0, 400)
      ).fired == ["card"])
  }

  @Test func aScrollViewMovesTheSheetOnlyFromItsTop() throws {
    #expect(try Replayed(screen(table(), keys: sheet), drag(0, 400)).has("system sheetDismissed"))
    #expect(
      try !Replayed(screen(table(#""contentOffset": [0, 50]"#), keys: sheet), drag(0, 400)).has("system sheetDismissed")
    )
    #expect(
      try !Replayed(screen(keys: sheet.dropLast() + #", "isModalInPresentation": true}"#), drag(0, 400)).has(
        "system sheetDismissed"))
  }

  /// Source: blog.persistent.info, January 2017.
  @Test(arguments: ["UIWebView", "WKWebView"])
  func o81AClickWaitsForTheDoubleTap(className: String) throws {
    #expect(try Replayed(screen(card(className)), aTap).time(of: "system click") == 0.4)
    #expect(
      try Replayed(screen(card(className, #""doubleTapGestureRecognizer": {"isEnabled": false}"#)), aTap).time(
        of: "system click") == 0.05)
    #expect(try !Replayed(screen(card(className, #""links": [[0, 0, 50, 20]]"#)), aTap).has("system click"))
  }
}
