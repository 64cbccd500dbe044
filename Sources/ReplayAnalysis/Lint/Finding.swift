import TouchEngine

/// One bug that `lint` has found.
package struct Finding: Sendable {
  /// Why a finding may not hold in the app.
  package enum Doubt: Sendable {
    case gap(AppGap)
    /// In words, with the line that gives grounds for it.
    case open(String, at: AppGap.Place?)
  }

  package let rule: LintRule
  package private(set) var subject: Identity
  package private(set) var message: String
  /// A script that shows it; empty if there is none.
  package private(set) var steps: [Step]
  /// The other objects that have a part in it, the nearest first.
  package internal(set) var culprits: [Identity]
  /// The rules of some versions only that have brought it about.
  package let versionRules: [Rule]
  /// Where the rule has tried several versions: those that have it.
  package internal(set) var versions: [Int]?
  /// Nil for a certain finding.
  package internal(set) var doubt: Doubt?

  /// The gaps of the replay that shows it, and all that its touches met.
  let gaps: [AppGap]
  let reached: [Identity]
  /// How many its screen has.
  var viewCount: Int = 0

  init(
    _ rule: LintRule, on subject: Entity, _ message: String, shownBy steps: [Step],
    because explanation: Explanation? = nil
  ) {
    self.rule = rule
    self.subject = subject.identity
    self.message = message
    self.steps = steps
    culprits = explanation?.deciders.filter { $0 != subject.identity && $0.owner != subject.identity } ?? []
    versionRules = explanation?.versionRules ?? []
    gaps = explanation?.run.gaps ?? subject.world.gaps
    reached = explanation.map { $0.run.firstHitPaths.flatMap { $0 } + $0.run.participants } ?? []
  }

  /// The same finding on a subject that is just like its own, and that lies so far from it.
  func repeated(on other: Entity, shiftedBy offset: Point) -> Finding {
    var copy = self
    copy.subject = other.identity
    copy.message = "it is set up as \(subject.label) is, of which this holds: \(message)"
    for index in steps.indices {
      if case .point(let point) = steps[index].target { copy.steps[index].target = .point(point + offset) }
    }
    return copy
  }
}

extension Explanation {
  /// Its nearest cause that says more than that no touch came.
  var crux: Cause? { causes.first { $0.rule != Rule.eventCollect } ?? causes.first }

  /// The recognizers in the chain, and the views that had the say.
  fileprivate var deciders: [Identity] {
    let telling = causes.filter { $0.rule != Rule.eventCollect }
    return telling.flatMap { $0.objects.dropFirst() + $0.objects.prefix(1).filter { $0.kind == .recognizer } }.uniqued
  }

  var gist: String { crux?.text ?? "it does not fire" }
}
