import SourceParser

/// Assignment, to one place or to a tuple of them.
extension Machine {
  func assign(_ source: Expression, to target: Expression) throws -> Value {
    switch target.kind {
    case .wildcard: _ = try evaluate(source)
    case .tuple: try assign(try evaluate(source, as: staticType(of: target)), toEach: target)
    case .optionalChain(let inner): return try endingChain { try assign(source, to: inner) }
    default:
      let place = try place(of: target)
      let type = declaredType(of: place)
      try write(try evaluate(source, into: type), to: place)
    }
    return .void
  }

  private func assign(_ value: Value, toEach target: Expression) throws {
    if case .wildcard = target.kind { return }
    guard case .tuple(let targets) = target.kind else { return try assign(value, to: try place(of: target)) }
    for (index, part) in targets.enumerated() {
      try assign(try read(.part(.temporary(value), .field(index))), toEach: part.value)
    }
  }
}
