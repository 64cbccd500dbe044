/// An array or a slice of one. It is copied before a change, if another value shares it.
package final class List {
  package internal(set) var items: [Value]
  let declaredElement: SwiftType
  /// A slice's first index. Nil for an array.
  var sliceStart: Int?

  init(_ items: [Value], of element: SwiftType, sliceStart: Int? = nil) {
    self.items = items
    self.declaredElement = element
    self.sliceStart = sliceStart
  }

  var startIndex: Int { sliceStart ?? 0 }
  var endIndex: Int { startIndex + items.count }

  func copy() -> List { List(items, of: declaredElement, sliceStart: sliceStart) }
}

/// A dictionary, or a set, whose values are void. Its order depends on what was done to it alone, never on the run.
package final class Table {
  struct Entry {
    let key: Value
    let hash: Int
    var value: Value
  }

  private(set) var entries: [Entry] = []
  private var positionsByHash: [Int: [Int]] = [:]
  let declaredKey: SwiftType
  /// Nil for a set.
  let declaredValue: SwiftType?

  init(key: SwiftType, value: SwiftType?) {
    declaredKey = key
    declaredValue = value
  }

  var isSet: Bool { declaredValue == nil }

  func copy(key: SwiftType? = nil, value: SwiftType? = nil) -> Table {
    let copy = Table(key: key ?? declaredKey, value: value ?? declaredValue)
    copy.entries = entries
    copy.positionsByHash = positionsByHash
    return copy
  }

  func positions(withHash hash: Int) -> [Int] { positionsByHash[hash] ?? [] }

  subscript(valueAt position: Int) -> Value {
    get { entries[position].value }
    set { entries[position].value = newValue }
  }

  func append(_ entry: Entry) {
    positionsByHash[entry.hash, default: []].append(entries.count)
    entries.append(entry)
  }

  /// The last entry takes its place.
  func remove(at position: Int) {
    let last = entries.count - 1
    forget(position)
    if position != last {
      forget(last)
      entries[position] = entries[last]
      positionsByHash[entries[position].hash, default: []].append(position)
    }
    entries.removeLast()
  }

  private func forget(_ position: Int) {
    let hash = entries[position].hash
    let others = positions(withHash: hash).filter { $0 != position }
    positionsByHash[hash] = others.isEmpty ? nil : others
  }

  /// As a `for` loop sees it.
  func element(at position: Int) -> Value {
    let entry = entries[position]
    return isSet ? entry.key : .tuple([entry.key, entry.value], labels: ["key", "value"])
  }
}
