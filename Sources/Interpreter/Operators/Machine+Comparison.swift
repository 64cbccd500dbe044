/// Equality and order: a type's own, or else what the compiler would synthesize.
extension Machine {
  /// Throws `unknownOperand` where an unknown would decide.
  func compare(_ comparison: Operators.Comparison, _ left: Value, _ right: Value) throws -> Bool {
    if let a = left.number, let b = right.number, left.isReal || right.isReal { return comparison.holds(a, b) }
    switch comparison {
    case .equal: return try areEqual(left, right)
    case .notEqual: return try !areEqual(left, right)
    case .identical: return try areIdentical(left.unwrapped, right.unwrapped)
    case .notIdentical: return try !areIdentical(left.unwrapped, right.unwrapped)
    case .less: return try isLess(left.unwrapped, right.unwrapped)
    case .greater: return try isLess(right.unwrapped, left.unwrapped)
    case .lessOrEqual: return try !isLess(right.unwrapped, left.unwrapped)
    case .greaterOrEqual: return try !isLess(left.unwrapped, right.unwrapped)
    }
  }

  private func areIdentical(_ left: Value, _ right: Value) throws -> Bool {
    guard let a = left.identity, let b = right.identity else { return try areEqual(left, right) }
    return a === b
  }

  func areEqual(_ left: Value, _ right: Value) throws -> Bool {
    switch (left, right) {
    case (.integer(let a, let kind), .integer(let b, let otherKind)):
      return a == b && (a >= 0 || kind.fillsAllBits == otherKind.fillsAllBits)
    case (.bool(let a), .bool(let b)): return a == b
    case (.unknown(let a), .unknown(let b)) where a === b: return true
    case (.unknown, _), (_, .unknown), (.unset, _), (_, .unset): throw Interruption.unknownOperand
    case (.void, .void), (.none, .none): return true
    case (.none, _), (_, .none): return false
    case (.some(let a), .some(let b)), (.some(let a), let b), (let a, .some(let b)): return try areEqual(a, b)
    case (.weak, _), (_, .weak): return try areEqual(try retained(left), try retained(right))
    case (.stringIndex(let a), .stringIndex(let b)): return a == b
    case (.type(let a), .type(let b)): return a.printed == b.printed && a.nominal === b.nominal
    case (.foreign(let a, _), .foreign(let b, _)): return a === b
    default: break
    }
    if let a = left.number, let b = right.number { return a == b }
    if let a = left.text, let b = right.text {
      try spend(bulk: a.utf8.count)
      return a == b
    }
    return try declaredComparison("==", left, right) ?? haveEqualParts(left, right)
  }

  private func haveEqualParts(_ left: Value, _ right: Value) throws -> Bool {
    switch (left, right) {
    case (.tuple(let a, _), .tuple(let b, _)): return try areEqual(a, b)
    case (.list(let a), .list(let b)): return try areEqual(a.items, b.items)
    case (.structure(let a), .structure(let b)): return try a.nominal === b.nominal && areEqual(a.fields, b.fields)
    case (.variant(let a), .variant(let b)): return try a.element === b.element && areEqual(a.payload, b.payload)
    case (.keyPath(let a), .keyPath(let b)): return try areEqual(a.flatMap(\.parts), b.flatMap(\.parts))
    case (.object(let a), .object(let b)):
      guard declares("isEqual", a.nominal) else { return a === b }
      return try isTrue(try call(method: "isEqual", on: .temporary(left), [Operand(right)]))
    case (.table(let a), .table(let b)):
      try spend(a.entries.count)
      return try a.entries.count == b.entries.count
        && a.entries.allSatisfy { entry in
          try position(of: entry.key, in: b).map { try areEqual(entry.value, b[valueAt: $0]) } ?? false
        }
    default: return false
    }
  }

  private func areEqual(_ left: [Value], _ right: [Value]) throws -> Bool {
    try checkStack()
    try spend(1 + left.count / 4)
    return try left.count == right.count && zip(left, right).allSatisfy(areEqual)
  }

  private func isLess(_ left: Value, _ right: Value) throws -> Bool {
    if case .integer(let a, let kind) = left, case .integer(let b, let otherKind) = right {
      let isHuge = (a < 0 && kind.fillsAllBits, b < 0 && otherKind.fillsAllBits)
      return isHuge.0 == isHuge.1 ? a < b : isHuge.1
    }
    if let a = left.number, let b = right.number { return a < b }
    if let a = left.text, let b = right.text { return a < b }
    if let declared = try declaredComparison("<", left, right) { return declared }
    switch (left, right) {
    case (.stringIndex(let a), .stringIndex(let b)): return a < b
    case (.tuple(let a, _), .tuple(let b, _)): return try precedes(a, b)
    case (.variant(let a), .variant(let b)):
      return a.element === b.element ? try precedes(a.payload, b.payload) : a.element.index < b.element.index
    default:
      _ = try inapplicable("<", to: [left, right])
      throw Interruption.unknownOperand
    }
  }

  private func precedes(_ left: [Value], _ right: [Value]) throws -> Bool {
    try checkStack()
    guard let (a, b) = try zip(left, right).first(where: { try !areEqual($0, $1) }) else { return false }
    return try isLess(a, b)
  }

  private func declaredComparison(_ symbol: String, _ left: Value, _ right: Value) throws -> Bool? {
    guard !left.isBuiltin || !right.isBuiltin else { return nil }
    var operands = [Operand(left), Operand(right)]
    return try callOperator(symbol, &operands, as: .open).map(isTrue)
  }

  /// Whether the app gives the type a member of that name.
  func declares(_ name: String, _ nominal: Nominal) -> Bool {
    catalog.members(named: name, of: nominal).contains { $0.site.dialect != .library }
  }

  func isTrue(_ value: Value) throws -> Bool {
    guard case .bool(let flag) = value.unwrapped else { throw mismatch(value, wanted: "Bool") }
    return flag
  }
}

extension Operators.Comparison {
  /// Not-a-number makes no comparison the opposite of another.
  fileprivate func holds(_ a: Double, _ b: Double) -> Bool {
    switch self {
    case .equal, .identical: a == b
    case .notEqual, .notIdentical: a != b
    case .less: a < b
    case .lessOrEqual: a <= b
    case .greater: a > b
    case .greaterOrEqual: a >= b
    }
  }
}

extension Value {
  fileprivate var isReal: Bool { if case .real = self { true } else { false } }
}

extension KeyPathComponent {
  /// What makes two the same.
  var parts: [Value] {
    switch self {
    case .member(let name): [.string(name)]
    case .subscripted(let values, _): values
    case .optionalLink: [.string("?")]
    case .forced: [.string("!")]
    }
  }
}
