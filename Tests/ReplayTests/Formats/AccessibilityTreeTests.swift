import Testing
import TouchEngine

/// Accessibility trees and W3C Actions, in the forms that their tools print.
struct AccessibilityTreeTests {
  private let tree = """
     →Application, 0x1, pid: 7, label: 'Shop'
        Window (Main), 0x2, {{0.0, 0.0}, {390.0, 844.0}}
          Button, 0x3, {{20.0, 100.0}, {200.0, 50.0}}, identifier: 'save', label: 'Save'
          Button, 0x4, {{20.0, 780.0}, {200.0, 50.0}}, identifier: 'undo', label: 'Undo'
    """

  private func element(_ type: String, _ frame: [Int], _ name: String? = nil, _ children: String...) -> String {
    let place = zip(["x", "y", "width", "height"], frame).map { #"\#($0)="\#($1)""# }.joined(separator: " ")
    let naming = name.map { #" name="\#($0)""# } ?? ""
    return "<XCUIElementType\(type) \(place)\(naming)>\(children.joined())</XCUIElementType\(type)>"
  }

  @Test func everyFormOfXCTestsTreeReadsAlike() throws {
    let headed = "Attributes: Application, 0x1, pid: 7\nElement subtree:\n\(tree)\nPath to element:\n →Application, 0x1"
    let buttons = tree.split(separator: "\n").suffix(2).joined(separator: "\n")
    let forms = [
      headed, headed.replacing(" ", with: "\u{A0}"), tree, tree.replacing("→", with: " "),
      headed.replacing("→", with: "\\u2192"),
      "\"" + headed.replacing("\n", with: "\\n").replacing("'", with: "\\'") + "\"",
      headed.split(separator: "\n").map { "[12:00:01.5] [Xcode] \($0)" }.joined(separator: "\n"),
      headed.replacing(": '", with: ": ‘").replacing("'", with: "’"),
      tree.replacing(#/, (0x\d), /#) { " \($0.1): traits: 1, " }, tree.replacing(#/0x\d, /#, with: ""),
      "Find: Descendants matching type Button\n  Output: {\n\(buttons)\n  }",
      "No matches found for \"buy\" from input {(\n\(buttons)\n)}", #"{"value": \#(headed.jsonQuoted())}"#,
    ]
    for text in forms {
      #expect(try Replayed(text, #"{"tap": [99, 120]}"#, #"{"tap": [99, 800]}"#).hits == ["save", "undo"], "\(text)")
    }
  }

  @Test func theKeyboardCoversAllBelowItsTop() throws {
    let keyboard = """

          Window, 0x5, {{0.0, 0.0}, {390.0, 844.0}}
            Other, 0x6, {{0.0, 0.0}, {390.0, 844.0}}
              Keyboard, 0x7, {{0.0, 553.0}, {390.0, 216.0}}, identifier: 'keys'
      """
    #expect(try Replayed(tree + keyboard, #"{"tap": [99, 120]}"#, #"{"tap": [99, 800]}"#).hits == ["save", "keys"])
  }

  @Test func aListsBackgroundIsNoOffset() {
    let background = element("Other", [-16, -844, 422, 2532])
    let list = element("CollectionView", [0, 0, 390, 844], nil, background, element("Cell", [0, 90, 390, 44], "row"))
    let json = Invocation("import", "-", input: element("Application", [0, 0, 390, 844], nil, list)).output
    #expect(json.contains(#""contentSize": [390, 844]"#) && !json.contains("contentOffset"))
  }

  @Test func wrappersAndBannersAreLookedThrough() throws {
    let window = element("Window", [0, 0, 390, 844], nil, element("Button", [20, 100, 200, 50], "save"))
    let agent = """
      {"type": "Application", "rect": {"x": 0, "y": 0, "width": 390, "height": 844}, "children": [
        {"type": "Button", "rawIdentifier": "save", "isEnabled": "1", "rect": {"x": 20, "y": 100, "width": 200, "height": 50}}]}
      """
    let maestro = #"{"attributes": {"resource-id": "save", "bounds": "[20,100][220,150]"}, "children": []}"#
    for text in [
      "<hierarchy>\(window)</hierarchy>", "<AppiumAUT>\(element("Window", [0, 0, 390, 844]))\(window)</AppiumAUT>",
      agent, #"{"value": \#(agent), "sessionId": "1"}"#, "Running on iPhone 16 [18.2]\n\n\(maestro)\nDone.",
    ] {
      #expect(try Replayed(text, #"{"tap": [99, 120]}"#).hits == ["save"], "\(text)")
    }
  }

  private func actions(_ items: String...) -> String {
    let start = #"{"type": "pointerMove", "x": 50, "y": 60}"#
    return #"{"actions": [{"type": "pointer", "actions": \#(list([start] + items + [#"{"type": "pointerUp"}"#]))}]}"#
  }

  @Test func actionsAreFoundInADriversLog() throws {
    let line = "[0a1b][HTTP] --> POST /actions " + actions()
    let replay = try Replayed(screen(), script: #"[0a1b][HTTP] {"using": "id"}"# + "\n\(line)\n\(line)\n")
    #expect(replay.script.samples.map(\.point.x) == [50, 50])
    #expect(replay.notes == ["the log holds 2 requests; the first is used"])
  }

  @Test func pressureBecomesForceAndARelativeMoveNeedsNoPlace() throws {
    let script = actions(
      #"{"type": "pointerDown", "pressure": 0.5}"#, #"{"type": "pause", "duration": 100}"#,
      #"{"type": "pointerDown", "pressure": 1}"#, #"{"type": "pointerMove", "origin": "pointer", "duration": 50}"#,
      #"{"type": "pointerMove", "origin": "pointer", "x": -8}"#)
    let samples = try Replayed(screen(), script: script).script.samples
    #expect(
      samples.map { [$0.time.seconds, $0.point.x, $0.force] } == [
        [0, 50, 3.3335], [0.1, 50, 6.667], [0.15, 42, 6.667], [0.15, 42, 6.667],
      ])
  }

  @Test func aMoveOfDaysIsRefused() {
    let script = actions(#"{"type": "pointerMove", "x": 9, "y": 9, "duration": 8e8}"#)
    #expect(refusal(screen(), script: script).contains("limit of 2,000,000 events"))
  }
}
