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
    ("defer { }", "'defer' is outside the Swift subset"), ("let (a, b) = (1, 2)", "a tuple is outside"),
    ("let d = [1: 2]", "a dictionary"),
    ("DispatchQueue.main.async { }", "call schedule"),
    ("FileManager.default.removeItem(atPath: \"x\")", "'FileManager' is outside"),
    ("let v = UIView()", "creating an object is outside"), ("print(\u{201C}a\u{201D})", "straight double quotes"),
    ("print(anything!)", "found nil while unwrapping"), ("print(1 / 0)", "division by zero"),
    ("print(factorial(of: 30))", "too large for an Int"),
    ("print(screen.subviews[2])", "index 2 is outside an array of 2"),
    ("print(box as! UIButton)", "expected UIButton, not 'box'"),
    ("box.center.x = 0.0 / 0", "not finite"), ("while true { }", "limit of 1,000,000 steps"),
    ("print(factorial(of: 500))", "limit of 100 calls"),
    ("var s = \"ab\"; while true { s += s }", "limit of 1,000,000 steps"),
    ("for _ in 0...Int.max { }", "limit of 1,000,000 steps"),
    ("var a = [1]; a = [a]", "not [[Int]]"), ("schedule(\"tick\", after: 0)", "limit is 100,000 firings"),
    (String(repeating: "(", count: 5000), "limit of 100 levels"),
    ("print(1" + String(repeating: " + 1", count: 5000) + ")", "limit of 100 levels"),
  ])
  func mistakesAreNamed(body: String, message: String) {
    let text = refusal(scene, script: list([run(body)]))
    #expect(text.contains(message), "\(text.prefix(300))")
  }

  @Test func anErrorPointsIntoTheStringPastItsEscapes() {
    let line = #"  "action": ["print(\"\u00e9\")", "print(\"a\", sender.stat)"]}]}}"#
    let message = refusal("{\"root\": {\"gestureRecognizers\": [{\"class\": \"UITapGestureRecognizer\",\n" + line)
    #expect(
      message
        == "scene:2:56: error: UITapGestureRecognizer has no member 'stat'; did you mean 'state'?\n\(line)\n\(String(repeating: " ", count: 55))^"
    )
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
