import TouchEngine
import UIKitModel

package struct Finding {
  /// The raw values are part of the stable output.
  package enum Kind: String {
    case deadControl = "dead-control"
    case deadRow = "dead-row"
    case slowButton = "slow-button"
    case neverWins = "never-wins"
    case deadSwipeBack = "dead-swipe-back"
    case swipeBackOnRoot = "swipe-back-on-root"
    case singleInDouble = "single-in-double"
    case requirementCycle = "requirement-cycle"
    case smallTarget = "small-target"
  }

  package let kind: Kind
  package let subject: Identity
  package let message: String
  /// A script that shows it; empty if there is none.
  package let steps: [Step]

  /// The rules of some versions only that have brought it about.
  package let versionRules: [Rule]

  init(
    _ kind: Kind, on subject: Entity, _ message: String, shownBy steps: [Step], because explanation: Explanation? = nil
  ) {
    self.versionRules = explanation?.versionRules ?? []
    self.kind = kind
    self.subject = subject.identity
    self.message = message
    self.steps = steps
  }
}

/// Finds touch bugs with no script, by trying the gestures that each view and recognizer is there for.
package struct Lint {
  /// How many different views inside a target a gesture is tried on.
  private static var mostPoints: Int { 6 }

  /// For geometry and hit tests. Each gesture is tried in a world of its own.
  let world: World
  private let blueprint: any Blueprint
  private let allViews: [View]

  package static func findings(in blueprint: any Blueprint) throws -> [Finding] {
    try World.with(blueprint) { world in
      let lint = Lint(world: world, blueprint: blueprint, allViews: world.viewsOnScreen)
      return try lint.deadTargets() + lint.losingRecognizers() + lint.brokenSwipeBacks() + lint.tapConflicts()
        + lint.requirementCycles() + lint.smallTargets()
    }
  }

  func views<Kind: View>(_ type: Kind.Type) -> [Kind] { allViews.compactMap { $0 as? Kind } }

  func recognizers<Kind: Recognizer>(_ type: Kind.Type) -> [Kind] {
    allViews.flatMap(\.recognizers).compactMap { $0 as? Kind }
  }

  func run(_ steps: [Step], watching subject: Entity) throws -> Run {
    try Run(Script(steps: steps), on: blueprint, watching: [subject.id])
  }

  /// The part of the view that a user can see, in screen coordinates; nil if there is none.
  func visibleArea(of view: View) -> Rect? {
    var area = view.boxOnScreen.intersection(Rect(size: world.screen))
    for ancestor in view.ancestry {
      if ancestor.isHidden || ancestor.alpha < 0.011 { return nil }
      if ancestor.clipsToBounds { area = area.intersection(ancestor.boxOnScreen) }
    }
    return area.width >= 1 && area.height >= 1 && !isBehindAnotherScreen(view, area) ? area : nil
  }

  /// What is under a sheet, an alert or a bar, or can be scrolled out from under something, is not dead.
  private func isBehindAnotherScreen(_ view: View, _ area: Rect) -> Bool {
    guard let hit = world.hitTest(area.center), !hit.isDescendant(of: view), !view.isDescendant(of: hit) else {
      return false
    }
    // A touch that falls through to a window behind shows that nothing covers the view.
    if let own = view.window, let other = hit.window, own.isInFront(of: other) { return false }
    let cover = Array(hit.ancestry.prefix { !view.isDescendant(of: $0) })
    let presentationClasses = ["UITransitionView", "UIDimmingView", "UIDropShadowView"]
    if cover.contains(where: { $0.controller != nil || presentationClasses.contains($0.className) }) { return true }
    guard let scrollView = view.ancestry.first(where: { $0 is ScrollView }), !hit.isDescendant(of: scrollView),
      let outermost = cover.last
    else { return false }
    return outermost.boxOnScreen.intersection(scrollView.boxOnScreen).height < scrollView.boxOnScreen.height * 0.9
  }

  /// One point for each different view that touches on this one hit, from its centre outwards.
  func reachablePoints(of view: View) -> [Point] {
    guard let area = visibleArea(of: view) else { return [] }
    let fractions = [0.5, 0.25, 0.75, 0.08, 0.92]
    let grid = fractions.flatMap { y in fractions.map { x in area.point(across: x, down: y) } }
    var seen: Set<ObjectID> = []
    let reachable = grid.filter { point in
      guard let hit = world.hitTest(point) else { return false }
      return hit.isDescendant(of: view) && seen.insert(hit.id).inserted
    }
    return Array(reachable.prefix(Self.mostPoints))
  }
}

extension Explanation {
  /// Its nearest cause that says more than that no touch came.
  var gist: String { (causes.first { $0.rule != Rule.eventCollect } ?? causes.first)?.text ?? "it does not fire" }
}

extension View {
  fileprivate var boxOnScreen: Rect { Rect(enclosing: cornersOnScreen) }
}

extension Rect {
  /// To a quarter of a point, so that a script which holds it is short and exact.
  func point(across: Double, down: Double) -> Point {
    Point(((minX + width * across) * 4).rounded() / 4, ((minY + height * down) * 4).rounded() / 4)
  }
}
