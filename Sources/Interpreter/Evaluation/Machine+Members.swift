import SourceParser

/// Finding what `base.name` means.
extension Machine {
  func receiver(_ place: Place, holding value: Value) -> Receiver {
    switch value {
    case .type(let type): Receiver(static: type)
    case .object, .foreign: Receiver(.temporary(value), of: type(of: value))
    default: Receiver(place, of: type(of: value))
    }
  }

  /// Those whose `where` clauses hold. Through a type, its instance methods are found too.
  func members(named name: String, on receiver: Receiver) -> [Member] {
    guard let nominal = catalog.nominal(of: receiver.type) else { return [] }
    var all = catalog.members(named: name, of: nominal)
    if frame.dialect != .handler, all.contains(where: \.site.isForHandlers) {
      all.removeAll(where: \.site.isForHandlers)
    }
    if all.count == 1, all[0].isStatic == receiver.isStatic, all[0].site.requirements.isEmpty { return all }
    let hasStatic = receiver.isStatic && all.contains(where: \.isStatic)
    let usable = all.filter { member in
      let isOfKind = receiver.isStatic ? member.isStatic || (!hasStatic && member.routine != nil) : !member.isStatic
      return isOfKind
        && (member.site.requirements.isEmpty || catalog.applies(Context(site: member.site), to: receiver.type))
    }
    guard usable.count > 1, usable.contains(where: \.isPrivate) else { return usable }
    let visible = usable.filter { !$0.isPrivate || $0.site.source === frame.site.source }
    return visible.isEmpty ? usable : visible
  }

  /// Through a protocol, Swift calls a type's own member only if it is the witness of a requirement.
  func dispatched(_ members: [Member], on receiver: Receiver, through staticType: () -> SwiftType) -> [Member] {
    guard members.count > 1, members.contains(where: { $0.isInProtocol && $0.site.dialect != .library }),
      let own = members.first, !own.isInProtocol, let name = own.field?.name ?? own.routine?.name,
      let through = staticType().unwrapped.nominal, through.kind == .protocol, let nominal = receiver.type.nominal
    else { return members }
    let defaults = members.filter { $0.isInProtocol && catalog.conforms(through.type, to: $0.site.owner ?? through) }
    let required = catalog.requirements(named: name, of: through).map(\.routine?.labels)
    let conforming = catalog.classes(from: nominal).last { catalog.conforms($0.type, to: through) } ?? nominal
    let witnesses = catalog.members(named: name, of: conforming).filter { !$0.isInProtocol }.map(\.routine?.labels)
    return members.filter { member in
      let labels = member.routine?.labels
      let isWitness = required.contains(labels) && witnesses.contains(labels)
      return member.isInProtocol || isWitness || !defaults.contains { $0.routine?.labels == labels }
    }
  }

  /// - Parameters:
  ///   - name: The member's.
  ///   - base: What it is a member of. An optional is unwrapped unless it has such a member itself.
  ///   - expression: What gave the base, for its static type.
  ///   - expected: The member's type, which may choose among dynamic ones.
  /// - Returns: With the place that the member was looked for in. The meaning is nil if it has none.
  func meaning(
    ofMember name: String, of base: Place, from expression: Expression? = nil, as expected: SwiftType = .open
  ) throws -> (Meaning?, Place) {
    try spend(1)
    let value = try read(base)
    switch value {
    case .unknown(let unknown): return (.place(rememberedPlace(name, in: unknown)), base)
    case .tuple(_, let labels):
      let index = Int(name) ?? labels.firstIndex(of: name)
      return (index.map { .place(.part(base, .field($0))) }, base)
    case .type(let type): if let meaning = meaning(ofMember: name, ofType: type) { return (meaning, base) }
    default: break
    }
    let receiver = receiver(base, holding: value)
    let members = members(named: name, on: receiver)
    if value.isOptional, members.isEmpty || isImplicitlyUnwrappedList(value, from: expression) {
      return try meaning(ofMember: name, of: try unwrapping(base), from: expression, as: expected)
    }
    if !members.isEmpty {
      let chosen = dispatched(members, on: receiver) { expression.map { staticType(of: $0) } ?? .open }
      return (.members(chosen, receiver), base)
    }
    let wrapper = try wrapperPlace(name, on: receiver) { self.members(named: $0, on: receiver).first?.field }
    return (try (wrapper ?? dynamicPlace(ofMember: name, on: receiver, as: expected)).map(Meaning.place), base)
  }

