import TouchEngine
import UIKitModel

/// The recognizer of one gesture modifier, or of one `Button`.
///
/// Before iOS 18 a hosting view has only one recognizer for all its gestures. The model has one for each there too, so
/// that a label means the same on every version. They then rank as that one would, and yield as its tree does.
package final class GestureRecognizer: Recognizer {
  package enum Priority {
    case normal, simultaneous, high
  }

  /// The label that it was made with.
  var title: String = ""
  package private(set) var gesture: GestureValue = .tap(count: 1, space: nil)
  package private(set) var priority: Priority = .normal
  /// Why its own modifiers have turned it off.
  private var refusal: Reason?
  private var tracker: Tracker?

  package required init(_ seed: Seed) {
    super.init(seed)
    delaysTouchesEnded = false
    builtInDelegate = GestureRelations()
    addAction(Action(target: self, GestureRecognizer.deliver))
  }

  /// Called at each render. An attempt that is under way goes on, with the new closures.
  func update(_ gesture: GestureValue, priority: Priority, refusal: Reason?) {
    self.gesture = gesture
    self.priority = priority
    self.refusal = refusal
    tracker?.adopt(gesture)
    if tracker != nil, let dormancy { set(.failed, dormancy) }
  }

  /// For a gesture whose view has left the tree.
  func retire() {
    set(.failed, Reason(.callUpdating, "its view was removed"))
    exchange(&tracker, with: nil)?.finish()
    gesture = .tap(count: 1, space: nil)
  }

  // MARK: What it is to UIKit

  override package var dormancy: Reason? {
    let masking = view?.ancestry.dropFirst().first { ($0 as? Region)?.masksInnerGestures == true }
    guard refusal == nil, let masking else { return refusal }
    return Reason(
      .mixMask, "the mask of {other} turns off what is inside it", other: masking.recognizers.first?.identity)
  }

  override package var changesWithEveryEvent: Bool { false }

  override package var rank: Rank {
    guard world.engine == .ios17, let view else { return super.rank }
    let host = view.ancestry.first { $0 is HostingView || $0.superview is Cell }
    return Rank(depth: host?.depth ?? 0, order: view.depth)
  }

  /// What it answers when it is asked whether it is a `UITapGestureRecognizer`.
  package var claimedTapCount: Int? { world.engine == .ios17 ? nil : gesture.tapCount }

  /// SwiftUI's own controls lose their touch to a tap all the same.
  override package var isSingleTap: Bool { claimedTapCount == 1 && !hitViews.contains(where: \.isStockControl) }

  override package var values: GestureValues {
    guard case .drag(let drag) = tracker?.phase.progress?.reading else { return .none }
    return .pan(translation: drag.location - drag.start, velocity: drag.velocity)
  }

  /// A label on its view fires with it.
  override package func firings(in state: GestureState) -> [Entity] {
    guard state != .cancelled, tracker?.hasSucceeded != false, let region = view as? Region else { return [] }
    return [self] + (region.selfAndWrapped + region.enclosingModifiers).filter { $0.firesThrough === self }
  }

  // MARK: Following the fingers

  override package func handle(_ phase: TouchPhase, _ changed: TouchSet) {
    guard let view, phase != .cancelled else { return set(.cancelled, .systemCancellation) }
    let tracker = tracker ?? Tracker.make(for: gesture, Tracker.Setting(view: view))
    self.tracker = tracker
    for touch in touches where changed.contains(touch.bit) {
      tracker.receive(phase == .began ? .down(touch) : phase == .moved ? .moved(touch) : .lifted(touch))
    }
    follow(tracker)
  }

  override package func timerFired() {
    tracker?.receive(.timePassed)
    tracker.map(follow)
  }

  override package func didReset() {
    exchange(&tracker, with: nil)?.finish()
    cancelsTouchesInView = true
  }

  private func follow(_ tracker: Tracker) {
    switch tracker.phase {
    case .possible: break
    case .active(_, let reason): if state != .possible || mayLeavePossible() { set(.began, reason) }
    case .ended(_, let reason): if state != .possible || mayLeavePossible() { set(.ended, reason) }
    case .failed(let reason): set(.failed, reason)
    }
    if !state.isFinal, let deadline = tracker.deadline { startTimer((deadline - now).seconds) }
  }

  /// See the rule `sw.slider.touches`.
  private func mayLeavePossible() -> Bool {
    guard gesture.hasDrag, let slider = hitViews.first(where: \.isStockControl) as? Slider else { return true }
    let hasOwnPan = world.ios >= 26
    world.noteVersionRule(.sliderTouches)
    cancelsTouchesInView = !hasOwnPan
    guard hasOwnPan ? priority == .normal : slider.isTracking else { return true }
    set(.failed, Reason(.sliderTouches, "{other} is a slider, which keeps its drag", other: slider.identity))
    return false
  }

  private func deliver() {
    if visibleState != .cancelled { tracker?.deliver() }
    // A whole gesture that passed in a wait is sent as Began and then Ended.
    if visibleState.isFinal { tracker?.finish() }
  }

  // MARK: Competing. The answers are in `GestureRecognizer+Rivals`.

  override package func canPrevent(_ other: Recognizer) -> Bool { prevents(other) }
  override package func canBePrevented(by other: Recognizer) -> Bool { isPrevented(by: other) }
  override package func groundsForDefeat(by winner: Recognizer) -> Reason? { reasonForDefeat(by: winner) }
  override package func groundsForVictory(over loser: Recognizer) -> Reason? { reasonForVictory(over: loser) }
  override package func groundsForWait(for other: Recognizer) -> Reason? { reasonToWait(for: other) }
  override package func interruption(by winner: Recognizer) -> Reason? { reasonForInterruption(by: winner) }

  /// In the one tree of iOS 17, a drag or a long press only pauses while a higher gesture is active.
  override package func outlasts(_ required: Recognizer) -> Bool {
    world.engine == .ios17 && required is GestureRecognizer && tracker?.failsUnderActive == false
  }
}

/// Says who waits for whom.
private final class GestureRelations: RecognizerDelegate {
  var answersFailureQuestions: Bool { true }

  func recognizer(_ recognizer: Recognizer, _ question: PairQuestion, _ other: Recognizer) -> Bool? {
    guard let own = recognizer as? GestureRecognizer else { return nil }
    switch question {
    case .shouldRequireFailureOf:
      guard let reason = own.reasonToWait(for: other) else { return nil }
      own.noteAssumptions(ofWait: reason, for: other)
      return true
    case .shouldBeRequiredToFailBy: return own.freezes(other) ? true : nil
    case .shouldRecognizeSimultaneously: return nil
    }
  }
}

extension UIClass {
  package static let swiftUIGesture: UIClass = UIClass("UIKitGestureRecognizer", recognizer, GestureRecognizer.self)
}
