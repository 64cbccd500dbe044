import Testing

/// The source is Apple's page on `UIAlertController`. Where its buttons lie is assumed.
struct AlertTests {
  private func replay(_ style: String, _ steps: String...) throws -> AppRun {
    let members = """
      override func viewDidAppear(_ animated: Bool) {
        let alert = UIAlertController(title: nil, message: nil, preferredStyle: .\(style))
        alert.addAction(UIAlertAction(title: "Delete", style: .destructive) { _ in print("delete", self.presentedViewController == nil) })
        alert.addAction(UIAlertAction(title: "Cancel", style: .cancel) { _ in print("cancel") })
        present(alert, animated: true)
      }
      """
    return try AppRun(files: ["App.swift": controller(didLoad: "", members: members)], steps)
  }

  @Test func anActionRunsOnceTheAlertHasGone() throws {
    #expect(try replay("alert", tap(on: "Button:Delete")).printed == ["delete true"])
  }

  @Test func aTapOutsideCancelsOnlyAnActionSheet() throws {
    #expect(try replay("actionSheet", aTap).printed == ["cancel"])
    #expect(try replay("alert", aTap).replayed.all(.screen, .print).isEmpty)
  }
}
