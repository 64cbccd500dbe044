import TouchEngine

extension Rule {
  static let popEdgeThreshold: Constant = Constant(
    "pop.edge-threshold", 15, "pt", .derived, .decompiled("the navigation transition's classes"),
    "The edge pop begins past this distance. Which of UIKit's two distances is the edge pop's is assumed.")
  static let popContentThreshold: Constant = Constant(
    "pop.content-threshold", 30, "pt", .derived, .decompiled("the navigation transition's classes"),
    "The content pop begins past this distance, once the edge pop has failed.")
  static let popContentFailure: Constant = Constant(
    "pop.content-failure", 25, "pt", .derived, .decompiled("the navigation transition's classes"),
    "The most vertical movement that the content pop allows; at first it allows 10.")
  static let popPriority: Rule = Rule(
    "pop.priority", .derived, .decompiled("_UINavigationInteractiveTransition"),
    "UIKit's delegate makes other recognizers wait for the edge pop.")
  static let popBars: Rule = Rule(
    "pop.bars", .derived, .decompiled("_UINavigationInteractiveTransition"),
    "It gives the edge pop no touch in a navigation bar or a toolbar.")
  static let popDirection: Rule = Rule(
    "pop.direction", .derived, .decompiled("_UINavigationInteractiveTransition"),
    "It refuses a pop that starts the wrong way.")
  static let popOff: Rule = Rule(
    "pop.off", .assumed, .project, "It offers no pop on the root screen, or with the bar or the back button hidden.")
  static let popReplacedDelegate: Rule = Rule(
    "pop.replaced-delegate", .reported, Source("github.com/devxoul/SwipeBack/issues/3"),
    "Any other delegate loses all of the above.")
  static let popCompletion: Constant = Constant(
    "pop.completion", 187.5, "pt", .derived, .decompiled("the navigation transition's classes"),
    "A pop finishes when its projected distance exceeds this, or half the width.")
  static let popProjection: Constant = Constant(
    "pop.projection", 0.35, "s", .assumed, .project,
    "A pop or a sheet is projected on at the release velocity for this long.")

  static let navBlocks: Rule = Rule(
    "nav.blocks", .assumed, .project, "Neither screen takes touches during a push or a pop.")

  /// Those above, and the rules that no reason names.
  static let navigation: [Rule] = [
    popEdgeThreshold,
    popContentThreshold,
    popContentFailure,
    popPriority,
    Rule(
      "pop.content-scroll", .derived, .decompiled("the navigation transition's classes"),
      "It makes a sheet, and a resting scroll view that cannot scroll back, wait for the content pop."),
    popBars,
    popDirection,
    popOff,
    popReplacedDelegate,
    popCompletion,
    popProjection,
    Rule(
      "nav.order", .recorded, Source("logs at www.jianshu.com/p/28c6a69787a7"),
      "On a push and on a pop: the old screen will disappear, the new will appear, the old did, and the new did."),
    Rule(
      "nav.window", .documented, .apple("uinavigationcontroller"),
      "Afterwards only the top screen's view is in the window. Popping the root does nothing."),
    Rule(
      "nav.cancel", .documented, Source("WWDC 2013, session 218"),
      "After a cancelled pop each screen gets the opposite pair of calls, and the lower one has never appeared."),
    navBlocks,
    Rule(
      "bar.navigation", .recorded, .storedFrames,
      "A navigation bar is 44 pt high, 56 in a sheet, and 54 from iOS 26. That a large title adds 52 is assumed."),
  ]
}
