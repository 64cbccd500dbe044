import TouchEngine

/// One step of an explanation: a record, in words.
package struct Cause {
  /// A cause without its time and its numbers.
  struct Signature: Hashable, Sendable {
    let rule: Rule?
    let objects: [Identity]
  }

  /// A fact that bears on a cause, and the line that it comes from.
  package struct Note: Hashable {
    package let text: String
    package let place: AppGap.Place?

    init(_ text: String, at place: AppGap.Place? = nil) {
      self.text = text
      self.place = place
    }
  }

  package let time: Time?
  package let text: String
  package let rule: Rule?
  /// The object that it is about, and then any that had the say.
  let objects: [Identity]
  package internal(set) var notes: [Note] = []

  init(_ time: Time?, _ text: String, rule: Rule? = nil, about objects: Identity?...) {
    self.time = time
    self.text = text
    self.rule = rule
    self.objects = objects.compactMap { $0 }
  }

  var signature: Signature { Signature(rule: rule, objects: objects) }
}

extension Cause {
  /// Nil for a record that only passes a link on.
  /// - Parameters:
  ///   - record: What to put in words.
  ///   - effect: The record whose link led here; nil for one that the explanation starts from.
  init?(_ record: Record, leadingTo effect: Record?) {
    guard let subject = record.subject else { return nil }
    // A decision or an action links to an action or a callback only if the app's code in that brought it about.
    let didRunAppCode = [.state, .note, .action].contains(effect?.kind)
    switch record.body {
    case .state(let state, let reason):
      self.init(
        record.time, "\(subject.label) \(state.deed): \(reason.text)", rule: reason.rule, about: subject, reason.other)
    case .note(let setback, let reason):
      let lead = setback.phrase.map { "\(subject.label) \($0): " } ?? ""
      self.init(record.time, lead + reason.text, rule: reason.rule, about: subject, reason.other)
    case .wait(let others):
      let text =
        "\(subject.label) was ready, but had to wait for \(others.map(\.label).joined(separator: " and ")) to fail"
      self.init(record.time, text, rule: .waitState, about: subject, others.first)
    case .unfinished(.possible(let hasFingerDown)) where hasFingerDown || effect == nil:
      let text = "\(subject.label) is still Possible when the script ends\(hasFingerDown ? ", with a finger down" : "")"
      self.init(nil, text, about: subject)
    case .unfinished(.possible):
      let rule: Rule? = effect?.kind == .unfinished ? .waitForever : nil
      self.init(nil, "\(subject.label) never fails or recognizes", rule: rule, about: subject)
    case .unfinished(.fingerDown):
      self.init(nil, "the script ends with the finger still down", about: subject)
    case .action(let action) where action.isForced:
      self.init(record.time, "a handler sent the action of \(subject.label)", about: subject)
    case .action where didRunAppCode:
      self.init(record.time, "that was in an action of \(subject.label)", about: subject)
    case .touches(let touches) where didRunAppCode:
      self.init(record.time, "that was in \(touches.phase.hook.name), for a touch on \(subject.label)", about: subject)
    case .event(let event) where didRunAppCode:
      self.init(record.time, "that was when \(subject.label) \(event.deed)", about: subject)
    default:
      return nil
    }
  }

  init(firing record: Record, of view: Identity) {
    let deed = if case .event(let event) = record.body { event.deed } else { "got touchesEnded" }
    let carrier = record.subject.flatMap { $0 != view && $0.type.isCell ? $0 : nil }
    let lead = carrier.map { "\(view.label) runs with its row, and \($0.label)" } ?? view.label
    self.init(record.time, "\(lead) \(deed)", about: view)
  }

  /// For a touch that hit the view, or something inside it.
  init(_ hit: Hit, at time: Time, for view: Identity) {
    let isInside = hit.path.dropFirst().contains { $0.view == view }
    let place = (hit.view?.label ?? "nothing") + (isInside ? ", inside it" : "")
    self.init(time, "the touch at \(hit.point.short) hit \(place)", rule: .hitOrder, about: view)
  }

  static func noTouch(for recognizer: Identity, on view: Identity) -> Cause {
    let text = "it gets no touch, because none hits \(view.label) or a view inside it"
    return Cause(nil, text, rule: .eventCollect, about: recognizer, view)
  }

  /// Why a touch hit neither the target nor anything inside it.
  static func miss(_ landing: Landing, isOneOfSeveral: Bool) -> [Cause] {
    let target = landing.aim.target
    let point = landing.hit.point.short
    let taker = landing.hit.view?.label ?? "nothing"
    switch landing.aim.miss {
    case nil:
      return []
    case .offScreen:
      return [Cause(landing.time, "\(target.label) is in no window on the screen", rule: .hitOrder, about: target)]
    case .outside:
      let touch = isOneOfSeveral ? "the first touch" : "the touch"
      let text = "no finger lands on \(target.label): \(touch), at \(point), is outside it and hits \(taker)"
      return [Cause(landing.time, text, rule: .hitBounds, about: target)]
    case .lost(let reason):
      let text = "the touch at \(point) went to no one: \(reason.text)"
      return [Cause(landing.time, text, rule: reason.rule, about: target, reason.other)]
    case .covered:
      let text = "the touch at \(point) hit \(taker), which covers \(target.label)"
      return [Cause(landing.time, text, rule: .hitOrder, about: target, landing.hit.view)]
    case .stopped(let view, let verdict):
      let place = view == target ? target.label : "its ancestor \(view.label)"
      let text = "the hit test at \(point) stopped at \(place): \(verdict.text)"
      return [
        Cause(landing.time, text, rule: verdict.rule, about: target, view),
        Cause(landing.time, "the touch went to \(taker) instead", about: target),
      ]
    }
  }
}

extension GestureState {
  fileprivate var deed: String {
    switch self {
    case .ended: "recognized"
    case .cancelled: "was cancelled"
    case .possible, .began, .changed, .failed: rawValue
    }
  }
}
