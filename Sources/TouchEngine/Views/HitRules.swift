extension Rule {
  package static let hitHidden: Rule = Rule(
    "hit.hidden", .recorded, .probes, "A hidden view is skipped, and so is everything inside it.")
  package static let hitInteraction: Rule = Rule(
    "hit.interaction", .recorded, .probes, "A view with interaction off is skipped, and so is everything inside it.")
  package static let hitAlpha: Constant = Constant(
    "hit.alpha", 0.01, .documented, .hitTest, "A view fainter than this is skipped, and so is everything inside it.")
  package static let hitPrune: Rule = Rule(
    "hit.prune", .recorded, .probes, "Subviews are not asked about a point outside their parent, clipped or not.")
  package static let hitBounds: Rule = Rule(
    "hit.bounds", .recorded, .probes, "The top and left edges belong to a view; the bottom and right ones do not.")
  package static let hitSingular: Rule = Rule(
    "hit.singular", .assumed, .project, "A view whose transform has no inverse cannot be hit.")
  package static let hitOrder: Rule = Rule(
    "hit.order", .recorded, .touchArticle, "Subviews are asked front to back, depth first, until one is hit.")
  package static let hitOverride: Rule = Rule(
    "hit.override", .documented, .hitTest, "An override of hitTest or pointInside has the last word for its view.")

  package static let animSwallow: Rule = Rule(
    "anim.swallow", .documented, Source("WWDC 2014, session 236"),
    "A view that is animated without allowUserInteraction is still hit, and the touch goes to no one.")

  /// Those above, and the rules that no reason names.
  package static let hitTesting: [Rule] = [
    hitHidden,
    hitInteraction,
    hitAlpha,
    Rule(
      "hit.alpha-rounding", .assumed, .project, "Alpha is kept as a 32-bit float, so exactly 0.01 is skipped too."),
    hitPrune,
    hitBounds,
    Rule(
      "hit.transform", .recorded, .probes, "A transformed view is hit on its own shape, not on its bounding box."),
    hitSingular,
    hitOrder,
    hitOverride,
    animSwallow,
    Rule(
      "hit.twice", .recorded, Source("a published log of hit tests; observation 2"),
      "With sources, the hit test runs twice for each touch-down, and so do the side effects of overrides."),
    Rule(
      "hit.event", .derived, .decompiled("UITouchesEvent"), "The hit test runs before its touch is among allTouches."),
    Rule(
      "hit.for-life", .documented, Source("Apple's Event Handling Guide, as quoted at smnh.me/hit-testing-in-ios"),
      "A touch keeps the view that it first hit."),
    Rule(
      "hit.windows", .reported, Source("github.com/google/EarlGrey/issues/735"),
      "A window that finds no view leaves the touch to the windows below."),
    Rule(
      "hit.window-order", .assumed, .project, "Windows are asked by falling level, and among equals the last first."),
  ]
}
