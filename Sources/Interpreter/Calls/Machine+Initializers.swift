import SourceParser

/// Making values and objects, and ending objects.
extension Machine {
  func initializers(of type: SwiftType, for operands: [Operand]) -> [Plan] {
    guard let nominal = type.nominal else { return [] }
    let members = catalog.members(named: "init", of: nominal).filter { member in
      // Only the host can make one of its own objects.
      if nominal.isSealed { return member.isNative && member.site.owner === nominal }
      return catalog.applies(Context(site: member.site), to: type)
    }
    let fitting = plans(for: members.compactMap(\.routine), on: Receiver(static: type), operands)
    // A class that has a designated initializer of its own does not inherit those of a library's class.
    guard nominal.kind == .class, fitting.count > 1, fitting.contains(where: \.routine.isDesignatedInSources) else {
      return fitting
    }
    return fitting.filter { $0.routine.context.site.dialect != .library }
  }

  func construct(_ type: SwiftType, with operands: [Operand], as expected: SwiftType = .open) throws -> Value {
    var operands = operands
    if let wrapped = type.wrapped {
      guard operands.count == 1 else { return .none(wrapped) }
      let inner = wrapped.or(expected.wrapped ?? .open)
      return .some(try convert(try value(of: &operands[0], as: inner), to: inner))
    }
    guard let nominal = type.nominal, !(host?.isBuildingChains == true && nominal.hasAttribute("standIn")) else {
      return try callUnknown(operands)
    }
    // `UInt8(255)` and `Character("a")` are literals of that type, and no conversions.
    if nominal.builtin != nil, operands.count == 1, operands[0].label == nil,
      operands[0].expression?.isLiteral(of: type) == true
    {
      return try value(of: &operands[0], as: type)
    }
    let plans = initializers(of: type, for: operands)
    if !plans.isEmpty { return try call(oneOf: plans, operands, as: expected) }
    if let closure = operands.last, closure.isTrailing, !catalog.members(named: "callAsFunction", of: nominal).isEmpty {
      // As in `Flow(spacing: 4) { … }`, a closure that no initializer takes goes to the new value.
      return try call(try construct(type, with: operands.dropLast()), [closure], as: expected)
    }
    guard nominal.kind == .class, !nominal.isSealed, operands.isEmpty || catalog.inheritsFromOutside(nominal) else {
      return try callMissingInitializer(of: nominal, operands)
    }
    _ = try callUnknown(operands)
    let object = makeObject(
      expected.unwrapped.nominal === nominal && type.arguments.isEmpty ? expected.unwrapped : type)
    try prepare(object, upTo: nil)
    return .object(object)
  }

  private func callMissingInitializer(of nominal: Nominal, _ operands: [Operand]) throws -> Value {
    let selector = Routine.selector(nominal.path, labels: operands.map(\.label))
    guard frame.dialect != .handler else { throw trap("there is no initializer '\(selector)'") }
    if nominal.isForeign { note(.unmodelled, at: nil, "making a \(nominal.name) is not modelled") }
    return try callUnknown(operands)
  }

  /// One of a library's structs, from its stored properties.
  package func makeStructure(_ name: String, _ fields: [Value], typeArguments: [SwiftType] = []) -> Value {
    .structure(Instance(catalog.libraryType(name), typeArguments: typeArguments, fields: fields))
  }

  private func makeInstance(_ type: SwiftType, _ nominal: Nominal) -> Instance {
    let fields = [Value](repeating: .unset, count: catalog.ancestry(of: nominal).storedFields.count)
    return Instance(nominal, typeArguments: type.arguments, fields: fields)
  }

  private func makeObject(_ type: SwiftType) -> Instance {
    let object = allocateObject(type)
    if hasPeers(object.nominal) {
      object.peer = host?.makePeer(for: object)
      if let peer = object.peer { host?.didMake(peer, for: object) }
    }
    return object
  }

  func allocateObject(_ type: SwiftType) -> Instance {
    let nominal = type.nominal ?? catalog.libraryType("NSObject")
    let object = makeInstance(type, nominal)
    lifetimes.watch(object)
    if let outside = outsideSuperclass(of: nominal) {
      note(
        .superclass, at: outside.subclass.declaration.header.name.span,
        "its superclass \(outside.name) \(host?.whereabouts(ofClass: outside.name) ?? "is unknown")")
    }
    return object
  }

  /// A name that is declared nowhere may be a protocol's. An override shows that it is a class's.
  private func outsideSuperclass(of nominal: Nominal) -> (subclass: Nominal, name: String)? {
    let classes = catalog.classes(from: nominal)
    guard let top = classes.last(where: { !$0.isInLibrary }) else { return nil }
    if let superclass = catalog.ancestry(of: top).superclass {
      return superclass.isSealed ? (top, superclass.name) : nil
    }
    let overrides = catalog.contents(of: top).members.values.joined().contains { $0.modifiers.contains(.isOverride) }
    return overrides ? catalog.ancestry(of: top).outsideNames.first.map { (top, $0) } : nil
  }

  /// Gives their first values to the properties of each class, from the object's own up to that one.
  func prepare(_ instance: Instance, upTo last: Nominal?) throws {
    let classes = catalog.classes(from: instance.nominal)
    let count = last.flatMap(classes.firstIndex(of:)).map { $0 + 1 } ?? classes.count
    while instance.preparedClassCount < count {
      let owner = classes[instance.preparedClassCount]
      instance.preparedClassCount += 1
      for field in catalog.contents(of: owner).ownStoredFields where !field.isLazy { try prepare(field, of: instance) }
    }
  }

