extension Rule {
  package static let tapMovement: Constant = Constant(
    "tap.movement", 45, "pt", .derived, .decompiled("UITapRecognizer"),
    "A tap fails when its centroid moves further than this.")
  package static let tapDistance: Constant = Constant(
    "tap.distance", 45, "pt", .derived, .decompiled("UITapRecognizer"), "Later taps must stay this near the first.")
  package static let tapInterval: Constant = Constant(
    "tap.interval", 0.35, "s", .derived, .decompiled("UITapRecognizer"),
    "The next tap must come down this soon after a lift.")
  package static let tapDuration: Constant = Constant(
    "tap.duration", 1.5, "s", .reported, Source("github.com/Baseflow/XF-Material-Library/pull/102"),
    "The longest tap. Some ports use 0.75.")
  package static let tapFingers: Rule = Rule(
    "tap.fingers", .derived, .decompiled("UITapRecognizer"),
    "A tap needs exactly its number of fingers, and completes at the last lift.")
  package static let pressDuration: Constant = Constant(
    "press.duration", 0.5, "s", .derived, .decompiled("UILongPressGestureRecognizer"),
    "The default minimumPressDuration.")
  package static let pressMovement: Constant = Constant(
    "press.movement", 10, "pt", .derived, .decompiled("UILongPressGestureRecognizer"),
    "The default allowableMovement, which holds only before Began.")
  package static let pressTaps: Constant = Constant(
    "press.taps", 0.35, "s", .derived, .decompiled("UILongPressGestureRecognizer"),
    "A press must follow its taps this soon.")
  package static let pressFingers: Rule = Rule(
    "press.fingers", .derived, .decompiled("UILongPressGestureRecognizer"),
    "An extra finger fails a press before Began, and is ignored after; any lift ends it.")
  package static let panHysteresis: Constant = Constant(
    "pan.hysteresis", 10, "pt", .derived, .decompiled("UIPanGestureRecognizer"),
    "A pan begins at this distance along either axis.")
  package static let panVelocity: Constant = Constant(
    "pan.velocity", 0.2, .derived, .decompiled("UIPanGestureRecognizer"),
    "The newest sample's share in the velocity; the one before has the rest.")
  package static let panExtraFinger: Rule = Rule(
    "pan.extra-finger", .reported, Source("github.com/lionheart/openradar-mirror/issues/1250"),
    "Too many fingers fail a pan that is Possible; later ones are ignored.")
  package static let panEnd: Rule = Rule(
    "pan.end", .derived, .decompiled("UIPanGestureRecognizer"), "A pan ends when its last finger lifts.")
  package static let swipeDistance: Constant = Constant(
    "swipe.distance", 50, "pt", .recorded, .probes, "The distance that an instant swipe needs.")
  package static let swipeDistanceDecay: Constant = Constant(
    "swipe.distance.decay", 0.94, .recorded, .probes, "The share of that distance that is waived per second.")
  package static let swipeOffAxis: Constant = Constant(
    "swipe.off-axis", 50, "pt", .recorded, .probes, "The sideways movement that an instant swipe may have.")
  package static let swipeOffAxisDecay: Constant = Constant(
    "swipe.off-axis.decay", 0.98, .recorded, .probes, "The share of that allowance that is lost per second.")
  package static let swipeDuration: Constant = Constant(
    "swipe.duration", 0.5, "s", .recorded, .probes, "The longest swipe.")
  package static let swipeBackward: Rule = Rule(
    "swipe.backward", .recorded, .probes, "Any movement behind the starting point fails a swipe.")
  package static let swipeFingers: Rule = Rule(
    "swipe.fingers", .recorded, .probes, "A swipe needs exactly its number of fingers, each of which must qualify.")
  package static let swipeFailure: Rule = Rule(
    "swipe.failure", .derived, .decompiled("UISwipeGestureRecognizer"),
    "A swipe has no timer: it fails on a move or a lift.")
  package static let pinchThreshold: Constant = Constant(
    "pinch.threshold", 8, "pt", .derived, .decompiled("_UIPinchGestureRecognizerDriver"),
    "A pinch begins when the span has changed by more than this.")
  package static let pinchDominance: Constant = Constant(
    "pinch.dominance", 1.4, .derived, .decompiled("_UIGestureRecognizerTransformAnalyzer"),
    "Pinching updates the scale, and turning begins a rotation, only when it outweighs other motion by this factor.")
  package static let pinchDominanceWeight: Constant = Constant(
    "pinch.dominance.weight", 0.125, .derived, .decompiled("_UIPinchGestureRecognizerDriver"),
    "The weight of turning and of travel against pinching.")
  package static let pinchDominanceSmoothing: Constant = Constant(
    "pinch.dominance.smoothing", 0.4, .derived, .decompiled("_UIGestureRecognizerTransformAnalyzer"),
    "The newest sample's share in the smoothed motion.")
  package static let pinchVelocity: Constant = Constant(
    "pinch.velocity", 0.25, .derived, .decompiled("UIPinchGestureRecognizer"),
    "The newest sample's share in a pinch's or a rotation's velocity.")
  package static let pinchFingers: Rule = Rule(
    "pinch.fingers", .recorded, .probes, "A pinch follows two fingers, pauses with one or three, and ends with none.")
  package static let rotationThreshold: Constant = Constant(
    "rotation.threshold", 5, "degrees", .derived, .decompiled("_UIRotationGestureRecognizerDriver"),
    "A pure turn begins past this angle; a changing span raises it, up to double.")
  package static let rotationDominance: Constant = Constant(
    "rotation.dominance", 0.25, .derived, .decompiled("_UIRotationGestureRecognizerDriver"),
    "The weight of pinching and of travel against turning.")
  package static let rotationFingers: Rule = Rule(
    "rotation.fingers", .derived, .decompiled("_UIRotationGestureRecognizerDriver"),
    "A rotation follows two fingers, pauses with one or three, and ends with none.")
  package static let edgeRegion: Constant = Constant(
    "edge.region", 13, "pt", .derived, .decompiled("UIScreenEdgePanGestureRecognizer"),
    "An edge pan must start this near its edge. Some phones allow about 35 to 40.")
  package static let edgeRegionBottom: Constant = Constant(
    "edge.region.bottom", 11, "pt", .derived, .decompiled("UIScreenEdgePanGestureRecognizer"),
    "The same for the bottom edge.")
  package static let edgeOutside: Rule = Rule(
    "edge.outside", .assumed, .project, "An edge pan fails at once on a touch outside its region.")
  package static let edgeHysteresis: Constant = Constant(
    "edge.hysteresis", 15, "pt", .derived, .decompiled("UIScreenEdgePanGestureRecognizer"),
    "An edge pan begins past this distance.")
  package static let edgeAngle: Constant = Constant(
    "edge.angle", 45.1, "pt", .derived, .decompiled("UIScreenEdgePanGestureRecognizer"),
    "The movement along the edge that it allows at first.")
  package static let edgeAngleLeast: Constant = Constant(
    "edge.angle.least", 20, "pt", .derived, .decompiled("UIScreenEdgePanGestureRecognizer"),
    "What that allowance falls to.")
  package static let edgeAngleDecay: Constant = Constant(
    "edge.angle.decay", 0.5, "s", .derived, .decompiled("UIScreenEdgePanGestureRecognizer"),
    "The time in which it would fall to nothing.")

