import TouchEngine

/// A property of a value type, such as `CGRect.midX`.
package struct Field: Sendable {
  package let receiver: ValueType
  package let name: String
  /// Nil for an array's element type.
  package let type: ValueType?
  /// Each gives nil for a value of another type.
  let get: @Sendable (Value) -> Value?
  var set: (@Sendable (_ whole: Value, _ part: Value) -> Value?)?

  package var isWritable: Bool { self.set != nil }

  func applies(to type: ValueType) -> Bool { receiver.accepts(type) }

  private static func field<Whole: ValueConvertible, Part: ValueConvertible>(
    _ name: String, _ path: KeyPath<Whole, Part> & Sendable
  ) -> Field {
    Field(receiver: Whole.valueType, name: name, type: Part.valueType, get: { Whole(value: $0)?[keyPath: path].value })
  }

  private static func stored<Whole: ValueConvertible, Part: ValueConvertible>(
    _ name: String, _ path: WritableKeyPath<Whole, Part> & Sendable
  ) -> Field {
    var field = field(name, path)
    field.set = { whole, part in
      guard var whole = Whole(value: whole), let part = Part(value: part) else { return nil }
      whole[keyPath: path] = part
      return whole.value
    }
    return field
  }

  private static func ofArray(_ name: String, _ type: ValueType?, _ get: @escaping @Sendable ([Value]) -> Value)
    -> Field
  {
    Field(
      receiver: .array(.any), name: name, type: type,
      get: { if case .array(let items) = $0 { get(items) } else { nil } })
  }

  package static let all: [Field] = [
    stored("x", \Point.x), stored("y", \Point.y), stored("width", \Size.width), stored("height", \Size.height),
    stored("origin", \Rect.origin), stored("size", \Rect.size), field("width", \Rect.width),
    field("height", \Rect.height),
    field("minX", \Rect.minX), field("midX", \Rect.center.x), field("maxX", \Rect.maxX), field("minY", \Rect.minY),
    field("midY", \Rect.center.y), field("maxY", \Rect.maxY), field("isEmpty", \Rect.isEmpty),
    stored("top", \Insets.top), stored("left", \Insets.left), stored("bottom", \Insets.bottom),
    stored("right", \Insets.right),
    stored("a", \Transform.a), stored("b", \Transform.b), stored("c", \Transform.c), stored("d", \Transform.d),
    stored("tx", \Transform.tx), stored("ty", \Transform.ty),
    field("magnitude", \Double.magnitude), field("isZero", \Double.isZero), field("isEmpty", \String.isEmpty),
    field("count", \String.count),
    field("rawValue", \GestureState.number),
    ofArray("count", .int) { .int($0.count) }, ofArray("isEmpty", .bool) { .bool($0.isEmpty) },
    ofArray("first", nil) { $0.first ?? .none }, ofArray("last", nil) { $0.last ?? .none },
  ]
}
