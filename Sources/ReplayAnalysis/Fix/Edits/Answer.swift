import TouchEngine
import UIKitModel

/// A test that an edit puts in a recognizer's delegate.
enum Answer: Hashable, Sendable {
  case together(with: Identity)
  case apart(from: Identity)
  /// For a recognizer that code cannot name, and so cannot pass to `require(toFail:)`.
  case waits(for: Identity)
  case goesBefore(Identity)
  case avoids(Identity)
  case onlyOnOwnView
  case onlyWhile(String, is: Bool)
  case onlyAlong(Axis)
  case onlyWithScreenBehind(in: Identity)

  var method: Method {
    switch self {
    case .together, .apart: .simultaneous
    case .waits: .waits
    case .goesBefore: .goesBefore
    case .avoids, .onlyOnOwnView, .onlyWhile: .shouldReceive
    case .onlyAlong, .onlyWithScreenBehind: .shouldBegin
    }
  }

  func summary(for label: String) -> String {
    switch self {
    case .together(let other): "Let \(label) and \(other.label) recognize together"
    case .apart(let other): "Stop \(label) recognizing together with \(other.label)"
    case .waits(let other): "Make \(label) wait for \(other.label) to fail"
    case .goesBefore(let other): "Make \(other.label) wait for \(label) to fail"
    case .avoids(let view): "Keep touches on \(view.label) from \(label)"
    case .onlyOnOwnView: "Let \(label) take only the touches that hit its own view"
    case .onlyWhile(let flag, let wanted): "Let \(label) take touches only while \(flag) is \(wanted)"
    case .onlyAlong(let axis): "Let \(label) begin only on a mainly \(axis) drag"
    case .onlyWithScreenBehind: "Let \(label) begin whenever there is a screen to go back to, and only then"
    }
  }

  /// The statement that answers; nil if it needs something that has no name there.
  /// - Parameters:
  ///   - recognizer: Whom it is for, where the method serves others too.
  ///   - names: What the objects are called in the method.
  ///   - parameters: What the method calls its parameters.
  /// - Returns: Its lines.
  func statement(for recognizer: Identity?, names: any Names, parameters: [String]? = nil) -> [String]? {
    let parameters = parameters ?? method.parameters.map(\.name)
    guard let own = conditions(names: names, sender: parameters[0], second: parameters.last ?? "") else { return nil }
    let all = (recognizer.map { names.tests(that: parameters[0], is: $0) } ?? []) + own
    return conditional(all, ["return \(result)"])
  }

  private var result: Bool {
    switch self {
    case .together, .waits, .goesBefore: true
    default: false
    }
  }

  private func conditions(names: any Names, sender: String, second: String) -> [String]? {
    switch self {
    case .together(let other), .apart(let other), .waits(let other), .goesBefore(let other):
      return names.tests(that: second, is: other)
    case .avoids(let view):
      return Self.conditions(that: second, isInside: view, names: names)
    case .onlyOnOwnView:
      return ["\(second).view !== \(sender).view"]
    case .onlyWhile(let flag, let wanted):
      return [(wanted ? "!" : "") + flag]
    case .onlyAlong(let axis):
      func speed(_ axis: Axis) -> String { "abs(pan.velocity(in: pan.view).\(axis == .horizontal ? "x" : "y"))" }
      return ["let pan = \(sender) as? UIPanGestureRecognizer", "\(speed(axis)) < \(speed(axis.other))"]
    case .onlyWithScreenBehind(let stack):
      guard let name = names.name(of: stack) else { return nil }
      let count = name.member("viewControllers").member("count")
      return [(count.isOptional ? "(\(count.text) ?? 0)" : count.text) + " < 2"]
    }
  }

  /// A cell stands for all of its class.
  private static func conditions(that touch: String, isInside view: Identity, names: any Names) -> [String]? {
    if !view.type.isCell, let name = names.name(of: view) {
      let binding = name.isOptional ? ["let area = \(name.text)"] : []
      return binding + ["\(touch).view?.isDescendant(of: \(name.isOptional ? "area" : name.text)) == true"]
    }
    guard let className = view.tellingClassName else { return nil }
    return [
      "let hit = \(touch).view", "sequence(first: hit, next: { $0.superview }).contains(where: { $0 is \(className) })",
    ]
  }
}

/// A method that an edit gives to a view.
enum Override: Hashable, Sendable {
  /// Insets from the bounds: top, left, bottom and right.
  case hitArea([Double])
  case passThrough
  case refusePans
  case cancelsContentTouches(Bool)

  var method: Method {
    switch self {
    case .hitArea: .pointInside
    case .passThrough: .hitTest
    case .refusePans: .viewShouldBegin
    case .cancelsContentTouches: .touchesShouldCancel
    }
  }

  var body: [String] {
    switch self {
    case .hitArea(let sides):
      let arguments = zip(["top", "left", "bottom", "right"], sides).map { "\($0): \($1.short)" }
      return ["return bounds.inset(by: UIEdgeInsets(\(arguments.joined(separator: ", ")))).contains(point)"]
    case .passThrough:
      return ["let hit = super.hitTest(point, with: event)", "return hit === self ? nil : hit"]
    case .refusePans:
      let tests = ["gestureRecognizer is UIPanGestureRecognizer", "gestureRecognizer.view !== self"]
      return conditional(tests, ["return false"]) + [method.fallback]
    case .cancelsContentTouches(let answer):
      return ["return \(answer)"]
    }
  }

  func summary(for label: String) -> String {
    switch self {
    case .hitArea: "Widen the hit area of \(label)"
    case .passThrough: "Let touches pass through \(label)"
    case .refusePans: "Have \(label) refuse the pans of the views around it"
    case .cancelsContentTouches(let answer): "\(answer ? "Let" : "Do not let") \(label) take touches from its content"
    }
  }
}
