import ReplayAnalysis
import ReplayFormats
import TouchEngine

extension Command {
  static var lint: Command {
    Command(
      name: "lint", operands: ["SCENE"], summary: "find touch bugs with no script", options: [.textOrJSON, .scene],
      examples: ["lint Main.storyboard", "lint scene.json --format json"]
    ) { arguments, context in
      let scene = try context.scene(arguments)
      let findings = try Lint.findings(in: scene)
      for finding in findings {
        let (subject, touches) = (
          scene.label(finding.subject), finding.touches.map { JSONValue.array($0.steps.map { $0.json(in: scene) }) }
        )
        if arguments.value(.textOrJSON) == "json" {
          let keys: [(key: String, value: JSONValue)] = [
            ("rule", .string(finding.rule)), ("subject", .string(subject)), ("message", .string(finding.message)),
          ]
          context.console.output.line(
            JSONValue.object(keys + (touches.map { [("touches", $0)] } ?? [])).compact(rounding: true))
        } else {
          context.print("\(subject): \(finding.message) [\(finding.rule)]")
          if let touches { context.print("  shown by: \(touches.compact(rounding: true))") }
        }
      }
      return findings.isEmpty ? .done : .found
    }
  }
}
