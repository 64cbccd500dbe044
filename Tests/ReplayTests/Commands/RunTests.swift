import Foundation
import ReplayReports
import Testing
import TouchReplay

struct RunTests {
  private let folder = try! Folder([
    "s": screen(card("UIButton"), with: [pan(), hold()]), "t": list([drag(0, 24, in: 3.0 / 60)]),
    "miss": #"[{"tap": [-5, 9]}]"#,
  ])

  @Test func optionsNarrowAndWidenTheLog() {
    #expect(
      folder.replay("@s @t").lines == [
        "pan state changed to 1", "hold state changed to 5", "pan state changed to 2", "pan state changed to 3",
      ])
    #expect(folder.replay("run --observe hold -- @s @t").lines == ["hold state changed to 5"])
    let long = Invocation(folder["s"], "-", "--all-changes", input: list([drag(0, 48, in: 4.0 / 60)]))
    #expect(long.lines.count { $0.hasSuffix("2") } == 3)
  }

  @Test func jsonHasOneRecordPerLineWithStableFields() {
    let line =
      #"{"t": 0.033333, "kind": "action", "recognizer": "pan", "state": "began", "location": [150, 216], "translation": [0, 6], "velocity": [0, 479.996]}"#
    #expect(folder.replay("@s @t --format=json --show action").lines.first == line)
    let hit = #"{"view": null, "location": null, "asked": [{"view": "UIWindow", "verdict": "outside"}], "chain": []}"#
    #expect(folder.replay("hit @s -5,10 --format json").lines == [hit])
  }

  @Test func outcomeLeavesOutDragEvents() {
    #expect(
      folder.replay("@s @t --format outcome --show control").lines == [
        "0 control card touchDown", "0.033333 control card touchCancel",
      ])
  }

  @Test func anEmptyLogComesWithANote() throws {
    #expect(folder.replay("@s @miss").errors.contains("the finger at (-5, 9) hit nothing"))
    #expect(Invocation("-", folder["t"], input: screen()).errors.contains("no recognizer took part"))
  }

  @Test func expectPrintsADiffAndIgnoresLineEndings() throws {
    let log = folder.replay("@s @t").output
    try folder.write(Data(log.replacing("\n", with: "\r\n").utf8), to: "good")
    try folder.write(Data(log.replacing("to 3", with: "to 4").utf8), to: "bad")
    #expect(folder.replay("@s @t --expect @good").status == 0)
    let result = folder.replay("@s @t --expect @bad")
    #expect(result.status == 1 && result.lines.suffix(2) == ["-pan state changed to 4", "+pan state changed to 3"])
  }

  @Test func aDiffSplitsIntoHunks() {
    let old = (1...20).map(String.init)
    let diff = Diff.unified(
      expected: old.joined(separator: "\n"), actual: (["0"] + old.dropLast()).joined(separator: "\n"), expectedName: "g"
    )
    #expect(
      diff == [
        "--- g", "+++ actual", "@@ -1,3 +1,4 @@", "+0", " 1", " 2", " 3", "@@ -17,4 +18,3 @@", " 17", " 18", " 19",
        "-20",
      ])
  }

  @Test func outputIsWholeOrAbsentAndNeverOverAnInput() throws {
    #expect(folder.replay("@s @t -o @out").output.isEmpty)
    let written = try contents(folder["out"])
    try folder.write(Data(list([drag(0, 99), run("print(1 / 0)")]).utf8), to: "faulty")
    #expect(folder.replay("@s @faulty -o @out").status == 2 && written == folder.replay("@s @t").output)
    #expect(
      try contents(folder["out"]) == written
        && !FileManager.default.contentsOfDirectory(atPath: folder.path).contains { $0.hasSuffix("tmp") })
    #expect(folder.replay("@s @t -o @./t").errors.contains("which is an input"))
  }

  @Test(arguments: [
    ("@t @s", "the files are swapped"), ("@s", "missing TOUCHES"), ("@s @t --fromat json", "did you mean '--format'?"),
    ("@s @t --format jsno", "did you mean 'json'?"),
    ("@s @t --show hit", "needs '--format"), ("@s @t --observe card", "not a UIGestureRecognizer"),
    ("lnit @s", "did you mean 'lint'?"), ("@s @none", "no such file"),
    ("hit @s 9", "expected a point"), ("why @s @t pna", "did you mean 'pan'?"), ("fix @s @t", "--fire"),
    ("rules tap.intervl", "did you mean 'tap.interval'?"),
  ])
  func badUsageExitsWith2AndPrintsNoResult(line: String, message: String) {
    let result = folder.replay(line)
    #expect(result.status == 2 && result.output.isEmpty && result.errors.contains(message), "\(result.errors)")
  }

  @Test func theReportKeepsLabelsAsText() {
    let page = Invocation(
      "-", folder["t"], "--format", "html", input: screen(view("</script><b>'x", with: [pan(#"\"><i>"#)]))
    ).output
    #expect(
      page.contains("&lt;/script&gt;&lt;b&gt;&#39;x") && !page.contains("<b>'x") && !page.contains("\"><i>")
        && !page.contains("http:"))
  }

  @Test func theLibraryReplaysAndCompares() throws {
    let path = fixture("basics/single-and-double-tap/")
    let replay = try Replay(scene: path + "fixed.scene.json", touches: path + "twice.touches.json")
    try replay.compare(withGolden: path + "fixed.twice.outcome")
    #expect(try replay.fires("double") && !replay.fires("single"))
    #expect(
      #expect(throws: ReplayError.self) { try replay.compare(withGolden: path + "twice.kvo") }?.description.contains(
        "-single state changed to 3") == true)
    #expect(
      #expect(throws: ReplayError.self) { try Replay(sceneText: "{", touchesText: "[]") }?.description.hasPrefix(
        "scene:1:2: error:") == true)
  }
}
