import SourceParser
import TouchEngine
import UIKitModel

/// A method of UIKit's that an edit writes: one of a recognizer's delegate, or an override in a view.
struct Method: Equatable, Sendable {
  let hook: Hook
  let name: String
  let parameters: [(label: String?, name: String, type: String)]
  var result: String = "Bool"
  /// What UIKit takes for the answer where a delegate lacks the method.
  var usualAnswer: Bool = true

  static let ofDelegate: [Method] = [.shouldReceive, .shouldBegin, .simultaneous, .waits, .goesBefore]
  static let ofView: [Method] = [.viewShouldBegin, .pointInside, .hitTest, .touchesShouldCancel]

  static let shouldReceive: Method = Method(
    hook: .shouldReceiveTouch, name: "gestureRecognizer", parameters: [sender, ("shouldReceive", "touch", "UITouch")])
  static let shouldBegin: Method = Method(
    hook: .shouldBegin, name: "gestureRecognizerShouldBegin", parameters: [sender])
  static let simultaneous: Method = pair(.shouldRecognizeSimultaneously, label: "shouldRecognizeSimultaneouslyWith")
  static let waits: Method = pair(.shouldRequireFailureOf, label: "shouldRequireFailureOf")
  static let goesBefore: Method = pair(.shouldBeRequiredToFailBy, label: "shouldBeRequiredToFailBy")

  static let viewShouldBegin: Method = Method(
    hook: .gestureRecognizerShouldBegin, name: shouldBegin.name, parameters: [sender])
  static let pointInside: Method = Method(
    hook: .pointInside, name: "point", parameters: [("inside", "point", "CGPoint"), event])
  static let hitTest: Method = Method(
    hook: .hitTest, name: "hitTest", parameters: [(nil, "point", "CGPoint"), event], result: "UIView?")
  static let touchesShouldCancel: Method = Method(
    hook: .touchesShouldCancel, name: "touchesShouldCancel", parameters: [("in", "view", "UIView")])

  private static var sender: (String?, String, String) { (nil, "gestureRecognizer", "UIGestureRecognizer") }
  private static var event: (String?, String, String) { ("with", "event", "UIEvent?") }

  private static func pair(_ hook: Hook, label: String) -> Method {
    Method(
      hook: hook, name: "gestureRecognizer", parameters: [sender, (label, "other", "UIGestureRecognizer")],
      usualAnswer: false)
  }

  static func == (a: Method, b: Method) -> Bool { a.hook == b.hook }

  var isOverride: Bool { Self.ofView.contains(self) }

  /// The last statement of a body that has answered nothing itself.
  var fallback: String {
    self == .viewShouldBegin ? "return super.gestureRecognizerShouldBegin(gestureRecognizer)" : "return \(usualAnswer)"
  }

  func declaration(body: [String], access: String = "") -> [String] {
    let list = parameters.map { "\($0.label ?? "_") \($0.name): \($0.type)" }.joined(separator: ", ")
    return block("\(access)\(isOverride ? "override " : "")func \(name)(\(list)) -> \(result)", body)
  }

  func isDeclared(by function: FunctionDeclaration) -> Bool {
    let declared = function.signature.parameters
    guard function.name == name, declared.map(\.label) == parameters.map(\.label) else { return false }
    // The same labels also take a press or an event.
    return self != .shouldReceive || declared[1].type.typeName?.name == "UITouch"
  }
}
