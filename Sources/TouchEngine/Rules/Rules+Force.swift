extension Rule {
  static let force: [Rule] = [
    Rule(
      "force.scale", .reported, Source("forums.developer.apple.com/message/105944"), "The greatest force.",
      \Constants.forceScale),
    Rule(
      "force.levels", .derived, .decompiled("_UILinearForceLevelClassifier"),
      "The force at which a preview starts to show.", \Constants.forceHint),
    Rule(
      "force.levels.smoothing", .derived, .decompiled("_UILinearForceLevelClassifier"),
      "The newest sample's share in the smoothed force.", \Constants.forceSmoothing),
    Rule("force.peek", .assumed, .project, "The force of a peek.", \Constants.forcePeek),
    Rule("force.pop", .assumed, .project, "The force of a pop.", \Constants.forcePop),
    Rule(
      "preview.begin", .assumed, .previewLogs,
      "Reveal and preview begin together once the touch is this old and hard enough.", \Constants.previewDuration, "s"),
    Rule(
      "preview.begin.movement", .derived, .decompiled("UIPreviewInteractionController"),
      "Until then the finger must stay this near.", \Constants.previewMovement, "pt"),
    Rule(
      "preview.observing", .assumed, .previewLogs,
      "The observer begins with the touch, is cancelled at its end, and conflicts with nothing."),
    Rule(
      "preview.order", .assumed, .previewLogs, "Within one event the three change in the order that one device logged."),
  ]
}
