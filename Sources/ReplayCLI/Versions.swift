import ReplayAnalysis
import ReplayFormats
import TouchEngine

// What the commands share when `--ios` names several versions.

extension Arguments {
  /// In rising order; empty if none is given.
  func versions() throws -> [Int] {
    guard let list = value(.ios) else { return [] }
    return try list.split(separator: ",", omittingEmptySubsequences: false).map { word in
      guard let major = Int(word.trimmed), (1...1000).contains(major) else {
        throw Diagnostic("'--ios' takes a major version, such as 18, not '\(word)'")
      }
      return major
    }.uniqued.sorted()
  }

  func comparesVersions() throws -> Bool { try versions().count > 1 }

  /// The same arguments for each version alone.
  func forEachVersion() throws -> [Arguments] { try versions().map { replacing(.ios, with: String($0)) } }

  func refuse(_ options: [Option], when circumstance: String) throws {
    guard let given = options.first(where: has) else { return }
    throw Diagnostic("'\(given.name)' cannot be used \(circumstance)")
  }
}

extension Cause {
  /// As `why` prints it.
  var line: String {
    let moment = time.map { $0.millisecondsText + " s" } ?? ""
    return "  \(moment.padded(to: 7))  \(text)\(rule.map { " [\($0.id)]" } ?? "")"
  }
}

extension Rule {
  var sentenceOnDifference: String { "The difference comes from \(id) (\(grade.rawValue)): \(summary)" }
}

extension VersionComparison {
  /// A drag can print another number at each sample.
  private static var mostShown: Int { 20 }

  var lines: [String] {
    let shown = differences.prefix(Self.mostShown).flatMap { difference -> [String] in
      let head =
        "On \(difference.versions.asVersions), and not on \(difference.otherVersions.asVersions): \(difference.fact)."
      guard let causes = difference.explanation?.causes else { return [head] }
      return [head, "  On iOS \(difference.otherVersions[0]):"] + causes.map(\.line)
    }
    let rest =
      differences.count > Self.mostShown ? ["\(differences.count - Self.mostShown) more differences are left out."] : []
    return shown + rest + rules.map(\.sentenceOnDifference)
  }
}
