/// "Did you mean".
package enum Spelling {
  private static let longestWord: Int = 200

  /// The candidate that the word is most likely a slip for, if any is close.
  package static func nearest(to word: String, in candidates: some Sequence<String>) -> String? {
    let wanted = Array(word.lowercased().utf8)
    guard wanted.count <= longestWord else { return nil }
    let others = candidates.filter { $0 != word }
    return closest(to: wanted, in: others) ?? shortest(containing: wanted, in: others)
  }

  /// The end of a message: "; did you mean 'x'?", or nothing.
  package static func hint(for word: String, in candidates: some Sequence<String>) -> String {
    nearest(to: word, in: candidates).map { "; did you mean '\($0)'?" } ?? ""
  }

  /// Insertions, deletions, replacements and swaps of neighbours each count one.
  package static func editDistance(_ a: [UInt8], _ b: [UInt8]) -> Int {
    var rowBeforeLast: [Int] = []
    var lastRow = Array(0...b.count)
    for i in a.indices {
      var row = [i + 1]
      for j in b.indices {
        let replacement = lastRow[j] + (a[i] == b[j] ? 0 : 1)
        var cost = min(lastRow[j + 1] + 1, row[j] + 1, replacement)
        let isSwap = i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j]
        if isSwap { cost = min(cost, rowBeforeLast[j - 1] + 1) }
        row.append(cost)
      }
      rowBeforeLast = lastRow
      lastRow = row
    }
    return lastRow[b.count]
  }

  private static func closest(to wanted: [UInt8], in candidates: [String]) -> String? {
    var best: String?
    var allowedDistance = max(1, min(4, wanted.count / 3))
    for candidate in candidates where abs(candidate.utf8.count - wanted.count) <= allowedDistance {
      let distance = editDistance(wanted, Array(candidate.lowercased().utf8))
      guard distance <= allowedDistance else { continue }
      best = candidate
      allowedDistance = distance - 1
    }
    return best
  }

  /// For a part of a long name, as 'Tap' is of 'UITapGestureRecognizer'.
  private static func shortest(containing wanted: [UInt8], in candidates: [String]) -> String? {
    guard wanted.count >= 3 else { return nil }
    let matches = candidates.filter { $0.lowercased().utf8.firstRange(of: wanted) != nil }
    return matches.min { $0.utf8.count < $1.utf8.count }
  }
}
