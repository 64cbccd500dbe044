/// Why the host calls.
package enum Occasion {
  case call
  /// Scheduled work. All of it shares one budget until the host's count of events moves, so no timer runs for ever.
  case timer(eventCount: Int)
}

/// How much work code may still do. A step is a statement, an operator, a member, or an element that a native handles.
struct Budget {
  static let steps: Int = 20_000_000
  static let callDepth: Int = 1_000
  static let heldBytes: Int = 256 << 20
  /// Releasing a value recurses as deep as it is nested.
  static let valueDepth: Int = 100_000
  /// Half of the stack that the host must provide.
  static let mainStackBytes: UInt = 64 << 20
  /// Finding a routine, passing its arguments and returning.
  static let stepsOfCall: Int = 6
  /// So 100,000 firings spend the budget.
  static let stepsOfFiring: Int = 200
  /// Copying memory is far quicker than evaluating.
  static let copiesPerStep: Int = 16
  static let stepsBetweenAudits: Int = 1_000_000

  private static let graceSteps: Int = 100_000
  private static let graceCount: Int = 3

  var remaining: Int = steps
  /// Over the whole replay.
  var spent: Int = 0
  var untilAudit: Int = stepsBetweenAudits
  /// Whether the last audit of the sources' code failed.
  var areSourcesFull: Bool = false
  private(set) var isShared: Bool = false
  private var sharedRemaining: Int = steps
  private var sharedEventCount: Int?
  private var gracesLeft: Int = graceCount

  mutating func begin(_ occasion: Occasion) {
    switch occasion {
    case .call:
      isShared = false
      remaining = Self.steps
      gracesLeft = Self.graceCount
    case .timer(let eventCount):
      if eventCount != sharedEventCount { sharedRemaining = Self.steps }
      sharedEventCount = eventCount
      isShared = true
      remaining = sharedRemaining
      gracesLeft = 0
    }
  }

  mutating func end() { if isShared { sharedRemaining = remaining } }

  /// Lets the statements after an abandoned one run.
  mutating func grantGrace() {
    guard remaining < Self.graceSteps, gracesLeft > 0 else { return }
    gracesLeft -= 1
    remaining = Self.graceSteps
  }

  static var stackAddress: UInt {
    var marker = 0
    return withUnsafeMutablePointer(to: &marker) { UInt(bitPattern: $0) }
  }

  static func stackFloor(leaving bytes: UInt) -> UInt { stackAddress - min(bytes, stackAddress) }
}

extension Machine {
  package func spend(_ steps: Int) throws {
    let steps = min(steps, Budget.steps + 1)
    budget.remaining -= steps
    budget.spent += steps
    budget.untilAudit -= steps
    if budget.remaining < 0 { throw budgetSpent() }
    if budget.untilAudit < 0 { try auditMemory() }
  }

  /// Over the whole replay, in units of the limit on one call.
  package var budgetsSpent: Double { Double(budget.spent) / Double(Budget.steps) }

  /// For elements or bytes that are only copied.
  package func spend(bulk count: Int) throws { try spend(count / Budget.copiesPerStep) }

  /// Call it before making a collection whose size code has chosen.
  /// - Parameters:
  ///   - count: Its elements.
  ///   - bytesEach: The size of one.
  ///   - new: How many of them are added now, where it grows in place.
  func reserve(_ count: Int, bytesEach: Int = MemoryLayout<Value>.stride, new: Int? = nil) throws {
    guard count <= Budget.heldBytes / bytesEach else { throw memorySpent() }
    try spend((new ?? count) * bytesEach / MemoryLayout<Value>.stride / 4)
  }

  /// Expressions and values nest without calls, so counting calls does not protect the stack.
  func checkStack() throws {
    guard let floor = thread.stackFloor, Budget.stackAddress < floor else { return }
    throw limit("this code is nested too deep for the stack")
  }

  func limit(_ message: String) -> any Error { Interruption.limit(Fault(message, at: thread.location?.span)) }

  private func budgetSpent() -> any Error {
    budget.remaining = -1
    guard budget.isShared else {
      return limit("this code ran past the limit of 20,000,000 steps; does a loop never end?")
    }
    return limit("timers keep running: the limit is 20,000,000 steps, or 100,000 firings, with no touch between them")
  }

  private func memorySpent() -> any Error { limit("this code holds values past the limit of 256 MiB") }

  /// After a failed audit the next step brings another, by when the stack may have let go of enough.
  private func auditMemory() throws {
    // What the sources hold is a gap in them. A handler may go on beside it, within a limit of its own.
    let isBesideFullSources = budget.areSourcesFull && callerDialect == .handler
    if isBesideFullSources, budget.untilAudit > -Budget.stepsBetweenAudits { return }
    var audit = MemoryAudit(limit: Budget.heldBytes * (isBesideFullSources ? 3 : 1))
    let locals = sequence(first: frame, next: \.caller).flatMap(\.context.locals).map(\.variable.value)
    let globals = catalog.fields.map(\.shared.value) + [.unknown(outside)]
    audit.add(locals + globals + lifetimes.heldValues + (host?.heldValues ?? []))
    let isTooDeep = audit.deepest > Budget.valueDepth && !isBesideFullSources
    guard !audit.isOverLimit, !isTooDeep else {
      budget.areSourcesFull = budget.areSourcesFull || callerDialect == .source
      budget.untilAudit = -1
      // An audit is work too, or failing ones could take for ever.
      budget.remaining -= audit.valueCount
      throw isTooDeep ? limit("values are nested past the limit of 100,000 deep") : memorySpent()
    }
    budget.areSourcesFull = isBesideFullSources
    budget.untilAudit = isBesideFullSources ? -1 : Budget.stepsBetweenAudits
  }
}
