/// Failure requirements. The links of one attempt are in `waitsFor` and `awaitedBy`, and go with the reset.
extension Arbiter {
  /// Links each recognizer that has just got its first touch with those that are already taking part.
  func linkNewcomers() {
    hasNewcomers = false
    let anyoneAsks = participants.contains { $0.hasFailureQuestions }
    for newcomer in participants where !newcomer.attempt.hasBeenLinked {
      newcomer.attempt.hasBeenLinked = true
      for required in newcomer.requirements where required.attempt.hasBeenLinked { link(newcomer, to: required) }
      for dependent in newcomer.dependents where dependent.attempt.hasBeenLinked { link(dependent, to: newcomer) }
      guard anyoneAsks else { continue }
      for other in participants where other.attempt.hasBeenLinked && other !== newcomer {
        askWhether(newcomer, requires: other)
        askWhether(other, requires: newcomer)
      }
    }
  }

  private func askWhether(_ dependent: Recognizer, requires required: Recognizer) {
    guard dependent.blocksDependents, required.blocksDependents else { return }
    let isWanted = dependent.delegateAllows(.shouldRequireFailureOf, with: required)
    if required.delegateAllows(.shouldBeRequiredToFailBy, with: dependent) || isWanted { link(dependent, to: required) }
  }

  func link(_ dependent: Recognizer, to required: Recognizer) {
    guard required.canBeRequiredToFail else { return }
    dependent.waitsFor.append(required)
    required.awaitedBy.append(dependent)
    needsPass = true
  }

  /// Puts a released winner's record after the failure that released it.
  func noteRelease(of winner: Recognizer) {
    let cause = winner.waitsFor.last { $0.state.isOut && $0.attempt.changeIndex >= 0 }
    guard cause != nil || winner.attempt.didWait else { return }
    if winner.attempt.didWait {
      let reason =
        cause.map { Reason("wait.released", "its wait ended when $o failed", other: $0) }
        ?? Reason("wait.counts", "nothing that it requires to fail is still active")
      winner.beganReason = reason
      if !winner.attempt.isContinuous { winner.reason = reason }
    }
    noteChange(of: winner)
  }

  /// - Returns: Whether any failed, which may release others.
  func failDependentsOfWinners() -> Bool {
    var didFail = false
    for dependent in participants where !dependent.waitsFor.isEmpty && dependent.isUndecided {
      guard !dependent.attempt.hasWon,
        let winner = dependent.waitsFor.first(where: { $0.attempt.hasWon && $0.blocksDependents })
      else { continue }
      dependent.overrule(.failed, Reason("wait.lost", "it requires $o to fail, and $o recognized", other: winner))
      didFail = true
    }
    return didFail
  }

  /// Frees one recognizer whose only blockers have Ended and are themselves waiting for it.
  func breakCycle() -> Bool {
    var best: Recognizer?
    for candidate in participants where candidate.isReady && candidate.outranks(best) {
      guard candidate.waitsFor.allSatisfy({ !$0.blocksDependents || $0.state == .ended }) else { continue }
      let mark = markAll(from: [candidate]) { $0.awaitedBy.filter(\.isReady) }
      if candidate.waitsFor.allSatisfy({ !$0.blocksDependents || $0.attempt.mark == mark }) { best = candidate }
    }
    best?.waitsFor.removeAll(where: \.blocksDependents)
    return best != nil
  }

  func reportWaits() {
    for recognizer in participants where recognizer.isReady && !recognizer.attempt.didWait {
      recognizer.attempt.didWait = true
      trace.emit(
        .wait, .wait(recognizer.id, for: Set(recognizer.waitsFor.filter(\.blocksDependents).map(\.id)).sorted()))
    }
  }

  /// Resets each finished recognizer that no chain of requirements ties to an unfinished one.
  func resetFinished() {
    let tied = participants.filter { !$0.attempt.announced.isFinal && !($0.waitsFor.isEmpty && $0.awaitedBy.isEmpty) }
    let mark = markAll(from: tied) {
      $0.waitsFor.isEmpty ? $0.awaitedBy : $0.awaitedBy.isEmpty ? $0.waitsFor : $0.waitsFor + $0.awaitedBy
    }
    var kept = 0
    for index in participants.indices {
      let recognizer = participants[index]
      if recognizer.attempt.announced.isFinal, recognizer.attempt.mark != mark {
        (recognizer.attempt.isActive, recognizer.attempt.hasBeenLinked) = (false, false)
      } else {
        participants.swapAt(kept, index)
        (recognizer.attempt.place, kept) = (kept, kept + 1)
      }
    }
    while participants.count > kept {
      let finished = participants.removeLast()
      finished.finishAttempt()
    }
  }

  private func markAll(from start: consuming [Recognizer], along neighbours: (Recognizer) -> [Recognizer]) -> Int {
    lastMark += 1
    var pending = start
    for recognizer in pending { recognizer.attempt.mark = lastMark }
    while let recognizer = pending.popLast() {
      for neighbour in neighbours(recognizer) where neighbour.attempt.mark != lastMark {
        neighbour.attempt.mark = lastMark
        pending.append(neighbour)
      }
    }
    return lastMark
  }
}
