/// A Swift type that a property table can expose.
package protocol ValueConvertible: Sendable {
  static var valueType: ValueType { get }
  init?(value: Value)
  var value: Value { get }
}

extension Bool: ValueConvertible {
  package static var valueType: ValueType { .bool }
  package var value: Value { .bool(self) }
  package init?(value: Value) { if case .bool(let bool) = value { self = bool } else { return nil } }
}

extension Int: ValueConvertible {
  package static var valueType: ValueType { .int }
  package var value: Value { .int(self) }
  package init?(value: Value) {
    switch value {
    case .int(let int): self = int
    case .number(let number): self = number.saturatedInt
    default: return nil
    }
  }
}

extension Double: ValueConvertible {
  package static var valueType: ValueType { .number }
  package var value: Value { .number(self) }
  package init?(value: Value) {
    switch value {
    case .number(let number): self = number
    case .int(let int): self = Double(int)
    default: return nil
    }
  }
}

extension String: ValueConvertible {
  package static var valueType: ValueType { .string }
  package var value: Value { .string(self) }
  package init?(value: Value) { if case .string(let text) = value { self = text } else { return nil } }
}

extension Point: ValueConvertible {
  package static var valueType: ValueType { .point }
  package var value: Value { .point(self) }
  package init?(value: Value) { if case .point(let point) = value { self = point } else { return nil } }
}

extension Size: ValueConvertible {
  package static var valueType: ValueType { .size }
  package var value: Value { .size(self) }
  package init?(value: Value) { if case .size(let size) = value { self = size } else { return nil } }
}

extension Rect: ValueConvertible {
  package static var valueType: ValueType { .rect }
  package var value: Value { .rect(self) }
  package init?(value: Value) { if case .rect(let rect) = value { self = rect } else { return nil } }
}

extension Insets: ValueConvertible {
  package static var valueType: ValueType { .insets }
  package var value: Value { .insets(self) }
  package init?(value: Value) { if case .insets(let insets) = value { self = insets } else { return nil } }
}

extension Transform: ValueConvertible {
  package static var valueType: ValueType { .transform }
  package var value: Value { .transform(self) }
  package init?(value: Value) { if case .transform(let matrix) = value { self = matrix } else { return nil } }
}

extension Optional: ValueConvertible where Wrapped: ValueConvertible {
  package static var valueType: ValueType { Wrapped.valueType }
  package var value: Value { self?.value ?? Value.none }
  package init?(value: Value) { self = Wrapped(value: value) }
}

extension Array: ValueConvertible where Element: ValueConvertible {
  package static var valueType: ValueType {
    if case .choice(let choice) = Element.valueType { .options(choice) } else { .array(Element.valueType) }
  }
  package var value: Value { .array(map(\.value)) }
  package init?(value: Value) {
    if case .array(let items) = value {
      self = items.compactMap(Element.init(value:))
    } else if let only = Element(value: value) {
      self = [only]
    } else {
      return nil
    }
  }
}

/// One of UIKit's enumerations, whose cases scenes and handlers spell by name.
package protocol NamedCase: ValueConvertible, CaseIterable, RawRepresentable where RawValue == String {
  static var typeName: String { get }
}

extension NamedCase {
  package static var choice: Choice { Choice(name: typeName, cases: allCases.map(\.rawValue)) }
  package static var valueType: ValueType { .choice(choice) }
  package var value: Value { .name(rawValue) }
  package init?(value: Value) { if case .name(let name) = value { self.init(rawValue: name) } else { return nil } }
}
