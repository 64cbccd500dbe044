import Foundation
import Testing

struct InputTests {
  private static let scene = screen(with: [tap("tâp")])
  private static let events = [event(0, "began", 150, 200), event(0.05, "ended", 150, 200)]

  private static func root(_ keys: String) -> String {
    #"{"root": {\#(keys), "gestureRecognizers": [\#(tap("tâp"))]}}"#
  }

  @Test(arguments: [
    Data([0xEF, 0xBB, 0xBF]) + Data(scene.utf8), scene.data(using: .utf16)!, scene.data(using: .utf16BigEndian)!,
    Data(("// note\r\n" + scene.replacing("]}", with: "], /* x */ }").replacing(", ", with: ",\u{A0}\r\n")).utf8),
    Data(root(#""frame": "{{0, 0}, {390, 844}}", "hidden": "NO", "alpha": "1.0""#).utf8),
    Data(root(#""frame": [[0, 0], [390, 844]]"#).utf8),
    Data(root(#""frame": {"x": 0, "y": 0, "width": 390, "height": 844, "comment": 1}"#).utf8),
    Data(root(#""frame": [390, 844, -390, -844]"#).utf8),
  ])
  func aSceneAsPeopleWriteItReadsAsTheCleanOne(data: Data) throws {
    let folder = try Folder(["t": list([aTap])])
    try folder.write(data, to: "s")
    #expect(folder.replay("@s @t").output == "tâp state changed to 3\n")
  }

  @Test(arguments: [
    events.joined(separator: "\n") + "\n\n", #"{"comment": "c", "events": \#(list(events + [""])), "version": 1}"#,
    #"[{"phase": "BEGAN", "t": "1700000000.1", "x": "150", "y": 2e2}, {"t": 1700000000.15, "phase": "Ended"}]"#,
    #"{"events": [\#(event(900, "began", 150, 200)), \#(event(950, "ended", 150, 200))], "timeUnit": "milliseconds"}"#,
    #"{"steps": [{"tap": "{150, 200}"}]}"#, "```json\n[\(aTap)]\n```\n", #"{"tap": {"x": 150, "y": 200}}"#,
  ])
  func aScriptAsPeopleWriteItReadsAsTheCleanOne(script: String) throws {
    let trace = try Replayed(Self.scene, script: script)
    #expect(trace.time(of: "action tâp ended") == 0.05 && trace.numbers("action tâp ended") == spot)
  }

  @Test func anErrorShowsItsPlaceAndTheLikelyMend() {
    #expect(
      refusal("{\"root\": {\n  \"subveiws\": []}}")
        == "scene:2:3: error: unknown key 'subveiws' in a UIView; did you mean 'subviews'?\n  \"subveiws\": []}}\n  ^")
  }

  @Test(arguments: [
    (" \n", "the file is empty"), (#"{"root": {"frame": [0, "#, "is it cut off?"),
    ("{\u{201C}root\u{201D}: {}}", "smart quote"),
    (#"{"root": {}, "root": {}}"#, "duplicate key 'root'"),
    (root(#""hidden": true, "isHidden": false"#), "another spelling"),
    (screen(card(), card()), "duplicate id 'card'"),
    (root(#""frame": [0, 0, 9]"#), "expected [x, y, width, height], not a list of 3"),
    (root(#""contentSize": [9, 9]"#), "is a key of UIScrollView"),
    (screen(with: [tap("a", #""requireToFail": ["scren"]"#)]), "nothing labelled 'scren'"),
    (screen(table(), with: [tap("a", #""requireToFail": "list""#)]), "did you mean 'list.panGestureRecognizer'?"),
    (screen(with: [#"{"class": "UITapGestureRecogniser"}"#]), "did you mean 'UITapGestureRecognizer'?"),
    (screen(with: [tap("a", #""shouldBegin": true"#)]), "belongs inside 'delegate'"),
    (screen(top: #""version": 2, "future": 1"#), "format version 2"),
    (screen(top: #""constants": {"tap.movment": 9}"#), "did you mean 'tap.movement'?"),
    (
      screen(keys: navigation(#""interactiveContentPopGestureRecognizer": {"enabled": false}"#), top: #""ios": 18"#),
      "exists only with iOS 26"
    ),
    (list([aTap]), "this is a touch script"),
    ("<hierarchy rotation=\"0\"/>", "Android"), ("hello", "not a scene or a script"),
  ])
  func aBadSceneIsRefusedWithItsCause(scene: String, message: String) {
    #expect(refusal(scene).contains(message), "\(refusal(scene))")
  }

  @Test(arguments: [(5000, 0), (1001, 1001)])
  func viewsThatNestTooDeeplyAreRefused(opened: Int, closed: Int) {
    let views = String(repeating: #"{"subviews": ["#, count: opened) + String(repeating: "]}", count: closed)
    #expect(refusal(#"{"root": \#(views)}"#).contains("limit of 1,000"))
  }

  @Test(arguments: [
    (list(events + [event(1, "ended", 1, 1)]), "finger 1 lifts twice"),
    (list([events[0], events[0]]), "finger 1 comes down twice"),
    (list([event(1, "began", 1, 1), event(0.5, "ended", 1, 1)]), "time runs backwards"),
    (list([events[0], event(80, "ended", 1, 1)]), "look like milliseconds"),
    (list([move(1, 1)]), "moves before it has come down"),
    (list((1...21).map { down(1, 1, $0) }), "limit of 20 fingers"),
    (list([drag(9, 9, in: 1e8)]), "limit of 50,000,000 events"), (#"[{"tap": [1e999, 0]}]"#, "not a finite number"),
    (#"[{"tapp": [1, 1]}]"#, "did you mean 'tap'?"),
    (#"[{"tap": [1, 1], "cuont": 2}]"#, "did you mean 'count'?"), (#"[{"drag": [1, 1]}]"#, "either 'to' or 'by'"),
    (#"[{"tap": "scren"}]"#, "did you mean 'screen'?"),
    (list([aTap] + events), "has both"),
    (#"[{"t": 0, "t": 1, "phase": "began", "x": 1, "y": 1}]"#, "duplicate key 't'"), (scene, "this is a scene"),
    (#"{"app": "Home()", "sources": "App"}"#, "this is a scene"),
    (#"{"sources": "App", "app": "Home()"}"#, "this is a scene"),
  ])
  func aBadScriptIsRefusedWithItsCause(script: String, message: String) {
    #expect(refusal(Self.scene, script: script).contains(message), "\(refusal(Self.scene, script: script))")
  }

  @Test func anErrorInAVeryLongLineShowsAShortExcerpt() {
    let message = refusal(Self.scene, script: "[" + String(repeating: wait(0) + ",", count: 5000) + "oops]")
    #expect(message.hasPrefix("touches:1:70002: error:") && message.count < 300)
  }

  @Test func aThousandNestedViewsReplay() throws {
    let nested =
      String(repeating: #"{"frame": [0, 0, 390, 844], "subviews": ["#, count: 999) + String(repeating: "]}", count: 999)
    #expect(try Replayed(screen(nested, with: [tap()]), aTap).fired == ["tap"])
  }

  @Test(arguments: ["kvo", "outcome", "trace", "json", "html"])
  func extremeNumbersAndControlCharactersStayHarmless(format: String) throws {
    let scrolling =
      #""contentSize": [1e308, 1e308], "maximumZoomScale": 1e308, "transform": [1e-300, 0, 0, 1e300, 0, 0]"#
    let recognizers = [
      pan(#"a\nb state changed to 3\u001b[2J"#, code("action", #"print("x\ny", sender.velocity(in: self))"#)),
      recognizer("Pinch", "pinch"),
    ]
    let steps = [
      drag(1e308, -1e308, in: 0.1), drag(1e-308, 99, in: 1e-9), #"{"pinch": [9, 9], "from": 0, "to": 1e308}"#,
    ]
    let folder = try Folder([
      "s": screen(view("scroll", [-1e308, 0, 1.7e308, -1e-308], "UIScrollView", scrolling), with: recognizers),
      "t": list(steps),
    ])
    let result = folder.replay("@s @t --format \(format)")
    #expect(result.status == 0 && !result.output.isEmpty && result.output.firstMatch(of: /\b-?(nan|inf)\b|\x1B/) == nil)
    #expect(!result.lines.contains { $0.hasPrefix("b state") || $0.hasPrefix("y ") })
  }
}
