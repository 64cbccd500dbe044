import TouchEngine

extension Rule.Source {
  static var layoutGuide: Self { Self("Apple's Auto Layout Guide") }
  static var storedFrames: Self { Self("frames that Xcode solved and stored in five public apps; see Fidelity") }
}

extension Rule {
  static let layout: [Rule] = solving + passes + insets

  private static let solving: [Rule] = [
    Rule(
      "solve.priority", .documented, .layoutGuide,
      "A priority of 1000 must hold. The others are served from the highest down, each as nearly as it can be."),
    Rule(
      "solve.intrinsic", .documented, .layoutGuide,
      "Hugging keeps a view from growing past its intrinsic size, and compression resistance from shrinking below it."),
    Rule(
      "solve.intrinsic-yields", .recorded, .storedFrames,
      "Even at a priority of 1000 an intrinsic size gives way to a required constraint, and that is no conflict."),
    Rule(
      "solve.multiplier", .recorded, .storedFrames,
      "A position is multiplied in the coordinates of the nearest view that holds both items."),
    Rule("solve.rounding", .recorded, .storedFrames, "A solved frame is put on whole pixels."),
    Rule(
      "solve.conflict", .assumed, .project,
      "Of required constraints that clash, the app's newest is broken. UIKit breaks one too, and does not say which."),
    Rule(
      "solve.ambiguous", .assumed, .project,
      "Where constraints leave a choice, a view is as small and as near its parent's origin as it can be. Of views that share spare room, the first gets it."
    ),
    Rule(
      "solve.files", .assumed, .project,
      "A storyboard's placeholder constraints are left out, and a view with no constraints keeps its stored frame."),
    Rule(
      "autoresize", .documented, .apple("uiview/autoresizingmask"),
      "The flexible parts of a frame share a change in the parent's size, each according to its length."),
    Rule(
      "autoresize.constraints", .documented, .apple("uiview/translatesautoresizingmaskintoconstraints"),
      "A frame and its mask act as required constraints, so a flexible view's content can size its parent."),
    Rule(
      "visual.margins", .assumed, .project,
      "In a visual format, a bare dash is 8 pt between views, and reaches to the margin of the parent."),
  ]

  private static let passes: [Rule] = [
    Rule(
      "pass.no-super", .assumed, Source("fits TopShadowView in github.com/Automattic/pocket-casts-ios"),
      "If an override of layoutSubviews does not call super, the subviews get their solved frames after it."),
    Rule(
      "pass.deferred", .documented, .layoutGuide,
      "A changed constraint moves nothing until the end of the event, or until layoutIfNeeded."),
    Rule("pass.update", .assumed, .project, "updateConstraints goes first, from the innermost views out."),
    Rule(
      "pass.layout", .documented, .apple("uiviewcontroller/viewdidlayoutsubviews()"),
      "layoutSubviews goes from the outermost view in, so viewDidLayoutSubviews sees new frames only one level down."),
  ]

  private static let insets: [Rule] = [
    Rule("margin.view", .recorded, .storedFrames, "A view's margins are 8 pt, and a stack view's 0."),
    Rule(
      "margin.root", .recorded, .storedFrames,
      "A controller's view has margins only at its sides: 16 pt, or 20 if the device is wide and the view wider than 320. That 400 is wide is assumed."
    ),
    Rule(
      "margin.inherit", .documented, .apple("uiview/layoutmargins"),
      "The safe area adds to margins. A view that preserves its parent's also keeps clear of those."),
    Rule("margin.readable", .assumed, .project, "The readable guide is the margins, narrowed to at most 672 pt."),
    Rule(
      "safe.view", .documented, .apple("uiview/safeareainsets"),
      "A view is unsafe where it lies over the unsafe border of its parent, or under a bar."),
    Rule(
      "scroll.content-size", .documented, .layoutGuide,
      "A constraint from inside a scroll view to one of its edges sets the content size. Its size and centre are the frame's."
    ),
  ]
}
