/// Decides which contenders act. One that is ready and waits for nobody wins, and fails those that it may exclude.
///
/// Contenders say what they want at any time, and `reconcile` then settles it. The app's code runs inside each of its
/// steps and may change any contender, so each loop reads state afresh.
package final class Arbiter<Member: Contender> where Member.Rival == Member {
  private struct QueuedAction {
    let attempt: Unowned<Attempt<Member>>
    let message: ActionMessage
  }

  /// False while there is something for `reconcile` to do.
  package private(set) var isSettled: Bool = true

  private let trace: Trace
  /// In the order in which they joined.
  private let attempts: UnownedList<Attempt<Member>> = UnownedList()
  /// The attempts that have news, in the order of their last changes.
  private let news: UnownedList<Attempt<Member>> = UnownedList()
  private var actions: [QueuedAction] = []
  private var hasNewcomers: Bool = false
  private var hasNewlyFinished: Bool = false
  /// Counts calls of `reconcile`.
  private var round: Int = 0

  package init(trace: Trace) { self.trace = trace }

  /// Those that are in an attempt, in the order in which they joined.
  package var members: [Member] { attempts.all.map(\.member) }

  /// The same, with no list made. The body must not reconcile.
  @inline(__always)
  func forEachMember(_ body: (Member) -> Void) {
    attempts.each { $0.contender.lend(to: body) }
  }

  // MARK: What contenders ask

  /// Starts an attempt, which the member must keep until its reset.
  package func join(_ member: Member, rank: Rank) -> Attempt<Member> {
    assert(member.attempt == nil, "a contender has one attempt at a time")
    let attempt = Attempt(of: member, rank: rank, decision: trace.reserveID())
    attempts.append(attempt)
    hasNewcomers = true
    isSettled = false
    return attempt
  }

  /// Moves an attempt to a state that may follow its own. Nobody hears of it before `reconcile`.
  package func set(_ attempt: Attempt<Member>, to state: GestureState, _ reason: Reason) {
    // One action per event: a Changed that is set from inside an action is not sent again.
    if state == .changed, attempt.lastActionRound == round { return }
    enlist(attempt)
    if state.isOut {
      attempt.drop(as: state, reason)
    } else if attempt.state == .possible {
      attempt.claim(state, reason)
    } else {
      attempt.advance(to: state, reason)
    }
  }

  /// Ends an attempt whatever its state. One in progress is cancelled at once, and its targets are told.
  package func abort(_ attempt: Attempt<Member>, _ reason: Reason) {
    guard !attempt.isFinished, attempt.state != .failed else { return }
    guard attempt.isInProgress else { return set(attempt, to: .failed, reason) }
    let hasActed = attempt.lastActionRound != nil
    news.removeAll { $0 === attempt }
    isSettled = false
    attempt.drop(as: .cancelled, reason)
    attempt.announce { log($0, of: attempt) }
    if hasActed { attempt.member.act(ActionMessage(state: .cancelled, isFirst: false, endsWait: false)) }
  }

  /// Makes a new requirement count in the attempts that are under way.
  package func link(_ dependent: Member, to required: Member) {
    guard let waiting = dependent.attempt, waiting.links.isOpen else { return }
    guard let awaited = required.attempt, awaited.links.isOpen, required.canBeRequiredToFail else { return }
    waiting.require(toFail: awaited)
    isSettled = false
  }

  // MARK: Reconciling

  package func reconcile() {
    while !isSettled {
      if hasNewcomers { linkNewcomers() }
      let isContested = attempts.contains { $0.isUndecided }
      if isContested { decide() }
      isSettled = true
      announce()
      if isContested { reportWaits() }
      sendActions()
      if hasNewlyFinished, isSettled { resetFinished() }
    }
    round += 1
    assert(news.isEmpty && actions.isEmpty, "every change has been announced")
    assert(attempts.all.allSatisfy { $0.links.isOpen && $0.member.attempt === $0 }, "only live attempts remain")
    assert(attempts.all.allSatisfy { !$0.isReady || ($0.isBlocked && $0.wait != nil) }, "whoever is ready has to wait")
  }

  /// Says which attempts the end of the script leaves undecided.
  func reportUndecided(hasFingerDown: Bool) {
    for attempt in attempts.all where attempt.isUndecided {
      trace.emit(
        .unfinished, id: attempt.decision, about: attempt.member.identity,
        .unfinished(attempt.isReady ? .waiting : .possible(hasFingerDown: hasFingerDown)),
        causes: attempt.isReady ? [attempt.wait] + attempt.blockers.map(\.decision) : [])
    }
  }

  /// Call it before the attempt changes.
  private func enlist(_ attempt: Attempt<Member>) {
    if attempt.hasNews { news.removeAll { $0 === attempt } }
    news.append(attempt)
    isSettled = false
  }

  // MARK: Requirements

  /// Links each attempt that has just joined with those that are already taking part.
  private func linkNewcomers() {
    hasNewcomers = false
    let hasQuestions = attempts.contains { $0.contender.lend(to: \.hasFailureQuestions) }
    attempts.each { newcomer in
      guard !newcomer.links.isOpen else { return }
      newcomer.links.isOpen = true
      newcomer.contender.lend(to: linkByRequirements)
      if hasQuestions { linkByQuestions(newcomer) }
    }
  }

  private func linkByRequirements(_ member: Member) {
    for required in member.requirements { link(member, to: required.object) }
    for dependent in member.dependents { link(dependent.object, to: member) }
  }

  private func linkByQuestions(_ newcomer: Attempt<Member>) {
    attempts.each { other in
      guard other.links.isOpen, other !== newcomer else { return }
      askWhether(newcomer, waitsFor: other)
      askWhether(other, waitsFor: newcomer)
    }
  }

  private func askWhether(_ dependent: Attempt<Member>, waitsFor required: Attempt<Member>) {
    guard dependent.blocksDependents, required.blocksDependents else { return }
    if dependent.member.shouldWait(for: required.member) { link(dependent.member, to: required.member) }
  }

  /// - Returns: Whether any failed, which may release others.
  private func failDependentsOfWinners() -> Bool {
    var didFail = false
    attempts.each { dependent in
      guard dependent.isUndecided, !dependent.hasRecognized, !dependent.links.required.isEmpty else { return }
      guard let winner = dependent.links.required.lazy.map(\.object).first(where: dependent.hasLost) else { return }
      let reason = winner.reason(.waitLost, "it requires {other} to fail, and {other} recognized")
      enlist(dependent)
      dependent.drop(as: .failed, reason, note: dependent.member.explainWait(for: winner.member))
      didFail = true
    }
    return didFail
  }

  /// Frees the best of those that wait for one another.
  /// - Returns: Whether there was one.
  private func breakCycle() -> Bool {
    guard let freed = bestReady(where: \.isDeadlocked) else { return false }
    freed.stopWaiting()
    return true
  }

  // MARK: Deciding

  private func decide() {
    attempts.each { if $0.isInProgress { exclude(by: $0) } }
    repeat {
      while let winner = bestReady(where: { !$0.isBlocked }) {
        winner.win()
        release(winner)
        interrupt(by: winner)
        exclude(by: winner)
      }
    } while failDependentsOfWinners() || breakCycle()
  }

  /// The ready attempt of the highest rank that passes the test.
  private func bestReady(where isEligible: (Attempt<Member>) -> Bool) -> Attempt<Member>? {
    var best: Attempt<Member>?
    attempts.each { candidate in
      guard candidate.isReady else { return }
      if let best, candidate.rank <= best.rank { return }
      if isEligible(candidate) { best = candidate }
    }
    return best
  }

  /// Puts a winner's record after the failure that released it.
  private func release(_ winner: Attempt<Member>) {
    let loser = winner.links.required.last { $0.object.state.isOut && $0.object.hasNews }?.object
    guard loser != nil || winner.wait != nil else { return }
    enlist(winner)
    let reason = loser?.reason(.waitReleased, "its wait ended when {other} failed")
    winner.release(reason ?? Reason(.waitCounts, "nothing that it requires to fail is still active"))
  }

  private func interrupt(by winner: Attempt<Member>) {
    attempts.each { other in
      guard other !== winner, !other.state.isFinal else { return }
      guard let reason = other.interruption(by: winner) else { return }
      set(other, to: other.isInProgress ? .cancelled : .failed, reason)
    }
  }

  private func exclude(by winner: Attempt<Member>) {
    // A pair with a requirement between them is settled by that requirement. One that an answer adds comes too late.
    let links = winner.links
    attempts.each { loser in
      guard loser.isUndecided, loser !== winner, !links.lead(to: loser), !winner.state.isOut else { return }
      // Whoever answers may change either of the two.
      guard winner.mayExclude(loser), loser.isUndecided, !winner.state.isOut else { return }
      let reason = reason(for: loser, losingTo: winner)
      enlist(loser)
      let note = loser.contender.lend { lost in winner.contender.lend(to: lost.explainDefeat(by:)) }
      loser.drop(as: .failed, reason, note: note)
    }
  }

  private func reason(for loser: Attempt<Member>, losingTo winner: Attempt<Member>) -> Reason {
    let isTie = loser.state != .possible && loser.wait == nil && !winner.isInProgress
    guard isTie else { return winner.reason(.exclusionFirst, "{other} recognized first") }
    if loser.rank > winner.rank {
      return winner.reason(.exclusionPairwise, "{other} was ready at the same time, and was not prevented")
    }
    if winner.rank.depth > loser.rank.depth {
      return winner.reason(.exclusionDeepest, "{other} was ready at the same time, on a deeper view")
    }
    return winner.reason(.exclusionLastAdded, "{other} was ready at the same time, and was added later")
  }

  // MARK: Announcing

  private func announce() {
    news.each { attempt in
      attempt.announce { announcement in
        log(announcement, of: attempt)
        attempt.contender.lend { $0.didAnnounce(announcement.state) }
        guard announcement.state != .failed else { return }
        let endsWait = announcement.isFirst && attempt.wait != nil
        let message = ActionMessage(state: announcement.state, isFirst: announcement.isFirst, endsWait: endsWait)
        actions.append(QueuedAction(attempt: Unowned(attempt), message: message))
      }
    }
    news.clear()
  }

  private func log(_ announcement: Attempt<Member>.Announcement, of attempt: Attempt<Member>) {
    if announcement.state.isFinal { hasNewlyFinished = true }
    if announcement.state == .failed, !trace.isExplaining, attempt.contender.lend(to: \.failsQuietly) { return }
    guard !announcement.isRepeat || trace.includesAllChanges else { return }
    if trace.handsOver(announcement.state, of: attempt.contender.lend(to: \.identity)) { return }
    guard let reason = attempt.reason(for: announcement) else { return }
    trace.emit(
      .state, id: announcement.isFirst ? attempt.decision : nil, about: attempt.member.identity,
      .state(announcement.state, reason),
      causes: announcement.isFirst ? [attempt.wait, reason.cause, attempt.defeatNote] : [])
  }

  private func reportWaits() {
    attempts.each { attempt in
      guard attempt.isReady, attempt.wait == nil else { return }
      let record = trace.reserveID()
      attempt.startWaiting(record: record)
      trace.emit(
        .wait, id: record, about: attempt.member.identity, .wait(for: attempt.blockerIdentities),
        causes: attempt.blockers.map { attempt.member.explainWait(for: $0.member) })
    }
  }

  private func sendActions() {
    for index in actions.indices {
      let action = actions[index]
      action.attempt.lend { send(action.message, of: $0) }
    }
    actions.clear()
  }

  private func send(_ message: ActionMessage, of attempt: Attempt<Member>) {
    // An earlier action of this pass may have aborted it.
    let wasAborted = attempt.isFinished && attempt.state == .cancelled
    if wasAborted, message.state != .cancelled { return }
    attempt.noteAction(inRound: round)
    attempt.contender.lend { $0.act(message) }
  }

  // MARK: Resetting

  /// Resets each finished attempt that no chain of requirements ties to an unfinished one.
  ///
  /// Those that stay keep their order. The rest are swapped behind them, and reset from the end. An app that prints in
  /// `reset` sees that order, and so do its goldens.
  private func resetFinished() {
    hasNewlyFinished = false
    var linked: [Attempt<Member>] = []
    attempts.each { if !$0.isFinished, !$0.links.isEmpty { linked.append($0) } }
    let tied = Attempt.connected(to: linked)
    var stayingCount = 0
    for index in 0..<attempts.count {
      let isOver = attempts.lend(at: index) { $0.isFinished && !tied.contains(ObjectIdentifier($0)) }
      if isOver {
        attempts.lend(at: index) { $0.links.isOpen = false }
      } else {
        attempts.swapAt(stayingCount, index)
        stayingCount += 1
      }
    }
    while attempts.count > stayingCount {
      // The reset ends the attempt's life.
      let contender = attempts.removeLast().lend(to: \.contender)
      contender.lend { $0.reset() }
    }
  }
}

extension Attempt {
  /// A reason that names this attempt's contender, and links to its decision.
  func reason(_ rule: Rule, _ phrase: StaticString) -> Reason {
    Reason(rule, phrase, other: contender.lend(to: \.identity), cause: decision)
  }

  @inline(__always)
  fileprivate func mayExclude(_ other: Attempt) -> Bool where Member.Rival == Member {
    contender.lend { own in other.contender.lend { own.mayExclude($0) } }
  }

  @inline(__always)
  fileprivate func interruption(by winner: Attempt) -> Reason? where Member.Rival == Member {
    contender.lend { own in winner.contender.lend { own.interruption(by: $0) } }
  }

  fileprivate var blockerIdentities: [Identity] { Set(blockers.map(\.member.identity)).sorted { $0.id < $1.id } }
}
