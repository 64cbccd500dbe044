import TouchEngine

/// What the three recognizers of a context menu share: only a gesture that moves, or a deeper menu, can exclude them.
class MenuRecognizer: Recognizer {
  required init(_ seed: Seed) {
    super.init(seed)
    cancelsTouchesInView = false
    delaysTouchesEnded = false
  }

  override var dormancy: Reason? {
    (view as? Control)?.showsMenuAsPrimaryAction == true
      ? Reason(.menuPrimary, "its control opens the menu itself") : nil
  }

  override func canBePrevented(by other: Recognizer) -> Bool {
    other is PanRecognizer || other is TwoFingerRecognizer || (other is MenuDriver && other.owner !== owner)
  }
}

/// Times the press, and decides for all three.
final class MenuDriver: MenuRecognizer {
  /// Is given a point of the view.
  var source: (Point) -> Menu? = { _ in nil }
  /// Set once it has been asked for.
  private var menu: Menu?

  required init(_ seed: Seed) {
    super.init(seed)
    name = "com.apple.UIKit.longPressClickDriverPrimary"
    addAction(Action(target: self, MenuDriver.open))
  }

  override func canPrevent(_ other: Recognizer) -> Bool { other is MenuRecognizer }

  override func touchesBegan(_ changed: TouchSet) {
    guard touches.count == 1 else { return decide(.failed, Reason(.menuMovement, "a second finger came down")) }
    startTimer(world[.menuAsk])
  }

  override func touchesMoved(_ changed: TouchSet) {
    let travel = touches.mean { $0.location - $0.startLocation }
    let distance = max(abs(travel.x), abs(travel.y))
    guard distance > world[.menuMovement] + Constants.tolerance else { return }
    decide(.failed, Reason(.menuMovement, "moved {1} pt, over the {2} allowed", distance, world[.menuMovement]))
  }

  override func touchesEnded(_ changed: TouchSet) {
    let held = (now - touches[0].startTime).seconds
    if menu != nil, held >= world[.menuPress] {
      return decide(.ended, Reason(.menuPress, "the finger lifted after {1} s, which opens the menu", held))
    }
    if menu != nil { rest(on: .menuEarlyLift) }
    decide(.failed, Reason(.menuPress, "the finger lifted after {1} s, and a menu needs {2}", held, world[.menuPress]))
  }

  override func timerFired() {
    guard menu == nil else {
      return decide(.ended, Reason(.menuHold, "held for {1} s, which opens the menu", world[.menuHold]))
    }
    menu = view.flatMap { source($0.convert(fromScreen: centroid)) }
    guard menu != nil else { return decide(.failed, Reason(.menuNil, "there is no menu at that point")) }
    if state == .possible { startTimer(world[.menuHold] - world[.menuAsk]) }
  }

  override func didReset() { menu = nil }

  private func decide(_ outcome: GestureState, _ reason: Reason) {
    for case let recognizer as MenuRecognizer in owner?.parts ?? [] { recognizer.set(outcome, reason) }
  }

  private func open() {
    if let menu, let view { OpenMenu.show(menu, for: view, at: centroid) }
  }
}

/// Either makes pans and long presses wait for the menu, or excludes taps and cancels the touch.
private final class MenuRelation: MenuRecognizer {
  private var excludes: Bool { role === Part.menuExclusion }

  override func didLoad() {
    name = "com.apple.UIKit.clickPresentation" + (excludes ? "Exclusion" : "Failure")
    cancelsTouchesInView = excludes
    extraDepth = Limits.viewDepth
    if !excludes { builtInDelegate = MenuFailureDelegate() }
  }

  override var isAuxiliary: Bool { true }
  override func canPrevent(_ other: Recognizer) -> Bool { excludes && other is TapRecognizer }
}

private final class MenuFailureDelegate: RecognizerDelegate {
  var answersFailureQuestions: Bool { true }

  func recognizer(_ recognizer: Recognizer, _ question: PairQuestion, _ other: Recognizer) -> Bool? {
    guard question == .shouldBeRequiredToFailBy else { return nil }
    if other is PanRecognizer { return other.state == .possible }
    // A drag's lift goes on beside the menu's press.
    return other is LongPressRecognizer && !(other is DragLiftRecognizer)
  }
}

extension View {
  /// What gives the menu for a point of the view. Setting it adds or removes the three recognizers.
  package final var menuSource: ((Point) -> Menu?)? {
    get { (part(.menuDriver) as? MenuDriver)?.source }
    set {
      setParts([.menuDriver, .menuFailure, .menuExclusion], arePresent: newValue != nil)
      if let newValue { (part(.menuDriver) as? MenuDriver)?.source = newValue }
    }
  }
}

extension Control {
  /// - Returns: Whether it has opened one.
  final func openPrimaryMenu(at point: Point) -> Bool {
    guard showsMenuAsPrimaryAction, let menu = menuSource?(convert(fromScreen: point)) else { return false }
    world.trace.note(self, .didNotTrack, Reason(.menuPrimary, "it opened its menu instead"))
    OpenMenu.show(menu, for: self, at: point)
    return true
  }
}

extension Part {
  private static let relation: UIClass = UIClass("_UIRelationshipGestureRecognizer", .recognizer, MenuRelation.self)

  static let menuDriver: Part = Part(
    UIClass("_UITouchDurationObservingGestureRecognizer", .recognizer, MenuDriver.self))
  static let menuFailure: Part = Part("clickPresentationFailure", relation)
  fileprivate static let menuExclusion: Part = Part("clickPresentationExclusion", relation)
}

extension Property {
  static var contextMenu: Property {
    Property(
      "contextMenu", [String].valueType, .scene, "The titles of the menu that a press opens.",
      set: { object, value in
        let items = ([String](value: value) ?? []).map { Menu.Item($0, .action {}) }
        (object as? View)?.menuSource = { _ in Menu { items } }
      })
  }
}
