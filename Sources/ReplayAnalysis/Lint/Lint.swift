import ReplayFormats
import ReplayReports
import TouchEngine

package struct Finding {
  package let rule: String
  package let subject: ObjectID
  package let message: String
  /// A script that shows it.
  package let touches: Script?
}

/// Finds touch bugs with no script, by trying the gestures that each view and recognizer is there for.
package struct Lint {
  let scene: Scene
  /// For geometry and hit tests. Each gesture is tried in a world of its own.
  let world: World

  package static func findings(in scene: Scene) throws -> [Finding] {
    try World.with(scene) { world in
      let lint = Lint(scene: scene, world: world)
      return try lint.deadTargets() + lint.losingRecognizers() + lint.brokenSwipeBacks() + lint.tapConflicts()
        + lint.requirementCycles() + lint.smallTargets()
    }
  }

  func objects<Kind: Object>(_ type: Kind.Type) -> [Kind] { scene.order.compactMap { world.objects[$0] as? Kind } }

  func run(_ steps: [Step], watching subject: ObjectID) throws -> Run {
    try Run(Script(steps: steps), on: scene, watching: [subject])
  }

  /// The part of the view that a user can see, in screen coordinates; empty if there is none.
  func visibleArea(of view: View) -> Rect {
    var area = Rect(enclosing: view.cornersOnScreen).intersection(Rect(size: world.screen))
    for ancestor in view.ancestry {
      if ancestor.isHidden || ancestor.alpha < 0.011 { return .zero }
      if ancestor.clipsToBounds { area = area.intersection(Rect(enclosing: ancestor.cornersOnScreen)) }
    }
    return area.width >= 1 && area.height >= 1 && !isBehindAnotherScreen(view, area) ? area : .zero
  }

  /// What is under a sheet, an alert or a bar, or can be scrolled out from under something, is not dead.
  private func isBehindAnotherScreen(_ view: View, _ area: Rect) -> Bool {
    guard let hit = world.hitTest(area.center), !hit.isDescendant(of: view), !view.isDescendant(of: hit) else {
      return false
    }
    let cover = hit.ancestry.prefix { !view.isDescendant(of: $0) }
    if cover.contains(where: {
      $0.controller != nil || ["UITransitionView", "UIDimmingView", "UIDropShadowView"].contains($0.className)
    }) {
      return true
    }
    guard let scrollView = view.ancestry.first(where: { $0 is ScrollView }), !hit.isDescendant(of: scrollView),
      let top = Array(cover).last
    else { return false }
    let (frame, covered) = (Rect(enclosing: scrollView.cornersOnScreen), Rect(enclosing: top.cornersOnScreen))
    return covered.intersection(frame).height < frame.height * 0.9
  }

  /// A grid over the area, from the centre outwards.
  func points(in area: Rect) -> [Point] {
    let fractions = [0.5, 0.25, 0.75, 0.08, 0.92]
    return fractions.flatMap { y in
      fractions.map { x in
        Point(((area.minX + area.width * x) * 4).rounded() / 4, ((area.minY + area.height * y) * 4).rounded() / 4)
      }
    }
  }

  /// One point for each different view that touches on this one hit.
  func reachablePoints(of view: View) -> [Point] {
    let area = visibleArea(of: view)
    var seen: Set<ObjectID> = []
    return area.isEmpty
      ? []
      : points(in: area).filter {
        world.hitTest($0).map { $0.isDescendant(of: view) && seen.insert($0.id).inserted } == true
      }
  }

  /// The first steps of an explanation, as one sentence.
  func reason(_ explanation: Explanation) -> String {
    explanation.causes.first { $0.rule != "event.collect" }?.text ?? "it does not fire"
  }
}
