import SourceParser

/// Result builders. The statements run as they are written, and each value goes to the builder.
extension Machine {
  func builder(among attributes: [Attribute], in context: Context) -> SwiftType? {
    let types = attributes.lazy.map { self.catalog.resolve(.named($0.type), in: context) }
    return types.first {
      $0.nominal?.hasAttribute("resultBuilder") == true || $0.nominal?.hasAttribute("_functionBuilder") == true
    }
  }

  /// A member's own, or else that of the requirement which it fulfils, as a view's `body` has.
  func builder(of name: String, with prelude: Prelude, in context: Context, cache: inout BuilderLookup) -> SwiftType? {
    if case .done(let known) = cache { return known }
    let requirements = context.site.owner.map { catalog.requirements(named: name, of: $0) } ?? []
    let inherited = requirements.lazy.compactMap { member in
      let prelude = member.field?.declaration.prelude ?? member.routine?.prelude
      return self.builder(among: prelude?.attributes ?? [], in: Context(site: member.site))
    }
    let found = builder(among: prelude.attributes, in: context) ?? inherited.first
    cache = .done(found)
    return found
  }

  func build(_ statements: [Statement], with builder: SwiftType) throws -> Value {
    let block = try buildBlock(statements, builder)
    return has("buildFinalResult", builder) ? try send("buildFinalResult", Operand(block), to: builder) : block
  }

  private func buildBlock(_ statements: [Statement], _ builder: SwiftType) throws -> Value {
    let parts = try inScope {
      _ = hoistDeclarations(in: statements)
      return try statements.compactMap { statement in
        try abandoningAtTrap {
          try component(statement, builder)
        } instead: {
          nil
        }
      }
    }
    guard has("buildPartialBlock", builder), let first = parts.first else {
      return try call(method: "buildBlock", on: .type(builder), with: parts)
    }
    return try parts.dropFirst().reduce(try send("buildPartialBlock", Operand(first, label: "first"), to: builder)) {
      try send("buildPartialBlock", Operand($0, label: "accumulated"), Operand($1, label: "next"), to: builder)
    }
  }

  /// Nil for a statement that gives the builder nothing.
  private func component(_ statement: Statement, _ builder: SwiftType) throws -> Value? {
    try spend(1)
    switch statement.kind {
    case .expression(let expression):
      if case .assignment = expression.kind { break }
      guard has("buildExpression", builder) else { return try evaluate(expression, as: componentType(builder)) }
      let outer = thread.location
      if frame.dialect != .library { thread.location = expression }
      defer { thread.location = outer }
      return try send("buildExpression", Operand(expression), to: builder)
    case .if(let conditions, let then, let otherwise):
      let taken = try inScope { try hold(conditions, in: .if) ? try buildBlock(then, builder) : nil }
      guard let otherwise else {
        let name = has("buildOptional", builder) ? "buildOptional" : "buildIf"
        return try send(name, Operand(.optional(taken)), to: builder)
      }
      return try either(try taken ?? buildBranch(otherwise, builder), index: taken == nil ? 1 : 0, of: 2, builder)
    case .switch(let subject, let clauses):
      return try inScope {
        guard let index = try chooseClause(clauses, for: subject) else { return nil }
        return try either(try buildBlock(clauses[index].body, builder), index: index, of: clauses.count, builder)
      }
    case .for(let loop):
      var turns: [Value] = []
      _ = try iterate(loop, label: nil) {
        turns.append(try buildBlock(loop.body, builder))
        return .next
      }
      return try send("buildArray", Operand(.array(turns)), to: builder)
    case .do(let body, _): return try buildBlock(body, builder)
    default: break
    }
    _ = try step(statement)
    return nil
  }

  /// An `else if` is no block of its own.
  private func buildBranch(_ statements: [Statement], _ builder: SwiftType) throws -> Value {
    guard statements.count == 1, case .if = statements[0].kind else { return try buildBlock(statements, builder) }
    return try component(statements[0], builder) ?? .void
  }

  /// The branches are the leaves of a balanced tree of `first` and `second`.
  private func either(_ value: Value, index: Int, of count: Int, _ builder: SwiftType) throws -> Value {
    guard count > 1 else { return value }
    let half = (count + 1) / 2
    let isFirst = index < half
    let inner = try either(value, index: isFirst ? index : index - half, of: isFirst ? half : count - half, builder)
    return try send("buildEither", Operand(inner, label: isFirst ? "first" : "second"), to: builder)
  }

  private func componentType(_ builder: SwiftType) -> SwiftType {
    let routines = members(named: "buildBlock", on: Receiver(static: builder)).compactMap(\.routine)
    guard routines.count == 1, routines[0].parameters.first?.isVariadic == true else { return .open }
    return parameterType(0, of: Plan(routines[0], on: Receiver(static: builder), slots: []))
  }

  private func has(_ method: String, _ builder: SwiftType) -> Bool {
    !members(named: method, on: Receiver(static: builder)).isEmpty
  }

  private func send(_ method: String, _ operands: Operand..., to builder: SwiftType) throws -> Value {
    try call(method: method, on: .temporary(.type(builder)), operands)
  }
}
