import TouchEngine

extension Rule {
  static let pushDuration: Constant = Constant(
    "transition.duration.push", 0.35, "s", .assumed, .project,
    "How long a push or a pop takes. It starts once the calling code has returned.")

  static let presentDuration: Constant = Constant(
    "transition.duration", 0.5, "s", .assumed, .project,
    "How long a presentation or a dismissal takes. It starts once the calling code has returned.")

  /// Those above, and the rules that no reason names.
  static let transitions: [Rule] = [
    pushDuration,
    presentDuration,
    Rule(
      "transition.interactive", .documented, Source("WWDC 2013, session 218"),
      "A percent-driven transition holds the animator's animations, and plays them on or back. A cancelled one keeps the old screen."
    ),
  ]
}

extension Feature {
  static var transitions: Feature { Feature(classes: [], rules: Rule.transitions) }
}
