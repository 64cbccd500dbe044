import SourceParser

/// What a name in a type or at the top level stands for.
enum Member {
  case field(Field)
  case routine(Routine)
  /// One with associated values is also a routine.
  case enumCase(EnumCase)
  case type(Nominal)
  case alias(AliasDeclaration, Context)

  var site: Site {
    switch self {
    case .field(let field): field.context.site
    case .routine(let routine): routine.context.site
    case .enumCase(let element): element.context.site
    case .type(let nominal): nominal.context.site
    case .alias(_, let context): context.site
    }
  }

  var modifiers: Modifiers {
    switch self {
    case .field(let field): field.modifiers
    case .routine(let routine): routine.modifiers
    case .type(let nominal): nominal.declaration.header.prelude.modifiers.union(.isStatic)
    case .enumCase, .alias: .isStatic
    }
  }

  var isStatic: Bool { modifiers.contains(.isStatic) }
  var isPrivate: Bool { site.isPrivate || modifiers.contains(.isPrivate) }
  var field: Field? { if case .field(let field) = self { field } else { nil } }
  var routine: Routine? { if case .routine(let routine) = self { routine } else { nil } }
  var isNative: Bool { field?.native != nil || routine?.native != nil }
  var isInSources: Bool { site.dialect == .source }
  var isInProtocol: Bool { site.owner?.kind == .protocol }
}

/// A property, a global, or a local variable that is more than storage.
final class Field {
  let name: String
  let declaration: VariableDeclaration
  var context: Context
  let native: Native?
  let isComputed: Bool
  let isObserved: Bool
  let isLazy: Bool
  /// Weak or unowned.
  let isUnretained: Bool
  /// Its index in an instance. Nil where it is computed, or is no instance's.
  var slot: Int?
  /// The storage of a global, a static or a local one.
  let shared: Variable = Variable(.unset, isMutable: true)
  /// Its stated type, once that is known to be the same for every `self`.
  var fixedType: SwiftType?
  /// The type of its first value, once that has been worked out.
  var inferredType: SwiftType?
  /// Its property wrappers from the outermost, once they have been looked up.
  var wrappers: [Attribute]?
  /// Whether its wrapper needs no value, as `@EnvironmentObject` does not, or is one that is not known.
  var isFilledByWrapper: Bool = false
  /// Whether the host hears of each use: it is stored, and its class is `@Observable`.
  let isTracked: Bool
  var builder: BuilderLookup = .pending

  init(_ name: String, _ declaration: VariableDeclaration, in context: Context) {
    self.name = name
    self.declaration = declaration
    self.context = context
    self.native = context.site.native(at: declaration.span)
    self.isComputed = native != nil || declaration.accessors.get != nil
    self.isObserved = declaration.accessors.willSet != nil || declaration.accessors.didSet != nil
    self.isLazy = declaration.prelude.modifiers.contains(.isLazy)
    self.isTracked =
      context.site.owner?.hasAttribute("Observable") == true && !declaration.prelude.hasAttribute("ObservationIgnored")
    self.isUnretained = !declaration.prelude.modifiers.isDisjoint(with: [.isWeak, .isUnowned])
  }

  var modifiers: Modifiers { declaration.prelude.modifiers }
  var accessors: Accessors { declaration.accessors }
  var isImplicitlyUnwrapped: Bool { declaration.type?.isImplicitlyUnwrapped == true }

  /// Whether each instance has storage for it. An override that only observes uses its superclass's.
  var needsSlot: Bool { !isComputed && modifiers.isDisjoint(with: [.isStatic, .isOverride]) }

  var isWritable: Bool {
    if let native { return native.set != nil }
    return isComputed ? accessors.set != nil : declaration.isMutable
  }
}

/// A function, a method, an initializer or a subscript.
final class Routine {
  enum Implementation {
    case code(Body)
    case native(Native)
    /// A struct's implicit initializer, with the field of each parameter.
    case memberwise([Field])
    case enumCase(EnumCase)
    /// A protocol's requirement, or a class's implicit initializer.
    case empty
  }

  let name: String
  let signature: FunctionDeclaration.Signature
  let prelude: Prelude
  let implementation: Implementation
  /// A subscript's.
  let setter: Accessor?
  /// Its parameters' types and then its result's, each once it is known to be the same in every call.
  var fixedTypes: [SwiftType?]
  var context: Context
  var builder: BuilderLookup = .pending
  /// Nil for one that no text declares.
  private(set) var span: Span?

  init(
    _ name: String, _ signature: FunctionDeclaration.Signature, _ implementation: Implementation,
    prelude: Prelude = Prelude(), setter: Accessor? = nil, in context: Context
  ) {
    self.name = name
    self.signature = signature
    self.prelude = prelude
    self.implementation = implementation
    self.setter = setter
    self.fixedTypes = Array(repeating: nil, count: signature.parameters.count + 1)
    self.context = context
  }

  convenience init(_ declaration: FunctionDeclaration, in context: Context) {
    let native = context.site.native(at: declaration.span).map(Implementation.native)
    var prelude = declaration.prelude
    prelude.modifiers.formUnion(declaration.accessors.get?.modifiers ?? [])
    self.init(
      declaration.name, declaration.signature, declaration.body.map(Implementation.code) ?? native ?? .empty,
      prelude: prelude, setter: declaration.accessors.set, in: context)
    span = declaration.span
  }

  var parameters: [Parameter] { signature.parameters }
  var modifiers: Modifiers { prelude.modifiers }
  var isInitializer: Bool { name == "init" }
  var native: Native? { if case .native(let native) = implementation { native } else { nil } }
  var body: Body? { if case .code(let body) = implementation { body } else { nil } }
  var labels: [String?] { parameters.map(\.label) }
  var selector: String { Self.selector(name, labels: labels) }

  /// The generic parameters that must be floating-point types.
  var fractionParameters: [String] {
    let requirements = signature.generics.requirements.filter {
      $0.bound.typeName?.name.hasSuffix("FloatingPoint") == true
    }
    return requirements.compactMap(\.subject.typeName?.name)
  }

  /// Such as `move(to:_:)`.
  static func selector(_ name: String, labels: [String?]) -> String {
    "\(name)(\(labels.map { ($0 ?? "_") + ":" }.joined()))"
  }
}

/// The result builder of a getter or a method.
enum BuilderLookup {
  case pending
  case done(SwiftType?)
}

final class EnumCase {
  let declaration: CaseDeclaration
  /// Its place among its enumeration's cases.
  let index: Int
  let context: Context

  init(_ declaration: CaseDeclaration, index: Int, in context: Context) {
    self.declaration = declaration
    self.index = index
    self.context = context
  }

  var name: String { declaration.name }
  var hasPayload: Bool { declaration.parameters != nil }
}

extension TypeSyntax {
  var isImplicitlyUnwrapped: Bool { if case .implicitlyUnwrapped = self { true } else { false } }

  var isOptional: Bool {
    if case .optional = self { return true }
    return isImplicitlyUnwrapped || typeName?.name == "Optional"
  }
}
