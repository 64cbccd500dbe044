import ReplayAnalysis
import ReplayFormats
import ReplayReports
import SceneModel
import TouchEngine

extension Option {
  fileprivate static var keep: Option {
    Option(
      name: "--keep", value: "TOUCHES", summary: "a script in which what fires must not change", isRepeatable: true)
  }
  fileprivate static var diff: Option {
    Option(name: "--diff", value: nil, summary: "print the best as a patch to the app's source, for git apply")
  }
}

extension Context {
  /// With a script, a label can also name what code makes in the course of that.
  func goal(_ arguments: Arguments, in scene: Scene, after script: Script? = nil) throws -> Goal {
    func ids(_ option: Option) throws -> [ObjectID] {
      guard let script, scene.app.entry != nil else { return try objects(option, arguments, in: scene) }
      return try arguments.values(option).map { label in
        let subject = try scene.identity(labelled: label, after: script)
        try checkCanFire(subject.kind, label: label, subject.id, in: scene)
        return subject.id
      }
    }
    let fire = try ids(.fire)
    let silence = try ids(.silence)
    if let both = fire.firstIndex(where: silence.contains) {
      throw Diagnostic("'\(arguments.values(.fire)[both])' is given to both --fire and --silence")
    }
    return Goal(fire: fire, silence: silence)
  }
}

extension Command {
  private static var mostProposals: Int { 3 }

  static var fix: Command {
    Command(
      name: "fix", operands: ["SCENE", "TOUCHES"], summary: "find the smallest edits that give the wanted result",
      options: [
        .fire, .silence, .keep, .diff, .output("write the best as a scene that extends the original, or the patch"),
      ]
        + Option.ofScene,
      examples: [
        "fix scene.json touches.json --fire buyButton",
        "fix scene.json double.touches.json --silence single --keep single.touches.json -o fixed.scene.json",
        "fix Checkout.swift tap.json --sources App --fire payButton --diff",
      ],
      perform: search)
  }

  @Sendable private static func search(_ arguments: Arguments, _ context: Context) throws -> Status {
    guard arguments.has(.fire) || arguments.has(.silence) else {
      throw Diagnostic("say what is wanted with --fire LABEL or --silence LABEL")
    }
    let (loaded, script) = try context.sceneAndScript(arguments)
    let scene = try loaded.withLabels()
    if arguments.has(.diff), scene.app.entry == nil {
      throw Diagnostic("'--diff' patches the Swift that builds a screen, and this scene's views are written out")
    }
    try context.noteGapsThatMatter(to: [script], on: scene)
    let kept = try arguments.values(.keep).map { try context.script(at: $0, for: scene) }
    let search = try FixSearch(
      scene: scene, script: script, goal: try context.goal(arguments, in: scene, after: script), keeping: kept)
    let isAlreadyMet = search.isAlreadyMet
    let proposals = isAlreadyMet ? [] : try search.proposals()
    let say = arguments.has(.diff) ? context.note : { context.print($0) }
    guard isAlreadyMet || !proposals.isEmpty else {
      say("No edit, or pair of edits, gives that result. 'replay why' shows what stands in the way.")
      return .found
    }
    if let path = arguments.value(.output()), !arguments.has(.diff) {
      let (edits, patch) = try firstPatch(among: proposals, from: search, context)
      try context.write(to: path) { $0.write(try sceneFile(edits, patch, at: path, scene, arguments).pretty) }
      if path == "-" { return .done }
    }
    if isAlreadyMet { say("The scene already gives that result.") }
    if arguments.has(.diff), !isAlreadyMet {
      return try writeDiff(of: proposals, to: arguments.value(.output()), context)
    }
    for (index, proposal) in proposals.prefix(mostProposals).enumerated() {
      if index > 0 { context.print() }
      context.print("\(index + 1). \(proposal.summary)")
      for line in proposal.swift { context.print("     " + line) }
      for line in proposal.verdict { context.print("   " + line) }
    }
    return .done
  }

