import TouchEngine

extension Rule {
  static let hitLeaf: Rule = Rule(
    "sw.hit.leaf", .derived, .reconstructed("LeafViewResponder"),
    "A view that draws something is hit on its frame, unless it has a shape.")
  static let hitTextImage: Rule = Rule(
    "sw.hit.text-image", .assumed, .recollection,
    "All of the frame of a Text or an Image counts, however little of it is painted.")
  package static let hitColor: Rule = Rule(
    "sw.hit.color", .derived, .reconstructed("ColorView"),
    "Color.clear takes no touches. The faintest other colour does.")
  static let hitClearStyle: Rule = Rule(
    "sw.hit.clear-style", .derived, .reconstructed("ShapeStyledLeafView"),
    "A shape that is painted clear takes no touches.")
  static let hitShape: Rule = Rule(
    "sw.hit.shape", .assumed, .recollection,
    "A filled shape is hit inside its path, and a stroked one only on its line.")
  package static let hitContainer: Rule = Rule(
    "sw.hit.container", .derived, .reconstructed("MultiViewResponder"),
    "A container is hit only where a child is: not on a Spacer, a gap, padding or the rest of a frame.")
  static let hitNoPrune: Rule = Rule(
    "sw.hit.no-prune", .derived, .reconstructed("MultiViewResponder"),
    "A child can be hit outside its parent's frame, but not outside the view of UIKit's that holds it.")
  static let hitLayers: Rule = Rule(
    "sw.hit.layers", .assumed, .recollection,
    "A background is a sibling behind its content, and an overlay one in front. Either can be hit.")
  static let hitGestureRegion: Rule = Rule(
    "sw.hit.gesture-region", .derived, .reconstructed("GestureViewModifier"),
    "A gesture is hit where the view that it modifies is. Later modifiers add nothing to that.")
  static let hitContentShape: Rule = Rule(
    "sw.hit.content-shape", .derived, .reconstructed("ContentShapeModifier"),
    "contentShape makes its shape the only area that is hit. A gesture inside it does not grow.")
  package static let hitAllows: Rule = Rule(
    "sw.hit.allows", .derived, .reconstructed("AllowsHitTestingModifier"),
    "allowsHitTesting(false) lets touches through all that it holds, whatever an inner one says.")
  package static let hitOpacity: Constant = Constant(
    "sw.hit.opacity", 0.001, .derived, .reconstructed("HitTestBindingModifier"),
    "A view with less opacity than this is passed over.")
  package static let hitHiddenModifier: Rule = Rule(
    "sw.hit.hidden", .derived, .reconstructed("HiddenModifier"),
    "A hidden() view keeps its room, and takes no touches.")
  static let hitDisabled: Rule = Rule(
    "sw.hit.disabled", .derived, .reconstructed("GestureViewModifier"),
    "disabled(true) turns off the gestures and Buttons inside it, and none that is added after it.",
    decidedBy: .objector)
  static let hitDisabledBlocks: Rule = Rule(
    "sw.hit.disabled-blocks", .assumed, .project,
    "A disabled view still keeps touches from what is behind it.")
  static let hitClip: Rule = Rule(
    "sw.hit.clip", .reported, Source("oleb.net/2022/clipped-hit-testing"),
    "What is clipped away can still be hit. The same is assumed of cornerRadius and mask.")
  static let hitTransform: Rule = Rule(
    "sw.hit.transform", .derived, .reconstructed("LeafViewResponder"),
    "After offset, scaleEffect or rotationEffect, a view is hit where it is drawn.")
  static let hitAfterTransform: Rule = Rule(
    "sw.hit.after-transform", .assumed, .recollection,
    "A contentShape, a background or an overlay that follows such an effect stays where the layout has it.")
  static let swHitOrder: Rule = Rule(
    "sw.hit.order", .derived, .reconstructed("HitTestBindingModifier"),
    "Siblings are tried from the front, in the order that zIndex gives them.")
  static let hitBlocks: Rule = Rule(
    "sw.hit.blocks", .derived, .reconstructed("HitTestBindingModifier"),
    "A view with no gesture still takes the touch from a sibling behind it. Only its ancestors' gestures get it.")

