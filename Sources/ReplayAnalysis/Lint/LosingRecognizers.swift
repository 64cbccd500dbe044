import SwiftUIModel
import TouchEngine

/// `never-wins`: a recognizer that loses its own gesture wherever it is made.
extension Lint {
  func losingRecognizers() throws -> [Finding] {
    try recognizers(Recognizer.self).filter { $0.owner == nil && $0.isEnabled }.compactMap(check)
  }

  private func check(_ recognizer: Recognizer) throws -> Finding? {
    guard let view = recognizer.view, let area = visibleArea(of: view) else { return nil }
    let reachable = reachablePoints(of: view)
    let hasNoEdge = (recognizer as? EdgePanRecognizer)?.edges.isEmpty == true
    var finding: Finding?
    for steps in (reachable.isEmpty ? [area.center] : reachable).flatMap({ gestures(for: recognizer, at: $0) }) {
      let explanation = Explanation(recognizer.id, in: try run(steps, watching: recognizer))
      // A delegate that says no may say yes in another state of the app, and a tap around a control is a fallback.
      if explanation.fires || explanation.decider == .objector { return nil }
      let getsNoTouch = explanation.causes.first?.rule == .eventCollect
      guard finding == nil, explanation.decider == .rival || getsNoTouch || hasNoEdge else { continue }
      finding = Finding(
        .neverWins, on: recognizer, "its gesture never fires it: \(explanation.gist)", shownBy: steps,
        because: explanation)
    }
    return finding
  }

  /// None for a SwiftUI gesture that is made of several, or that is turned off.
  private func gestures(for recognizer: Recognizer, at point: Point) -> [[Step]] {
    if let own = recognizer as? GestureRecognizer, own.dormancy != nil || own.gesture.primitives.count > 1 { return [] }
    return recognizer.purposes(at: point).map(\.steps)
  }
}
