/// "Did you mean".
package enum Spelling {
  /// The candidate that the word is most likely a slip for, if any is close.
  package static func nearest(to word: String, in candidates: some Sequence<String>) -> String? {
    let wanted = Array(word.lowercased().utf8)
    guard wanted.count <= 200 else { return nil }
    var best: (name: String, distance: Int)?
    for candidate in candidates where candidate != word {
      let limit = best.map { $0.distance - 1 } ?? max(1, min(4, wanted.count / 3))
      guard abs(candidate.utf8.count - wanted.count) <= limit else { continue }
      let distance = editDistance(wanted, Array(candidate.lowercased().utf8))
      if distance <= limit { best = (candidate, distance) }
    }
    guard best == nil, wanted.count >= 3 else { return best?.name }
    // A part of a long name, as 'Tap' is of 'UITapGestureRecognizer'.
    return candidates.filter { $0 != word && $0.lowercased().utf8.firstRange(of: wanted) != nil }
      .min { $0.utf8.count < $1.utf8.count }
  }

  /// The end of a message: "; did you mean 'x'?", or nothing.
  package static func hint(for word: String, in candidates: some Sequence<String>) -> String {
    nearest(to: word, in: candidates).map { "; did you mean '\($0)'?" } ?? ""
  }

  /// Insertions, deletions, replacements and swaps of neighbours each count one.
  package static func editDistance(_ a: [UInt8], _ b: [UInt8]) -> Int {
    var (older, previous) = ([Int](), Array(0...b.count))
    for i in a.indices {
      var row = [i + 1]
      for j in b.indices {
        var cost = min(previous[j + 1] + 1, row[j] + 1, previous[j] + (a[i] == b[j] ? 0 : 1))
        if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { cost = min(cost, older[j - 1] + 1) }
        row.append(cost)
      }
      (older, previous) = (previous, row)
    }
    return previous[b.count]
  }
}
