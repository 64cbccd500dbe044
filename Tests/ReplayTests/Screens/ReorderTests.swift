import Testing

/// The source is Apple's page on `showsReorderControl`.
struct ReorderTests {
  private let moving = """
    func tableView(_ table: UITableView, canMoveRowAt path: IndexPath) -> Bool { path.row > 0 }
    func tableView(_ table: UITableView, moveRowAt origin: IndexPath, to end: IndexPath) { print(origin.row, end.row) }
    """

  private func printed(editing: Bool = true, from start: [Double]) throws -> [String] {
    try ListCallbackTests.table(moving, setUp: "table.isEditing = \(editing)", drag(0, 200, from: start)).printed
  }

  @Test func aRowIsDraggedByItsHandle() throws { #expect(try printed(from: [370, 250]) == ["1 3"]) }

  @Test func anyOtherDragScrolls() throws {
    #expect(try printed(from: [200, 250]).isEmpty)
    #expect(try printed(from: [370, 150]).isEmpty)
    #expect(try printed(editing: false, from: [370, 250]).isEmpty)
  }
}
