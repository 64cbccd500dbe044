import Testing

struct RegionTests {
  @Test(arguments: [
    ("Color.red", true), ("Color.clear", false), ("Color.white.opacity(0.01)", true),
    ("Color.red.opacity(0)", false), ("Color.red.hidden()", false), ("Color.red.allowsHitTesting(false)", false),
    ("Color.clear.contentShape(Rectangle())", true), ("Circle()", true), ("Circle().stroke()", false),
    ("HStack { Color.red.square(20); Spacer(); Color.red.square(20) }", false),
    ("HStack { Color.red.square(20); Spacer(); Color.red.square(20) }.background(Color.blue)", true),
    ("Color.red.square(20).offset(x: 100)", false), ("Color.red.square(20).padding(.leading, 200)", false),
  ])
  func aTapNeedsSomethingDrawn(view: String, isHit: Bool) throws {
    #expect(try AppRun(body: view + #".says("hit")"#, centreTap).printed == (isHit ? ["hit"] : []))
  }

  @Test(arguments: [
    ("Color.blue", []), ("Color.clear", ["back"]), ("Color.blue.allowsHitTesting(false)", ["back"]),
    (#"Color.blue.says("front")"#, ["front"]), (#"Color.blue.says("front").zIndex(-1)"#, ["back"]),
    (#"Color.blue.says("front").disabled(true)"#, []),
  ])
  func theFrontSiblingTakesTheTouch(front: String, expected: [String]) throws {
    #expect(try AppRun(body: #"ZStack { Color.red.says("back"); \#(front) }"#, centreTap).printed == expected)
  }

  @Test func aContentShapeAfterTheGestureAddsNothing() throws {
    #expect(try AppRun(body: #"Color.clear.says("hit").contentShape(Rectangle())"#, centreTap).printed.isEmpty)
  }

  @Test func aCircleIsNotHitAtItsCorner() throws {
    let run = try AppRun(body: #"Circle().square(300).says("hit")"#, tap(at: 50, 283), tap(at: 195, 290))
    #expect(run.printed == ["hit"])
  }

  @Test func aMovedViewIsHitWhereItIsDrawn() throws {
    let run = try AppRun(body: #"Color.red.square(40).says("hit").offset(y: 200)"#, centreTap, tap(at: 195, 628))
    #expect(run.printed == ["hit"])
  }

  @Test(arguments: [(10.0, true), (25, false)])
  func aTouchReachesAGestureFromNearby(distance: Double, isHit: Bool) throws {
    let run = try AppRun(body: #"Color.red.square(100).says("hit")"#, tap(at: 245 + distance, 428.5))
    #expect(run.printed.isEmpty != isHit)
  }

  @Test func aResultThatRestsOnAGuessSaysSo() throws {
    let covered = #"ZStack { Color.red.says("back"); Color.blue.says("front").disabled(true) }"#
    #expect(try AppRun(body: covered, centreTap).gaps == ["assumed: sw.hit.disabled-blocks"])
    #expect(try AppRun(body: #"Color.red.says("hit")"#, centreTap).gaps.isEmpty)
  }

  @Test func aModifierThatIsNotModelledIsAGapOnlyIfItBearsOnTouches() throws {
    #expect(try AppRun(body: "Color.red.onPencilDoubleTap { _ in }", centreTap).gaps.count == 1)
    #expect(try AppRun(body: "Color.red.blur(radius: 2).onKeyPress { _ in .handled }", centreTap).gaps.isEmpty)
  }
}
