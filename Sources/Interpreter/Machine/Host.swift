import SourceParser

/// All that code can reach outside its own values. There is no file, network, process or real clock behind it.
package protocol Host: AnyObject {
  /// The major version of iOS.
  var systemVersion: Int { get }
  /// Virtual time, in seconds.
  var now: Double { get }
  /// Grows whenever something happens that is not a timer.
  var eventCount: Int { get }
  /// Whether the run has failed, so that no more code should run.
  var isStopped: Bool { get }
  /// The values that it keeps for code, which count against the limit on memory.
  var heldValues: [Value] { get }

  func print(_ line: String)
  func note(_ gap: Gap)
  func stop(_ fault: Fault)
  /// Runs the work later, on the virtual clock.
  /// - Returns: What cancels it.
  func schedule(after seconds: Double, _ work: @escaping () -> Void) -> () -> Void
  /// How one of the host's own values prints. Nil for any other.
  func describe(_ value: Value) -> String?
}

/// Something that the run did not know, or could not do.
package struct Gap: Sendable {
  package enum Kind: String, Sendable {
    /// An unknown decided something.
    case guess
    /// A statement was abandoned.
    case trap, syntax, limit
    /// An object's superclass is outside the sources.
    case superclass
    /// Code asked for something that a library declares and does not model.
    case unmodelled
  }

  package let kind: Kind
  package let span: Span
  /// What was done instead, or why.
  package let detail: String
}

/// An error in a handler, found before it runs or while it does.
package struct Fault: Sendable {
  package let message: String
  package let span: Span?

  package init(_ message: String, at span: Span?) {
    self.message = message
    self.span = span
  }
}

/// Why evaluation leaves an expression without a value.
enum Interruption: Error {
  /// Swift's own `throw`. The value is boxed, since an error must be sendable.
  case thrown(Thrown)
  /// The `?` of an optional chain met nil.
  case chainBroken
  /// An initializer returned nil.
  case initializerFailed
  /// A native met an unknown, so its result is one.
  case unknownOperand
  case trap(Fault, Gap.Kind)
  case limit(Fault)
  /// The run is over, and the stack only unwinds.
  case halted
}

/// It never leaves the machine, which runs on one thread at a time.
struct Thrown: @unchecked Sendable {
  let value: Value
  let span: Span?
}
