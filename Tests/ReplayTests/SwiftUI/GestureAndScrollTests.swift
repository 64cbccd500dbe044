import Testing

/// The expected results of the first two tests are the runs of github.com/NiccoloBargioni/ZTronScrollView.
struct GestureAndScrollTests {
  private func page(_ modifier: String) -> String { "ScrollView { Color.red.frame(height: 2000).\(modifier) }" }

  @Test(arguments: [
    ("gesture(DragGesture())", [true, false, false]),
    ("simultaneousGesture(DragGesture())", [true, true, false]),
    ("gesture(DragGesture(minimumDistance: 20))", [true, true, true]),
    ("gesture(DragGesture(), including: .subviews)", [true, true, true]),
    ("onTapGesture {}", [true, true, true]),
  ])
  func whetherAPageScrollsDependsOnTheVersion(modifier: String, expected: [Bool]) throws {
    #expect(try [17, 18, 26].map { try AppRun(body: page(modifier), ios: $0, slowDrag(0, -60)).scrolls } == expected)
  }

  @Test func anOlderSDKKeepsItsEngine() throws {
    #expect(try AppRun(body: page("simultaneousGesture(DragGesture())"), ios: 26, sdk: 18, slowDrag(0, -60)).scrolls)
    #expect(try AppRun(body: page("gesture(DragGesture())"), ios: 18, sdk: 17, slowDrag(0, -60)).scrolls)
  }

  @Test(arguments: [17, 18, 26]) func aDragAcrossTheAxisIsLeftToTheGesture(ios: Int) throws {
    let run = try AppRun(
      body: page(#"gesture(DragGesture().onEnded { _ in print("swiped") })"#), ios: ios, slowDrag(80, 0))
    #expect(run.printed == ["swiped"] && !run.scrolls)
  }

  @Test(arguments: [17, 18, 26]) func scrollingFromAButtonDoesNotFireIt(ios: Int) throws {
    let body = #"ScrollView { Button(action: { print("go") }) { Color.red.frame(height: 2000) } }"#
    let run = try AppRun(body: body, ios: ios, slowDrag(0, -60))
    #expect(run.scrolls && run.printed.isEmpty)
  }

  @Test func aNormalDragAroundAScrollViewRestsOnAGuess() throws {
    let run = try AppRun(body: page("id(1)") + ".gesture(DragGesture())", slowDrag(0, -60))
    #expect(run.scrolls && run.gaps == ["assumed: sw.scroll.around"])
  }

  @Test func scrollDisabledStopsIt() throws {
    #expect(try !AppRun(body: page("id(1)") + ".scrollDisabled(true)", slowDrag(0, -60)).scrolls)
  }

  @Test func aLazyStackMakesRowsAsTheyComeIntoView() throws {
    let body = """
      ScrollView {
        LazyVStack(spacing: 0) { ForEach(0..<10000) { row in Color.red.frame(height: 400).onAppear { print(row) } } }
      }
      """
    #expect(try AppRun(body: body).printed == ["0", "1"])
    #expect(try AppRun(body: body, drag(0, -200, in: 4, from: [195, 700])).printed == ["0", "1", "2"])
  }

  @Test func aProxyScrollsToARow() throws {
    let body = """
      ScrollViewReader { proxy in
        Button("Jump") { proxy.scrollTo(40, anchor: .top) }
        List(0..<80, id: \\.self) { row in Button("Row \\(row)") { print(row) } }
      }
      """
    #expect(
      try AppRun(body: "VStack { \(body) }", tap(on: "Button:Jump"), settle, tap(on: "Text:Row 40")).printed == ["40"])
  }
}