  private func prepare(_ field: Field, of instance: Instance) throws {
    guard let slot = field.slot, instance.fields[safe: slot]?.isUnset == true else { return }
    guard field.hasDefault || !wrappers(of: field).isEmpty else { return }
    instance.fields[slot] = try firstValue(
      of: field, in: try context(field.context, on: Receiver(static: instance.type)))
  }

  // MARK: Running an initializer

  func initialize(_ plan: Plan, _ values: inout [Value], object: Instance?) throws -> Value {
    try spend(Budget.stepsOfCall)
    guard let type = plan.context.selfType, let nominal = type.nominal else { return .newUnknown }
    if case .memberwise(let fields) = plan.routine.implementation {
      let instance = makeInstance(type, nominal)
      for (field, value) in zip(fields, values) where !value.isUnset {
        guard let slot = field.slot else { continue }
        let needsContext = !wrappers(of: field).isEmpty || field.isUnretained
        instance.fields[slot] = needsContext ? try inContext(plan.context) { try stored(value, in: field) } : value
      }
      if instance.fields.contains(where: \.isUnset) { try prepare(instance, upTo: nominal) }
      return .structure(instance)
    }
    guard let body = plan.routine.body else { return .newUnknown }
    let own = Variable(object.map(Value.object) ?? blankValue(for: plan, type, nominal), type: type, isMutable: true)
    if let instance = own.value.instance { try prepare(instance, upTo: plan.context.site.owner) }
    let frame = Frame(plan.context, caller: frame)
    frame.role = .initializer
    frame.result = plan.routine.signature.isFailable ? .open : .void
    frame.declare("self", own)
    var succeeded = false
    // An object that was never whole has no `deinit` run.
    defer {
      if !succeeded, own.value.instance?.fields.contains(where: \.isUnset) == true {
        own.value.instance?.lifetimes = nil
      }
    }
    succeeded = try inFrame(frame) { try runInitializer(body, of: plan, &values, in: frame) }
    guard succeeded else { return .none(type) }
    let made = own.value.isUnset ? .newUnknown : own.value
    return plan.routine.signature.isFailable ? try convert(made, to: .optional(type)) : made
  }

  /// Unset for an initializer that gets its `self` from another.
  private func blankValue(for plan: Plan, _ type: SwiftType, _ nominal: Nominal) -> Value {
    let delegates =
      plan.routine.body?.code.delegatesInitialization == true || plan.context.site.owner?.kind == .protocol
    guard !delegates, nominal.builtin?.hasNativeValues != true, !nominal.isSealed else { return .unset }
    switch nominal.kind {
    case .class: return .object(makeObject(type))
    case .struct: return .structure(makeInstance(type, nominal))
    case .enum, .protocol, .extension: return .unset
    }
  }

  /// - Returns: False if it returned nil, or the one that it delegated to did.
  private func runInitializer(_ body: Body, of plan: Plan, _ values: inout [Value], in frame: Frame) throws -> Bool {
    do {
      _ = try run(body, of: plan, &values, in: frame)
      let isDesignated = plan.context.site.owner?.kind == .class && !body.code.delegatesInitialization
      if isDesignated, !frame.hasCalledSuperInitializer { _ = try callSuperInitializer([]) }
      return true
    } catch Interruption.initializerFailed {
      return false
    }
  }

  func delegateInitialization(_ operands: [Operand]) throws -> Value {
    guard let own = frame.context.local("self") else { return .void }
    let made = try construct(own.declaredType, with: operands)
    if made.isNil { throw Interruption.initializerFailed }
    own.value = made.unwrapped
    return .void
  }

  func callSuperInitializer(_ operands: [Operand]) throws -> Value {
    guard case .object(let object) = frame.context.local("self")?.value else { return try callUnknown(operands) }
    frame.hasCalledSuperInitializer = true
    let superclass = frame.site.owner.flatMap { catalog.ancestry(of: $0).superclass }
    let routines = superclass.map { catalog.members(named: "init", of: $0).compactMap(\.routine) } ?? []
    let designated = routines.filter(\.isDesignated)
    var operands = operands
    let plans = plans(for: designated, on: Receiver(static: object.type), operands)
    guard let plan = try choose(among: plans, &operands, expecting: .open) else {
      _ = try callUnknown(operands)
      try prepare(object, upTo: nil)
      return .void
    }
    if try invoke(plan, operands, as: .open, object: object).isNil { throw Interruption.initializerFailed }
    return .void
  }

  // MARK: Ending

  /// Runs the `deinit` of each object that has ended. What it held is released after that, and may end more.
  func runDeinitializers() throws {
    guard lifetimes.hasEnded, !isEndingObjects else { return }
    isEndingObjects = true
    defer { isEndingObjects = false }
    var pending = Array(lifetimes.takeEnded().reversed())
    while !pending.isEmpty {
      try deinitialize(pending.removeLast())
      pending += lifetimes.takeEnded().reversed()
    }
  }

  private func deinitialize(_ object: Instance) throws {
    let receiver = Receiver(.temporary(.object(object)), of: object.type)
    for routine in catalog.members(named: "deinit", of: object.nominal).compactMap(\.routine) {
      var none: [Value] = []
      _ = try run(Plan(routine, on: receiver, slots: []), &none)
    }
  }
}

extension Expression {
  fileprivate func isLiteral(of type: SwiftType) -> Bool {
    switch (kind, type.builtin) {
    case (.integer, .integer), (.integer, .real), (.float, .real), (.string, .character), (.implicitMember, .real): true
    default: false
    }
  }
}

extension Routine {
  fileprivate var isDesignatedInSources: Bool { context.site.owner?.isInLibrary == false && isDesignated }
}
