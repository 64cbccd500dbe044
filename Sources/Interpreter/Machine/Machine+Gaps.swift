import SourceParser

/// What is done where an unknown decides.
enum Guess: String {
  case succeeds = "assumed to succeed"
  case isFalse = "assumed false"
  case fallbackCase = "assumed to take the default, or else the first case"
  case delay = "assumed to wait one second"
  case loopEnds = "assumed to end, after 1,000 turns that each rested on a guess"
  case noTurns = "assumed empty"
  case defaultAnswer = "assumed to answer as if the method were missing"
}

/// Gaps and traps.
extension Machine {
  /// Each place is noted once.
  func note(_ kind: Gap.Kind, at span: Span?, _ detail: String) {
    let isInLibrary = span.map { Dialect(of: $0.source) == .library } ?? true
    guard let span = isInLibrary ? thread.location?.span : span else { return }
    let place = GapPlace(file: ObjectIdentifier(span.source), range: span.range, kind: kind)
    if notedGaps.insert(place).inserted { host?.note(Gap(kind: kind, span: span, detail: detail)) }
  }

  /// Where an unknown decides. Every guess passes here.
  func guess(_ guess: Guess, at span: Span?) {
    guessCount += 1
    note(.guess, at: span, guess.rawValue)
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
