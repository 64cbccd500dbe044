import SourceParser

/// Properties and variables of every kind: stored, computed, lazy, weak and observed.
extension Machine {
  func place(of field: Field, on receiver: Receiver?) throws -> Place {
    let direct = directField(for: field, on: receiver)
    let field = direct ?? field
    if field.isComputed { return computedPlace(of: field, on: receiver) }
    var place = try storage(of: field, on: receiver)
    if !wrappers(of: field).isEmpty { place = try wrappedPlace(of: field, storedAt: place, on: receiver) }
    if field.isUnretained { place = unretainedPlace(of: field, storedAt: place, on: receiver) }
    if field.isTracked, case .temporary(.object(let object)) = receiver?.place {
      place = trackedPlace(of: field, storedAt: place, in: object)
    }
    if case .temporary(.object(let object)) = receiver?.place, object.isObserved,
      field.declaration.prelude.hasAttribute("objc")
    {
      place = reportingPlace(of: field, storedAt: place, in: object)
    }
    guard field.isObserved, direct == nil else { return place }
    if let receiver, receiver.place.runsCodeWhenWritten {
      return singleWritePlace(of: field, storedAt: place, on: receiver)
    }
    return observedPlace(of: field, storedAt: place, on: receiver)
  }

  func type(of field: Field, in selfType: SwiftType?) -> SwiftType {
    var cache = field.fixedType
    if let cache { return cache }
    defer { field.fixedType = cache }
    var context = field.context
    context.selfType = selfType ?? context.selfType
    guard case .binding = field.declaration.pattern else { return .open }
    if let declared = field.declaration.type { return catalog.resolve(declared, in: context, cache: &cache) }
    if let inferred = field.inferredType { return inferred }
    // Its first value may mention it.
    field.inferredType = .open
    let inferred = switching(to: Frame(context, caller: frame)) {
      field.declaration.initializer.map { staticType(of: $0) }
    }
    field.inferredType = inferred ?? .open
    return inferred ?? .open
  }

  // MARK: Storage

  /// Beneath any wrapper or observer.
  func storage(of field: Field, on receiver: Receiver?) throws -> Place {
    guard let receiver, !receiver.isStatic else { return try sharedStorage(of: field, on: receiver) }
    guard let slot = field.slot else {
      return try entryPlace(of: field, on: receiver) ?? overriddenPlace(of: field, on: receiver)
    }
    var place = Place.part(receiver.place, .field(slot))
    if case .temporary(.object(let instance)) = receiver.place { place = .slot(instance, slot) }
    guard field.isLazy, try contents(of: place).isUnset else { return place }
    return lazyPlace(of: field, storedAt: place, on: receiver)
  }

  private func sharedStorage(of field: Field, on receiver: Receiver?) throws -> Place {
    if field.shared.value.isUnset {
      field.shared.declaredType =
        field.declaration.type == nil || !wrappers(of: field).isEmpty ? .open : type(of: field, in: receiver?.type)
      field.shared.value = try firstValue(of: field, in: try context(field.context, on: receiver))
    }
    return .variable(field.shared)
  }

  private func lazyPlace(of field: Field, storedAt place: Place, on receiver: Receiver) -> Place {
    access(to: field, on: receiver) { [self] in
      let value = try firstValue(of: field, in: try context(field.context, on: receiver))
      try write(value, to: place)
      return value
    } set: { [self] in
      try write($0, to: place)
    }
  }

  /// A property with SwiftUI's macro `@Entry` is kept under its name, in the dictionary `_entries` of its type.
  private func entryPlace(of field: Field, on receiver: Receiver) throws -> Place? {
    guard field.declaration.prelude.hasAttribute("Entry") else { return nil }
    let entries = try place(ofMember: "_entries", of: receiver.place)
    guard case .table(let table) = try contents(of: entries) else { return nil }
    let key = Value.string(field.name)
    let isSet = try position(of: key, in: table) != nil
    let stored = Place.part(entries, .entry(key: key, default: .void))
    return access(to: field, on: receiver) { [self] in
      try isSet ? contents(of: stored) : firstValue(of: field, in: try context(field.context, on: receiver))
    } set: { [self] in
      try write($0, to: stored)
    }
  }

