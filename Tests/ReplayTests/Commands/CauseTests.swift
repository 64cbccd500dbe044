import Testing
import TouchEngine
import UIKitModel

/// `why` says what the records link to, and nothing else.
struct CauseTests {
  private func why(_ label: String, _ scene: String, _ steps: String...) throws -> String {
    try Folder(["s": scene, "t": list(steps)]).replay("why @s @t \(label)").output
  }

  private func rules(in text: String) -> [String] { text.matches(of: /\[([a-z.-]+)\]\n/).map { String($0.1) } }

  @Test func aCancelledTouchLeadsToTheWinnerAndToWhatReleasedThat() throws {
    let scene = screen(card("UIControl"), with: [doubleTap(), tap("tap", #""requireToFail": "double""#)])
    let said = try why("card", scene, aTap)
    #expect(rules(in: said) == ["cancel.touches", "wait.released", "wait.state", "tap.interval", "hit.order"])
  }

  @Test func aReplacedDelegateIsBlamedOnlyWhereUIKitsOwnWouldHaveHelped() throws {
    let replaced = #""interactiveContentPopGestureRecognizer": {"delegate": {}}"#
    func said(offset: Int) throws -> String {
      let pages = scroll(content: [1170, 844], #""contentOffset": [\#(offset), 0]"#)
      return try why(contentPop, screen(pages, keys: navigation(replaced)), drag(200, 0))
    }
    #expect(rules(in: try said(offset: 0)) == ["exclusion.first", "scroll.threshold", "pop.replaced-delegate"])
    // A scroll view that can scroll back wins under UIKit's delegate too.
    #expect(rules(in: try said(offset: 390)) == ["exclusion.first", "scroll.threshold"])
  }

  @Test func aStateThatTheAppChangesLeadsToTheActionThatRanItsCode() throws {
    let killer = pan("killer", #""simultaneousWith": "victim", "# + code("action", "victim.isEnabled = false"))
    let said = try why("victim", screen(with: [killer, tap("victim")]), drag(0, 30))
    #expect(said.contains("that was in an action of killer"))
    #expect(rules(in: said) == ["disable.cancels", "pan.hysteresis"])
  }

  @Test func aRecognizerThatWasDisabledEarlierLeadsToWhoDidIt() throws {
    let button = card("UIButton", #""actions": [{"body": "pan.isEnabled = false"}]"#)
    let said = try why(
      "pan", screen(button, view("pad", [0, 500, 390, 300], with: [pan()])), aTap, drag(0, 90, from: [9, 600]))
    #expect(said.contains("pan was held off: isEnabled is false") && said.contains("when card sent touchUpInside"))
  }

  @Test func aLinkReachesAnActionInTheMiddleOfADrag() throws {
    let body = "if sender.translation(in: nil).y > 10 { victim.isEnabled = false }"
    let killer = pan("killer", #""simultaneousWith": "victim", "# + code("action", body))
    #expect(try why("victim", screen(with: [killer, tap("victim")]), drag(0, 30)).contains("in an action of killer"))
  }

  @Test func aTouchThatStopsShortOfAViewNamesOnlyWhoKeptIt() throws {
    let said = try why("row", screen(table(inRow: [view("b", [0, 0, 390, 44], "UIButton")])), aTap)
    #expect(rules(in: said) == ["forward.control", "hit.order"])
  }

  @Test(arguments: [
    (card("UIButton", #""handlesTouches": true"#), "forward.override"),
    (view("card", [50, 100, 200, 200], "UIButton", holding: [view("stack")]), "control.own-touch"),
    (card("UITableViewCell"), "table.selection"),
    (card("UISlider"), "control.knob"),
    (view("card", [50, 100, 200, 200], holding: [view("inner")]), "forward.default"),
  ])
  func aViewThatGetsTheTouchAndStaysSilentSaysWhy(card: String, rule: String) throws {
    #expect(rules(in: try why("card", screen(card), aTap)) == [rule, "hit.order"])
  }

  @Test func aViewThatHasLeftTheScreenIsSaidTo() throws {
    #expect(try why("card", screen(card()), run("card.removeFromSuperview()"), aTap).contains("in no window"))
  }

  @Test func aButtonWhoseCentreASubviewSwallowsIsDead() {
    let button = view("buy", [50, 100, 200, 200], "UIButton", holding: [view("icon", [80, 80, 40, 40])])
    #expect(Invocation("lint", "-", input: screen(button)).output.hasPrefix("buy: a tap on its centre misses it"))
  }

  @Test func everyLinkLeadsToARecordAndEveryFailureByARivalHasOne() throws {
    for seed in 0..<100 {
      var random = RandomCase(seed: seed, hasEffects: false)
      let trace = try Replayed(random.scene(), script: random.script())
      let records = try trace.scene.records(of: trace.script, kinds: RecordKind.printable + [.note, .unfinished])
      let subjects = Dictionary(uniqueKeysWithValues: records.map { ($0.id, $0.subject) })
      #expect(records.flatMap(\.causes).allSatisfy(subjects.keys.contains), "seed \(seed)")
      for record in records where record.reason?.rule.decider == .rival {
        #expect(record.causes.contains { subjects[$0] == record.reason?.other }, "seed \(seed)")
      }
    }
  }
}
