/// Decides which recognizers act. One that is ready and waits for nobody wins, and fails those that it may exclude.
///
/// Invariant: each attempt is announced as Ended, as Failed, or as Began, any number of Changed, then Ended or
/// Cancelled. The app's code runs inside every step and may change any recognizer, so each loop reads state afresh.
final class Arbiter {
  /// Recognizers in an attempt, in the order in which they got their first touch.
  var participants: [Recognizer] = []
  var needsPass: Bool = false
  let trace: Trace
  var hasNewcomers: Bool = false
  var lastMark: Int = 0

  private let delivery: Delivery
  /// Recognizers whose state was set since the last announcement, in that order. Both lists hold places in
  /// `participants`, which spares every event some reference counting; both are empty whenever one leaves.
  private var changes: [Int] = []
  private var actions: [(place: Int, state: GestureState)] = []
  private var hasNewlyFinished: Bool = false
  private var round: Int = 0

  init(trace: Trace, delivery: Delivery) { (self.trace, self.delivery) = (trace, delivery) }

  func removeAll() { participants = [] }

  func join(_ recognizer: Recognizer) {
    (recognizer.attempt.isActive, recognizer.attempt.place) = (true, participants.count)
    recognizer.attempt.depth = recognizer.view?.depth ?? 0
    participants.append(recognizer)
    trace.emit(.joined, .joined(recognizer.id))
    (hasNewcomers, needsPass) = (true, true)
  }

  func noteChange(of recognizer: Recognizer) {
    recognizer.attempt.changeIndex = changes.count
    changes.append(recognizer.attempt.place)
    needsPass = true
  }

  /// One action per event: a Changed that the app sets from inside an action is not sent again.
  func hasJustActed(_ recognizer: Recognizer) -> Bool { recognizer.attempt.actionRound == round }

  func reconcile() {
    while needsPass {
      if hasNewcomers { linkNewcomers() }
      let isContested = participants.contains { $0.isUndecided }
      if isContested { decide() }
      needsPass = false
      announce()
      if isContested { reportWaits() }
      sendActions()
      if hasNewlyFinished, !needsPass {
        hasNewlyFinished = false
        resetFinished()
      }
    }
    round += 1
  }

  /// Ends an attempt at once, from inside the setter that disables or removes the recognizer.
  func abort(_ recognizer: Recognizer, _ reason: Reason) {
    guard recognizer.attempt.isActive, !recognizer.attempt.announced.isFinal, recognizer.state != .failed else {
      return
    }
    guard recognizer.attempt.announced.isInProgress else { return recognizer.overrule(.failed, reason) }
    recognizer.overrule(.cancelled, reason)
    recognizer.attempt.changeIndex = -1
    log(recognizer, .cancelled, reason)
    if recognizer.attempt.hasSentAction { recognizer.sendAction(as: .cancelled) }
  }

  // MARK: Deciding

  private func decide() {
    for recognizer in participants where recognizer.attempt.announced.isInProgress { exclude(by: recognizer) }
    repeat {
      while let winner = nextWinner() {
        winner.attempt.hasWon = true
        noteRelease(of: winner)
        exclude(by: winner)
      }
    } while failDependentsOfWinners() || breakCycle()
  }

  /// The deepest, then the last added, of those that are ready and wait for nobody.
  private func nextWinner() -> Recognizer? {
    var best: Recognizer?
    for candidate in participants where candidate.isReady {
      if candidate.outranks(best), !candidate.waitsFor.contains(where: \.blocksDependents) { best = candidate }
    }
    return best
  }

  private func exclude(by winner: Recognizer) {
    lastMark += 1
    let mark = lastMark
    // A pair with a requirement between them is settled by that requirement.
    for linked in winner.waitsFor { linked.attempt.mark = mark }
    for linked in winner.awaitedBy { linked.attempt.mark = mark }
    for loser in participants where loser !== winner && loser.isUndecided && loser.attempt.mark != mark {
      guard !winner.state.isOut else { return }
      guard winner.mayExclude(loser), loser.isUndecided, !winner.state.isOut else { continue }
      loser.overrule(.failed, reason(for: loser, losingTo: winner))
    }
  }

