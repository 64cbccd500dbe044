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
  /// Which way the guess at that place is to go; 0 for the usual one.
  func way(ofGuessAt span: Span) -> Int

  /// Why a class is not in the sources, in words that follow its name.
  func whereabouts(ofClass name: String) -> String

  // MARK: For a host whose classes have peers

  func makePeer(for object: Instance) -> AnyObject?
  /// Called once the object has its peer, and before any initializer runs.
  func didMake(_ peer: AnyObject, for object: Instance)
  func variable(_ name: String, holds peer: AnyObject)
  /// Code has used a member that is declared nowhere.
  /// - Parameters:
  ///   - name: The member's.
  ///   - peer: That of the object.
  ///   - isCalled: Whether it is certainly a method of that object's.
  func didMiss(_ name: String, on peer: AnyObject, isCalled: Bool)
  /// For an object that `isObserved`.
  func didChange(_ property: String, of object: Instance)

  // MARK: For a host that recomputes what depends on changed state

  /// For a stored property of an `@Observable` class, and a member of an unknown, whose serial is 0.
  func didRead(_ property: String, ofSerial serial: Int)
  /// The same, when it has been given another value.
  func didWrite(_ property: String, ofSerial serial: Int)

  // MARK: For a host whose values are built by chains of calls

  /// What a method that is declared nowhere gives, on a value whose type is `@chaining`.
  func result(ofMissing method: String, chainedTo receiver: Value) -> Value
  /// Whether such values are being built, so that a name which is declared nowhere is more likely one than a class.
  var isBuildingChains: Bool { get }
  /// What an unknown is then taken for, if a method of that type is called on it.
  func startOfChain() -> Value
}

extension Host {
  package func way(ofGuessAt span: Span) -> Int { 0 }
  package func whereabouts(ofClass name: String) -> String { "is outside the sources" }
  package func makePeer(for object: Instance) -> AnyObject? { nil }
  package func didMake(_ peer: AnyObject, for object: Instance) {}
  package func variable(_ name: String, holds peer: AnyObject) {}
  package func didMiss(_ name: String, on peer: AnyObject, isCalled: Bool) {}
  package func didChange(_ property: String, of object: Instance) {}
  package func didRead(_ property: String, ofSerial serial: Int) {}
  package func didWrite(_ property: String, ofSerial serial: Int) {}
  package func result(ofMissing method: String, chainedTo receiver: Value) -> Value { receiver }
  package var isBuildingChains: Bool { false }
  package func startOfChain() -> Value { .newUnknown }
}

/// Something that the run did not know, or could not do.
package struct Gap {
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
  package var guess: Guess?
  /// The host's objects that it is about.
  package var peers: [AnyObject] = []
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