  private func meaning(ofMember name: String, ofType type: SwiftType) -> Meaning? {
    if name == "self" { return .type(type) }
    if name == "init" { return .place(.temporary(.function(Callable(.initializer(type, labels: nil))))) }
    if type.wrapped != nil, name == "none" || name == "some" { return meaning(ofImplicit: name, as: type) }
    if case .unknown(let outer) = type {
      let globals =
        Catalog.moduleNames.contains(outer)
        ? [Layer.host, .standard].flatMap { catalog.globals(named: name, in: $0) } : []
      return globals.isEmpty ? .place(rememberedPlace("\(outer).\(name)", in: outside)) : .members(globals, nil)
    }
    return type.nominal?.genericParameters.firstIndex(of: name).map { .type(type.argument($0)) }
  }

  /// `items.map` means the array's, where `items` is a `[T]!`.
  private func isImplicitlyUnwrappedList(_ value: Value, from expression: Expression?) -> Bool {
    guard case .some(.list) = value, let expression else { return false }
    return isImplicitlyUnwrapped(expression)
  }

  func place(ofMember name: String, of base: Place, from expression: Expression? = nil, as expected: SwiftType = .open)
    throws -> Place
  {
    if name == "self" { return base }
    let (meaning, owner) = try meaning(ofMember: name, of: base, from: expression, as: expected)
    if let meaning { return try place(for: meaning, as: expected) }
    let value = try read(owner)
    guard frame.dialect != .handler || value.instance.map({ catalog.inheritsFromOutside($0.nominal) }) == true else {
      throw mismatch(value, wanted: "something with '\(name)'")
    }
    return rememberedPlace(name, of: value)
  }

  /// `super.name`. In a handler, `super` is the host's to give.
  func meaning(ofInherited name: String) throws -> (Meaning?, Place) {
    guard let receiver = try ownReceiver() else { throw trap("there is no 'super' here") }
    let superclass = frame.site.owner.flatMap { catalog.ancestry(of: $0).superclass }
    let members = (superclass.map { catalog.members(named: name, of: $0) } ?? []).filter { member in
      member.isStatic == receiver.isStatic && !member.site.isForHandlers
        && !(member.isNative && member.site.owner?.isSealed == true)
    }
    // The host's own member would call the override again.
    let isHosts = try !members.contains(where: \.isInSources) && hostHasSuper(name, for: try read(receiver.place))
    guard frame.site.owner != nil, !isHosts else {
      return try meaning(ofMember: name, of: try place(ofMember: "_super", of: receiver.place))
    }
    return (members.isEmpty ? nil : .members(members, receiver), receiver.place)
  }

  private func hostHasSuper(_ name: String, for receiver: Value) -> Bool {
    receiver.peer != nil && !catalog.members(named: name, of: catalog.libraryType("_Super")).isEmpty
  }

  // MARK: Optionals

  /// Unwraps as `T!` does, and as a handler does with any optional.
  func unwrapping(_ place: Place) throws -> Place {
    var place = place
    while case .some = try contents(of: place) { place = .part(place, .wrapped) }
    let value = try contents(of: place)
    if value.isNil { throw mismatch(value, wanted: "a value") }
    return place
  }

  /// Takes off one optional. A value that has none is let through.
  func unwrap(_ place: Place, orThrow error: @autoclosure () -> any Error) throws -> Place {
    switch try contents(of: place) {
    case .some: return .part(place, .wrapped)
    case .none: throw error()
    default: return place
    }
  }

  func foundNil() -> any Error { trap("found nil while unwrapping with '!'") }

  /// Gives nil where a link of the chain met nil, and otherwise an optional.
  func endingChain(_ work: () throws -> Value) throws -> Value {
    do {
      let value = try work()
      return value.isOptional || value.isUnknown ? value : .some(value)
    } catch Interruption.chainBroken {
      return .null
    }
  }

  // MARK: Unknown members

  /// A member that is declared nowhere. An object keeps it; any other value has a new unknown each time.
  func rememberedPlace(_ name: String, of value: Value) -> Place {
    switch value {
    case .object(let instance):
      let unknown = instance.outside ?? Unknown()
      instance.outside = unknown
      if let peer = instance.peer { host?.didMiss(name, on: peer, isCalled: false) }
      return rememberedPlace(name, in: unknown)
    case .type(let type): return rememberedPlace("\(type.spelling).\(name)", in: outside)
    default: return .temporary(.newUnknown)
    }
  }

  func rememberedPlace(_ name: String, in unknown: Unknown) -> Place {
    let access = Access { [self] in
      unknown.members[name].map(type(of:))?.ifNumber ?? .unknown(name)
    } get: { [self] in
      host?.didRead(name, ofSerial: 0)
      let value = unknown.members[name] ?? unknown.derived()
      unknown.members[name] = value
      return value
    } set: { [self] value in
      lifetimes.watch(unknown)
      let old = unknown.members.updateValue(value, forKey: name) ?? .newUnknown
      if !value.isSame(as: old) { host?.didWrite(name, ofSerial: 0) }
    }
    return .access(access)
  }
}

extension SwiftType {
  fileprivate var ifNumber: SwiftType? { isNumber ? self : nil }
}
