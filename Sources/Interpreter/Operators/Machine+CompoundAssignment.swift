import SourceParser

/// `+=` and its kin.
extension Machine {
  func update(_ target: Expression, by operation: Operators.Arithmetic, _ right: Expression) throws -> Value {
    if case .optionalChain(let inner) = target.kind {
      return try endingChain { try update(inner, by: operation, right) }
    }
    let place = try unwrapping(try place(of: target))
    guard let type = try numberType(at: place), !operation.isShift else {
      return try update(place, by: operation, Operand(right))
    }
    let change = try evaluate(right, as: type).unwrapped
    guard let result = try compute(operation, try read(place), change) else {
      return try update(place, by: operation, Operand(change))
    }
    try write(try convert(result, to: type), to: place)
    return .void
  }

  private func numberType(at place: Place) throws -> SwiftType? {
    let value = try contents(of: place)
    return value.number == nil ? nil : type(of: value)
  }

  private func update(_ place: Place, by operation: Operators.Arithmetic, _ right: Operand) throws -> Value {
    var operands = [Operand(place: place), right]
    let symbol = operation.rawValue
    let isBuiltin = try read(place).isBuiltin
    if !isBuiltin, let result = try callOperator(symbol + "=", &operands, as: .void) { return result }
    if !isBuiltin, let result = try callOperator(symbol, &operands, as: declaredType(of: place)) {
      try assign(result, to: place)
      return .void
    }
    let hint = operation.isShift ? .open : try type(of: read(place)).or(.outside)
    let change = try value(of: &operands[1], as: hint).unwrapped
    if operation == .add, try read(place).grows(by: change) {
      _ = try modify(place) { try append(change, to: &$0) }
      return .void
    }
    if let result = try compute(operation, try read(place), change) {
      try write(try convert(result, to: hint), to: place)
      return .void
    }
    if isBuiltin, !change.isUnknown, let result = try callOperator(symbol + "=", &operands, as: .void) { return result }
    try assign(try passingUnknowns { try apply(symbol, try read(place), change) }, to: place)
    return .void
  }
}

extension Value {
  /// Whether `+=` joins the two where this one is.
  fileprivate func grows(by addition: Value) -> Bool {
    switch (self, addition) {
    case (.list, .list): true
    case (.string, _): addition.text != nil
    default: false
    }
  }
}
