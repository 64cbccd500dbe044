/// The fewest removals and additions that turn one list into another, by Myers's algorithm.
///
/// A path through the two lists is on diagonal `k` when it has passed `k` more old items than new ones.
struct EditScript {
  enum Edit {
    case keep, remove, add
  }

  /// Time and memory grow with the square of this. Lists that differ by more are given as one replaced block.
  private static var mostChanges: Int { 1_500 }

  private let old: [Int]
  private let new: [Int]
  /// For each number of changes, and each diagonal that they can reach: the most old items that a path has passed.
  private var reaches: [[Int]] = []

  static func edits<Item: Hashable>(from old: ArraySlice<Item>, to new: ArraySlice<Item>) -> [Edit] {
    var numbers: [Item: Int] = [:]
    func number(_ item: Item) -> Int {
      if let known = numbers[item] { return known }
      numbers[item] = numbers.count
      return numbers.count - 1
    }
    var script = EditScript(old: old.map(number), new: new.map(number))
    if script.search() { return script.path() }
    return Array(repeating: .remove, count: old.count) + Array(repeating: .add, count: new.count)
  }

  /// - Returns: Whether a path has reached the end of both lists.
  private mutating func search() -> Bool {
    for changes in 0...Self.mostChanges {
      reaches.append([])
      for diagonal in stride(from: -changes, through: changes, by: 2) {
        var passed = changes == 0 ? 0 : lastChange(onto: diagonal, changes: changes).passed
        while passed < old.count, passed - diagonal < new.count, old[passed] == new[passed - diagonal] { passed += 1 }
        reaches[changes].append(passed)
        if passed >= old.count, passed - diagonal >= new.count { return true }
      }
    }
    return false
  }

  private func reach(on diagonal: Int, changes: Int) -> Int { reaches[changes][(diagonal + changes) / 2] }

  /// The better way onto a diagonal, and the old items passed just after it.
  private func lastChange(onto diagonal: Int, changes: Int) -> (edit: Edit, passed: Int) {
    let byRemoving = diagonal > -changes ? reach(on: diagonal - 1, changes: changes - 1) + 1 : -1
    let byAdding = diagonal < changes ? reach(on: diagonal + 1, changes: changes - 1) : -1
    return byRemoving > byAdding ? (.remove, byRemoving) : (.add, byAdding)
  }

  private func path() -> [Edit] {
    var backwards: [Edit] = []
    var diagonal = old.count - new.count
    for changes in reaches.indices.dropFirst().reversed() {
      let (edit, passed) = lastChange(onto: diagonal, changes: changes)
      backwards += Array(repeating: .keep, count: reach(on: diagonal, changes: changes) - passed)
      backwards.append(edit)
      diagonal += edit == .remove ? -1 : 1
    }
    return Array(repeating: .keep, count: reach(on: 0, changes: 0)) + backwards.reversed()
  }
}
