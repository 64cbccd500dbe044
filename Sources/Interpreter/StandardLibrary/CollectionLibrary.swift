/// The algorithms that use indices, for arrays, strings and an app's own collections alike.
///
/// They reach an element through `_at` and a part through `_slice`, since a dictionary's subscript takes no index.
enum CollectionLibrary {
  static let units: [LibraryUnit] = [
    LibraryUnit(
      "protocol Collection: Sequence",
      code: """
        associatedtype Index
        associatedtype SubSequence
        subscript(position: Index) -> Element { get }
        """),
    .line("protocol BidirectionalCollection: Collection {}"),
    .line("protocol RandomAccessCollection: BidirectionalCollection {}"),
    .line("protocol MutableCollection: Collection {}"),
    .line("protocol RangeReplaceableCollection: Collection {}"),
    LibraryUnit("extension Collection", code: indices + searches + parts),
    LibraryUnit("extension MutableCollection", code: reordering),
    LibraryUnit("extension RangeReplaceableCollection", code: editing),
  ]

  private static let indices: String = """
    func _at(_ position: Index) -> Element { self[position] }
    func _slice(_ start: Index, _ end: Index) -> SubSequence { _indices(start, end).map { _at($0) } }
    func _indices(_ start: Index, _ end: Index) -> _ {
      start is Int ? start..<end : sequence(first: start) { index(after: $0) }.prefix { $0 != end }
    }
    func _iterator() -> () -> Element? {
      var position = startIndex
      return {
        guard position != endIndex else { return nil }
        defer { position = index(after: position) }
        return .some(_at(position))
      }
    }
    var indices: _ { _indices(startIndex, endIndex) }
    var count: Int { distance(from: startIndex, to: endIndex) }
    var isEmpty: Bool { startIndex == endIndex }
    func index(after position: Index) -> Index { position + 1 }
    func index(before position: Index) -> Index { position - 1 }
    func formIndex(after position: inout Index) { position = index(after: position) }
    func distance(from start: Index, to end: Index) -> Int { start is Int ? end - start : _indices(start, end).count }
    func index(_ start: Index, offsetBy offset: Int) -> Index {
      if start is Int { return start + offset }
      var position = start
      for _ in 0..<abs(offset) { position = offset < 0 ? index(before: position) : index(after: position) }
      return position
    }
    func index(_ start: Index, offsetBy offset: Int, limitedBy limit: Index) -> Index? {
      let room = distance(from: start, to: limit)
      let passesLimit = offset > 0 ? room >= 0 && room < offset : room <= 0 && offset < room
      return passesLimit ? nil : index(start, offsetBy: offset)
    }
    subscript(bounds: some RangeExpression) -> SubSequence {
      let range = bounds.relative(to: self)
      return _slice(range.lowerBound, range.upperBound)
    }

    """

  private static let searches: String = """
    var first: Element? { isEmpty ? nil : .some(_at(startIndex)) }
    var last: Element? { isEmpty ? nil : .some(_at(index(before: endIndex))) }
    func firstIndex(of wanted: Element) -> Index? { firstIndex { $0 == wanted } }
    func index(of wanted: Element) -> Index? { firstIndex(of: wanted) }
    func index(where test: (Element) -> Bool) -> Index? { firstIndex(where: test) }
    func lastIndex(of wanted: Element) -> Index? { lastIndex { $0 == wanted } }
    func last(where test: (Element) -> Bool) -> Element? { reversed().first(where: test) }
    func firstIndex(where test: (Element) -> Bool) -> Index? {
      var position = startIndex
      while position != endIndex {
        if test(_at(position)) { return position }
        position = index(after: position)
      }
      return nil
    }
    func lastIndex(where test: (Element) -> Bool) -> Index? { indices.reversed().first { test(_at($0)) } }

    """

