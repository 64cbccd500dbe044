import TouchEngine

/// `UIControl`: tracks one touch, and sends events to its targets.
package class Control: StockView {
  package final var isEnabled: Bool = true
  final var isSelected: Bool = false
  package final var showsMenuAsPrimaryAction: Bool = false
  private(set) final var isTouchInside: Bool = false
  private final var actions: [(events: [ControlEvent], action: Action)] = []
  private final var tracked: Touch?
  package final var isHighlighted: Bool = false {
    didSet { if isHighlighted != oldValue { didChange("isHighlighted") } }
  }

  package final var isTracking: Bool { tracked != nil }
  package final var hasAction: Bool { !actions.isEmpty || menuSource != nil }

  override package var refusalOfHits: HitVerdict? { super.refusalOfHits ?? (isEnabled ? nil : .disabledControl) }
  override package var firesOnTouchesEnded: Bool { false }

  // MARK: For subclasses. Points are in the control's coordinates.

  func beginTracking(at point: Point) -> Bool { true }
  func continueTracking(at point: Point) {}
  func endTracking(at point: Point) {}
  /// The event that `primaryActionTriggered` follows.
  var primaryEvent: ControlEvent? { nil }
  /// Whether it wins over a plain tap on an ancestor.
  var refusesTaps: Bool { false }

  override package func stockVeto(of recognizer: Recognizer) -> Reason? {
    guard refusesTaps, recognizer.view !== self, recognizer.isSingleTap else { return nil }
    return Reason(.controlVetoTap, "{other} is a control that refuses a single tap on an ancestor", other: identity)
  }

  // MARK: Tracking

  override package func handle(_ callback: TouchCallback) -> Forwarding {
    if callback.phase == .began { return startTracking(callback.touches[0]) }
    guard let tracked else { return callback.phase == .cancelled ? .keep(by: .forwardControl) : .passOn }
    // An earlier tap whose lift was held back ends the tracking too; a second finger does not.
    func continuesTracking(_ touch: Touch) -> Bool {
      touch === tracked || (touch.time <= tracked.startTime && !touch.isDown)
    }
    if let touch = callback.touches.first(where: { isOwn($0) && continuesTracking($0) }) {
      track(callback.phase, of: touch)
    }
    return .keep(by: .forwardControl)
  }

  override package func didLeaveWindowUnderFinger() {
    if isTracking { world.trace.note(self, .lostTouch, Reason(.controlBegan, "it was removed under the finger")) }
    cancelTracking()
  }

  private final func startTracking(_ touch: Touch) -> Forwarding {
    guard isEnabled else {
      world.trace.note(self, .didNotTrack, Reason(.hitDisabledControl, "isEnabled is false"))
      return .passOn
    }
    guard isOwn(touch) else {
      let hit = touch.view?.identity
      let reason = Reason(.controlOwnTouch, "it hit {other}, and a control tracks only what hits it", other: hit)
      world.trace.note(self, .didNotTrack, reason)
      return .passOn
    }
    let hasFinger = tracked?.isDown == true
    if !hasFinger, run(.beginTracking, for: touch) {
      tracked = touch
      isTouchInside = true
      isHighlighted = true
      send(.touchDown)
      if touch.tapCount >= 2 { send(.touchDownRepeat) }
      if openPrimaryMenu(at: touch.location) { cancelTracking() }
    }
    return .keep(by: .forwardControl)
  }

  /// The app's override of a tracking method, or else UIKit's.
  @discardableResult
  private final func run(_ hook: Hook, for touch: Touch) -> Bool {
    let arguments: [Value] = [.object(touch), .object(world.event)]
    return Bool(value: call(hook, arguments) ?? callSuper(hook, arguments)) ?? true
  }

  override package func callSuper(_ hook: Hook, _ arguments: [Value]) -> Value {
    guard let touch = arguments.first?.object as? Touch else { return super.callSuper(hook, arguments) }
    if hook == .beginTracking { return .bool(beginTracking(at: convert(fromScreen: touch.startLocation))) }
    if hook == .continueTracking { continueTracking(at: convert(fromScreen: touch.location)) }
    if hook == .endTracking { endTracking(at: convert(fromScreen: touch.location)) }
    return .none
  }

  private final func track(_ phase: TouchPhase, of touch: Touch) {
    let point = convert(fromScreen: touch.location)
    switch phase {
    case .began:
      break
    case .moved:
      guard run(.continueTracking, for: touch) else { return stopTracking() }
      updateSide(for: point)
      send(isTouchInside ? .touchDragInside : .touchDragOutside)
    case .ended:
      updateSide(for: point)
      stopTracking()
      run(.endTracking, for: touch)
      if isTouchInside { return send(.touchUpInside) }
      let reason = Reason(.controlMargin, "the finger lifted more than {1} pt outside it", world[.controlMargin])
      world.trace.note(self, Setback("sent touchUpOutside"), reason)
      send(.touchUpOutside)
    case .cancelled:
      cancelTracking()
    }
  }

  /// Whether the touch hit the control itself, or a view that UIKit draws it with.
  private final func isOwn(_ touch: Touch) -> Bool {
    if touch.view === self { return true }
    guard let branch = touch.view?.ancestry.first(where: { $0.superview === self }) else { return false }
    return branch.isInnerViewOfStockControl
  }

  private final func cancelTracking() {
    guard isTracking else { return }
    stopTracking()
    call(.cancelTracking, [.object(world.event)])
    send(.touchCancel)
  }

  private final func stopTracking() {
    tracked = nil
    isHighlighted = false
  }

  private final func updateSide(for point: Point) {
    let isInside = bounds.inset(by: Insets(all: -world[.controlMargin])).contains(point) || pointInside(point)
    guard isInside != isTouchInside else { return }
    isTouchInside = isInside
    isHighlighted = isInside
    send(isInside ? .touchDragEnter : .touchDragExit)
  }

  // MARK: Actions

  package final func addAction(_ action: Action, for events: [ControlEvent]) { actions.append((events, action)) }

  package final func removeActions(for removed: [ControlEvent], where isMeant: (Action) -> Bool) {
    for index in actions.indices where isMeant(actions[index].action) {
      actions[index].events.removeAll { event in removed.contains { $0.includes(event) } }
    }
    actions.removeAll(where: \.events.isEmpty)
  }

  /// `sendActions(for:)`: one record for each action that finds a target, or one for the event if none does.
  package final func send(_ event: ControlEvent) {
    var hasFoundTarget = false
    for (events, action) in actions where events.contains(where: { $0.includes(event) }) {
      guard let receiver = action.receiver(from: self) else { continue }
      hasFoundTarget = true
      world.trace.report(SentControlEvent(event: event, target: receiver.identity, selector: action.selector), on: self)
      {
        action.send(to: receiver, from: self)
      }
    }
    if !hasFoundTarget { world.trace.report(SentControlEvent(event: event, target: nil), on: self) }
    guard event == primaryEvent else { return }
    // A button's primary event is always reported; another control's only where the app listens for it.
    let isListenedFor = actions.contains { $0.events.contains(.primaryActionTriggered) }
    if event == .touchUpInside || isListenedFor { send(.primaryActionTriggered) }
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

extension Setback {
  static var didNotTrack: Setback { Setback("did not track the touch") }
}

extension HitVerdict {
  package static let disabledControl: HitVerdict = HitVerdict(
    "disabledControl", .hitDisabledControl, "it is a disabled control")
}
