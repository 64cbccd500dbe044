/// Names a record within one replay. It can be given out before its record is made, so a link may point ahead.
public struct RecordID: Hashable, Comparable, Sendable {
  package let number: Int

  public static func < (a: RecordID, b: RecordID) -> Bool { a.number < b.number }
}

/// One thing that happened in a replay. It needs neither the world nor the scene to be understood.
package struct Record: Sendable {
  package enum Body: Sendable {
    /// A finger came down. The subject is the view that it hit.
    case hit(Hit)
    case state(GestureState, Reason)
    /// A recognizer is ready, and waits for these to fail.
    case wait(for: [Identity])
    /// Somebody answered a question about a recognizer.
    case delegate(method: Hook, other: Identity?, result: Bool)
    case action(GestureAction)
    case touches(DeliveredTouches)
    /// Something that a stock view did.
    case event(any FeatureEvent)
    /// With no subject, the property is one of the scene's variables.
    case set(property: String, value: Literal)
    case print(String)
    /// The model entered one of the app's actions, selection methods or closures.
    case call(method: String, file: String, line: Int)

    /// A decision against the subject that changes no state, such as a refused or a withheld touch.
    case note(Setback, Reason)
    /// A recognizer got the first touch of an attempt, while it was on that view.
    case joined(on: Identity?)
    /// The script ended with the subject in the middle of something.
    case unfinished(Unfinished)
    /// How a touch-down fared with regard to a watched subject.
    case aim(Aim)
    /// Names a watched subject when the script has ended, and the recognizer through which it fires, if any.
    case watched(firesThrough: Identity?)
    /// Where a finger is.
    case sample(Sample)
    /// The views when the script starts.
    case layout(Layout)
    /// It has no subject, and is made during the set-up too.
    case code(CodeStep)
    case motion(Motion)
  }

  package let id: RecordID
  package let kind: RecordKind
  package let time: Time
  /// The object that it is about.
  package let subject: Identity?
  package let body: Body
  /// The records of what led to it. They are given only to a sink that takes notes.
  package let causes: [RecordID]
  /// For an event that fires: the views whose labels stand for its subject.
  var namesakes: [Identity] = []

  package var reason: Reason? { body.reason }

  /// What it shows to have fired.
  package var fired: [Identity] {
    switch body {
    case .action(let action): action.fired
    case .event(let event) where event.fires: subject.map { [$0] + namesakes } ?? []
    case .touches(let touches): touches.fired
    default: []
    }
  }

  /// Whether it is one of the many that a moving finger makes.
  package var isPartOfStream: Bool {
    switch body {
    case .action(let action): action.state == .changed
    case .touches(let touches): touches.phase == .moved
    case .event(let event): event.isPartOfStream
    case .sample: true
    default: false
    }
  }
}

extension Record.Body {
  var reason: Reason? {
    switch self {
    case .state(_, let reason), .note(_, let reason): reason
    default: nil
    }
  }
}

/// Something that a stock view reports, such as a control event or a selection. Its feature declares the type.
package protocol FeatureEvent: Sendable {
  var kind: RecordKind { get }
  /// Part of the stable formats. A kind with only one event needs none.
  var name: String? { get }
  /// Who was told of it.
  var target: Identity? { get }
  /// Further fields of the `json` format.
  var measures: [(name: String, value: Literal)] { get }
  /// For people, after the name.
  var details: String { get }
  /// What its subject did, as in "sent touchUpInside".
  var deed: String { get }
  /// Whether it counts as its subject's firing.
  var fires: Bool { get }
  var isPartOfStream: Bool { get }
}

extension FeatureEvent {
  package var target: Identity? { nil }
  package var measures: [(name: String, value: Literal)] { [] }
  package var details: String { "" }
  package var isPartOfStream: Bool { false }
}
