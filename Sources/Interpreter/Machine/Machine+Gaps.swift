import SourceParser

/// What is done where an unknown decides.
package struct Guess: Sendable {
  /// What a condition asks of its expression.
  enum Question {
    case isTrue, hasValue, matches
  }

  /// What the expression is taken to be.
  package enum Answer: Sendable {
    case flag(Bool)
    case optional
    case number(Double)
    /// Anything that takes Swift to write.
    case other
    /// The place is no expression that could be given a value.
    case none
  }

  package let detail: String
  /// How many other ways it could go.
  package let otherWays: Int
  package let answer: Answer
  /// Whether it is a size that was worked out, and may only be a little off.
  package var isEstimate: Bool = false

  package init(_ detail: String, otherWays: Int = 0, answer: Answer = .none) {
    self.detail = detail
    self.otherWays = otherWays
    self.answer = answer
  }

  static var delay: Guess { Guess("assumed to wait one second", otherWays: 2) }
  static var loopEnds: Guess { Guess("assumed to end, since each of its turns rested on a guess") }
  static var chainEnds: Guess { Guess("assumed not to run, after many rounds that each rested on a guess") }
  static var sequenceEnds: Guess { Guess("assumed to end, since each of its elements rested on a guess") }
  static var noTurns: Guess { Guess("assumed empty", otherWays: 1, answer: .other) }
  package static var defaultAnswer: Guess { Guess("assumed to answer as if the method were missing") }

  static func fallbackCase(among count: Int) -> Guess {
    Guess("assumed to take the default, or else the first case", otherWays: count, answer: .other)
  }

  /// What a size or a time is multiplied by: 1 for the usual way, and then a quarter more and a quarter less.
  package static func factor(ofWay way: Int) -> Double { way == 0 ? 1 : way == 1 ? 1.25 : 0.75 }
}

/// Gaps and traps.
extension Machine {
  /// The innermost expression outside the libraries that is being evaluated, or else the last statement of the sources.
  package var location: Span? { thread.location?.span ?? fallbackLocation }

  /// The right side of the assignment that is running, or else the whole of what is.
  package var assignedValue: Span? {
    guard let current = thread.location, case .assignment(_, let source) = current.kind else { return nil }
    return source.span
  }

  /// Each place is noted once.
  package func note(_ kind: Gap.Kind, at span: Span?, _ detail: String, about peers: [AnyObject] = []) {
    guard let span = placeToReport(span) else { return }
    note(Gap(kind: kind, span: span, detail: detail, peers: peers))
  }

  private func note(_ gap: Gap) {
    let place = GapPlace(file: ObjectIdentifier(gap.span.source), range: gap.span.range, kind: gap.kind)
    if notedGaps.insert(place).inserted { host?.note(gap) }
  }

  private func placeToReport(_ span: Span?) -> Span? {
    span.map { Dialect(of: $0.source) == .library } ?? true ? location : span
  }

  /// Where an unknown decides. Every guess passes here.
  /// - Returns: Which way to go: 0 for the usual one, unless the host is trying another.
  @discardableResult
  package func guess(_ guess: Guess, at span: Span?, about peers: [AnyObject] = []) -> Int {
    guessCount += 1
    guard let span = placeToReport(span) else { return 0 }
    note(Gap(kind: .guess, span: span, detail: guess.detail, guess: guess, peers: peers))
    return host?.way(ofGuessAt: span) ?? 0
  }

  func guess(_ question: Guess.Question, is usual: Bool, at span: Span?) -> Bool {
    let answer: Guess.Answer = question == .isTrue ? .flag(usual) : question == .hasValue ? .optional : .other
    let way = guess(Guess(usual ? "assumed to succeed" : "assumed false", otherWays: 1, answer: answer), at: span)
    return way == 0 ? usual : !usual
  }

  package func trap(_ message: String) -> any Error {
    Interruption.trap(Fault(message, at: thread.location?.span), .trap)
  }

  /// For syntax that cannot be run.
  func unrunnable(_ message: String, at span: Span) -> any Error {
    Interruption.trap(Fault(message, at: span), .syntax)
  }

  /// For a value that is not what its use needs.
  package func mismatch(_ value: Value, wanted: String) -> any Error {
    if value.isUnknown { return Interruption.unknownOperand }
    guard value.isNil else { return trap("expected \(wanted), not '\(((try? describe(value)) ?? "").prefix(60))'") }
    // Code that compiles gets a nil there only from a `T!`, which the app would have filled.
    return callerDialect == .source ? Interruption.unknownOperand : trap("found nil where \(wanted) is needed")
  }

  /// Gives an unknown where the work meets one that it cannot use.
  func passingUnknowns(_ work: () throws -> Value) throws -> Value {
    do {
      return try work()
    } catch Interruption.unknownOperand {
      return .newUnknown
    }
  }
}
