/// Reading and writing places.
extension Machine {
  /// What has no value yet reads as an unknown.
  func read(_ place: Place) throws -> Value {
    let value = try contents(of: place)
    return value.isUnset ? .newUnknown : value
  }

  func contents(of place: Place) throws -> Value {
    switch place {
    case .temporary(let value): return value
    case .variable(let variable): return variable.value
    case .slot(let instance, let index): return instance.fields[safe: index] ?? .unset
    case .part(let whole, let step): return try part(step, of: try contents(of: whole))
    case .access(let access):
      let value = try access.value ?? access.get()
      access.value = value
      return value
    }
  }

  /// Converts the value to the place's type first.
  func assign(_ value: Value, to place: Place) throws {
    try write(try convert(value, to: declaredType(of: place)), to: place)
  }

  func write(_ value: Value, to place: Place) throws {
    switch place {
    case .temporary: return
    case .variable(let variable): variable.value = value
    case .slot(let instance, let index): if instance.fields.indices.contains(index) { instance.fields[index] = value }
    case .part(let whole, let step): try modify(whole) { try set(step, of: &$0, to: value) }
    case .access(let access):
      access.value = nil
      try access.set(value)
    }
  }

  /// Moves the value out of storage for the length of the change, so that changing an array does not copy it.
  func modify<Result>(_ place: Place, _ change: (inout Value) throws -> Result) throws -> Result {
    var value = try take(place)
    let result: Result
    do {
      result = try change(&value)
    } catch {
      if place.canLend || error.isSwiftError { try write(value, to: place) }
      throw error
    }
    try write(value, to: place)
    return result
  }

  /// The caller must write a value back.
  func take(_ place: Place) throws -> Value {
    let value = try contents(of: place)
    guard value.isCopiedOnWrite, place.canLend else { return value }
    if case .access(let access) = place {
      access.value = nil
      try access.lend?()
    } else {
      try write(.unset, to: place)
    }
    return value
  }

  // MARK: Parts

  private func part(_ step: Place.Step, of whole: Value) throws -> Value {
    switch (step, whole) {
    case (.field(let index), .structure(let instance)): return instance.fields[safe: index] ?? .unset
    case (.field(let index), .tuple(let elements, _)): return elements[safe: index] ?? .unset
    case (.element(let index), .list(let list)): return list.items[try checked(index, in: list)]
    case (.wrapped, .some(let inner)): return inner
    case (.entry(let key, let fallback), .table(let table)):
      let found = try position(of: key, in: table).map { table[valueAt: $0] }
      if let fallback { return found ?? fallback }
      return found.map(Value.some) ?? .none(valueType(of: table))
    default: return .unset
    }
  }

  private func set(_ step: Place.Step, of whole: inout Value, to value: Value) throws {
    switch step {
    case .field(let index): whole.setField(index, to: value)
    case .wrapped: whole = .some(value)
    case .element(let index): try changeList(&whole) { $0.items[try checked(index, in: $0)] = value }
    case .entry(let key, let fallback):
      try changeTable(&whole) { table in
        guard fallback == nil else { return try store(value, for: key, in: table) }
        if case .some(let inner) = value { return try store(inner, for: key, in: table) }
        guard value.isNil else { return try store(value, for: key, in: table) }
        try position(of: key, in: table).map(table.remove(at:))
      }
    }
  }

  private func checked(_ index: Int, in list: List) throws -> Int {
    guard list.items.indices.contains(index) else {
      throw trap("index \(index &+ list.startIndex) is outside an array of \(list.items.count)")
    }
    return index
  }

  func changeList<Result>(_ value: inout Value, _ change: (List) throws -> Result) throws -> Result {
    guard var list = value.takeList() else { throw mismatch(value, wanted: "an array") }
    defer { value = .list(list) }
    if !isKnownUniquelyReferenced(&list) {
      try spend(bulk: list.items.count)
      list = list.copy()
    }
    return try change(list)
  }

  func changeTable<Result>(_ value: inout Value, _ change: (Table) throws -> Result) throws -> Result {
    guard var table = value.takeTable() else { throw mismatch(value, wanted: "a dictionary or a set") }
    defer { value = .table(table) }
    if !isKnownUniquelyReferenced(&table) {
      try spend(bulk: 4 * table.entries.count)
      table = table.copy()
    }
    return try change(table)
  }

  // MARK: Types

  /// What a value that is assigned to it must be. It runs no getter that the assignment would not.
  func declaredType(of place: Place) -> SwiftType {
    switch place {
    case .temporary(let value): return type(of: value)
    case .variable(let variable): return variable.declaredType.or(type(of: variable.value))
    case .slot(let instance, let index): return slotType(index, of: instance)
    case .access(let access): return access.type()
    case .part(let whole, let step):
      return (try? contents(of: whole)).map { partType(step, of: $0, at: whole) } ?? .open
    }
  }

  private func partType(_ step: Place.Step, of value: Value, at whole: Place) -> SwiftType {
    switch (step, value) {
    case (.field(let index), .structure(let instance)): return slotType(index, of: instance)
    case (.field(let index), .tuple):
      guard case .tuple(let types, _) = declaredType(of: whole) else { return .open }
      return types[safe: index] ?? .open
    case (.element, .list(let list)): return elementType(of: list)
    case (.entry(_, let fallback), .table(let table)):
      return fallback == nil ? .optional(valueType(of: table)) : valueType(of: table)
    case (.wrapped, _): return declaredType(of: whole).wrapped ?? .open
    default: return .open
    }
  }

  private func slotType(_ index: Int, of instance: Instance) -> SwiftType {
    guard let field = instance.nominal.ancestry?.storedFields[safe: index] else { return .open }
    if let wrapper = storageType(ofWrapped: field, in: instance.type) { return wrapper }
    guard field.declaration.type == nil else { return type(of: field, in: instance.type) }
    return type(of: instance.fields[safe: index] ?? .unset).or(type(of: field, in: instance.type))
  }
}

extension Value {
  fileprivate var isCopiedOnWrite: Bool {
    switch self {
    case .list, .table, .structure, .string, .tuple: true
    case .some(let inner): inner.isCopiedOnWrite
    default: false
    }
  }

  /// Each of these leaves the value unset, so that the caller may hold the only reference.
  fileprivate mutating func takeList() -> List? {
    guard case .list(let list) = self else { return nil }
    self = .unset
    return list
  }

  fileprivate mutating func takeTable() -> Table? {
    guard case .table(let table) = self else { return nil }
    self = .unset
    return table
  }

  private mutating func takeStructure() -> Instance? {
    guard case .structure(let instance) = self else { return nil }
    self = .unset
    return instance
  }

  fileprivate mutating func setField(_ index: Int, to value: Value) {
    if var instance = takeStructure() {
      if !isKnownUniquelyReferenced(&instance) { instance = instance.copy() }
      if instance.fields.indices.contains(index) { instance.fields[index] = value }
      self = .structure(instance)
    } else if case .tuple(var elements, let labels) = self, elements.indices.contains(index) {
      elements[index] = value
      self = .tuple(elements, labels: labels)
    }
  }
}

extension Error {
  /// Whether code threw it, as against the machine.
  var isSwiftError: Bool { if case .thrown = self as? Interruption { true } else { false } }
}
