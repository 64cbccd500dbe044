import TouchEngine

/// `NSLayoutConstraint.Attribute`. Text runs from left to right, so leading is left.
package enum LayoutAttribute: String, NamedCase {
  case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
  case lastBaseline, firstBaseline, leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin
  case centerXWithinMargins, centerYWithinMargins

  package static var typeName: String { "NSLayoutConstraint.Attribute" }

  var axis: Axis {
    switch self {
    case .top, .bottom, .height, .centerY, .lastBaseline, .firstBaseline, .topMargin, .bottomMargin,
      .centerYWithinMargins:
      .vertical
    default: .horizontal
    }
  }

  var mark: Mark {
    switch self {
    case .left, .top, .leading, .leftMargin, .topMargin, .leadingMargin: .start
    case .right, .bottom, .trailing, .rightMargin, .bottomMargin, .trailingMargin: .end
    case .centerX, .centerY, .centerXWithinMargins, .centerYWithinMargins: .center
    case .width, .height, .notAnAttribute: .length
    case .firstBaseline: .baseline(.first)
    case .lastBaseline: .baseline(.last)
    }
  }

  var isWithinMargins: Bool {
    switch self {
    case .leftMargin, .rightMargin, .topMargin, .bottomMargin, .leadingMargin, .trailingMargin, .centerXWithinMargins,
      .centerYWithinMargins:
      true
    default: false
    }
  }

  /// Why UIKit refuses a constraint between the two; nil if it does not.
  /// - Parameter other: Nil where the constraint has no second item.
  /// - Returns: The reason, in words.
  package func objection(toRelating other: LayoutAttribute?) -> String? {
    if self == .notAnAttribute || other == .notAnAttribute { return "each item of a constraint needs an attribute" }
    guard let other else { return mark == .length ? nil : "'\(self)' is a position, and so needs a second item" }
    let areAlike = mark == .length ? other.mark == .length : other.mark != .length && other.axis == axis
    return areAlike ? nil : "'\(self)' cannot be related to '\(other)'"
  }
}

/// What an attribute measures along its axis.
enum Mark: Equatable {
  case start, center, end, length
  case baseline(Baseline)
}

enum Baseline: Equatable {
  case first, last
}

/// `NSLayoutConstraint.Relation`.
package enum LayoutRelation: String, NamedCase {
  case lessThanOrEqual, equal, greaterThanOrEqual

  package static var typeName: String { "NSLayoutConstraint.Relation" }

  var symbol: String {
    switch self {
    case .lessThanOrEqual: "<="
    case .equal: "=="
    case .greaterThanOrEqual: ">="
    }
  }
}

/// `UILayoutPriority`'s named values.
package enum LayoutPriority {
  package static var required: Double { 1000 }
  /// Hugging and compression resistance give way to any required constraint, even at 1000.
  static var firmestContent: Double { 999.99 }
  package static var high: Double { 750 }
  static var low: Double { 250 }
  package static var fitting: Double { 50 }
  /// The least that counts. What settles an ambiguous layout is lower still.
  static var least: Double { 0.01 }
  static var range: ClosedRange<Double> { least...required }
}
