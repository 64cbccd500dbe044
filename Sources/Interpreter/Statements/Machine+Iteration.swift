import SourceParser

/// Going through sequences.
extension Machine {
  typealias Iterator = () throws -> Value?

  /// - Parameters:
  ///   - loop: The pattern, the sequence and the filter.
  ///   - label: The statement's.
  ///   - body: Runs with the pattern's names declared.
  func iterate(_ loop: ForLoop, label: String?, body: () throws -> Flow) throws -> Flow {
    let stated = resolve(loop.type)
    let sequence = try evaluate(loop.sequence, as: stated.isOpen ? .open : libraryType("Array", [stated])).unwrapped
    guard let next = try iterator(over: sequence) ?? guessedIterator(over: sequence, at: loop.sequence.span) else {
      guard sequence.isUnknown || frame.dialect != .handler else { throw mismatch(sequence, wanted: "a sequence") }
      // A library's loop gives no answer.
      return .return(.newUnknown)
    }
    let element = stated.or(sequence.protocolElement)
    return try repeating(label: label) {
      guard let value = try next() else { return nil }
      return try inScope {
        let match = try match(loop.pattern, try convert(value, to: stated), seenAs: element)
        let doesMatch = match == .unknown ? guess(.matches, is: false, at: loop.sequence.span) : match == .yes
        guard doesMatch, try loop.filter.map(holds) ?? true else { return .next }
        return try body()
      }
    }
  }

  /// It is usually empty. The other guess is that it has one element.
  private func guessedIterator(over sequence: Value, at span: Span) -> Iterator? {
    guard frame.dialect == .source || (frame.dialect == .handler && sequence.isUnknown) else { return nil }
    var elements: [Value] = guess(.noTurns, at: span) == 0 ? [] : [.newUnknown]
    return { elements.popLast() }
  }

  /// Nil for a value that is no sequence, or is unknown.
  func iterator(over sequence: Value) throws -> Iterator? {
    if let (range, kind) = integers(in: sequence) {
      var numbers = range.makeIterator()
      return { numbers.next().map { .integer($0, kind) } }
    }
    if let elements = try builtinElements(of: sequence) {
      var iterator = elements.makeIterator()
      return { iterator.next() }
    }
    let receiver = receiver(.temporary(sequence), holding: sequence)
    let isIterator = members(named: "next", on: receiver).contains { $0.routine != nil }
    // The library's own `makeIterator()` is for a collection; for any other sequence it would lead back here.
    let isCollection = catalog.conforms(receiver.type, to: catalog.libraryType("Collection"))
    let maker = ["makeIterator", "makeAsyncIterator"].first { name in
      members(named: name, on: receiver).contains { isCollection || !$0.isInProtocol || $0.site.dialect != .library }
    }
    guard maker != nil || isIterator else { return nil }
    let state = Variable(try maker.map { try call(method: $0, on: sequence) } ?? sequence, isMutable: true)
    var guessedCount = 0
    return { [self] in
      let kind = receiver.type.nominal.map(ObjectIdentifier.init)
      guard allowsGuessedTurn(after: guessedCount, of: kind, limit: Self.mostGuessedElements) else {
        guess(.sequenceEnds, at: nil)
        return nil
      }
      let countBefore = guessCount
      let next = try call(method: "next", on: .variable(state), [])
      guessedCount = guessCount > countBefore ? guessedCount + 1 : 0
      if case .some(let element) = next { return element }
      if next.isUnknown { guess(.noTurns, at: nil) }
      return next.isNil || next.isUnknown ? nil : next
    }
  }

  /// The same guess each time would never end an iterator over something unknown.
  static let mostGuessedElements: Int = 100

  /// Nil for anything but an array, a set, a dictionary, a string and a range of integers.
  func builtinElements(of sequence: Value) throws -> [Value]? {
    switch sequence {
    case .list(let list): return list.items
    case .table(let table):
      try spend(bulk: table.entries.count)
      return table.entries.indices.map(table.element(at:))
    case .string, .substring:
      let text = sequence.text ?? ""
      try reserve(text.utf8.count)
      return text.map(Value.character)
    default:
      guard let (range, kind) = integers(in: sequence) else { return nil }
      try reserve(range.count)
      return range.map { .integer($0, kind) }
    }
  }

  package func elements(of sequence: Value) throws -> [Value] {
    if let elements = try builtinElements(of: sequence.unwrapped) { return elements }
    guard let next = try iterator(over: sequence.unwrapped) else { throw mismatch(sequence, wanted: "a sequence") }
    var elements: [Value] = []
    while let element = try next() { elements.append(element) }
    return elements
  }

  /// No run is long enough to reach the end of a longer one.
  private static let longestRange: Int = 1 << 40

  private func integers(in sequence: Value) -> (Range<Int>, IntegerKind)? {
    guard case .structure(let range) = sequence, let builtin = range.nominal.builtin, range.fields.count == 2,
      case .integer(let lower, let kind) = range.fields[0], case .integer(let upper, _) = range.fields[1],
      lower <= upper, upper < .max || builtin == .range || lower < upper - Self.longestRange
    else { return nil }
    let (length, overflows) = upper.subtractingReportingOverflow(lower)
    let count = overflows ? Self.longestRange : min(length, Self.longestRange)
    return (lower..<lower + count + (builtin == .closedRange ? 1 : 0), kind)
  }
}

extension Value {
  /// The protocol through which an array's elements are seen; open for any other type.
  fileprivate var protocolElement: SwiftType {
    guard case .list(let list) = self, list.declaredElement.nominal?.kind == .protocol else { return .open }
    return list.declaredElement
  }
}
