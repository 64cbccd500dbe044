import ReplayFormats
import TouchEngine

/// `dead-swipe-back`: no drag from the edge goes back. `swipe-back-on-root`: one begins with nothing to go back to.
extension Lint {
  func brokenSwipeBacks() throws -> [Finding] {
    try objects(PopRecognizer.self).filter { !($0 is ContentPopRecognizer) && $0.isEnabled }.compactMap { pop in
      guard let stack = pop.stack, let view = pop.view, case let area = visibleArea(of: view), !area.isEmpty,
        area.minX <= 2
      else { return nil }
      let steps = [0.5, 0.3, 0.75].map {
        Step.drag(
          Point(2, (area.minY + area.height * $0).rounded()), by: Point((area.width * 0.75).rounded(), 0), duration: 0.8
        )
      }
      let runs = try steps.map { try run([$0], watching: pop.id) }
      if stack.viewControllerCount <= 1 {
        return zip(steps, runs).first { $1.fires(pop.id) }.map { step, _ in
          let message =
            "it begins on the root screen, which freezes the next push; its delegate should check viewControllers.count"
          return Finding(rule: "swipe-back-on-root", subject: pop.id, message: message, touches: Script(steps: [step]))
        }
      }
      let explanation = Explanation(pop.id, in: runs[0])
      guard !runs.contains(where: { $0.fires(pop.id) }),
        explanation.causes.first?.rule?.hasPrefix("delegate.should") != true
      else { return nil }
      return Finding(
        rule: "dead-swipe-back", subject: pop.id,
        message: "a drag from the edge never fires it: \(reason(explanation))", touches: Script(steps: [steps[0]]))
    }
  }
}
