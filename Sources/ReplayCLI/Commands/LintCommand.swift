import ReplayAnalysis
import ReplayFormats
import ReplayImporters
import SceneModel
import TouchEngine

extension Option {
  fileprivate static var lintFormat: Option { .format(LintFormat.allCases.map(\.rawValue)) }
  fileprivate static var disable: Option { rule("--disable", summary: "leave this rule out") }
  fileprivate static var enable: Option { rule("--enable", summary: "also use this rule, such as small-target") }

  private static func rule(_ name: String, summary: String) -> Option {
    Option(name: name, value: "RULE", summary: summary, choices: LintRule.allCases.map(\.rawValue), isRepeatable: true)
  }
}

extension Command {
  static var lint: Command {
    Command(
      name: "lint", operands: ["PATH..."], summary: "find touch bugs with no script",
      options: [.lintFormat, .disable, .enable] + Option.ofSceneOnVersions,
      examples: ["lint Main.storyboard", "lint App --format xcode", "lint Row.swift --ios 17,18,26"], perform: check)
  }

  @Sendable private static func check(_ arguments: Arguments, _ context: Context) throws -> Status {
    let rules = LintRule.usual.union(try arguments.rules(.enable)).subtracting(try arguments.rules(.disable))
    let findings =
      try arguments.comparesVersions()
      ? differences(under: rules, arguments, context) : context.findings(under: rules, arguments)
    let format = arguments.value(.lintFormat).flatMap(LintFormat.init) ?? .text
    format.write(findings, to: context)
    var lines = LineFinder(context.files)
    for advice in findings.compactMap({ $0.gap?.warning(finding: &lines) }).uniqued { advice.forEach(context.note) }
    return findings.contains(where: \.isCertain) ? .found : .done
  }

  /// The findings that some version does not have.
  private static func differences(under rules: Set<LintRule>, _ arguments: Arguments, _ context: Context) throws
    -> [PlacedFinding]
  {
    let versions = try arguments.versions()
    let found = try zip(versions, try arguments.forEachVersion()).flatMap { version, arguments in
      let holding = try context.findings(under: rules, arguments).filter {
        $0.finding.versions?.contains(version) ?? true
      }
      return holding.map { (version: version, placed: $0) }
    }
    let groups = Dictionary(grouping: found, by: \.placed.key)
    let differing = found.map(\.placed.key).uniqued.compactMap { groups[$0] }.filter { $0.count < versions.count }
    if groups.count > differing.count {
      context.note(
        "findings on every version: \(groups.count - differing.count); 'replay lint' with one version lists them")
    }
    return differing.map { group in
      var placed = group[0].placed
      placed.onlyOn = group.map(\.version)
      return placed
    }
  }
}

extension Arguments {
  fileprivate func rules(_ option: Option) throws -> [LintRule] {
    let names = values(option).flatMap { $0.split(separator: ",") }.map(String.init)
    for name in names { try Self.check(name, in: option.choices, for: "'\(option.name)'") }
    return names.compactMap(LintRule.init)
  }
}

extension Context {
  /// Each bug once, although several screens can show it, and none that a comment has turned off.
  fileprivate func findings(under rules: Set<LintRule>, _ arguments: Arguments) throws -> [PlacedFinding] {
    let screens = try screens(arguments)
    let results = LargeStack.map(screens.count, finished: console.progress(of: screens.count)) { index in
      Result { try Lint.findings(in: screens[index].scene, under: rules) }
    }
    if screens.count == 1, case .failure(let error) = results[0] { throw error }
    let unbuilt = screens.indices.filter { (try? results[$0].get()) == nil }.map { screens[$0].name }
    if !unbuilt.isEmpty {
      let names = unbuilt.prefix(3).joined(separator: ", ")
      note(
        "\(unbuilt.count) of \(screens.count) screens could not be checked, such as \(names); 'replay survey' says why")
    }
    var lines = LineFinder(files)
    var comments = LintComments(files)
    let placed = zip(screens, results).flatMap { screen, result in
      ((try? result.get()) ?? []).map { PlacedFinding($0, on: screen, finding: &lines) }
    }
    let kept = placed.withoutRepeats.filter { !comments.turnsOff($0) }
    let byScreen = Dictionary(grouping: kept, by: \.screen.number).sorted { $0.key < $1.key }.map(\.value)
    let tried = LargeStack.map(byScreen.count) {
      byScreen[$0].map(\.finding).triedUnderOtherGuesses(on: byScreen[$0][0].screen.scene)
    }
    return zip(byScreen, tried).flatMap { group, findings in
      findings.map { PlacedFinding($0, on: group[0].screen, finding: &lines) }
    }
  }

  private func screens(_ arguments: Arguments) throws -> [CollectedScreen] {
    let collector = try ScreenCollector(arguments.operands, options: try arguments.sceneOptions(), loader: loader)
    printNotes()
    let problems = collector.failures.map { ($0.error as? Diagnostic)?.message ?? "\($0.error)" }
    for problem in problems.uniqued {
      let paths = zip(collector.failures, problems).filter { $1 == problem }.map(\.0.path)
      let others = paths.count > 1 ? " and \((paths.count - 1).counted("other file"))" : ""
      note("passed over '\(paths[0])'\(others): \(problem)")
    }
    guard !collector.screens.isEmpty else {
      throw Diagnostic("there is no screen in '\(arguments.operands.joined(separator: "', '"))'")
    }
    return collector.screens
  }
}
