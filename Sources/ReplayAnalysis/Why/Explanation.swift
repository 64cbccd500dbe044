import ReplayFormats
import ReplayReports
import TouchEngine

/// Why one thing did or did not fire: the engine's own reasons, followed from each effect back to its cause.
package struct Explanation {
  package struct Cause: Hashable {
    package let time: Time?
    package let text: String
    package let rule: String?
    /// The object that the step is about, then any that decided it.
    let objects: [ObjectID]
  }

  package let subject: ObjectID
  package let fires: Bool
  package private(set) var causes: [Cause] = []
  let run: Run
  private var followed: Set<Int> = []

  init(_ subject: ObjectID, in run: Run) {
    (self.subject, self.run, fires) = (subject, run, run.fires(subject))
    if scene[subject].kind == .recognizer { explainRecognizer(subject) } else { explainView(subject) }
  }

  var scene: Scene { run.scene }

  /// Every object in the chain, nearest first.
  var objects: [ObjectID] { causes.flatMap(\.objects).uniqued }

  /// The chain without its times and numbers, for telling whether two results have the same cause.
  var signature: Set<String> { Set(causes.map { "\($0.rule ?? "") \($0.objects)" }) }

  mutating func add(_ time: Time?, _ text: String, rule: String? = nil, about objects: ObjectID?...) {
    let cause = Cause(time: time, text: text, rule: rule, objects: objects.compactMap { $0 })
    if !causes.contains(where: {
      ($0.rule, $0.objects) == (cause.rule, cause.objects) && ($0.rule != nil || $0.text == text)
    }) {
      causes.append(cause)
    }
  }

  func indices(about id: ObjectID, _ kinds: RecordKind...) -> [Int] {
    run.records.indices.filter { kinds.contains(run.records[$0].kind) && run.records[$0].subject == id }
  }

  // MARK: Recognizers

  mutating func explainRecognizer(_ id: ObjectID) {
    let states = indices(about: id, .state)
    if run.fires(id) {
      guard let first = states.first(where: isRecognition) else {
        return add(run.firingTime(of: id), "a handler sent its action", about: id)
      }
      return follow(first)
    }
    // Of many failed attempts, those that another object decided say the most.
    let telling = states.filter { reason(at: $0)?.other != nil || reason(at: $0)?.hook != nil }
    var rules: Set<String?> = []
    for index in (telling.isEmpty ? states : telling).filter({ rules.insert(reason(at: $0)?.rule.description).inserted }
    ).prefix(3) { follow(index) }
    for index in indices(about: id, .remark).prefix(20) { follow(index) }
    if states.isEmpty, let wait = indices(about: id, .wait).first, case .wait(_, let others) = run.records[wait].body {
      follow(wait)
      for other in others {
        add(nil, "\(scene.label(other)) never fails or recognizes", rule: "wait.forever", about: other)
      }
    } else if states.isEmpty, !indices(about: id, .joined).isEmpty {
      add(nil, "it is still Possible when the script ends\(run.hasFingerDown ? ", with a finger down" : "")", about: id)
    }
    if causes.isEmpty, let view = scene.home(of: id) {
      add(
        nil, "it gets no touch, because none hits \(scene.label(view)) or a view inside it", rule: "event.collect",
        about: id, view)
      explainMiss(of: view)
    }
    if scene.isKind(id, of: .edgePop), scene.hasDelegate(id),
      causes.contains(where: { $0.rule?.hasPrefix("exclusion") == true })
    {
      add(
        nil, "its delegate has been replaced, and only UIKit's own makes other recognizers wait for it",
        rule: "pop.replaced-delegate", about: id)
    }
  }

  private func isRecognition(_ index: Int) -> Bool {
    if case .state(_, let state, _) = run.records[index].body { state == .began || state == .ended } else { false }
  }

  private func reason(at index: Int) -> Reason? {
    switch run.records[index].body {
    case .state(_, _, let reason), .remark(_, let reason): reason
    default: nil
    }
  }

  /// Adds a record, and then the records that it names as its cause.
  mutating func follow(_ index: Int) {
    let record = run.records[index]
    guard followed.insert(index).inserted, followed.count < 50, let id = record.subject else { return }
    let label = scene.label(id)
    if case .wait(_, let others) = record.body {
      return add(
        record.time,
        "\(label) was ready, but had to wait for \(others.map(scene.label).joined(separator: " and ")) to fail",
        rule: "wait.state", about: id, others.first)
    }
    guard let reason = reason(at: index) else { return }
    var verb =
      scene[id].kind != .view
      ? "was held off"
      : scene.isKind(id, of: .tableCell, .collectionCell) && reason.other == nil ? "was not selected" : "lost the touch"
    if case .state(_, let state, _) = record.body {
      verb = state == .ended ? "recognized" : state == .cancelled ? "was cancelled" : state.rawValue
    }
    add(
      record.time, "\(label) \(verb): \(scene.text(of: reason))", rule: reason.rule.description, about: id, reason.other
    )
    let start = indices(about: id, .joined).last { $0 < index } ?? index
    if let wait = indices(about: id, .wait).last(where: { $0 > start && $0 < index }) { follow(wait) }
    guard let other = reason.other, scene[other].kind == .recognizer else { return }
    // The other's deciding record is its first in the attempt that was under way then.
    let attempt = indices(about: other, .joined).last { $0 < index } ?? 0
    if let cause = indices(about: other, .state).first(where: { $0 > attempt }) { follow(cause) }
  }
}