  private func reason(for loser: Recognizer, losingTo winner: Recognizer) -> Reason {
    if loser.state == .possible || loser.attempt.didWait || winner.attempt.announced != .possible {
      Reason("exclusion.first", "$o recognized first", other: winner)
    } else if loser.outranks(winner) {
      Reason("exclusion.pairwise", "$o was ready at the same time, and was not prevented", other: winner)
    } else if winner.attempt.depth > loser.attempt.depth {
      Reason("exclusion.deepest", "$o was ready at the same time, on a deeper view", other: winner)
    } else {
      Reason("exclusion.last-added", "$o was ready at the same time, and was added later", other: winner)
    }
  }

  // MARK: Announcing

  private func announce() {
    for index in changes.indices {
      let recognizer = participants[changes[index]]
      guard recognizer.attempt.changeIndex == index else { continue }
      recognizer.attempt.changeIndex = -1
      let (state, isFirst) = (recognizer.state, recognizer.attempt.announced == .possible)
      if state.isOut, isFirst {
        log(recognizer, .failed, recognizer.reason)
      } else if recognizer.attempt.hasWon {
        if isFirst, recognizer.attempt.isContinuous { act(recognizer, .began, recognizer.beganReason) }
        if !isFirst || state == .ended { act(recognizer, state, recognizer.reason) }
      }
    }
    changes.clear()
  }

  private func act(_ recognizer: Recognizer, _ state: GestureState, _ reason: Reason) {
    if state != recognizer.attempt.announced || trace.wantsAllChanges { log(recognizer, state, reason) }
    actions.append((recognizer.attempt.place, state))
  }

  private func log(_ recognizer: Recognizer, _ state: GestureState, _ reason: Reason) {
    recognizer.attempt.announced = state
    if state.isFinal { hasNewlyFinished = true }
    trace.emit(.state, .state(recognizer.id, state, reason))
  }

  private func sendActions() {
    for index in actions.indices {
      let (recognizer, state) = (participants[actions[index].place], actions[index].state)
      let isFirst = !recognizer.attempt.hasSentAction
      // An earlier action of this pass may have disabled it.
      if recognizer.attempt.announced == .cancelled, state != .cancelled || isFirst { continue }
      (recognizer.attempt.hasSentAction, recognizer.attempt.actionRound) = (true, round)
      recognizer.sendAction(as: state)
      if state != .cancelled { delivery.takeTouches(for: recognizer, isFirstAction: isFirst) }
    }
    actions.clear()
  }
}

extension Recognizer {
  /// Whether it is still in the contest: Possible, waiting, or a winner that is not announced yet.
  final var isUndecided: Bool { attempt.announced == .possible && !attempt.state.isOut }

  final var isReady: Bool { isUndecided && attempt.state != .possible && !attempt.hasWon }

  final var blocksDependents: Bool { !attempt.announced.isFinal && !attempt.state.isOut }

  final func outranks(_ other: Recognizer?) -> Bool {
    guard let other else { return true }
    return (attempt.depth, additionNumber) > (other.attempt.depth, other.additionNumber)
  }

  fileprivate final func mayExclude(_ loser: Recognizer) -> Bool {
    guard let mine = view ?? formerView, let theirs = loser.view ?? loser.formerView else { return false }
    return (mine === theirs || mine.isDescendant(of: theirs) || theirs.isDescendant(of: mine))
      && ask(.canPrevent, [.object(loser)]) ?? canPrevent(loser)
      && loser.ask(.canBePrevented, [.object(self)]) ?? loser.canBePrevented(by: self)
      && !loser.delegateAllows(.shouldRecognizeSimultaneously, with: self)
      && !delegateAllows(.shouldRecognizeSimultaneously, with: loser)
  }
}
