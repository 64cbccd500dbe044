import Testing

/// What `fix` says of scenes that are written out.
struct FixTests {
  private func fix(_ goal: String, on scene: String, _ steps: String...) throws -> String {
    try Folder(["s": scene, "t": list(steps)]).replay("fix @s @t \(goal)").output
  }

  private func first(of proposals: String) -> String { String(proposals.split(separator: "\n2.")[0]) }

  @Test func anEditThatDoublesATouchSaysSo() throws {
    let said = try fix("--fire row", on: screen(table(), with: [tap()]), aTap)
    #expect(first(of: said).contains("tap.cancelsTouchesInView = false"))
    #expect(first(of: said).contains("one touch now fires both row and tap"), "\(said)")
  }

  @Test func whatAnotherTouchOfTheScriptFiresIsNoDoubling() throws {
    let scene = screen(
      view("buy", [100, 150, 99, 99], "UIButton"), view("veil", [100, 150, 99, 99]),
      view("help", [0, 500, 99, 99], "UIButton"))
    let said = try fix("--fire buy", on: scene, aTap, #"{"tap": "help"}"#)
    #expect(first(of: said).contains("Side effects: none found"), "\(said)")
  }

  @Test func anEditThatKillsAGestureIsNotFirst() throws {
    let feed = view("feed", [0, 0, 390, 844], "UITableView", #""contentSize": [390, 4000]"#, with: [pan()])
    let said = try fix("--fire feed", on: screen(feed), drag(0, -150))
    #expect(said.hasPrefix("1. ") && !first(of: said).contains("no longer fires at all"), "\(said)")
  }

  @Test func aNewAnswerKeepsThoseThatTheDelegateHas() throws {
    let pans = [pan("a", #""simultaneousWith": ["b"]"#), pan("b"), pan("c", #""simultaneousWith": ["b"]"#)]
    let said = first(of: try fix("--fire a --fire b --fire c", on: screen(with: pans), drag(0, 150)))
    #expect(said.contains("=== b"), "\(said)")
  }

  @Test func aLabelThatIsAKeywordIsEscaped() throws {
    let button = view("continue", [50, 100, 200, 200], "UIButton", #""isUserInteractionEnabled": false"#)
    #expect(try fix("--fire continue", on: screen(button), aTap).contains("`continue`.isUserInteractionEnabled = true"))
  }

  @Test func aSubviewThatSwallowsAControlsTouchIsQuietened() throws {
    let button = view("buy", [50, 100, 200, 200], "UIButton", holding: [view("icon", [0, 0, 200, 200])])
    #expect(
      try fix("--fire buy", on: screen(button), aTap).hasPrefix("1. Set isUserInteractionEnabled to false on icon."))
  }

  @Test func aRecognizerThatNoTouchReachesCanMove() throws {
    let scene = screen(
      view("behind", with: [tap()]), view("front", [0, 0, 390, 844], "UIView", #""touchesEnded": "print(1)""#))
    #expect(try fix("--fire tap", on: scene, aTap).contains(".addGestureRecognizer(tap)"))
  }

  @Test func swipeBackUnderAHiddenBarIsRefusedOnTheRoot() throws {
    let said = try fix("--fire \(pop)", on: screen(keys: navigation(#""isNavigationBarHidden": true"#)), edgeDrag)
    #expect(first(of: said).contains("viewControllers.count"), "\(said)")
  }

  @Test func aDiffNeedsSource() throws {
    let result = try Folder(["s": screen(table(), with: [tap()]), "t": list([aTap])]).replay(
      "fix @s @t --fire row --diff")
    #expect(result.status == 2 && result.errors.contains("written out"))
  }
}
