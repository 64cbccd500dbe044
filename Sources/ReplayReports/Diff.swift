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
  private static var mostShownLines: Int { 120 }
  private static var longestShownLine: Int { 500 }
  /// Of a block that is removed or added, only so many lines are shown, so that what took its place is seen too.
  private static var longestShownRun: Int { 40 }

  /// How lines end, and blank lines at the end, make no difference.
  package static func agree(_ expected: String, _ actual: String) -> Bool {
    expected == actual || lines(of: expected) == lines(of: actual)
  }

  /// For people, and so cut short. It is empty if the two agree.
  package static func unified(expected: String, actual: String, expectedName: String, actualName: String = "actual")
    -> [String]
  {
    if expected == actual { return [] }
    let rows = rows(from: lines(of: expected), to: lines(of: actual))
    guard rows.contains(where: \.isChange) else { return [] }
    return (["--- \(expectedName)", "+++ \(actualName)"] + shortened(hunks(of: rows))).map(\.logSafe)
  }

  private static func shortened(_ lines: [String]) -> [String] {
    var shown: [String] = []
    var rest = lines[...]
    while let mark = rest.first?.utf8.first, shown.count < mostShownLines {
      let run = rest.prefix { $0.utf8.first == mark }
      shown += run.prefix(longestShownRun).map {
        $0.count > longestShownLine ? $0.prefix(longestShownLine) + "..." : $0
      }
      if run.count > longestShownRun { shown.append("... and \((run.count - longestShownRun).counted("more line"))") }
      rest = rest.dropFirst(run.count)
    }
    return rest.isEmpty ? shown : shown + ["... the diff has \(rest.count.counted("more line"))"]
  }

  /// For `git apply`, and so true to the byte. It has no closing line break.
  package static func patch(from old: [UInt8], to new: [UInt8], path: String) -> [String] {
    let unfinished = "\n\\ No newline at end of file"
    func lines(_ bytes: [UInt8]) -> [Substring] {
      var lines = exactLines(of: bytes)
      if let last = lines.popLast(), !last.isEmpty { lines.append(last + unfinished) }
      return lines
    }
    // A tab tells git where a name with a space ends.
    let name = path + (path.contains(" ") ? "\t" : "")
    return ["--- a/\(name)", "+++ b/\(name)"] + hunks(of: slidDown(rows(from: lines(old), to: lines(new))))
  }

  /// Each run of changed lines, with the number that the first has in the old text.
  package static func changes(from old: [UInt8], to new: [UInt8]) -> [(line: Int, rows: [String])] {
    var runs: [(line: Int, rows: [String])] = []
    var line = 1
    var isInRun = false
    for row in slidDown(rows(from: exactLines(of: old), to: exactLines(of: new))) {
      if row.isChange, !isInRun { runs.append((line, [])) }
      if row.isChange { runs[runs.count - 1].rows.append(row.mark.rawValue + " " + row.text.filter { $0 != "\r" }) }
      if row.mark != .added { line += 1 }
      isInRun = row.isChange
    }
    return runs
  }

  /// New code that ends in a brace can be matched so that it starts with the brace above it. This undoes that.
  private static func slidDown(_ original: [Row]) -> [Row] {
    var rows = original
    for start in rows.indices where rows[start].mark == .added && (start == 0 || rows[start - 1].mark == .same) {
      guard let next = rows[start...].firstIndex(where: { $0.mark != .added }) else { break }
      if rows[next].mark == .same, rows[next].text == rows[start].text { rows.swapAt(start, next) }
    }
    return rows
  }

  private static func exactLines(of bytes: [UInt8]) -> [Substring] {
    bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map {
      Substring(decoding: $0, as: UTF8.self)
    }
  }

  private static func hunks(of rows: [Row]) -> [String] {
    var output: [String] = []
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
    return output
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
    var oldRest = old
    var newRest = new
    return EditScript.edits(from: old, to: new).map { edit in
      switch edit {
      case .remove: return Row(mark: .removed, text: oldRest.removeFirst())
      case .add: return Row(mark: .added, text: newRest.removeFirst())
      case .keep:
        newRest.removeFirst()
        return Row(mark: .same, text: oldRest.removeFirst())
      }
    }
  }

  private static func rows(_ lines: ArraySlice<Substring>, _ mark: Mark) -> [Row] {
    lines.map { Row(mark: mark, text: $0) }
  }
}
