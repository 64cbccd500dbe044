package enum ControlEvent: String, NamedCase {
  case touchDown, touchDownRepeat, touchDragInside, touchDragOutside, touchDragEnter, touchDragExit
  case touchUpInside, touchUpOutside, touchCancel, valueChanged, primaryActionTriggered
  /// In an action, stands for every event above `valueChanged`.
  case allTouchEvents

  package static var typeName: String { "UIControl.Event" }

  package var isDrag: Bool { rawValue.hasPrefix("touchDrag") }

  fileprivate func includes(_ other: ControlEvent) -> Bool {
    self == other || (self == .allTouchEvents && other.rawValue.hasPrefix("touch"))
  }
}

/// `UIControl`: tracks one touch, and sends events to its targets.
package class Control: View {
  package final var isEnabled: Bool = true
  final var isSelected: Bool = false
  final var actions: [ControlAction] = []
  private(set) final var isTouchInside: Bool = false
  private final var tracked: Touch?

  final var isTracking: Bool { tracked != nil }
  final var isHighlighted: Bool { isTracking && isTouchInside }

  override package var refusalOfHits: HitVerdict? { super.refusalOfHits ?? (isEnabled ? nil : .disabledControl) }

  // MARK: For subclasses. Points are in the control's coordinates.

  func beginTracking(at point: Point) -> Bool { true }
  func continueTracking(at point: Point) {}
  func endTracking(at point: Point) {}
  /// The event that `primaryActionTriggered` follows.
  var primaryEvent: ControlEvent? { nil }
  /// Whether it wins over a plain tap on an ancestor.
  var refusesTaps: Bool { false }

  override func stockVeto(of recognizer: Recognizer) -> Reason? {
    guard refusesTaps, recognizer.view !== self, let tap = recognizer as? TapRecognizer,
      tap.numberOfTapsRequired == 1, tap.numberOfTouchesRequired == 1
    else { return nil }
    return Reason("control.veto-tap", "$o is a control that refuses a single tap on an ancestor", other: self)
  }

  // MARK: Tracking

  override func handle(_ callback: TouchCallback) -> Bool {
    if callback.phase == .began { return !startTracking(callback.touches[0]) }
    guard let tracked else { return callback.phase != .cancelled }
    // An earlier tap whose lift was held back ends the tracking too; a second finger does not.
    let own = callback.touches.filter(isOwn)
    guard let touch = own.first(where: { $0 === tracked || $0.time <= tracked.startTime && !$0.isDown })
    else { return false }
    let point = convert(fromScreen: touch.location)
    if callback.phase == .cancelled {
      cancelTracking()
    } else if callback.phase == .moved {
      continueTracking(at: point)
      updateSide(for: point)
      send(isTouchInside ? .touchDragInside : .touchDragOutside)
    } else {
      updateSide(for: point)
      self.tracked = nil
      endTracking(at: point)
      send(isTouchInside ? .touchUpInside : .touchUpOutside)
    }
    return false
  }

  private final func startTracking(_ touch: Touch) -> Bool {
    guard isEnabled else { return false }
    guard isOwn(touch) else {
      let reason = Reason("control.own-touch", "it hit $o, and a control tracks only what hits it", other: touch.view)
      world.trace.remark(on: self, reason)
      return false
    }
    if tracked?.isDown == true { return true }
    guard beginTracking(at: convert(fromScreen: touch.startLocation)) else { return true }
    (tracked, isTouchInside) = (touch, true)
    send(.touchDown)
    if touch.tapCount >= 2 { send(.touchDownRepeat) }
    return true
  }

  /// Whether the touch hit the control itself, or a view that UIKit draws it with.
  private final func isOwn(_ touch: Touch) -> Bool {
    if touch.view === self { return true }
    guard let branch = touch.view?.ancestry.first(where: { $0.superview === self }) else { return false }
    return branch.isInnerViewOfStockControl
  }

  final func cancelTracking() {
    guard isTracking else { return }
    tracked = nil
    send(.touchCancel)
  }

  private final func updateSide(for point: Point) {
    let isInside = bounds.inset(by: Insets(all: -world.constants.controlMargin)).contains(point) || pointInside(point)
    guard isInside != isTouchInside else { return }
    isTouchInside = isInside
    send(isInside ? .touchDragEnter : .touchDragExit)
  }

  // MARK: Actions

  /// `sendActions(for:)`: one record for each action that finds a target, or one for the event if none does.
  package final func send(_ event: ControlEvent) {
    var isReported = false
    for action in actions where action.events.contains(where: { $0.includes(event) }) {
      guard let target = target(of: action) else { continue }
      world.trace.emit(.control, .control(id, event, target: target.id))
      _ = action.body?.handler?.call([.object(self), world.event], in: world)
      isReported = true
    }
    if !isReported { world.trace.emit(.control, .control(id, event, target: nil)) }
    // A button's primary event is always reported; another control's only where the app listens for it.
    if event == primaryEvent,
      event == .touchUpInside || actions.contains(where: { $0.events.contains(.primaryActionTriggered) })
    {
      send(.primaryActionTriggered)
    }
  }

  private final func target(of action: ControlAction) -> Object? {
    if let target = action.target?.object { return world.objects[target] }
    guard let selector = action.selector else { return self }
    return chain.first { $0.respondsTo.contains(selector) }
  }

  override func unlink() {
    super.unlink()
    tracked = nil
  }
}

extension View {
  /// How the names of UIKit's private classes inside its controls start, as dumps print them.
  private static let innerClassPrefixes: [String] = [
    "_UI", "UIButton", "UISwitch", "UISlider", "UIStepper", "UISegment", "UIPageControl", "UITextField",
    "UIFieldEditor", "UIDatePicker", "UITabBar",
  ]

  fileprivate final var isInnerViewOfStockControl: Bool {
    let isPublicClass = className == type.name
    let isAppsSwiftUIView = className.contains("Hosting")
    return !isPublicClass && !isAppsSwiftUIView && Self.innerClassPrefixes.contains(where: className.hasPrefix)
  }
}

/// `UIButton`.
final class Button: Control {
  override var primaryEvent: ControlEvent? { .touchUpInside }
  override var refusesTaps: Bool { true }
}

/// `UITextField`, whose editing is not modelled.
final class TextField: Control {
  override var refusesTaps: Bool { true }
}

extension UIClass {
  package static let control: UIClass = UIClass(
    "UIControl", view, Control.self,
    [
      .stored("isEnabled", \Control.isEnabled), .stored("isSelected", \Control.isSelected),
      Property("actions", .actions, .scene, "A list of `{event, selector, target, body}`."),
      .computed("isTracking", \Control.isTracking), .computed("isTouchInside", \Control.isTouchInside),
      .computed("isHighlighted", \Control.isHighlighted),
    ])
  package static let button: UIClass = UIClass("UIButton", control, Button.self)
  package static let textField: UIClass = UIClass("UITextField", control, TextField.self)
}
