import Testing

struct LintRuleTests {
  private static let stray = AnalysisTests.stray
  private static let deadPop = AnalysisTests.deadPop

  @Test(arguments: [
    (stray, "dead-control", "card"), (stray.replacing("-60.0", with: "-40.0"), "dead-control", "card"),
    (screen(card("UIButton"), view("cover")), "dead-control", "card"),
    (screen(card("UIControl"), with: [tap()]), "dead-control", "card"),
    (screen(view("image", [0, 0, 390, 844], "UIImageView", holding: [card("UISlider")])), "dead-control", "card"),
    (screen(table(), with: [tap()]), "dead-row", "row"),
    (screen(with: [recognizer("Swipe", "swipe"), pan()]), "never-wins", "swipe"),
    (screen(card("UILabel", with: [tap()])), "dead-recognizer", "tap"),
    (
      screen(view("box", [50, 100, 0, 0], with: [tap()], holding: [view("face", [0, 0, 99, 99])])), "dead-recognizer",
      "tap"
    ),
    (screen(card("UIButton"), view("cover", [50, 100, 200, 160])), "covered-control", "card"),
    (
      screen(view("feed", [0, 0, 390, 844], "UITableView", #""contentSize": [390, 4000]"#, with: [pan()])),
      "dead-scroll", "feed"
    ),
    (
      screen(view("form", [0, 0, 390, 844], "UIScrollView", holding: [view("send", [0, 900, 390, 44], "UIButton")])),
      "dead-scroll", "form"
    ),
    (deadPop, "dead-swipe-back", pop),
    (
      screen(keys: navigation(#""viewControllerCount": 1, "interactivePopGestureRecognizer": {"delegate": {}}"#)),
      "swipe-back-on-root", pop
    ),
    (screen(with: [tap(), doubleTap()]), "single-in-double", "tap"),
    (screen(card("UIButton"), with: [doubleTap()]), "slow-button", "card"),
    (screen(with: [pan("a", #""requireToFail": "b""#), pan("b", #""requireToFail": "a""#)]), "requirement-cycle", "a"),
    (screen(view("x", [99, 99, 30, 30], "UIButton")), "small-target", "x"),
  ])
  func findsEachKindOfBug(scene: String, rule: String, subject: String) throws {
    let result = Invocation("lint", "-", "--format", "json", "--enable", "small-target", input: scene)
    let line = try #require(
      result.lines.first { $0.hasPrefix(#"{"rule": "\#(rule)", "subject": "\#(subject)""#) }, "\(result.output)")
    let script = try #require(line.firstMatch(of: /"touches": (.*)}$/)?.1)
    let shouldFire = ["swipe-back-on-root", "single-in-double", "slow-button"].contains(rule)
    #expect(try result.status == 1 && Replayed(scene, script: String(script)).fired.contains(subject) == shouldFire)
  }

  @Test(arguments: [
    screen(
      table(inRow: [view("like", [300, 0, 60, 44], "UIButton")]), view("bar", [0, 170, 390, 60], "UIToolbar"),
      keys: navigation()),
    screen(
      card("UIButton"),
      view("sheet", [0, 0, 390, 844], "UIView", #""controller": {"modalPresentationStyle": "pageSheet"}"#)),
    screen(
      card("UIButton", #""isHidden": true"#), view("x", [99, 99, 30, 30], "UIButton", #""minimumHitSize": [44, 44]"#)),
    screen(
      card("UIButton"),
      with: [tap("tap", #""requireToFail": "double""#), doubleTap(#""delaysTouchesEnded": false"#), pan(), hold()]),
    screen(view("x", [99, 99, 30, 30], "UIButton")),
    screen(card("UIButton"), view("badge", [50, 100, 200, 40])),
    screen(card("UIControl", #""touchesBegan": "print(1)""#)),
    screen(card("UIButton"), view("front", [50, 100, 200, 160], "UIButton")),
  ])
  func isQuietOnASoundScreen(scene: String) {
    let result = Invocation("lint", "-", input: scene)
    #expect(result.status == 0, "\(result.output)")
  }

  @Test(arguments: [
    ("dead-gap-in-a-row", "dead-gap"), ("drag-stops-scrolling-on-18", "blocks-scrolling"),
    ("long-press-stops-scrolling-on-17", "blocks-scrolling"), ("gradient-covers-button", "never-wins"),
  ])
  func findsASwiftUIBugAndNotItsFix(name: String, rule: String) {
    let bug = Invocation("lint", fixture("swiftui/\(name)/Bug.swift"))
    #expect(bug.status == 1 && bug.output.contains("[\(rule)]"), "\(bug.output)")
    #expect(Invocation("lint", fixture("swiftui/\(name)/Fixed.swift")).output == "")
  }

  @Test func namesTheVersionsOnWhichAGestureBlocksScrolling() {
    let file = fixture("swiftui/drag-stops-scrolling-on-18/Bug.swift")
    #expect(Invocation("lint", file, "--ios", "17").output.contains("on iOS 18 and 26, a drag"))
    #expect(Invocation("lint", file, "--ios", "17,18").output.hasPrefix("On iOS 18 only: "))
  }

  @Test(arguments: [
    #"Menu("More") { Button("Copy") {} }"#, #"Button("Preview") {}.allowsHitTesting(false)"#,
    #"Text("Link").frame(maxWidth: .infinity, alignment: .leading).says("link")"#,
    #"Button("Inner") {}.says("outer")"#,
    #"Text("Clear").opacity(0).says("cleared")"#, #"Text("Moved").offset(y: 200).says("moved")"#,
    #"Button("Zap") {}.highPriorityGesture(TapGesture().onEnded {})"#,
    #"List { Picker("Size", selection: .constant(0)) { Text("Small").tag(0) } }"#,
  ])
  func isQuietOnASwiftUIIdiom(body: String) throws {
    #expect(try Folder(["App.swift": swiftUIScreen(body)]).replay("lint @App.swift").output == "")
  }

  @Test func aSpinnerThatIsStoppedCoversNothing() throws {
    let body = """
      let buy = UIButton(frame: card.frame)
      let spinner = UIActivityIndicatorView()
      spinner.frame = buy.bounds
      buy.addSubview(spinner)
      view.addSubview(buy)
      """
    let folder = try Folder([
      "Still.swift": controller(didLoad: body), "Busy.swift": controller(didLoad: body + "\nspinner.startAnimating()"),
    ])
    #expect(
      folder.replay("lint @Still.swift").output == "" && folder.replay("lint @Busy.swift").output.hasPrefix("buy: "))
  }

  @Test func aButtonWithNoActionInAViewThatIsTurnedOffIsAnOrnament() throws {
    let body = "let icon = UIButton(frame: card.bounds)\ncard.addSubview(icon)\ncard.isUserInteractionEnabled = false\n"
    let wiring = "icon.addAction(UIAction { _ in }, for: .touchUpInside)"
    let folder = try Folder([
      "Plain.swift": controller(didLoad: body), "Wired.swift": controller(didLoad: body + wiring),
    ])
    #expect(folder.replay("lint @Plain.swift").output == "" && folder.replay("lint @Wired.swift").status == 1)
  }

  /// Past the first few, the buttons get their findings with no replay, and their hit tests go through an index.
  @Test func eachOfManyLookalikesHasItsOwnFindingAndScript() throws {
    let buttons = (0..<60).map { view("b\($0)", [Double($0 % 6) * 60, Double($0 / 6) * 60, 50, 50], "UIButton") }
    let scene = screen(view("grid", holding: buttons + [view("cover", [0, 300, 390, 544])]))
    let lines = Invocation("lint", "-", "--format", "json", input: scene).lines
    #expect(lines.map { String($0.firstMatch(of: /"subject": "(\w+)"/)?.1 ?? "") } == (30..<60).map { "b\($0)" })
    #expect(lines.last?.contains(#"[{"tap": [325, 565]}]"#) == true)
  }
}
