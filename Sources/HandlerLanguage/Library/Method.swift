import TouchEngine

/// A method of UIKit's or Swift's, or a free function.
package struct Method: Sendable {
  /// Nil for a function or an initializer.
  package let receiver: ValueType?
  package let selector: String
  let parameters: [ValueType]
  package let result: ValueType
  let run: @Sendable (Call) throws -> Value

  init(
    _ receiver: ValueType?, _ selector: String, _ parameters: [ValueType], _ result: ValueType,
    _ run: @escaping @Sendable (Call) throws -> Value
  ) {
    (self.receiver, self.selector, self.parameters, self.result, self.run) = (
      receiver, selector, parameters, result, run
    )
  }

  /// One that is called for its effect.
  static func effect(
    _ receiver: ValueType, _ selector: String, _ parameters: [ValueType],
    _ run: @escaping @Sendable (Call) throws -> Void
  ) -> Method {
    Method(receiver, selector, parameters, .void) { call in
      try run(call)
      return .none
    }
  }

  package static let all: [Method] = objectMethods + viewMethods + recognizerMethods + valueMethods + functions
}

/// One call of a `Method`, with typed access to what it was given.
struct Call {
  let frame: Frame
  let receiver: Value
  let arguments: [Value]
  let position: SourcePosition?

  func this<Held: ValueConvertible>(_ type: Held.Type) throws -> Held { try receiver.require(at: position) }
  func this<Kind: Object>(_ type: Kind.Type) throws -> Kind { try cast(receiver) }
  func argument<Held: ValueConvertible>(_ index: Int, _ type: Held.Type = Held.self) throws -> Held {
    try arguments[index].require(at: position)
  }
  func object<Kind: Object>(_ index: Int, _ type: Kind.Type = Kind.self) throws -> Kind { try cast(arguments[index]) }

  /// A view whose coordinates are meant; nil means the screen's.
  func space(_ index: Int) -> View? { arguments[index].object as? View }

  /// Sets a property of the receiver as an assignment would.
  func set(_ name: String, to value: Value) throws {
    let object = try this(Object.self)
    guard let property = object.type.property(name) else {
      throw receiver.mismatch("an object with '\(name)'", at: position)
    }
    try frame.set(property, of: object, to: value, at: position)
  }

  private func cast<Kind: Object>(_ value: Value) throws -> Kind {
    guard let object = value.object as? Kind else {
      throw value.mismatch("an object that has this method", at: position)
    }
    return object
  }
}