  /// An override that only observes keeps its value where the superclass does.
  private func overriddenPlace(of field: Field, on receiver: Receiver) throws -> Place {
    let superclass = field.context.site.owner.flatMap { catalog.ancestry(of: $0).superclass }
    let inherited = superclass.flatMap {
      catalog.members(named: field.name, of: $0).compactMap(\.field).first { !$0.context.site.isForHandlers }
    }
    if let inherited, inherited.context.site.owner?.isSealed != true {
      // Whatever the code around it is, the superclass's own observers run.
      return try switching(to: Frame(frame.context, caller: frame.caller)) { try place(of: inherited, on: receiver) }
    }
    return rememberedPlace(field.name, of: try read(receiver.place))
  }

  /// What its storage starts with. In the sources, a trap on the way leaves it unknown.
  func firstValue(of field: Field, in context: Context) throws -> Value {
    try inContext(context) {
      try abandoningAtTrap {
        if let wrapper = try makeLazyWrapper(of: field) { return wrapper }
        var value = try field.declaration.initializer.map { try declaredValue($0, of: field) }
        if value == nil, field.startsAsNil { value = try convert(.null, to: resolve(field.declaration.type)) }
        return try stored(value, in: field)
      } instead: {
        .newUnknown
      }
    }
  }

  private func declaredValue(_ expression: Expression, of field: Field) throws -> Value {
    let type = resolve(field.declaration.type)
    let value = try evaluate(expression, into: type)
    if case .binding = field.declaration.pattern { return value }
    return try inScope {
      _ = try match(field.declaration.pattern, value)
      return frame.context.local(field.name)?.value ?? .unset
    }
  }

  /// The value as the field's storage holds it.
  func stored(_ value: Value?, in field: Field) throws -> Value {
    guard wrappers(of: field).isEmpty else { return try makeWrappers(of: field, around: value) }
    guard let value else { return .unset }
    guard field.isUnretained, case .object(let instance) = value.unwrapped else { return value }
    let isOptional = value.isOptional || field.modifiers.contains(.isWeak)
    return .weak(WeakReference(instance, wrapped: isOptional ? instance.type : nil))
  }

  private func unretainedPlace(of field: Field, storedAt place: Place, on receiver: Receiver?) -> Place {
    access(to: field, on: receiver) { [self] in
      try retained(try contents(of: place))
    } set: { [self] in
      try write(try stored($0, in: field), to: place)
    }
  }

  func retained(_ value: Value) throws -> Value {
    guard case .weak(let reference) = value else { return value }
    guard let wrapped = reference.wrapped else {
      guard let instance = reference.instance else { throw trap("an unowned object is read after its end") }
      return .object(instance)
    }
    return reference.instance.map { .some(.object($0)) } ?? .none(wrapped)
  }

  // MARK: Accessors

  func access(
    to field: Field, on receiver: Receiver?, lend: (() throws -> Void)? = nil, get: @escaping () throws -> Value,
    set: @escaping (Value) throws -> Void
  ) -> Place {
    let access = Access(type: { [self] in type(of: field, in: receiver?.type) }, get: get, set: set)
    access.lend = lend
    return .access(access)
  }

  private func computedPlace(of field: Field, on receiver: Receiver?) -> Place {
    // A native that says `@lending` is plain storage, and takes an unset value for a loan.
    let lends = field.native != nil && field.declaration.prelude.hasAttribute("lending")
    let lend = lends ? { [self] in try set(field, on: receiver, to: .unset) } : nil
    return access(to: field, on: receiver, lend: lend) { [self] in
      try get(field, on: receiver)
    } set: { [self] in
      try set(field, on: receiver, to: $0)
    }
  }

  private func set(_ field: Field, on receiver: Receiver?, to value: Value) throws {
    if let setter = field.native?.set {
      try runNative(setter: setter, on: receiver, in: field.context, arguments: [value])
    } else if let setter = field.accessors.set {
      try run(setter, of: field, on: receiver, passing: value, as: "newValue")
    }
  }

  private func get(_ field: Field, on receiver: Receiver?) throws -> Value {
    try spend(field.native == nil ? Budget.stepsOfCall : 1)
    let type = type(of: field, in: receiver?.type)
    if let native = field.native {
      let call = try runNative(on: receiver, mutating: false, in: field.context, arguments: [], native.run)
      return try convert(call.result, to: type)
    }
    guard let getter = field.accessors.get, let body = getter.body else { return .newUnknown }
    return try withSelf(receiver, mutating: getter.modifiers.contains(.isMutating), in: field.context) { frame in
      frame.result = type
      let builder = builder(of: field.name, with: field.declaration.prelude, in: frame.context, cache: &field.builder)
      return try runBody(body.code, builder: builder)
    }
  }

