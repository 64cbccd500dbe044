import SourceParser

/// What a name may stand for.
enum Meaning {
  case place(Place)
  case members([Member], Receiver?)
  case type(SwiftType)
}

/// Finding what a bare name or an implicit member means.
extension Machine {
  /// Offers each meaning of the name, from the nearest, until one is taken.
  func lookUp<Result>(_ name: String, _ take: (Meaning) throws -> Result?) throws -> Result? {
    if let meaning = try localMeaning(name), let result = try take(meaning) { return result }
    let isOwnFirst = frame.site.ownNames?.contains(name) ?? true
    if isOwnFirst, let meaning = try ownMeaning(name), let result = try take(meaning) { return result }
    if let meaning = enclosingMeaning(name), let result = try take(meaning) { return result }
    let globals = catalog.globals(named: name, from: frame.site)
    if !globals.isEmpty, let result = try take(.members(globals, nil)) { return result }
    if !isOwnFirst, let meaning = try ownMeaning(name), let result = try take(meaning) { return result }
    return try catalog.type(named: name, in: frame.context).flatMap { try take(.type($0)) }
  }

  private func localMeaning(_ name: String) throws -> Meaning? {
    guard let variable = frame.context.local(name) else {
      if let type = frame.context.boundType(name) { return .type(type) }
      return try wrapperPlace(name, on: nil) { frame.context.local($0)?.field }.map(Meaning.place)
    }
    if let field = variable.field { return .members([.field(field)], nil) }
    guard variable.routine != nil else {
      return .place(inferenceDepth > 0 ? .variable(variable) : try place(of: variable))
    }
    let overloads = frame.context.locals.reversed().filter { $0.name == name }.compactMap(\.variable.routine)
    return .members(overloads.map(Member.routine), nil)
  }

  func place(of variable: Variable) throws -> Place {
    if let member = variable.forwardedMember { return try place(ofMember: member, of: .temporary(variable.value)) }
    guard case .weak = variable.value else { return .variable(variable) }
    return .temporary(try retained(variable.value))
  }

  private func ownMeaning(_ name: String) throws -> Meaning? {
    guard let receiver = try ownReceiver() else { return nil }
    let members = dispatched(members(named: name, on: receiver), on: receiver) { frame.site.owner?.type ?? .open }
    if !members.isEmpty { return .members(members, receiver) }
    return try wrapperPlace(name, on: receiver) { self.members(named: $0, on: receiver).first?.field }.map(
      Meaning.place)
  }

  /// Nil where there is no `self`, or a weak one has gone.
  func ownReceiver() throws -> Receiver? {
    guard let variable = frame.context.local("self") else { return nil }
    if variable.value.isUnset { return Receiver(.variable(variable), of: variable.declaredType) }
    let place = try place(of: variable)
    let value = try contents(of: place)
    guard value.isOptional, frame.site.owner?.builtin != .optional else { return receiver(place, holding: value) }
    return value.isNil ? nil : receiver(.temporary(value.unwrapped), holding: value.unwrapped)
  }

  /// The static members and the types of the declarations around the code.
  private func enclosingMeaning(_ name: String) -> Meaning? {
    guard let owner = frame.site.owner else { return nil }
    for nominal in sequence(first: owner, next: \.enclosing) {
      if nominal.genericParameters.contains(name) {
        return catalog.type(named: name, in: frame.context).map(Meaning.type)
      }
      let members = catalog.members(named: name, of: nominal)
      guard members.contains(where: \.isStatic) else { continue }
      let type = nominal === owner ? frame.context.selfType ?? nominal.type : nominal.type
      // An instance sees its type's nested types, and none of its other static members.
      let isInInstance = nominal === owner && frame.context.local("self").map { !$0.value.isType } == true
      let visible = Catalog.nearestFirst(members.filter { isInInstance ? $0.isType : $0.isStatic }, from: frame.site)
      if !visible.isEmpty { return .members(visible, Receiver(static: type)) }
    }
    return nil
  }

  func place(named name: String, as expected: SwiftType) throws -> Place {
    if let place = try lookUp(name, { try place(for: $0, as: expected) }) { return place }
    if name.isOperator { return .temporary(.function(Callable(.operation(name)))) }
    guard frame.dialect != .handler else { throw trap("unknown name '\(name)'") }
    if Catalog.moduleNames.contains(name) { return .temporary(.type(.unknown(name))) }
    guard name.first?.isUppercase == false, let own = try ownReceiver(), !own.isStatic,
      let nominal = own.type.nominal, catalog.inheritsFromOutside(nominal)
    else { return rememberedPlace(name, in: outside) }
    return rememberedPlace(name, of: try read(own.place))
  }

