/// Dictionaries, sets and option sets.
enum TableLibrary {
  static let units: [LibraryUnit] = [
    .line("protocol _Table: Collection, Hashable, Codable {}"), .line("protocol SetAlgebra: Equatable {}"),
    .line("protocol OptionSet: SetAlgebra, RawRepresentable {}"), .line("typealias KeyValuePairs = Dictionary"),
    LibraryUnit(
      "extension _Table", natives,
      code: """
        typealias Index = Int
        var startIndex: Int { 0 }
        var endIndex: Int { count }
        mutating func reserveCapacity(_ capacity: Int) {}
        """),
    LibraryUnit(
      "struct Dictionary<Key, Value>: _Table, CustomStringConvertible",
      [
        Native("var keys: [Key]") { .array(try $0.table(spending: true).entries.map(\.key)) },
        Native("var values: [Value]") { .array(try $0.table(spending: true).entries.map(\.value)) },
        // The evaluator reaches an entry itself. These say what type it has.
        Native("subscript(key: Key) -> Value?") { _ in .null },
        Native("subscript(key: Key, default fallback: Value) -> Value") { $0[1] },
      ], code: dictionary),
    LibraryUnit(
      "struct Set<Element>: _Table, SetAlgebra, CustomStringConvertible",
      [
        Native("func firstIndex(of element: Element) -> Int?") { call in
          .optional(try call.machine.position(of: call[0], in: try call.table()).map(Value.int))
        },
        .action("mutating func _add(_ element: Element)") { call in
          let machine = call.machine
          try machine.changeTable(&call.receiver) { [element = call[0]] in
            try machine.store(.void, for: element, in: $0)
          }
        },
      ], code: set),
    LibraryUnit("extension SetAlgebra", code: algebra), LibraryUnit("extension OptionSet", code: options),
  ]

  private static var natives: [Native] {
    [
      Native("var count: Int") { .int(try $0.table().entries.count) },
      Native("var description: String") { .string(try $0.machine.describe($0.receiver)) },
      Native("func _at(_ position: Int) -> Element") { try $0.table().element(at: try $0.position()) },
      Native("mutating func remove(at position: Int) -> Element") { call in
        let position = try call.position()
        return try call.machine.changeTable(&call.receiver) { table in
          defer { table.remove(at: position) }
          return table.element(at: position)
        }
      },
    ]
  }

  private static let dictionary: String = """
    typealias Element = (key: Key, value: Value)
    init(minimumCapacity: Int = 0) { self = [:] }
    init(uniqueKeysWithValues pairs: some Sequence<(Key, Value)>) {
      self.init(pairs) { _, _ in fatalError("two keys are equal") }
    }
    init(_ pairs: some Sequence<(Key, Value)>, uniquingKeysWith combine: (Value, Value) -> Value) {
      self = [:]
      merge(pairs, uniquingKeysWith: combine)
    }
    init<T>(grouping elements: some Sequence<T>, by key: (T) -> Key) {
      self = [:]
      for element in elements { self[key(element), default: []].append(element) }
    }
    func index(forKey key: Key) -> Int? { keys.firstIndex(of: key) }
    mutating func updateValue(_ value: Value, forKey key: Key) -> Value? {
      defer { self[key] = .some(value) }
      return self[key]
    }
    mutating func removeValue(forKey key: Key) -> Value? {
      defer { self[key] = nil }
      return self[key]
    }
    mutating func removeAll(keepingCapacity: Bool = false) { self = [:] }
    mutating func merge(_ pairs: Self, uniquingKeysWith combine: (Value, Value) -> Value) {
      for (key, value) in pairs { self[key] = .some(self[key].map { combine($0, value) } ?? value) }
    }
    func merging(_ pairs: Self, uniquingKeysWith combine: (Value, Value) -> Value) -> Self {
      var merged = self
      merged.merge(pairs, uniquingKeysWith: combine)
      return merged
    }
    func mapValues<T>(_ transform: (Value) -> T) -> [Key: T] { compactMapValues { .some(transform($0)) } }
    func compactMapValues<T>(_ transform: (Value) -> T?) -> [Key: T] {
      var result: [Key: T] = [:]
      for (key, value) in self { if let changed = transform(value) { result[key] = .some(changed) } }
      return result
    }
    func filter(_ test: (Element) -> Bool) -> Self { Self(uniqueKeysWithValues: Array(self).filter(test)) }
    """

