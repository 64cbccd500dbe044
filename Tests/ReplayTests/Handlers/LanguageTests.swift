import ReplayImporters
import Testing

struct LanguageTests {
  private static let top = """
    "variables": {"count": 0, "anything": null, "seen": ".possible", "origin": "CGPoint.zero"}, "timers": {"tick": "schedule(\\"tick\\", after: 0)"},
    "functions": {"factorial(of n: Int) -> Int": "n < 2 ? 1 : n * factorial(of: n - 1)"}
    """
  private let scene = screen(
    card("UIButton", #""properties": {"isOpen": false}"#), view("box", [9, 9, 20, 40], "Shop.Box"), with: [pan()],
    top: top)

  @Test(arguments: [
    ("print(7 / 2, 7 / 2.0, 7 % 4, -2 * 3 + 1, box.bounds.width * (1 / 4))", "3 3.5 3 -5 5.0"),
    ("let half: CGFloat = 1 / 2; count += 1; print(half, count, count / 2)", "0.5 1 0.5"),
    ("print(min(3, 1, 2), max(1, 2.5), abs(-3), hypot(3, 4), Int(2.9), 1.0 / 3)", "1 2.5 3 5.0 2 0.333"),
    ("print(factorial(of: 5))", "120"),
    (
      "var a = [UIView](), b = 2; a.append(box); switch b { case 1: print(0)\ndefault: () }; print(a, pan.delegate == nil)",
      "[box] true"
    ),
    (
      "print(card.isKind(of: UIButton.classForCoder()), box.description, box.accessibilityIdentifier!)",
      "true <Shop.Box> box"
    ),
    (
      "var sum = 0; for i in 1...9 where i != 2 { if i > 4 { break }; if i == 3 { continue }; sum += i }; print(sum)",
      "5"
    ),
    ("var v: UIView? = card; while let next = v?.superview { v = next }; print(v!)", "UIWindow"),
    (
      "print(anything ?? card, (box as? UIButton)?.isEnabled == true, box is Box, card is UIControl)",
      "card false true true"
    ),
    (
      "print(card.isKind(of: UIControl.self), card.isMember(of: UIControl.self), box.isKind(of: NSClassFromString(\"Box\")!))",
      "true false true"
    ),
    (
      "switch screen.subviews[0] { case is UISlider: print(1)\ncase let b as UIButton where b.isEnabled: print(2)\ndefault: print(3) }",
      "2"
    ),
    ("seen = .recognized; switch seen { case .began, .ended: print(seen.rawValue)\n@unknown default: break }", "3"),
    ("switch 2.5 { case 0..<2: print(0)\ncase 2...3: print((0...1).contains(0.5))\ndefault: break }", "true"),
    (
      "print(screen.subviews.filter { $0 is UIControl }.count, screen.subviews.reversed().first!, screen.subviews.map(\\.tag))",
      "1 box [0, 0]"
    ),
    ("print(screen.subviews.first(where: { view in view.frame.minX < 10 }) ?? screen, [1, 2].contains(2))", "box true"),
    (
      "box.frame.origin.x += 1; origin.y = 4; card.isOpen.toggle(); print(box.frame, origin, card.isOpen)",
      "(10.0, 9.0, 20.0, 40.0) (0.0, 4.0) true"
    ),
    (
      "box.superview?.superview?.superview?.tag = 1; print(\"\\(box.convert(CGPoint(x: 1, y: 1), to: card).x) \\\"q\\\"\")",
      "-40.0 \"q\""
    ),
    ("/* a */ if #available(iOS 27, *) { print(1) } else { print(2) } // b", "2"),
    ("UIView.animate(withDuration: 0.2, animations: { box.alpha = 0 }) { _ in print(box.alpha) }", "0.0"),
    ("print(min(1 / 2, card.alpha), max(card.alpha / 10, 3 / 4), 5 is String)", "0.5 0.75 false"),
    ("let (a, b) = (1, [\"k\": 2]); defer { print(a + b[\"k\"]!, b) }", "3 [k: 2]"),
    (
      "struct Pair { var a = 1, b = 2.5 }; func twice(_ f: () -> Pair) -> [Pair] { [f(), f()] }; print(twice { Pair() }[1])",
      "Pair(a: 1, b: 2.5)"
    ),
    (
      "card.backgroundColor = .red; card.layer.cornerRadius = 8; card.tintColor = UIColor(white: 1, alpha: 1); print(1)",
      "1"
    ),
    ("DispatchQueue.main.asyncAfter(deadline: .now() + 2) { print(CACurrentMediaTime()) }", "2.0"),
    ("print([.began, .possible].contains(pan.state), type(of: box), box.isMember(of: Box.self))", "true Shop.Box true"),
    (
      "let edges: UIRectEdge = [.left, .top]; print(edges, edges.contains(.left), UIRectEdge.all.rawValue)",
      "[top, left] true 15"
    ),
    ("print(card.tag.rounded(), card.tag.isZero, count.rounded(.up))", "0.0 true 0.0"),
    (
      "let tint: UIColor = count > 0 ? .red : UIColor.blue; card.tintColor = tint.withAlphaComponent(0.5); UIImpactFeedbackGenerator(style: .light).impactOccurred(); print(1)",
      "1"
    ),
    ("print(1 -2, 3!=4, count*2)", "-1 true 0"),
  ])
  func codeMeansWhatItDoesInSwift(body: String, output: String) throws {
    #expect(try Replayed(scene, run(body)).printed == [output])
  }

  @Test(arguments: [
    ("pan.stat", "has no member 'stat'; did you mean 'state'?"),
    ("cardd.tag = 1", "unknown name 'cardd'; did you mean 'card'?"),
    ("pan.location(of: card)", "did you mean 'location(in:)'?"), ("pan.state = .endd", "did you mean 'ended'?"),
    ("print(card is UIButon)", "did you mean 'UIButton'?"), ("schedule(\"tock\", after: 1)", "did you mean 'tick'?"),
    ("let a = 1; a = 2", "cannot assign to 'a'"), ("card.superview = box", "read-only"),
    ("if count { }", "expected Bool, not CGFloat"),
    ("guard count > 0 else { print(1) }", "must not fall through"), ("break", "belongs in a loop"),
    ("print(self)", "there is no 'self' here"),
    ("FileManager.default.removeItem(atPath: \"x\")", "unknown name 'FileManager'; it is neither modelled nor in"),
    ("let v = UIView()", "a handler cannot make a UIView"), ("let a = [1]; a.append(2)", "cannot assign to 'a'"),
    ("anything = pan; anything.removeFromSuperview()", "expected something with 'removeFromSuperview()', not 'pan'"),
    ("card.backgroundColour = .red", "did you mean 'backgroundColor'?"), ("print(1 + \"a\")", "cannot combine"),
    ("extension CGPoint {}", "an extension belongs in a file of 'sources'"),
    ("struct Late: Error {}; throw Late()", "nothing catches the error 'Late()'"),
    ("print(\u{201C}a\u{201D})", "straight double quotes"),
    ("print(anything!)", "found nil while unwrapping"), ("print(1 / 0)", "division by zero"),
    ("print(factorial(of: 30))", "too large for an Int"),
    ("print(screen.subviews[2])", "index 2 is outside an array of 2"),
    ("print(box as! UIButton)", "expected UIButton, not 'box'"),
    ("box.center.x = 0.0 / 0", "not finite"), ("while true { _ = Array(0..<4_000_000) }", "limit of 20,000,000 steps"),
    ("func deep() -> Int { deep() + 1 }; print(deep())", "limit of 1,000 deep"),
    ("var s = \"ab\"; while true { s += s }", "limit of 256 MiB"),
    ("_ = Array(0...Int.max)", "limit of 256 MiB"),
    ("var a = [1]; a = [a]", "not [[Int]]"), ("schedule(\"tick\", after: 0)", "100,000 firings"),
  ])
  func mistakesAreNamed(body: String, message: String) {
    let text = refusal(scene, script: list([run(body)]))
    #expect(text.contains(message), "\(text.prefix(300))")
  }

  @Test(arguments: ["(", "1 + "])
  func anExpressionThatNestsTooDeeplyIsRefused(piece: String) {
    let body = "print(" + String(repeating: piece, count: 5000) + "1)"
    #expect(refusal(scene, script: list([run(body)])).contains("limit of 1,000"))
  }

  @Test func anErrorPointsIntoTheStringPastItsEscapes() {
    let line = #"  "action": ["print(\"\u00e9\")", "print(\"a\", sender.stat)"]}]}}"#
    let message = refusal("{\"root\": {\"gestureRecognizers\": [{\"class\": \"UITapGestureRecognizer\",\n" + line)
    #expect(
      message
        == "scene:2:56: error: UITapGestureRecognizer has no member 'stat'; did you mean 'state'?\n\(line)\n\(String(repeating: " ", count: 55))^"
    )
  }

