/// Arrays and their slices.
enum ArrayLibrary {
  /// Moving elements within an array is one `memmove`.
  private static let movesPerCopy: Int = 16

  static let units: [LibraryUnit] = [
    .line("typealias ContiguousArray = Array"),
    .line(
      "protocol _List: RandomAccessCollection, MutableCollection, RangeReplaceableCollection, Hashable, Codable {}"),
    LibraryUnit(
      "struct Array<Element>: _List, CustomStringConvertible",
      [
        Native("init(_ elements: some Sequence<Element>)") { .array(try $0.elements($0[0]), of: $0.type("Element")) },
        Native("init(repeating element: Element, count: Int)") { call in
          let count = try call.count(1)
          try call.machine.reserve(count)
          return .array(Array(repeating: call[0], count: count), of: call.type("Element"))
        },
      ], code: "init() { self = [] }"),
    LibraryUnit(
      "struct ArraySlice<Element>: _List",
      code: """
        init(_ elements: some Sequence<Element>) { self = Array(elements)[0...] }
        mutating func popFirst() -> Element? { isEmpty ? nil : .some(removeFirst()) }
        mutating func removeFirst() -> Element {
          defer { self = dropFirst() }
          return self[startIndex]
        }
        """),
    LibraryUnit(
      "extension _List", natives,
      code: """
        typealias Index = Int
        typealias SubSequence = ArraySlice<Element>
        var indices: Range<Int> { startIndex..<endIndex }
        subscript(bounds: some RangeExpression) -> ArraySlice<Element> {
          get {
            let range = bounds.relative(to: self)
            return _slice(range.lowerBound, range.upperBound)
          }
          set { replaceSubrange(bounds, with: newValue) }
        }
        mutating func replaceSubrange(_ bounds: some RangeExpression, with elements: some Sequence<Element>) {
          let range = bounds.relative(to: self)
          _replace(range.lowerBound, range.upperBound, elements)
        }
        mutating func _fill(_ elements: [Element]) { _replace(startIndex, endIndex, elements) }
        """),
  ]

  private static var natives: [Native] {
    [
      Native("var count: Int") { .int(try $0.list().items.count) },
      Native("var isEmpty: Bool") { .bool(try $0.list().items.isEmpty) },
      Native("var startIndex: Int") { .int(try $0.list().startIndex) },
      Native("var endIndex: Int") { .int(try $0.list().endIndex) },
      Native("var first: Element?") { .optional(try $0.list().items.first) },
      Native("var last: Element?") { .optional(try $0.list().items.last) },
      Native("var description: String") { .string(try $0.machine.describe($0.receiver)) },
      // The evaluator reaches an element itself. This says what type it has.
      Native("subscript(position: Int) -> Element") { throw $0.machine.mismatch($0[0], wanted: "an index") },
      .action("mutating func append(_ element: Element)") { call in
        try call.machine.changeList(&call.receiver) { [element = call[0]] in $0.items.append(element) }
      },
      Native("mutating func removeLast() -> Element") { call in
        let last = try call.machine.changeList(&call.receiver) { $0.items.popLast() }
        guard let last else { throw call.machine.trap("an empty array has no last element") }
        return last
      },
      Native("func _slice(_ start: Int, _ end: Int) -> ArraySlice<Element>") { call in
        let list = try call.list()
        let range = try offsets(in: call)
        try call.machine.spend(bulk: range.count)
        let element =
          call.machine.elementType(of: list).nominal?.kind == .class ? list.declaredElement : call.type("Element")
        return .list(List(Array(list.items[range]), of: element, sliceStart: try call.int(0)))
      },
      .action("mutating func _replace(_ start: Int, _ end: Int, _ elements: _)") { call in
        let machine = call.machine
        let range = try offsets(in: call)
        let elements = try call.elements(call[2])
        try machine.changeList(&call.receiver) { list in
          try machine.reserve(list.items.count + elements.count, new: elements.count)
          try machine.spend(bulk: (list.items.count - range.upperBound) / movesPerCopy)
          list.items.replaceSubrange(
            range, with: try elements.map { try machine.convert($0, to: list.declaredElement) })
        }
      },
    ]
  }

  /// The first two arguments, counted from the start of the list.
  private static func offsets(in call: Call) throws -> Range<Int> {
    let list = try call.list()
    let start = try call.int(0)
    let end = try call.int(1)
    guard list.startIndex <= start, start <= end, end <= list.endIndex else {
      throw call.machine.trap("\(start)..<\(end) is outside an array of \(list.items.count)")
    }
    return start - list.startIndex..<end - list.startIndex
  }
}

extension Call {
  fileprivate func list() throws -> List {
    guard case .list(let list) = receiver else { throw machine.mismatch(receiver, wanted: "an array") }
    return list
  }

  func count(_ index: Int) throws -> Int {
    let count = try int(index)
    guard count >= 0 else { throw machine.trap("a count cannot be negative") }
    return count
  }
}