  private static func writeDiff(of proposals: [Proposal], to path: String?, _ context: Context) throws -> Status {
    guard let position = proposals.firstIndex(where: { !$0.fileChanges.isEmpty }) else {
      context.note("no edit could be placed in the source; without '--diff', 'replay fix' lists them")
      return .found
    }
    let proposal = proposals[position]
    let lines = proposal.fileChanges.flatMap {
      Diff.patch(from: $0.old, to: $0.new, path: Path.relative($0.path, from: ""))
    }
    let isForTerminal = (path ?? "-") == "-" && context.console.output.isTerminal
    try context.write(to: path) { output in
      for line in lines { output.line(isForTerminal ? line.replacing("\t", with: "    ").terminalSafe : line) }
    }
    if position > 0 {
      context.note("a better edit could not be placed in the source; without '--diff', 'replay fix' lists it")
    }
    for line in [proposal.summary] + proposal.verdict { context.note(line) }
    return .done
  }

  /// The best proposal that a scene's `patch` can hold. With no proposals, the patch is empty.
  private static func firstPatch(among proposals: [Proposal], from search: FixSearch, _ context: Context) throws -> (
    [Edit], JSONValue
  ) {
    for (index, proposal) in proposals.enumerated() {
      guard let patch = search.scenePatch(for: proposal) else { continue }
      if index > 0 { context.note("a scene cannot hold the first proposal, so it has this one: \(proposal.summary)") }
      return (proposal.edits, patch)
    }
    guard proposals.isEmpty else {
      throw Diagnostic("a scene cannot hold these edits; add '--diff' to write a patch to the source")
    }
    return ([], .object([]))
  }

  private static func sceneFile(
    _ edits: [Edit], _ patch: JSONValue, at path: String, _ scene: Scene, _ arguments: Arguments
  ) throws -> JSONValue {
    let original = arguments.operands[0]
    // Standard input cannot be extended.
    guard original != "-" else { return try scene.patched(with: patch).json(in: Path.folder(of: path)) }
    return .object(omittingNil: [
      "version": 1,
      "sources": arguments.has(.sources)
        ? .strings(arguments.values(.sources).map { Path.relative($0, from: Path.folder(of: path)) }) : nil,
      "device": arguments.value(.device).map(JSONValue.string),
      "ios": arguments.has(.ios) ? .number(Double(scene.ios)) : nil,
      "comment": .string(edits.map(\.summary).joined(separator: ". ")),
      "extends": .string(Path.relative(original, from: Path.folder(of: path))),
      "scene": arguments.value(.scene).map(JSONValue.string),
      "patch": patch,
    ])
  }
}

extension Proposal {
  /// Past this many, the mildest are only counted.
  private static var mostSideEffects: Int { 6 }

  fileprivate var summary: String { edits.map(\.summary).joined(separator: ". ") + "." }

  /// The listing, or the lines that change in the app's files.
  fileprivate var swift: [String] {
    listing
      + fileChanges.flatMap { file in
        Diff.changes(from: file.old, to: file.new).flatMap {
          ["\(file.path):\($0.line)"] + $0.rows.map { $0.replacing("\t", with: "    ") }
        }
      }
  }

  fileprivate var verdict: [String] {
    let effects = harm.sideEffects
    let tried = harm.gestureCount.counted("gesture")
    var lines = [effects.isEmpty ? "Side effects: none found in \(tried)." : "Side effects, in \(tried):"]
    lines += effects.prefix(Self.mostSideEffects).map { "  - " + $0 }
    if effects.count > Self.mostSideEffects {
      lines.append("  - and \(effects.count - Self.mostSideEffects) milder ones")
    }
    if !weaknesses.isEmpty {
      lines.append("It does not hold if the gesture is \(weaknesses.joined(separator: ", or ")).")
    }
    return lines
  }
}
