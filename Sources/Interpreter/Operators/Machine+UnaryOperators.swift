import SourceParser

/// Prefix and postfix operators.
extension Machine {
  func applyPrefix(_ symbol: String, to operand: Expression, as expected: SwiftType) throws -> Value {
    if symbol == "-", case .integer(let magnitude) = operand.kind {
      return try integer(magnitude, isNegative: true, as: expected.unwrapped)
    }
    let isRange = symbol == "..." || symbol == "..<"
    let isStandard = isRange || ["-", "+", "!", "~"].contains(symbol)
    guard isStandard else { return try applyDeclared(symbol, .isPrefix, to: operand, as: expected) }
    let value = try evaluate(operand, as: isRange ? expected.argument(0) : expected).unwrapped
    guard isRange else { return try applyPrefix(symbol, to: value) }
    return makeStructure(
      symbol == "..." ? "PartialRangeThrough" : "PartialRangeUpTo", [value], typeArguments: [type(of: value)])
  }

  func applyPrefix(_ symbol: String, to value: Value) throws -> Value {
    switch (symbol, value) {
    case ("!", .bool(let flag)): return .bool(!flag)
    case ("~", .integer(let bits, let kind)): return .integer(kind.truncating(~bits), kind)
    case ("+", .integer), ("+", .real): return value
    case ("-", _): if let negative = try negate(value) { return negative }
    default: break
    }
    var operands = [Operand(value)]
    return try callOperator(symbol, &operands, fixity: .isPrefix, as: .open) ?? inapplicable(symbol, to: [value])
  }

  func applyPostfix(_ symbol: String, to operand: Expression, as expected: SwiftType) throws -> Value {
    guard symbol == "..." else { return try applyDeclared(symbol, .isPostfix, to: operand, as: expected) }
    let bound = try evaluate(operand, as: expected.argument(0)).unwrapped
    return makeStructure("PartialRangeFrom", [bound], typeArguments: [type(of: bound)])
  }

  private func applyDeclared(_ symbol: String, _ fixity: Modifiers, to operand: Expression, as expected: SwiftType)
    throws
    -> Value
  {
    var operands = [operand.takesContext ? Operand(operand) : Operand(place: try place(of: operand))]
    if let result = try callOperator(symbol, &operands, fixity: fixity, as: expected) { return result }
    return try inapplicable(symbol, to: [try value(of: &operands[0], as: .open)])
  }
}
