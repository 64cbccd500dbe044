import TouchEngine

extension Rule {
  static let presentBlocks: Rule = Rule(
    "present.blocks", .derived, .decompiled("UIPresentationController"),
    "With no interaction controller, the whole screen ignores touches from the call until completeTransition.")

  /// That above, and the rules that no reason names.
  static let presenting: [Rule] = [
    Rule(
      "present.styles", .documented, .apple("uimodalpresentationstyle"),
      "fullScreen and currentContext take the presenter's view out of the window. Under any other style it stays."),
    Rule(
      "present.order", .derived, .decompiled("UIPresentationController"),
      "Both ways: the old screen will disappear, the new will appear, the new did, the old did, and then the completion."
    ),
    Rule(
      "present.container", .derived, .decompiled("UITransitionView"),
      "Each presentation has a container, which takes the touches that miss its subviews, so the presenter gets none."),
    Rule(
      "present.custom", .documented, .apple("uipresentationcontroller"),
      "Only the custom style asks for a presentation controller, which gives the frame. Any style can have an animator."
    ),
    Rule(
      "present.hooks", .derived, .decompiled("UIPresentationController"),
      "A presentation controller hears of the start before the will calls, and of the end before the did calls."),
    presentBlocks,
    Rule(
      "present.dismiss", .documented, .apple("uiviewcontroller/dismiss(animated:completion:)"),
      "dismiss removes all that a controller presents, or else the controller itself."),
    Rule(
      "present.queue", .assumed, .project,
      "A dismissal waits for the presentation that is under way, and a presentation for the dismissal."),
  ]
}

extension Feature {
  static var presenting: Feature { Feature(classes: [], rules: Rule.presenting) }
}
