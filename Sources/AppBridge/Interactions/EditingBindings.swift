import Interpreter
import TouchEngine
import UIKitModel

/// The first responder, the delegates of text, and the keyboard's notifications.
enum EditingBindings {
  static var ofResponder: [Native] {
    [
      Native("var isFirstResponder: Bool") { .bool(try $0.this(Responder.self).isFirstResponder) },
      Native("var canBecomeFirstResponder: Bool") { .bool(try $0.this(Responder.self).canBecomeFirstResponderAsUIKit) },
      Native("func _becomeFirst() -> Bool") { .bool(try $0.this(Responder.self).becomeFirstResponderAsUIKit()) },
      Native("func _resignFirst() -> Bool") { .bool(try $0.this(Responder.self).resignFirstResponderAsUIKit()) },
    ]
  }

  static var ofTextField: Native {
    .action("func _delegateDidChange()") { connectDelegate(of: try $0.this(View.self), prefix: "textField") }
  }

  static let textField: String = """

    weak var delegate: AnyObject? { didSet { _delegateDidChange() } }
    var isEditing: Bool { isFirstResponder }
    """

  /// The prefix is how its delegate's methods start.
  static func connectDelegate(of view: View, prefix: String) {
    for hook in [Hook.shouldBeginEditing, .didBeginEditing, .shouldEndEditing, .didEndEditing] {
      let selector = prefix + hook.name.prefix(1).uppercased() + hook.name.dropFirst() + "(_:)"
      view.forward(hook, as: selector, isRecorded: hook == .didBeginEditing)
    }
  }

  static func postKeyboardNotifications(in world: World) {
    let post = RuntimeHandler { runtime, arguments in
      let application = runtime.object(.type(runtime.machine.libraryType("UIApplication")))["shared"]
      application.send("_postKeyboard(_:from:to:seconds:)", with: arguments.map { runtime.appValue($0) })
      return .none
    }
    world[.application]?.override(.keyboardDidMove, with: post)
  }

  /// Apps reach these through more than one class.
  static var keyboardNames: String {
    let events = ["Will", "Did"].flatMap { tense in ["Show", "Hide", "ChangeFrame"].map { tense + $0 } }
    let names = events.map {
      #"static let keyboard\#($0)Notification = Notification.Name("UIKeyboard\#($0)Notification")"#
    }
    let keys = ["FrameBegin", "FrameEnd", "AnimationDuration", "AnimationCurve", "IsLocal"].map {
      #"static let keyboard\#($0)UserInfoKey = "UIKeyboard\#($0)UserInfoKey""#
    }
    return (names + keys).joined(separator: "\n")
  }

  private static let posting: String = """
    func _postKeyboard(_ event: String, from start: CGRect, to end: CGRect, seconds: Double) {
      let details: [AnyHashable: Any] = [
        Self.keyboardFrameBeginUserInfoKey: start, Self.keyboardFrameEndUserInfoKey: end, Self.keyboardIsLocalUserInfoKey: true,
        Self.keyboardAnimationDurationUserInfoKey: Double(seconds), Self.keyboardAnimationCurveUserInfoKey: _Outside.curve,
      ]
      NotificationCenter.default.post(name: Notification.Name("UIKeyboard" + event + "Notification"), userInfo: details)
    }

    """

  static var units: [LibraryUnit] {
    [
      LibraryUnit("extension CGRect", code: "var cgRectValue: CGRect { self }"),
      LibraryUnit("extension Double", code: "var doubleValue: Double { self }\nvar floatValue: Float { Float(self) }"),
      LibraryUnit("extension Bool", code: "var boolValue: Bool { self }"),
      LibraryUnit(
        "extension UIApplication",
        [Native("var _firstResponder: UIResponder?") { $0.result($0.runtime.world.state(Focus.self).first) }],
        code: posting + keyboardNames),
    ]
  }
}
