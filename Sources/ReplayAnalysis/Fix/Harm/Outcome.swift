import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// What a replay meant to the app. It goes by labels, since a patch to the source can shift the ids.
struct Outcome: Sendable {
  struct Firing: Sendable {
    let subject: Identity
    let time: Time
    /// The labels that fired in the same record, as that of a SwiftUI button does with its gesture.
    let namesakes: [String]
    /// How many times it fired. A gesture that goes on counts once.
    var count: Int
    /// For each time that it did anything: how many fingers had come down by then.
    var touchNumbers: Set<Int> = []
  }

  /// When a view that does something with touches first heard of one, and of its end.
  struct Delivery: Sendable {
    var began: Time?
    var ended: Time?
  }

  private(set) var firings: [String: Firing] = [:]
  private(set) var deliveries: [String: Delivery] = [:]
  /// The labels of all that fired, plain views too.
  let fired: Set<String>

  /// Nil if a handler fails.
  init?(_ script: Script, on scene: Scene) {
    // The script's own code has to run in the same program as the scene's sources, which a patch replaces.
    let needsLinking = scene.app.entry != nil && script.steps.contains { $0.code != nil }
    guard let run = try? Run(needsLinking ? script.linked(to: scene) : script, on: scene) else { return nil }
    fired = Set(run.fired.map(\.label))
    var lastTimes: [String: Time] = [:]
    var touchNumber = 0
    for record in run.records {
      if record.kind == .hit { touchNumber += 1 }
      for subject in record.fired where subject.isSignificant {
        if firings[subject.label] == nil {
          firings[subject.label] = Firing(
            subject: subject, time: record.time, namesakes: record.touches == nil ? record.fired.map(\.label) : [],
            count: 0)
        }
        firings[subject.label]?.touchNumbers.insert(touchNumber)
        // A control sends several events at one lift.
        let isNew = lastTimes.updateValue(record.time, forKey: subject.label) != record.time
        if isNew, record.endsFiring { firings[subject.label]?.count += 1 }
      }
      if let touches = record.touches { add(touches, at: record.time) }
    }
  }

  private mutating func add(_ touches: DeliveredTouches, at time: Time) {
    guard let view = touches.chain.first(where: \.isSignificant), !view.isKind(of: .scrollView) else { return }
    var delivery = deliveries[view.label] ?? Delivery()
    if touches.phase == .began { delivery.began = delivery.began ?? time }
    if touches.phase == .ended { delivery.ended = delivery.ended ?? time }
    deliveries[view.label] = delivery
  }
}

extension Record {
  /// False for the start of a gesture, and for each of a slider's many changes.
  fileprivate var endsFiring: Bool {
    if case .action(let action) = body { return action.state == .ended }
    return subject?.isKind(of: .slider) != true
  }
}