  private static let set: String = """
    init(minimumCapacity: Int = 0) { self = [] }
    init(_ elements: some Sequence<Element>) {
      self = []
      for element in elements { _add(element) }
    }
    subscript(position: Int) -> Element { _at(position) }
    func contains(_ element: Element) -> Bool { firstIndex(of: element) != nil }
    mutating func insert(_ element: Element) -> (inserted: Bool, memberAfterInsert: Element) {
      if let position = firstIndex(of: element) { return (false, _at(position)) }
      _add(element)
      return (true, element)
    }
    mutating func update(with element: Element) -> Element? {
      defer { _add(element) }
      return remove(element)
    }
    mutating func remove(_ element: Element) -> Element? {
      guard let position = firstIndex(of: element) else { return nil }
      return .some(remove(at: position))
    }
    mutating func removeFirst() -> Element { remove(at: 0) }
    mutating func popFirst() -> Element? { isEmpty ? nil : .some(removeFirst()) }
    mutating func removeAll(keepingCapacity: Bool = false) { self = [] }
    func filter(_ test: (Element) -> Bool) -> Self { Self(Array(self).filter(test)) }
    func union(_ other: some Sequence<Element>) -> Self { Self(Array(self) + Array(other)) }
    func intersection(_ other: some Sequence<Element>) -> Self { Self(other.filter { contains($0) }) }
    func subtracting(_ other: some Sequence<Element>) -> Self {
      let unwanted = Self(other)
      return filter { !unwanted.contains($0) }
    }
    mutating func formUnion(_ other: some Sequence<Element>) { for element in other { _add(element) } }
    """

  private static let algebra: String = """
    func _same(_ other: _) -> Self { other is any OptionSet ? other : Self(other) }
    func symmetricDifference(_ other: Self) -> Self { subtracting(other).union(_same(other).subtracting(self)) }
    func isSubset(of other: Self) -> Bool { subtracting(other).isEmpty }
    func isSuperset(of other: Self) -> Bool { _same(other).isSubset(of: self) }
    func isStrictSubset(of other: Self) -> Bool { isSubset(of: other) && !isSuperset(of: other) }
    func isStrictSuperset(of other: Self) -> Bool { isSuperset(of: other) && !isSubset(of: other) }
    func isDisjoint(with other: Self) -> Bool { intersection(other).isEmpty }
    mutating func formUnion(_ other: Self) { self = union(other) }
    mutating func formIntersection(_ other: Self) { self = intersection(other) }
    mutating func formSymmetricDifference(_ other: Self) { self = symmetricDifference(other) }
    mutating func subtract(_ other: Self) { self = subtracting(other) }
    """

  private static let options: String = """
    init() { self.init(rawValue: 0) }
    init(_ options: [Self]) { self = options.reduce(Self()) { $0.union($1) } }
    init(arrayLiteral options: Self...) { self.init(options) }
    var isEmpty: Bool { rawValue == 0 }
    func contains(_ option: Self) -> Bool { rawValue & option.rawValue == option.rawValue }
    func union(_ other: Self) -> Self { Self(rawValue: rawValue | other.rawValue) }
    func intersection(_ other: Self) -> Self { Self(rawValue: rawValue & other.rawValue) }
    func subtracting(_ other: Self) -> Self { Self(rawValue: rawValue & ~other.rawValue) }
    mutating func insert(_ option: Self) -> (inserted: Bool, memberAfterInsert: Self) {
      defer { formUnion(option) }
      return (!contains(option), option)
    }
    mutating func remove(_ option: Self) -> Self? {
      defer { subtract(option) }
      return isDisjoint(with: option) ? nil : intersection(option)
    }
    mutating func update(with option: Self) -> Self? {
      defer { formUnion(option) }
      return isDisjoint(with: option) ? nil : intersection(option)
    }
    """
}

extension Call {
  fileprivate func table(spending: Bool = false) throws -> Table {
    guard case .table(let table) = receiver else { throw machine.mismatch(receiver, wanted: "a dictionary or a set") }
    if spending { try machine.spend(bulk: table.entries.count) }
    return table
  }

  fileprivate func position() throws -> Int {
    let position = try int(0)
    guard try table().entries.indices.contains(position) else {
      throw machine.trap("there is no element at that index")
    }
    return position
  }
}
