import TouchEngine
import UIKitModel

/// What a user can see of a screen at rest, and where a finger can reach each view.
final class Sight {
  /// How many different views inside a target a gesture is tried on.
  private static var mostPoints: Int { 6 }
  /// From the centre outwards.
  private static let fractions: [Double] = [0.5, 0.25, 0.75, 0.08, 0.92]

  let world: World
  private var hits: [[Double]: View?] = [:]

  init(world: World) { self.world = world }

  /// A hit test that is made once for each point, since SwiftUI's is slow.
  func hit(at point: Point) -> View? {
    if let known = hits[[point.x, point.y]] { return known }
    let hit = world.hitTest(point)
    hits[[point.x, point.y]] = .some(hit)
    return hit
  }

  /// The part of the view that a user can see, in screen coordinates; nil if there is none.
  func visibleArea(of view: View) -> Rect? {
    guard let area = unclippedArea(of: view), !isBehindAnotherScreen(view, area) else { return nil }
    return area
  }

  /// Points all over the visible area, from its centre outwards.
  func grid(over view: View) -> [Point] {
    guard let area = visibleArea(of: view) else { return [] }
    return Self.fractions.flatMap { y in Self.fractions.map { x in area.point(across: x, down: y) } }
  }

  /// One point for each different view that touches on this one hit.
  func reachablePoints(of view: View) -> [Point] {
    var seen: Set<ObjectID> = []
    let reachable = grid(over: view).filter { point in
      guard let hit = hit(at: point) else { return false }
      return hit.isDescendant(of: view) && seen.insert(hit.id).inserted
    }
    return Array(reachable.prefix(Self.mostPoints))
  }

  /// It may lie behind another screen.
  func unclippedArea(of view: View) -> Rect? {
    var area = view.boxOnScreen.intersection(Rect(size: world.screen))
    for ancestor in view.ancestry {
      if ancestor.isHidden || ancestor.alpha < 0.011 { return nil }
      if ancestor.clipsToBounds { area = area.intersection(ancestor.boxOnScreen) }
    }
    return area.width >= 1 && area.height >= 1 ? area : nil
  }

  /// What is under a sheet, an alert or a bar, or can be scrolled out from under something, is not dead.
  private func isBehindAnotherScreen(_ view: View, _ area: Rect) -> Bool {
    guard let hit = hit(at: area.middle), !hit.isDescendant(of: view),
      !view.isDescendant(of: hit)
    else {
      return false
    }
    return isPassingCover(hit, of: view)
  }

  /// Whether the view that is hit lies in front of the other only for now.
  func isPassingCover(_ hit: View, of view: View) -> Bool {
    // A touch that falls through to a window behind shows that nothing covers the view.
    if let own = view.window, let other = hit.window, own.isInFront(of: other) { return false }
    if hit.window?.className == "UIRemoteKeyboardWindow" { return true }
    let cover = Array(hit.ancestry.prefix { !view.isDescendant(of: $0) })
    let presentationClasses = ["UITransitionView", "UIDimmingView", "UIDropShadowView"]
    if cover.contains(where: { $0.controller != nil || presentationClasses.contains($0.className) }) { return true }
    guard let scrollView = view.ancestry.first(where: { $0 is ScrollView }), !hit.isDescendant(of: scrollView),
      let outermost = cover.last
    else { return false }
    return outermost.boxOnScreen.intersection(scrollView.boxOnScreen).height < scrollView.boxOnScreen.height * 0.9
  }
}

extension View {
  var boxOnScreen: Rect { Rect(enclosing: cornersOnScreen) }
}

extension Rect {
  var area: Double { width * height }

  /// Its centre, as a script would hold it.
  var middle: Point { point(across: 0.5, down: 0.5) }

  /// To a quarter of a point, so that a script which holds it is short and exact.
  func point(across: Double, down: Double) -> Point {
    Point(((minX + width * across) * 4).rounded() / 4, ((minY + height * down) * 4).rounded() / 4)
  }
}
