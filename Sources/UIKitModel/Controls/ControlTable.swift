import TouchEngine

extension Hook {
  package static let controlAction: Hook = Hook("controlAction", [(["sender"], .object("UIControl")), eventParameter])
}

extension Key<[Action]> {
  package static var actions: Key { Key("actions") }
}

extension UIClass {
  package static let control: UIClass = UIClass(
    "UIControl", view, Control.self,
    [
      .stored(.isEnabled, \Control.isEnabled),
      .stored("isSelected", \Control.isSelected),
      Property(
        Key.actions.name, .actions(events: ControlEvent.choice), .scene,
        "A list of `{event, selector, target, body}`."),
      .computed("isTracking", \Control.isTracking),
      .computed("isTouchInside", \Control.isTouchInside),
      .computed("isHighlighted", \Control.isHighlighted),
    ])
  package static let button: UIClass = UIClass("UIButton", control, Button.self)
  package static let textField: UIClass = UIClass("UITextField", control, TextField.self)
}

extension Feature {
  static var controls: Feature {
    let modelled: [UIClass] = [
      .control, .button, .slider, .toggle, .stepper, .segmentedControl, .pageControl, .textField,
    ]
    let plain = ["UIDatePicker", "UIRefreshControl", "UIColorWell"].map { UIClass($0, .control) }
    return Feature(classes: modelled + plain, rules: Rule.controls, recordKinds: [.control])
  }
}
