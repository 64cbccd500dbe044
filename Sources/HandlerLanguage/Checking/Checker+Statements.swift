import TouchEngine

extension Checker {
  private typealias Test = @Sendable (Frame) throws -> Bool
  private typealias Match = @Sendable (Frame, Value) throws -> Bool

  /// A whole handler, function or closure, in which a final expression is the result.
  func body(_ statements: [Statement], at position: SourcePosition?) throws -> Execute {
    guard result != .void else { return try block(statements) }
    let statements = Self.returningLastExpression(statements)
    let run = try block(statements)
    let message = "this code must return \(result == .any ? "a value" : result.name) on every path"
    guard Self.alwaysLeaves(statements) else { throw Diagnostic(message, at: statements.last?.position ?? position) }
    return { frame in
      let flow = try run(frame)
      guard case .exit = flow else { throw Diagnostic(message, at: position) }
      return flow
    }
  }

  private static func returningLastExpression(_ statements: [Statement]) -> [Statement] {
    guard let last = statements.last else { return [] }
    let kind: Statement.Kind =
      switch last.kind {
      case .evaluate(let value): .exit(value)
      case .branch(let conditions, let then, let other):
        .branch(conditions, then: returningLastExpression(then), else: returningLastExpression(other))
      case .select(let subject, let cases):
        .select(
          subject,
          cases.map {
            SwitchCase(patterns: $0.patterns, condition: $0.condition, body: returningLastExpression($0.body))
          })
      default: last.kind
      }
    return statements.dropLast() + [Statement(kind: kind, position: last.position)]
  }

  private static func alwaysLeaves(_ statements: [Statement]) -> Bool {
    statements.contains { statement in
      switch statement.kind {
      case .exit, .breakOut, .skip: true
      case .branch(_, let then, let other): alwaysLeaves(then) && alwaysLeaves(other)
      case .select(_, let cases): cases.allSatisfy { alwaysLeaves($0.body) }
      case .loop(let conditions, _): if case .test(let test) = conditions[0] { test.path == "true" } else { false }
      default: false
      }
    }
  }

  private func block(_ statements: [Statement]) throws -> Execute {
    let steps = try inScope { try statements.map { (run: try check($0), position: $0.position) } }
    return { frame in
      for step in steps {
        try frame.spend(1, at: step.position)
        let flow = try step.run(frame)
        guard case .next = flow else { return flow }
      }
      return .next
    }
  }

  private func check(_ statement: Statement) throws -> Execute {
    let position = statement.position
    switch statement.kind {
    case .declare(let name, let isVariable, let typeName, let value):
      let stated = try typeName.map(program.resolve)
      let first = try value.map { try check($0, as: stated ?? .any) }
      let slot = declare(name, stated ?? first?.type ?? .any, isVariable: isVariable || value == nil)
      let run = first?.run
      return Self.effect { $0.slots[slot] = try run?($0) ?? .none }
    case .assign(let target, let symbol, let value): return try assignment(target, symbol, value)
    case .evaluate(let expression):
      let run = try check(expression).run
      return Self.effect { _ = try run($0) }
    case .branch(let conditions, let then, let other):
      let (test, then) = try inScope { (try self.test(conditions), try block(then)) }
      let other = try block(other)
      return { try test($0) ? then($0) : other($0) }
    case .guarded(let conditions, let other):
      guard Self.alwaysLeaves(other) else {
        throw Diagnostic("the body of 'guard' must not fall through", at: position)
      }
      let (other, test) = (try block(other), try test(conditions))
      return { try test($0) ? .next : other($0) }
    case .select(let subject, let cases): return try selection(subject, cases)
    case .each(let pattern, let sequence, let filter, let body): return try iteration(pattern, sequence, filter, body)
    case .loop(let conditions, let body):
      let (test, body) = try inScope { (try self.test(conditions), try loopBody(body)) }
      return { frame in
        while try test(frame) {
          try frame.spend(1, at: position)
          if let flow = try body(frame) { return flow }
        }
        return .next
      }
    case .exit(let value):
      guard let value else {
        guard result == .void else { throw Diagnostic("'return' needs a value of type \(result.name)", at: position) }
        return { _ in .exit(.none) }
      }
      let checked = try check(value, as: result)
      let (run, needsBool) = (checked.run, result == .bool)
      returnedType = checked.type
      return { .exit(needsBool ? .bool(try run($0).require(at: position)) : try run($0)) }
    case .breakOut:
      guard canBreak else { throw Diagnostic("'break' belongs in a loop or a switch", at: position) }
      return { _ in .breakOut }
    case .skip:
      guard canContinue else { throw Diagnostic("'continue' belongs in a loop", at: position) }
      return { _ in .skip }
    }
  }

