import Testing

/// The source is WWDC 2017, session 219. That the edges are the safe area's insets is assumed.
struct GateTests {
  private let setUp = """
    let pan = UIPanGestureRecognizer(), tap = UITapGestureRecognizer()
    view.addGestureRecognizer(pan)
    view.addGestureRecognizer(tap)
    """
  private let swipeUp = drag(0, -200, from: [150, 830])

  @Test func theSystemTakesASwipeUpFromTheBottomEdge() throws {
    let app = try AppRun(didLoad: setUp, swipeUp)
    #expect(!app.fired.contains("pan") && app.replayed.all(.touches).isEmpty)
    #expect(app.gaps == ["assumed: gate.region"])
  }

  @Test func aTapASidewaysDragAndAnyOtherPlaceAreTheApps() throws {
    #expect(
      try AppRun(didLoad: setUp, tap(at: 150, 830)).replayed.all(.state) == ["state pan failed", "state tap ended"])
    #expect(try AppRun(didLoad: setUp, drag(100, 0, from: [150, 830])).fired == ["pan"])
    #expect(try AppRun(didLoad: setUp, drag(0, -200, from: [150, 800])).fired == ["pan"])
  }

  @Test func aTouchThatRestsThereReachesItsViewLate() throws {
    #expect(try AppRun(didLoad: "", #"{"press": [150, 830]}"#).replayed.time(of: "touches view began") == 0.75)
  }

  @Test func aScreenCanDeferAnEdge() throws {
    let deferring = "override var preferredScreenEdgesDeferringSystemGestures: UIRectEdge { .bottom }"
    #expect(try AppRun(didLoad: setUp, members: deferring, swipeUp).fired == ["pan"])
  }

  @Test func aScenesWindowAsksForThem() throws {
    func fired(_ keys: String) throws -> Set<String> {
      let window = view("window", [0, 0, 390, 844], "UIWindow", keys, with: [pan()])
      return try Replayed(#"{"safeArea": [47, 0, 34, 0], "root": \#(window)}"#, swipeUp).fired
    }
    #expect(try fired("") == ["pan"])
    #expect(try !fired(#""hasSystemGates": true"#).contains("pan"))
  }
}
