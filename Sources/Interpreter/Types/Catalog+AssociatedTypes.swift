import SourceParser

/// A type in a protocol's requirement, and what stands in its place in the member that fulfils it.
struct Witness {
  let required: TypeSyntax
  let requiredIn: Context
  let given: TypeSyntax
  let givenIn: Context
}

extension Catalog {
  /// An associated type that no alias states. Nil if no member shows what it is.
  func associatedType(_ name: String, of type: SwiftType) -> SwiftType? {
    guard let nominal = type.nominal, nominal.kind != .protocol, aliasDepth < Self.longestAliasChain else { return nil }
    aliasDepth += 1
    defer { aliasDepth -= 1 }
    for witness in witnesses(mentioning: name, of: nominal) {
      var context = witness.givenIn
      context.selfType = type
      var found: SwiftType?
      infer(witness.required, from: resolve(witness.given, in: context), in: witness.requiredIn) { mentioned, type in
        if mentioned == name { found = type }
      }
      if let found { return found }
    }
    return nil
  }

  private func witnesses(mentioning name: String, of nominal: Nominal) -> [Witness] {
    if let known = nominal.witnesses[name] { return known }
    let protocols = classes(from: nominal).flatMap { ancestry(of: $0).conformances.map(\.nominal) }
    let requirements = protocols.flatMap { contents(of: $0).requirements.sorted { $0.key < $1.key } }
    let all = requirements.flatMap { memberName, required in
      let own = members(named: memberName, of: nominal).filter { !$0.isInProtocol }
      return required.flatMap { requirement in own.flatMap { Self.witnesses(of: requirement, in: $0) } }
    }
    let found = all.filter { $0.required.mentions(name) && !$0.given.mentions(name) }
    nominal.witnesses[name] = found
    return found
  }

  private static func witnesses(of requirement: Member, in member: Member) -> [Witness] {
    guard requirement.routine?.labels == member.routine?.labels, let requiredIn = requirement.context,
      let givenIn = member.context
    else { return [] }
    return zip(requirement.statedTypes, member.statedTypes).compactMap { required, given in
      guard let required, let given else { return nil }
      return Witness(required: required, requiredIn: requiredIn, given: given, givenIn: givenIn)
    }
  }
}

extension Member {
  fileprivate var context: Context? { field?.context ?? routine?.context }

  fileprivate var statedTypes: [TypeSyntax?] {
    routine.map { $0.parameters.map(\.type) + [$0.signature.result] } ?? [field?.declaration.type]
  }
}

extension TypeSyntax {
  fileprivate func mentions(_ name: String) -> Bool {
    switch self {
    case .named(let named): named.name == name || named.arguments.contains { $0.mentions(name) }
    case .optional(let inner), .implicitlyUnwrapped(let inner), .array(let inner), .metatype(let inner),
      .opaque(let inner):
      inner.mentions(name)
    case .dictionary(let key, let value): key.mentions(name) || value.mentions(name)
    case .tuple(let elements): elements.contains { $0.type.mentions(name) }
    case .function(let parameters, let result): (parameters + [result]).contains { $0.mentions(name) }
    case .composition, .placeholder: false
    }
  }
}
