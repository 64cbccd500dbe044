extension Rule {
  static let arbitration: [Rule] = [
    Rule(
      "event.collect", .derived, .decompiled("UITouchesEvent"),
      "A new touch goes to the enabled recognizers of the hit view and its ancestors."),
    Rule(
      "event.reconcile", .documented, .wwdc17,
      "After the touches callbacks come requirements, exclusion, actions and last the views."),
    Rule(
      "event.timer", .derived, .decompiled("UIGestureEnvironment"),
      "Timers of one instant all fire before any is arbitrated."),
    Rule(
      "event.order", .assumed, .project,
      "A required recognizer is settled before its dependent, and every exclusion before any action."),
    Rule("exclusion.first", .documented, .wwdc10, "The recognizer that is ready first fails the others."),
    Rule("exclusion.deepest", .recorded, .wwdc10, "In a tie, the recognizer on the deepest view wins."),
    Rule("exclusion.last-added", .documented, .wwdc10, "In a tie on one view, the recognizer added last wins."),
    Rule(
      "exclusion.pairwise", .reported, Source("mzph.cn/bicheng/37242.shtml"),
      "Each pair is decided by itself, and a loser excludes nobody."),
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
    Rule(
      "delegate.should-receive", .derived, .decompiled("UIGestureRecognizer"),
      "shouldReceiveTouch is asked once for each new touch; a no changes no state."),
    Rule(
      "delegate.requirements", .derived, .decompiled("UIGestureRecognizer"),
      "The two failure questions are asked once per pair and attempt."),
    Rule(
      "delegate.view-veto", .derived, .decompiled("UIGestureRecognizer"),
      "The hit view can refuse a recognizer that would cancel its touches."),
    Rule(
      "delegate.should-begin", .derived, .decompiled("UIGestureRecognizer"),
      "shouldBegin is asked when the recognizer tries to leave Possible; a no fails it."),
    Rule(
      "wait.state", .derived, .decompiled("UIGestureRecognizer"),
      "A waiting recognizer's state advances, though it sends no action."),
    Rule(
      "wait.counts", .derived, .decompiled("UIGestureRecognizer"),
      "Only a recognizer that has a touch and is unfinished makes others wait."),
    Rule(
      "wait.lost", .derived, .decompiled("UIGestureRecognizer"),
      "When the required recognizer recognizes, its dependents fail."),
    Rule(
      "wait.released", .derived, .decompiled("UIGestureRecognizer"),
      "After a wait the first action reads Began, with Ended straight after if the touch is over."),
    Rule(
      "wait.forever", .documented, .wwdc17, "A required recognizer that never finishes blocks its dependents for good."),
    Rule(
      "wait.cycle", .assumed, .project,
      "Recognizers that require each other wait until they have Ended; then the tie-breaks pick one."),
    Rule(
      "state.set", .derived, .decompiled("UIGestureRecognizer"),
      "A state that the app sets is corrected to a legal one, or ignored once the attempt is over."),
    Rule(
      "state.changed", .derived, .decompiled("UIGestureRecognizer"),
      "Each event after Began makes a recognizer Changed, with one action."),
    Rule(
      "state.lifted", .assumed, .project, "A continuous recognizer that is still Possible fails when its touch ends."),
    Rule(
      "reset.when", .derived, .decompiled("UIGestureEnvironment"),
      "Finished recognizers that requirements link reset together, whether or not fingers are down."),
    Rule(
      "reset.touches", .derived, .decompiled("UIGestureRecognizer"),
      "A finished recognizer takes no touch before its reset."),
    Rule(
      "reset.state", .derived, .decompiled("UIGestureRecognizer"),
      "Inside reset, state still reads the last one before iOS 26, and Possible from then on."),
    Rule(
      "disable.cancels", .derived, .decompiled("UIGestureRecognizer"),
      "Disabling a recognizer fails or cancels it inside the setter."),
    Rule(
      "disable.removed", .derived, .decompiled("UIGestureRecognizer"),
      "Removing a recognizer from its view acts as disabling it does."),
    Rule(
      "disable.after-end", .assumed, Source("inferred from github.com/flutter/flutter/issues/158961"),
      "Before iOS 26, a recognizer that is set to Ended and removed in the same call still wins."),
  ]
}
