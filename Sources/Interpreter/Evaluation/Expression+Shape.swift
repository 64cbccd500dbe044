import SourceParser

/// What can be told about an expression from its syntax alone.
extension Expression {
  var isSuper: Bool { if case .superclass = kind { true } else { false } }
  var isNilLiteral: Bool { if case .nilLiteral = kind { true } else { false } }
  var isStringLiteral: Bool { if case .string = kind { true } else { false } }
  var isInOut: Bool { if case .inOut = kind { true } else { false } }
  var closure: Closure? { if case .closure(let closure) = kind { closure } else { nil } }

  /// Whether it is `self.init(…)`.
  var isDelegation: Bool {
    guard case .call(let callee, _) = kind, case .member(let base, "init") = callee.kind else { return false }
    return base.name == "self"
  }

  /// Whether it may name storage.
  var isPlace: Bool {
    switch kind {
    case .name, .member, .subscripted, .optionalLink, .forced, .inOut: true
    case .parenthesized(let inner): inner.isPlace
    default: false
    }
  }

  var isImplicitMember: Bool { implicitName != nil }

  /// The `red` of a chain such as `.red.dimmed()`.
  var implicitName: String? {
    switch kind {
    case .implicitMember(let name): name
    case .member(let base, _), .call(let base, _), .subscripted(let base, _): base.implicitName
    case .optionalLink(let base), .optionalChain(let base), .forced(let base): base.implicitName
    default: nil
    }
  }

  /// Whether it has no type of its own, so that it waits for its neighbours'.
  var needsContext: Bool {
    switch kind {
    case .integer, .float, .nilLiteral, .closure, .keyPath: return true
    case .string(let segments): return segments.count <= 1 && segments.allSatisfy(\.isText)
    case .parenthesized(let inner): return inner.needsContext
    case .prefix(let symbol, let operand), .postfix(let symbol, let operand):
      return symbol != "!" && operand.needsContext
    case .binary(let symbol, let left, let right):
      return Operators.keepsType(symbol) && right.needsContext && left.needsContext
    case .ternary(_, let then, let otherwise): return then.needsContext && otherwise.needsContext
    case .array(let items): return items.allSatisfy(\.needsContext)
    case .dictionary(let pairs): return pairs.allSatisfy { $0.key.needsContext && $0.value.needsContext }
    case .tuple(let items): return items.allSatisfy(\.value.needsContext)
    case .name(let name): return name.utf8.count <= 3 && name.isOperator
    case .call(let callee, let arguments) where callee.name == "min" || callee.name == "max" || callee.name == "abs":
      return arguments.allSatisfy(\.value.needsContext)
    default: return isImplicitMember
    }
  }

  /// Whether the type that it goes to can change what it is, so that choosing an overload must come first.
  var takesContext: Bool {
    switch kind {
    case .array, .dictionary, .tuple, .string: true
    default: needsContext
    }
  }

  /// Of an expression that needs context: whether a fraction in it makes the whole a fraction.
  var hasFraction: Bool {
    switch kind {
    case .float: true
    case .parenthesized(let inner), .prefix(_, let inner), .postfix(_, let inner): inner.hasFraction
    case .binary(_, let left, let right), .ternary(_, let left, let right): left.hasFraction || right.hasFraction
    case .array(let items): items.contains(where: \.hasFraction)
    case .call(_, let arguments): !isImplicitMember && arguments.contains(where: \.value.hasFraction)
    default: false
    }
  }
}

extension StringSegment {
  var isText: Bool { if case .text = self { true } else { false } }
}

extension TypeSyntax {
  /// Swift's types start with a capital, which tells `[Item]()` from `[item].first`.
  /// - Parameter isType: Whether a name with a capital means no value.
  func spellsType(_ isType: (TypeName) -> Bool) -> Bool {
    switch self {
    case .named(let name): name.name.drop { $0 == "_" }.first?.isUppercase == true && isType(name)
    case .optional(let inner), .array(let inner), .implicitlyUnwrapped(let inner): inner.spellsType(isType)
    case .dictionary(let key, let value): key.spellsType(isType) && value.spellsType(isType)
    case .tuple(let elements): !elements.isEmpty && elements.allSatisfy { $0.type.spellsType(isType) }
    case .function, .composition, .metatype, .opaque, .placeholder: true
    }
  }
}

extension Expression {
  /// A string literal's, if it has no interpolation.
  package var literalText: String? {
    guard case .string(let segments) = kind else { return nil }
    let texts = segments.compactMap { if case .text(let text) = $0 { text } else { nil } }
    return texts.count == segments.count ? texts.joined() : nil
  }
}
