/// Where a value is kept, so that it can be changed as well as read.
enum Place {
  /// A value that is kept nowhere. Writing to it does nothing.
  case temporary(Value)
  case variable(Variable)
  /// An object's stored property.
  case slot(Instance, Int)
  /// A part of a value, such as a struct's property. Writing to it writes the whole.
  indirect case part(Place, Step)
  case access(Access)

  enum Step {
    /// Of a struct or a tuple.
    case field(Int)
    /// Counted from the start of an array or a slice.
    case element(Int)
    /// A dictionary's value: an optional, unless there is a default.
    case entry(key: Value, default: Value?)
    case wrapped
  }

  var runsCodeWhenWritten: Bool { if case .temporary = self { false } else { !isDirect } }

  /// Whether its value can be moved out for a change.
  var canLend: Bool { if case .access(let access) = self { access.lend != nil } else { isDirect } }

  /// Whether reading and writing it runs no code.
  var isDirect: Bool {
    switch self {
    case .variable, .slot: true
    case .part(let whole, _): whole.isDirect
    case .temporary, .access: false
    }
  }
}

/// One use of a getter and a setter. However often the place is read, the getter runs once.
final class Access {
  let type: () -> SwiftType
  let get: () throws -> Value
  let set: (Value) throws -> Void
  var value: Value?
  /// Lets go of the stored value while it is changed, so that the change need not copy it. A write always follows.
  var lend: (() throws -> Void)?

  init(type: @escaping () -> SwiftType, get: @escaping () throws -> Value, set: @escaping (Value) throws -> Void) {
    self.type = type
    self.get = get
    self.set = set
  }
}

/// The `self` of a member. For a static one, the place holds the type.
struct Receiver {
  let place: Place
  let type: SwiftType
  let isStatic: Bool

  init(_ place: Place, of type: SwiftType) {
    self.place = place
    self.type = type
    self.isStatic = false
  }

  init(static type: SwiftType) {
    self.place = .temporary(.type(type))
    self.type = type
    self.isStatic = true
  }
}
