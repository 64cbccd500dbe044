extension Rule {
  static let recognizers: [Rule] = [
    Rule(
      "tap.movement", .derived, .decompiled("UITapRecognizer"),
      "A tap fails when its centroid moves further than this.", \Constants.tapMovement, "pt"),
    Rule(
      "tap.distance", .derived, .decompiled("UITapRecognizer"), "Later taps must stay this near the first.",
      \Constants.tapDistance, "pt"),
    Rule(
      "tap.interval", .derived, .decompiled("UITapRecognizer"), "The next tap must come down this soon after a lift.",
      \Constants.tapInterval, "s"),
    Rule(
      "tap.duration", .reported, Source("github.com/Baseflow/XF-Material-Library/pull/102"),
      "The longest tap. Some ports use 0.75.", \Constants.tapDuration, "s"),
    Rule(
      "tap.fingers", .derived, .decompiled("UITapRecognizer"),
      "A tap needs exactly its number of fingers, and completes at the last lift."),
    Rule(
      "tap.can-prevent", .derived, .decompiled("UITapRecognizer"),
      "A tap spares recognizers with as many fingers that need further taps."),
    Rule(
      "press.duration", .derived, .decompiled("UILongPressGestureRecognizer"), "The default minimumPressDuration.",
      \Constants.pressDuration, "s"),
    Rule(
      "press.movement", .derived, .decompiled("UILongPressGestureRecognizer"),
      "The default allowableMovement, which holds only before Began.", \Constants.pressMovement, "pt"),
    Rule(
      "press.taps", .derived, .decompiled("UILongPressGestureRecognizer"), "A press must follow its taps this soon.",
      \Constants.pressTapInterval, "s"),
    Rule(
      "press.fingers", .derived, .decompiled("UILongPressGestureRecognizer"),
      "An extra finger fails a press before Began, and is ignored after; any lift ends it."),
    Rule(
      "pan.hysteresis", .derived, .decompiled("UIPanGestureRecognizer"),
      "A pan begins at this distance along either axis.", \Constants.panHysteresis, "pt"),
    Rule(
      "pan.translation", .derived, .decompiled("UIPanGestureRecognizer"),
      "The hysteresis is taken off the translation before shouldBegin is asked."),
    Rule(
      "pan.after-wait", .derived, .decompiled("UIPanGestureRecognizer"),
      "A pan that had to wait begins with no translation."),
    Rule(
      "pan.velocity", .derived, .decompiled("UIPanGestureRecognizer"),
      "The newest sample's share in the velocity; the one before has the rest.", \Constants.panVelocityWeight),
    Rule(
      "pan.extra-finger", .reported, Source("github.com/lionheart/openradar-mirror/issues/1250"),
      "Too many fingers fail a pan that is Possible; later ones are ignored."),
    Rule("pan.end", .derived, .decompiled("UIPanGestureRecognizer"), "A pan ends when its last finger lifts."),
    Rule(
      "swipe.distance", .recorded, .probes, "The distance that an instant swipe needs.", \Constants.swipeDistance, "pt"),
    Rule(
      "swipe.distance.decay", .recorded, .probes, "The share of that distance that is waived per second.",
      \Constants.swipeDistanceDecay),
    Rule(
      "swipe.off-axis", .recorded, .probes, "The sideways movement that an instant swipe may have.",
      \Constants.swipeOffAxis, "pt"),
    Rule(
      "swipe.off-axis.decay", .recorded, .probes, "The share of that allowance that is lost per second.",
      \Constants.swipeOffAxisDecay),
    Rule("swipe.duration", .recorded, .probes, "The longest swipe.", \Constants.swipeDuration, "s"),
    Rule("swipe.backward", .recorded, .probes, "Any movement behind the starting point fails a swipe."),
    Rule(
      "swipe.fingers", .recorded, .probes, "A swipe needs exactly its number of fingers, each of which must qualify."),
    Rule("swipe.mask", .recorded, .probes, "A mask with a horizontal direction takes no vertical swipe."),
    Rule(
      "swipe.failure", .derived, .decompiled("UISwipeGestureRecognizer"),
      "A swipe has no timer: it fails on a move or a lift."),
    Rule(
      "pinch.threshold", .derived, .decompiled("UIPinchGestureRecognizer"),
      "A pinch begins when the span has changed by more than this.", \Constants.pinchThreshold, "pt"),
    Rule("pinch.scale", .recorded, .probes, "The threshold is taken off the change, so the scale starts near 1."),
    Rule(
      "pinch.dominance", .derived, .decompiled("UIPinchGestureRecognizer"),
      "Pinching updates the scale, and turning begins a rotation, only when it outweighs other motion by this factor.",
      \Constants.dominance),
    Rule(
      "pinch.dominance.weight", .derived, .decompiled("UIPinchGestureRecognizer"),
      "The weight of turning and of travel against pinching.", \Constants.pinchOtherWeight),
    Rule(
      "pinch.dominance.smoothing", .derived, .decompiled("UIPinchGestureRecognizer"),
      "The newest sample's share in the smoothed motion.", \Constants.motionSmoothing),
    Rule(
      "pinch.velocity", .derived, .decompiled("UIPinchGestureRecognizer"),
      "The newest sample's share in a pinch's or a rotation's velocity.", \Constants.pinchVelocityWeight),
    Rule(
      "pinch.fingers", .recorded, .probes, "A pinch follows two fingers, pauses with one or three, and ends with none."),
    Rule("pinch.paused", .assumed, .project, "A paused pinch still sends Changed for each event."),
    Rule(
      "rotation.threshold", .derived, .decompiled("UIRotationGestureRecognizer"),
      "A pure turn begins past this angle; a changing span raises it, up to double.", \Constants.rotationThreshold,
      "degrees"),
    Rule("rotation.value", .recorded, .probes, "The threshold is taken off the rotation."),
    Rule(
      "rotation.dominance", .derived, .decompiled("UIRotationGestureRecognizer"),
      "The weight of pinching and of travel against turning.", \Constants.rotationOtherWeight),
    Rule(
      "rotation.fingers", .derived, .decompiled("UIRotationGestureRecognizer"),
      "A rotation follows two fingers, pauses with one or three, and ends with none."),
    Rule(
      "edge.region", .derived, .decompiled("UIScreenEdgePanGestureRecognizer"),
      "An edge pan must start this near its edge. Some phones allow about 35 to 40.", \Constants.edgeRegion, "pt"),
    Rule(
      "edge.region.bottom", .derived, .decompiled("UIScreenEdgePanGestureRecognizer"), "The same for the bottom edge.",
      \Constants.edgeBottom, "pt"),
    Rule("edge.outside", .assumed, .project, "An edge pan fails at once on a touch outside its region."),
    Rule(
      "edge.hysteresis", .derived, .decompiled("UIScreenEdgePanGestureRecognizer"),
      "An edge pan begins past this distance.", \Constants.edgeHysteresis, "pt"),
    Rule(
      "edge.angle", .derived, .decompiled("UIScreenEdgePanGestureRecognizer"),
      "The movement along the edge that it allows at first.", \Constants.edgeSideways, "pt"),
    Rule(
      "edge.angle.least", .derived, .decompiled("UIScreenEdgePanGestureRecognizer"), "What that allowance falls to.",
      \Constants.edgeLeastSideways, "pt"),
    Rule(
      "edge.angle.decay", .derived, .decompiled("UIScreenEdgePanGestureRecognizer"),
      "The time in which it would fall to nothing.", \Constants.edgeDecay, "s"),
  ]
}
