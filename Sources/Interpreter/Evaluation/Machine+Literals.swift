import SourceParser

/// Literals, which take the type of where they go.
extension Machine {
  func literal(_ expression: Expression, as expected: SwiftType) throws -> Value {
    let type = expected.unwrapped
    switch expression.kind {
    case .integer(let magnitude): return try integer(magnitude, isNegative: false, as: type)
    case .float(let number): return try real(number, as: type)
    case .boolean(let flag): return try express(.bool(flag), as: type, label: "booleanLiteral") ?? .bool(flag)
    case .nilLiteral:
      guard expected.wrapped == nil else { return .none(expected.wrapped ?? .open) }
      return try express(.void, as: expected, label: "nilLiteral") ?? .null
    case .string(let segments): return try string(segments, as: type)
    // A match can take any time, which no budget could stop.
    case .regex: return .newUnknown
    case .array(let items): return try array(items, as: type)
    case .dictionary(let pairs): return try dictionary(pairs, as: type)
    case .tuple(let items): return try tuple(items, as: type)
    default: return try evaluate(expression, as: expected)
    }
  }

  /// Through an initializer such as `init(stringLiteral:)`. Nil if the type has none.
  private func express(_ value: Value, as type: SwiftType, label: String) throws -> Value? {
    guard isExpressible(type, by: label) else { return nil }
    return try construct(type, with: [Operand(value, label: label)])
  }

  func isExpressible(_ type: SwiftType, by label: String) -> Bool {
    guard let nominal = type.nominal, nominal.builtin == nil, nominal.kind != .protocol else { return false }
    return catalog.members(named: "init", of: nominal).contains { $0.routine?.labels == [label] }
  }

  // MARK: Numbers

  func integer(_ magnitude: UInt64, isNegative: Bool, as type: SwiftType) throws -> Value {
    if case .real(let kind) = type.builtin { return kind.value(isNegative ? 0 - Double(magnitude) : Double(magnitude)) }
    var kind = IntegerKind.int
    if case .integer(let wanted) = type.builtin { kind = wanted }
    let bits = Int(truncatingIfNeeded: isNegative ? 0 &- magnitude : magnitude)
    let fitsInt = magnitude <= UInt64(Int.max) || (isNegative && bits == .min)
    guard fitsInt || !isNegative else { return .double(-Double(magnitude)) }
    // The hint may be of another operand's type, as in `byte > -1`.
    let value = kind.exactly(bits, from: fitsInt ? .int : .uint64).map { Value.integer($0, kind) }
    let natural = value ?? (fitsInt ? .int(bits) : .integer(bits, .uint64))
    return try express(natural, as: type, label: "integerLiteral") ?? natural
  }

  private func real(_ number: Double, as type: SwiftType) throws -> Value {
    if case .real(let kind) = type.builtin { return kind.value(number) }
    return try express(.double(number), as: type, label: "floatLiteral") ?? .double(number)
  }

  // MARK: Strings

  private func string(_ segments: [StringSegment], as type: SwiftType) throws -> Value {
    var text = ""
    var hasUnknown = false
    for segment in segments {
      switch segment {
      case .text(let part): text += part
      case .interpolation(let arguments):
        let value = try interpolated(arguments)
        hasUnknown = hasUnknown || value.unwrapped.isUnknown
        text += try describe(value)
      }
    }
    try reserve(text.utf8.count, bytesEach: 1)
    if hasUnknown { return .unknown(Unknown(printedAs: text)) }
    if type.builtin == .character, text.count == 1, let only = text.first { return .character(only) }
    if type.builtin == .substring { return .substring(text[...]) }
    return try express(.string(text), as: type, label: "stringLiteral") ?? .string(text)
  }

  /// An app's own kinds of interpolation are methods of `String.StringInterpolation`.
  private func interpolated(_ arguments: [Argument]) throws -> Value {
    let isPlain = arguments.count == 1 && arguments[0].label == nil
    if isPlain,
      frame.dialect != .source || !declares("appendInterpolation", catalog.libraryType("DefaultStringInterpolation"))
    {
      return try evaluate(arguments[0].value)
    }
    let builder = Variable(try construct(libraryType("DefaultStringInterpolation"), with: []), isMutable: true)
    let result = try call(method: "appendInterpolation", on: .variable(builder), arguments.map(Operand.init))
    return result.isUnknown ? result : builder.value.instance?.fields.first ?? .newUnknown
  }

  // MARK: Collections

  private func array(_ items: [Expression], as type: SwiftType) throws -> Value {
    try spend(bulk: items.count)
    if isExpressible(type, by: "arrayLiteral") {
      let operands = items.enumerated().map { Operand($1, label: $0 == 0 ? "arrayLiteral" : nil) }
      return try construct(type, with: operands)
    }
    let hint = type.isUnknown ? type : type.arguments.first ?? .open
    let (values, element) = try elements(items, as: hint)
    guard type.builtin == .set else { return .array(values, of: element) }
    let table = Table(key: element, value: nil)
    return try passingUnknowns {
      for value in values { try store(.void, for: value, in: table) }
      return .table(table)
    }
  }

  private func dictionary(_ pairs: [(key: Expression, value: Expression)], as type: SwiftType) throws -> Value {
    let (keys, keyType) = try elements(pairs.map(\.key), as: type.isUnknown ? type : type.argument(0))
    let (values, valueType) = try elements(pairs.map(\.value), as: type.isUnknown ? type : type.argument(1))
    if isExpressible(type, by: "dictionaryLiteral") {
      let tuples = zip(keys, values).map { Value.tuple([$0, $1], labels: [nil, nil]) }
      return try construct(
        type, with: tuples.enumerated().map { Operand($1, label: $0 == 0 ? "dictionaryLiteral" : nil) })
    }
    let table = Table(key: keyType, value: valueType)
    for (key, value) in zip(keys, values) { try store(value, for: key, in: table) }
    return .table(table)
  }

  /// With no hint, those that have a type of their own give it to the rest.
  private func elements(_ items: [Expression], as hint: SwiftType) throws -> (values: [Value], type: SwiftType) {
    guard hint.isIncomplete, !items.isEmpty else { return (try items.map { try evaluate($0, into: hint) }, hint) }
    let own = try items.map { $0.needsContext ? nil : try evaluate($0, into: hint) }
    let types = own.compactMap { $0.map(type(of:)) }
    var guide = types.isEmpty ? commonStaticType(of: items, as: hint) : commonType(of: types)
    if guide.wrapped == nil, items.contains(where: \.isNilLiteral) { guide = .optional(guide) }
    let values = try zip(own, items).map { try convert($0 ?? evaluate($1, as: guide), to: guide) }
    let common = commonType(of: values.map(type(of:)))
    // The objects' own classes may be narrower than the type that the compiler would infer.
    return (values, common.nominal?.kind == .class ? .open : common)
  }

  private func tuple(_ items: [Argument], as type: SwiftType) throws -> Value {
    guard !items.isEmpty else { return .void }
    var types: [SwiftType] = []
    if case .tuple(let expected, _) = type, expected.count == items.count { types = expected }
    let values = try items.enumerated().map { try evaluate($1.value, into: types[safe: $0] ?? .open) }
    return try convert(.tuple(values, labels: items.map(\.label)), to: type)
  }
}
