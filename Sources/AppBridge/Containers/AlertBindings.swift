import Interpreter
import TouchEngine
import UIKitModel

/// `UIAlertController`.
enum AlertBindings {
  static var binding: Binding { Binding("UIAlertController", [addButton], code: code) }

  private static var addButton: Native {
    .action("func _addButton(for action: UIAlertAction, cancelsOutside: Bool)") { call in
      let alert = try call.this(AlertController.self)
      let action = call.app(0)
      guard !action.isUnknown else { return call.runtime.noteLeftOut("this action", of: alert) }
      let perform = { _ = action["_handler"].call(action.value, isRecorded: true) }
      alert.addAction(
        action["title"].string ?? "", isEnabled: { action["isEnabled"].answer(usually: true) }, perform: perform)
      if call.app(1).model() == true { alert.cancelOnTapOutside(by: perform) }
    }
  }

  private static let code: String = """
    enum Style { case actionSheet, alert }
    var message: String?, preferredStyle: Style = .alert, actions: [UIAlertAction] = []
    convenience init(title: String?, message: String?, preferredStyle: Style) {
      self.init(nibName: nil, bundle: nil)
      self.title = title
      self.message = message
      self.preferredStyle = preferredStyle
      modalPresentationStyle = .overFullScreen
    }
    var popoverPresentationController: _Outside? { nil }
    func addAction(_ action: UIAlertAction) {
      actions.append(action)
      _addButton(for: action, cancelsOutside: preferredStyle == .actionSheet && action.style == .cancel)
    }
    """

  static let units: [LibraryUnit] = [
    LibraryUnit(
      "@partial class UIAlertAction: NSObject",
      code: """
        enum Style { case `default`, cancel, destructive }
        let title: String?, style: Style, _handler: ((UIAlertAction) -> Void)?
        var isEnabled = true
        init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
          self.title = title
          self.style = style
          _handler = handler
        }
        """)
  ]
}
