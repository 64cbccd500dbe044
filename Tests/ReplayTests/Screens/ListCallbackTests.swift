import Testing

/// The sources are the headers of the two delegates. Each row is 100 pt high, and the first starts at y 100.
struct ListCallbackTests {
  /// Items are 50 pt wide and 10 pt apart, as snapping layouts expect to read them.
  @Test func aFlowLayoutGivesItsItemsFrames() throws {
    let source = """
      let flow = UICollectionViewFlowLayout()
      class Screen: UICollectionViewController {
        init() { flow.scrollDirection = .horizontal; super.init(collectionViewLayout: flow) }
        override func viewDidLoad() { flow.itemSize.height = 700 }
        override func collectionView(_ list: UICollectionView, numberOfItemsInSection section: Int) -> Int { 10 }
        override func collectionView(_ list: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell { UICollectionViewCell() }
      }
      """
    let ask = run(
      "print(flow.layoutAttributesForElements(in: CGRect(x: 100, y: 0, width: 100, height: 700))!.map { $0.center.x })")
    #expect(
      try AppRun(source, ask, run("print(flow.collectionViewContentSize.width)")).printed == [
        "[85.0, 145.0, 205.0]", "590.0",
      ])
  }

  @Test func aDequeuedItemsContentViewHasItsSizeToo() throws {
    let source = """
      class Screen: UICollectionViewController {
        init() { super.init(collectionViewLayout: UICollectionViewFlowLayout()) }
        override func viewDidLoad() { collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "item") }
        override func collectionView(_ list: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1 }
        override func collectionView(_ list: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
          let cell = list.dequeueReusableCell(withReuseIdentifier: "item", for: path)
          print(cell.contentView.bounds.width, cell.contentView.bounds.height)
          return cell
        }
      }
      """
    #expect(try AppRun(source).printed == ["50.0 50.0"])
  }

  /// The header says that the method with a path gives a cell that is "resized properly".
  @Test func aCellThatIsDequeuedForAPathHasItsSize() throws {
    let source = """
      class Screen: UITableViewController {
        override func viewDidLoad() { tableView.rowHeight = 90; tableView.register(UITableViewCell.self, forCellReuseIdentifier: "row") }
        override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 1 }
        override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
          let cell = table.dequeueReusableCell(withIdentifier: "row", for: path)
          print(cell.bounds.width, cell.bounds.height)
          return cell
        }
      }
      """
    #expect(try AppRun(source).printed == ["390.0 90.0"])
  }

  static func table(_ members: String, setUp: String = "", _ steps: String...) throws -> AppRun {
    let source = """
      let table = UITableView(frame: CGRect(x: 0, y: 100, width: 390, height: 600))
      class Screen: UIViewController, UITableViewDataSource, UITableViewDelegate {
        override func viewDidLoad() {
          table.rowHeight = 100
          table.dataSource = self
          table.delegate = self
          view.addSubview(table)
          \(setUp)
        }
        func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 20 }
        func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }
        func tableView(_ table: UITableView, didSelectRowAt path: IndexPath) { print("select", path.row) }
        \(members)
      }
      """
    return try AppRun(files: ["App.swift": source], steps)
  }

  private let deselection = """
    func tableView(_ table: UITableView, willDeselectRowAt path: IndexPath) -> IndexPath? { print("will", path.row); return path }
    func tableView(_ table: UITableView, didDeselectRowAt path: IndexPath) { print("deselect", path.row) }
    """

  @Test func theOldRowIsDeselectedBeforeTheNewIsSelected() throws {
    let app = try Self.table(deselection, tap(at: 150, 150), tap(at: 150, 250))
    #expect(app.printed == ["select 0", "will 0", "deselect 0", "select 1"])
  }

  @Test func anEditingTableCanSelectSeveral() throws {
    let editing = "table.allowsMultipleSelectionDuringEditing = true; table.isEditing = true"
    let app = try Self.table(deselection, setUp: editing, tap(at: 150, 150), tap(at: 150, 250), tap(at: 150, 150))
    #expect(app.printed == ["select 0", "select 1", "will 0", "deselect 0"])
  }

  @Test func aCollectionViewUnhighlightsLast() throws {
    let source = """
      class Screen: UICollectionViewController {
        override func collectionView(_ list: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1 }
        override func collectionView(_ list: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell { .init() }
        override func collectionView(_ list: UICollectionView, didSelectItemAt path: IndexPath) { print("select") }
        override func collectionView(_ list: UICollectionView, didUnhighlightItemAt path: IndexPath) { print("unhighlight") }
      }
      """
    let app = try AppRun(
      source, app: "Screen(collectionViewLayout: UICollectionViewFlowLayout())", tap(on: "UICollectionViewCell"))
    #expect(app.printed == ["select", "unhighlight"])
  }
}
