import ReplayFormats
import SourceParser

/// Edits that give the wanted result, proved by running the Swift that is shown for them.
package struct Proposal: Sendable {
  package struct FileChange: Sendable {
    package let path: String
    package let old: [UInt8]
    package let new: [UInt8]
  }

  package let edits: [Edit]
  /// Swift to carry into the app. It is empty where the app's own files are changed.
  package let listing: [String]
  package let fileChanges: [FileChange]
  package let harm: Harm
  /// The slightly different gestures with which it does not hold.
  package let weaknesses: [String]

  private var cost: Int { edits.reduce(0) { $0 + $1.cost } }

  func isBetter(than other: Proposal) -> Bool { rank.lexicographicallyPrecedes(other.rank) }

  private var rank: [Int] { [weaknesses.count, harm.score, edits.count, fileChanges.isEmpty ? 1 : 0, cost] }
}
