import Testing

/// View dumps as people bring them: mangled on the way, in part, or among other things.
struct PastedDumpTests {
  private let dump = try! contents(fixture("imports/checkout/dump.txt"))
  private let window = "<UIWindow: 0x1; frame = (0 0; 390 844); layer = <UIWindowLayer: 0x9>>\n"
  private let button = "<UIButton: 0x2; frame = (0 0; 200 100); layer = <CALayer: 0x9>>"
  private let slider = "<UISlider: 0x3; frame = (0 200; 200 100); layer = <CALayer: 0x9>>"

  private func imported(_ text: String) -> String { Invocation("import", "-", input: text).output }

  @Test(arguments: [48, 61, 80, 100])
  func aTerminalsWrappingChangesNothing(width: Int) {
    let wrapped = dump.split(separator: "\n").flatMap { line in
      stride(from: 0, to: line.count, by: width).map { String(line.dropFirst($0).prefix(width)) }
    }
    #expect(imported(wrapped.joined(separator: "\n")) == imported(dump))
  }

  @Test(arguments: [("; layer", ";\nlayer"), ("layer = <", "layer =\n<"), ("; 390 ", "; 390\n"), ("| <", "|\n<")])
  func aBreakAtASpaceChangesNothing(whole: String, broken: String) {
    #expect(dump.contains(whole) && imported(dump.replacing(whole, with: broken)) == imported(dump))
  }

  @Test func quotesAroundATextMayBeCurlyOrEscaped() {
    let label = "   | <UILabel: 0x2; frame = (0 0; 9 9); text = 'It’s on'; hidden = YES>"
    let curly = label.replacing("'It", with: "‘It").replacing("on'", with: "on’")
    let quoted = (window + label).replacing("\n", with: "\\n").replacing("'", with: "\\'")
    #expect(imported(window + label).contains(#""It’s on""#))
    #expect(imported(window + curly) == imported(window + label))
    #expect(imported("\"\(quoted)\"") == imported(window + label))
  }

  @Test func viewsWithNoParentInTheTextAreSiblings() throws {
    let forms = [
      "<__NSArrayM 0x7>(\n\(button),\n\(slider)\n)", "[\(button), \(slider)]",
      "▿ 2 elements\n  - 0 : \(button)\n  - 1 : \(slider)", "   |    | \(button)\n   |    | \(slider)",
    ]
    for text in forms {
      let replay = try Replayed(text, #"{"tap": [50, 50]}"#, #"{"tap": [50, 250]}"#)
      #expect(replay.hits == ["UIButton", "UISlider"])
      #expect(replay.notes.contains { $0.contains("the parent of these 2 views") })
    }
  }

  @Test func whatADumpLacksGetsANote() throws {
    let hosting = "   | <_TtGC7SwiftUI14_UIHostingViewV4Shop4Cart_: 0x2; frame = (0 0; 9 9)>"
    let touches = try contents(fixture("imports/checkout/console.txt"))
    for (text, words) in [
      (window + "...\n   |    |    | " + button, "skips a level"), (window + hosting, "SwiftUI"),
      (dump + touches, "the touch log"), (dump + slider, "1 view printed apart"),
    ] {
      #expect(try Replayed(text).notes.contains { $0.contains(words) }, "\(words)")
    }
  }

  @Test func aConsoleCanBeBothSceneAndScript() throws {
    let folder = try Folder(["all.txt": dump + (try contents(fixture("imports/checkout/console.txt")))])
    let run = folder.replay("@all.txt @all.txt --format outcome")
    #expect(run.output.contains("hit UITableViewCellContentView#2"))
  }

  @Test func aFileThatAddsNothingIsNamed() throws {
    let folder = try Folder(["dump.txt": dump, "more.txt": "<UITapGestureRecognizer: 0x5; id = 3; phase = possible>"])
    #expect(
      folder.replay("import @dump.txt @more.txt").errors.contains("more.txt', since its recognizers name no view"))
  }

  /// The form is that of `_printHierarchy`.
  @Test(arguments: [1, 3])
  func aControllerPrintoutGivesTheStackAndTheSheet(depth: Int) throws {
    let views = """
         | <UILayoutContainerView: 0x2; frame = (0 0; 390 844)>
         |    | <UIView: 0x3; frame = (0 0; 390 844)>

      """
    let below = "   |    | <Shop.List 0xb>, state: disappeared, view: <UIView 0xc> not in the window\n"
    let controllers = """
      <Shop.Home 0xd>, state: disappeared, view: (view not loaded)
         + <Shop.Stack 0xa>, state: appeared, view: <UILayoutContainerView 0x2>, presented with: <_UIPageSheetPresentationController 0xf>
      \(String(repeating: below, count: depth - 1))   |    | <Shop.Item 0xe>, state: appeared, view: <UIView 0x3>
      """
    let json = imported(window + views + controllers)
    #expect(["Shop.Stack", "Shop.Item", "pageSheet", "\"viewControllerCount\": \(depth)"].allSatisfy(json.contains))
    #expect(try Replayed(window + views + controllers, edgeDrag).has("system popBegan") == (depth > 1))
    #expect(refusal(controllers).contains("a controller printout"))
  }

  @Test(arguments: [
    ("appId: com.example.shop\n---\n- tapOn: Save", "a Maestro flow"), ("@interface A : UIView\n@end", "Objective-C"),
    (#"<hierarchy rotation="0"><node/></hierarchy>"#, "Android"),
  ])
  func aKnownFormatThatIsNotReadIsNamed(text: String, name: String) { #expect(refusal(text).contains(name)) }
}
