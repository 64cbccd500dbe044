import TouchEngine

/// One of a window's two gates. It stays Possible while the system may want a touch for a gesture of its own.
///
/// UIKit's take every touch, and fail at once for most. These take only those at an edge, and a log shows
/// them only if they win.
private final class GateRecognizer: Recognizer {
  override func didLoad() {
    delaysTouchesEnded = false
    delaysTouchesBegan = role === Part.touchGate
    if role === Part.recognizerGate { builtInDelegate = GateDelegate() }
  }

  override var isAuxiliary: Bool { true }
  override var failsQuietly: Bool { true }
  override func canPrevent(_ other: Recognizer) -> Bool { !(other is GateRecognizer) }
  override func canBePrevented(by other: Recognizer) -> Bool { false }
  override func concerns(_ touch: Touch) -> Bool { !touches.isEmpty || edge(of: touch) != nil }

  /// Nil if the touch is at none that the system has.
  private func edge(of touch: Touch) -> ScreenEdge? {
    let height = touch.startLocation.y
    let isAtTop = height < world.safeArea.top
    guard isAtTop || (world.safeArea.bottom > 0 && height >= world.screen.height - world.safeArea.bottom) else {
      return nil
    }
    let edge: ScreenEdge = isAtTop ? .top : .bottom
    let deferred = (touch.view?.chain ?? []).flatMap { ($0 as? ViewController)?.edgesDeferringSystemGestures ?? [] }
    return deferred.contains(edge) || deferred.contains(.all) ? nil : edge
  }

  override func touchesBegan(_ changed: TouchSet) {
    guard touches.count == 1 else { return set(.failed, Reason(.gateTime, "a second finger came down")) }
    startTimer(world[.gateTime])
  }

  override func touchesMoved(_ changed: TouchSet) {
    let touch = touches[0]
    let travel = touch.location - touch.startLocation
    guard travel.length >= world[.panHysteresis] - Constants.tolerance else { return }
    let inwards = touch.startLocation.y < world.safeArea.top ? travel.y : -travel.y
    guard inwards > abs(travel.x) else {
      return set(.failed, Reason(.gateRegion, "the finger did not move in from the edge"))
    }
    rest(on: .gateRegion)
    set(.ended, Reason(.gateRegion, "the system took a swipe from the edge of the screen"))
  }

  override func timerFired() {
    set(.failed, Reason(.gateTime, "the system gave no verdict within {1} s", world[.gateTime]))
  }
}

private final class GateDelegate: RecognizerDelegate {
  var answersFailureQuestions: Bool { true }

  func recognizer(_ recognizer: Recognizer, _ question: PairQuestion, _ other: Recognizer) -> Bool? {
    question == .shouldBeRequiredToFailBy ? other is PanRecognizer || other is SwipeRecognizer : nil
  }
}

extension View {
  /// For a window.
  package final var hasSystemGates: Bool {
    get { part(.touchGate) != nil }
    set { setParts([.touchGate, .recognizerGate], arePresent: newValue) }
  }
}

extension ViewController {
  fileprivate final var edgesDeferringSystemGestures: [ScreenEdge] {
    call(.deferredEdges, []).flatMap([ScreenEdge].init(value:)) ?? statedDeferredEdges
  }
}

extension Hook {
  package static let deferredEdges: Hook = Hook(
    "preferredScreenEdgesDeferringSystemGestures", [], returning: [ScreenEdge].valueType)
}

extension Part {
  private static let gate: UIClass = UIClass("_UISystemGestureGateGestureRecognizer", .recognizer, GateRecognizer.self)

  fileprivate static let touchGate: Part = Part("systemTouchGate", gate)
  fileprivate static let recognizerGate: Part = Part("systemGestureGate", gate)
}

extension Rule {
  fileprivate static let gateTime: Constant = Constant(
    "gate.time", 0.75, "s", .derived, .decompiled("_UISystemGestureGateGestureRecognizer"),
    "The gates wait this long at most for the system's verdict. They fail at a second finger, and recognize if it wins."
  )

  fileprivate static let gateRegion: Rule = Rule(
    "gate.region", .assumed, .project,
    "The system takes a swipe inwards from the top or the bottom safe-area inset, unless the screen defers that edge.")
}

extension Feature {
  static var gates: Feature {
    let rules = [
      Rule(
        "gate.recognizers", .derived, .decompiled("_UISystemGestureGateGestureRecognizer"),
        "A window has two gates. One holds touches back from views, and the other makes recognizers wait."),
      Rule(
        "gate.who", .documented, .wwdc17, "Pans, swipes and touchesBegan wait for the system. Taps and presses do not."),
      Rule.gateTime, .gateRegion,
    ]
    return Feature(classes: [], rules: rules, unlistedClasses: [Part.touchGate.type])
  }
}
