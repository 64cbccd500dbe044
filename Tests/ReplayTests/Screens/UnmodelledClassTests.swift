import Testing

struct UnmodelledClassTests {
  @Test(arguments: ["UIDatePicker", "UISearchBar", "UICalendarView"])
  func aStockClassWithNoModelIsAGapOnceATouchReachesIt(className: String) throws {
    let scene = screen(card(className))
    #expect(try Replayed(scene, aTap).summary.gaps.map(\.text) == [className])
    #expect(try Replayed(scene, tap(at: 300, 600)).summary.gaps.isEmpty)
  }
}
