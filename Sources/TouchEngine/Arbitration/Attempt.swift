/// One contender's try at recognizing, from its first touch until its reset. Only the arbiter changes it.
///
/// Its `state` is UIKit's inner one, which advances even while it waits. The log and the targets hear of a state only
/// when it is *announced*. They hear Ended; or Failed; or Began, any number of Changed, and then Ended or Cancelled.
package final class Attempt<Member: Contender> {
  private enum Stage {
    /// It has not seen enough to decide.
    case possible
    /// It has seen its gesture, and needs the arbiter's leave to act.
    case ready(Claim)
    /// It has that leave. Until it is announced, another winner can still exclude it.
    case won(Claim)
    /// It gave up or lost before it was announced. Either is announced as Failed.
    case out(GestureState)
    /// Its Began has been announced.
    case inProgress(Progress)
    /// Its last state has been announced.
    case finished(GestureState)
  }

  private struct Claim {
    var state: GestureState
    /// Whether it passed through Began.
    let isContinuous: Bool
  }

  private struct Progress {
    var state: GestureState
    var announced: GestureState
    /// The arbiter's round in which it last sent an action.
    var lastActionRound: Int?
  }

  /// A state for the log and, unless it is Failed, for the targets.
  struct Announcement {
    let state: GestureState
    /// Whether it is the attempt's first.
    let isFirst: Bool
    /// Whether it only repeats Changed.
    let isRepeat: Bool
  }

  let contender: Unowned<Member>
  let rank: Rank
  /// The record of its first announced state, or else the one that says that it never had any.
  package let decision: RecordID
  /// The record of its wait, if it has had to.
  private(set) var wait: RecordID?
  /// Its contender's own note on why it was excluded.
  private(set) var defeatNote: RecordID?
  /// Whether its state has changed since the last announcement.
  private(set) var hasNews: Bool = false
  var links: RequirementLinks<Member> = RequirementLinks()

  private var stage: Stage = .possible
  /// Why it has its state, and why it left Possible.
  private var reason: Reason?
  private var openingReason: Reason?

  init(of member: Member, rank: Rank, decision: RecordID) {
    self.contender = Unowned(member)
    self.rank = rank
    self.decision = decision
  }

  // MARK: Questions

  var member: Member { contender.object }

  package var state: GestureState {
    switch stage {
    case .possible: .possible
    case .ready(let claim), .won(let claim): claim.state
    case .inProgress(let progress): progress.state
    case .out(let state), .finished(let state): state
    }
  }

  /// Whether it is still in the contest: Possible, waiting, or a winner that is not announced yet.
  var isUndecided: Bool {
    switch stage {
    case .possible, .ready, .won: true
    case .out, .inProgress, .finished: false
    }
  }

  var isReady: Bool { if case .ready = stage { true } else { false } }
  var isInProgress: Bool { if case .inProgress = stage { true } else { false } }
  var isFinished: Bool { if case .finished = stage { true } else { false } }

  /// Whether those that require it to fail must go on waiting.
  var blocksDependents: Bool { !isFinished && !state.isOut }

  /// Whether those that require it to fail have lost.
  var hasRecognized: Bool {
    switch stage {
    case .won: true
    case .inProgress(let progress): !progress.state.isOut
    case .possible, .ready, .out, .finished: false
    }
  }

  /// Nil unless it is in progress and has sent an action.
  var lastActionRound: Int? { if case .inProgress(let progress) = stage { progress.lastActionRound } else { nil } }

  // MARK: Changes

  /// Leaves Possible, for Began or for Ended.
  func claim(_ state: GestureState, _ reason: Reason) {
    assert(self.state == .possible && (state == .began || state == .ended), "only Possible leads to Began or Ended")
    stage = .ready(Claim(state: state, isContinuous: state == .began))
    openingReason = reason
    didChange(reason)
  }

  /// Goes on from Began or Changed, to Changed or to Ended.
  func advance(to state: GestureState, _ reason: Reason) {
    assert(self.state.isInProgress && (state == .changed || state == .ended), "only a gesture in progress advances")
    switch stage {
    case .ready(let claim): stage = .ready(Claim(state: state, isContinuous: claim.isContinuous))
    case .won(let claim): stage = .won(Claim(state: state, isContinuous: claim.isContinuous))
    case .inProgress: setProgress(to: state)
    case .possible, .out, .finished: return
    }
    didChange(reason)
  }

  /// Fails, or is cancelled.
  func drop(as state: GestureState, _ reason: Reason, note: RecordID? = nil) {
    assert(state.isOut && !isFinished, "a finished attempt cannot change")
    assert(state == .cancelled || !isInProgress, "what has been announced as Began cannot fail")
    if isInProgress { setProgress(to: state) } else { stage = .out(state) }
    defeatNote = note
    didChange(reason)
  }

  func startWaiting(record: RecordID) {
    assert(isReady && wait == nil, "only a ready attempt waits, and only once")
    wait = record
  }

  func win() {
    guard case .ready(let claim) = stage else { return assertionFailure("only a ready attempt can win") }
    stage = .won(claim)
  }

  /// Makes a winner news again. After a wait, the end of that wait is its reason for acting.
  func release(_ reason: Reason) {
    guard case .won(let claim) = stage else { return assertionFailure("only a winner is released") }
    hasNews = true
    guard wait != nil else { return }
    openingReason = reason
    if !claim.isContinuous { self.reason = reason }
  }

  func noteAction(inRound round: Int) {
    guard case .inProgress(var progress) = stage else { return }
    progress.lastActionRound = round
    stage = .inProgress(progress)
  }

  /// Makes its news public: nothing while it waits, and Began with Ended if the whole gesture passed in the wait.
  func announce(_ publish: (Announcement) -> Void) {
    assert(hasNews, "only a change is announced")
    hasNews = false
    switch stage {
    case .possible, .ready, .finished:
      return
    case .out(let state):
      stage = .finished(state)
      publish(Announcement(state: .failed, isFirst: true, isRepeat: false))
    case .won(let claim):
      let progress = Progress(state: claim.state, announced: .began)
      stage = claim.state == .ended ? .finished(.ended) : .inProgress(progress)
      if claim.isContinuous {
        publish(Announcement(state: .began, isFirst: true, isRepeat: false))
      }
      if claim.state == .ended {
        publish(Announcement(state: .ended, isFirst: !claim.isContinuous, isRepeat: false))
      }
    case .inProgress(var progress):
      let isRepeat = progress.state == progress.announced
      progress.announced = progress.state
      stage = progress.state.isFinal ? .finished(progress.state) : .inProgress(progress)
      publish(Announcement(state: progress.state, isFirst: false, isRepeat: isRepeat))
    }
  }

  func reason(for announcement: Announcement) -> Reason? { announcement.state == .began ? openingReason : reason }

  private func setProgress(to state: GestureState) {
    guard case .inProgress(var progress) = stage else { return }
    progress.state = state
    stage = .inProgress(progress)
  }

  private func didChange(_ reason: Reason) {
    self.reason = reason
    hasNews = true
    contender.lend { $0.stateDidChange() }
  }
}
