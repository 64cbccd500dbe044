import TouchEngine

/// `ForEach`.
package struct ForEachValue: ViewValue {
  /// Nil where the data is unknown.
  let count: Int?
  let row: (Int) -> (key: String, content: any ViewValue)
  /// Is given a row's index.
  package var onDelete: ((Int) -> Void)?

  package init(count: Int?, row: @escaping (Int) -> (key: String, content: any ViewValue)) {
    self.count = count
    self.row = row
  }

  package func makeNode(in graph: ViewGraph) -> Node { ForEachNode(self, in: graph) }
}

private final class ForEachNode: ValueNode<ForEachValue> {
  /// How many rows unknown data has, by the number of such rows that it is inside. They would otherwise multiply.
  private static var guessedCounts: [Int] { [20, 3, 1] }
  /// In one hosting view, only this many have the full number. The rest count as nested.
  private static var mostFullLists: Int { 3 }

  private var rows: [(key: String, slot: Slot)] = []
  private var isFullList: Bool?

  override var children: [Node] { rows.compactMap(\.slot.node) }

  override func update(in environment: ViewEnvironment) {
    let count = value.count ?? guessedCount(atDepth: environment.guessedRowDepth)
    var inner = environment
    if value.count == nil { inner.guessedRowDepth += 1 }
    var old = Dictionary(rows.map { ($0.key, $0.slot) }) { first, _ in first }
    var repeats: [String: Int] = [:]
    var updated: [(key: String, slot: Slot)] = []
    for index in 0..<count {
      if environment.window?.leavesOut(count - index) == true || graph.isFull { break }
      let row = value.row(index)
      repeats[row.key, default: 0] += 1
      let key = "\(repeats[row.key, default: 0]) \(row.key)"
      var slot = old.removeValue(forKey: key) ?? Slot()
      slot.update(to: deletable(row.content, at: index), in: inner, of: graph)
      updated.append((key, slot))
    }
    for row in exchange(&rows, with: updated) { old[row.key]?.node?.tearDown() }
  }

  override func tearDown() {
    super.tearDown()
    if exchange(&isFullList, with: nil) == true { graph.fullGuessedListCount -= 1 }
  }

  private func guessedCount(atDepth depth: Int) -> Int {
    if isFullList == nil {
      isFullList = depth == 0 && graph.fullGuessedListCount < Self.mostFullLists
      if isFullList == true { graph.fullGuessedListCount += 1 }
    }
    return Self.guessedCounts.dropFirst(isFullList == true ? 0 : max(depth, 1)).first ?? 0
  }

  private func deletable(_ content: any ViewValue, at index: Int) -> any ViewValue {
    guard let onDelete = value.onDelete else { return content }
    return content.modified(by: RowDeletion { onDelete(index) })
  }
}

/// How many of a lazy container's views exist. They are made from the first on, as far as they have come into sight.
final class LazyWindow {
  private var limit: Int = 1
  private var madeCount: Int = 0
  private(set) var leftOutCount: Int = 0

  /// Call it before each update of the container's content.
  func restart() {
    madeCount = 0
    leftOutCount = 0
  }

  func didMakeView() { madeCount += 1 }

  /// - Returns: Whether the next views are not to be made. They are then counted.
  func leavesOut(_ count: Int) -> Bool {
    guard madeCount >= limit else { return false }
    leftOutCount += count
    return true
  }

  /// The length of them all, given that of those that exist.
  func estimatedLength(from made: Double) -> Double {
    madeCount == 0 ? made : made * Double(madeCount + leftOutCount) / Double(madeCount)
  }

  /// - Parameters:
  ///   - filled: The length of the views that exist.
  ///   - wanted: From the container's start to the end of what is in sight.
  /// - Returns: Whether it now lets in more.
  func grow(filled: Double, wanted: Double) -> Bool {
    guard leftOutCount > 0, filled < wanted else { return false }
    let factor = filled > 0 ? min(wanted / filled, 3) : 3
    limit = max(madeCount + 1, (Double(madeCount) * factor).saturatedInt)
    return true
  }

  /// For a scroll to a view that may not exist yet.
  /// - Returns: Whether any was left out.
  func double() -> Bool {
    if leftOutCount > 0 { limit = 2 * madeCount + 1 }
    return leftOutCount > 0
  }
}
