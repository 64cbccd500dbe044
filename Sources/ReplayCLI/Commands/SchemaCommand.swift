import ReplayFormats

extension Command {
  static var schema: Command {
    Command(
      name: "schema", operands: ["scene|touches"], summary: "print the JSON Schema of a scene or of a script",
      words: ["scene", "touches"], examples: ["schema scene > scene.schema.json"]
    ) { arguments, context in
      context.console.output.write((arguments.operands[0] == "scene" ? Schema.scene : Schema.touches).pretty)
      return .done
    }
  }
}
