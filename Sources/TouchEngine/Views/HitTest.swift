/// The views that one hit test asks, in order.
final class HitLog {
  struct Question {
    let view: View
    var verdict: HitVerdict
  }

  fileprivate(set) var questions: [Question] = []
}

/// A hit test with no touch behind it: the view found, each view asked, and the responder chain.
package struct HitProbe: Sendable {
  package struct Question: Sendable {
    package let view: Identity
    package let depth: Int
    package let verdict: HitVerdict
  }

  package struct Found: Sendable {
    package let view: Identity
    package let location: Point
    package let chain: [Identity]
  }

  package let point: Point
  package let asked: [Question]
  package let found: Found?

  package init(_ point: Point, in world: World) {
    let log = HitLog()
    let hit = world.hitTest(point, log: log)
    self.point = point
    asked = log.questions.map { Question(view: $0.view.identity, depth: $0.view.depth, verdict: $0.verdict) }
    found = hit.map {
      Found(view: $0.identity, location: $0.convert(fromScreen: point), chain: $0.chain.map(\.identity))
    }
  }
}

extension World {
  package func hitTest(_ point: Point) -> View? { hitTest(point, log: nil) }

  func hitTest(_ point: Point, log: HitLog?) -> View? {
    hitLog = log
    defer { hitLog = nil }
    guard let animations else { return hitTestWindows(at: point) }
    return animations.posingForTouches { hitTestWindows(at: point) }
  }

  /// For a view that searches what it holds in a way of its own. A later verdict on a view replaces an earlier one.
  package func noteVerdict(_ verdict: @autoclosure () -> HitVerdict, on view: View) {
    guard let hitLog else { return }
    guard let index = hitLog.questions.lastIndex(where: { $0.view === view }) else {
      return hitLog.questions.append(HitLog.Question(view: view, verdict: verdict()))
    }
    hitLog.questions[index].verdict = verdict()
  }

  private func hitTestWindows(at point: Point) -> View? {
    for window in windowsFrontToBack {
      if let view = window.hitTest(fromSuperview: point) { return view.receiver(ofTouchAt: point) }
    }
    return nil
  }
}

extension View {
  /// `hitTest(_:with:)`, with the app's override.
  package final func hitTest(_ point: Point) -> View? {
    guard let log = world.hitLog else { return answer(toHitAt: point, askedSoFar: 0).view }
    // The view is listed ahead of those that it asks, and gets its verdict after them.
    let place = log.questions.count
    log.questions.append(HitLog.Question(view: self, verdict: .outside))
    let result = answer(toHitAt: point, askedSoFar: place)
    log.questions[place].verdict = result.verdict
    return result.view
  }

  /// `point(inside:with:)`, with the app's override.
  package final func pointInside(_ point: Point) -> Bool {
    ask(.pointInside, [.point(point), .object(world.event)]) ?? hitArea.contains(point)
  }

  package final var hitArea: Rect {
    let area = bounds.inset(by: hitInsets)
    guard area.width < minimumHitSize.width || area.height < minimumHitSize.height else { return area }
    let size = Size(max(area.width, minimumHitSize.width), max(area.height, minimumHitSize.height))
    return Rect(center: area.center, size: size)
  }

  final func standardHitTest(_ point: Point) -> (view: View?, verdict: HitVerdict) {
    if let verdict = refusalOfHits { return (nil, verdict) }
    guard pointInside(point) else { return (nil, isOverriding(.pointInside) ? .refusedByPointInside : .outside) }
    if world.animations?.swallowsTouches(on: self) == true { return (self, .hit) }
    if let view = subview(hitAt: point) { return (view, .holdsHit) }
    return passesThrough ? (nil, .passesThrough) : (self, .hit)
  }

  final func hitTest(fromSuperview point: Point) -> View? {
    if let local = convert(fromSuperview: point) { return hitTest(local) }
    world.hitLog?.questions.append(HitLog.Question(view: self, verdict: .singularTransform))
    return nil
  }

  private final func answer(toHitAt point: Point, askedSoFar: Int) -> (view: View?, verdict: HitVerdict) {
    guard let answer = call(.hitTest, [.point(point), .object(world.event)]) else { return standardHitTest(point) }
    // A scene can write `true` for a view that takes every touch.
    guard let view = Bool(value: answer) == true ? self : answer.object as? View else {
      return (nil, .refusedByHitTest)
    }
    if view === self { return (view, .hit) }
    let askedSince = world.hitLog?.questions[askedSoFar...] ?? []
    let wasFoundByUIKit = askedSince.contains { $0.view === view && $0.verdict == .hit }
    return (view, wasFoundByUIKit ? .holdsHit : .redirected)
  }
}

extension Hook {
  package static let pointInside: Hook = Hook("pointInside", [(["point"], .point), eventParameter], returning: .bool)
  package static let hitTest: Hook = Hook("hitTest", [(["point"], .point), eventParameter], returning: .view)
}
