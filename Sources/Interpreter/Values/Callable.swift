import SourceParser

/// A function as a value.
package final class Callable {
  enum Kind {
    case closure(Closure, Context, builder: SwiftType?)
    case autoclosure(Expression, Context)
    /// A name's overloads, with the `self` that they are bound to. A call chooses among them.
    case routines([Routine], Receiver?)
    /// An instance method that was named through its type. A call binds it to its `self`.
    case unbound([Routine])
    case initializer(SwiftType, labels: [String?]?)
    case operation(String)
    case native(([Value]) throws -> Value)
  }

  let kind: Kind
  /// As far as they are known.
  let parameters: [SwiftType]
  let result: SwiftType

  init(_ kind: Kind, parameters: [SwiftType] = [], result: SwiftType = .open) {
    self.kind = kind
    self.parameters = parameters
    self.result = result
  }
}
