import Testing

struct ReportTests {
  private func page(didLoad body: String, members: String = "", _ step: String) throws -> String {
    try Folder(["App.swift": controller(didLoad: body, members: members), "t": list([step])])
      .replay("@App.swift @t --format html").output
  }

  private static let tap = "card.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(act)))"

  @Test func aSheetThatHandsItsDragToAListHasAChartForEach() {
    let files = ["scene.json", "raise.touches.json"].map { fixture("basics/sheet-hands-drag-to-list/" + $0) }
    let page = Invocation(files + ["--format", "html"]).output
    #expect(page.contains("<b>sheet</b> goes from y 403 to 57; <b>list</b> scrolls from y 0 to "))
  }

  /// A linear animation of 0.5 s has 30 frames, and is half way after 15.
  @Test func anAnimationIsDrawnOnItsWay() throws {
    let slide = "UIView.animate(withDuration: 0.5, delay: 0, options: .curveLinear) { self.card.frame.origin.y = 400 }"
    let page = try page(didLoad: Self.tap, members: "@objc func act() { \(slide) }", aTap)
    let text = try #require(page.firstMatch(of: /data-values="([^"]*)"/)?.1)
    let values = text.split(separator: " ").compactMap { Double($0) }
    #expect(values.count == 31 && values.first == 100 && values.last == 400)
    #expect(abs(values[15] - 250) < 0.1)
  }

  @Test func aRefusalLinksToTheLineThatReturnedItAndKeepsThatAsText() throws {
    let page = try page(
      didLoad: Self.tap + "\ncard.gestureRecognizers?.first?.delegate = self",
      members: """
        @objc func act() {}
        func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
          return 2 < 1 // </pre><script>
        }
        """, aTap)
    #expect(page.contains(">shouldBegin: App.swift:10</a>"))
    #expect(page.contains("return 2 &lt; 1 // &lt;/pre&gt;&lt;script&gt;</mark>"))
  }

  @Test func aStillScreenHasNoChart() throws {
    let page = try page(didLoad: Self.tap, members: "@objc func act() {}", aTap)
    #expect(!page.contains("Moves:") && !page.contains("lane chart"))
  }
}
