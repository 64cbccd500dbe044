import SourceParser

/// How far an argument is from a parameter's type. The overload with the least in all is called.
enum Cost {
  static let exact: Int = 0
  static let defaultArgument: Int = 1
  static let literalKind: Int = 10
  static let conversion: Int = 20
  static let existential: Int = 30
  static let generic: Int = 40
  static let any: Int = 60
  /// It may conform to a type that is outside.
  static let outside: Int = 300
  /// An integer that was meant as a fraction.
  static let widening: Int = 500
  /// Swift would refuse it, but a type may have been missed on the way.
  static let lenient: Int = 1_000
}

extension Machine {
  /// Nil if a value of the one type cannot go where the other is wanted.
  func cost(of type: SwiftType, as wanted: SwiftType) -> Int? {
    switch (type, wanted) {
    case (_, .open): return Cost.generic
    case (_, .any): return Cost.any
    case (.open, _): return Cost.literalKind
    case (.any, _): return Cost.outside
    case (.unknown, _), (_, .unknown): return type == wanted ? Cost.exact : Cost.outside
    case (.optional(let a), .optional(let b)): return cost(of: a, as: b)
    case (_, .optional(let wrapped)): return cost(of: type, as: wrapped).map { $0 + Cost.conversion }
    case (.optional(let wrapped), _):
      return catalog.isSubtype(type, of: wanted)
        ? Cost.existential : cost(of: wrapped, as: wanted).map { $0 + Cost.outside }
    case (.tuple(let a, _), .tuple(let b, _)): return a.count == b.count ? cost(ofEach: a, as: b) : nil
    case (.function(let a, _), .function(let b, _)): return a.isEmpty || a.count == b.count ? Cost.exact : Cost.outside
    case (.metatype(let a), .metatype(let b)): return cost(of: a, as: b)
    case (.nominal(let nominal, _), .nominal(let other, _)) where other.kind != .protocol:
      return cost(of: type, nominal, as: wanted, other)
    case (_, .function) where type.builtin == .keyPath: return Cost.conversion
    default: return catalog.isSubtype(type, of: wanted) ? Cost.existential : nil
    }
  }

  private func cost(of type: SwiftType, _ nominal: Nominal, as wanted: SwiftType, _ other: Nominal) -> Int? {
    if let viewed = catalog.view(type, as: other) {
      let distance = nominal === other ? 0 : catalog.classes(from: nominal).firstIndex(of: other) ?? 0
      return cost(ofEach: viewed.arguments, as: wanted.arguments).map { $0 / 2 + 2 * distance }
    }
    switch (nominal.builtin, other.builtin) {
    case (.real(.double), .real(.cgFloat)), (.real(.cgFloat), .real(.double)): return Cost.conversion
    case (.integer(.untyped), .real): return Cost.literalKind
    case (.integer(.untyped), .integer): return Cost.any
    case (.integer, .real): return Cost.widening
    case (.substring, .string), (.slice, .array): return Cost.lenient
    default: return type.isNumber && wanted.isNumber ? Cost.lenient : nil
    }
  }

  private func cost(ofEach types: [SwiftType], as wanted: [SwiftType]) -> Int? {
    let costs = zip(types, wanted).compactMap { cost(of: $0, as: $1) }
    return costs.count == min(types.count, wanted.count) ? costs.max() ?? Cost.exact : nil
  }

  /// For an expression that has not been evaluated.
  func cost(of expression: Expression, as wanted: SwiftType) -> Int? {
    if wanted.isOpen { return Cost.generic }
    if wanted.isUnknown { return Cost.outside }
    if expression.isNilLiteral {
      return wanted.wrapped != nil || isExpressible(wanted, by: "nilLiteral") ? Cost.exact : nil
    }
    if let name = expression.implicitName { return meaning(ofImplicit: name, as: wanted) == nil ? nil : Cost.exact }
    if wanted == .any { return Cost.any }
    guard expression.takesContext else { return cost(of: staticType(of: expression), as: wanted) }
    if let wrapped = wanted.wrapped { return cost(of: expression, as: wrapped).map { $0 + Cost.conversion } }
    switch expression.kind {
    case .closure(let closure): return cost(of: closure, as: wanted)
    case .name: return wanted.isFunction ? Cost.exact : nil
    case .keyPath: return cost(of: libraryType("KeyPath"), as: wanted)
    case .array(let items) where [.array, .set, .slice].contains(wanted.builtin):
      let costs = items.compactMap { cost(of: $0, as: wanted.argument(0)) }
      guard costs.count == items.count else { return nil }
      return (costs.max() ?? 0) / 2 + (wanted.builtin == .array ? Cost.exact : Cost.literalKind)
    case .array where isExpressible(wanted, by: "arrayLiteral"): return Cost.conversion
    case .dictionary where wanted.builtin == .dictionary: return Cost.exact
    case .dictionary where isExpressible(wanted, by: "dictionaryLiteral"): return Cost.conversion
    default: return cost(ofLiteral: expression, as: wanted)
    }
  }

  private func cost(of closure: Closure, as wanted: SwiftType) -> Int? {
    guard case .function(let parameters, let result) = wanted else { return nil }
    let arity =
      closure.parameterCount == parameters.count ? Cost.exact : parameters.count == 1 ? Cost.any : Cost.lenient
    let stated = closure.signature.parameters?.map { resolve($0.type) } ?? []
    let statedResult = closure.signature.result.map { cost(of: resolve($0), as: result) ?? Cost.lenient }
    let agrees = stated.count != parameters.count || cost(ofEach: parameters, as: stated) != nil
    return arity + (agrees ? 0 : Cost.lenient) + (statedResult ?? 0)
  }

  private func cost(ofLiteral expression: Expression, as wanted: SwiftType) -> Int? {
    let natural = staticType(of: expression)
    if natural.nominal === wanted.nominal, [.range, .closedRange].contains(wanted.builtin), wanted.argument(0).isNumber
    {
      return natural == wanted ? Cost.exact : Cost.literalKind
    }
    switch (natural.builtin, wanted.builtin) {
    case (.integer, .integer), (.real, .real): return natural == wanted ? Cost.exact : Cost.literalKind
    case (.integer, .real(let kind)): return Cost.literalKind + (kind == .double ? 1 : 2)
    case (.real, .integer): return nil
    case (.string, .substring): return Cost.conversion
    case (.string, .character): return expression.literalText?.count == 1 ? Cost.literalKind : nil
    case (.integer, _) where isExpressible(wanted, by: "integerLiteral"): return Cost.conversion
    case (.real, _) where isExpressible(wanted, by: "floatLiteral"): return Cost.conversion
    case (.string, _) where isExpressible(wanted, by: "stringLiteral"): return Cost.conversion
    default: return cost(of: natural, as: wanted)
    }
  }
}
