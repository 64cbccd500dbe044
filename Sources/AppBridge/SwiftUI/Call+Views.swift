import Interpreter
import SwiftUIModel
import TouchEngine

/// A native's arguments as SwiftUI takes them. An unknown one is a guess, at the argument with that label.
extension Call {
  var origin: Origin { Origin(machine.calledName) }

  /// The argument, or with no index the receiver.
  func view(_ index: Int? = nil) -> any ViewValue {
    runtime.view(index.map { self[$0] } ?? receiver, at: machine.location)
  }

  /// What a builder closure gives now.
  func built(_ index: Int) throws -> any ViewValue {
    let content = self[index].unwrapped.isNil ? .void : try machine.call(self[index], with: [])
    return runtime.view(content, at: machine.location)
  }

  /// The same, when it is first needed.
  func deferred(_ index: Int, with arguments: AppValue...) -> any ViewValue {
    app(index).view(with: arguments, at: machine.calledName)
  }

  func flag(_ index: Int, label: String? = nil, usually usual: Bool) -> Bool {
    flag(app(index), label: label, usually: usual)
  }

  func flag(_ value: AppObject, label: String?, usually usual: Bool) -> Bool {
    if let known: Bool = value.model() { return known }
    let guess = Guess("assumed \(usual)", otherWays: 1, answer: .flag(usual))
    return machine.guess(guess, at: machine.argument(labelled: label)) == 0 ? usual : !usual
  }

  /// Nil for nil. It may be infinite.
  func length(_ index: Int, label: String? = nil, estimate: Double) -> Double? {
    let value = self[index].unwrapped
    guard value.isUnknown else {
      return value.number.map { $0.isNaN ? 0 : $0 == .infinity ? $0 : $0.clamped(-Limits.points, Limits.points) }
    }
    var guess = Guess("assumed to be \(estimate.short)", otherWays: 2, answer: .number(estimate))
    guess.isEstimate = true
    let way = machine.guess(guess, at: machine.argument(labelled: label))
    return estimate == 0 ? [0, 44, -44][way] : estimate * Guess.factor(ofWay: way)
  }

  func finiteLength(_ index: Int, label: String? = nil, estimate: Double) -> Double? {
    length(index, label: label, estimate: estimate).map { min($0, Limits.points) }
  }

  /// An `Alignment` or a `UnitPoint`.
  func unitPoint(_ index: Int) -> Point { app(index).unitPoint ?? .center }

  /// A `HorizontalAlignment` or a `VerticalAlignment`.
  func share(_ index: Int) -> Double { app(index).numbers.first ?? 0.5 }

  func edges(_ index: Int) -> Edges { Edges(rawValue: app(index).numbers.first?.saturatedInt ?? Edges.all.rawValue) }

  /// An `Axis.Set`.
  func axes(_ index: Int) -> [Axis] {
    let bits = app(index).numbers.first?.saturatedInt ?? 2
    return Axis.allCases.filter { bits & ($0 == .horizontal ? 1 : 2) != 0 }
  }

  /// An `EdgeInsets`.
  func insets(_ index: Int) -> Insets {
    let sides = self[index].unwrapped.instance?.fields.map { runtime.object($0).number ?? 0 } ?? []
    return sides.count == 4 ? Insets(sides[0], sides[1], sides[2], sides[3]) : .zero
  }

  func space(ofGesture index: Int) -> CoordinateSpace {
    switch app(index)["_name"].value.key {
    case "\"global\"": .global
    case "\"scrollView\"": .scrollView
    case "\"local\"", nil: .local
    case let name?: .named(name)
    }
  }

  /// What labels a gesture that is written here, such as `Row.DragGesture`.
  func title(_ kind: String) -> String { "\(machine.callingType?.name ?? "View").\(kind)" }

  /// A closure that the user's touch runs.
  func action(_ index: Int) -> () -> Void {
    { [closure = app(index)] in closure.call(withAnyOf: [], isRecorded: true) }
  }
}

extension AppObject {
  /// Those that a struct holds, however deep.
  var numbers: [Double] {
    number.map { [$0] } ?? value.instance?.fields.flatMap { runtime.object($0).numbers } ?? []
  }

  var unitPoint: Point? { numbers.count == 2 ? Point(numbers[0], numbers[1]) : nil }
}
