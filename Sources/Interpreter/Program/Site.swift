import SourceParser

/// Where code is written: in a file, and perhaps in a type's declaration or an extension.
final class Site {
  let source: SourceText
  let dialect: Dialect
  let owner: Nominal?
  /// An extension's `where` clause.
  let requirements: [Generics.Requirement]
  /// The assumed values in the file.
  let replacements: [Range<Int>: Expression]
  /// Set for a `private extension`.
  var isPrivate: Bool = false
  /// Set for a library's extension whose members only handlers see.
  var isForHandlers: Bool = false
  /// In a handler, the members of `self` that are nearer than any global.
  var ownNames: Set<String>?
  /// The globals that its code has asked for.
  var globals: NameTable<[Member]> = NameTable()
  /// The types that its code has named, as far as they are the same for every `self`.
  var types: NameTable<SwiftType> = NameTable()

  init(
    _ source: SourceText, owner: Nominal? = nil, requirements: [Generics.Requirement] = [],
    replacements: [Range<Int>: Expression]
  ) {
    self.source = source
    self.dialect = Dialect(of: source)
    self.owner = owner
    self.requirements = requirements
    self.replacements = replacements
  }

  func native(at span: Span) -> Native? { (source.origin as? LibraryOrigin)?.native(at: span) }
}

/// All that gives a meaning to the names in a piece of code.
struct Context {
  struct TypeBinding {
    let name: String
    var type: SwiftType
  }

  var site: Site
  /// The type of `self` at run time.
  var selfType: SwiftType?
  /// Generic parameters and local types, with the innermost last.
  var types: [TypeBinding] = []
  /// With the innermost last.
  var locals: [Local] = []

  func boundType(_ name: String) -> SwiftType? {
    for index in types.indices.reversed() where types[index].name.isSame(as: name) { return types[index].type }
    return nil
  }

  func local(_ name: String) -> Variable? {
    for index in locals.indices.reversed() where locals[index].name.isSame(as: name) { return locals[index].variable }
    return nil
  }
}

struct Local {
  let name: String
  let variable: Variable
}

/// A local variable, or the storage of a global or a static one.
final class Variable {
  var value: Value
  /// Open where it is that of the value.
  var declaredType: SwiftType
  let isMutable: Bool
  /// Set for a local that has accessors, a wrapper or an ownership, or is lazy.
  var field: Field?
  /// Set for a local function.
  var routine: Routine?
  var isImplicitlyUnwrapped: Bool = false
  /// The member of its value that its name means: the `value` of an `async let`'s task, or what a binding wraps.
  private(set) var forwardedMember: String?
  var isCaptured: Bool = false

  func forwarding(to member: String) -> Variable {
    let variable = Variable(value)
    variable.forwardedMember = member
    return variable
  }

  /// Its value, if reading it is no more than that.
  var plainValue: Value? {
    guard field == nil, routine == nil, forwardedMember == nil else { return nil }
    switch value {
    case .unset, .weak: return nil
    default: return value
    }
  }

  init(_ value: Value, type: SwiftType = .open, isMutable: Bool = false) {
    self.value = value
    self.declaredType = type
    self.isMutable = isMutable
  }
}
