/// What a property holds, or a handler computes, during one replay.
public enum Value {
  case none
  case bool(Bool)
  case int(Int)
  case number(Double)
  case string(String)
  case point(Point)
  case size(Size)
  case rect(Rect)
  case insets(Insets)
  indirect case transform(Transform)
  /// A case of one of UIKit's enumerations. An option set is an array of these.
  case name(String)
  case object(Object)
  case array([Value])
  /// A class, by name.
  case type(String)

  package var isNone: Bool { if case .none = self { true } else { false } }
  package var object: Object? { if case .object(let object) = self { object } else { nil } }

  package init(_ object: Object?) { self = object.map(Value.object) ?? .none }
}

/// The names of an enumeration's cases.
package struct Choice: Equatable, Sendable {
  package let name: String
  package let cases: [String]

  package init(name: String, cases: [String]) {
    self.name = name
    self.cases = cases
  }
}

/// The type of a property, a scene key or a handler's expression. Any type may hold nil.
package indirect enum ValueType: Equatable, Sendable {
  case void, any, bool, int, number, string, point, size, rect, insets, transform, metatype
  case choice(Choice)
  case options(Choice)
  /// An instance of the named class.
  case object(String)
  case array(ValueType)
  // The rest occur only as scene keys.
  case handler(Hook)
  /// A number, or one of these names.
  case numberOr(Choice)
  /// Targets and actions, each for some of these events.
  case actions(events: Choice)
  case variables

  package static var view: ValueType { .object("UIView") }
  package static var recognizer: ValueType { .object("UIGestureRecognizer") }
  package static var touch: ValueType { .object("UITouch") }
}
