import Foundation
import Testing

struct ImportTests {
  private let dump = try! contents(fixture("imports/checkout/dump.txt"))
  private let printout = try! contents(fixture("imports/checkout/recognizers.txt"))
  private let log = try! contents(fixture("imports/checkout/console.txt"))

  private func imported(_ text: String) -> String { Invocation("import", "-", input: text).output }

  @Test(arguments: [
    "checkout/scene.json", "checkout/dump.txt", "storyboard/Main.storyboard", "storyboard/scene.json",
    "appium/source.xml",
  ])
  func anImportReplaysAsItsSourceDoes(name: String) throws {
    let folder = try Folder(["t": list([#"{"tap": [200, 120]}"#, #"{"tap": [200, 520]}"#, edgeDrag, drag(0, -99)])])
    let path = fixture("imports/" + name)
    let json = Invocation("import", path).output
    let direct = Invocation(path, folder["t"], "--format", "json").output
    #expect(
      direct.contains("touches") && Invocation("-", folder["t"], "--format", "json", input: json).output == direct)
    #expect(imported(json) == json)
  }

  @Test func pasteNoiseAndANewRunChangeNothing() {
    let lines = dump.split(separator: "\n")
    let reordered = (lines[..<4] + lines[7..<10] + lines[4..<7] + lines[10...]).joined(separator: "\n")
    let variants = [
      dump.replacing("0x15", with: "0x7f25"), dump.replacing("\n", with: "\r\n// "), dump.replacing("|    ", with: "|"),
      reordered,
      dump.replacing("<UIWindow: ", with: "(id) $1 = 0x12 <UIWindow: ")
        + "   | ...\n   |    | <_UILabelContentLayer: 0x1> (layer)\n",
      dump.replacing("\n", with: "\\n").replacing("\\n<", with: "\n<"),
    ]
    #expect(imported(dump).contains("Express"))
    for variant in variants { #expect(imported(variant) == imported(dump)) }
  }

  @Test func textMayHoldAnything() throws {
    let text =
      "<UILabel: 0x1; frame = (0 0; 9 9); text = 'It's; a > b\n\\u00e9'; hidden = YES; layer = <CALayer: 0x2; alpha = 0>>"
    let scene = try Replayed(text).scene
    let label = scene[scene.roots[0]]
    #expect(label[.text] == "It's; a > b\né" && label[.isHidden] == true && label[.alpha] == nil)
  }

  @Test func aTransformedFrameIsRebuilt() {
    let text = "<UIView; frame = (10 20; 80 200); transform = [0, 2, -2, 0, 5, 0]>"
    #expect(imported(text).contains(#""frame": [-5, 100, 100, 40]"#))
  }

  @Test func stockViewsAreKnownByTheirFieldsAndNotDoubled() throws {
    let text = """
      <UILayoutContainerView: 0x1; frame = (0 0; 390 844)>
         | <App.Feed: 0x2; frame = (0 0; 390 400); layer = <CALayer: 0x9>; contentOffset: {0, -44}; contentSize: {390, 900}; adjustedContentInset: {44, 0, 0, 0}>
         |    | <UISwitch: 0x3; frame = (100 140; 51 31)>
         |    |    | <UISwitchModernVisualElement: 0x4; frame = (0 0; 51 31)>
         | <UIWebView: 0x5; frame = (0 400; 390 400)>
         |    | <_UIWebViewScrollView: 0x6; frame = (0 0; 390 400); contentOffset: {0, 0}; contentSize: {390, 900}>
         |    |    | <UIWebBrowserView: 0x7; frame = (0 0; 390 900)>
      <UIScrollViewPanGestureRecognizer: 0xa; state = Possible; view = <App.Feed 0x2>; target= <(action=handlePan:, target=<App.Feed 0x2>)>; must-fail = {
          <UITapGestureRecognizer: 0xb (zoom); state = Possible; view = <App.Feed 0x2>; target= <(action=zoom:, target=<C 0x8>)>; numberOfTapsRequired = 2>
      }>
      <_UISystemGestureGateGestureRecognizer: 0xc; state = Possible; view = <UILayoutContainerView 0x1>>
      """
    let trace = try Replayed(text, aTap, #"{"tap": [99, 500]}"#, drag(0, -99, from: [300, 300]), wait(1), edgeDrag)
    #expect(
      trace.hits.prefix(2) == ["UISwitch", "UIWebView.UIWebBrowserView"]
        && trace.all(.system) == ["system click", "system popBegan", "system popFinished"])
    #expect(
      trace.has("wait App.Feed.panGestureRecognizer") && trace.notes.contains { $0.contains("1 of UIKit's private") })
  }

  @Test func whatADumpCannotTellIsSaidUntilAPrintoutSuppliesIt() throws {
    #expect(
      try Replayed(dump).notes.contains {
        $0.hasPrefix("Shop.CheckoutView: there are recognizers") && $0.contains("addGestureRecognizers")
      })
    #expect(try Replayed(dump + printout).notes.allSatisfy { $0.contains("delegate") })
    #expect(refusal(printout).contains("has no geometry"))
  }

  @Test func aStoryboardBringsItsContainersAndNames() throws {
    let path = fixture("imports/storyboard/Main.storyboard")
    #expect(
      Invocation("import", path, "--list").lines.map { $0.prefix { $0 != " " } } == [
        "nav", "MenuController", "Photo", "About",
      ])
    #expect(
      try Replayed(try contents(path), #"{"tap": [99, 30]}"#, #"{"tap": [99, 90]}"#, edgeDrag).all(.select, .system)
        == ["select Photo Row", "select About Row"])
    #expect(Invocation("import", path, "--scene", "About").output.contains("pageSheet"))
    #expect(Invocation("import", path, "--scene", "Abuot").errors.contains("did you mean 'About'?"))
  }

  @Test(arguments: [
    (#"<document type="x" targetRuntime="watchKit"></document>"#, "watchOS"),
    (#"<document targetRuntime="iOS.CocoaTouch"><scenes>"#, "not well formed"),
    (#"<!DOCTYPE d [<!ENTITY x SYSTEM "file:///etc/hosts">]><document a="&x;"/>"#, "entity declarations"),
    ("%PDF-1.7", "a PDF document"),
  ])
  func otherKindsOfFileAreRefusedByName(text: String, message: String) {
    #expect(refusal(text).contains(message), "\(refusal(text))")
  }

  @Test func accessibilityTreesAreReadInEachForm() throws {
    let xml = try contents(fixture("imports/appium/source.xml"))
    let tree = """
      Attributes: Application, 0x1, pid: 7, label: 'Notes'
      Element subtree:
       \u{2192}Application, 0x1, pid: 7, label: 'Notes'
          Window (Main), 0x2, {{0.0, 0.0}, {390.0, 844.0}}
            Button, 0x3, {{320.0, 47.0}, {60.0, 44.0}}, identifier: 'Done', label: 'It's done'
            Other, 0x4, {{0.0, 0.0}, {390.0, 844.0}}
      Path to element:
       \u{2192}Application, 0x1, pid: 7, label: 'Notes'
      """
    let flat =
      #"[{"type": "Application", "AXFrame": "{{0, 0}, {390, 844}}"}, {"type": "Button", "AXUniqueId": "Done", "frame": {"x": 320, "y": 47, "width": 60, "height": 44}}]"#
    for text in [xml, #"{"value": \#(xml.jsonQuoted())}"#, tree, flat] {
      #expect(try Replayed(text, #"{"tap": [350, 70]}"#).fired == ["Done"])
    }
    #expect(
      try Replayed(xml, script: try contents(fixture("imports/appium/actions.json"))).time(of: "select groceries")
        == 0.08)
    #expect(
      refusal(screen(), script: try contents(fixture("imports/appium/actions.json"))).contains(
        "handle from one WebDriver run"))
  }

  @Test func eachFingerOfW3CActionsKeepsItsOwnTime() throws {
    func finger(_ x: Int, _ first: Int, _ pause: Int) -> String {
      let actions =
        #"{"type": "pointerMove", "duration": \#(first), "x": \#(x), "y": 9}, {"type": "pointerDown"}, {"type": "pause", "duration": \#(pause)}"#
      return
        #"{"type": "pointer", "actions": [\#(actions), {"type": "pointerMove", "duration": 100, "origin": "pointer", "x": 6, "y": 0}, {"type": "pointerUp"}]}"#
    }
    let samples = try Replayed(screen(), script: list([finger(10, 250, 500), finger(90, 260, 1000)])).script.samples
    #expect(
      samples.filter { $0.phase != .moved }.map { [Double($0.time), $0.point.x] } == [
        [0, 10], [10_000, 90], [600_000, 16], [1_110_000, 96],
      ])
    #expect(refusal(screen(), script: #"{"actions": [{"action": "press"}]}"#).contains("old TouchAction format"))
  }

  @Test func aTouchLogTakesItsFinestClockAndSurvivesPasting() throws {
    let clean = try Replayed(dump, script: log)
    #expect(clean.script.samples.map(\.time) == [0, 75_000] && clean.hits == ["UITableViewCellContentView#2"])
    let twice = log.split(separator: ")}\n").flatMap { [$0, $0] }.joined(separator: ")}\n")
    for variant in [
      twice, log.replacing("<UITouch:", with: "\u{1B}[1;31m<UITouch:"),
      log.replacing("location in win", with: "location in\n// win").replacing("181.5", with: "18\n1.5"),
    ] {
      #expect(try Replayed(dump, script: variant).script.samples == clean.script.samples)
    }
    let coarse = try Replayed(dump, script: log.replacing(#/71204\.\d{6}\s/#, with: ""))
    #expect(coarse.script.samples.map(\.time) == [0, 16_667] && coarse.notes.contains { $0.contains("too coarse") })
  }

  @Test func aLogWarnsWhereTheDeviceHitAnotherView() throws {
    #expect(try !Replayed(dump, script: log).notes.contains { $0.contains("the device hit") })
    #expect(
      try Replayed(dump, script: log.replacing("0x1504500", with: "0x1505000")).notes.contains {
        $0.contains("the device hit UIButton, but the replay hits")
      })
  }
}
