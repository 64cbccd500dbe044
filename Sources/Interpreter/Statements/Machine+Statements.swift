import SourceParser

/// How a statement ended.
enum Flow {
  case next
  case `break`(label: String?)
  case `continue`(label: String?)
  case `fallthrough`
  case `return`(Value)
  /// The last expression of a body or a branch whose value is wanted.
  case yield(Value)

  var isNext: Bool { if case .next = self { true } else { false } }
}

/// Blocks and statements.
extension Machine {
  /// - Parameters:
  ///   - statements: A block, which is a scope of its own.
  ///   - yielding: The type of the last statement's value, if that is wanted.
  ///   - isWholeBody: Whether they are those of a function, and of no statement in it.
  func execute(_ statements: [Statement], yielding: SwiftType? = nil, isWholeBody: Bool = false) throws -> Flow {
    try inScope {
      var deferred: [(body: [Statement], localCount: Int)] = []
      let outcome = Result { try executeEach(statements, yielding: yielding, isWholeBody: isWholeBody, &deferred) }
      if case .failure(Interruption.halted) = outcome { throw Interruption.halted }
      for (body, localCount) in deferred.reversed() {
        frame.context.locals.removeLast(frame.context.locals.count - localCount)
        _ = try execute(body)
      }
      return try outcome.get()
    }
  }

  private func executeEach(
    _ statements: [Statement], yielding: SwiftType?, isWholeBody: Bool,
    _ deferred: inout [(body: [Statement], localCount: Int)]
  ) throws -> Flow {
    let functions = hoistDeclarations(in: statements)
    for statement in statements {
      if case .defer(let body) = statement.kind {
        deferred.append((body, frame.context.locals.count))
        continue
      }
      let flow = try step(statement, yielding: statement === statements.last ? yielding : nil, isOutermost: isWholeBody)
      guard flow.isNext else { return flow }
      if !functions.isEmpty { recapture(functions) }
    }
    return .next
  }

  /// One statement. In the sources a trap abandons it, and a limit abandons the outermost one, or the one that
  /// set off an endless recursion.
  func step(_ statement: Statement, yielding: SwiftType? = nil, isOutermost: Bool = false) throws -> Flow {
    let outer = thread.location
    defer { thread.location = outer }
    if frame.dialect != .library { thread.location = nil }
    if frame.dialect == .source {
      fallbackLocation = statement.span
      frame.statement = statement
    }
    do {
      return try abandoningAtTrap {
        try beginStatement()
        return try perform(statement, yielding: yielding)
      } instead: {
        abandon(statement, isYielding: yielding != nil)
      }
    } catch Interruption.limit(let fault) where frame.ledToEndlessRecursion {
      frame.ledToEndlessRecursion = false
      note(.limit, at: statement.span, fault.message)
      return abandon(statement, isYielding: yielding != nil)
    } catch Interruption.limit(let fault) where isOutermost && frame.dialect == .source && !frame.isCalledFromSource {
      note(.limit, at: statement.span, fault.message)
      budget.grantGrace()
      return abandon(statement, isYielding: yielding != nil)
    } catch Interruption.limit(let fault) where frame.dialect != .library && fault.span == nil {
      throw Interruption.limit(Fault(fault.message, at: statement.span))
    }
  }

  private func beginStatement() throws {
    guard host?.isStopped == false else { throw Interruption.halted }
    try checkStack()
    try spend(1)
    try runDeinitializers()
  }

  /// A trap in the sources is a gap. One that a handler's own code raised stays an error.
  func abandoningAtTrap<Result>(_ work: () throws -> Result, instead: () -> Result) throws -> Result {
    do {
      return try work()
    } catch Interruption.trap(let fault, let kind) where frame.dialect == .source && fault.isInSources {
      note(kind, at: fault.span, fault.message)
      return instead()
    }
  }

  /// What it was to declare or to return is unknown.
  private func abandon(_ statement: Statement, isYielding: Bool) -> Flow {
    switch statement.kind {
    case .declaration(.variable(let variable)): declareUnknown(variable.pattern)
    case .guard(let conditions, _): for case .match(let pattern, _, _) in conditions { declareUnknown(pattern) }
    case .return, .throw: return .return(.newUnknown)
    default: return isYielding ? .yield(.newUnknown) : .next
    }
    return .next
  }

  private func perform(_ statement: Statement, yielding: SwiftType?) throws -> Flow {
    let flow = try performUnlabelled(statement, yielding: yielding)
    if case .break(let label?) = flow, label == statement.label { return .next }
    return flow
  }