  func run(
    _ accessor: Accessor, of field: Field, on receiver: Receiver?, passing value: Value, as name: String,
    role: Frame.Role = .plain
  ) throws {
    guard let body = accessor.body else { return }
    _ = try withSelf(receiver, mutating: !accessor.modifiers.contains(.isNonmutating), in: field.context) { frame in
      frame.result = .void
      frame.role = role
      frame.declare(accessor.parameter ?? name, Variable(value))
      return try runBody(body.code)
    }
  }

  // MARK: Observers

  private func reportingPlace(of field: Field, storedAt place: Place, in object: Instance) -> Place {
    access(to: field, on: Receiver(.temporary(.object(object)), of: object.type)) { [self] in
      try contents(of: place)
    } set: { [self] value in
      try write(value, to: place)
      host?.didChange(field.name, of: object)
    }
  }

  private func trackedPlace(of field: Field, storedAt place: Place, in object: Instance) -> Place {
    access(to: field, on: Receiver(.temporary(.object(object)), of: object.type)) { [self] in
      host?.didRead(field.name, ofSerial: object.serial)
      return try contents(of: place)
    } set: { [self] value in
      let isNew = !value.isSame(as: try contents(of: place))
      try write(value, to: place)
      if isNew { host?.didWrite(field.name, ofSerial: object.serial) }
    }
  }

  private func observedPlace(of field: Field, storedAt place: Place, on receiver: Receiver?) -> Place {
    let didSet = field.accessors.didSet
    let needsOldValue = didSet?.body?.code.mentionedNames.contains(didSet?.parameter ?? "oldValue") == true
    let lends = place.isDirect && !needsOldValue && field.accessors.willSet == nil
    let lend = lends ? { [self] in try write(.unset, to: place) } : nil
    return access(to: field, on: receiver, lend: lend) { [self] in
      try contents(of: place)
    } set: { [self] value in
      let oldValue = needsOldValue ? try read(place) : .void
      let observers = { (accessor: Accessor, value: Value, name: String) in
        try self.run(accessor, of: field, on: receiver, passing: value, as: name, role: .observer(field))
      }
      if let willSet = field.accessors.willSet { try observers(willSet, value, "newValue") }
      try write(value, to: place)
      if let didSet { try observers(didSet, oldValue, "oldValue") }
    }
  }

  /// A struct's observers may change it too, and whatever holds the struct must see all that as one change.
  private func singleWritePlace(of field: Field, storedAt place: Place, on receiver: Receiver) -> Place {
    access(to: field, on: receiver) { [self] in
      try contents(of: place)
    } set: { [self] value in
      try modify(receiver.place) { whole in
        let copy = Variable(whole, isMutable: true)
        try write(value, to: try self.place(of: field, on: Receiver(.variable(copy), of: receiver.type)))
        whole = copy.value
      }
    }
  }

  /// As in Swift, a type's own initializers and a property's own observers reach its storage directly, past any
  /// observer or override.
  private func directField(for field: Field, on receiver: Receiver?) -> Field? {
    let own: Field? =
      switch frame.role {
      case .plain: nil
      case .observer(let observed): observed.name == field.name ? observed : nil
      case .initializer:
        frame.site.owner.flatMap { catalog.contents(of: $0).ownStoredFields.first { $0.name == field.name } }
      }
    guard let own else { return nil }
    guard let receiver, !receiver.isStatic else { return own === field ? own : nil }
    return isSelf(receiver) ? own : nil
  }

  private func isSelf(_ receiver: Receiver) -> Bool {
    let own = frame.context.local("self")
    if case .variable(let variable) = receiver.place { return variable === own }
    guard case .temporary(.object(let instance)) = receiver.place else { return false }
    return own?.value.instance === instance
  }
}

extension Field {
  /// An optional `var` does, unless an attribute such as `@Environment(…)` gives it its value.
  var startsAsNil: Bool {
    declaration.isMutable && declaration.type?.isOptional == true
      && declaration.prelude.attributes.allSatisfy { $0.arguments == nil || $0.type.name.first?.isLowercase == true }
  }

  var hasDefault: Bool {
    declaration.initializer != nil || startsAsNil || isFilledByWrapper
      || declaration.prelude.attributes.contains { $0.arguments != nil }
  }
}
