import SwiftUIModel
import TouchEngine
import UIKitModel

/// `never-wins`: a recognizer that loses its own gesture wherever it is made.
/// `dead-recognizer`: one whose view takes no touches.
extension Lint {
  func losingRecognizers() throws -> [Finding] {
    let own = recognizers(Recognizer.self).filter { $0.owner == nil && $0.isEnabled }
    let contested = own.filter { recognizer in
      let centre = recognizer.view.flatMap(sight.unclippedArea)?.middle
      return centre.map { !isUncontested(recognizer, at: $0) } == true
    }
    return try check(contested, with: check) + own.compactMap(checkSize)
  }

  private func check(_ recognizer: Recognizer) throws -> Finding? {
    guard let view = recognizer.view, let area = sight.visibleArea(of: view), !view.isTurnedOffOnPurpose else {
      return nil
    }
    let reachable = sight.reachablePoints(of: view)
    if reachable.contains(where: { isUncontested(recognizer, at: $0) }) { return nil }
    let hasNoEdge = (recognizer as? EdgePanRecognizer)?.edges.isEmpty == true
    var finding: Finding?
    for steps in (reachable.isEmpty ? [area.center] : reachable).flatMap({ gestures(for: recognizer, at: $0) }) {
      let explanation = try explain(recognizer, after: steps)
      // A delegate that says no may say yes in another state of the app, and a tap around a control is a fallback.
      if explanation.fires || explanation.decider == .objector || isByDesign(explanation, for: recognizer) {
        return nil
      }
      let getsNoTouch = explanation.causes.first?.rule == .eventCollect
      guard finding == nil, explanation.decider == .rival || getsNoTouch || hasNoEdge else { continue }
      let isViewDeaf = explanation.crux?.rule == HitVerdict.interactionDisabled.rule
      let lead = isViewDeaf ? "its view takes no touches" : "its gesture never fires it"
      finding = Finding(
        isViewDeaf ? .deadRecognizer : .neverWins, on: recognizer, "\(lead): \(explanation.gist)", shownBy: steps,
        because: explanation)
    }
    return finding
  }

  /// Spares a replay for most of an app's buttons: the innermost of SwiftUI's taps loses only to a high priority, or to
  /// a recognizer of the app's.
  private func isUncontested(_ recognizer: Recognizer, at point: Point) -> Bool {
    guard (recognizer as? GestureRecognizer)?.gesture.tapCount == 1, let hit = sight.hit(at: point) as? Region else {
      return false
    }
    let all = hit.ancestry.flatMap(\.recognizers).filter { $0.owner == nil }
    return all.first === recognizer
      && all.allSatisfy { ($0 as? GestureRecognizer).map { $0.priority != .high } == true }
  }

  /// Its own view's override has turned the touch away. In SwiftUI: what it is on is invisible, something inside that has
  /// taken the touch, or a gesture of high priority has been put on little more than this one button.
  private func isByDesign(_ explanation: Explanation, for recognizer: Recognizer) -> Bool {
    guard let view = recognizer.view, let crux = explanation.crux,
      let other = crux.objects.last.flatMap({ world[$0.id] }), let seat = other.seat
    else { return false }
    if crux.rule == HitVerdict.refusedByHitTest.rule { return seat === view }
    if [.hitOpacity, .hitAllows, .hitHiddenModifier].contains(crux.rule) { return true }
    // What it is on has been moved out of its frame, and is hit where it is drawn.
    if crux.rule == .hitContainer { return view.subtree.contains { ($0 as? Region)?.isDrawn == true } }
    guard view is Region, explanation.decider == .rival, seat !== view else { return false }
    let buttons = seat.subtree.flatMap(\.recognizers).filter { ($0 as? GestureRecognizer)?.gesture.isButton == true }
    let standsInForIt = (other as? GestureRecognizer)?.priority == .high && buttons.map(\.id) == [recognizer.id]
    return seat.isDescendant(of: view) || (standsInForIt && seat.boxOnScreen.area <= 4 * view.boxOnScreen.area)
  }

  /// A view with no size still shows what it holds, unless it clips.
  private func checkSize(ofViewOf recognizer: Recognizer) throws -> Finding? {
    guard let view = recognizer.view, !(view is Region), view.bounds.isEmpty,
      let area = view.subviews.lazy.compactMap(sight.visibleArea).first,
      let steps = gestures(for: recognizer, at: area.middle).first
    else { return nil }
    let explanation = try explain(recognizer, after: steps)
    guard !explanation.fires else { return nil }
    let size = "\(view.bounds.width.short) x \(view.bounds.height.short) pt"
    let message = "its view takes no touches: \(view.label) is \(size), and what it shows lies outside that"
    var finding = Finding(.deadRecognizer, on: recognizer, message, shownBy: steps, because: explanation)
    if view.place.isInCode { finding.doubt = .open("\(view.label) may get its size with its content", at: nil) }
    return finding
  }

  /// None for a SwiftUI gesture that is made of several, is turned off, or does nothing.
  private func gestures(for recognizer: Recognizer, at point: Point) -> [[Step]] {
    if let own = recognizer as? GestureRecognizer,
      own.dormancy != nil || own.gesture.primitives.count > 1 || !own.gesture.hasCallback
    {
      return []
    }
    return recognizer.purposes(at: point).map(\.steps)
  }
}

extension View {
  /// By `allowsHitTesting(false)`, no opacity, or as a disabled control. None of these is ever a default.
  var isTurnedOffOnPurpose: Bool {
    ancestry.contains { ($0 is Region && $0.refusalOfHits != nil) || $0.refusalOfHits == .disabledControl }
  }
}
