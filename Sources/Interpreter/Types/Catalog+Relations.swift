import SourceParser

/// How types relate: inheritance, conformance, requirements and inference.
extension Catalog {
  func nominal(of type: SwiftType) -> Nominal? { type.wrapped == nil ? type.nominal : libraryType("Optional") }

  /// The type as its superclass, with that class's generic arguments. Nil if it is no subclass.
  func view(_ type: SwiftType, as ancestor: Nominal) -> SwiftType? {
    guard let nominal = nominal(of: type) else { return nil }
    if nominal === ancestor { return type }
    let ancestry = ancestry(of: nominal)
    guard let superclass = ancestry.superclass else { return nil }
    guard !superclass.genericParameters.isEmpty else { return view(superclass.type, as: ancestor) }
    var context = nominal.context
    for (index, name) in nominal.genericParameters.enumerated() {
      context.types.append(Context.TypeBinding(name: name, type: type.argument(index)))
    }
    return view(resolve(ancestry.superclassSyntax, in: context), as: ancestor)
  }

  func conforms(_ type: SwiftType, to wanted: Nominal) -> Bool {
    guard let nominal = nominal(of: type) else { return false }
    if nominal === wanted || (wanted.builtin == .anyObject && nominal.kind == .class) { return true }
    return classes(from: nominal).contains { owner in
      ancestry(of: owner).conformances.contains { $0.nominal === wanted && applies($0.context, to: type) }
    }
  }

  /// Whether a value of the one type is also one of the other. What is open or unknown gets the benefit of the doubt.
  func isSubtype(_ type: SwiftType, of other: SwiftType) -> Bool {
    switch (type, other) {
    case (.open, _), (_, .open), (_, .any), (.unknown, _): return true
    case (_, .composition(let parts)): return parts.allSatisfy { isSubtype(type, of: $0) }
    case (.composition(let parts), _): return parts.contains { isSubtype($0, of: other) }
    case (.nominal(let nominal, _), .unknown(let name)):
      return classes(from: nominal).contains { ancestry(of: $0).outsideNames.contains(name) }
    case (_, .nominal(let wanted, _)) where wanted.kind == .protocol: return conforms(type, to: wanted)
    case (.nominal, .nominal(let wanted, let arguments)):
      return view(type, as: wanted).map { areSubtypes($0.arguments, of: arguments) } ?? false
    case (.optional(let a), .optional(let b)), (.metatype(let a), .metatype(let b)): return isSubtype(a, of: b)
    case (.tuple(let a, _), .tuple(let b, _)): return a.count == b.count && areSubtypes(a, of: b)
    case (.function, .function): return true
    default: return false
    }
  }

  private func areSubtypes(_ types: [SwiftType], of others: [SwiftType]) -> Bool {
    zip(types, others).allSatisfy { isSubtype($0, of: $1) }
  }

  // MARK: Requirements

  /// Whether the type meets the `where` clause of the extension.
  func applies(_ context: Context, to type: SwiftType) -> Bool {
    guard !context.site.requirements.isEmpty else { return true }
    var context = context
    context.selfType = type
    return meets(context.site.requirements, in: context)
  }

  func meets(_ requirements: [Generics.Requirement], in context: Context) -> Bool {
    requirements.allSatisfy { requirement in
      let subject = resolve(requirement.subject, in: context)
      let bound = resolve(requirement.bound, in: context)
      // A type may conform to an outside protocol through a declaration that is outside too.
      return bound.isUnknown || isSubtype(subject, of: bound)
    }
  }

  // MARK: Inference

  /// Learns generic parameters from the type that stands where the syntax does.
  /// - Parameters:
  ///   - syntax: A parameter's or a result's type.
  ///   - actual: What it is in this call.
  ///   - context: Where the syntax is written.
  ///   - learn: Told each name that may be a generic parameter, with its type.
  func infer(_ syntax: TypeSyntax, from actual: SwiftType, in context: Context, learn: (String, SwiftType) -> Void) {
    func inferAll(_ parts: [TypeSyntax], from types: [SwiftType]) {
      for (part, type) in zip(parts, types) { infer(part, from: type, in: context, learn: learn) }
    }
    switch (syntax, actual) {
    case (_, .open): return
    case (.named(let name), _) where name.arguments.isEmpty:
      if name.base == nil { learn(name.name, actual) }
    case (.optional(let wrapped), _), (.implicitlyUnwrapped(let wrapped), _):
      inferAll([wrapped], from: [actual.wrapped ?? actual])
    case (_, .optional(let wrapped)): inferAll([syntax], from: [wrapped])
    case (.named(let name), .nominal):
      guard let generic = resolve(syntax, in: context).nominal else { return }
      let element = generic.kind == .protocol ? memberType("Element", of: actual) : nil
      inferAll(name.arguments, from: element.map { [$0] } ?? view(actual, as: generic)?.arguments ?? [])
    case (.array(let element), .nominal(_, let arguments)): inferAll([element], from: arguments)
    case (.dictionary(let key, let value), .nominal(_, let arguments)): inferAll([key, value], from: arguments)
    case (.tuple(let elements), _) where elements.count == 1: inferAll([elements[0].type], from: [actual])
    case (.tuple(let elements), .tuple(let types, _)): inferAll(elements.map(\.type), from: types)
    case (.function(let parameters, let result), .function(let types, let resultType)):
      if parameters.count == types.count { inferAll(parameters, from: types) }
      inferAll([result], from: [resultType])
    case (.metatype(let instance), .metatype(let type)): inferAll([instance], from: [type])
    default: return
    }
  }
}
