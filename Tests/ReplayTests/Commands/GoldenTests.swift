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

  @Test func findingNoCaseIsAnError() throws {
    #expect(try Folder().replay("test @").errors.contains("no case found"))
  }
}
