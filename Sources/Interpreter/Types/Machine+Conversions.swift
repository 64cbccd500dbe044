import SourceParser

/// A value's type, and what happens to a value that goes where another type is wanted.
extension Machine {
  package func type(of value: Value) -> SwiftType {
    switch value {
    case .void: return .void
    case .bool: return libraryType("Bool")
    case .integer(_, .int): return intType
    case .integer(_, let kind): return libraryType(kind.rawValue)
    case .real(_, let kind): return libraryType(kind.rawValue)
    case .string: return libraryType("String")
    case .substring: return libraryType("Substring")
    case .character: return libraryType("Character")
    case .stringIndex: return libraryType("_StringIndex")
    case .keyPath: return libraryType("KeyPath")
    case .none(let wrapped): return .optional(wrapped)
    case .some(let wrapped): return .optional(innerType(of: wrapped))
    case .tuple(let elements, let labels): return .tuple(elements.map(innerType(of:)), labels: labels)
    case .list(let list): return libraryType(list.sliceStart == nil ? "Array" : "ArraySlice", [elementType(of: list)])
    case .table(let table):
      guard !table.isSet else { return libraryType("Set", [keyType(of: table)]) }
      return libraryType("Dictionary", [keyType(of: table), valueType(of: table)])
    case .structure(let instance), .object(let instance): return instance.type
    case .variant(let variant): return variant.type
    case .function(let callable): return .function(callable.parameters, result: callable.result)
    case .type(let type): return .metatype(type)
    case .foreign(_, let nominal): return nominal.type
    case .weak(let reference): return reference.instance?.type ?? .open
    case .unknown, .unset: return .open
    }
  }

  /// Values can be nested far deeper than any type that code spells.
  private func innerType(of value: Value) -> SwiftType {
    guard typeDepth < Self.deepestInferredType else { return .open }
    typeDepth += 1
    defer { typeDepth -= 1 }
    return type(of: value)
  }

  private static let deepestInferredType: Int = 8

  package func libraryType(_ name: String, _ arguments: [SwiftType] = []) -> SwiftType {
    .nominal(catalog.libraryType(name), arguments)
  }

  func elementType(of list: List) -> SwiftType {
    list.declaredElement.or(list.items.first.map(innerType(of:)) ?? .open)
  }

  func keyType(of table: Table) -> SwiftType {
    table.declaredKey.or(table.entries.first.map { innerType(of: $0.key) } ?? .open)
  }

  func valueType(of table: Table) -> SwiftType {
    (table.declaredValue ?? .void).or(table.entries.first.map { innerType(of: $0.value) } ?? .open)
  }

  // MARK: Implicit conversions

  /// Does what the compiler would on the way: wraps, unwraps, labels and converts. What cannot fit is left as it is.
  func convert(_ value: Value, to type: SwiftType) throws -> Value {
    if type.isOpen { return value }
    if case .integer(_, let kind) = value, case .integer(kind) = type.builtin { return value }
    switch (value, type) {
    case (_, .any), (.unknown, _), (.unset, _), (_, .unknown): return value
    case (_, .optional(let wrapped)): return try wrap(value, in: wrapped)
    case (.some(let inner), _):
      let staysOptional = type.nominal.map { $0.kind == .protocol && catalog.conforms(.optional(.open), to: $0) }
      return staysOptional == true ? value : try convert(inner, to: type)
    case (.tuple(let elements, let labels), .tuple(let types, let newLabels)) where elements.count == types.count:
      let converted = try zip(elements, types).map(convert)
      return .tuple(converted, labels: newLabels.contains { $0 != nil } ? newLabels : labels)
    case (.function(let callable), .function(let parameters, let result)) where callable.result.isOpen:
      return .function(Callable(callable.kind, parameters: parameters, result: result))
    case (_, .nominal(let nominal, _)): return try nominal.builtin.map { try convert(value, to: $0, type) } ?? value
    default: return value
    }
  }

  private func wrap(_ value: Value, in wrapped: SwiftType) throws -> Value {
    if case .none(.open) = value { return .none(wrapped) }
    let isShallower =
      !value.isOptional || (wrapped.wrapped != nil && type(of: value).optionalDepth <= wrapped.optionalDepth)
    if isShallower { return .some(try convert(value, to: wrapped)) }
    if case .some(let inner) = value { return .some(try convert(inner, to: wrapped)) }
    return wrapped.isOpen ? value : .none(wrapped)
  }

