/// What a hit test made of one view.
package enum HitVerdict: String, Sendable {
  case hit
  /// The hit view is one of its subviews.
  case holdsHit
  case hidden, interactionDisabled, transparent, disabledControl, singularTransform, outside
  case passesThrough
  /// Its `pointInside` handler said no.
  case refusedByPointInside
  /// Its `hitTest` handler returned nil.
  case refusedByHitTest
  /// Its `hitTest` handler returned a view other than the one that UIKit would have found.
  case redirected

  package var isRefusal: Bool { self != .hit && self != .holdsHit && self != .redirected }

  package var rule: String {
    switch self {
    case .hit, .holdsHit: "hit.order"
    case .hidden: "hit.hidden"
    case .interactionDisabled: "hit.interaction"
    case .transparent: "hit.alpha"
    case .disabledControl: "hit.disabled-control"
    case .singularTransform: "hit.singular"
    case .outside: "hit.prune"
    case .passesThrough, .refusedByPointInside, .refusedByHitTest, .redirected: "hit.override"
    }
  }
}

package struct HitQuestion: Sendable {
  package let view: ObjectID
  package var verdict: HitVerdict
}

/// The views that one hit test asks, in order.
package final class HitLog {
  package fileprivate(set) var questions: [HitQuestion] = []

  package init() {}
}

extension World {
  package func hitTest(_ point: Point, log: HitLog? = nil) -> View? {
    hitLog = log
    defer { hitLog = nil }
    for window in windows {
      if let view = window.hitTest(fromSuperview: point) { return view }
    }
    return nil
  }
}

extension View {
  /// `hitTest(_:with:)`, with the app's override.
  package final func hitTest(_ point: Point) -> View? {
    let log = world.hitLog
    let place = log?.questions.count ?? 0
    log?.questions.append(HitQuestion(view: id, verdict: .outside))
    let result = handles(.hitTest) ? overriddenHitTest(point, place: place) : standardHitTest(point)
    log?.questions[place].verdict = result.verdict
    return result.view
  }

  /// `point(inside:with:)`, with the app's override.
  package final func pointInside(_ point: Point) -> Bool {
    ask(.pointInside, [.point(point), world.event]) ?? hitArea.contains(point)
  }

  package final var hitArea: Rect {
    let area = bounds.inset(by: hitInsets)
    guard area.width < minimumHitSize.width || area.height < minimumHitSize.height else { return area }
    let size = Size(max(area.width, minimumHitSize.width), max(area.height, minimumHitSize.height))
    return Rect(center: area.center, size: size)
  }

  final func standardHitTest(_ point: Point) -> (view: View?, verdict: HitVerdict) {
    if let verdict = refusalOfHits { return (nil, verdict) }
    guard pointInside(point) else { return (nil, handles(.pointInside) ? .refusedByPointInside : .outside) }
    for subview in subviews.reversed() {
      if let view = subview.hitTest(fromSuperview: point) { return (view, .holdsHit) }
    }
    return passesThrough ? (nil, .passesThrough) : (self, .hit)
  }

  fileprivate final func hitTest(fromSuperview point: Point) -> View? {
    if let local = convert(fromSuperview: point) { return hitTest(local) }
    world.hitLog?.questions.append(HitQuestion(view: id, verdict: .singularTransform))
    return nil
  }

  private final func overriddenHitTest(_ point: Point, place: Int) -> (view: View?, verdict: HitVerdict) {
    let answer = call(.hitTest, [.point(point), world.event]) ?? .none
    guard let view = Bool(value: answer) == true ? self : answer.object as? View else {
      return (nil, .refusedByHitTest)
    }
    if view === self { return (view, .hit) }
    let wasFound = world.hitLog?.questions[place...].contains { $0.view == view.id && $0.verdict == .hit }
    return (view, wasFound == true ? .holdsHit : .redirected)
  }
}
