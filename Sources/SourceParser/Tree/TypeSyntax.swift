/// A type as it is written. Attributes, ownership and `any` change nothing at run time, and are left out.
package indirect enum TypeSyntax: Sendable {
  case named(TypeName)
  case optional(TypeSyntax)
  case implicitlyUnwrapped(TypeSyntax)
  case array(TypeSyntax)
  case dictionary(key: TypeSyntax, value: TypeSyntax)
  case tuple([TupleElement])
  case function([TypeSyntax], result: TypeSyntax)
  case composition([TypeSyntax])
  case metatype(TypeSyntax)
  /// `some P`.
  case opaque(TypeSyntax)
  /// `_`, a pack, a number or `~Copyable`: it says nothing about a value's type.
  case placeholder

  package var typeName: TypeName? { if case .named(let name) = self { name } else { nil } }
}

package struct TypeName: Sendable {
  /// What stands before the last period.
  package let base: TypeSyntax?
  package let name: String
  package let arguments: [TypeSyntax]
  package let span: Span

  package init(base: TypeSyntax? = nil, _ name: String, arguments: [TypeSyntax] = [], at span: Span) {
    self.base = base
    self.name = name
    self.arguments = arguments
    self.span = span
  }
}

package struct TupleElement: Sendable {
  package let label: String?
  package let type: TypeSyntax
}

/// A declaration's generic parameters, and all that it requires of them.
package struct Generics: Sendable {
  package struct Requirement: Sendable {
    package let subject: TypeSyntax
    package let bound: TypeSyntax
    /// `==`, rather than `:`.
    package let isSameType: Bool

    package init(subject: TypeSyntax, bound: TypeSyntax, isSameType: Bool) {
      self.subject = subject
      self.bound = bound
      self.isSameType = isSameType
    }
  }

  package var parameters: [String] = []
  package var requirements: [Requirement] = []

  package init() {}
}

extension Expression {
  /// The type that it spells, if it can be read as one, as `[String: Int?]` can.
  package var asType: TypeSyntax? {
    switch kind {
    case .type(let type): return type
    case .name(let name): return .named(TypeName(name, at: span))
    case .member(let base, "Type"): return base.asType.map(TypeSyntax.metatype)
    case .member(let base, let name): return base.asType.map { .named(TypeName(base: $0, name, at: span)) }
    case .specialized(let generic, let arguments):
      return generic.asType?.typeName.map { .named(TypeName(base: $0.base, $0.name, arguments: arguments, at: span)) }
    case .array(let items) where items.count == 1: return items[0].asType.map(TypeSyntax.array)
    case .dictionary(let pairs) where pairs.count == 1:
      guard let key = pairs[0].key.asType, let value = pairs[0].value.asType else { return nil }
      return .dictionary(key: key, value: value)
    case .optionalLink(let wrapped): return wrapped.asType.map(TypeSyntax.optional)
    case .optionalChain(let inner), .parenthesized(let inner): return inner.asType
    case .tuple(let items):
      let elements = items.compactMap { item in item.value.asType.map { TupleElement(label: item.label, type: $0) } }
      return elements.count == items.count ? .tuple(elements) : nil
    default: return nil
    }
  }
}
