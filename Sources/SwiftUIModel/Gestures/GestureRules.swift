import TouchEngine

extension Rule {
  static let swTapLimits: Constant = Constant(
    "sw.tap.limits", 45, "pt", .derived, .reconstructed("TapGesture"),
    "A tap fails this far from its start. It ends at the lift, wherever that is.")
  static let swTapDuration: Constant = Constant(
    "sw.tap.limits.duration", 0.75, "s", .derived, .reconstructed("TapGesture"),
    "A tap that is held this long fails.")
  static let swTapInterval: Constant = Constant(
    "sw.tap.interval", 0.35, "s", .derived, .reconstructed("RepeatGesture"),
    "Each further tap must be over this long after the last lift.")
  static let tapSpatial: Rule = Rule(
    "sw.tap.spatial", .derived, .reconstructed("SpatialTapGesture"),
    "A spatial tap gives the place of its last lift, by default in its view's coordinates.")
  static let swPressLimits: Constant = Constant(
    "sw.press.limits", 0.5, "s", .derived, .danceUI,
    "A long press ends after this time by default, with the finger still down.")
  static let swPressDistance: Constant = Constant(
    "sw.press.limits.distance", 10, "pt", .derived, .danceUI,
    "The movement that a long press allows by default.")
  static let press17: Rule = Rule(
    "sw.press.17", .derived, .danceUI,
    "Through iOS 17 a long press is active as soon as the finger is down.")
  static let press18: Rule = Rule(
    "sw.press.18", .derived, .danceUI,
    "From iOS 18 it is active that early only if it has onChanged or updating.")
  static let pressPressing: Rule = Rule(
    "sw.press.pressing", .assumed, Source("github.com/element-hq/element-x-ios, commit ba031c847"),
    "onPressingChanged makes a long press active from touch-down on iOS 18 too, as updating does.")
  static let dragStart: Constant = Constant(
    "sw.drag.start", 10, "pt", .derived, .reconstructed("DragGesture"),
    "By default a drag begins this far from touch-down, in a straight line.")
  static let dragTranslation: Rule = Rule(
    "sw.drag.translation", .derived, .reconstructed("DragGesture"),
    "Its translation counts from touch-down, with nothing taken off.")
  static let dragZero: Rule = Rule(
    "sw.drag.zero", .derived, .reconstructed("DragGesture"),
    "With a minimum distance of 0 it begins at touch-down, so a tap runs onChanged and onEnded.")
  static let fingerSecond: Rule = Rule(
    "sw.finger.second", .derived, .reconstructed("EventListener"),
    "A second finger fails a tap, a long press, a drag or a Button.")
  static let magnifyDelta: Constant = Constant(
    "sw.magnify.delta", 0.01, .documented, .reference("magnifygesture"),
    "The change of scale at which MagnifyGesture begins by default.")
  static let rotateDelta: Constant = Constant(
    "sw.rotate.delta", 1, "degrees", .documented, .reference("rotategesture"),
    "The turn at which RotateGesture begins by default.")
  static let pinchFingers: Rule = Rule(
    "sw.pinch.fingers", .assumed, .recollection,
    "Both take two fingers. With one they stay possible, and hold lower gestures back until the lift.")
  static let callChanged: Rule = Rule(
    "sw.call.changed", .derived, .reconstructed("CallbacksGesture"),
    "onChanged runs for each new value of an active gesture.")
  static let callEnded: Rule = Rule(
    "sw.call.ended", .derived, .reconstructed("CallbacksGesture"),
    "onEnded runs on success alone. A failure or a cancellation runs nothing.")
  static let callUpdating: Rule = Rule(
    "sw.call.updating", .derived, .reconstructed("GestureState"),
    "A GestureState goes back to its first value however its gesture ends, also if its view is removed.")
  static let callTiming: Rule = Rule(
    "sw.call.timing", .derived, .reconstructed("UIKitResponderEventBindingBridge"),
    "The callbacks of a gesture that waits are held back, and are dropped if it fails.")

  static let primitiveRules: [Rule] = [
    swTapLimits, swTapDuration, swTapInterval, tapSpatial, swPressLimits, swPressDistance, press17, press18,
    pressPressing, dragStart, dragTranslation, dragZero, fingerSecond, magnifyDelta, rotateDelta, pinchFingers,
    callChanged, callEnded, callUpdating, callTiming,
  ]

