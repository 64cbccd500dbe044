/// Arithmetic on the values that the evaluator itself knows.
extension Machine {
  /// Nil if the operator does not apply. An integer mixes with a fraction, since a literal's type may have been missed.
  func compute(_ operation: Operators.Arithmetic, _ left: Value, _ right: Value) throws -> Value? {
    switch (left, right) {
    case (.integer(let a, let kind), .integer(let b, let otherKind)):
      let isUntyped = kind == .untyped || otherKind == .untyped
      if isUntyped, operation == .divide { return .cgFloat(Double(a) / Double(b)) }
      let resultKind = operation.isShift || kind != .int ? kind : otherKind
      return .integer(try compute(operation, a, b, as: resultKind), resultKind)
    case (.real(let a, let kind), .real(let b, let otherKind)):
      return compute(operation, a, b).map((kind == .cgFloat ? otherKind : kind).value)
    case (.real(_, let kind), .integer), (.integer, .real(_, let kind)):
      return compute(operation, left.number ?? 0, right.number ?? 0).map(kind.value)
    default:
      guard operation == .add else { return nil }
      var sum = left
      return try append(right, to: &sum) ? sum.withoutSliceStart : nil
    }
  }

  /// Joins two texts or two sequences, where the first is.
  /// - Returns: Whether they were such.
  func append(_ addition: Value, to value: inout Value) throws -> Bool {
    if let tail = addition.text, var text = value.takeString() {
      defer { value = .string(text) }
      try reserve(text.utf8.count + tail.utf8.count, bytesEach: 1, new: tail.utf8.count)
      text += tail
      return true
    }
    guard case .list = value, addition.text == nil, let items = try builtinElements(of: addition) else { return false }
    try changeList(&value) { list in
      try reserve(list.items.count + items.count, new: items.count)
      list.items += try items.map { try convert($0, to: list.declaredElement) }
    }
    return true
  }

  private func compute(_ operation: Operators.Arithmetic, _ a: Double, _ b: Double) -> Double? {
    switch operation {
    case .add: a + b
    case .subtract: a - b
    case .multiply: a * b
    case .divide: a / b
    case .remainder: a.truncatingRemainder(dividingBy: b)
    default: nil
    }
  }

  private func compute(_ operation: Operators.Arithmetic, _ a: Int, _ b: Int, as kind: IntegerKind) throws -> Int {
    switch operation {
    case .wrappingAdd: return kind.truncating(a &+ b)
    case .wrappingSubtract: return kind.truncating(a &- b)
    case .wrappingMultiply: return kind.truncating(a &* b)
    case .and: return a & b
    case .or: return a | b
    case .xor: return a ^ b
    case .shiftLeft: return kind.shifting(a, left: b)
    case .shiftRight: return kind.shifting(a, left: b == .min ? .max : -b)
    case .maskingShiftLeft: return kind.shifting(a, left: b & (kind.bitWidth - 1))
    case .maskingShiftRight: return kind.shifting(a, left: -(b & (kind.bitWidth - 1)))
    case .add, .subtract, .multiply, .divide, .remainder:
      if b == 0, operation == .divide || operation == .remainder { throw trap("division by zero") }
      guard let result = kind.checked(operation, a, b) else {
        throw trap("the result is too large for \(kind == .untyped || kind == .int ? "an Int" : kind.rawValue)")
      }
      return result
    }
  }

  func negate(_ value: Value) throws -> Value? {
    if case .real(let number, let kind) = value { return .real(-number, kind) }
    guard case .integer(_, let kind) = value else { return nil }
    return try compute(.subtract, .integer(0, kind), value)
  }
}

extension IntegerKind {
  /// Nil where the result does not fit.
  func checked(_ operation: Operators.Arithmetic, _ a: Int, _ b: Int) -> Int? {
    guard fillsAllBits else { return Self.checked(operation, a, b).flatMap { exactly($0, from: .int) } }
    return Self.checked(operation, UInt(bitPattern: a), UInt(bitPattern: b)).map { Int(bitPattern: $0) }
  }

  private static func checked<Number: FixedWidthInteger>(_ operation: Operators.Arithmetic, _ a: Number, _ b: Number)
    -> Number?
  {
    let result =
      switch operation {
      case .subtract: a.subtractingReportingOverflow(b)
      case .multiply: a.multipliedReportingOverflow(by: b)
      case .divide: a.dividedReportingOverflow(by: b)
      case .remainder: a.remainderReportingOverflow(dividingBy: b)
      default: a.addingReportingOverflow(b)
      }
    return result.overflow ? nil : result.partialValue
  }

  fileprivate func shifting(_ bits: Int, left count: Int) -> Int {
    fillsAllBits ? Int(bitPattern: UInt(bitPattern: bits) << count) : truncating(bits << count)
  }
}

extension Value {
  /// Leaves the value unset, so that the caller may hold the only reference.
  fileprivate mutating func takeString() -> String? {
    defer { if text != nil { self = .unset } }
    if case .string(let text) = self { return text }
    return text.map(String.init)
  }

  fileprivate var withoutSliceStart: Value {
    guard case .list(let list) = self, list.sliceStart != nil else { return self }
    return .array(list.items, of: list.declaredElement)
  }
}
