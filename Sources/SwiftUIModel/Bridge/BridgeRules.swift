import TouchEngine

extension Rule {
  static let bridgeClasses: Rule = Rule(
    "sw.bridge.classes", .recorded, .simulatorRuns,
    "A gesture's class is UIKitGestureRecognizer, and from iOS 18 UIKitResponderGestureRecognizer.")
  static let bridgeContainer: Rule = Rule(
    "sw.bridge.container", .derived, .reconstructed("UIKitGestureContainer"),
    "From iOS 18 a gesture is as deep as its modifier, although its view reads as the hosting view.")
  static let bridgeState: Rule = Rule(
    "sw.bridge.state", .derived, .reconstructed("UIKitGestureUtilities"),
    "An active gesture is Began and then Changed. One that fails after that is Cancelled.")
  static let bridgeCancels: Rule = Rule(
    "sw.bridge.cancels", .derived, .reconstructed("UIKitGestureRecognizer"),
    "A gesture cancels the touches of UIKit's views, and delays none.")
  static let bridgeDefault: Rule = Rule(
    "sw.bridge.default", .derived, .reconstructed("UIKitResponderGestureRecognizer"),
    "Unless another rule applies, a gesture and a recognizer of UIKit's exclude each other as usual.")
  static let bridgeHigh: Rule = Rule(
    "sw.bridge.high", .derived, .reconstructed("UIKitResponderGestureRecognizer"),
    "From iOS 18 a high gesture excludes UIKit's recognizers inside it, and they do not exclude it.",
    decidedBy: .rival)
  static let bridgeSimultaneous: Rule = Rule(
    "sw.bridge.simultaneous", .derived, .reconstructed("UIKitResponderGestureRecognizer"),
    "A simultaneous gesture runs beside UIKit's recognizers: all of them on iOS 18, those inside it on 26.")
  static let bridgeWait26: Rule = Rule(
    "sw.bridge.wait-26", .documented, .releaseNote(155_581_361),
    "From iOS 26 a normal gesture waits for UIKit's recognizers inside it.",
    decidedBy: .rival)
  static let bridgeTapKind: Rule = Rule(
    "sw.bridge.tap-kind", .derived, .reconstructed("UIKitResponderGestureRecognizer"),
    "From iOS 18 the recognizer of a tap or a Button passes for a UITapGestureRecognizer.")
  static let bridgeNames: Rule = Rule(
    "sw.bridge.names", .documented, .reference("view/gesture(_:name:isenabled:)"),
    "From iOS 18 a gesture's name is that of its recognizer.")
  static let bridgeRepresentable: Rule = Rule(
    "sw.bridge.representable", .recorded, .simulatorRuns,
    "A UIGestureRecognizerRepresentable is a real recognizer, with its delegate.")
  static let bridgeChild: Rule = Rule(
    "sw.bridge.child", .derived, .reconstructed("UIViewResponder"),
    "A represented view is asked by its own hitTest. The gestures around it get its touches too.")
  static let bridgeAncestor: Rule = Rule(
    "sw.bridge.ancestor", .recorded, .simulatorRuns,
    "The recognizers of UIKit's views around a hosting view get its touches. A scroll view itself does not.",
    decidedBy: .keeper)
  static let bridgeAncestorViews: Rule = Rule(
    "sw.bridge.ancestor.views", .assumed, .project,
    "No other view around a hosting view has its touches methods called either, unless it is in a cell.")

  static let bridgeRules: [Rule] = [
    bridgeClasses, bridgeContainer, bridgeState, bridgeCancels, bridgeDefault, bridgeHigh, bridgeSimultaneous,
    bridgeWait26, bridgeTapKind, bridgeNames, bridgeRepresentable, bridgeChild, bridgeAncestor, bridgeAncestorViews,
  ]
}
