import TouchEngine
import UIKitModel

/// `dead-swipe-back`: no drag from the edge goes back. `swipe-back-on-root`: one begins with nothing to go back to.
extension Lint {
  func brokenSwipeBacks() throws -> [Finding] {
    try recognizers(PopRecognizer.self).filter { $0.role === Part.edgePop && $0.isEnabled }.compactMap(check)
  }

  private func check(_ pop: PopRecognizer) throws -> Finding? {
    guard let stack = pop.stack, let area = pop.view.flatMap(sight.visibleArea), area.minX <= 2 else { return nil }
    let drags = [0.5, 0.3, 0.75].map { height in
      let start = Point(2, (area.minY + area.height * height).rounded())
      return Step.drag(start, by: Point((area.width * 0.75).rounded(), 0), duration: 0.8)
    }
    let explanations = try drags.map { try explain(pop, after: [$0]) }
    let working = explanations.firstIndex(where: \.fires)
    if stack.viewControllerCount <= 1 {
      let message = """
        it begins on the root screen, which freezes the next push; its delegate should check viewControllers.count
        """
      return working.map { Finding(.swipeBackOnRoot, on: pop, message, shownBy: [drags[$0]]) }
    }
    // The app's own delegate may say yes in another state of the app.
    let isTurnedOff = [.delegateShouldReceive, .delegateShouldBegin].contains(explanations[0].causes.first?.rule)
    guard working == nil, !isTurnedOff else { return nil }
    let message = "a drag from the edge never fires it: \(explanations[0].gist)"
    return Finding(.deadSwipeBack, on: pop, message, shownBy: [drags[0]], because: explanations[0])
  }
}
