import ReplayAnalysis
import ReplayFormats
import ReplayReports
import TouchEngine

extension Command {
  static var why: Command {
    Command(
      name: "why", operands: ["SCENE", "TOUCHES", "LABEL"],
      summary: "say why a recognizer, a control or a cell did or did not fire",
      options: [.scene],
      examples: [
        "why scene.json touches.json buyButton", "why scene.json edge.touches.json nav.interactivePopGestureRecognizer",
      ]
    ) { arguments, context in
      let (scene, script) = try context.sceneAndScript(arguments)
      let why = try Why(try context.subject(arguments.operands[2], in: scene), script: script, scene: scene)
      let explanation = why.explanation
      context.print("\(scene.label(explanation.subject)) \(explanation.fires ? "fires" : "does not fire").")
      for cause in explanation.causes {
        let time = cause.time.map { (($0 + 500) / 1000).decimal(places: 3, trimming: false) + " s" } ?? ""
        context.print("  \(time.padded(to: 7))  \(cause.text)\(cause.rule.map { " [\($0)]" } ?? "")")
      }
      for rule in why.assumedRules { context.print("This rests on an assumed rule, \(rule.id): \(rule.summary)") }
      if !why.flips.isEmpty {
        context.print(
          "It is close: it \(explanation.fires ? "does not fire" : "fires") if the gesture is \(why.flips.joined(separator: ", or "))."
        )
      }
      return .done
    }
  }
}
