import SourceParser

/// The type of an expression that is not run, as far as declarations and the variables' values tell it.
///
/// This is no type checker: where it cannot tell, the type is open.
extension Machine {
  /// What an expression names.
  enum Referent {
    case variable(Variable)
    case members([Member], Receiver?)
    case type(SwiftType)
    /// A tuple's element.
    case value(SwiftType)
  }

  private static let deepestInference: Int = 64
  private static let mostInferenceWork: Int = 2_000

  func staticType(of expression: Expression, as expected: SwiftType = .open) -> SwiftType {
    // Each level may look at its operands twice, so a long chain must be cut off by work as well as by depth.
    if inferenceDepth == 0 { inferenceWork = 0 }
    inferenceWork += 1
    guard inferenceDepth < Self.deepestInference, inferenceWork < Self.mostInferenceWork else { return .open }
    inferenceDepth += 1
    defer { inferenceDepth -= 1 }
    return inferType(of: expression, as: expected)
  }

  private func inferType(of expression: Expression, as expected: SwiftType) -> SwiftType {
    switch expression.kind {
    case .integer: return expected.unwrapped.isNumber ? expected.unwrapped : intType
    case .float:
      if case .real = expected.unwrapped.builtin { return expected.unwrapped } else { return libraryType("Double") }
    case .boolean: return libraryType("Bool")
    case .nilLiteral: return .optional(expected.wrapped ?? .open)
    case .string: return expected.unwrapped.builtin == .character ? expected.unwrapped : libraryType("String")
    case .array(let items):
      if expected.unwrapped.builtin == .set || isExpressible(expected.unwrapped, by: "arrayLiteral") {
        return expected.unwrapped
      }
      return libraryType("Array", [commonStaticType(of: items, as: expected.unwrapped.argument(0))])
    case .dictionary(let pairs):
      let key = commonStaticType(of: pairs.map(\.key), as: expected.unwrapped.argument(0))
      return libraryType(
        "Dictionary", [key, commonStaticType(of: pairs.map(\.value), as: expected.unwrapped.argument(1))])
    case .tuple(let items): return .tuple(items.map { staticType(of: $0.value) }, labels: items.map(\.label))
    case .parenthesized(let inner), .awaited(let inner), .inOut(let inner): return staticType(of: inner, as: expected)
    case .name, .member, .implicitMember: return referent(of: expression, as: expected).map(type(of:)) ?? .open
    case .specialized, .type: return .metatype(resolve(expression.asType))
    case .call(let callee, let arguments): return staticResult(of: callee, arguments, as: expected)
    case .subscripted(let base, let arguments): return staticElement(of: staticType(of: base).unwrapped, arguments)
    case .optionalLink(let inner), .forced(let inner):
      let type = staticType(of: inner)
      return type.wrapped ?? type
    case .optionalChain(let inner), .tried(.optional, let inner):
      let type = staticType(of: inner, as: expected)
      return type.wrapped == nil ? .optional(type) : type
    case .tried(_, let inner): return staticType(of: inner, as: expected)
    case .prefix(let symbol, let operand):
      return ["-", "+", "!", "~"].contains(symbol) ? staticType(of: operand, as: expected).unwrapped : .open
    case .binary(let symbol, let left, let right): return staticResult(of: symbol, left, right, as: expected)
    case .assignment: return .void
    case .ternary(_, let then, let otherwise): return commonStaticType(of: [then, otherwise], as: expected)
    case .cast(.test, _, _): return libraryType("Bool")
    case .cast(.conditional, _, let type): return .optional(resolve(type))
    case .cast(_, _, let type): return resolve(type)
    case .sequence(let sequence): return staticType(of: fold(sequence, of: expression), as: expected)
    case .closure(let closure):
      let parameters = closure.signature.parameters?.map { resolve($0.type) } ?? []
      return .function(parameters, result: resolve(closure.signature.result))
    case .keyPath: return libraryType("KeyPath")
    default: return .open
    }
  }

  /// Those with types of their own give them to the literals.
  func commonStaticType(of expressions: [Expression], as expected: SwiftType = .open) -> SwiftType {
    let own = expressions.filter { !$0.needsContext }.map { staticType(of: $0, as: expected) }
    var hint = commonType(of: own).or(expected)
    if hint.isOpen, !own.isEmpty { return .open }
    if hint.isOpen, expressions.contains(where: \.isFractionalNumber) { hint = libraryType("Double") }
    return commonType(of: own + expressions.filter(\.needsContext).map { staticType(of: $0, as: hint) })
  }

  /// The narrowest type that holds all of them.
  func commonType(of types: [SwiftType]) -> SwiftType { types.reduce(.open, join) }

  private func join(_ a: SwiftType, _ b: SwiftType) -> SwiftType {
    switch (a, b) {
    case _ where a == b: return a
    case (.open, let other), (let other, .open), (.unknown, let other), (let other, .unknown): return other
    case (.optional(let a), .optional(let b)), (.optional(let a), let b), (let a, .optional(let b)):
      return .optional(join(a, b))
    case (.tuple(let a, let labels), .tuple(let b, _)) where a.count == b.count:
      return .tuple(zip(a, b).map(join), labels: labels)
    case (.nominal(let first, let arguments), .nominal(let second, let others)):
      if first === second { return .nominal(first, zip(arguments, others).map(join)) }
      if a.isNumber, b.isNumber { return a.numberRank >= b.numberRank ? a : b }
      return catalog.classes(from: first).first { catalog.view(b, as: $0) != nil }?.type ?? .any
    case (.function, .function), (.metatype, .metatype): return .open
    default: return .any
    }
  }

