import TouchEngine
import UIKitModel

extension ValueType {
  /// As Swift spells it.
  package var name: String {
    switch self {
    case .void: "Void"
    case .any, .handler, .actions, .variables: "Any"
    case .bool: "Bool"
    case .int: "Int"
    case .number: "CGFloat"
    case .string: "String"
    case .point: "CGPoint"
    case .size: "CGSize"
    case .rect: "CGRect"
    case .insets: "UIEdgeInsets"
    case .transform: "CGAffineTransform"
    case .metatype: "AnyClass"
    case .choice(let choice), .options(let choice): choice.name
    case .object(let name): name
    case .array(let element): "[\(element.name)]"
    }
  }

  static let choices: [Choice] = [
    GestureState.choice, TouchPhase.choice, SwipeDirection.choice, ScreenEdge.choice, ControlEvent.choice,
    PresentationStyle.choice,
  ]

  static let named: [String: ValueType] = Dictionary(
    ([.void, .any, .bool, .int, .number, .string, .point, .size, .rect, .insets, .transform, .metatype]
      + choices.map(ValueType.choice)).map { ($0.name, $0) }
      + [("Double", .number), ("Float", .number), ("TimeInterval", .number), ("AnyObject", .object("NSObject"))]
      + [("UIGestureRecognizerState", GestureState.valueType)]
  ) { first, _ in first }

  var isNumeric: Bool { self == .int || self == .number || self == .any }
  var uiClass: UIClass? { if case .object(let name) = self { UIClass.named(name) } else { nil } }

  var element: ValueType? {
    switch self {
    case .array(let element): element
    case .options(let choice): .choice(choice)
    case .any: .any
    default: nil
    }
  }

  /// More lenient than Swift: numbers mix, optionals are not tracked, and a downcast is checked only when it runs.
  func accepts(_ other: ValueType) -> Bool {
    if self == other { return true }
    if self == .void || other == .void { return false }
    if self == .any || other == .any || (isNumeric && other.isNumeric) { return true }
    if let mine = uiClass, let theirs = other.uiClass { return mine.isKind(of: theirs) || theirs.isKind(of: mine) }
    switch (self, other) {
    case (.options(let a), .choice(let b)), (.choice(let a), .options(let b)): return a == b
    default: return element.flatMap { mine in other.element.map(mine.accepts) } ?? false
    }
  }

  /// The narrowest type that holds both; nil if they have nothing in common.
  func unified(with other: ValueType) -> ValueType? {
    if let mine = uiClass, let theirs = other.uiClass {
      return mine.ancestry.first { theirs.isKind(of: $0) }.map { .object($0.name) }
    }
    guard accepts(other) else { return nil }
    return self == .any || (self == .int && other == .number) ? other : self
  }

  /// `.zero`, `.ended` and their kin.
  var constants: [(name: String, value: @Sendable () -> Value)] {
    switch self {
    case .point: [("zero", { .point(.zero) })]
    case .size: [("zero", { .size(.zero) })]
    case .rect: [("zero", { .rect(.zero) })]
    case .insets: [("zero", { .insets(.zero) })]
    case .transform: [("identity", { .transform(.identity) })]
    case .int: [("zero", { .int(0) }), ("max", { .int(.max) }), ("min", { .int(.min) })]
    case .number:
      [
        ("zero", 0), ("pi", Double.pi), ("infinity", .infinity), ("ulpOfOne", .ulpOfOne),
        ("greatestFiniteMagnitude", .greatestFiniteMagnitude),
      ]
      .map { name, number in (name, { .number(number) }) }
    case .choice(let choice), .options(let choice):
      (choice.cases.map { ($0, $0) } + (choice == GestureState.choice ? [("recognized", "ended")] : []))
        .map { name, meaning in (name, { .name(meaning) }) }
    default: []
    }
  }
}
