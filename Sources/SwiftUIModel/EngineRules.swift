import TouchEngine

extension Rule {
  static let engine17: Rule = Rule(
    "sw.engine.17", .derived, .reconstructed("UIKitEventBindingBridge"),
    "Through iOS 17 a hosting view's gestures are one tree, of which UIKit sees one recognizer.")
  static let engine18: Rule = Rule(
    "sw.engine.18", .derived, .reconstructed("UIKitResponderGestureRecognizer"),
    "From iOS 18 every gesture modifier is a recognizer, and UIKit decides between them.")
  static let engine26: Rule = Rule(
    "sw.engine.26", .documented, .releaseNote(147_970_990),
    "iOS 26 differs from 18 by sw.mix.simultaneous-26 and sw.bridge.wait-26.")
  static let engineGate18: Rule = Rule(
    "sw.engine.gate-18", .derived, .reconstructed("GestureFeature"),
    "An app that is linked with an SDK older than 18 keeps the gestures of iOS 17.")
  static let engineGate26: Rule = Rule(
    "sw.engine.gate-26", .recorded, .simulatorRuns,
    "An app that is linked with the SDK of 18 keeps the gestures of iOS 18 on 26.")

  static let engineRules: [Rule] = [
    engine17, engine18, engine26, engineGate18, engineGate26,
  ]
}
