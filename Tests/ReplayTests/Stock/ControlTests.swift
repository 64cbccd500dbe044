import Testing

struct ControlTests {
  private let slider = view("slider", [50, 185, 200, 30], "UISlider", #""value": 0.5"#)

  /// Source: github.com/zhaoName/Notes.
  @Test func o10AnActionWithNoTargetClimbsToTheWindow() throws {
    let button = card(
      "UIButton", #""actions": [{"event": "touchUpInside", "selector": "save:", "body": "print(self)"}]"#)
    #expect(
      try Replayed(screen(button, top: #""patch": {"UIWindow": {"respondsTo": ["save:"]}}"#), aTap).printed == [
        "UIWindow"
      ])
    #expect(try Replayed(screen(button), aTap).printed.isEmpty)
  }

  /// Source: www.jianshu.com/p/c294d1bd963d and github.com/zhaoName/Notes.
  @Test func o54AButtonFailsItsParentsTapAndThenFires() throws {
    let keys = [
      code("touchesBegan", #"print("R began"); super.touchesBegan(touches, with: event)"#),
      code("touchesEnded", #"super.touchesEnded(touches, with: event); print("R ended,", state)"#),
    ]
    let story = try Replayed(screen(card("UIButton"), with: [tap("tap", keys.joined(separator: ", "))]), aTap).story
    #expect(
      story == [
        "R began", "V began", "touchDown", "R ended, failed", "V ended", "touchUpInside", "primaryActionTriggered",
      ])
  }

  /// The rule `control.veto-tap`.
  @Test(arguments: ["UISwitch", "UIStepper", "UISegmentedControl", "UIPageControl"])
  func aValueControlBeatsItsParentsTap(className: String) throws {
    #expect(try Replayed(screen(card(className), with: [tap()]), aTap).fired == ["card"])
  }

  /// Source: www.jianshu.com/p/c294d1bd963d and github.com/zhaoName/Notes; github.com/zhaoName/Notes.
  @Test func o55o56ItsOwnTapBeatsAButtonAndAnyTapBeatsAPlainControl() throws {
    let seen = ["R began", "V began", "touchDown", "R ended", "action", "V cancelled", "touchCancel"]
    #expect(try Replayed(screen(card("UIButton", with: [tap("tap", logging())])), aTap).story == seen)
    #expect(try Replayed(screen(card("UIControl"), with: [tap("tap", logging())]), aTap).story == seen)
  }

  /// Source: deltapls.com, on response priorities.
  @Test(arguments: ["UIButton", "UIControl"])
  func o57WithoutCancellingBothFire(className: String) throws {
    let trace = try Replayed(screen(card(className), with: [tap("tap", #""cancelsTouchesInView": false"#)]), aTap)
    #expect(
      trace.all(.control, .action).prefix(3) == [
        "control card touchDown", "action tap ended", "control card touchUpInside",
      ])
  }

  /// Source: github.com/Joeyqiushi/UIGesture-VS-UIControl-CN.
  @Test func o58TheVetoIsAnOverrideAndSparesOtherGestures() throws {
    #expect(
      try Replayed(screen(card("UIButton", #""gestureRecognizerShouldBegin": true"#), with: [tap()]), aTap).fired == [
        "tap"
      ])
    #expect(
      try Replayed(
        screen(card("UIButton"), with: [doubleTap(), recognizer("Swipe", "swipe")]), twoTaps, drag(90, 0, in: 0.2)
      ).fired == ["double", "swipe"])
  }

  /// Source: logs credited to blog.csdn.net/allanGold/article/details/107815010.
  @Test func o59OnlyTheButtonsOwnTapFires() throws {
    #expect(
      try Replayed(
        screen(view("b", with: [tap("B")], holding: [card("UIButton", with: [tap("own")])]), with: [tap("A")]), aTap
      ).fired == ["own"])
  }

  /// Source: logs of the demo in github.com/zhiyongzou/zzyNotes.
  @Test func o60o61ADoubleTapAboveSlowsAButtonUnlessItDelaysNothing() throws {
    func actionTime(under recognizer: String) throws -> Double {
      try #require(
        try Replayed(screen(card("UIButton"), with: [recognizer]), aTap).time(of: "control card touchUpInside"))
    }
    // The logs give 445 ms, against 89 ms under a single tap. A finger's own timing varies by some 20 ms.
    let usual = try actionTime(under: tap())
    #expect(abs(try actionTime(under: doubleTap()) - usual - (0.445 - 0.089)) < 0.02)
    let eager = doubleTap(#""delaysTouchesEnded": false"#)
    #expect(try actionTime(under: eager) == usual)
    #expect(try Replayed(screen(card("UIButton"), with: [eager]), twoTaps).fired == ["card", "double"])
  }

  /// Source: stackoverflow.com/questions/14340122.
  @Test func o62AButtonHasAMarginOf70Points() throws {
    #expect(try Replayed(screen(card("UIButton")), drag(169, 0)).has("control card touchUpInside"))
    let events = try Replayed(
      screen(card("UIButton")), down(150, 200), move(330, 200), move(150, 200), move(330, 200), up()
    ).order(.control).map { $0.dropFirst(18) }
    #expect(
      events == [
        "Down", "DragInside", "DragExit", "DragOutside", "DragEnter", "DragInside", "DragExit", "DragOutside",
        "UpOutside",
      ])
  }

  /// Source: github.com/zhaoName/Notes.
  @Test func o63OverridingWithoutSuperStopsTracking() throws {
    #expect(
      try Replayed(screen(card("UIButton", #""handlesTouches": true"#)), aTap).all(.touches, .control) == [
        "touches card began", "touches card ended",
      ])
  }

  /// Source: stackoverflow.com/questions/21317106.
  @Test func o64AToolbarsPlainControlIsBlockedWhereAButtonIsNot() throws {
    let bar = view("bar", [0, 800, 390, 44], "UIToolbar", holding: [view("item", [0, 0, 60, 44], "UIControl")])
    #expect(
      try Replayed(screen(card("UIButton"), bar, with: [tap()]), aTap, #"{"tap": "item"}"#).fired == ["card", "tap"])
  }

  /// Reported at github.com/salemove/ios-sdk-widgets/pull/510 and github.com/bhlvoong/LBTATools/pull/21.
  @Test(arguments: ["UIButton", "UIControl", "UISwitch"])
  func aStackViewInsideAControlKillsItUntilItsInteractionIsOff(className: String) throws {
    func scene(_ keys: String) -> String {
      let stack = view("stack", [0, 0, 200, 200], "UIStackView", keys)
      return screen(view("buy", [50, 100, 200, 200], className, holding: [stack]))
    }
    #expect(try Replayed(scene(""), aTap).all(.control).isEmpty)
    #expect(try Replayed(scene(#""isUserInteractionEnabled": false"#), aTap).fired == ["buy"])
  }

  @Test func aTouchThatAControlDoesNotTrackSelectsTheRowAroundIt() throws {
    let button = view("like", [100, 0, 100, 44], "UIButton", holding: [view("badge", [0, 0, 100, 44])])
    #expect(try Replayed(screen(table(inRow: [button])), aTap).all(.control, .select) == ["select row"])
  }

  @Test(arguments: [("UISwitch", "UISwitchModernVisualElement"), ("UIButton", "_UISystemBackgroundView")])
  func aTouchOnUIKitsOwnInnerViewIsTheControls(className: String, inner: String) throws {
    let drawing = view("drawing", [0, 0, 200, 200], inner, holding: [view("knob", [0, 0, 200, 200])])
    let scene = screen(view("control", [50, 100, 200, 200], className, holding: [drawing]))
    #expect(try Replayed(scene, aTap).fired.contains("control"))
  }

  @Test func aSecondTapAlsoSendsTouchDownRepeat() throws {
    #expect(try Replayed(screen(card("UIButton")), twoTaps).all(.control).count { $0.hasSuffix("Repeat") } == 1)
  }

  @Test func aDisabledControlLetsTheTouchThrough() throws {
    #expect(try Replayed(screen(card("UIButton", #""enabled": false"#)), aTap).hits == ["screen"])
  }

  @Test func valueControlsChangeOnALiftInside() throws {
    for (className, member, value) in [
      ("UISwitch", "isOn", "true"), ("UIStepper", "value", "1.0"), ("UISegmentedControl", "selectedSegmentIndex", "1"),
      ("UIPageControl", "currentPage", "1"),
    ] {
      let control = card(className, #""actions": [{"event": "valueChanged", "body": "print(sender.\#(member))"}]"#)
      #expect(try Replayed(screen(control), drag(0, 400), #"{"tap": [240, 200]}"#).printed == [value])
    }
  }

  @Test func aSliderFollowsOnlyItsKnob() throws {
    let trace = try Replayed(
      screen(slider), drag(40, 0, from: [60, 200]), drag(169.0 / 4, 0), run("print(slider.value)"))
    #expect(trace.printed == ["0.75"] && trace.all(.control).count { $0.hasSuffix("touchDown") } == 1)
  }

  /// Source: github.com/finn-no/charcoal-ios/pull/92.
  @Test func o75SwipeBackTakesAKnobAtTheEdge() throws {
    #expect(
      try Replayed(screen(view("slider", [0, 385, 300, 30], "UISlider"), keys: navigation()), edgeDrag).fired == [pop])
  }

  /// Source: github.com/tattn/SwipeTransition/issues/19; github.com/gordontucker/FittedSheets/pull/39.
  @Test func o76o77APanTakesASlidersDragUnlessItsDelegateRefusesControls() throws {
    let taken = try Replayed(screen(slider, with: [pan()]), drag(90, 0))
    #expect(taken.fired.contains("pan") && taken.has("control slider touchCancel"))
    let polite = pan("pan", delegate("shouldReceiveTouch", "!(touch.view is UIControl)"))
    #expect(try Replayed(screen(slider, with: [polite]), drag(90, 0)).fired == ["slider"])
  }

  /// The rule `control.slider`.
  @Test func aSliderStopsASwipe() throws {
    let scene = screen(slider, with: [recognizer("Swipe", "swipe")])
    #expect(try Replayed(scene, drag(90, 0, in: 0.2)).fired == ["slider"])
  }

  @Test func aSwitchStopsAPanAlongItsKnobOnly() throws {
    let scene = screen(view("toggle", [135, 185, 51, 31], "UISwitch"), with: [pan()])
    #expect(try Replayed(scene, drag(30, 0)).fired == ["toggle"])
    #expect(try Replayed(scene, drag(0, 30)).fired == ["pan"])
  }
}
