import ReplayAnalysis
import ReplayFormats
import ReplayImporters
import ReplayReports
import TouchEngine

/// A finding, with the lines that it concerns.
struct PlacedFinding: Sendable {
  private static var mostCulprits: Int { 3 }

  let finding: Finding
  let screen: CollectedScreen
  /// Where its subject is made or, failing that, its screen.
  let line: FileLine?
  let culprits: [(label: String, line: FileLine)]
  /// Why it is not certain.
  let doubt: String?
  /// Where versions are compared: those that have it.
  var onlyOn: [Int]?

  init(_ finding: Finding, on screen: CollectedScreen, finding lines: inout LineFinder) {
    self.finding = finding
    self.screen = screen
    let places = [finding.subject.place, finding.subject.owner?.place, screen.place]
    line = places.compactMap { $0.flatMap { lines.place(of: $0) } }.first
    culprits = finding.culprits.prefix(Self.mostCulprits).compactMap { culprit in
      lines.place(of: culprit.place).map { (culprit.label, $0) }
    }
    doubt =
      switch finding.doubt {
      case nil: nil
      case .gap(let gap): "it rests on " + gap.sentence(finding: &lines)
      case .open(let text, let place): text + (place.flatMap { lines.text(of: $0) }.map { " (\($0))" } ?? "")
      }
  }

  var isCertain: Bool { doubt == nil }
  var gap: AppGap? { if case .gap(let gap) = finding.doubt { gap } else { nil } }

  /// One line of code can make many objects, on many screens. An object that a scene declares is one of a kind.
  var key: String {
    // A loading view that code may hide covers many things at once.
    if case .open(_, _?) = finding.doubt, let doubt { return "\(screen.name) \(doubt)" }
    let label = finding.subject.label
    let name = finding.subject.place.isInCode ? label.withoutRepeat : label
    return [finding.rule.rawValue, name, line?.text ?? "", culprits.first?.line.text ?? ""].joined(separator: " ")
  }

  /// What it says, with no rule and no place.
  var sentence: String {
    (onlyOn.map { "On \($0.asVersions) only: " } ?? "") + "\(finding.subject.label): \(finding.message)"
  }

  var touches: JSONValue? { finding.steps.isEmpty ? nil : .array(finding.steps.map { $0.json(in: nil) }) }
}

extension [PlacedFinding] {
  /// Of those with one key, the first that is certain, or else the first.
  var withoutRepeats: [PlacedFinding] {
    let groups = Dictionary(grouping: self, by: \.key)
    return map(\.key).uniqued.compactMap { key in groups[key]?.first(where: \.isCertain) ?? groups[key]?.first }
  }
}
