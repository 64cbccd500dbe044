extension Rule {
  static let hitTesting: [Rule] = [
    Rule("hit.hidden", .recorded, .probes, "A hidden view is skipped, and so is everything inside it."),
    Rule(
      "hit.interaction", .recorded, .probes, "A view with interaction off is skipped, and so is everything inside it."),
    Rule(
      "hit.alpha", .documented, .hitTest, "A view fainter than this is skipped, and so is everything inside it.",
      \Constants.hitAlpha),
    Rule("hit.alpha-rounding", .assumed, .project, "Alpha is kept as a 32-bit float, so exactly 0.01 is skipped too."),
    Rule("hit.prune", .recorded, .probes, "Subviews are not asked about a point outside their parent, clipped or not."),
    Rule(
      "hit.bounds", .recorded, .probes, "The top and left edges belong to a view; the bottom and right ones do not."),
    Rule("hit.transform", .recorded, .probes, "A transformed view is hit on its own shape, not on its bounding box."),
    Rule("hit.singular", .assumed, .project, "A view whose transform has no inverse cannot be hit."),
    Rule("hit.order", .recorded, .touchArticle, "Subviews are asked front to back, depth first, until one is hit."),
    Rule("hit.defaults", .documented, .hitTest, "Labels and image views start with interaction off."),
    Rule(
      "hit.disabled-control", .derived, .decompiled("UIControl"),
      "A disabled control lets the touch through to what is behind it."),
    Rule(
      "hit.override", .documented, .hitTest, "An override of hitTest or pointInside has the last word for its view."),
    Rule("hit.for-life", .documented, .guide, "A touch keeps the view that it first hit."),
    Rule(
      "hit.windows", .reported, Source("github.com/google/EarlGrey/issues/735"),
      "A window that finds no view leaves the touch to the windows below."),
    Rule(
      "hit.window-order", .assumed, .project, "Windows are asked by falling level, and among equals the last first."),
  ]
}
