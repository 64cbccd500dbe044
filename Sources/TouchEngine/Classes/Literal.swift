/// A value that refers to no object, so that a scene or a record can hold it.
package enum Literal: Equatable, Sendable {
  case none
  case bool(Bool)
  case number(Double)
  case string(String)
  case point(Point)
  case size(Size)
  case rect(Rect)
  case insets(Insets)
  indirect case transform(Transform)
  /// A case of one of UIKit's enumerations.
  case name(String)
  case list([Literal])

  /// An object becomes its label.
  package init(_ value: Value) {
    switch value {
    case .none: self = .none
    case .bool(let flag): self = .bool(flag)
    case .int(let int): self = .number(Double(int))
    case .number(let number): self = .number(number)
    case .string(let text), .type(let text): self = .string(text)
    case .point(let point): self = .point(point)
    case .size(let size): self = .size(size)
    case .rect(let rect): self = .rect(rect)
    case .insets(let insets): self = .insets(insets)
    case .transform(let transform): self = .transform(transform)
    case .name(let name): self = .name(name)
    case .object(let object): self = .string(object.label)
    case .array(let items): self = .list(items.map(Literal.init))
    }
  }

  package var value: Value {
    switch self {
    case .none: .none
    case .bool(let flag): .bool(flag)
    case .number(let number): .number(number)
    case .string(let text): .string(text)
    case .point(let point): .point(point)
    case .size(let size): .size(size)
    case .rect(let rect): .rect(rect)
    case .insets(let insets): .insets(insets)
    case .transform(let transform): .transform(transform)
    case .name(let name): .name(name)
    case .list(let items): .array(items.map(\.value))
    }
  }
}
