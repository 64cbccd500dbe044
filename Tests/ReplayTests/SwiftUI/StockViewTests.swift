import Testing

struct StockViewTests {
  @Test(arguments: [(17, ["tap", "true"]), (18, ["true"])])
  func aToggleSharesItsTapOnlyBefore18(ios: Int, expected: [String]) throws {
    let body = #"Toggle("Wi-Fi", isOn: $isOn).labelsHidden().says("tap").onChange(of: isOn) { print(isOn) }"#
    #expect(try AppRun(body: body, members: "@State var isOn = false", ios: ios, centreTap).printed == expected)
  }

  @Test func aStepperStopsAtItsLimit() throws {
    let body = #"Stepper("Cups", value: $cups, in: 0...2).labelsHidden().onChange(of: cups) { print(cups) }"#
    let plus = tap(at: 220, 428)
    #expect(
      try AppRun(body: body, members: "@State var cups = 1", plus, plus, tap(at: 170, 428)).printed == ["2", "1"])
  }

  @Test func aPickerSelectsByTag() throws {
    func picker(_ style: String) -> String {
      #"Picker("Size", selection: $size) { Text("S").tag(1); Text("L").tag(3) }.pickerStyle(.\#(style))"#
        + ".onChange(of: size) { print(size) }"
    }
    let state = "@State var size = 1"
    #expect(try AppRun(body: picker("segmented"), members: state, tap(on: "Text:L")).printed == ["3"])
    #expect(try AppRun(body: picker("menu"), members: state, tap(on: "Text:S"), tap(on: "Button:L")).printed == ["3"])
  }

  @Test(arguments: [
    ("ScrollView { Color.red.frame(height: 2000) }", slowDrag(0, -60)),
    ("Slider(value: .constant(0.5)).simultaneousGesture(TapGesture())", slowDrag(100, 0)),
    (#"Toggle("Wi-Fi", isOn: .constant(true))"#, tap(at: 365, 428)),
  ])
  func anIdentifierStandsForItsStockView(view: String, step: String) throws {
    let run = try AppRun(body: view + #".accessibilityIdentifier("it")"#, step, #"{"expect": {"fires": ["it"]}}"#)
    #expect(run.fired.contains("it"))
  }

  @Test func aContextMenuTakesTheTouchFromItsButton() throws {
    let body = #"Button("Go") { print("go") }.contextMenu { Button("Copy") { print("copy") } }"#
    #expect(
      try AppRun(body: body, hold(for: 1), tap(on: "Button:Copy"), tap(on: "Button:Go")).printed == ["copy", "go"])
  }

  @Test func aLinkPushesItsValueAndSwipeBackPopsIt() throws {
    let body = """
      NavigationStack(path: $path) {
        List(0..<3) { row in NavigationLink("Row \\(row)", value: row) }
          .navigationDestination(for: Int.self) { Text("Page \\($0)") }
      }.onChange(of: path) { print(path) }
      """
    let run = try AppRun(
      body: body, members: "@State var path: [Int] = []", tap(on: "Text:Row 1"), settle, drag(300, 0, from: [2, 400]),
      settle)
    #expect(run.printed == ["[1]", "[]"])
  }

  @Test func aToolbarsButtonsCanBeTapped() throws {
    let body = """
      NavigationStack {
        Color.red.toolbar {
          ToolbarItem(placement: .topBarLeading) { Button("Edit") { print("edit") } }
          ToolbarItem(placement: .bottomBar) { Button("Add") { print("add") } }
        }
      }
      """
    #expect(try AppRun(body: body, tap(on: "Button:Edit"), tap(on: "Button:Add")).printed == ["edit", "add"])
  }

  @Test func tabsAndPagesChangeTheSelection() throws {
    let tabs = """
      TabView(selection: $tab) {
        Color.red.says("first").tabItem { Text("One") }.tag(0)
        Color.blue.says("second").tabItem { Text("Two") }.tag(1)
      }
      """
    let state = "@State var tab = 0"
    #expect(try AppRun(body: tabs, members: state, tap(on: "Button:Two"), centreTap).printed == ["second"])
    let turn = drag(-280, 0, from: [330, 400])
    #expect(
      try AppRun(body: tabs + ".tabViewStyle(.page)", members: state, turn, settle, centreTap).printed == ["second"])
  }

  @Test func aSwipedRowShowsItsActions() throws {
    let body =
      #"List { ForEach(names, id: \.self) { Text($0) }.onDelete { names.remove(atOffsets: $0); print(names) } }"#
    let swipe = drag(-100, 0, from: [300, 104])
    let run = try AppRun(body: body, members: #"@State var names = ["a", "b"]"#, swipe, tap(on: "Button:Delete"))
    #expect(run.printed == [#"["b"]"#])
  }

  @Test func aPullRefreshesAList() throws {
    let body = #"List { Text("a") }.refreshable { print("refreshed") }"#
    #expect(try AppRun(body: body, drag(0, 450, from: [195, 200])).printed == ["refreshed"])
  }

  @Test func aSheetCoversItsPresenterUntilItIsDismissed() throws {
    let sheet = """
      struct Sheet: View {
        @Environment(\\.dismiss) var dismiss
        var body: some View { Button("Close") { dismiss() } }
      }
      """
    let body = """
      Color.red.onTapGesture { print("open"); isOpen = true }
        .sheet(isPresented: $isOpen, onDismiss: { print("closed", isOpen) }) { Sheet() }
      """
    let low = tap(at: 195, 700)
    let run = try AppRun(
      body: body, members: "@State var isOpen = false", others: sheet, low, settle, low, tap(on: "Button:Close"),
      settle, low)
    #expect(run.printed == ["open", "closed false", "open"])
  }

  @Test func anAlertRunsTheChosenAction() throws {
    let body = """
      Color.red.alert("Delete?", isPresented: $asks) {
        Button("Yes", role: .destructive) { print("yes") }
        Button("No", role: .cancel) { print("no") }
      }
      """
    #expect(
      try AppRun(body: body, members: "@State var asks = true", settle, tap(on: "Button:No"), settle).printed == ["no"])
  }
}
