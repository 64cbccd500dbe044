import Foundation
import Testing

struct GoldenTests {
  private let folder = try! Folder([
    "a/scene.json": screen(with: [tap()]),
    "a/off.scene.json": #"{"extends": "scene.json", "patch": {"tap": {"isEnabled": false}}}"#,
    "a/one.touches.json": list([aTap]), "b&c/scene.json": screen(with: [pan()]),
    "b&c/pull.touches.json": list([drag(0, 99)]),
  ])

  @Test func aCaseFailsUntilItIsRecorded() throws {
    #expect(folder.replay("test @").status == 1)
    #expect(folder.replay("test @ --record").lines.last == "0 passed, 0 failed, 3 recorded")
    #expect(
      try contents(folder["a/one.kvo"]) == "tap state changed to 3\n"
        && contents(folder["a/off.one.outcome"]) == "0 hit screen 1\n")
    #expect(folder.replay("test @").lines == ["3 passed, 0 failed"])
    #expect(
      ["1/2", "2/2"].map { folder.replay("test @ --shard \($0)").output } == [
        "2 passed, 0 failed\n", "1 passed, 0 failed\n",
      ])
  }

  @Test func recordingRewritesOnlyTheGoldensThatExist() throws {
    try folder.write(Data("stale\n".utf8), to: "a/one.kvo")
    #expect(folder.replay("test @a/one.kvo --record").status == 0)
    #expect(
      try contents(folder["a/one.kvo"]) != "stale\n" && !FileManager.default.fileExists(atPath: folder["a/one.outcome"])
    )
  }

  @Test func aBadCaseStopsNoOtherAndCIIsTold() throws {
    _ = folder.replay("test @ --record")
    try folder.write(Data("{".utf8), to: "a/off.scene.json")
    try folder.write(Data("<old>\n".utf8), to: "b&c/pull.kvo")
    let result = folder.replay("test @ --junit @report.xml", environment: ["GITHUB_ACTIONS": "true"])
    #expect(
      result.status == 2 && result.lines.contains("1 passed, 1 failed, 1 could not run")
        && result.lines.last?.hasSuffix("--record") == true)
    #expect(
      result.lines.count { $0.hasPrefix("::error file=") } == 2 && result.errors.contains("off.scene.json:1:2: error"))
    let report = try contents(folder["report.xml"])
    #expect(
      report.contains(#"tests="3" failures="1" errors="1""#) && report.contains("b&amp;c")
        && report.contains("-&lt;old&gt;"))
  }

  @Test(arguments: [
    ("a/renamed.kvo", "is a golden with no case"), ("a/gone.one.outcome", "is a golden with no case"),
    ("a/touches.json", "a script is named"), ("a/two.touches.json.txt", "a script is named"),
    ("a/Other-Scene.json", "a scene is named"), ("c/scene.json", "no NAME.touches.json is beside it"),
  ])
  func aFileThatTakesNoPartIsReported(name: String, problem: String) throws {
    _ = folder.replay("test @ --record")
    try folder.write(Data("{}".utf8), to: name)
    let result = folder.replay("test @", environment: ["GITHUB_ACTIONS": "true"])
    #expect(result.status == 0 && result.errors.contains(name) && result.errors.contains(problem))
    #expect(result.lines.count { $0.hasPrefix("::warning file=") } == 1)
  }

  @Test func aSceneThatOnlyOthersExtendIsNotReported() throws {
    try folder.write(Data(screen().utf8), to: "base/scene.json")
    try folder.write(Data(#"{"extends": "../base/scene.json"}"#.utf8), to: "b&c/scene.json")
    #expect(folder.replay("test @ --record --shard 1/3").errors == "")
  }

  @Test func aFolderWithTheNameOfAFileIsSearched() throws {
    let folder = try Folder(["x.json/scene.json": screen(), "x.json/one.touches.json": list([aTap])])
    #expect(folder.replay("test @ --record").lines.last == "0 passed, 0 failed, 1 recorded")
  }

  @Test func aGoldenThatIsABrokenLinkIsAnError() throws {
    _ = folder.replay("test @ --record")
    try FileManager.default.removeItem(atPath: folder["a/one.kvo"])
    try FileManager.default.createSymbolicLink(atPath: folder["a/one.kvo"], withDestinationPath: "gone")
    #expect(folder.replay("test @").status == 2)
  }

  @Test func aJUnitReportMakesItsFolderAndHasTimes() throws {
    _ = folder.replay("test @ --junit @build/reports/touches.xml")
    #expect(try contents(folder["build/reports/touches.xml"]).ranges(of: " time=").count == 5)
  }

  @Test func casesOnOneAppKeepTheirOwnAssumptions() throws {
    func scene(_ value: Int) -> String { #"{"root": {}, "sources": ["../App"], "assume": {"model.count": \#(value)}}"# }
    let script = #"[{"run": "show()"}]"#
    let folder = try Folder([
      "App/Show.swift": "func show() { print(model.count) }", "one/scene.json": scene(1), "two/scene.json": scene(2),
      "one/a.touches.json": script, "two/a.touches.json": script, "one/a.kvo": "1\n", "two/a.kvo": "2\n",
    ])
    #expect(folder.replay("test @").lines == ["2 passed, 0 failed"])
  }

  @Test func findingNoCaseIsAnError() throws {
    #expect(try Folder().replay("test @").errors.contains("no case found"))
  }
}