  @Test func everyErrorIsReportedInOneRunInTheOrderOfTheFile() {
    let scene = screen(
      card("UIView", code("hitTest", "return second")), keys: code("pointInside", "third = 1; let = 4\nreturn fifth"),
      top: #""functions": {"f()": "first()"}"#)
    let errors = refusal(scene).split(separator: "\n").filter { $0.contains("error:") }
    #expect(errors.count == 5)
    for name in ["first()", "second", "third", "fifth"] { #expect(errors.count { $0.contains("'\(name)'") } == 1) }
    let places = errors.map { $0.split(separator: ":")[1...2].compactMap { Int($0) } }
    #expect(places == places.sorted { $0.lexicographicallyPrecedes($1) })
  }

  /// Copying the array each time would take 50,000,000 steps.
  @Test(arguments: [
    "var own = [0]; for i in 0..<40000 { own.append(i) }; print(own.count)",
    "for i in 0..<40000 { all.append(i) }; print(all.count)",
    "for i in 0..<40000 { screen.kept += [i] }; print(screen.kept.count)",
  ])
  func anAppendCopiesNothing(body: String) throws {
    let loaded = try Replayed(screen(keys: #""properties": {"kept": "[0]"}"#, top: #""variables": {"all": "[0]"}"#))
    let loader = Loader()
    let script = try loader.script(
      try loader.files.add(Array(list([run(body)]).utf8), named: "touches"), for: loaded.scene)
    #expect(try loaded.scene.records(of: script, kinds: [.print]).map(\.brief) == ["print 40001"])
  }

  @Test func aHandlerCanCallAViewsTouchesMethods() throws {
    let relay = code("touchesBegan", "card.touchesEnded(touches, with: event)")
    let scene = screen(
      view("card", [0, 0, 9, 9]), with: [#"{"class": "UIGestureRecognizer", \#(relay)}"#],
      keys: code("touchesEnded", "print(\"screen got\", touches.count)"))
    #expect(try Replayed(scene, down(150, 200)).printed == ["screen got 1"])
  }

  @Test func anAppsOwnNameGoesBeforeOneThatOnlyChangesLooks() throws {
    let scene = screen(
      keys: #""properties": {"image": 2}, "# + code("touchesBegan", "print(image, font)"),
      top: #""variables": {"font": 3}"#)
    #expect(try Replayed(scene, aTap).printed == ["2 3"])
  }

  @Test func anAppsPropertyWithOneOfUIKitsNamesSetsThatOne() throws {
    #expect(
      try Replayed(screen(table(#""properties": {"isEditing": true}"#)), run("print(list.isEditing)")).printed == [
        "true"
      ])
    #expect(refusal(screen(keys: #""properties": {"superview": 1}"#)).contains("already a property of UIView"))
  }

  @Test func aDelegateMethodMustReturnOnEveryPath() {
    #expect(
      refusal(screen(with: [pan("pan", delegate("shouldBegin", "if isHidden { return false }"))])).contains(
        "must return Bool on every path"))
  }

  @Test func aReasonNamesTheHandlerAndAChangeIsRecorded() throws {
    let trace = try Replayed(screen(with: [tap("tap", delegate("shouldBegin", "tag = 7; return false"))]), aTap)
    #expect(trace.all(.set, .delegate, .state) == ["set screen tag", "delegate tap shouldBegin", "state tap failed"])
    #expect(trace.first("state tap failed")?.reason?.text == "its delegate's shouldBegin said no")
  }
}
