import ReplayAnalysis
import ReplayFormats

/// Reads the comments that turn a rule off: `replay:disable RULE` for its own line and the next, and
/// `replay:disable-file RULE`. With no rule's name, they turn off all.
struct LintComments {
  private static var marker: String { "replay:disable" }

  private struct Comment {
    /// Nil for the whole file.
    let lines: ClosedRange<Int>?
    /// Empty for all.
    let rules: [Substring]
  }

  private let files: SourceFiles
  private var comments: [String: [Comment]] = [:]

  init(_ files: SourceFiles) { self.files = files }

  /// The comment can stand at the subject, or at a culprit.
  mutating func turnsOff(_ placed: PlacedFinding) -> Bool {
    let lines = [placed.line].compactMap { $0 } + placed.culprits.map(\.line)
    return lines.contains { line in
      comments(in: line.file).contains { comment in
        let isNamed = comment.rules.isEmpty || comment.rules.contains(placed.finding.rule.rawValue[...])
        return isNamed && comment.lines?.contains(line.line) != false
      }
    }
  }

  private mutating func comments(in path: String) -> [Comment] {
    if let known = comments[path] { return known }
    let lines = files.lines(ofFileShownAs: path)
    let found = lines.enumerated().compactMap { Self.comment(in: $1, numbered: $0 + 1) }
    comments[path] = found
    return found
  }

  /// A rule's name has a hyphen, so a word without one starts the reason.
  private static func comment(in line: Substring, numbered number: Int) -> Comment? {
    guard line.utf8.contains(UInt8(ascii: ":")), let marker = line.firstRange(of: marker) else { return nil }
    let rest = line[marker.upperBound...]
    let words = rest.trimmingPrefix("-file").prefix { $0.isLetter || " ,-".contains($0) }.split { " ,".contains($0) }
    let rules = words.prefix { $0.contains("-") && $0.first?.isLetter == true }
    return Comment(lines: rest.hasPrefix("-file") ? nil : number...number + 1, rules: Array(rules))
  }
}
