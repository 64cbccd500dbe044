import Testing

/// The commands that explain and mend, on objects that are made only as the replay runs.
struct LateObjectTests {
  private func folder(_ card: String, _ steps: String...) throws -> Folder {
    try Folder(["scene.json": screen(card), "touches.json": list(steps)])
  }

  @Test func fixDoesNotNameARecognizerThatIsPrivateToUIKit() throws {
    let result = try folder(card("UIView", #""contextMenu": ["Copy"]"#, with: [hold()]), press(1))
      .replay("fix @scene.json @touches.json --fire hold")
    let code = result.lines.filter { $0.hasPrefix("     ") && !$0.hasPrefix("     -") }
    #expect(result.status == 0 && !code.isEmpty && !code.contains { $0.contains("card._UI") }, "\(result.output)")
  }

  @Test func whyNamesIt() throws {
    let result = try folder(card("UIView", #""contextMenu": ["Copy"]"#, with: [hold()]), press(1))
      .replay("why @scene.json @touches.json hold")
    #expect(
      result.output.contains("card.clickPresentationFailure recognized") && result.output.contains("menu.times.hold"))
  }
}
