import ReplayFormats
import SceneModel
import SwiftUIModel
import TouchEngine
import UIKitModel

/// `dead-scroll`: a scroll view with content out of sight that no drag brings in.
/// `blocks-scrolling`: a SwiftUI gesture from which a drag scrolls on some versions of iOS only.
extension Lint {
  /// One for each of SwiftUI's engines.
  private static let versions: [Int] = [17, 18, 26]
  /// In points. Content that is longer than its view by less than this was not meant to scroll.
  private static var leastOverflow: Double { 44 }

  func stuckScrollViews() throws -> [Finding] {
    let gestures = recognizers(GestureRecognizer.self).filter {
      $0.dormancy == nil && $0.gesture.canOutlastATap && $0.view?.isInOrAroundScrollView == true
    }
    let blockers = try check(gestures, with: checkVersions)
    let blocked = Set(blockers.flatMap(\.culprits))
    let scrollViews = views(ScrollView.self).filter {
      $0.isScrollEnabled && $0.isUserInteractionEnabled && !$0.isTurnedOffOnPurpose && !blocked.contains($0.identity)
    }
    return blockers + (try check(scrollViews) { try checkDrags(on: $0) ?? checkContentSize(of: $0) })
  }

  private func overflowingAxis(of scrollView: ScrollView) -> Axis? {
    [Axis.vertical, .horizontal].first {
      scrollView.limits($0).upper - scrollView.limits($0).lower >= Self.leastOverflow
    }
  }

  /// Towards the content that is out of sight, and then the other way.
  private func drags(along axis: Axis, of scrollView: ScrollView, from point: Point) -> [Step] {
    let onward = axis == .vertical ? SwipeDirection.up.stroke : SwipeDirection.left.stroke
    let strokes = scrollView.isAtStart(axis) ? [onward] : [onward, onward * -1]
    return strokes.map { Step.drag(point, by: $0) }
  }

  private func checkDrags(on scrollView: ScrollView) throws -> Finding? {
    guard let axis = overflowingAxis(of: scrollView), let area = sight.visibleArea(of: scrollView) else { return nil }
    let reachable = sight.reachablePoints(of: scrollView)
    var finding: Finding?
    for drag in (reachable.isEmpty ? [area.center] : reachable).flatMap({ drags(along: axis, of: scrollView, from: $0) }
    ) {
      let explanation = try explain(scrollView, after: [drag])
      let scrollsAnother = explanation.run.fired.contains { $0.isKind(of: .scrollPan) }
      if explanation.fires || scrollsAnother || explanation.decider == .objector { return nil }
      let message = "no drag can scroll it: \(explanation.gist)"
      finding = finding ?? Finding(.deadScroll, on: scrollView, message, shownBy: [drag], because: explanation)
    }
    return finding
  }

  /// A plain scroll view whose `contentSize` was never set, or does not follow from its constraints.
  private func checkContentSize(of scrollView: ScrollView) throws -> Finding? {
    guard scrollView.type === UIClass.scrollView, !scrollView.canScroll(.vertical), !scrollView.canScroll(.horizontal),
      let point = sight.reachablePoints(of: scrollView).first
    else { return nil }
    let bottom = scrollView.boxOnScreen.maxY
    let stranded = scrollView.subtree.first { view in
      view is Control && view.boxOnScreen.minY >= bottom && !view.ancestry.contains(where: \.isHidden)
    }
    guard let stranded else { return nil }
    let drag = Step.drag(point, by: SwipeDirection.up.stroke)
    let height = scrollView.contentSize.height.short
    let message = "its contentSize is only \(height) pt high, so \(stranded.label) can never be scrolled into sight"
    var finding = Finding(
      .deadScroll, on: scrollView, message, shownBy: [drag], because: try explain(scrollView, after: [drag]))
    finding.culprits = [stranded.identity]
    return finding
  }

  /// A gesture that keeps its drag on every version is taken to be meant so.
  private func checkVersions(of gesture: GestureRecognizer) throws -> Finding? {
    guard let view = gesture.view, let point = sight.reachablePoints(of: view).first,
      let scrollView = sight.hit(at: point)?.ancestry.first(where: { $0 is ScrollView }) as? ScrollView,
      scrollView.isScrollEnabled, let axis = overflowingAxis(of: scrollView)
    else { return nil }
    let drag = drags(along: axis, of: scrollView, from: point)[0]
    let versions = (Self.versions + [scene.ios]).uniqued.sorted()
    let runs = versions.map {
      try? Run(Script(trying: [drag]), on: scene(on: $0), untilFiring: { $0.isKind(of: .scrollPan) })
    }
    let scrolls = runs.map { $0?.fired.contains { $0.label == scrollView.label } }
    guard scrolls.contains(true) else { return nil }
    let blocked = versions.indices.filter { scrolls[$0] == false }.map { versions[$0] }
    guard let explanation = blocked.first.flatMap({ explain(labelled: scrollView.label, after: drag, on: $0) }),
      explanation.objects.contains(where: { $0.kind == .recognizer && $0.place == gesture.place })
    else { return nil }
    let message = "on \(blocked.asVersions), a drag that starts on it does not scroll \(scrollView.label)"
    var finding = Finding(.blocksScrolling, on: gesture, message, shownBy: [drag], because: explanation)
    finding.versions = blocked
    finding.culprits = [scrollView.identity]
    return finding
  }

  private func scene(on version: Int) -> Scene {
    var other = scene
    other.ios = version
    return other
  }

  /// Nil where that version's screen has no such view.
  private func explain(labelled label: String, after drag: Step, on version: Int) -> Explanation? {
    let script = Script(trying: [drag])
    guard let id = try? scene(on: version).madeIdentity(labelled: label, after: script).id else { return nil }
    return (try? Run(script, on: scene(on: version), watching: [id])).map { Explanation(id, in: $0) }
  }
}

extension GestureValue {
  fileprivate var canOutlastATap: Bool {
    primitives.contains { part in
      switch part {
      case .drag, .longPress: true
      default: false
      }
    }
  }
}

extension View {
  fileprivate var isInOrAroundScrollView: Bool { (ancestry + subtree).contains { $0 is ScrollView } }
}
