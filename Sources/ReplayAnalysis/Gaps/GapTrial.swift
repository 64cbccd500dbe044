import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// A gap, and whether it can change what fires.
package struct JudgedGap: Sendable {
  package let gap: AppGap
  package let matters: Bool
  /// The labels of what fires, or does not, only because of the guess.
  package let flippedLabels: Set<String>
}

/// Finds out by replaying which gaps matter.
package enum GapTrial {
  /// What a replay did, in terms that another guess does not shift.
  private struct Observation: Sendable {
    var effects: Set<String> = []
    var fired: Set<String> = []
    var reached: Set<ObjectID> = []
    var reachedClasses: [UIClass] = []
    var gaps: [AppGap] = []
  }

  /// Those that matter come first.
  package static func gaps(of script: Script, on scene: Scene) throws -> [JudgedGap] {
    let script = script.withoutChecks
    let usual = try observe(script, on: scene)
    let gaps = usual.gaps
    let others = LargeStack.map(gaps.count) { index in
      gaps[index].variations.map { variation in
        var varied = scene
        varied.variation = variation
        // A script can fail on the other screen, for want of a view that it names.
        return try? observe(script, on: varied)
      }
    }
    let judged = zip(gaps, others).map { gap, others in
      let matters = others.contains { $0?.effects != usual.effects } || isReached(gap, in: usual)
      let flipped = others.flatMap { $0?.fired.symmetricDifference(usual.fired) ?? [] }
      return JudgedGap(gap: gap, matters: matters, flippedLabels: Set(flipped))
    }
    return judged.filter(\.matters) + judged.filter { !$0.matters }
  }

  private static func isReached(_ gap: AppGap, in run: Observation) -> Bool {
    // Layout goes on during a script whatever the touches do.
    let wasSetOffByTouch = gap.wasMetInScript && AppGap.LayoutKind(rawValue: gap.kind) == nil
    return switch gap.trial {
    case .replay: false
    case .reach(let objects): wasSetOffByTouch || objects.contains(where: run.reached.contains)
    case .reachAny(let classes): run.reachedClasses.contains { $0.isKind(ofAny: classes) }
    case .whileTouched: wasSetOffByTouch
    }
  }

  private static func observe(_ script: Script, on scene: Scene) throws -> Observation {
    let sink = RecordList([.hit, .joined, .note, .action, .touches, .call] + RecordKind.ofFeatures)
    return try World.with(scene, sink: sink) { world in
      var observation = Observation()
      observation.gaps = world.play(script).gaps
      for record in sink.records {
        observation.effects.formUnion(record.effects)
        observation.fired.formUnion(record.fired.map(\.label))
        let path = record.hit?.path.map(\.view) ?? []
        observation.reachedClasses += path.map(\.type)
        observation.reached.formUnion(path.flatMap { [$0.id, world.view($0.id)?.controller?.id].compactMap { $0 } })
        if record.kind == .joined, let recognizer = record.subject { observation.reached.insert(recognizer.id) }
      }
      return observation
    }
  }
}

extension AppGap {
  var variations: [Variation] { if case .replay(let variations) = trial { variations } else { [] } }
}

extension Record {
  fileprivate var effects: [String] {
    switch body {
    case .call(let method, _, _): [method]
    // A reused cell's label says less than its place does.
    case .event(let selection as Selection) where selection.path != nil: [selection.details]
    case .event(let event) where kind == .screen: ["\(subject?.className ?? "") \(event.deed)"]
    default: fired.filter(\.isSignificant).map(\.label)
    }
  }
}
