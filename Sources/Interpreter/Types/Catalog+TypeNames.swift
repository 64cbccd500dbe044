import SourceParser

/// From a type as it is written to a type at run time.
extension Catalog {
  static let longestAliasChain: Int = 32
  /// Names that only say where a type comes from.
  static let moduleNames: Set<String> = [
    "Swift", "Foundation", "CoreGraphics", "UIKit", "Darwin", "Dispatch", "SwiftUI",
  ]

  func resolve(_ syntax: TypeSyntax?, in context: Context) -> SwiftType {
    switch syntax {
    case nil, .placeholder: return .open
    case .named(let name): return resolve(name, in: context)
    case .optional(let wrapped), .implicitlyUnwrapped(let wrapped): return .optional(resolve(wrapped, in: context))
    case .array(let element): return .nominal(libraryType("Array"), [resolve(element, in: context)])
    case .dictionary(let key, let value):
      return .nominal(libraryType("Dictionary"), [resolve(key, in: context), resolve(value, in: context)])
    case .tuple(let elements):
      let types = elements.map { resolve($0.type, in: context) }
      return types.count == 1 ? types[0] : .tuple(types, labels: elements.map(\.label))
    case .function(let parameters, let result):
      return .function(parameters.map { resolve($0, in: context) }, result: resolve(result, in: context))
    case .composition(let parts): return .composition(parts.map { resolve($0, in: context) })
    case .metatype(let instance): return .metatype(resolve(instance, in: context))
    case .opaque(let bound): return resolve(bound, in: context)
    }
  }

  /// Remembers the type in the cache if no generic parameter, `Self` or associated type had a part in it.
  func resolve(_ syntax: TypeSyntax, in context: Context, cache: inout SwiftType?) -> SwiftType {
    if let cache { return cache }
    let countBefore = dependentLookupCount
    let type = resolve(syntax, in: context)
    if dependentLookupCount == countBefore { cache = type }
    return type
  }

  private func resolve(_ name: TypeName, in context: Context) -> SwiftType {
    let arguments = name.arguments.map { resolve($0, in: context) }
    guard let base = name.base else {
      return type(named: name.name, arguments: arguments, in: context) ?? .unknown(name.name)
    }
    let outer = resolve(base, in: context)
    guard case .unknown(let outerName) = outer else {
      let isOnlyUnstated = outer.nominal == nil || outer.nominal?.kind == .protocol
      return memberType(name.name, arguments: arguments, of: outer) ?? (isOnlyUnstated ? .open : .unknown(name.name))
    }
    // It may be the name of a module.
    let layers: [Layer] = Self.moduleNames.contains(outerName) ? [.host, .standard] : [.sources, .handlers]
    let members = layers.flatMap { globals(named: name.name, in: $0) }
    return type(among: members, arguments: arguments, of: nil) ?? .unknown(name.name)
  }

  /// Nil if the name means no type there.
  func type(named name: String, arguments: [SwiftType] = [], in context: Context) -> SwiftType? {
    let bound = context.boundType(name)
    if bound == nil, arguments.isEmpty, let known = context.site.types[name] { return known }
    if name == "Any" { return .any }
    dependentLookupCount += 1
    if let bound { return arguments.isEmpty ? bound : specialize(bound, with: arguments) }
    if name == "Self" { return context.selfType ?? context.site.owner?.type }
    if let nested = enclosedType(named: name, arguments: arguments, in: context) { return nested }
    let global = type(among: globals(named: name, from: context.site), arguments: arguments, of: nil)
    // In a generic type, its bare name includes its arguments.
    if arguments.isEmpty, let owner = context.site.owner, global?.nominal === owner, !owner.genericParameters.isEmpty {
      return context.selfType.flatMap { view($0, as: owner) } ?? global
    }
    if arguments.isEmpty, let global { context.site.types.set(name, to: global) }
    return global
  }

  private func enclosedType(named name: String, arguments: [SwiftType], in context: Context) -> SwiftType? {
    guard let owner = context.site.owner else { return nil }
    for nominal in sequence(first: owner, next: \.enclosing) {
      let isDeclared =
        nominal.genericParameters.contains(name) || members(named: name, of: nominal).contains { $0.isType }
      guard isDeclared else { continue }
      let own = nominal === owner ? context.selfType : nil
      let outer = nominal.kind == .protocol ? own : own.flatMap { view($0, as: nominal) }
      return memberType(name, arguments: arguments, of: outer ?? nominal.type) ?? .open
    }
    return nil
  }

  /// A generic argument, a nested type or an alias.
  func memberType(_ name: String, arguments: [SwiftType] = [], of outer: SwiftType) -> SwiftType? {
    if case .optional(let wrapped) = outer { return name == "Wrapped" ? wrapped : nil }
    guard let nominal = outer.nominal else { return nil }
    if let index = nominal.genericParameters.firstIndex(of: name) { return outer.argument(index) }
    if name == "RawValue", let raw = rawType(of: outer) { return raw }
    let members = members(named: name, of: nominal)
    if case .alias(let alias, _) = members.first, alias.isAssociated, let inferred = associatedType(name, of: outer) {
      return inferred
    }
    return type(among: members, arguments: arguments, of: outer)
  }

  private func rawType(of type: SwiftType) -> SwiftType? {
    guard let nominal = type.nominal else { return nil }
    if let raw = ancestry(of: nominal).rawType { return raw }
    guard let field = contents(of: nominal).members["rawValue"]?.first?.field else { return nil }
    return field.declaration.type?.typeName?.name == "RawValue"
      ? nil : resolve(field.declaration.type, in: field.context)
  }

  func type(among members: [Member], arguments: [SwiftType], of outer: SwiftType?) -> SwiftType? {
    for member in members {
      switch member {
      case .type(let nominal): return specialize(nominal.type, with: arguments)
      case .alias(let alias, var context):
        context.selfType = outer
        return resolve(alias, arguments: arguments, in: context)
      case .field, .routine, .enumCase: continue
      }
    }
    return nil
  }

  func resolve(_ alias: AliasDeclaration, arguments: [SwiftType], in context: Context) -> SwiftType {
    guard aliasDepth < Self.longestAliasChain else { return .open }
    aliasDepth += 1
    defer { aliasDepth -= 1 }
    var context = context
    for (index, name) in alias.generics.parameters.enumerated() {
      context.types.append(Context.TypeBinding(name: name, type: arguments[safe: index] ?? .open))
    }
    let target = resolve(alias.type, in: context)
    return alias.generics.parameters.isEmpty && !arguments.isEmpty ? specialize(target, with: arguments) : target
  }

  func specialize(_ type: SwiftType, with arguments: [SwiftType]) -> SwiftType {
    if type.builtin == .optional || type.wrapped != nil { return .optional(arguments.first ?? .open) }
    return type.nominal.map { .nominal($0, arguments) } ?? type
  }
}

extension Member {
  var isType: Bool {
    switch self {
    case .type, .alias: true
    case .field, .routine, .enumCase: false
    }
  }
}
