import Testing

struct ViewStateTests {
  private let top = tap(at: 195, 200)
  private let bottom = tap(at: 195, 700)
  private let counter = """
    struct Counter: View {
      @State var count = 0
      var body: some View { Color.red.onTapGesture { count += 1; print(count) } }
    }
    """

  @Test(arguments: [
    ("Counter().opacity(flag ? 0.9 : 1)", ["1", "2"]), ("Counter().id(flag)", ["1", "1"]),
    ("if flag { Counter() } else { Counter() }", ["1", "1"]),
    ("switch flag { case true: Counter(); case false: Counter() }", ["1", "1"]),
  ])
  func stateLastsAsLongAsItsViewsIdentity(view: String, expected: [String]) throws {
    let body = "VStack { \(view)\n Color.blue.onTapGesture { flag.toggle() } }"
    let run = try AppRun(body: body, members: "@State var flag = false", others: counter, top, bottom, top)
    #expect(run.printed == expected)
  }

  @Test func aRowKeepsItsStateWhenItMoves() throws {
    let body = """
      VStack { ForEach(names, id: \\.self) { _ in Counter() } }.onLongPressGesture { names.reverse() }
      """
    let press = #"{"press": [195, 200], "duration": 1}"#
    let run = try AppRun(body: body, members: #"@State var names = ["a", "b"]"#, others: counter, top, press, bottom)
    #expect(run.printed == ["1", "2"])
  }

  @Test func aBindingWritesThroughToAnElement() throws {
    let members = "struct Row: Identifiable { let id: Int; var taps = 0 }\n@State var rows = [Row(id: 1), Row(id: 2)]"
    let body =
      #"VStack { ForEach($rows) { $row in Color.red.onTapGesture { row.taps += 1; print(rows.map(\.taps)) } } }"#
    #expect(try AppRun(body: body, members: members, bottom, bottom).printed == ["[0, 1]", "[0, 2]"])
  }

  @Test(arguments: [
    ("@Observable final class Model { var isOpen = false }", "@State"),
    ("final class Model: ObservableObject { @Published var isOpen = false }", "@StateObject"),
  ])
  func aChangeOfTheModelRendersAgain(model: String, wrapper: String) throws {
    let body = #"if model.isOpen { Color.red.says("open") } else { Color.blue.onTapGesture { model.isOpen = true } }"#
    let run = try AppRun(body: body, members: "\(wrapper) var model = Model()", others: model, top, top)
    #expect(run.printed == ["open"])
  }

  @Test func theEnvironmentFlowsDown() throws {
    let others = """
      enum Mood { case glad, sad }
      extension EnvironmentValues { @Entry var mood: Mood = .glad }
      struct Face: View {
        @Environment(\\.mood) var mood
        @Environment(\\.isEnabled) var isEnabled
        var body: some View { Color.red.onTapGesture { print(mood, isEnabled) } }
      }
      """
    let run = try AppRun(body: #"VStack { Face(); Face().environment(\.mood, .sad) }"#, others: others, top, bottom)
    #expect(run.printed == ["glad true", "sad true"])
  }

  @Test func preferencesAreReducedOnTheWayUp() throws {
    let key = """
      struct Total: PreferenceKey {
        static var defaultValue = 0
        static func reduce(value: inout Int, nextValue: () -> Int) { value += nextValue() }
      }
      """
    let body = """
      VStack { ForEach([3, 4], id: \\.self) { Color.red.preference(key: Total.self, value: $0) } }
        .onPreferenceChange(Total.self) { print($0) }
      """
    #expect(try AppRun(body: body, others: key).printed == ["7"])
  }

  @Test func aViewIsToldWhenItComesAndGoes() throws {
    let body = """
      ZStack {
        Color.red
        if isShown { Color.blue.onAppear { print("in") }.onDisappear { print("out") } }
      }.onTapGesture { isShown.toggle() }
      """
    #expect(try AppRun(body: body, members: "@State var isShown = false", top, top).printed == ["in", "out"])
  }

  @Test func aTaskIsCancelledWhenItsIdChanges() throws {
    let body = """
      Color.red.onTapGesture { round += 1 }.task(id: round) {
        do { try await Task.sleep(for: .seconds(5)); print("done", round) } catch { print("cancelled") }
      }
      """
    let run = try AppRun(body: body, members: "@State var round = 0", wait(6), top, top, wait(6))
    #expect(run.printed == ["done 0", "cancelled", "done 2"])
  }

  @Test func aModifierOfTheAppsWrapsItsContent() throws {
    let modifier = """
      struct Loud: ViewModifier { func body(content: Content) -> some View { content.says("loud") } }
      """
    #expect(try AppRun(body: "Color.red.modifier(Loud())", others: modifier, top).printed == ["loud"])
    #expect(
      try AppRun(body: "ModifiedContent(content: Color.red, modifier: Loud())", others: modifier, top).printed == [
        "loud"
      ])
  }

  @Test func aContainerCanTakeItsSubviewsApart() throws {
    let body = """
      Group(subviews: Group { Color.red.says("first"); Color.red.says("second") }) { views in
        VStack { views[1]; views[0] }
      }
      """
    #expect(try AppRun(body: body, top, bottom).printed == ["second", "first"])
  }

  @Test func anUnknownViewTakesTheFrameThatItIsGiven() throws {
    let body = #"RemoteImage(url).resizable().square(100).says("hit")"#
    #expect(try AppRun(body: body, tap(at: 235, 468), tap(at: 300, 428)).printed == ["hit"])
  }

  @Test(arguments: ["Store.shared.items", "Array(zip(Store.shared.items, 0...))"])
  func unknownDataGivesSomeRows(data: String) throws {
    let body = #"VStack { ForEach(\#(data), id: \.self) { _ in Color.red.says("row") } }"#
    #expect(try AppRun(body: body, tap(at: 195, 50)).printed == ["row"])
  }

  @Test func aBodyThatCostsTooMuchOverManyRowsIsGivenUp() throws {
    let row = """
      struct Row: View {
        var body: some View {
          let _ = (0..<40).map { _ in String(repeating: "x", count: 1_000_000).utf8.count }
          Color.red.onAppear { print("row") }
        }
      }
      """
    let app = try AppRun(body: "VStack { ForEach(0..<50) { _ in Row() } }", others: row)
    #expect(app.gaps == ["limit: body"])
    #expect((1..<50).contains(app.printed.count))
  }

  @Test func unknownRowsDoNotMultiply() throws {
    let rows = #"ForEach(Store.shared.items) { _ in Color.red.onAppear { print("row") } }"#
    #expect(try AppRun(body: "VStack { ForEach(Store.shared.groups) { _ in \(rows) } }").printed.count == 20 * 3)
    #expect(try AppRun(body: "VStack { ForEach(0..<5) { _ in \(rows) } }").printed.count == 3 * 20 + 2 * 3)
  }

  @Test(arguments: [
    "VStack { Screen() }", "VStack { Screen(); Screen() }",
    "Color.red.onChange(of: count, initial: true) { count += 1 }",
  ])
  func aTreeThatNeverEndsIsCutOffWithAGap(body: String) throws {
    #expect(try !AppRun(body: body, members: "@State var count = 0", top).gaps.isEmpty)
  }
}
