import Testing

struct ViewLayoutTests {
  private static let marks = """
    extension View {
      func mark() -> some View {
        onGeometryChange(for: CGRect.self, of: { $0.frame(in: .global) }) { frame in
          print(frame.minX, frame.minY, frame.width, frame.height)
        }
      }
    }
    """

  private func frame(_ body: String, members: String = "") throws -> [Double] {
    let run = try AppRun(body: body, members: members, others: Self.marks)
    return run.printed.last?.split(separator: " ").compactMap { Double($0) } ?? []
  }

  @Test(
    arguments: [
      ("Color.red.mark()", [0, 47, 390, 763]),
      ("Color.red.mark().ignoresSafeArea()", [0, 0, 390, 844]),
      ("Color.red.mark().ignoresSafeArea(edges: .bottom)", [0, 47, 390, 797]),
      ("Color.red.mark().padding()", [16, 63, 358, 731]),
      ("Color.red.frame(width: 100, height: 63).mark()", [145, 397, 100, 63]),
      ("Color.red.mark().frame(maxWidth: 200, maxHeight: 63)", [95, 397, 200, 63]),
      ("Color.red.aspectRatio(2, contentMode: .fit).mark()", [0, 331, 390, 195]),
      ("Color.red.square(40).mark().position(x: 100, y: 100)", [80, 127, 40, 40]),
      ("Color.red.overlay(alignment: .bottomTrailing) { Color.blue.square(40).mark() }", [350, 770, 40, 40]),
      ("Color.red.safeAreaInset(edge: .top, spacing: 0) { Color.blue.frame(height: 50).mark() }", [0, 47, 390, 50]),
      ("GeometryReader { Color.red.square($0.size.width / 2).mark() }", [0, 47, 195, 195]),
    ] as [(String, [Double])])
  func aViewAnswersItsOffer(body: String, expected: [Double]) throws {
    #expect(try frame(body) == expected)
  }

  @Test(
    arguments: [
      ("HStack { Color.red; Color.blue.mark() }", [199, 47, 191, 763]),
      ("HStack(spacing: 0) { Color.red.mark(); Color.blue.frame(width: 300) }", [0, 47, 90, 763]),
      (
        "HStack(spacing: 0) { Color.red; Color.blue.frame(maxWidth: 300).mark().layoutPriority(1) }",
        [90, 47, 300, 763]
      ),
      ("VStack(spacing: 0) { Spacer(); Color.red.square(100).mark() }", [145, 710, 100, 100]),
      ("ZStack(alignment: .topLeading) { Color.red; Color.blue.square(30).mark() }", [0, 47, 30, 30]),
      ("ScrollView { Color.red.frame(height: 2000).mark() }", [0, 47, 390, 2000]),
      ("ViewThatFits { Color.red.square(500); Color.blue.square(63).mark() }", [163.5, 397, 63, 63]),
    ] as [(String, [Double])])
  func aContainerSharesOutItsRoom(body: String, expected: [Double]) throws {
    let found = try frame(body)
    #expect(found.count == 4 && zip(found, expected).allSatisfy { abs($0 - $1) < 0.34 }, "\(found)")
  }

  @Test func anAdaptiveGridHasAsManyColumnsAsFit() throws {
    let grid = """
      LazyVGrid(columns: [GridItem(.adaptive(minimum: 100), spacing: 0)], spacing: 0) {
        ForEach(0..<6) { Color.red.frame(height: 100).says("\\($0)") }
      }
      """
    #expect(try AppRun(body: grid, tap(at: 330, 480), tap(at: 60, 380)).printed == ["5", "0"])
  }

  @Test func theAppsLayoutPlacesItsSubviews() throws {
    let stairs = """
      struct Stairs: Layout {
        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
          CGSize(width: 200, height: 163)
        }
        func placeSubviews(in room: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
          for (step, view) in subviews.enumerated() {
            let shift = CGFloat(step) * 100
            view.place(at: CGPoint(x: room.minX + shift, y: room.minY + shift), proposal: .unspecified)
          }
        }
      }
      """
    let body = "Stairs { Color.red.square(50); Color.red.square(50).mark() }"
    #expect(try frame(body, members: stairs) == [195, 447, 50, 50])
  }

  @Test func theSizeOfATextIsAnEstimate() throws {
    let run = try AppRun(body: #"Text("Pay").says("paid")"#, tap(on: "Text:Pay"))
    #expect(run.printed == ["paid"])
    #expect(run.summary.gaps.contains { $0.kind == "estimate" && $0.text == "Text:Pay" })
  }
}
