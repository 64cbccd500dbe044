import Testing

/// Observation 2 shows the pass twice.
struct HitPassTests {
  @Test func withSourcesAnOverrideRunsTwiceBeforeTheTouchJoinsTheEvent() throws {
    let cover = """
      class Screen: UIView {
        override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
          print(event?.allTouches?.count ?? 0)
          return self
        }
      }
      """
    #expect(try AppRun(cover, aTap).printed == ["0", "0"])
  }
}
