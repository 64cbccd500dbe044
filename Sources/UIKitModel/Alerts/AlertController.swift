import TouchEngine

/// `UIAlertController`: a view that covers the window, with a button for each action.
package final class AlertController: ViewController {
  private static var buttonSize: Size { Size(270, 44) }

  /// Set for an action sheet, which a tap outside cancels.
  private var cancel: (() -> Void)?

  /// Each action runs once the alert has been dismissed.
  package func addAction(_ title: String, isEnabled: @escaping () -> Bool, perform: @escaping () -> Void) {
    let button = world.makeButton("_UIAlertControllerActionView", titled: title, at: place) { [unowned self] _ in
      if isEnabled() { dismiss(animated: true, then: perform) }
    }
    loadedView.add(button)
  }

  package func cancelOnTapOutside(by perform: @escaping () -> Void) {
    cancel = perform
    (partMadeOnDemand(.alertDismissal) as? Recognizer)?.addAction(Action(target: self, AlertController.didTapOutside))
  }

  private func didTapOutside() {
    if let cancel { dismiss(animated: true, then: cancel) }
  }

  override func layOutBars() {
    guard let view else { return }
    let buttons = view.subviews.filter { $0 is Control }
    let size = Self.buttonSize
    let top = (view.bounds.height - Double(buttons.count) * size.height) / 2
    view.assumptions = [.alertButtons]
    for (index, button) in buttons.enumerated() {
      button.frame = Rect(
        origin: Point((view.bounds.width - size.width) / 2, top + Double(index) * size.height), size: size)
    }
  }
}

extension Part {
  fileprivate static let alertDismissal: Part = Part("dismissalGestureRecognizer", .tap)
}

extension Rule {
  fileprivate static let alertButtons: Rule = Rule(
    "alert.buttons", .assumed, .project,
    "An alert covers the window, with its actions in a column in the middle. A tap outside cancels an action sheet.")
}

extension UIClass {
  package static let alertController: UIClass = UIClass("UIAlertController", .controller, AlertController.self)
}

extension Feature {
  static var alerts: Feature { Feature(classes: [.alertController], rules: [.alertButtons]) }
}
