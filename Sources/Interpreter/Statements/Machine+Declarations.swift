import SourceParser

/// Local variables, functions and types.
extension Machine {
  /// A block's functions and types can be used above their declarations.
  /// - Returns: The functions.
  func hoistDeclarations(in statements: [Statement]) -> [Routine] {
    var functions: [Routine] = []
    var types: [Nominal] = []
    for statement in statements {
      guard case .declaration(let declaration) = statement.kind else { continue }
      switch declaration {
      case .function(let function):
        let variable = Variable(.void)
        variable.routine = Routine(function, in: Context(site: frame.site))
        functions += [variable.routine].compactMap { $0 }
        frame.declare(function.name, variable)
      case .type(let type) where type.kind != .extension:
        let nominal = catalog.localType(type, in: Context(site: frame.site))
        types.append(nominal)
        frame.context.types.append(Context.TypeBinding(name: type.name, type: nominal.type))
      case .alias(let alias):
        let type = catalog.resolve(alias, arguments: [], in: frame.context)
        frame.context.types.append(Context.TypeBinding(name: alias.name, type: type))
      default: continue
      }
    }
    for nominal in types where nominal.contents == nil { nominal.context.types = frame.context.types }
    recapture(functions)
    return functions
  }

  /// A local function also sees the variables that are declared after it, once they exist.
  func recapture(_ functions: [Routine]) {
    for function in functions { function.context = capturing(function.body?.code.mentionedNames ?? []) }
  }

  func declare(_ declaration: VariableDeclaration) throws {
    if let name = declaration.pattern.names.first, declaration.needsField { return try declareField(name, declaration) }
    let type = resolve(declaration.type)
    guard let initializer = declaration.initializer else {
      let isNil = declaration.isMutable && declaration.type?.isOptional == true
      let value = isNil ? try convert(.null, to: type) : .unset
      for name in declaration.pattern.names { frame.declare(name, variable(value, type, for: declaration)) }
      return
    }
    let value = try evaluate(initializer, into: type)
    if case .binding(let name, _) = declaration.pattern {
      let known = type.or(value.instance == nil ? .open : protocolType(of: initializer))
      noteHolder(name, of: value)
      return frame.declare(name, variable(value, known, for: declaration))
    }
    if try match(declaration.pattern, value) == .no { throw mismatch(value, wanted: "a tuple of that many") }
  }

  func noteHolder(_ name: String, of value: Value) {
    guard frame.dialect != .library, name != "self", let peer = value.unwrapped.instance?.peer else { return }
    host?.variable(name, holds: peer)
  }

  private func variable(_ value: Value, _ type: SwiftType, for declaration: VariableDeclaration) -> Variable {
    let variable = Variable(value, type: type, isMutable: declaration.isMutable || declaration.initializer == nil)
    variable.isImplicitlyUnwrapped = declaration.type?.isImplicitlyUnwrapped == true
    return variable
  }

  /// The protocol through which a plain name or member is seen; open for any other expression.
  func protocolType(of expression: Expression) -> SwiftType {
    guard frame.dialect == .source, expression.isPlace else { return .open }
    let type = staticType(of: expression)
    return type.unwrapped.nominal?.kind == .protocol ? type : .open
  }

  private func declareField(_ name: String, _ declaration: VariableDeclaration) throws {
    let variable = Variable(.void)
    let field = Field(name, declaration, in: frame.context)
    variable.field = field
    lifetimes.watch(variable)
    if declaration.prelude.modifiers.contains(.isAsync) { return try declareChildTask(name, declaration) }
    if !field.isLazy, !field.isComputed { _ = try storage(of: field, on: nil) }
    // SwiftUI's macro makes it a property of the view around the preview.
    if declaration.prelude.hasAttribute("Previewable") {
      _ = try call(method: "update", on: .variable(field.shared), [])
    }
    frame.declare(name, variable)
    // Its accessors may mention it.
    if !declaration.accessors.all.isEmpty { field.context = frame.context }
  }

  func declareUnknown(_ pattern: Pattern) {
    for name in pattern.names { frame.declare(name, Variable(.newUnknown, isMutable: true)) }
  }
}

extension VariableDeclaration {
  /// Whether a local one is more than storage.
  var needsField: Bool {
    !prelude.attributes.isEmpty || !prelude.modifiers.isDisjoint(with: Self.modifiersOfFields)
      || accessors.get != nil || accessors.willSet != nil || accessors.didSet != nil
  }

  private static let modifiersOfFields: Modifiers = [.isLazy, .isWeak, .isUnowned, .isAsync]
}
