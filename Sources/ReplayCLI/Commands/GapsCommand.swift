import ReplayAnalysis
import ReplayFormats
import ReplayReports
import SceneModel
import TouchEngine

extension Command {
  static var gaps: Command {
    Command(
      name: "gaps", operands: ["SCENE", "TOUCHES"],
      summary: "list what was guessed, and say which guesses change the result",
      options: [.textOrJSON] + Option.ofScene,
      examples: ["gaps scene.json touches.json", "gaps Checkout.swift touches.json --sources App --format json"],
      perform: listGaps)
  }

  @Sendable private static func listGaps(_ arguments: Arguments, _ context: Context) throws -> Status {
    let (scene, script) = try context.sceneAndScript(arguments)
    let gaps = try GapTrial.gaps(of: script, on: scene)
    let mattering = gaps.filter(\.matters)
    var lines = LineFinder(context.files)
    if arguments.value(.textOrJSON) == "json" {
      for judged in gaps { context.console.output.line(judged.gap.json(matters: judged.matters, finding: &lines)) }
      return mattering.isEmpty ? .done : .found
    }
    if gaps.isEmpty { context.print("There are no gaps.") }
    if !mattering.isEmpty { context.print("These can change what fires:") }
    for line in mattering.flatMap({ $0.gap.advice(finding: &lines) }) { context.print("  " + line) }
    if gaps.count > mattering.count { context.print("These do not change what this script fires:") }
    for judged in gaps.dropFirst(mattering.count) { context.print("  " + judged.gap.sentence(finding: &lines)) }
    return mattering.isEmpty ? .done : .found
  }
}

extension GapTrial {
  /// Lines that name each gap that matters to one of the scripts, with the entry that settles it.
  static func warnings(for scripts: [Script], on scene: Scene, in files: SourceFiles) throws -> [String] {
    warnings(about: try scripts.flatMap { try gaps(of: $0, on: scene) }, in: files)
  }

  static func warnings(about judged: [JudgedGap], in files: SourceFiles) -> [String] {
    var lines = LineFinder(files)
    let gaps = judged.filter(\.matters)
    return gaps.map { $0.gap.warning(finding: &lines) }.uniqued.flatMap { $0 }
  }
}

extension AppGap {
  func warning(finding lines: inout LineFinder) -> [String] {
    let advice = advice(finding: &lines)
    return ["this rests on a gap, " + advice[0]] + advice.dropFirst()
  }
}

extension Context {
  func noteGapsThatMatter(to scripts: [Script], on scene: Scene) throws {
    for line in try GapTrial.warnings(for: scripts, on: scene, in: files) { note(line) }
  }

  /// The same for each version, with each gap once.
  func noteGapsThatMatter(in trials: [VersionComparison.Trial]) throws {
    let lines = try trials.flatMap { try GapTrial.warnings(for: [$0.script], on: $0.scene, in: files) }
    for line in lines.uniqued { note(line) }
  }
}
