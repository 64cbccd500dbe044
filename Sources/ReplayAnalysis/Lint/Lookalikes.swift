import TouchEngine
import UIKitModel

/// A replay builds the whole screen, so one for each of a thousand rows would take time with the square of their number.
/// Past the first few subjects that are set up alike and have fared alike, the rest get the same result with no replay.
extension Lint {
  /// A scene's handlers often single out one object. An app's screen takes longer to build.
  private var mostReplayedOfOneLook: Int { scene.app.entry == nil ? 12 : 2 }

  private struct Tried {
    let centre: Point
    let finding: Finding?
  }

  /// Subjects that are out of sight are passed over.
  func check<Subject: Entity>(_ subjects: [Subject], with check: (Subject) throws -> Finding?) throws -> [Finding] {
    var tried: [[String]: [Tried]] = [:]
    return try subjects.compactMap { subject in
      guard let view = subject.seat, let centre = centre(of: view) else { return nil }
      let look = subjects.count > mostReplayedOfOneLook ? look(of: subject, on: view) : []
      let earlier = tried[look, default: []]
      if earlier.count >= mostReplayedOfOneLook, earlier.allSatisfy({ $0.finding?.rule == earlier[0].finding?.rule }) {
        return earlier[0].finding?.repeated(on: subject, shiftedBy: centre - earlier[0].centre)
      }
      let finding = try check(subject)
      tried[look, default: []].append(Tried(centre: centre, finding: finding))
      return finding
    }
  }

  /// Nil if it is out of sight.
  func centre(of view: View) -> Point? {
    guard let area = sight.visibleArea(of: view), !isSliver(area, of: view) else { return nil }
    return area.middle
  }

  /// Most of it has been scrolled out of sight.
  private func isSliver(_ area: Rect, of view: View) -> Bool {
    guard let scrollView = view.superview?.ancestry.first(where: { $0 is ScrollView }) else { return false }
    return area.area * 2 < min(view.boxOnScreen.area, scrollView.boxOnScreen.area)
  }

  /// How the subject and the views around it are set up, and what touches all over it hit.
  private func look(of subject: Entity, on view: View) -> [String] {
    let hits = sight.grid(over: view).compactMap { sight.hit(at: $0)?.id }.uniqued.compactMap(world.view)
    let ofHits = hits.flatMap { hit in
      guard hit.isDescendant(of: view) else { return ["under \(hit.className)"] }
      return [String(hit === view)] + hit.ancestry.prefix { $0 !== view }.flatMap(\.look)
    }
    let position = view.recognizers.firstIndex { $0 === subject } ?? -1
    let asksCode = view.ancestry.contains { $0.recognizers.contains { $0.delegate != nil } }
    // Code can tell the things that one line makes from those of another, and each has its own cover.
    let isParticular = asksCode || hits.isEmpty || hits.contains { !$0.isDescendant(of: view) }
    let line = if case .file(let path, let line) = subject.place, isParticular { "\(path):\(line)" } else { "" }
    return [view.className, String(position), line] + view.ancestry.flatMap(\.look) + ofHits.uniqued
  }
}

extension View {
  /// Empty for a view that only holds others.
  fileprivate var look: [String] {
    let hooks = [Hook.hitTest, .pointInside, .touchesBegan, .gestureRecognizerShouldBegin].filter { isOverriding($0) }
    guard isSignificant || !hooks.isEmpty || refusalOfHits != nil || !recognizers.isEmpty else { return [] }
    return [className, refusalOfHits?.name ?? ""] + hooks.map(\.name) + recognizers.map(\.look)
  }
}

extension Recognizer {
  fileprivate var look: String {
    let flags = [isEnabled, cancelsTouchesInView, delaysTouchesBegan, delaysTouchesEnded, delegate != nil]
    let gestures = purposes(at: .zero).map(\.name)
    return "\(className) \(flags) \(requirements.count) \(dependents.count) \(gestures)"
  }
}
