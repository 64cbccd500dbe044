import Interpreter
import TouchEngine
import UIKitModel

/// UIKit's enumerations and option sets. The model knows their cases by name, and code by UIKit's raw values.
enum Enumerations {
  /// Those whose cases a handler may name where no type is expected, in the order in which they are tried.
  static let ofTouches: [Choice] = [
    GestureState.choice, TouchPhase.choice, SwipeDirection.choice, ScreenEdge.choice, ControlEvent.choice,
    PresentationStyle.choice,
  ]

  private static let optionSets: [Choice] = [
    SwipeDirection.choice, ScreenEdge.choice, ControlEvent.choice, AutoresizingOption.choice,
  ]
  /// Their raw values are of no use to an app.
  private static let plain: [Choice] = [
    PresentationStyle.choice, LayoutAttribute.choice, LayoutRelation.choice, Axis.choice, StackView.Distribution.choice,
    StackView.Alignment.choice, InsetAdjustment.choice, FontWeight.choice, TextStyle.choice, Cell.Accessory.choice,
    KeyboardDismissMode.choice,
  ]
  static let all: [Choice] = [GestureState.choice, TouchPhase.choice] + optionSets + plain

  /// The options whose raw value is not the next bit.
  private static let rawValues: [String: Int] = [
    "all": 0xF, "valueChanged": 1 << 12, "primaryActionTriggered": 1 << 13, "allTouchEvents": 0xFFF,
    "editingDidBegin": 1 << 16, "editingDidEnd": 1 << 18,
  ]

  static var units: [LibraryUnit] {
    let state =
      GestureState.allCases.map { "case \($0.rawValue) = \($0.number)" } + ["static let recognized = Self.ended"]
    return [
      unit("enum", GestureState.choice, inheriting: "Int", state),
      unit("enum", TouchPhase.choice, inheriting: "Int", ["case began, moved, stationary, ended, cancelled"]),
    ]
      + plain.map { unit("enum", $0, inheriting: "Hashable", $0.cases.map { "case " + $0 }) }
      + optionSets.map { choice in
        let options = choice.cases.map { "static let \($0) = Self(rawValue: \(rawValue(of: $0, in: choice)))" }
        let members = ["let rawValue: Int", "var count: Int { rawValue.nonzeroBitCount }"] + options
        return unit("struct", choice, inheriting: "OptionSet, Hashable", members)
      }
  }

  private static func unit(_ kind: String, _ choice: Choice, inheriting: String, _ members: [String]) -> LibraryUnit {
    let path = choice.name.split(separator: ".")
    let header = "\(kind) \(path[path.count - 1]): \(inheriting)"
    let code = members.joined(separator: "\n")
    guard path.count > 1 else { return LibraryUnit(header, code: code) }
    return LibraryUnit("extension \(path[0])", code: "\(header) {\n\(code)\n}")
  }

  static func isModelled(_ type: SwiftType) -> Bool { all.contains { $0.name == type.nominal?.path } }

  private static func rawValue(of name: String, in choice: Choice) -> Int {
    rawValues[name] ?? choice.cases.firstIndex(of: name).map { 1 << $0 } ?? 0
  }

  static func rawValue(of names: [ModelValue], in choice: Choice) -> Int {
    names.reduce(0) { bits, value in
      if case .name(let name) = value { bits | rawValue(of: name, in: choice) } else { bits }
    }
  }

  /// Nil for a value that is none of these option sets.
  static func names(inOptions value: AppValue) -> [String]? {
    guard case .structure(let instance) = value, case .integer(let bits, _) = instance.fields.first,
      let choice = optionSets.first(where: { $0.name == instance.nominal.path })
    else { return nil }
    if let whole = choice.cases.first(where: { rawValue(of: $0, in: choice) == bits }) { return [whole] }
    return choice.cases.filter { name in
      let bit = rawValue(of: name, in: choice)
      return bit.nonzeroBitCount == 1 && bits & bit != 0
    }
  }
}