  private static func effect(_ work: @escaping @Sendable (Frame) throws -> Void) -> Execute {
    { frame in
      try work(frame)
      return .next
    }
  }

  private func assignment(_ target: Expression, _ symbol: String, _ value: Expression) throws -> Execute {
    if target.path == "_" {
      let run = try check(value).run
      return Self.effect { _ = try run($0) }
    }
    var target = target
    if case .chain(let inner) = target.kind { target = inner }
    let place = try check(target)
    guard let assign = place.assign else {
      throw Diagnostic(
        "cannot assign to \(target.path.map { "'\($0)'" } ?? "this"): it is read-only", at: target.position)
    }
    let source = symbol.isEmpty ? value : Expression(.binary(symbol, target, value), at: value.position)
    let run = try check(source, as: place.type).run
    return Self.effect { frame in
      do { try assign(frame, try run(frame)) } catch is SkippedChain {}
    }
  }

  /// - Returns: Code that gives nil to go round again, or the flow with which the loop ends.
  private func loopBody(_ statements: [Statement]) throws -> @Sendable (Frame) throws -> Flow? {
    let outer = (canBreak, canContinue)
    defer { (canBreak, canContinue) = outer }
    (canBreak, canContinue) = (true, true)
    let run = try block(statements)
    return { frame in
      switch try run(frame) {
      case .next, .skip: nil
      case .breakOut: .next
      case .exit(let value): .exit(value)
      }
    }
  }

  private func iteration(_ pattern: Pattern, _ sequence: Expression, _ filter: Expression?, _ body: [Statement]) throws
    -> Execute
  {
    let (items, position) = (try check(sequence), sequence.position)
    guard let element = items.type.element else {
      throw Diagnostic("cannot loop over \(items.type.name)", at: position)
    }
    let (match, test, body) = try inScope {
      (try self.match(pattern, element), try self.test(filter.map { [.test($0)] } ?? []), try loopBody(body))
    }
    let run = items.run
    return { frame in
      for item in try run(frame).items(at: position) {
        try frame.spend(1, at: position)
        if try match(frame, item), try test(frame), let flow = try body(frame) { return flow }
      }
      return .next
    }
  }

  private func selection(_ subject: Expression, _ cases: [SwitchCase]) throws -> Execute {
    let (subject, couldBreak) = (try check(subject), canBreak)
    defer { canBreak = couldBreak }
    canBreak = true
    let arms = try cases.map { arm in
      try inScope {
        (
          matches: try arm.patterns.map { try match($0, subject.type) },
          test: try test(arm.condition.map { [.test($0)] } ?? []), body: try block(arm.body)
        )
      }
    }
    let run = subject.run
    return { frame in
      let value = try run(frame)
      for arm in arms where try arm.matches.contains(where: { try $0(frame, value) }) && arm.test(frame) {
        let flow = try arm.body(frame)
        if case .breakOut = flow { return .next }
        return flow
      }
      return .next
    }
  }

  private func match(_ pattern: Pattern, _ type: ValueType) throws -> Match {
    switch pattern {
    case .wildcard: return { _, _ in true }
    case .binding(let name, let typeName):
      let test = try typeName.map(typeTest)
      let slot = declare(name ?? "_", try typeName.map(program.resolve) ?? type)
      return { frame, value in
        frame.slots[slot] = value
        return test?(value) ?? true
      }
    case .value(let expression):
      if let contains = try rangeTest(expression) { return contains }
      let run = try check(expression, as: type).run
      return { try run($0).equals($1) }
    }
  }

  /// Declares what the conditions bind in the current scope.
  private func test(_ conditions: [Condition]) throws -> Test {
    let tests = try conditions.map { condition -> Test in
      switch condition {
      case .test(let expression): return try boolean(expression)
      case .unwrap(let name, let isVariable, let expression):
        let value = try check(expression)
        let (slot, run) = (declare(name, value.type, isVariable: isVariable), value.run)
        return { frame in
          frame.slots[slot] = try run(frame)
          return !frame.slots[slot].isNone
        }
      case .match(let pattern, let expression):
        let value = try check(expression)
        let (match, run) = (try match(pattern, value.type), value.run)
        return { try match($0, try run($0)) }
      }
    }
    return { frame in try tests.allSatisfy { try $0(frame) } }
  }
}
