import TouchEngine

extension Rule.Source {
  fileprivate static var wwdc14: Self { Self("WWDC 2014, session 236") }
}

extension Rule {
  static let animations: [Rule] = [
    Rule(
      "anim.model", .documented, .wwdc14,
      "An animation's block runs at once, and properties read their end values. Only what is drawn moves."),
    Rule(
      "anim.swallow-when", .derived, .decompiled("UIView's hit test"),
      "A view swallows touches where it is drawn, while it is not too faint. That it does so during a delay is assumed."
    ),
    Rule("anim.allow", .documented, .wwdc14, "With allowUserInteraction a view is hit where it is going."),
    Rule(
      "anim.layer", .reported, Source("github.com/mattneub/Programming-iOS-Book-Examples, bk2ch05p213"),
      "A CAAnimation that is added by hand changes nothing about touches."),
    Rule(
      "anim.animator", .documented, Source("WWDC 2016, session 216"),
      "Under a property animator a view is hit where it is drawn, unless hit testing is manual or interaction is off."),
    Rule(
      "anim.stop", .documented, .apple("uiviewanimating"),
      "A paused animator is scrubbed linearly. Stopping it makes the drawn values the view's own."),
    Rule(
      "anim.completion", .documented, .apple("uiview/animate(withduration:delay:options:animations:completion:)"),
      "The completion runs after the delay and the duration. A second move adds to the first; a second fade ends it."),
    Rule(
      "anim.transaction", .assumed, .project, "A transaction's completion block runs 0.25 s after it is set."),
    Rule(
      "anim.curve", .assumed, .project,
      "Each curve is a polynomial, a spring eases out and does not overshoot, and keyframes go straight to the last."),
  ]
}

extension Feature {
  static var animations: Feature { Feature(classes: [], rules: Rule.animations) }
}
