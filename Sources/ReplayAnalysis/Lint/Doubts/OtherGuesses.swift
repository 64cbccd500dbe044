import SceneModel
import TouchEngine

extension [Finding] {
  /// How many findings may be checked again, times the views on their screen. A count ends the same way on any machine.
  private static var budget: Int { 30_000 }

  /// Makes each guess the other way, in the files that the findings concern. A certain finding becomes doubtful if its
  /// subject is then in sight and sound.
  package func triedUnderOtherGuesses(on scene: Scene) -> [Finding] {
    var findings = self
    var tried: [Variation] = []
    var spent = 0
    for gap in filter({ $0.doubt == nil }).flatMap(\.nearGaps) {
      for variation in gap.variations where !tried.contains(variation) {
        let certain = findings.indices.filter { findings[$0].doubt == nil }
        guard !certain.isEmpty else { return findings }
        tried.append(variation)
        spent += certain.reduce(0) { $0 + Swift.max(100, findings[$1].viewCount) }
        guard spent <= Self.budget else {
          for index in certain { findings[index].doubt = .open("its screen has too many guesses to try", at: nil) }
          return findings
        }
        var varied = scene
        varied.variation = variation
        let cleared = certain.map { findings[$0] }.cleared(on: varied)
        for index in certain where cleared.contains(findings[index].key) { findings[index].doubt = .gap(gap) }
      }
    }
    return findings
  }

  /// The keys of those that do not hold there. If the screen cannot be built that way, none is cleared.
  private func cleared(on scene: Scene) -> Set<String> {
    let cleared = try? Lint.with(scene, focus: Set(map(\.subject.label))) { lint in
      let subjects: [Entity] = lint.views(View.self) + lint.recognizers(Recognizer.self)
      let inSight = Set(subjects.filter { $0.seat.flatMap(lint.centre) != nil }.map(\.label))
      let held = try lint.findings(under: Set(map(\.rule))).map(\.key)
      return Set(filter { inSight.contains($0.subject.label) }.map(\.key)).subtracting(held)
    }
    return cleared ?? []
  }
}

extension Finding {
  /// The same under every guess.
  fileprivate var key: String { "\(rule.rawValue) \(subject.label)" }

  fileprivate var nearGaps: [AppGap] {
    let paths = Set(([subject] + culprits + reached).map(\.place.path))
    return gaps.filter { paths.contains($0.place.path) }
  }
}
