package enum GestureState: String, NamedCase {
  case possible, began, changed, ended, cancelled, failed

  package static var typeName: String { "UIGestureRecognizer.State" }

  /// UIKit's raw value, which a KVO log shows.
  package var number: Int {
    switch self {
    case .possible: 0
    case .began: 1
    case .changed: 2
    case .ended: 3
    case .cancelled: 4
    case .failed: 5
    }
  }

  package var isFinal: Bool { number >= 3 }
  var isInProgress: Bool { number == 1 || number == 2 }
  /// Whether the recognizer gave up or lost.
  var isOut: Bool { number >= 4 }
}

/// The arbiter's notes on one recognizer, from its first touch until its reset.
struct Attempt {
  var isActive: Bool = false
  /// Its index in `Arbiter.participants`.
  var place: Int = 0
  /// UIKit's inner state, which advances even while the recognizer waits.
  var state: GestureState = .possible
  /// The effective state: the last one that was logged.
  var announced: GestureState = .possible
  /// Whether it passed through Began.
  var isContinuous: Bool = false
  var hasWon: Bool = false
  var didWait: Bool = false
  var hasSentAction: Bool = false
  var hasBeenLinked: Bool = false
  /// Its latest entry in the arbiter's list of changes; -1 once that is announced.
  var changeIndex: Int = -1
  /// The reconciliation in which it last sent an action.
  var actionRound: Int = -1
  /// Scratch space for walks over the graph of requirements.
  var mark: Int = 0
  var depth: Int = 0
}