  private static let parts: String = """
    func _index(clamping offset: Int) -> Index {
      _require(offset >= 0, "a length cannot be negative")
      return index(startIndex, offsetBy: offset, limitedBy: endIndex) ?? endIndex
    }
    func prefix(_ limit: Int) -> SubSequence { _slice(startIndex, _index(clamping: limit)) }
    func prefix(upTo end: Index) -> SubSequence { _slice(startIndex, end) }
    func prefix(through last: Index) -> SubSequence { _slice(startIndex, index(after: last)) }
    func prefix(while test: (Element) -> Bool) -> SubSequence {
      _slice(startIndex, firstIndex { !test($0) } ?? endIndex)
    }
    func suffix(_ limit: Int) -> SubSequence { dropFirst(Swift.max(0, count - limit)) }
    func suffix(from start: Index) -> SubSequence { _slice(start, endIndex) }
    func dropFirst(_ number: Int = 1) -> SubSequence { _slice(_index(clamping: number), endIndex) }
    func dropLast(_ number: Int = 1) -> SubSequence { prefix(Swift.max(0, count - number)) }
    func drop(while test: (Element) -> Bool) -> SubSequence { _slice(firstIndex { !test($0) } ?? endIndex, endIndex) }
    func split(
      separator: Element, maxSplits: Int = .max, omittingEmptySubsequences omits: Bool = true
    ) -> [SubSequence] {
      split(maxSplits: maxSplits, omittingEmptySubsequences: omits) { $0 == separator }
    }
    func split(
      maxSplits: Int = .max, omittingEmptySubsequences omits: Bool = true, whereSeparator isSeparator: (Element) -> Bool
    ) -> [SubSequence] {
      var parts: [SubSequence] = []
      var start = startIndex
      for position in indices where parts.count < maxSplits && isSeparator(_at(position)) {
        if !omits || start != position { parts.append(_slice(start, position)) }
        start = index(after: position)
      }
      if !omits || start != endIndex { parts.append(_slice(start, endIndex)) }
      return parts
    }
    """

  private static let reordering: String = """
    mutating func swapAt(_ i: Index, _ j: Index) { (self[i], self[j]) = (self[j], self[i]) }
    mutating func _fill(_ elements: [Element]) {
      for (position, element) in zip(indices, elements) { self[position] = element }
    }
    mutating func partition(by belongsBehind: (Element) -> Bool) -> Index {
      var (low, high) = (startIndex, endIndex)
      while true {
        while low < high, !belongsBehind(self[low]) { low = index(after: low) }
        guard low < high else { return low }
        repeat { high = index(before: high) } while low < high && belongsBehind(self[high])
        guard low < high else { return low }
        swapAt(low, high)
        low = index(after: low)
      }
    }
    mutating func reverse() { _fill(reversed()) }
    mutating func sort() { _fill(sorted()) }
    mutating func sort(by precedes: (Element, Element) -> Bool) { _fill(sorted(by: precedes)) }
    """

  private static let editing: String = """
    mutating func append(_ element: Element) { insert(element, at: endIndex) }
    mutating func append(contentsOf elements: some Sequence<Element>) { insert(contentsOf: elements, at: endIndex) }
    mutating func insert(_ element: Element, at position: Index) {
      replaceSubrange(position..<position, with: [element])
    }
    mutating func insert(contentsOf elements: some Sequence<Element>, at position: Index) {
      replaceSubrange(position..<position, with: elements)
    }
    mutating func removeSubrange(_ bounds: some RangeExpression) { replaceSubrange(bounds, with: []) }
    mutating func remove(at position: Index) -> Element {
      let element = self[position]
      removeSubrange(position..<index(after: position))
      return element
    }
    mutating func removeFirst() -> Element { remove(at: startIndex) }
    mutating func removeLast() -> Element { remove(at: index(before: endIndex)) }
    mutating func removeFirst(_ number: Int) { removeSubrange(..<index(startIndex, offsetBy: number)) }
    mutating func removeLast(_ number: Int) { removeSubrange(index(endIndex, offsetBy: -number)...) }
    mutating func popLast() -> Element? { isEmpty ? nil : .some(removeLast()) }
    mutating func removeAll(keepingCapacity: Bool = false) { removeSubrange(startIndex...) }
    mutating func removeAll(where test: (Element) -> Bool) {
      replaceSubrange(startIndex..., with: filter { !test($0) })
    }
    mutating func reserveCapacity(_ capacity: Int) {}
    """
}
