/// The algorithms on any sequence. Each gives an array at once, except after `lazy`.
enum SequenceLibrary {
  static let globals: String = """
    func zip<A, B>(_ first: some Sequence<A>, _ second: some Sequence<B>) -> [(A, B)] {
      if _isUnknown(first) { return first }
      if _isUnknown(second) { return second }
      var pairs: [(A, B)] = []
      var others = second.makeIterator()
      for element in first {
        guard let other = others.next() else { break }
        pairs.append((element, other))
      }
      return pairs
    }
    func stride<T: Strideable>(from start: T, to end: T, by step: T) -> StrideTo<T> {
      _require(step != 0, "a stride cannot be zero")
      return StrideTo(start: start, end: end, step: step, includesEnd: false)
    }
    func stride<T: Strideable>(from start: T, through end: T, by step: T) -> StrideTo<T> {
      _require(step != 0, "a stride cannot be zero")
      return StrideTo(start: start, end: end, step: step, includesEnd: true)
    }
    func repeatElement<T>(_ element: T, count: Int) -> [T] { Array(repeating: element, count: count) }
    func sequence<T>(first: T, next: @escaping (T) -> T?) -> UnfoldSequence<T> {
      sequence(state: (last: T?.none, hasStarted: false)) { state in
        state = (state.hasStarted ? state.last.flatMap(next) : .some(first), true)
        return state.last
      }
    }
    func sequence<T, State>(state: State, next: @escaping (inout State) -> T?) -> UnfoldSequence<T> {
      UnfoldSequence<T>(state: state, step: next)
    }
    """

  static let units: [LibraryUnit] = [
    .line("protocol IteratorProtocol { associatedtype Element; mutating func next() -> Element? }"),
    .line("protocol Sequence { associatedtype Element }"),
    .line("typealias StrideThrough = StrideTo"), .line("typealias AnySequence = Array"),
    .line("typealias IndexingIterator = AnyIterator"),
    LibraryUnit(
      "struct AnyIterator<Element>: IteratorProtocol, Sequence",
      code: """
        let body: () -> Element?
        init(_ body: @escaping () -> Element?) { self.body = body }
        func next() -> Element? { body() }
        """),
    LibraryUnit(
      "struct UnfoldSequence<Element>: IteratorProtocol, Sequence",
      code: """
        var state: _
        let step: _
        mutating func next() -> Element? { step(&state) }
        """),
    LibraryUnit("struct LazySequence<Element>: Sequence", code: lazy),
    LibraryUnit(
      "struct StrideTo<Element>: IteratorProtocol, Sequence",
      code: """
        let start: Element, end: Element, step: Element, includesEnd: Bool
        var taken = 0
        mutating func next() -> Element? {
          let value = start is any Numeric ? _fusedSum(start, taken, step) : start.advanced(by: taken * step)
          guard (step > 0 ? value < end : value > end) || (includesEnd && value == end) else { return nil }
          taken += 1
          return value
        }
        """),
    LibraryUnit(
      declaring: ["_fusedSum"],
      [
        Native("func _fusedSum(_ start: _, _ count: Int, _ step: _) -> _") { call in
          guard case .real(let start, let kind) = call[0] else {
            return try call.machine.apply("+", call[0], try call.machine.apply("*", call[1], call[2]))
          }
          return kind.value(start.addingProduct(try call.double(1), try call.double(2)))
        }
      ]),
    LibraryUnit("extension Sequence", natives, code: searches + transformations + parts),
  ]

  private static var natives: [Native] {
    [
      Native("func _iterator() -> () -> Element?") { call in
        guard let next = try call.machine.iterator(over: call.receiver) else { return .newUnknown }
        return .function(Callable(.native { _ in .optional(try next()) }))
      },
      Native("func reversed() -> [Element]") { call in
        let elements = try call.elements(call.receiver)
        try call.machine.spend(bulk: elements.count)
        return .array(elements.reversed())
      },
      Native("func sorted(by precedes: (Element, Element) -> Bool) -> [Element]") { call in
        .array(
          try call.elements(call.receiver).sorted {
            try call.machine.isTrue(try call.machine.call(call[0], with: [$0, $1]))
          })
      },
      Native("func joined(separator: _ = nil) -> _", joined),
    ]
  }

  /// Strings make a string, and other sequences an array.
  @Sendable private static func joined(_ call: Call) throws -> Value {
    let elements = try call.elements(call.receiver)
    let isText = elements.first.map { $0.text != nil } ?? (call.type("Element").builtin != .array)
    var result = isText ? Value.string("") : .array([])
    for (index, element) in elements.enumerated() {
      try call.machine.spend(1)
      for part in index > 0 && !call[0].isNil ? [call[0], element] : [element] {
        let addition = isText ? part : .array(try call.elements(part))
        guard try call.machine.append(addition, to: &result) else {
          throw call.machine.mismatch(part, wanted: "a string")
        }
      }
    }
    return result
  }

