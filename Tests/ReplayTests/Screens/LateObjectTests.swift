import Testing

/// The commands that explain and mend, on objects that are made only as the replay runs.
struct LateObjectTests {
  private func folder(_ card: String, _ steps: String...) throws -> Folder {
    try Folder(["scene.json": screen(card), "touches.json": list(steps)])
  }

  @Test func fixLeavesARecognizerThatNoPatchCanName() throws {
    let result = try folder(card("UIView", #""contextMenu": ["Copy"]"#, with: [hold()]), press(1))
      .replay("fix @scene.json @touches.json --fire hold")
    #expect(result.status == 1)
  }

  @Test func whyNamesIt() throws {
    let result = try folder(card("UIView", #""contextMenu": ["Copy"]"#, with: [hold()]), press(1))
      .replay("why @scene.json @touches.json hold")
    #expect(
      result.output.contains("card.clickPresentationFailure recognized") && result.output.contains("menu.times.hold"))
  }
}
