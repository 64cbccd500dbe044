import ReplayFormats

/// A unified diff between a golden and what a replay printed.
package enum Diff {
  private static var context: Int { 3 }
  /// Past this many differing lines an exact diff takes too long, and they are shown as one replaced block.
  private static var largestExact: Int { 4_000 }

  /// Empty if they agree. How lines end, and blank lines at the end, make no difference.
  package static func unified(expected: String, actual: String, expectedName: String) -> [String] {
    if expected == actual { return [] }
    let (old, new) = (lines(of: expected), lines(of: actual))
    if old == new { return [] }
    let rows = edits(from: old, to: new)
    var output = ["--- \(expectedName)", "+++ actual"]
    var (index, oldLine, newLine) = (0, 0, 0)
    while let change = rows[index...].firstIndex(where: { $0.mark != " " }) {
      let start = max(index, change - context)
      var last = change
      while let next = rows[(last + 1)...].prefix(2 * context + 1).lastIndex(where: { $0.mark != " " }) { last = next }
      let hunk = rows[start..<min(rows.count, last + context + 1)]
      let (oldCount, newCount) = (hunk.count { $0.mark != "+" }, hunk.count { $0.mark != "-" })
      (oldLine, newLine) = (oldLine + start - index, newLine + start - index)
      output.append("@@ -\(oldLine + min(1, oldCount)),\(oldCount) +\(newLine + min(1, newCount)),\(newCount) @@")
      output += hunk.map { "\($0.mark)\($0.text)" }
      (index, oldLine, newLine) = (hunk.endIndex, oldLine + oldCount, newLine + newCount)
    }
    return output.map(\.terminalSafe)
  }

  package static func painted(_ line: String, if isOn: Bool) -> String {
    let colours: [Character?: Colour] = ["-": .red, "+": .green, "@": .cyan]
    return colours[line.first]?.paint(line, if: isOn) ?? line
  }

  private static func lines(of text: String) -> [Substring] {
    var lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    while lines.last?.isEmpty == true { lines.removeLast() }
    return lines
  }

  private static func edits(from old: [Substring], to new: [Substring]) -> [(mark: Character, text: Substring)] {
    let head = zip(old, new).prefix { $0 == $1 }.count
    let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
    let (removed, added) = (Array(old[head..<(old.count - tail)]), Array(new[head..<(new.count - tail)]))
    var (removals, insertions) = (Set(removed.indices), Set(added.indices))
    if removed.count + added.count <= largestExact {
      (removals, insertions) = ([], [])
      for change in added.difference(from: removed) {
        switch change {
        case .remove(let offset, _, _): removals.insert(offset)
        case .insert(let offset, _, _): insertions.insert(offset)
        }
      }
    }
    var (rows, i, j) = (old[..<head].map { (mark: Character(" "), text: $0) }, 0, 0)
    while i < removed.count || j < added.count {
      let mark: Character = removals.contains(i) ? "-" : insertions.contains(j) ? "+" : " "
      rows.append((mark, mark == "+" ? added[j] : removed[i]))
      (i, j) = (i + (mark == "+" ? 0 : 1), j + (mark == "-" ? 0 : 1))
    }
    return rows + old.suffix(tail).map { (" ", $0) }
  }
}
