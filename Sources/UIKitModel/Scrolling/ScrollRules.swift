import TouchEngine

extension Rule {
  static let forwardScroll: Rule = Rule(
    "forward.scroll", .derived, .decompiled("UIScrollView"), "Touches stop at a scroll view.", decidedBy: .keeper)
  static let scrollDelay: Constant = Constant(
    "scroll.delay", 0.15, "s", .recorded, .touchArticle, "How long a scroll view holds a touch back from its content.")
  static let scrollDelayCheck: Rule = Rule(
    "scroll.delay-check", .derived, .decompiled("UIScrollViewDelayedTouchesBeganGestureRecognizer"),
    "A no from touchesShouldBegin keeps the touch from the content.")
  static let scrollDelayLift: Rule = Rule(
    "scroll.delay-lift", .derived, .decompiled("UIScrollViewDelayedTouchesBeganGestureRecognizer"),
    "A lift ends the delay.")
  static let scrollDelayOff: Rule = Rule(
    "scroll.delay-off", .derived, .decompiled("UIScrollViewDelayedTouchesBeganGestureRecognizer"),
    "With delaysContentTouches false there is no delay.")
  static let scrollDelayCross: Rule = Rule(
    "scroll.delay-cross", .derived, .decompiled("UIScrollViewDelayedTouchesBeganGestureRecognizer"),
    "Movement along an axis that cannot scroll ends the delay on one class of view, which is taken to be UIControl.")
  static let scrollDisabled: Rule = Rule(
    "scroll.disabled", .assumed, .project, "With scrolling off there is no delay.")
  static let scrollThreshold: Constant = Constant(
    "scroll.threshold", 10, "pt", .recorded, .probes, "Dragging begins at this distance, which is taken off the travel."
  )
  static let scrollBegin: Rule = Rule(
    "scroll.begin", .derived, .decompiled("UIScrollViewPanGestureRecognizer"),
    "A pan that cannot scroll that way stays Possible.")
  static let scrollCancelContent: Rule = Rule(
    "scroll.cancel-content", .derived, .decompiled("UIScrollViewPanGestureRecognizer"),
    "The pan and the pinch fail if they may not cancel the content's touch.")
  static let scrollShouldCancel: Rule = Rule(
    "scroll.should-cancel", .documented, .apple("uiscrollview/touchesshouldcancel(in:)"),
    "By default a control keeps a touch that it has been given.")
  static let scrollZoom: Rule = Rule(
    "scroll.zoom", .assumed, .project,
    "The pinch takes touches only if the view can zoom, and scales the first subview if a scene names none.")
  static let scrollLock: Constant = Constant(
    "scroll.lock", 2, .assumed, .project, "Directional lock picks an axis that has this many times the other's travel.")
  static let scrollReleaseVelocity: Constant = Constant(
    "scroll.release-velocity", 0.25, .derived, .decompiled("UIScrollView"),
    "The newest sample's share in the velocity at release.")
  static let scrollPause: Constant = Constant(
    "scroll.pause", 0.1, "s", .assumed, .project, "After a longer pause the velocity at release is zero.")
  static let scrollCoastMinimum: Constant = Constant(
    "scroll.coast-minimum", 250, "pt/s", .derived, .decompiled("UIScrollView"), "The least speed that coasts.")
  static let scrollCoast: Constant = Constant(
    "scroll.coast", 0.499, "s", .recorded, .probes, "The coasting distance is this times the speed less 10 pt/s.")
  static let scrollRubberBand: Constant = Constant(
    "scroll.rubber-band", 0.55, .recorded, .probes, "How closely the content follows the finger just past an edge.")
  static let scrollBounce: Constant = Constant(
    "scroll.bounce", 0.5, "s", .assumed, .project, "How long the content takes to spring back.")
  static let scrollPageTurn: Constant = Constant(
    "scroll.page-turn", 300, "pt/s", .derived, .decompiled("UIScrollView"), "A faster release turns the page.")
  static let scrollPageTurnDuration: Constant = Constant(
    "scroll.page-turn.duration", 0.3, "s", .assumed, .project, "How long a page takes to settle.")
  static let scrollTarget: Constant = Constant(
    "scroll.target.duration", 0.5, "s", .assumed, .project,
    "How long the content takes to reach a target of the delegate's.")

  static let scrollByCode: Constant = Constant(
    "scroll.by-code", 0.3, "s", .recorded, .probes,
    "How long an animated change of offset takes. It sends didScroll, and ends with didEndScrollingAnimation.")

  static let scrollCatch: Rule = Rule(
    "scroll.catch", .derived, .decompiled("UIScrollViewPanGestureRecognizer"),
    "A touch on a moving scroll view begins its pan at once, and never reaches the content.")
  static let nestedDecline: Rule = Rule(
    "nested.decline", .derived, .decompiled("UIScrollViewPanGestureRecognizer"),
    "An inner scroll view at its edge leaves the drag to an outer one on that axis.")
  static let nestedPagingParent: Rule = Rule(
    "nested.paging-parent", .derived, .decompiled("UIScrollViewPanGestureRecognizer"),
    "It takes the drag back from a paging parent if the finger turns round.")

  /// Those above, and the rules that no reason names.
  static let scrolling: [Rule] = [
    forwardScroll,
    scrollDelay,
    scrollDelayCheck,
    scrollDelayLift,
    scrollDelayOff,
    scrollDelayCross,
    scrollDisabled,
    scrollThreshold,
    Rule(
      "scroll.axis-travel", .assumed, .project,
      "Only travel along an axis that scrolls counts, however large the other is."),
    Rule(
      "scroll.axes", .assumed, .project,
      "An axis scrolls if content and insets exceed the bounds, or it always bounces."),
    scrollBegin,
    scrollCancelContent,
    scrollShouldCancel,
    Rule(
      "scroll.together", .assumed, .project, "A scroll view's pan and pinch run together."),
    scrollZoom,
    scrollLock,
    scrollReleaseVelocity,
    scrollPause,
    scrollCoastMinimum,
    scrollCoast,
    scrollRubberBand,
    scrollBounce,
    scrollPageTurn,
    scrollPageTurnDuration,
    Rule(
      "scroll.callbacks", .documented, .apple("uiscrollviewdelegate"),
      "A drag sends willBeginDragging, didScroll, willEndDragging and didEndDragging, and only then those of deceleration."
    ),
    Rule(
      "scroll.target", .documented, .apple("uiscrollviewdelegate"),
      "willEndDragging gets the speed in pt/ms, and the content rests at the offset that it writes."),
    scrollTarget,
    scrollByCode,
    scrollCatch,
    nestedDecline,
    nestedPagingParent,
    Rule(
      "scroll.insets", .documented, .apple("uiscrollview/contentinsetadjustmentbehavior-swift.enum"),
      "The safe area is added to the content inset on the axes that the adjustment behaviour names."),
  ]
}
