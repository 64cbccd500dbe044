import TouchEngine

package enum DragNews {
  case willLift, willBegin, didEnd
}

/// `UIDragInteractionDelegate`, or a list's drag delegate.
package protocol DragSource {
  /// Asks for the items at a point of the view.
  func hasItems(at point: Point) -> Bool
  var allowsSimultaneousRecognitionDuringLift: Bool { get }
  func tell(_ news: DragNews)
}

/// The long press that lifts a drag's items. A move after that begins the session.
final class DragLiftRecognizer: LongPressRecognizer {
  var source: any DragSource = AnyPointSource()
  /// Nil once the session has begun.
  private var liftPoint: Point?

  required init(_ seed: Seed) {
    super.init(seed)
    minimumPressDuration = world[.dragLift]
    allowableMovement = world[.dragLiftMovement]
    cancelsTouchesInView = false
    builtInDelegate = DragLiftDelegate()
    addAction(Action(target: self, DragLiftRecognizer.report))
  }

  override func canPrevent(_ other: Recognizer) -> Bool {
    let isInSession = state == .changed && liftPoint == nil
    return isInSession || !source.allowsSimultaneousRecognitionDuringLift
  }

  override func didReset() {
    super.didReset()
    cancelsTouchesInView = false
  }

  private func report() {
    guard let view else { return }
    if visibleState == .began {
      liftPoint = location
      world.trace.report(SystemEvent("dragLifted"), on: view) { source.tell(.willLift) }
    } else if visibleState.isFinal {
      if liftPoint == nil { world.trace.report(SystemEvent("dragEnded"), on: view) { source.tell(.didEnd) } }
    } else if let start = liftPoint, (location - start).length > allowableMovement {
      liftPoint = nil
      cancelsTouchesInView = true
      world.trace.report(SystemEvent("dragBegan"), on: view) { source.tell(.willBegin) }
    }
  }
}

private final class DragLiftDelegate: RecognizerDelegate {
  var answersFailureQuestions: Bool { true }

  func recognizerShouldBegin(_ recognizer: Recognizer) -> Answer? {
    guard let lift = recognizer as? DragLiftRecognizer, let view = lift.view else { return nil }
    return lift.source.hasItems(at: view.convert(fromScreen: lift.location))
      ? nil : .no(Reason(.dragSession, "its delegate gave no items to drag"))
  }

  func recognizer(_ recognizer: Recognizer, _ question: PairQuestion, _ other: Recognizer) -> Bool? {
    question == .shouldBeRequiredToFailBy ? other is LongPressRecognizer && !(other is DragLiftRecognizer) : nil
  }
}

/// For a scene, whose view can be dragged from anywhere.
private struct AnyPointSource: DragSource {
  var allowsSimultaneousRecognitionDuringLift: Bool { false }
  func hasItems(at point: Point) -> Bool { true }
  func tell(_ news: DragNews) {}
}

extension View {
  /// Adds the lift's recognizer, or with nil removes it.
  package final func setDragSource(_ source: (any DragSource)?) {
    setParts([.dragLift], arePresent: source != nil)
    if let source { (part(.dragLift) as? DragLiftRecognizer)?.source = source }
  }
}

extension Part {
  fileprivate static let dragLift: Part = Part(
    UIClass("_UIDragLiftGestureRecognizer", .longPress, DragLiftRecognizer.self))
}

extension Property {
  static var hasDragInteraction: Property {
    Property(
      "hasDragInteraction", .bool, .scene, "Adds the press that lifts it for a drag.",
      set: { ($0 as? View)?.setDragSource(Bool(value: $1) == true ? AnyPointSource() : nil) })
  }
}

extension Rule {
  fileprivate static let dragLift: Constant = Constant(
    "drag.lift", 0.325, "s", .derived, .decompiled("_UIDragInteractionLongPressDriver"),
    "The lift is a long press of this length, which does not cancel touches. Other long presses wait for it.")

  fileprivate static let dragLiftMovement: Constant = Constant(
    "drag.lift.movement", 10, "pt", .derived, .decompiled("_UIDragInteractionLongPressDriver"),
    "The movement that the lift allows. That as much again then begins the session is assumed.")

  fileprivate static let dragSession: Rule = Rule(
    "drag.session", .documented, .apple("uidraginteractiondelegate"),
    "With no items nothing lifts. A lift fails its rivals, unless it allows them. The session needs a move after it.")
}

extension Feature {
  static var dragging: Feature {
    Feature(
      classes: [], rules: [Rule.dragLift, Rule.dragLiftMovement, .dragSession], unlistedClasses: [Part.dragLift.type])
  }
}