  private func performUnlabelled(_ statement: Statement, yielding: SwiftType?) throws -> Flow {
    switch statement.kind {
    case .expression(let expression):
      let value = try evaluate(expression, as: yielding ?? .open)
      return yielding == nil ? .next : .yield(noting(value, from: expression))
    case .declaration(let declaration):
      if case .variable(let variable) = declaration { try declare(variable) }
      return .next
    case .if(let conditions, let then, let otherwise):
      let taken = try inScope { try hold(conditions, in: .if) ? try execute(then, yielding: yielding) : nil }
      return try taken ?? otherwise.map { try execute($0, yielding: yielding) } ?? .next
    case .guard(let conditions, let otherwise): return try performGuard(conditions, otherwise)
    case .switch(let subject, let clauses): return try performSwitch(subject, clauses, yielding: yielding)
    case .for(let loop): return try iterate(loop, label: statement.label) { try execute(loop.body) }
    case .while(let conditions, let body):
      return try repeatingWhileKnown(statement, hasOwnEnd: !conditions.allSatisfy(\.isAlwaysTrue)) {
        try inScope { try hold(conditions, in: .while) ? execute(body) : nil }
      }
    case .repeat(let body, let condition):
      var isFirstTurn = true
      return try repeatingWhileKnown(statement, hasOwnEnd: !Condition.test(condition).isAlwaysTrue) {
        defer { isFirstTurn = false }
        return try isFirstTurn || holds(condition) ? execute(body) : nil
      }
    case .do(let body, let catches): return try performDo(body, catches, yielding: yielding)
    case .return(let expression): return try performReturn(expression)
    case .throw(let expression):
      throw Interruption.thrown(Thrown(value: try evaluate(expression, as: frame.thrownType), span: statement.span))
    case .break(let label): return .break(label: label)
    case .continue(let label): return .continue(label: label)
    case .fallthrough: return .fallthrough
    case .defer: return .next
    case .invalid(let error): throw unrunnable(error.message, at: error.span)
    }
  }

  private func performReturn(_ expression: Expression?) throws -> Flow {
    guard let expression else { return .return(.void) }
    if frame.isInitializer, expression.isNilLiteral { throw Interruption.initializerFailed }
    return .return(noting(try evaluate(expression, as: frame.result), from: expression))
  }

  private func noting(_ result: Value, from expression: Expression) -> Value {
    if frame.dialect == .source, result.unwrapped.isUnknown { unknownResult = expression.span }
    return result
  }

  /// An `else` that does not leave was to end in a trap, such as `fatalError()`.
  private func performGuard(_ conditions: [Condition], _ otherwise: [Statement]) throws -> Flow {
    let localCount = frame.context.locals.count
    if try hold(conditions, in: .guard) { return .next }
    frame.context.locals.removeLast(frame.context.locals.count - localCount)
    let flow = try execute(otherwise)
    return flow.isNext ? .return(.newUnknown) : flow
  }

  private func performSwitch(_ subject: Expression, _ clauses: [Clause], yielding: SwiftType?) throws -> Flow {
    try inScope {
      guard let chosen = try chooseClause(clauses, for: subject) else { return .next }
      for clause in clauses[chosen...] {
        switch try execute(clause.body, yielding: yielding) {
        case .fallthrough: continue
        case .break(label: nil): return .next
        case let flow: return flow
        }
      }
      return .next
    }
  }

  private func performDo(_ body: [Statement], _ catches: [Clause], yielding: SwiftType?) throws -> Flow {
    do {
      return try execute(body, yielding: yielding)
    } catch Interruption.thrown(let thrown) {
      return try inScope {
        guard let index = try firstMatch(among: catches, thrown.value) else { throw Interruption.thrown(thrown) }
        if catches[index].alternatives.isEmpty { frame.declare("error", Variable(thrown.value)) }
        return try execute(catches[index].body, yielding: yielding)
      }
    }
  }

  private static let mostGuessedTurns: Int = 1_000
  private static let fewGuessedTurns: Int = 3

  /// The same guess in every turn would never end a loop such as `while true { guard let next = reader.read() … }`.
  private func repeatingWhileKnown(_ loop: Statement, hasOwnEnd: Bool, _ turn: () throws -> Flow?) throws -> Flow {
    let key = ObjectIdentifier(loop)
    var guessedTurns = 0
    return try repeating(label: loop.label) {
      guard
        allowsGuessedTurn(
          after: guessedTurns, of: key, limit: hasOwnEnd ? Self.mostGuessedTurns : Self.mostGuessedElements)
      else {
        guess(.loopEnds, at: loop.span)
        return nil
      }
      let countBefore = guessCount
      defer { guessedTurns = guessCount > countBefore ? guessedTurns + 1 : 0 }
      return try turn()
    }
  }

  /// Loops nest and run again, and so one that has already proved endless gets only a few turns.
  func allowsGuessedTurn(after count: Int, of loop: ObjectIdentifier?, limit: Int) -> Bool {
    guard count >= Self.fewGuessedTurns else { return true }
    if count >= limit { endlessLoops.insert(loop) }
    return !endlessLoops.contains(loop)
  }

  /// - Parameters:
  ///   - label: The loop's.
  ///   - turn: Runs the body, or gives nil once the loop is over.
  func repeating(label: String?, _ turn: () throws -> Flow?) throws -> Flow {
    while let flow = try turn() {
      try spend(1)
      switch flow {
      case .next, .continue(label: nil), .continue(label: label): continue
      case .break(label: nil): return .next
      default: return flow
      }
    }
    return .next
  }

  /// An `if` or a `switch` as an expression.
  func value(of statement: Statement, as expected: SwiftType) throws -> Value {
    guard case .yield(let value) = try perform(statement, yielding: expected) else { return .void }
    return value
  }
}

extension Condition {
  fileprivate var isAlwaysTrue: Bool {
    guard case .test(let expression) = self, case .boolean(let value) = expression.kind else { return false }
    return value
  }
}

extension Fault {
  fileprivate var isInSources: Bool { span.map { Dialect(of: $0.source) != .handler } ?? true }
}