  static let regionRules: [Rule] = [
    hitLeaf, hitTextImage, hitColor, hitClearStyle, hitShape, hitContainer, hitNoPrune, hitLayers, hitGestureRegion,
    hitContentShape, hitAllows, hitOpacity, hitHiddenModifier, hitDisabled, hitDisabledBlocks, hitClip, hitTransform,
    hitAfterTransform, swHitOrder, hitBlocks,
  ]

  static let cloudPoints: Rule = Rule(
    "sw.cloud.points", .derived, .reconstructed("HitTestBindingModifier"),
    "A touch is tested at its centre, and on up to five rings of 4, 8, 12, 16 and 20 points around that.")
  static let cloudWeights: Rule = Rule(
    "sw.cloud.weights", .derived, .reconstructed("HitTestBindingModifier"),
    "The centre has a weight of 24, and so has each whole ring.")
  static let cloudScore: Rule = Rule(
    "sw.cloud.score", .derived, .reconstructed("HitTestBindingModifier"),
    "A view scores the weight of the uncovered points on it, times its opacity and its priority.")
  static let cloudPriority: Constant = Constant(
    "sw.cloud.priority", 16, .derived, .swiftVVD,
    "The priority of a gesture, of one of UIKit's views, and of what holds either. All else has 1.")
  static let cloudCover: Constant = Constant(
    "sw.cloud.cover", 0.5, .derived, .reconstructed("HitTestBindingModifier"),
    "A view with more opacity than this covers its points for the siblings behind it.")
  static let cloudWinner: Constant = Constant(
    "sw.cloud.winner", 8, .derived, .reconstructed("HitTestBindingModifier"),
    "The score that a child needs. If none has it, the parent is the target.")
  static let cloudLead: Constant = Constant(
    "sw.cloud.winner.lead", 1.2, .derived, .reconstructed("HitTestBindingModifier"),
    "The best child also needs this many times the score of the next.")
  static let cloudRadius: Constant = Constant(
    "sw.cloud.radius", 20, "pt", .derived, .reconstructed("UIKitGestureRecognizer"),
    "The radius of a touch in the simulator. That of a real finger is not known.")
  static let cloudReach: Rule = Rule(
    "sw.cloud.reach", .derived, .reconstructed("HitTestBindingModifier"),
    "It follows that a gesture with nothing near it is hit from 16 pt outside its edge.")

  static let cloudRules: [Rule] = [
    cloudPoints, cloudWeights, cloudScore, cloudPriority, cloudCover, cloudWinner, cloudLead, cloudRadius, cloudReach,
  ]

  static let hostOpaque: Rule = Rule(
    "sw.host.opaque", .derived, .decompiledSwiftUI,
    "A hosting view takes every touch within its bounds, also where its content is empty.")
  static let host17: Rule = Rule(
    "sw.host.17", .reported, Source("github.com/sunghyun-k/swiftui-window-overlay/issues/3"),
    "Through iOS 17 its hitTest gives a subview over what is drawn, and itself elsewhere.")
  static let host18: Rule = Rule(
    "sw.host.18", .derived, .decompiledSwiftUI,
    "From iOS 18 its hitTest gives itself everywhere, but over a subview that the app has added.")
  static let hostSecondStage: Rule = Rule(
    "sw.host.second-stage", .derived, .decompiledSwiftUI,
    "UIKit then asks the hosting view again, with the touch's radius, for the real target.")
  static let host26: Rule = Rule(
    "sw.host.26", .reported, Source("github.com/divadretlaw/WindowKit/pull/11"),
    "On iOS 26 its subviews no longer show where something is drawn.")

  static let hostRules: [Rule] = [
    hostOpaque, host17, host18, hostSecondStage, host26,
  ]
}
