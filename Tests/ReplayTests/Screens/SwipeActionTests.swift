import Testing

/// The sources are the header of `UISwipeActionsConfiguration`, and the decompilation of `_UISwipeHandler`.
struct SwipeActionTests {
  private let actions = """
    func tableView(_ table: UITableView, trailingSwipeActionsConfigurationForRowAt path: IndexPath) -> UISwipeActionsConfiguration? {
      UISwipeActionsConfiguration(actions: ["Archive", "Flag"].map { title in
        UIContextualAction(style: .normal, title: title) { _, _, done in print(title, path.row); done(true) }
      })
    }
    """
  private let open = drag(-120, 0, from: [300, 250])

  @Test func aSwipeShowsTheButtonsAndOneOfThemClosesTheRow() throws {
    let app = try ListCallbackTests.table(actions, open, tap(on: "Button:Flag"), tap(at: 350, 250))
    #expect(app.printed == ["Flag 1", "select 1"])
  }

  @Test func aFullSwipeRunsTheFirstAction() throws {
    #expect(try ListCallbackTests.table(actions, drag(-300, 0, from: [370, 250])).printed == ["Archive 1"])
  }

  @Test func aTapElsewhereOnlyClosesIt() throws {
    #expect(try ListCallbackTests.table(actions, open, tap(at: 150, 450), tap(at: 150, 550)).printed == ["select 4"])
  }

  @Test(arguments: [(-20.0, 0.0), (120, 0), (-30, 60)])
  func aShortSwipeTheOtherSideOrASlantOpensNothing(dx: Double, dy: Double) throws {
    #expect(
      try !ListCallbackTests.table(actions, drag(dx, dy, from: [200, 250])).replayed.has("system swipeActionsOpened"))
  }

  @Test func anEditableRowHasDelete() throws {
    let commit = """
      func tableView(_ table: UITableView, canEditRowAt path: IndexPath) -> Bool { path.row == 1 }
      func tableView(_ table: UITableView, commit style: UITableViewCell.EditingStyle, forRowAt path: IndexPath) { print(style, path.row) }
      """
    let app = try ListCallbackTests.table(commit, drag(-300, 0, from: [370, 350]), open, tap(on: "Button:Delete"))
    #expect(app.printed.last == "delete 1" && !app.printed.contains("delete 2"))
  }

  @Test func aSceneGivesACellItsButtons() throws {
    let row = view("row", [0, 180, 390, 44], "UITableViewCell", #""leadingSwipeActions": ["Pin"]"#)
    let trace = try Replayed(
      screen(view("list", [0, 0, 390, 844], "UITableView", holding: [row])), drag(100, 0), tap(at: 30, 200))
    #expect(trace.has("control UISwipeActionStandardButton touchUpInside") && !trace.fired.contains("row"))
  }
}