  static let mixChain: Rule = Rule(
    "sw.mix.chain", .derived, .reconstructed("UIKitGestureContainer"),
    "Only the gestures of the target and of its ancestors get a touch.")
  static let mixNormal: Rule = Rule(
    "sw.mix.normal", .documented, .reference("view/gesture(_:including:)"),
    "A gesture yields to those inside it: on a descendant, or earlier in the same chain of modifiers.",
    decidedBy: .rival)
  static let mixHigh: Rule = Rule(
    "sw.mix.high", .documented, .reference("view/highprioritygesture(_:including:)"),
    "One with high priority goes before those inside it. That this holds for two such is derived.",
    decidedBy: .rival)
  static let mixYield: Rule = Rule(
    "sw.mix.yield", .derived, .reconstructed("GestureDependency"),
    "The lower of two gestures does nothing until the higher has failed, whichever was ready first.")
  static let mixDependency: Rule = Rule(
    "sw.mix.dependency", .derived, .reconstructed("GestureDependency"),
    "While a higher gesture is active, a tap or a Button fails, and a drag or a long press pauses.")
  static let mixMask: Rule = Rule(
    "sw.mix.mask", .documented, .reference("gesturemask"),
    "A mask keeps the added gesture, those inside it, both or neither.",
    decidedBy: .objector)
  static let mixEnabled: Rule = Rule(
    "sw.mix.enabled", .derived, .reconstructed("GestureMask"),
    "isEnabled: false keeps only the gestures inside.")
  static let mixMaskLate: Rule = Rule(
    "sw.mix.mask-late", .recorded, .simulatorRuns,
    "A recognizer that a gesture has excluded stays out when that gesture is masked.")
  static let mixTree17: Rule = Rule(
    "sw.mix.tree-17", .derived, .reconstructed("GestureViewModifier"),
    "Through iOS 17 the outer of two gestures alone decides: it goes last, first, or together with the inner.",
    decidedBy: .rival)
  static let mixRank18: Rule = Rule(
    "sw.mix.rank-18", .derived, .reconstructed("GestureViewModifier"),
    "From iOS 18 a high gesture ranks above a normal one. Of two normal ones the inner does, of two high the outer.")
  static let mixWait18: Rule = Rule(
    "sw.mix.wait-18", .derived, .reconstructed("GestureViewModifier"),
    "From iOS 18 a gesture requires each that ranks above it to fail.")
  static let mixPrevent18: Rule = Rule(
    "sw.mix.prevent-18", .derived, .reconstructed("GestureViewModifier"),
    "From iOS 18 gestures settle their rank by waiting, and do not exclude one another.")
  static let mixSimultaneous18: Rule = Rule(
    "sw.mix.simultaneous-18", .derived, .reconstructed("GestureViewModifier"),
    "On iOS 18 a simultaneous gesture runs beside everything, also beside what is outside it.")
  static let mixSimultaneous26: Rule = Rule(
    "sw.mix.simultaneous-26", .documented, .releaseNote(147_970_990),
    "From iOS 26 it runs only beside what is inside it. To what is outside, it is a normal gesture.",
    decidedBy: .rival)
  static let mixRank26: Rule = Rule(
    "sw.mix.rank-26", .derived, .swiftVVD,
    "From iOS 26 a simultaneous gesture even goes before a high one outside it.",
    decidedBy: .rival)
  static let mixTaps17: Rule = Rule(
    "sw.mix.taps-17", .derived, .reconstructed("GestureViewModifier"),
    "Through iOS 17 a single tap waits for a double tap only if it is the lower of the two.")
  static let mixTaps18: Rule = Rule(
    "sw.mix.taps-18", .derived, .reconstructed("GestureViewModifier"),
    "From iOS 18 the smaller count of taps waits for the greater, unless they are simultaneous.",
    decidedBy: .rival)
  static let mixDragOnButton: Rule = Rule(
    "sw.mix.drag-on-button", .assumed, Source("github.com/fermoya/SwiftUIPager/issues/48"),
    "A normal drag cannot start on a Button inside it. One run on a simulator says that it can.")
  static let mixTapThenDrag: Rule = Rule(
    "sw.mix.tap-then-drag", .assumed, .project,
    "From iOS 18 a drag with no minimum still waits for a tap inside it. One report says that it does not.")
  static let joinSimultaneously: Rule = Rule(
    "sw.join.simultaneously", .derived, .reconstructed("SimultaneousGesture"),
    "Both parts run. The whole fails only if both do.")
  static let joinExclusively: Rule = Rule(
    "sw.join.exclusively", .derived, .reconstructed("ExclusiveGesture"),
    "Both parts follow the finger, and the second counts only once the first has failed.")
  static let joinSequenced: Rule = Rule(
    "sw.join.sequenced", .derived, .danceUI,
    "The second part starts where the first has ended. If either fails, the whole does.")

  static let compositionRules: [Rule] = [
    mixChain, mixNormal, mixHigh, mixYield, mixDependency, mixMask, mixEnabled, mixMaskLate, mixTree17, mixRank18,
    mixWait18, mixPrevent18, mixSimultaneous18, mixSimultaneous26, mixRank26, mixTaps17, mixTaps18, mixDragOnButton,
    mixTapThenDrag, joinSimultaneously, joinExclusively, joinSequenced,
  ]
}
