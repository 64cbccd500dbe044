import ReplayAnalysis
import ReplayFormats
import SceneModel
import TouchEngine

extension Command {
  static var lint: Command {
    Command(
      name: "lint", operands: ["SCENE"], summary: "find touch bugs with no script",
      options: [.textOrJSON] + Option.ofSceneOnVersions,
      examples: ["lint Main.storyboard", "lint scene.json --format json", "lint Row.swift --ios 17,18,26"],
      perform: check)
  }

  @Sendable private static func check(_ arguments: Arguments, _ context: Context) throws -> Status {
    if try arguments.comparesVersions() { return try compareFindings(arguments, context) }
    let scene = try context.scene(arguments)
    let findings = try Lint.findings(in: scene)
    for finding in findings { show(finding, arguments, context) }
    try context.noteGapsThatMatter(to: findings.filter { !$0.steps.isEmpty }.map { Script(steps: $0.steps) }, on: scene)
    return findings.isEmpty ? .done : .found
  }

  /// Shows the findings that some version does not have.
  private static func compareFindings(_ arguments: Arguments, _ context: Context) throws -> Status {
    let scenes = try arguments.forEachVersion().map(context.scene)
    let found = try scenes.flatMap { scene in try Lint.findings(in: scene).map { (scene: scene, finding: $0) } }
    let groups = found.map(\.finding.key).uniqued.map { key in found.filter { $0.finding.key == key } }
    let differing = groups.filter { $0.count < scenes.count }
    for group in differing { show(group[0].finding, on: group.map(\.scene.ios), arguments, context) }
    if groups.count > differing.count {
      context.note(
        "findings on every version: \(groups.count - differing.count); 'replay lint' with one version lists them")
    }
    let shown = differing.map { $0[0] }.filter { !$0.finding.steps.isEmpty }
    try context.noteGapsThatMatter(in: shown.map { ($0.scene, Script(steps: $0.finding.steps)) })
    return differing.isEmpty ? .done : .found
  }

  private static func show(_ finding: Finding, on versions: [Int]? = nil, _ arguments: Arguments, _ context: Context) {
    guard arguments.value(.textOrJSON) != "json" else {
      return context.console.output.line(finding.json(on: versions).compact(rounding: true))
    }
    let lead = versions.map { "On \($0.asVersions) only: " } ?? ""
    context.print("\(lead)\(finding.subject.label): \(finding.message) [\(finding.kind.rawValue)]")
    if let touches = finding.touches { context.print("  shown by: \(touches.compact(rounding: true))") }
    for rule in finding.versionRules where versions != nil { context.print("  " + rule.sentenceOnDifference) }
  }
}

extension Finding {
  /// The same on every version.
  fileprivate var key: String { "\(kind.rawValue) \(subject.label)" }

  fileprivate var touches: JSONValue? { steps.isEmpty ? nil : .array(steps.map { $0.json(in: nil) }) }

  fileprivate func json(on versions: [Int]?) -> JSONValue {
    .object(omittingNil: [
      "rule": .string(kind.rawValue), "subject": .string(subject.label), "message": .string(message),
      "touches": touches, "ios": versions.map { .array($0.map { .number(Double($0)) }) },
      "because": versions == nil ? nil : .array(versionRules.map { .string($0.id) }),
    ])
  }
}
