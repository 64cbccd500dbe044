import ReplayFormats
import Testing
import TouchEngine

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

  @Test(arguments: 0..<4)
  func passingOverFarRegionsChangesNoHit(seed: Int) throws {
    var random = Seeded(seed)
    let kinds = ["Color.red", "Circle()", "Circle().stroke()", #"Button("Go") {}"#, "Color.red.offset(x: 50)"]
    let endings = ["", #".says("hit")"#, ".scaleEffect(2)", ".rotationEffect(.degrees(40))", ".clipped()"]
    let views = (0..<16).map { _ in
      let offset = ".offset(x: \(random.number(in: -90...90)), y: \(random.number(in: -90...90)))"
      return random.pick(kinds) + ".square(30)" + random.pick(endings) + offset
    }
    let scene = try AppRun(body: "ZStack {\n\(views.joined(separator: "\n"))\n}").scene
    let points = (0..<100).map { _ in Point(random.number(in: 80...310), random.number(in: 310...540)) }
    let (plain, indexed) = try LargeStack.run {
      try World.with(scene) { world in
        let plain = points.map { world.hitTest($0)?.id }
        world.indexSubviewsForHitTests()
        return (plain, points.map { world.hitTest($0)?.id })
      }
    }
    #expect(plain == indexed)
    #expect(Set(plain).count > 4)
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
