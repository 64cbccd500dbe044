extension Rule {
  package static let touchMultiple: Rule = Rule(
    "touch.multiple", .documented, .apple("uiview/ismultipletouchenabled"),
    "By default a view hears of one finger at a time; its recognizers hear of all.")
  package static let touchExclusive: Rule = Rule(
    "touch.exclusive", .documented, .apple("uiview/isexclusivetouch"),
    "While an exclusive view has a finger, other views of its window get none.")
  package static let touchExclusiveBoth: Rule = Rule(
    "touch.exclusive-both", .assumed, .project, "An exclusive view gets no finger while another view has one.")
  package static let touchExclusiveRecognizers: Rule = Rule(
    "touch.exclusive-recognizers", .derived, .decompiled("UITouchesEvent"),
    "During an exclusive touch, only recognizers on that view and above it get new fingers.")
  package static let touchCancelled: Rule = Rule(
    "touch.cancelled", .documented, .guide, "A system cancellation cancels the touch for its view and its recognizers.")
  static let leaveRecognizers: Rule = Rule(
    "leave.recognizers", .assumed, .project,
    "With sources, the recognizers of a view that leaves the window are cancelled. Those above it keep the touch.")

  static let leaveTouch: Rule = Rule(
    "leave.touch", .assumed, .project, "Such a view gets touchesCancelled, and the touch is not hit-tested again.")

  package static let tapcountLimits: Constant = Constant(
    "tapcount.limits", 0.35, "s", .assumed, .project, "tapCount goes up for a touch that lands this soon after a lift.")
  package static let tapcountLimitsDistance: Constant = Constant(
    "tapcount.limits.distance", 45, "pt", .assumed, .project,
    "It must also land this near. A touch dragged further ends with a tapCount of 0.")
  package static let tapcountZero: Constant = Constant(
    "tapcount.zero", 1, "s", .reported,
    Source("discussions.unity.com/t/detect-a-tap-versus-standing-touch-on-iphone/7061"),
    "A touch held this long ends with a tapCount of 0.")
  package static let cancelTouches: Rule = Rule(
    "cancel.touches", .recorded, .touchArticle, "A recognizer sends its action, and then cancels the view's touches.")
  package static let delayBegan: Rule = Rule(
    "delay.began", .recorded, .touchArticle,
    "With delaysTouchesBegan, the view never hears of a touch that is recognized.")
  package static let delayEnded: Rule = Rule(
    "delay.ended", .derived, .decompiled("UIGestureRecognizer"),
    "A lift is held back until every recognizer that delays it has failed.")
  package static let delayDropped: Rule = Rule(
    "delay.dropped", .assumed, .project,
    "A recognizer that does not cancel touches still drops what it held; a dropped lift becomes a cancel.")
  package static let forwardDefault: Rule = Rule(
    "forward.default", .reported, Source("www.jianshu.com/p/c294d1bd963d"),
    "A responder passes touches on unless it overrides the method without super.", decidedBy: .keeper)
  package static let forwardOverride: Rule = Rule(
    "forward.override", .recorded, Source("logs at github.com/zhaoName/Notes"),
    "A stock view does nothing with a touch for which its override does not call super.")
  package static let forceScale: Constant = Constant(
    "force.scale", 6.667, .reported, Source("forums.developer.apple.com/message/105944"), "The greatest force.")

  /// Those above, and the rules that no reason names.
  package static let delivery: [Rule] = [
    touchMultiple,
    touchExclusive,
    touchExclusiveBoth,
    touchExclusiveRecognizers,
    Rule(
      "touch.phase-order", .derived, .decompiled("UITouchesEvent"),
      "In one event a recognizer hears of began, moved, ended and cancelled touches in that order."),
    touchCancelled,
    leaveRecognizers,
    leaveTouch,
    tapcountLimits,
    tapcountLimitsDistance,
    tapcountZero,
    cancelTouches,
    Rule(
      "cancel.off", .recorded, .touchArticle, "With cancelsTouchesInView false, the view's callback follows the action."
    ),
    delayBegan,
    delayEnded,
    Rule(
      "delay.released", .derived, .decompiled("UIGestureDelayedEventComponentDispatcher"),
      "A released touch arrives as its first Began, and at most one callback to catch up."),
    Rule(
      "delay.after-actions", .assumed, .project,
      "Held touches are released after the actions and cancellations of that event."),
    delayDropped,
    Rule(
      "delay.ignored", .documented, Source("UIGestureRecognizerSubclass.h"),
      "A recognizer neither delays nor cancels a touch that it ignores."),
    Rule(
      "chain.view", .documented, .next, "After a view comes its controller if it has one, then its superview."),
    Rule(
      "chain.window", .documented, .next, "After the window come the application and its delegate."),
    Rule(
      "chain.window-scene", .recorded, Source("a chain printed in a published console log; observation 7"),
      "From iOS 13 the window scene comes between the window and the application."),
    Rule(
      "chain.nil-target", .documented, Source("Apple's documentation, as quoted at github.com/zhaoName/Notes"),
      "An action with no target goes to the first responder up the chain that has the selector."),
    forwardDefault,
    forwardOverride,
    Rule(
      "forward.began", .assumed, .project, "A touch's later callbacks go no further up the chain than its Began did."),
    forceScale,
  ]
}
