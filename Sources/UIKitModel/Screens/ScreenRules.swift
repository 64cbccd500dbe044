import TouchEngine

extension Rule {
  static let screens: [Rule] = [
    Rule(
      "vc.lazy", .documented, .apple("uiviewcontroller/view"),
      "The first use of a controller's view runs loadView and viewDidLoad."),
    Rule(
      "vc.order", .documented, .apple("uiviewcontroller/viewisappearing(_:)"),
      "viewWillAppear comes before the view has a window, viewIsAppearing once it has its size, and viewDidAppear after layout."
    ),
    Rule(
      "vc.child", .documented, .apple("uiviewcontroller/addchild(_:)"),
      "addChild tells the child only willMove, and removeFromParent only didMove. Neither moves its view."),
    Rule(
      "window.lifetime", .assumed, .project,
      "The app must keep each of its windows. One that its code has let go of takes no more touches."),
    Rule(
      "vc.forward", .documented, .apple("uiviewcontroller/shouldautomaticallyforwardappearancemethods"),
      "Children get their parent's appearance calls, unless it opts out."),
  ]
}

extension Feature {
  static var screens: Feature { Feature(classes: [], rules: Rule.screens) }
}
