/// Ranges. One of integers is also a collection.
enum RangeLibrary {
  static let units: [LibraryUnit] = [
    .line("protocol RangeExpression {}"), .line("typealias CountableRange = Range"),
    .line("typealias CountableClosedRange = ClosedRange"),
    LibraryUnit(
      "struct Range<Bound>: RangeExpression, RandomAccessCollection, Hashable, CustomStringConvertible",
      code: shared("..<") + """
        var isEmpty: Bool { lowerBound == upperBound }
        var endIndex: Bound { upperBound }
        func contains(_ value: Bound) -> Bool { lowerBound <= value && value < upperBound }
        func relative(to collection: _) -> Range<Bound> { self }
        """),
    LibraryUnit(
      "struct ClosedRange<Bound>: RangeExpression, RandomAccessCollection, Hashable, CustomStringConvertible",
      code: shared("...") + """
        var isEmpty: Bool { false }
        var endIndex: Bound { index(after: upperBound) }
        func contains(_ value: Bound) -> Bool { lowerBound <= value && value <= upperBound }
        func relative(to collection: _) -> Range<Bound> { lowerBound..<collection.index(after: upperBound) }
        """),
    LibraryUnit(
      "struct PartialRangeFrom<Bound>: RangeExpression, Sequence",
      code: """
        typealias Element = Bound
        let lowerBound: Bound
        func contains(_ value: Bound) -> Bool { lowerBound <= value }
        func relative(to collection: _) -> Range<Bound> { lowerBound..<collection.endIndex }
        func makeIterator() -> UnfoldSequence<Bound> { sequence(first: lowerBound) { $0 + 1 } }
        """),
    LibraryUnit(
      "struct PartialRangeUpTo<Bound>: RangeExpression",
      code: """
        let upperBound: Bound
        func contains(_ value: Bound) -> Bool { value < upperBound }
        func relative(to collection: _) -> Range<Bound> { collection.startIndex..<upperBound }
        """),
    LibraryUnit(
      "struct PartialRangeThrough<Bound>: RangeExpression",
      code: """
        let upperBound: Bound
        func contains(_ value: Bound) -> Bool { value <= upperBound }
        func relative(to collection: _) -> Range<Bound> { collection.startIndex..<collection.index(after: upperBound) }
        """),
  ]

  private static func shared(_ symbol: String) -> String {
    """
    typealias Element = Bound
    let lowerBound: Bound, upperBound: Bound
    init(uncheckedBounds bounds: (lower: Bound, upper: Bound)) { self = bounds.lower\(symbol)bounds.upper }
    var startIndex: Bound { lowerBound }
    var description: String { String(reflecting: lowerBound) + "\(symbol)" + String(reflecting: upperBound) }
    var debugDescription: String { description }
    func index(after position: Bound) -> Bound { position.advanced(by: 1) }
    func index(before position: Bound) -> Bound { position.advanced(by: -1) }
    subscript(position: Bound) -> Bound { position }
    func _slice(_ start: Bound, _ end: Bound) -> Range<Bound> { start..<end }
    func overlaps(_ other: _) -> Bool {
      !isEmpty && !other.isEmpty && (contains(other.lowerBound) || other.contains(lowerBound))
    }
    func clamped(to limits: Self) -> Self {
      let clamp = { Swift.min(Swift.max($0, limits.lowerBound), limits.upperBound) }
      return clamp(lowerBound)\(symbol)clamp(upperBound)
    }

    """
  }
}
