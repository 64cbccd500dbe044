import ReplayAnalysis
import ReplayFormats
import SceneModel
import TouchEngine

extension Command {
  static var shrink: Command {
    Command(
      name: "shrink", operands: ["SCENE", "TOUCHES"],
      summary: "cut a scene and a script down to what gives the same result",
      options: [.fire, .silence, .output("write scene.json and touches.json in this folder", value: "DIR")]
        + Option.ofScene,
      examples: ["shrink dump.txt touches.json --fire dismiss --silence row -o small"]
    ) { arguments, context in
      let (scene, script) = try context.sceneAndScript(arguments)
      try scene.checkIsWrittenOut(for: "shrink")
      let console = context.console
      let small = try Shrink(scene: scene, script: script, goal: try context.goal(arguments, in: scene)) { percent in
        console.showStatus("shrinking: \(percent)% of the budget is spent")
      }
      console.showStatus("")
      let folder = arguments.value(.output())
      let files = [
        ("scene.json", small.scene.json(in: folder ?? "")), ("touches.json", small.script.json(in: small.scene)),
      ]
      if let folder {
        let outputs = files.map { name, json in (path: Path.join(folder, name), text: json.pretty) }
        let inputs = InputFiles(context.loader.inputs)
        for output in outputs { try inputs.checkIsNotAmongThem(output.path) }
        try OutputFile.makeFolder(folder)
        try OutputFile.replaceTogether(outputs)
      } else {
        for (_, json) in files { context.console.output.write(json.pretty) }
      }
      context.note("from \(size(scene, script)) to \(size(small.scene, small.script))")
      if small.isCutShort { context.note("shrink has spent its budget; run it again on the result to cut more") }
      return .done
    }
  }

  private static func size(_ scene: Scene, _ script: Script) -> String {
    let kinds = scene.order.filter { !scene[$0].isBuiltIn && $0 != scene.implicitWindow }.map { scene[$0].kind }
    let views = kinds.count { $0 == .view }.counted("view")
    let recognizers = kinds.count { $0 == .recognizer }.counted("recognizer")
    let touches = script.steps.isEmpty ? script.samples.count.counted("event") : script.steps.count.counted("step")
    return "\(views), \(recognizers) and \(touches)"
  }
}
