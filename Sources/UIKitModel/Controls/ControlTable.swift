import TouchEngine

extension Hook {
  private static var trackingParameters: [Parameter] { [(["touch"], .touch), eventParameter] }

  package static let beginTracking: Hook = Hook("beginTracking", trackingParameters, returning: .bool)
  package static let continueTracking: Hook = Hook("continueTracking", trackingParameters, returning: .bool)
  package static let endTracking: Hook = Hook("endTracking", trackingParameters)
  package static let cancelTracking: Hook = Hook("cancelTracking", [eventParameter])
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
    ], later: [.stored("showsMenuAsPrimaryAction", \Control.showsMenuAsPrimaryAction)])
}

extension Feature {
  static var controls: Feature {
    let modelled: [UIClass] = [
      .control, .button, .slider, .toggle, .stepper, .segmentedControl, .pageControl, .textField,
    ]
    let plain = [UIClass("UIColorWell", .control)]
    return Feature(
      classes: modelled + [UIClass("UIDatePicker", .control, DatePicker.self)] + plain, rules: Rule.controls)
  }
}
