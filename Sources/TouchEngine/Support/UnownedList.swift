/// A list of objects that something else owns, for the loops that run for each event.
///
/// A loop over an array counts a reference to the array and to each element, which would take a fifth of the time of
/// a long replay. This lends its elements instead. A loop's body must not change the list.
final class UnownedList<Element: AnyObject> {
  private var items: [Unowned<Element>] = []

  var isEmpty: Bool { items.isEmpty }
  var count: Int { items.count }
  var all: [Element] { items.map(\.object) }

  @inline(__always)
  func lend<Result>(at index: Int, to body: (Element) -> Result) -> Result { items[index].lend(to: body) }

  @inline(__always)
  func each(_ body: (Element) -> Void) {
    for index in 0..<count { lend(at: index, to: body) }
  }

  @inline(__always)
  func firstIndex(where test: (Element) -> Bool) -> Int? { (0..<count).first { lend(at: $0, to: test) } }

  @inline(__always)
  func contains(where test: (Element) -> Bool) -> Bool { firstIndex(where: test) != nil }

  @inline(__always)
  func append(_ element: Element) { items.append(Unowned(element)) }

  func swapAt(_ first: Int, _ second: Int) { items.swapAt(first, second) }

  func removeLast() -> Unowned<Element> { items.removeLast() }

  func removeAll(where test: (Element) -> Bool) { items.removeAll { $0.lend(to: test) } }

  func clear() { items.clear() }
}
