/// A method that the app can supply: an override, a delegate method or an action. Each class declares its own.
public final class Hook: Equatable, Sendable {
  /// An argument, with the names that it goes by in a handler.
  package typealias Parameter = (names: [String], type: ValueType)

  package let name: String
  package let parameters: [Parameter]
  package let result: ValueType

  package init(_ name: String, _ parameters: [Parameter], returning result: ValueType = .void) {
    self.name = name
    self.parameters = parameters
    self.result = result
  }

  public static func == (a: Hook, b: Hook) -> Bool { a === b }

  package static var touchesParameter: Parameter { (["touches"], .array(.touch)) }
  package static var eventParameter: Parameter { (["event"], .object("UIEvent")) }
  static var recognizerParameter: Parameter { (["gestureRecognizer"], .recognizer) }

  /// A script's `run` step.
  package static let run: Hook = Hook("run", [])
  /// One of a scene's `timers`.
  package static let timer: Hook = Hook("timer", [])
}
