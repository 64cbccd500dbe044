import SwiftUIModel
import TouchEngine

/// `dead-gap`: a SwiftUI tap or button that works on what is drawn, and not on the `Spacer` between.
extension Lint {
  /// In points: a finger's width, and how far apart the places that are looked at are.
  private static var leastGap: Double { 44 }
  private static var pitch: Double { 11 }

  func deadGaps() throws -> [Finding] {
    let taps = recognizers(GestureRecognizer.self).filter { $0.dormancy == nil && $0.gesture.tapCount == 1 }
    let gapped = taps.filter { $0.gesture.hasCallback && $0.gesture.primitives.count == 1 && widestGap(of: $0) != nil }
    return try check(gapped, with: check)
  }

  /// Along the line through the middle of its view.
  private func widestGap(of gesture: GestureRecognizer) -> (middle: Point, width: Double)? {
    guard let view = gesture.view, !view.isTurnedOffOnPurpose, let area = sight.unclippedArea(of: view) else {
      return nil
    }
    let count = min((area.width / Self.pitch).saturatedInt, 200)
    let line = (0..<count).map { area.point(across: (Double($0) + 0.5) / Double(count), down: 0.5) }
    let drawn = view.subtree.filter { ($0 as? Region)?.isDrawn ?? true }.map(\.boxOnScreen)
    let stretches = line.split { point in drawn.contains { ($0.minX...$0.maxX).contains(point.x) } }
    guard let gap = stretches.max(by: { $0.count < $1.count }), gap.count < count else { return nil }
    let width = Double(gap.count) * area.width / Double(count)
    let middle = gap[gap.startIndex + gap.count / 2]
    // A frame around one text only aligns it, unless that is a button's label.
    let isInStack = view.subtree.contains { $0.className.hasSuffix("Stack") && $0.boxOnScreen.contains(middle) }
    return width >= Self.leastGap && (isInStack || gesture.gesture.isButton) ? (middle, width) : nil
  }

  private func check(_ gesture: GestureRecognizer) throws -> Finding? {
    guard let (middle, width) = widestGap(of: gesture) else { return nil }
    let tap = Step.tap(middle)
    let explanation = try explain(gesture, after: [tap])
    // Where something else takes the tap, the gap may have been left for that.
    guard explanation.run.significantFirings.isEmpty, [.hitContainer, .hitColor].contains(explanation.crux?.rule) else {
      return nil
    }
    let message = """
      a tap does nothing on some \(width.rounded().short) pt of its width, where nothing is drawn; give it a contentShape
      """
    var finding = Finding(.deadGap, on: gesture, message, shownBy: [tap], because: explanation)
    finding.culprits = []
    return finding
  }
}
