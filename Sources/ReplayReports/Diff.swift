import ReplayFormats

/// A unified diff between a golden and what a replay printed.
package enum Diff {
  private enum Mark: String {
    case same = " "
    case removed = "-"
    case added = "+"
  }

  private struct Row {
    let mark: Mark
    let text: Substring

    var isChange: Bool { mark != .same }
  }

  private static var context: Int { 3 }
  /// Past this many differing lines an exact diff takes too long, and they are shown as one replaced block.
  private static var largestExact: Int { 4_000 }

  /// Empty if they agree. How lines end, and blank lines at the end, make no difference.
  package static func unified(expected: String, actual: String, expectedName: String, actualName: String = "actual")
    -> [String]
  {
    if expected == actual { return [] }
    let rows = rows(from: lines(of: expected), to: lines(of: actual))
    guard rows.contains(where: \.isChange) else { return [] }
    var output = ["--- \(expectedName)", "+++ \(actualName)"]
    var rest = rows[...]
    // How many lines of each file come before the hunk.
    var oldLine = 0
    var newLine = 0
    while let hunk = firstHunk(in: rest) {
      oldLine += hunk.startIndex - rest.startIndex
      newLine += hunk.startIndex - rest.startIndex
      let oldCount = hunk.count { $0.mark != .added }
      let newCount = hunk.count { $0.mark != .removed }
      output.append("@@ -\(oldLine + min(1, oldCount)),\(oldCount) +\(newLine + min(1, newCount)),\(newCount) @@")
      output += hunk.map { $0.mark.rawValue + $0.text }
      oldLine += oldCount
      newLine += newCount
      rest = rest[hunk.endIndex...]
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

  /// Changes whose contexts would touch share a hunk.
  private static func firstHunk(in rows: ArraySlice<Row>) -> ArraySlice<Row>? {
    guard let first = rows.firstIndex(where: \.isChange) else { return nil }
    var last = first
    while let next = rows[(last + 1)...].prefix(2 * context + 1).lastIndex(where: \.isChange) { last = next }
    return rows[max(rows.startIndex, first - context)..<min(rows.endIndex, last + context + 1)]
  }

  private static func rows(from old: [Substring], to new: [Substring]) -> [Row] {
    let head = zip(old, new).prefix { $0 == $1 }.count
    let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
    let middle = differingRows(from: old[head...].dropLast(tail), to: new[head...].dropLast(tail))
    return rows(old.prefix(head), .same) + middle + rows(old.suffix(tail), .same)
  }

  private static func differingRows(from old: ArraySlice<Substring>, to new: ArraySlice<Substring>) -> [Row] {
    guard old.count + new.count <= largestExact else { return rows(old, .removed) + rows(new, .added) }
    var removed: Set<Int> = []
    var added: Set<Int> = []
    for change in new.difference(from: old) {
      switch change {
      case .remove(let offset, _, _): removed.insert(old.startIndex + offset)
      case .insert(let offset, _, _): added.insert(new.startIndex + offset)
      }
    }
    var old = old
    var new = new
    var rows: [Row] = []
    while !old.isEmpty || !new.isEmpty {
      if removed.contains(old.startIndex) {
        rows.append(Row(mark: .removed, text: old.removeFirst()))
      } else if added.contains(new.startIndex) {
        rows.append(Row(mark: .added, text: new.removeFirst()))
      } else {
        new.removeFirst()
        rows.append(Row(mark: .same, text: old.removeFirst()))
      }
    }
    return rows
  }

  private static func rows(_ lines: ArraySlice<Substring>, _ mark: Mark) -> [Row] {
    lines.map { Row(mark: mark, text: $0) }
  }
}
