extension Rule {
  static let stockViews: [Rule] = [
    Rule(
      "control.began", .derived, .decompiled("UIControl"),
      "A control tracks its first touch, and adds touchDownRepeat from the second tap."),
    Rule(
      "control.own-touch", .reported, Source("github.com/salemove/ios-sdk-widgets/pull/510"),
      "A control tracks only a touch that hit it, and not one that hit an interactive subview."),
    Rule(
      "control.margin", .derived, .decompiled("UIControl"),
      "A tracked finger counts as inside this far beyond the bounds.", \Constants.controlMargin, "pt"),
    Rule(
      "control.veto-tap", .derived, .decompiled("UIPageControl"),
      "UIKit's own buttons and value controls refuse a one-finger single tap on an ancestor."),
    Rule("control.plain", .recorded, Source("github.com/zhaoName/Notes"), "A plain UIControl refuses nothing."),
    Rule(
      "control.wins", .documented,
      Source("developer.apple.com/documentation/uikit/attaching-gesture-recognizers-to-uikit-controls"),
      "A switch refuses an ancestor's pan along its knob."),
    Rule(
      "control.slider", .reported, Source("github.com/tattn/SwipeTransition/issues/19"),
      "A slider refuses an ancestor's swipe, but not its pan."),
    Rule(
      "control.knob", .assumed, .project, "The width of the knob by which a slider is grabbed.", \Constants.sliderKnob,
      "pt"),
    Rule(
      "control.values", .assumed, .project,
      "A slider changes on each move, and the other value controls on a lift inside."),
    Rule(
      "scroll.delay", .recorded, .touchArticle, "How long a scroll view holds a touch back from its content.",
      \Constants.scrollDelay, "s"),
    Rule(
      "scroll.delay-check", .derived, .decompiled("UIScrollViewDelayedTouchesBeganGestureRecognizer"),
      "A no from touchesShouldBegin keeps the touch from the content."),
    Rule(
      "scroll.delay-lift", .derived, .decompiled("UIScrollViewDelayedTouchesBeganGestureRecognizer"),
      "A lift ends the delay."),
    Rule(
      "scroll.delay-off", .derived, .decompiled("UIScrollViewDelayedTouchesBeganGestureRecognizer"),
      "With delaysContentTouches false there is no delay."),
    Rule(
      "scroll.delay-cross", .derived, .decompiled("UIScrollViewDelayedTouchesBeganGestureRecognizer"),
      "Movement on a control along an axis that cannot scroll ends the delay."),
    Rule("scroll.disabled", .assumed, .project, "With scrolling off there is no delay."),
    Rule(
      "scroll.threshold", .recorded, .probes, "Dragging begins at this distance, which is taken off the travel.",
      \Constants.scrollThreshold, "pt"),
    Rule(
      "scroll.axis-travel", .assumed, .project,
      "Only travel along an axis that scrolls counts, however large the other is."),
    Rule(
      "scroll.axes", .assumed, .project,
      "An axis scrolls if content and insets exceed the bounds, or it always bounces."),
    Rule(
      "scroll.begin", .derived, .decompiled("UIScrollViewPanGestureRecognizer"),
      "A pan that cannot scroll that way stays Possible."),
    Rule(
      "scroll.cancel-content", .derived, .decompiled("UIScrollViewPanGestureRecognizer"),
      "The pan and the pinch fail if they may not cancel the content's touch."),
    Rule(
      "scroll.should-cancel", .documented,
      Source("developer.apple.com/documentation/uikit/uiscrollview/touchesshouldcancel(in:)"),
      "By default a control keeps a touch that it has been given."),
    Rule("scroll.together", .assumed, .project, "A scroll view's pan and pinch run together."),
    Rule(
      "scroll.zoom", .assumed, .project,
      "The pinch takes touches only if the view can zoom, and scales the first subview."),
    Rule(
      "scroll.lock", .assumed, .project, "Directional lock picks an axis that has this many times the other's travel.",
      \Constants.scrollLockRatio),
    Rule(
      "scroll.release-velocity", .derived, .decompiled("UIScrollView"),
      "The newest sample's share in the velocity at release.", \Constants.scrollVelocityWeight),
    Rule(
      "scroll.pause", .assumed, .project, "After a longer pause the velocity at release is zero.",
      \Constants.scrollPause, "s"),
    Rule(
      "scroll.coast-minimum", .derived, .decompiled("UIScrollView"), "The least speed that coasts.",
      \Constants.scrollCoastMinimum, "pt/s"),
    Rule(
      "scroll.coast", .recorded, .probes, "The coasting distance is this times the speed less 10 pt/s.",
      \Constants.scrollCoast, "s"),
    Rule(
      "scroll.rubber-band", .recorded, .probes, "How closely the content follows the finger just past an edge.",
      \Constants.scrollRubberBand),
    Rule(
      "scroll.bounce", .assumed, .project, "How long the content takes to spring back.", \Constants.scrollBounceTime,
      "s"),
    Rule(
      "scroll.page-turn", .derived, .decompiled("UIScrollView"), "A faster release turns the page.",
      \Constants.scrollPageTurn, "pt/s"),
    Rule(
      "scroll.page-turn.duration", .assumed, .project, "How long a page takes to settle.", \Constants.scrollPageTime,
      "s"),
    Rule(
      "scroll.catch", .derived, .decompiled("UIScrollViewPanGestureRecognizer"),
      "A touch on a moving scroll view begins its pan at once, and never reaches the content."),
    Rule(
      "nested.decline", .derived, .decompiled("UIScrollViewPanGestureRecognizer"),
      "An inner scroll view at its edge leaves the drag to an outer one on that axis."),
    Rule(
      "nested.paging-parent", .derived, .decompiled("UIScrollViewPanGestureRecognizer"),
      "It takes the drag back from a paging parent if the finger turns round."),
    Rule(
      "table.selection", .recorded, .touchArticle,
      "A list selects from its touches methods, so a cancelled touch selects nothing."),
    Rule("table.lift", .assumed, .project, "The finger must lift inside the cell that it came down on."),
    Rule(
      "table.swipe", .assumed, .project,
      "A mainly sideways pan that ends this far to the left opens a row's actions; the next tap closes them.",
      \Constants.tableSwipe, "pt"),
    Rule(
      "pop.edge-threshold", .derived, .decompiled("_UINavigationInteractiveTransition"),
      "The edge pop begins past this distance.", \Constants.popThreshold, "pt"),
    Rule(
      "pop.content-threshold", .derived, .decompiled("_UINavigationInteractiveTransition"),
      "The content pop begins past this distance, once the edge pop has failed.", \Constants.popContentThreshold, "pt"),
    Rule(
      "pop.content-failure", .derived, .decompiled("_UINavigationInteractiveTransition"),
      "The most vertical movement that the content pop allows; at first it allows 10.", \Constants.popContentSideways,
      "pt"),
    Rule(
      "pop.priority", .derived, .decompiled("_UINavigationInteractiveTransition"),
      "UIKit's delegate makes other recognizers wait for the edge pop."),
    Rule(
      "pop.content-scroll", .derived, .decompiled("_UINavigationInteractiveTransition"),
      "It makes a sheet, and a resting scroll view that cannot scroll back, wait for the content pop."),
    Rule(
      "pop.bars", .derived, .decompiled("_UINavigationInteractiveTransition"),
      "It gives the edge pop no touch in a navigation bar or a toolbar."),
    Rule(
      "pop.direction", .derived, .decompiled("_UINavigationInteractiveTransition"),
      "It refuses a pop that starts the wrong way."),
    Rule(
      "pop.off", .assumed, .project, "It offers no pop on the root screen, or with the bar or the back button hidden."),
    Rule(
      "pop.replaced-delegate", .reported, Source("github.com/devxoul/SwipeBack/issues/3"),
      "Any other delegate loses all of the above."),
    Rule(
      "pop.completion", .derived, .decompiled("_UINavigationInteractiveTransition"),
      "A pop finishes when its projected distance exceeds this, or half the width.", \Constants.popCompletion, "pt"),
    Rule(
      "pop.projection", .assumed, .project, "A pop or a sheet is projected on at the release velocity for this long.",
      \Constants.projection, "s"),
    Rule("sheet.direction", .derived, .decompiled("_UISheetInteraction"), "The dismissal pan begins only vertically."),
    Rule(
      "sheet.scroll", .derived, .decompiled("_UISheetInteraction"),
      "A scroll view at its top that has rested this long hands a downward drag to the sheet.", \Constants.sheetRest,
      "s"),
    Rule(
      "sheet.completion", .assumed, .project,
      "The share of its height that a sheet must be projected past to be dismissed.", \Constants.sheetCompletion),
    Rule("web.highlight", .documented, .webKit, "The press that highlights a link.", \Constants.webHighlight, "s"),
    Rule("web.long-press", .documented, .webKit, "The long press on a link.", \Constants.webLongPress, "s"),
    Rule("web.together", .assumed, .project, "A web view's four recognizers run together, and with no other."),
    Rule(
      "web.links", .assumed, .project,
      "All but the double tap take touches on links only, and the click waits for the double tap."),
  ]
}
