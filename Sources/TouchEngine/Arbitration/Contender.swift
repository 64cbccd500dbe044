/// What the arbiter needs of a recognizer. It knows nothing else of one: no gesture, no view and no touch.
package protocol Contender: AnyObject {
  /// The type of those that it contends with, which is its own.
  associatedtype Rival: Contender

  var identity: Identity { get }
  /// What `Arbiter.join` returned, until `reset`.
  var attempt: Attempt<Rival>? { get }

  /// Those that it always requires to fail, and those that always require that of it.
  var requirements: [Unowned<Rival>] { get }
  var dependents: [Unowned<Rival>] { get }
  var canBeRequiredToFail: Bool { get }
  /// Unless this is true of some contender, `shouldWait(for:)` is asked of none.
  var hasFailureQuestions: Bool { get }
  /// Asked once for each pair and attempt.
  func shouldWait(for other: Rival) -> Bool

  /// Whether its recognition fails the other.
  func mayExclude(_ other: Rival) -> Bool
  /// Called as it is excluded. It can add a note of its own on why, and return that record.
  func explainDefeat(by winner: Rival) -> RecordID?
  /// The same, as it waits for the other or loses that wait.
  func explainWait(for other: Rival) -> RecordID?
  /// Whether it goes on waiting for one that has begun, since that may yet be cancelled.
  func outlasts(_ required: Rival) -> Bool
  /// Why the winner ends it, even if it has begun and whatever `mayExclude` says; nil if it does not.
  func interruption(by winner: Rival) -> Reason?

  /// Whether its failing says nothing to a user, and is recorded only for an explanation.
  var failsQuietly: Bool { get }

  /// Called for each change of its attempt's state, whoever made it.
  func stateDidChange()

  /// Called when a state reaches the log. It must run none of the app's code.
  func didAnnounce(_ state: GestureState)
  func act(_ message: ActionMessage)
  /// Called when its attempt is over, after which it can join again.
  func reset()
}

/// Decides between contenders that are ready at the same time. The greater wins.
public struct Rank: Comparable, Sendable {
  /// How far inside others it is. For UIKit's recognizers that is the depth of the view, but any order will do.
  package let depth: Int
  /// Among those of one depth, greater for one that was added later.
  package let order: Int

  package init(depth: Int, order: Int) {
    self.depth = depth
    self.order = order
  }

  public static func < (a: Rank, b: Rank) -> Bool { (a.depth, a.order) < (b.depth, b.order) }
}

/// The arbiter's leave for a contender to tell its targets.
package struct ActionMessage: Equatable, Sendable {
  package let state: GestureState
  /// Whether it is the first of its attempt.
  package let isFirst: Bool
  /// Whether it is the first of an attempt that had to wait.
  package let endsWait: Bool
}

extension Contender {
  package var failsQuietly: Bool { false }
  package func explainWait(for other: Rival) -> RecordID? { nil }
  package func outlasts(_ required: Rival) -> Bool { false }
  package func interruption(by winner: Rival) -> Reason? { nil }
}
