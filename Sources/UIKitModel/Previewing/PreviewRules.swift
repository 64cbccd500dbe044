import TouchEngine

extension Rule {
  static let forceLevels: Constant = Constant(
    "force.levels", 1, .derived, .decompiled("_UILinearForceLevelClassifier"),
    "The force at which a preview starts to show.")
  static let forceLevelsSmoothing: Constant = Constant(
    "force.levels.smoothing", 0.4, .derived, .decompiled("_UILinearForceLevelClassifier"),
    "The newest sample's share in the smoothed force.")
  static let forcePeek: Constant = Constant(
    "force.peek", 4, .assumed, .project, "The force of a peek.")
  static let forcePop: Constant = Constant(
    "force.pop", 5.33, .assumed, .project, "The force of a pop.")
  static let previewBegin: Constant = Constant(
    "preview.begin", 0.1, "s", .assumed, .previewLogs,
    "Reveal and preview begin together once the touch is this old and hard enough.")
  static let previewBeginMovement: Constant = Constant(
    "preview.begin.movement", 15, "pt", .derived, .decompiled("UIPreviewInteractionController"),
    "Until then the finger must stay this near.")
  static let previewObserving: Rule = Rule(
    "preview.observing", .assumed, .previewLogs,
    "The observer begins with the touch, is cancelled at its end, and conflicts with nothing.")
  static let previewOrder: Rule = Rule(
    "preview.order", .assumed, .previewLogs, "Within one event the three change in the order that one device logged.")

  /// Those above, and the rules that no reason names.
  static let previewing: [Rule] = [
    forceLevels,
    forceLevelsSmoothing,
    forcePeek,
    forcePop,
    previewBegin,
    previewBeginMovement,
    previewObserving,
    previewOrder,
  ]
}

extension Rule.Source {
  fileprivate static var previewLogs: Self {
    Self("fitted to the logs published with github.com/yeatse/UIWebView-PeekingSupport")
  }
}
