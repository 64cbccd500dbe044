/// A dictionary by name, for the lookups that every call makes, where `Dictionary` spends most of its time hashing.
struct NameTable<Element> {
  fileprivate struct Entry {
    let hash: Int
    let name: String
    var element: Element
  }

  /// A power of two long, and never more than half full.
  private var entries: [Entry?] = [nil]
  private var count: Int = 0

  subscript(name: String) -> Element? { entries[position(of: name, hash: Self.hash(name))]?.element }

  mutating func set(_ name: String, to element: Element) {
    if 2 * (count + 1) > entries.count { grow() }
    let hash = Self.hash(name)
    let position = position(of: name, hash: hash)
    if entries[position] == nil { count += 1 }
    entries[position] = Entry(hash: hash, name: name, element: element)
  }

  /// Where it is, or would go.
  private func position(of name: String, hash: Int) -> Int {
    let mask = entries.count - 1
    var position = hash & mask
    while let found = entries[position]?.hash, found != hash || entries[position]?.name != name {
      position = (position + 1) & mask
    }
    return position
  }

  private mutating func grow() {
    let old = entries
    entries = Array(repeating: nil, count: max(8, 2 * old.count))
    for case let entry? in old { entries[position(of: entry.name, hash: entry.hash)] = entry }
  }

  private static func hash(_ name: String) -> Int {
    var name = name
    let hash = name.withUTF8 { $0.reduce(0) { Machine.mix($0, Int($1)) } }
    return hash ^ (hash >> 32)
  }
}

extension String {
  /// Names that differ mostly differ in length, which is far quicker to compare.
  @inline(__always)
  func isSame(as other: String) -> Bool {
    utf8.count == other.utf8.count && utf8.first == other.utf8.first && self == other
  }
}

extension NameTable.Entry: Sendable where Element: Sendable {}
extension NameTable: Sendable where Element: Sendable {}
