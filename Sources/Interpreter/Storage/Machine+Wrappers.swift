import SourceParser

/// Property wrappers. A property whose wrapper is unknown is plain storage.
extension Machine {
  func wrappers(of field: Field) -> [Attribute] {
    if let known = field.wrappers { return known }
    let wrappers = field.declaration.prelude.attributes.filter { attribute in
      catalog.resolve(.named(attribute.type), in: field.context).nominal?.hasAttribute("propertyWrapper") == true
    }
    field.wrappers = wrappers
    return wrappers
  }

  /// Unset where the wrapper needs a value and has none yet.
  func makeWrappers(of field: Field, around wrapped: Value?) throws -> Value {
    var value = wrapped
    for wrapper in wrappers(of: field).reversed() {
      let type = wrapperType(wrapper, of: field)
      if let value, type.nominal === self.type(of: value).nominal { return value }
      let first = value.map { [Operand($0, label: "wrappedValue")] } ?? []
      let operands = first + (wrapper.arguments ?? []).map(Operand.init)
      guard !initializers(of: type, for: operands).isEmpty || (operands.isEmpty && !needsArguments(type)) else {
        return .unset
      }
      value = try construct(type, with: operands)
    }
    return value ?? .unset
  }

  /// A wrapper whose first value is an autoclosure, as that of `@StateObject` is, gets the expression itself.
  func makeLazyWrapper(of field: Field) throws -> Value? {
    guard let expression = field.declaration.initializer, let wrapper = wrappers(of: field).first else { return nil }
    let type = wrapperType(wrapper, of: field)
    let operands = [Operand(expression, label: "wrappedValue")] + (wrapper.arguments ?? []).map(Operand.init)
    let isLazy = initializers(of: type, for: operands).first?.routine.parameters[0].isAutoclosure == true
    return isLazy && wrappers(of: field).count == 1 ? try construct(type, with: operands) : nil
  }

  /// That of its outermost wrapper; nil if it has none.
  func storageType(ofWrapped field: Field, in selfType: SwiftType?) -> SwiftType? {
    guard let wrapper = wrappers(of: field).first else { return nil }
    var context = field.context
    context.selfType = selfType
    return switching(to: Frame(context, caller: frame)) { wrapperType(wrapper, of: field) }
  }

  /// A memberwise initializer takes the wrapper itself where that cannot be made from a value, as `Binding` cannot.
  func wrapperTakenWhole(of field: Field, in selfType: SwiftType?) -> SwiftType? {
    guard let type = storageType(ofWrapped: field, in: selfType) else { return nil }
    let initializers = type.nominal.map { catalog.members(named: "init", of: $0) } ?? []
    return initializers.contains { $0.routine?.labels.first == "wrappedValue" } ? nil : type
  }

  /// Calls `update()` on each stored property of the struct that conforms to the protocol, the innermost first.
  package func updatingProperties(of value: Value, conformingTo protocolName: String) throws -> Value {
    guard case .structure(let original) = value, original.fields.contains(where: { conforms($0, to: protocolName) })
    else { return value }
    let copy = original.copy()
    for slot in copy.fields.indices where conforms(copy.fields[slot], to: protocolName) {
      let property = Variable(
        try updatingProperties(of: copy.fields[slot], conformingTo: protocolName), isMutable: true)
      _ = try call(method: "update", on: .variable(property), [])
      copy.fields[slot] = property.value
    }
    return .structure(copy)
  }

  private func needsArguments(_ type: SwiftType) -> Bool {
    type.nominal.map { !catalog.members(named: "init", of: $0).isEmpty } ?? true
  }

  /// Its generic arguments follow from the property's type.
  private func wrapperType(_ wrapper: Attribute, of field: Field) -> SwiftType {
    let type = catalog.resolve(.named(wrapper.type), in: field.context)
    guard let nominal = type.nominal, type.arguments.isEmpty, wrappers(of: field).count == 1,
      let inner = catalog.members(named: "wrappedValue", of: nominal).first?.field, let syntax = inner.declaration.type
    else { return type }
    var arguments = nominal.genericParameters.map { _ in SwiftType.open }
    catalog.infer(syntax, from: resolve(field.declaration.type), in: inner.context) { name, type in
      if let index = nominal.genericParameters.firstIndex(of: name) { arguments[index] = type }
    }
    return .nominal(nominal, arguments)
  }

  func wrappedPlace(of field: Field, storedAt storage: Place, on receiver: Receiver?) throws -> Place {
    guard try contents(of: storage).isUnset else {
      return try wrappers(of: field).reduce(storage) { outer, _ in try place(ofMember: "wrappedValue", of: outer) }
    }
    // An initializer's first assignment makes the wrapper.
    return access(to: field, on: receiver) {
      .newUnknown
    } set: { [self] value in
      var context = field.context
      context.selfType = receiver?.type
      try write(try inContext(context) { try makeWrappers(of: field, around: value) }, to: storage)
    }
  }

  /// `_name` and `$name`. Nil for any other name, and where `name` has no wrapper.
  func wrapperPlace(_ name: String, on receiver: Receiver?, find: (String) -> Field?) throws -> Place? {
    let isStorage = name.utf8.first == UInt8(ascii: "_")
    guard isStorage || name.utf8.first == UInt8(ascii: "$"), let field = find(String(name.dropFirst())),
      !wrappers(of: field).isEmpty
    else { return nil }
    let storage = try storage(of: field, on: receiver)
    return isStorage ? storage : try place(ofMember: "projectedValue", of: storage)
  }
}