  /// Those above, and the rules that no reason names.
  package static let recognizers: [Rule] = [
    tapMovement,
    tapDistance,
    tapInterval,
    tapDuration,
    tapFingers,
    Rule(
      "tap.can-prevent", .derived, .decompiled("UITapRecognizer"),
      "A tap spares recognizers with as many fingers that need further taps."),
    pressDuration,
    pressMovement,
    pressTaps,
    pressFingers,
    panHysteresis,
    Rule(
      "pan.translation", .derived, .decompiled("UIPanGestureRecognizer"),
      "The hysteresis is taken off the translation before shouldBegin is asked."),
    Rule(
      "pan.after-wait", .derived, .decompiled("UIPanGestureRecognizer"),
      "A pan that had to wait begins with no translation."),
    panVelocity,
    panExtraFinger,
    panEnd,
    swipeDistance,
    swipeDistanceDecay,
    swipeOffAxis,
    swipeOffAxisDecay,
    swipeDuration,
    swipeBackward,
    swipeFingers,
    Rule(
      "swipe.mask", .recorded, .probes, "A mask with a horizontal direction takes no vertical swipe."),
    swipeFailure,
    pinchThreshold,
    Rule(
      "pinch.scale", .recorded, .probes, "The threshold is taken off the change, so the scale starts near 1."),
    pinchDominance,
    pinchDominanceWeight,
    pinchDominanceSmoothing,
    pinchVelocity,
    pinchFingers,
    Rule(
      "pinch.paused", .assumed, .project, "A paused pinch still sends Changed for each event."),
    rotationThreshold,
    Rule(
      "rotation.value", .recorded, .probes, "The threshold is taken off the rotation."),
    rotationDominance,
    rotationFingers,
    edgeRegion,
    edgeRegionBottom,
    edgeOutside,
    edgeHysteresis,
    edgeAngle,
    edgeAngleLeast,
    edgeAngleDecay,
  ]
}
