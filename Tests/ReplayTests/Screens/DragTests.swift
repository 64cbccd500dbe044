import Testing

/// The sources are the header of `UIDragInteraction`, and the decompilation of its long-press driver.
struct DragTests {
  private let scene = screen(scroll(holding: [card("UIView", #""hasDragInteraction": true"#, with: [hold()])]))

  @Test func aHoldLiftsAndAMoveThenBeginsTheSession() throws {
    let trace = try Replayed(scene, drag(0, -100, #""hold": 1"#))
    #expect(trace.all(.system) == ["system dragLifted", "system dragBegan", "system dragEnded"])
    #expect(trace.time(of: "system dragLifted") == 0.325)
    #expect(trace.fired.isDisjoint(with: ["hold", "scroll"]))
  }

  @Test func aMoveWithNoHoldScrolls() throws {
    let trace = try Replayed(scene, drag(0, -100))
    #expect(trace.all(.system).isEmpty && trace.fired.contains("scroll"))
  }

  @Test func aListLiftsOnlyRowsThatHaveItems() throws {
    let members = """
      func tableView(_ table: UITableView, itemsForBeginning session: UIDragSession, at path: IndexPath) -> [UIDragItem] {
        path.row == 1 ? [UIDragItem(itemProvider: NSItemProvider())] : []
      }
      func tableView(_ table: UITableView, dragSessionWillBegin session: UIDragSession) { print(session.items.count) }
      """
    func printed(from y: Double) throws -> [String] {
      try ListCallbackTests.table(
        members, setUp: "table.dragDelegate = self", drag(0, 50, from: [150, y], #""hold": 1"#)
      ).printed
    }
    #expect(try printed(from: 250) == ["1"])
    #expect(try printed(from: 150).isEmpty)
  }
}