  /// The meaning as a value. A property goes before a method of the same name.
  func place(for meaning: Meaning, as expected: SwiftType) throws -> Place {
    switch meaning {
    case .place(let place): return place
    case .type(let type): return .temporary(.type(type))
    case .members(let members, let receiver):
      if let field = choose(fieldAmong: members, on: receiver, as: expected) {
        return try place(of: field, on: receiver)
      }
      if let type = catalog.type(among: members, arguments: [], of: receiver?.type) { return .temporary(.type(type)) }
      for case .enumCase(let element) in members {
        return .temporary(.variant(Variant(element, of: receiver?.type ?? .open)))
      }
      return .temporary(try function(among: members.compactMap(\.routine), on: receiver))
    }
  }

  private func choose(fieldAmong members: [Member], on receiver: Receiver?, as expected: SwiftType) -> Field? {
    guard members.count > 1 else { return members.first?.field }
    let fields = members.compactMap(\.field)
    guard fields.count > 1, !expected.isVague else { return fields.first }
    return fields.first { cost(of: type(of: $0, in: receiver?.type), as: expected) != nil } ?? fields.first
  }

  /// A struct's method is bound to a copy of it.
  func function(among routines: [Routine], on receiver: Receiver?) throws -> Value {
    if let symbol = routines.first?.name, symbol.isOperator { return .function(Callable(.operation(symbol))) }
    var bound = receiver
    if let receiver, !receiver.isStatic { bound = Receiver(.temporary(try read(receiver.place)), of: receiver.type) }
    if receiver?.isStatic == true, routines.allSatisfy({ !$0.modifiers.contains(.isStatic) }) {
      return .function(Callable(.unbound(routines)))
    }
    guard routines.count == 1, case .function(let parameters, let result) = functionType(of: routines[0], on: bound)
    else {
      return .function(Callable(.routines(routines, bound)))
    }
    return .function(Callable(.routines(routines, bound), parameters: parameters, result: result))
  }

  func functionType(of routine: Routine, on receiver: Receiver?) -> SwiftType {
    let plan = Plan(routine, on: receiver, slots: [])
    return .function(routine.parameters.indices.map { parameterType($0, of: plan) }, result: resultType(of: plan))
  }

  // MARK: Implicit members

  /// Nil if the expected type has no such member, or is not known.
  func meaning(ofImplicit name: String, as expected: SwiftType) -> Meaning? {
    if expected.wrapped != nil, name == "none" { return .place(.temporary(.none(expected.wrapped ?? .open))) }
    if expected.wrapped != nil, name == "some" { return .type(expected) }
    let type = expected.unwrapped
    if name == "init" { return type.isVague ? nil : .type(type) }
    if type.isVague, !type.isUnknown, frame.dialect == .handler { return bareMeaning(name) }
    if let nominal = type.nominal, nominal.kind == .protocol { return meaning(of: name, inExtensionOf: nominal) }
    let receiver = Receiver(static: type.builtin == .integer(.untyped) ? libraryType("CGFloat") : type)
    let members = members(named: name, on: receiver).filter(\.isStatic)
    if members.isEmpty, type.builtin == .real(.cgFloat) { return meaning(ofImplicit: name, as: libraryType("Double")) }
    return members.isEmpty ? nil : .members(members, receiver)
  }

  /// As in `extension Style where Self == Plain`.
  private func meaning(of name: String, inExtensionOf nominal: Nominal) -> Meaning? {
    let members = catalog.members(named: name, of: nominal).filter(\.isStatic)
    guard let first = members.first else { return nil }
    let sameType = first.site.requirements.first { $0.isSameType && $0.subject.typeName?.name == "Self" }
    let type = sameType.map { catalog.resolve($0.bound, in: Context(site: first.site)) } ?? nominal.type
    return .members(members, Receiver(static: type))
  }

  private func bareMeaning(_ name: String) -> Meaning? {
    guard name != "zero" else { return nil }
    return typesOfBareMembers.lazy.compactMap { self.meaning(ofImplicit: name, as: $0) }.first
  }

  var typesOfBareMembers: [SwiftType] {
    let names = catalog.program.handlers?.typesOfBareMembers ?? []
    return names.map { resolve(TypeSyntax(spelled: $0)) }.filter { $0.nominal != nil }
  }
}

extension String {
  private static let operatorBytes: [UInt8] = Array("/=-+!*%<>&|^~?.".utf8)

  var isOperator: Bool {
    if let byte = utf8.first, byte < 0x80 { return Self.operatorBytes.contains(byte) }
    return unicodeScalars.first.map { !$0.properties.isXIDContinue && !$0.properties.isEmojiPresentation }
      ?? false
  }
}

extension Value {
  var isType: Bool { if case .type = self { true } else { false } }
}
