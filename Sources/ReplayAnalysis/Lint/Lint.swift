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

  func visibleArea(of view: View) -> Rect? { Sight(world: world).visibleArea(of: view) }
  func reachablePoints(of view: View) -> [Point] { Sight(world: world).reachablePoints(of: view) }
}

extension Explanation {
  /// Its nearest cause that says more than that no touch came.
  var gist: String { (causes.first { $0.rule != Rule.eventCollect } ?? causes.first)?.text ?? "it does not fire" }
}
