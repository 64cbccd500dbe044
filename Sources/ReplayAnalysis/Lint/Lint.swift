import SceneModel
import TouchEngine
import UIKitModel

/// Finds touch bugs with no script, by trying the gestures that each view and recognizer is there for.
package struct Lint {
  /// Each check, with the rules whose findings it gives.
  private static let checks: [(rules: Set<LintRule>, run: @Sendable (Lint) throws -> [Finding])] = [
    ([.deadControl, .coveredControl, .deadRow, .slowButton], { try $0.deadTargets() }),
    ([.deadScroll, .blocksScrolling], { try $0.stuckScrollViews() }),
    ([.deadRecognizer, .neverWins], { try $0.losingRecognizers() }),
    ([.deadGap], { try $0.deadGaps() }),
    ([.deadSwipeBack, .swipeBackOnRoot], { try $0.brokenSwipeBacks() }),
    ([.singleInDouble], { try $0.tapConflicts() }),
    ([.requirementCycle], { $0.requirementCycles() }),
    ([.smallTarget], { $0.smallTargets() }),
  ]

  let scene: Scene
  /// Its world is for geometry and hit tests. Each gesture is tried in a world of its own.
  let sight: Sight
  private let allViews: [View]
  /// The labels of the only subjects to check; nil for all.
  private let focus: Set<String>?

  var world: World { sight.world }

  /// Each with its doubt, but for those that only `triedUnderOtherGuesses` finds, which takes far longer.
  package static func findings(in scene: Scene, under rules: Set<LintRule>) throws -> [Finding] {
    try with(scene) { lint in
      var findings = try lint.findings(under: rules).map(Judge(scene, in: lint.world).judged)
      for index in findings.indices { findings[index].viewCount = lint.allViews.count }
      return findings
    }
  }

  static func with<Result>(_ scene: Scene, focus: Set<String>? = nil, _ body: (Lint) throws -> Result) throws -> Result
  {
    try World.with(scene) { world in
      world.indexSubviewsForHitTests()
      return try body(Lint(scene: scene, sight: Sight(world: world), allViews: world.viewsOnScreen, focus: focus))
    }
  }

  func findings(under rules: Set<LintRule>) throws -> [Finding] {
    let wanted = Self.checks.filter { !$0.rules.isDisjoint(with: rules) }
    return try wanted.flatMap { try $0.run(self) }.filter { rules.contains($0.rule) }
  }

  // MARK: For the checks

  func views<Kind: View>(_ type: Kind.Type) -> [Kind] { allViews.compactMap { $0 as? Kind }.filter(isInFocus) }

  func recognizers<Kind: Recognizer>(_ type: Kind.Type) -> [Kind] {
    allViews.flatMap(\.recognizers).compactMap { $0 as? Kind }.filter(isInFocus)
  }

  private func isInFocus(_ entity: Entity) -> Bool { focus?.contains(entity.label) ?? true }

  /// What follows the subject's firing, such as a list's coasting, is left out.
  func run(_ steps: [Step], watching subject: Entity) throws -> Run {
    try Run(Script(trying: steps), on: scene, watching: [subject.id], untilFiring: { $0.id == subject.id })
  }

  func explain(_ subject: Entity, after steps: [Step]) throws -> Explanation {
    Explanation(subject.id, in: try run(steps, watching: subject))
  }
}

extension Entity {
  /// Itself, or a recognizer's view.
  var seat: View? { (self as? Recognizer)?.view ?? self as? View }
}

extension Script {
  /// Every recognizer has decided by a second after the lift, although a list may coast for much longer.
  init(trying steps: [Step]) {
    self.init(steps: steps)
    secondsToRest = 1
  }
}
