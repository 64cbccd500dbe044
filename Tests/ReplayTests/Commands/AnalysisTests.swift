import Foundation
import Testing

@testable import ReplayAnalysis

struct AnalysisTests {
  static let stray = screen(
    view("bar", [0, 220, 390, 50], holding: [view("card", [100, -60, 100, 50], "UIButton")]))
  static let deadPop = screen(
    scroll(content: [1170, 844]), keys: navigation(#""interactivePopGestureRecognizer": {"delegate": {}}"#),
    top: #""ios": 18"#)

  @Test(arguments: [
    (stray, aTap, "card", "stopped at its ancestor bar: the point is outside"),
    (screen(card("UIButton"), view("cover")), aTap, "card", "hit cover, which covers card"),
    (screen(card("UILabel", with: [tap()])), aTap, "tap", "isUserInteractionEnabled is false"),
    (screen(card()), #"{"tap": [1, 1]}"#, "card", "no finger lands on card"),
    (screen(table(), with: [tap()]), aTap, "row", "tap recognized, and cancelled the touch"),
    (screen(table(inRow: [view("b", [0, 0, 390, 44], "UIButton")])), aTap, "row", "b kept the touch"),
    (deadPop, edgeDrag, pop, "its delegate has been replaced"),
    (screen(table()), drag(99, 0), "list", "list cannot scroll horizontally"),
    (
      screen(with: [tap("tap", #""delegate": {"shouldReceiveTouch": false}"#)]), aTap, "tap",
      "shouldReceiveTouch said no"
    ),
    (
      screen(with: [recognizer("", "stuck", #""touchesEnded": true"#), tap("tap", #""requireToFail": "stuck""#)]), aTap,
      "tap", "stuck never fails or recognizes"
    ),
    (screen(card("UIButton")), drag(200, 0), "card", "touchUpOutside"),
    (screen(with: [pan()]), aTap, "pan", "rests on an assumed rule, state.lifted"),
    (screen(with: [hold()]), press(0.45), "hold", "it fires if the gesture is 20% slower"),
    (screen(card("UIButton"), with: [doubleTap()]), aTap, "card", "double failed: no further tap"),
  ])
  func whyNamesTheCause(scene: String, step: String, label: String, cause: String) throws {
    let said = try Folder(["s": scene, "t": list([step])]).replay("why @s @t \(label)").output
    #expect(said.contains(cause), "\(said)")
  }

  @Test func fixWritesASceneThatExtendsTheOriginalAndKeepsOtherGestures() throws {
    let folder = try Folder(["in/s": Self.deadPop, "t": list([edgeDrag]), "keep": list([drag(-150, 0)]), "out/x": ""])
    let said = folder.replay("fix @in/s @t --fire \(pop) --silence scroll --keep @keep -o @out/fixed").output
    #expect(said.contains("scroll.panGestureRecognizer.require(toFail: swipeBack)"))
    #expect(!said.contains("no longer fires at all"), "the list still scrolls away from the edge")
    #expect(
      try contents(folder["out/fixed"]).contains(#""extends": "../in/s""#)
        && folder.replay("@out/fixed @t --format outcome").output.contains("popFinished"))
    #expect(folder.replay("@out/fixed @keep --format outcome").output.contains("willBeginDragging"))
  }

  @Test func fixTriesPairsNamesSideEffectsAndAdmitsDefeat() throws {
    let twice = screen(view("off", [0, 0, 390, 844], "UILabel", holding: [card("UIButton")]), view("cover"))
    let folder = try Folder([
      "twice": twice, "taps": screen(with: [tap(), doubleTap()]), "t": list([aTap]), "tt": list([twoTaps]),
    ])
    #expect(
      folder.replay("fix @twice @t --fire card").lines.first
        == "1. Set isUserInteractionEnabled to false on cover. Set isUserInteractionEnabled to true on off.")
    #expect(
      folder.replay("fix @taps @tt --fire double --silence tap --keep @t").output.contains("tap fires 0.35 s later"))
    #expect(folder.replay("fix @taps @t --fire double").status == 1)
  }

  @Test func shrinkStopsWhenItsBudgetIsSpentAndKeepsWhatItHas() throws {
    let whole = try Replayed(
      screen(view("spare", [0, 0, 9, 9]), with: [tap()]), script: list(Array(repeating: aTap, count: 16)))
    let goal = Goal(fire: [], silence: [])
    var percents: [Int] = []
    let cut = try Shrink(scene: whole.scene, script: whole.script, goal: goal, budget: 1)
    let full = try Shrink(scene: whole.scene, script: whole.script, goal: goal, budget: 1000) { percents.append($0) }
    #expect(cut.isCutShort && cut.script.steps.count == 16)
    #expect(percents == percents.sorted() && Set(percents).count > 1)
    #expect(!full.isCutShort && full.script.steps.count == 1)

    // Past the first replay, this leaves room to try the script with no taps, and then with half of them.
    let budget = try Run(whole.script, on: whole.scene).recordCount + 20
    let halved = try Shrink(scene: whole.scene, script: whole.script, goal: goal, budget: budget) {
      percents.append($0)
    }
    #expect(halved.isCutShort && halved.script.steps.count == 8 && percents.last == 100)
  }

  @Test func shrinkKeepsOnlyTheSubjectsAndTheirCause() throws {
    let clutter = (0..<40).map {
      view("v\($0)", [0, Double(400 + $0), 9, 9], with: [hold().replacing("hold", with: "h\($0)")])
    }
    let events = [700.0, 700, 700, 200, 700].enumerated().flatMap { index, y -> [String] in
      let t = Double(index)
      return [event(t, "began", 300, y), event(t + 0.02, "moved", 301, y), event(t + 0.05, "ended", 301, y)]
    }
    let folder = try Folder([
      "s": screen(view("wrap", holding: [table()] + clutter), with: [tap(), pan()]), "t": list(events),
    ])
    #expect(
      folder.replay("shrink @s @t --fire tap --silence row -o @small").errors.contains(
        "to 3 views, 1 recognizer and 2 events"))
    #expect(
      folder.replay("why @small/scene.json @small/touches.json row").output.contains("tap recognized, and cancelled"))
    #expect(folder.replay("shrink @s @t --fire row").status == 2)
  }

}