  private static let lazy: String = """
    let start: () -> () -> Element?
    func makeIterator() -> AnyIterator<Element> { AnyIterator(start()) }
    var first: Element? { start()() }
    var last: Element? { Array(self).last }
    var count: Int { Array(self).count }
    var isEmpty: Bool { first == nil }
    subscript(position: Int) -> Element { Array(self)[position] }
    func map<T>(_ transform: @escaping (Element) -> T) -> LazySequence<T> { compactMap { .some(transform($0)) } }
    func filter(_ test: @escaping (Element) -> Bool) -> Self { compactMap { test($0) ? .some($0) : nil } }
    func compactMap<T>(_ transform: @escaping (Element) -> T?) -> LazySequence<T> {
      LazySequence<T> {
        let next = start()
        return {
          while let element = next() { if let result = transform(element) { return .some(result) } }
          return nil
        }
      }
    }
    """

  private static let searches: String = """
    var lazy: LazySequence<Element> { LazySequence<Element> { _iterator() } }
    func forEach(_ body: (Element) -> Void) { for element in self { body(element) } }
    func contains(_ wanted: Element) -> Bool {
      var found = false
      for element in self {
        found = found || element == wanted
        if !_isFalse(found), _isFalse(!found) { break }
      }
      return found
    }
    func contains(where test: (Element) -> Bool) -> Bool {
      for element in self where test(element) { return true }
      return false
    }
    func allSatisfy(_ test: (Element) -> Bool) -> Bool { !contains { !test($0) } }
    func first(where test: (Element) -> Bool) -> Element? {
      for element in self where test(element) { return .some(element) }
      return nil
    }
    func count(where test: (Element) -> Bool) -> Int { filter(test).count }
    func min() -> Element? { self.min(by: <) }
    func max() -> Element? { self.max(by: <) }
    func min(by precedes: (Element, Element) -> Bool) -> Element? { _best { precedes($1, $0) } }
    func max(by precedes: (Element, Element) -> Bool) -> Element? { _best(precedes) }
    func _best(_ isBeaten: (Element, Element) -> Bool) -> Element? {
      var best: Element? = nil
      for element in self {
        if let known = best, !isBeaten(known, element) { continue }
        best = .some(element)
      }
      return best
    }
    func elementsEqual(_ other: some Sequence<Element>) -> Bool { Array(self) == Array(other) }
    func elementsEqual<T>(_ other: some Sequence<T>, by areEqual: (Element, T) -> Bool) -> Bool {
      Array(self).count == Array(other).count && zip(self, other).allSatisfy { areEqual($0, $1) }
    }
    func starts(with start: some Sequence<Element>) -> Bool { prefix(Array(start).count).elementsEqual(start) }
    func lexicographicallyPrecedes(_ other: some Sequence<Element>) -> Bool {
      for (a, b) in zip(self, other) where a != b { return a < b }
      return Array(self).count < Array(other).count
    }

    """

  private static let transformations: String = """
    func map<T>(_ transform: (Element) -> T) -> [T] {
      var results: [T] = []
      for element in self { results.append(transform(element)) }
      return results
    }
    func compactMap<T>(_ transform: (Element) -> T?) -> [T] {
      var results: [T] = []
      for element in self { if let result = transform(element) { results.append(result) } }
      return results
    }
    func flatMap<T>(_ transform: (Element) -> _) -> [T] {
      var results: [T] = []
      for element in self {
        let result = transform(element)
        guard let value = result else { continue }
        if value is any Sequence { results.append(contentsOf: value) } else { results.append(value) }
      }
      return results
    }
    func filter(_ test: (Element) -> Bool) -> [Element] {
      var results: [Element] = []
      for element in self where test(element) { results.append(element) }
      return results
    }
    func reduce<T>(_ initial: T, _ combine: (T, Element) -> T) -> T {
      var result: T = initial
      for element in self { result = combine(result, element) }
      return result
    }
    func reduce<T>(into initial: T, _ update: (inout T, Element) -> Void) -> T {
      var result: T = initial
      for element in self { update(&result, element) }
      return result
    }
    func enumerated() -> [(offset: Int, element: Element)] {
      var results: [(offset: Int, element: Element)] = []
      for element in self { results.append((results.count, element)) }
      return results
    }
    func sorted() -> [Element] { sorted(by: <) }

    """

  private static let parts: String = """
    func makeIterator() -> AnyIterator<Element> { AnyIterator(_iterator()) }
    func prefix(_ limit: Int) -> [Element] {
      var results: [Element] = []
      guard limit > 0 else { return results }
      for element in self {
        results.append(element)
        if results.count == limit { break }
      }
      return results
    }
    func prefix(while test: (Element) -> Bool) -> [Element] {
      var results: [Element] = []
      for element in self {
        guard test(element) else { break }
        results.append(element)
      }
      return results
    }
    func drop(while test: (Element) -> Bool) -> [Element] { Array(self).drop(while: test) }
    func dropFirst(_ count: Int = 1) -> UnfoldSequence<Element> {
      sequence(state: AnyIterator<Element>?.none) { rest in
        if rest == nil {
          rest = AnyIterator(_iterator())
          for _ in 0..<count { _ = rest?.next() }
        }
        return rest!.next()
      }
    }
    func dropLast(_ count: Int = 1) -> [Element] { Array(self).dropLast(count) }
    func suffix(_ count: Int) -> [Element] { Array(self).suffix(count) }
    """
}
