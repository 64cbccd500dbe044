extension Rule {
  static let delivery: [Rule] = [
    Rule(
      "touch.multiple", .documented, Source("developer.apple.com/documentation/uikit/uiview/ismultipletouchenabled"),
      "By default a view hears of one finger at a time; its recognizers hear of all."),
    Rule(
      "touch.exclusive", .documented, Source("developer.apple.com/documentation/uikit/uiview/isexclusivetouch"),
      "While an exclusive view has a finger, other views of its window get none."),
    Rule("touch.exclusive-both", .assumed, .project, "An exclusive view gets no finger while another view has one."),
    Rule(
      "touch.exclusive-recognizers", .derived, .decompiled("UITouchesEvent"),
      "During an exclusive touch, only recognizers on that view and above it get new fingers."),
    Rule(
      "touch.phase-order", .derived, .decompiled("UITouchesEvent"),
      "In one event a recognizer hears of began, moved, ended and cancelled touches in that order."),
    Rule(
      "touch.cancelled", .documented, .guide,
      "A system cancellation cancels the touch for its view and its recognizers."),
    Rule(
      "tapcount.limits", .assumed, .project, "tapCount goes up for a touch that lands this soon after a lift.",
      \Constants.tapCountInterval, "s"),
    Rule(
      "tapcount.limits.distance", .assumed, .project,
      "It must also land this near. A touch dragged further ends with a tapCount of 0.", \Constants.tapCountDistance,
      "pt"),
    Rule(
      "tapcount.zero", .reported, Source("discussions.unity.com/t/detect-a-tap-versus-standing-touch-on-iphone/7061"),
      "A touch held this long ends with a tapCount of 0.", \Constants.tapCountHold, "s"),
    Rule(
      "cancel.touches", .recorded, .touchArticle, "A recognizer sends its action, and then cancels the view's touches."),
    Rule(
      "cancel.off", .recorded, .touchArticle, "With cancelsTouchesInView false, the view's callback follows the action."
    ),
    Rule(
      "delay.began", .recorded, .touchArticle,
      "With delaysTouchesBegan, the view never hears of a touch that is recognized."),
    Rule(
      "delay.ended", .derived, .decompiled("UIGestureRecognizer"),
      "A lift is held back until every recognizer that delays it has failed."),
    Rule(
      "delay.released", .derived, .decompiled("UIGestureDelayedEventComponentDispatcher"),
      "A released touch arrives as its first Began, and at most one callback to catch up."),
    Rule(
      "delay.after-actions", .assumed, .project,
      "Held touches are released after the actions and cancellations of that event."),
    Rule(
      "delay.dropped", .assumed, .project,
      "A recognizer that does not cancel touches still drops what it held; a dropped lift becomes a cancel."),
    Rule(
      "delay.ignored", .documented, Source("UIGestureRecognizerSubclass.h"),
      "A recognizer neither delays nor cancels a touch that it ignores."),
    Rule("chain.view", .documented, .next, "After a view comes its controller if it has one, then its superview."),
    Rule(
      "chain.window", .documented, .next,
      "After the window come the window scene (from iOS 13), the application and its delegate."),
    Rule(
      "chain.nil-target", .documented, .guide,
      "An action with no target goes to the first responder up the chain that has the selector."),
    Rule(
      "forward.default", .reported, .touchArticle,
      "A responder passes touches on unless it overrides the method without super."),
    Rule(
      "forward.began", .assumed, .project, "A touch's later callbacks go no further up the chain than its Began did."),
    Rule("forward.control", .derived, .decompiled("UIControl"), "A control keeps the touches that it tracks."),
    Rule("forward.scroll", .derived, .decompiled("UIScrollView"), "Touches stop at a scroll view."),
  ]
}
