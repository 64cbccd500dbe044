import TouchEngine

/// Watches the touch, and takes no part in exclusion or in requirements.
private final class TouchObserver: Recognizer {
  private var interaction: PreviewInteraction?

  required init(_ seed: Seed) {
    super.init(seed)
    cancelsTouchesInView = false
    delaysTouchesEnded = false
  }

  override func didLoad() {
    guard let owner else { return }
    interaction = PreviewInteraction(source: owner)
    for case let press as PreviewPress in owner.parts { press.interaction = interaction }
  }

  override var isAuxiliary: Bool { true }
  override var changesWithEveryEvent: Bool { false }
  override var canBeRequiredToFail: Bool { false }
  override func canPrevent(_ other: Recognizer) -> Bool { false }
  override func canBePrevented(by other: Recognizer) -> Bool { false }
  override func handle(_ phase: TouchPhase, _ changed: TouchSet) { interaction?.receive(changed, from: self) }
}

/// The reveal and the preview recognizer.
private final class PreviewPress: LongPressRecognizer {
  var interaction: PreviewInteraction?
  private var hasReportedPeek: Bool = false

  required init(_ seed: Seed) {
    super.init(seed)
    minimumPressDuration = world[.previewBegin]
    allowableMovement = world[.previewBeginMovement]
    addAction(Action(target: self, PreviewPress.reportStage))
  }

  override var changesWithEveryEvent: Bool { false }
  override func canPrevent(_ other: Recognizer) -> Bool { !(other is PreviewPress && other.owner === owner) }
  override func handle(_ phase: TouchPhase, _ changed: TouchSet) { interaction?.receive(changed, from: self) }
  override func didReset() { hasReportedPeek = false }

  private func reportStage() {
    guard role === Part.preview, let stage = interaction?.stage, let owner else { return }
    if visibleState == .changed, stage != .pressing, !hasReportedPeek {
      hasReportedPeek = true
      world.trace.report(SystemEvent("peek"), on: owner)
    } else if visibleState == .cancelled, stage == .popped {
      world.trace.report(SystemEvent("commit"), on: owner)
    }
  }
}

extension View {
  package final var registersForPreviewing: Bool {
    get { part(.preview) != nil }
    set { setParts(Part.previewing, arePresent: newValue) }
  }
}

extension Key<Bool> {
  static var registersForPreviewing: Key { Key("registersForPreviewing") }
}

extension Part {
  static let reveal: Part = previewPart(UIClass("_UIRevealGestureRecognizer", .longPress, PreviewPress.self))
  static let previewObserver: Part = previewPart(
    UIClass("_UIPreviewInteractionTouchObservingGestureRecognizer", .recognizer, TouchObserver.self))
  static let preview: Part = previewPart(UIClass("_UIPreviewGestureRecognizer", .longPress, PreviewPress.self))

  private static let isRegistered: Condition = .flag(.registersForPreviewing)

  static var previewing: [Part] { [reveal, previewObserver, preview] }

  private static func previewPart(_ type: UIClass) -> Part {
    Part(type, goesByClassName: true, if: isRegistered)
  }
}

extension Feature {
  static var previewing: Feature { Feature(classes: Part.previewing.map(\.type), rules: Rule.previewing) }
}