  // MARK: Names and members

  func referent(of expression: Expression, as expected: SwiftType = .open) -> Referent? {
    switch expression.kind {
    case .name(let name): return try? lookUp(name, referent(for:))
    case .implicitMember(let name): return meaning(ofImplicit: name, as: expected).flatMap(referent(for:))
    case .member(let base, let name): return referent(ofMember: name, of: staticType(ofBase: base, as: expected))
    default: return nil
    }
  }

  func staticType(ofBase base: Expression, as expected: SwiftType) -> SwiftType {
    if let type = spelledType(base) { return .metatype(type) }
    guard base.isSuper else { return staticType(of: base, as: base.isImplicitMember ? expected : .open) }
    guard let owner = frame.site.owner else {
      return frame.context.selfType.flatMap { referent(ofMember: "_super", of: $0) }.map(type(of:)) ?? .open
    }
    return catalog.ancestry(of: owner).superclass?.type ?? .open
  }

  func referent(for meaning: Meaning) -> Referent? {
    switch meaning {
    case .place(.variable(let variable)): variable.forwardedMember != nil ? .value(.open) : .variable(variable)
    case .place(.temporary(let value)): .value(type(of: value))
    case .place: .value(.open)
    case .members(let members, let receiver): .members(members, receiver)
    case .type(let type): .type(type)
    }
  }

  func referent(ofMember name: String, of base: SwiftType) -> Referent? {
    if name == "self" { return .value(base) }
    var receiver = Receiver(.temporary(.unset), of: base)
    switch base {
    case .tuple(let types, let labels):
      return (Int(name) ?? labels.firstIndex(of: name)).flatMap { types[safe: $0] }.map(Referent.value)
    case .metatype(let type): receiver = Receiver(static: type)
    case .unknown: return .value(base)
    default: break
    }
    if name == "init", receiver.isStatic { return .type(receiver.type) }
    if receiver.type.isUnknown { return .value(receiver.type) }
    var members = members(named: name, on: receiver)
    if let nominal = base.nominal, nominal.kind == .protocol {
      members += catalog.requirements(named: name, of: nominal)
    }
    if !members.isEmpty { return .members(members, receiver) }
    if let wrapped = base.wrapped { return referent(ofMember: name, of: wrapped) }
    guard frame.dialect == .handler else { return nil }
    return subclasses(of: base).lazy.compactMap { subclass in
      let receiver = Receiver(.temporary(.unset), of: subclass)
      let members = self.members(named: name, on: receiver)
      return members.isEmpty ? nil : Referent.members(members, receiver)
    }.first
  }

  /// Those whose members a handler may use without a cast.
  func subclasses(of type: SwiftType) -> [SwiftType] {
    guard let nominal = type.nominal, nominal.kind == .class || nominal.builtin == .anyObject else { return [] }
    let names = catalog.program.handlers?.subclasses(of: nominal.kind == .class ? nominal.name : "NSObject") ?? []
    return names.compactMap { catalog.type(named: $0, in: frame.context) }
  }

  func type(of referent: Referent) -> SwiftType {
    switch referent {
    case .value(let type): return type
    case .type(let type): return .metatype(type)
    case .variable(let variable): return variable.declaredType.or(type(of: variable.value))
    case .members(let members, let receiver):
      if let field = members.compactMap(\.field).first { return storedType(of: field, on: receiver) }
      if let type = catalog.type(among: members, arguments: [], of: receiver?.type) { return .metatype(type) }
      guard let routine = members.first?.routine else { return receiver?.type ?? .open }
      return members.count == 1 ? functionType(of: routine, on: receiver) : .function([], result: .open)
    }
  }

  private func storedType(of field: Field, on receiver: Receiver?) -> SwiftType {
    let declared = type(of: field, in: receiver?.type)
    guard declared.isOpen, wrappers(of: field).isEmpty else { return declared }
    guard let slot = field.slot else { return type(of: field.shared.value) }
    guard case .temporary(let owner) = receiver?.place else { return .open }
    return type(of: owner.instance?.fields[safe: slot] ?? .unset)
  }

  /// Whether it names a variable or a property that is declared as `T!`.
  func isImplicitlyUnwrapped(_ expression: Expression) -> Bool {
    switch referent(of: expression) {
    case .variable(let variable): variable.isImplicitlyUnwrapped
    case .members(let members, _): members.first?.field?.isImplicitlyUnwrapped == true
    default: false
    }
  }
}

extension SwiftType {
  /// Of two kinds of number, the higher holds both.
  fileprivate var numberRank: Int {
    switch builtin {
    case .real(.cgFloat): 3
    case .real: 2
    case .integer(.int): 0
    default: 1
    }
  }
}

extension Expression {
  fileprivate var isFractionalNumber: Bool {
    if case .array = kind { return false }
    return needsContext && hasFraction
  }
}
