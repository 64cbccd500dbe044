extension Rule {
  package static let eventCollect: Rule = Rule(
    "event.collect", .derived, .decompiled("UITouchesEvent"),
    "A new touch goes to the enabled recognizers of the hit view and its ancestors.")
  package static let exclusionFirst: Rule = Rule(
    "exclusion.first", .documented, .wwdc10, "The recognizer that is ready first fails the others.", decidedBy: .rival)
  package static let exclusionDeepest: Rule = Rule(
    "exclusion.deepest", .documented, .wwdc10, "In a tie, the recognizer on the deepest view wins.", decidedBy: .rival)
  package static let exclusionLastAdded: Rule = Rule(
    "exclusion.last-added", .documented, .wwdc10, "In a tie on one view, the recognizer added last wins.",
    decidedBy: .rival)
  package static let exclusionPairwise: Rule = Rule(
    "exclusion.pairwise", .reported, Source("mzph.cn/bicheng/37242.shtml"),
    "Each pair is decided by itself, and a loser excludes nobody.", decidedBy: .rival)
  package static let delegateShouldReceive: Rule = Rule(
    "delegate.should-receive", .derived, .decompiled("UIGestureRecognizer"),
    "shouldReceiveTouch is asked once for each new touch; a no changes no state.", decidedBy: .objector)
  package static let delegateViewVeto: Rule = Rule(
    "delegate.view-veto", .derived, .decompiled("UIGestureRecognizer"),
    "The hit view can refuse a recognizer that would cancel its touches.", decidedBy: .objector)
  package static let delegateShouldBegin: Rule = Rule(
    "delegate.should-begin", .derived, .decompiled("UIGestureRecognizer"),
    "shouldBegin is asked when the recognizer tries to leave Possible; a no fails it.", decidedBy: .objector)
  package static let waitState: Rule = Rule(
    "wait.state", .derived, .decompiled("UIGestureRecognizer"),
    "A waiting recognizer's state advances, though it sends no action.", decidedBy: .rival)
  package static let waitCounts: Rule = Rule(
    "wait.counts", .derived, .decompiled("UIGestureRecognizer"),
    "Only a recognizer that has a touch and is unfinished makes others wait.")
  package static let waitLost: Rule = Rule(
    "wait.lost", .derived, .decompiled("UIGestureRecognizer"),
    "When the required recognizer recognizes, its dependents fail.", decidedBy: .rival)
  package static let waitReleased: Rule = Rule(
    "wait.released", .derived, .decompiled("UIGestureRecognizer"),
    "After a wait the first action reads Began, with Ended straight after if the touch is over.")
  package static let waitForever: Rule = Rule(
    "wait.forever", .documented, .wwdc17, "A required recognizer that never finishes blocks its dependents for good.",
    decidedBy: .rival)
  package static let stateSet: Rule = Rule(
    "state.set", .derived, .decompiled("UIGestureRecognizer"),
    "A state that the app sets is corrected to a legal one, or ignored once the attempt is over.", decidedBy: .objector)
  package static let stateChanged: Rule = Rule(
    "state.changed", .derived, .decompiled("UIGestureRecognizer"),
    "Each event after Began makes a recognizer Changed, with one action.")
  package static let stateLifted: Rule = Rule(
    "state.lifted", .assumed, .project, "A continuous recognizer that is still Possible fails when its touch ends.")
  package static let resetTouches: Rule = Rule(
    "reset.touches", .derived, .decompiled("UIGestureRecognizer"),
    "A finished recognizer takes no touch before its reset.")
  package static let disableCancels: Rule = Rule(
    "disable.cancels", .derived, .decompiled("UIGestureRecognizer"),
    "Disabling a recognizer fails or cancels it inside the setter.")
  package static let disableRemoved: Rule = Rule(
    "disable.removed", .derived, .decompiled("UIGestureRecognizer"),
    "Removing a recognizer from its view acts as disabling it does.")

  /// Those above, and the rules that no reason names.
  package static let arbitration: [Rule] = [
    eventCollect,
    Rule(
      "event.reconcile", .documented, .wwdc17,
      "After the touches callbacks come requirements, exclusion, actions and last the views."),
    Rule(
      "event.timer", .derived, .decompiled("UIGestureEnvironment"),
      "Timers of one instant all fire before any is arbitrated."),
    Rule(
      "event.order", .assumed, .project,
      "A required recognizer is settled before its dependent, and every exclusion before any action."),
    exclusionFirst,
    exclusionDeepest,
    exclusionLastAdded,
    exclusionPairwise,
    Rule(
      "exclusion.asked-again", .documented, .wwdc17,
      "A recognizer in progress tries to exclude the others at each of its updates."),
    Rule(
      "exclusion.attempt", .assumed, .project,
      "A recognizer can be excluded from its first touch until its reset, also between taps."),
    Rule(
      "exclusion.siblings", .derived, .decompiled("UIGestureRecognizer"),
      "Recognizers conflict only if one's view is, or holds, the other's."),
    Rule(
      "exclusion.began", .derived, .decompiled("UIGestureRecognizer"),
      "A recognizer that has sent Began cannot be excluded."),
    Rule(
      "exclusion.can-prevent", .derived, .decompiled("UIGestureRecognizer"),
      "A no from canPrevent or canBePrevented spares the loser, and no delegate is asked."),
    Rule(
      "exclusion.simultaneous", .derived, .decompiled("UIGestureRecognizer"),
      "A yes from either delegate spares the loser; the loser's is asked first."),
    delegateShouldReceive,
    Rule(
      "delegate.requirements", .derived, .decompiled("UIGestureRecognizer"),
      "The two failure questions are asked once per pair and attempt."),
    delegateViewVeto,
    delegateShouldBegin,
    waitState,
    waitCounts,
    waitLost,
    waitReleased,
    waitForever,
    Rule(
      "wait.cycle", .assumed, .project,
      "Recognizers that require each other wait until they have Ended; then the tie-breaks pick one."),
    stateSet,
    stateChanged,
    stateLifted,
    Rule(
      "reset.when", .derived, .decompiled("UIGestureEnvironment"),
      "Finished recognizers that requirements link reset together, whether or not fingers are down."),
    resetTouches,
    Rule(
      "reset.state", .derived, .decompiled("UIGestureRecognizer"),
      "Inside reset, state still reads the last one before iOS 26, and Possible from then on."),
    disableCancels,
    disableRemoved,
    Rule(
      "disable.after-end", .assumed, Source("inferred from github.com/flutter/flutter/issues/158961"),
      "Before iOS 26, a recognizer that is set to Ended and removed in the same call still wins."),
  ]
}
