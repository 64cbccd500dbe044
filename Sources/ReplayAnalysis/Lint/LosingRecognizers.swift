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

  /// The gestures that it is there for; none for a custom recognizer, whose gesture is unknown.
  private func gestures(for recognizer: Recognizer, at point: Point) -> [[Step]] {
    guard !recognizer.overridesTouches else { return [] }
    switch recognizer {
    case let tap as TapRecognizer:
      return [[.tap(point, count: tap.numberOfTapsRequired, fingers: tap.numberOfTouchesRequired)]]
    case let press as LongPressRecognizer:
      let fingers = press.numberOfTouchesRequired
      let hold = Step.press(point, for: press.minimumPressDuration.clamped(0, 1e6) + 0.2, fingers: fingers)
      guard press.numberOfTapsRequired > 0 else { return [[hold]] }
      return [[.tap(point, count: press.numberOfTapsRequired, fingers: fingers), .wait(0.1), hold]]
    case let pan as EdgePanRecognizer:
      let takesAny = pan.edges.isEmpty || pan.edges.contains(.all)
      return edgeDrags(through: point).filter { takesAny || pan.edges.contains($0.edge) }.map { [$0.step] }
    case let pan as PanRecognizer:
      return SwipeDirection.allCases.map { [.drag(point, by: $0.stroke, fingers: pan.minimumNumberOfTouches)] }
    case let swipe as SwipeRecognizer:
      return swipe.direction.map {
        [.drag(point, by: $0.stroke, fingers: swipe.numberOfTouchesRequired, duration: 0.2)]
      }
    case let recognizer as GestureRecognizer:
      return recognizer.dormancy == nil ? gestures(for: recognizer.gesture, at: point) : []
    case is PinchRecognizer:
      return [[.pinch(point)]]
    case is RotationRecognizer:
      return [[.rotate(point)]]
    default:
      return []
    }
  }

  /// None for one that is made of several.
  private func gestures(for gesture: GestureValue, at point: Point) -> [[Step]] {
    guard gesture.primitives.count == 1 else { return [] }
    switch gesture.primitives[0] {
    case .tap(let count, _): return [[.tap(point, count: count)]]
    case .button: return [[.tap(point)]]
    case .longPress(let duration, _): return [[.press(point, for: (duration ?? 0.5).clamped(0, 1e6) + 0.5, fingers: 1)]]
    case .drag: return SwipeDirection.allCases.map { [.drag(point, by: $0.stroke)] }
    case .magnify: return [[.pinch(point)]]
    case .rotate: return [[.rotate(point)]]
    case .joined, .observed: return []
    }
  }

  private func edgeDrags(through point: Point) -> [(edge: ScreenEdge, step: Step)] {
    [
      (.left, .drag(Point(2, point.y), by: SwipeDirection.right.stroke)),
      (.right, .drag(Point(world.screen.width - 2, point.y), by: SwipeDirection.left.stroke)),
      (.top, .drag(Point(point.x, 2), by: SwipeDirection.down.stroke)),
      (.bottom, .drag(Point(point.x, world.screen.height - 2), by: SwipeDirection.up.stroke)),
    ]
  }
}