  private func convert(_ value: Value, to builtin: Builtin, _ type: SwiftType) throws -> Value {
    switch (value, builtin) {
    case (.integer(let bits, let kind), .integer(let wanted)) where kind != wanted:
      return wanted.exactly(bits, from: kind).map { .integer($0, wanted) } ?? value
    case (.integer, .real(let kind)), (.real, .real(let kind)): return kind.value(value.number ?? 0)
    case (.substring(let text), .string): return .string(String(text))
    case (.character(let character), .string): return .string(String(character))
    case (.list(let list), .array):
      let element = type.argument(0).or(list.declaredElement)
      guard list.sliceStart != nil || element != list.declaredElement else { return value }
      return .array(try convert(list.items, from: list.declaredElement, to: element), of: element)
    case (.table(let table), .dictionary) where !table.isSet:
      let wanted = type.argument(1)
      guard !wanted.isOpen, wanted != table.declaredValue else { return value }
      try spend(table.entries.count)
      let copy = table.copy(key: type.argument(0), value: wanted)
      for position in copy.entries.indices {
        copy[valueAt: position] = try convert(copy[valueAt: position], to: wanted)
      }
      return .table(copy)
    default: return value
    }
  }

  private func convert(_ items: [Value], from old: SwiftType, to element: SwiftType) throws -> [Value] {
    let keepsValues = element == .any || (!old.isOpen && old.wrapped == nil && element.nominal?.kind == .class)
    guard !keepsValues, old != element else { return items }
    try spend(bulk: items.count)
    return try items.map { try convert($0, to: element) }
  }

  // MARK: Casts

  /// What `as?` gives: nil if the value is not of the type, and an unknown if that cannot be told.
  func cast(_ value: Value, to wanted: SwiftType) throws -> Value? {
    try checkStack()
    switch (value, wanted) {
    case (.unknown, _), (_, .any), (_, .open): return value
    case (.none, .optional(let wrapped)): return Value.none(wrapped)
    case (_, .optional(let wrapped)): return try cast(value, to: wrapped).map(Value.some)
    case (.some(let inner), _): return try cast(inner, to: wanted)
    case (.none, _): return catalog.isSubtype(type(of: value), of: wanted) ? value : nil
    case (.list(let list), .nominal) where wanted.builtin == .array:
      try spend(list.items.count)
      let items = try list.items.compactMap { try cast($0, to: wanted.argument(0)) }
      return items.count == list.items.count ? .array(items, of: wanted.argument(0)) : nil
    case (.table(let table), .nominal) where wanted.builtin == (table.isSet ? .set : .dictionary):
      try spend(table.entries.count)
      let fits = try table.entries.allSatisfy { entry in
        try cast(entry.key, to: wanted.argument(0)) != nil && cast(entry.value, to: wanted.argument(1)) != nil
      }
      return fits ? try convert(value, to: wanted) : nil
    case (.tuple(let elements, _), .tuple(let types, _)) where elements.count == types.count:
      return try zip(elements, types).allSatisfy { try cast($0, to: $1) != nil } ? convert(value, to: wanted) : nil
    case (.integer(_, .untyped), _) where wanted.isNumber: return try convert(value, to: wanted)
    default: return castByType(value, to: wanted)
    }
  }

  private func castByType(_ value: Value, to wanted: SwiftType) -> Value? {
    let actual = type(of: value)
    if catalog.isSubtype(actual, of: wanted) { return value }
    // Handlers have always had one kind of fraction.
    if callerDialect == .handler, actual.isNumber, case .real = wanted.builtin, case .real = value { return value }
    if case .unknown(let name) = wanted, isBoxed(value, in: name) { return value }
    guard wanted.isUnknown, case .object(let instance) = value else { return nil }
    return catalog.inheritsFromOutside(instance.nominal) ? .newUnknown : nil
  }

  /// Whether Foundation would hand the value over as an object of that class. The value then stands for its box.
  private func isBoxed(_ value: Value, in className: String) -> Bool {
    switch value {
    case .bool, .integer, .real: className == "NSNumber" || className == "NSValue"
    case .structure(let instance): className == "NSValue" && instance.nominal.name.hasPrefix("CG")
    default: false
    }
  }
}
