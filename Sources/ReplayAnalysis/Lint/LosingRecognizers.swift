import ReplayFormats
import TouchEngine

/// `never-wins`: a recognizer that loses its own gesture wherever it is made.
extension Lint {
  func losingRecognizers() throws -> [Finding] {
    try objects(Recognizer.self).filter { scene.isAppRecognizer($0.id) && $0.isEnabled }.compactMap { recognizer in
      guard let view = recognizer.view, case let area = visibleArea(of: view), !area.isEmpty else { return nil }
      let reachable = reachablePoints(of: view)
      var lost: (steps: [Step], explanation: Explanation)?
      for steps in (reachable.isEmpty ? [area.center] : reachable.prefix(6)).flatMap({
        gestures(for: recognizer, at: $0)
      }) {
        let run = try run(steps, watching: recognizer.id)
        if run.fires(recognizer.id) { return nil }
        let explanation = Explanation(recognizer.id, in: run)
        let rules = explanation.causes.compactMap(\.rule)
        // A delegate that says no may say yes in another state of the app, and a tap around a control is a fallback.
        if rules.first?.hasPrefix("delegate.") == true || rules.first == "control.veto-tap"
          || rules.first == "state.set"
        {
          return nil
        }
        let isBeaten = ["exclusion.", "wait.", "event.collect"].contains { rules.first?.hasPrefix($0) == true }
        if lost == nil, isBeaten || (recognizer as? EdgePanRecognizer)?.edges.isEmpty == true {
          lost = (steps, explanation)
        }
      }
      return lost.map {
        Finding(
          rule: "never-wins", subject: recognizer.id, message: "its gesture never fires it: \(reason($0.explanation))",
          touches: Script(steps: $0.steps))
      }
    }
  }

  /// The gestures that it is there for; none for a custom recognizer, whose gesture is unknown.
  private func gestures(for recognizer: Recognizer, at point: Point) -> [[Step]] {
    let ways: [SwipeDirection: Point] = [
      .right: Point(120, 0), .left: Point(-120, 0), .up: Point(0, -120), .down: Point(0, 120),
    ]
    if TouchPhase.allCases.contains(where: { recognizer.handles($0.hook) }) { return [] }
    switch recognizer {
    case let tap as TapRecognizer:
      return [[.tap(point, count: tap.numberOfTapsRequired, fingers: tap.numberOfTouchesRequired)]]
    case let press as LongPressRecognizer:
      var (hold, pause) = (Step(.press, .point(point)), Step(.wait))
      (hold.duration, hold.fingers, pause.duration) = (
        press.minimumPressDuration.clamped(0, 1e6) + 0.2, min(press.numberOfTouchesRequired, Limits.fingers), 0.1
      )
      return [
        press.numberOfTapsRequired > 0
          ? [.tap(point, count: press.numberOfTapsRequired, fingers: hold.fingers), pause, hold] : [hold]
      ]
    case let edge as EdgePanRecognizer:
      let starts: [(ScreenEdge, Point, SwipeDirection)] = [
        (.left, Point(2, point.y), .right), (.right, Point(world.screen.width - 2, point.y), .left),
        (.top, Point(point.x, 2), .down), (.bottom, Point(point.x, world.screen.height - 2), .up),
      ]
      return starts.filter { edge.edges.isEmpty || edge.edges.contains($0.0) || edge.edges.contains(.all) }.map {
        [.drag($1, by: ways[$2] ?? .zero)]
      }
    case let pan as PanRecognizer:
      return SwipeDirection.allCases.map { [.drag(point, by: ways[$0] ?? .zero, fingers: pan.minimumNumberOfTouches)] }
    case let swipe as SwipeRecognizer:
      return swipe.direction.map {
        [.drag(point, by: ways[$0] ?? .zero, fingers: swipe.numberOfTouchesRequired, duration: 0.2)]
      }
    case is TwoFingerRecognizer:
      var step = Step(recognizer is PinchRecognizer ? .pinch : .rotate, .point(point))
      (step.startSpan, step.endSpan, step.degrees) = recognizer is PinchRecognizer ? (20, 120, 0) : (20, 20, 60)
      return [[step]]
    default: return []
    }
  }
}
