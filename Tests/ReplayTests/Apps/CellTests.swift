import Testing

/// What lies inside a table's cell.
struct CellTests {
  static func table(row: String, beside other: String = "") -> String {
    """
    class Screen: UITableViewController {
      override func tableView(_ t: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }
      override func tableView(_ t: UITableView, didSelectRowAt path: IndexPath) { print(path.row) }
      override func tableView(_ t: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell(), button = UIButton(frame: CGRect(x: 0, y: 0, width: 100, height: 44))
        \(row)
        return cell
      }
    }
    \(other)
    """
  }

  /// Source: github.com/Lickability/PinpointKit/pull/277, and the post that the rule `cell.lazy-content` names.
  @Test(arguments: [
    ("cell.addSubview(button)", 14, "contentView"), ("cell.addSubview(button)", 13, "button"),
    ("_ = cell.contentView; cell.addSubview(button)", 14, "button"),
    ("cell.contentView.addSubview(button)", 14, "button"),
  ])
  func aContentViewCoversWhatWasAddedBeforeItsFirstUse(row: String, ios: Int, hit: String) throws {
    #expect(try AppRun(Self.table(row: row), keys: #""ios": \#(ios)"#, tap(at: 50, 60)).hits == [hit])
  }

  @Test func anAccessoryViewIsNotCovered() throws {
    #expect(try AppRun(Self.table(row: "cell.accessoryView = button"), tap(at: 330, 69)).hits == ["button"])
  }

  @Test func aRowCanBeNamedByTheTextOfItsConfiguration() throws {
    let row =
      #"var content = cell.defaultContentConfiguration(); content.text = "No \(path.row)"; cell.contentConfiguration = content"#
    #expect(try AppRun(Self.table(row: row), tap(on: "UITableViewCell:No 2")).printed == ["2"])
  }

  @Test func anAppsConfigurationMakesTheContentAndItsHeight() throws {
    let tall = """
      struct Tall: UIContentConfiguration {
        func makeContentView() -> UIView & UIContentView {
          let tall = UIControl()
          tall.heightAnchor.constraint(equalToConstant: 200).isActive = true
          return tall
        }
      }
      """
    let row = "cell.configurationUpdateHandler = { cell, _ in cell.contentConfiguration = Tall() }"
    #expect(
      try AppRun(Self.table(row: row, beside: tall), tap(at: 200, 240), tap(at: 200, 250)).hits == ["tall", "tall#2"])
  }

  @Test func aConfigurationThatIsUnknownIsAGap() throws {
    let app = try AppRun(Self.table(row: "cell.contentConfiguration = ConfigurationFromAPackage()"))
    #expect(app.details == ["this content configuration is not modelled"])
  }
}
