import ReplayFormats
import TouchEngine

/// Links from records to the lines behind them, and an excerpt of each such line, which the page holds itself.
struct SourceLinks {
  private static var mostExcerpts: Int { 200 }
  private static var linesAround: Int { 2 }
  private static var longestLine: Int { 160 }

  private let files: SourceFiles
  private let history: CodeHistory
  private var finder: LineFinder
  private var linked: [FileLine] = []

  init(_ files: SourceFiles, history: CodeHistory) {
    self.files = files
    self.history = history
    finder = LineFinder(files)
  }

  /// The most telling first: an answer that decided it, then whoever had the say, then its subject.
  mutating func html(for record: Record) -> String {
    var places: [(text: String, place: AppGap.Place)] = []
    if case .call(_, let file, let line) = record.body { places.append(("", .file(file, line: line))) }
    let objects = [record.reason?.other, record.subject].compactMap { $0 }
    if record.reason?.rule.decider == .objector {
      let answers = objects.compactMap { history.steps(on: $0.id, until: record.time).last { $0.value == nil } }
      places += answers.map { ($0.name, $0.place) }
    }
    places += objects.map { $0.owner ?? $0 }.uniqued.map { (objects.count > 1 ? $0.label : "", $0.place) }
    return places.compactMap { link(to: $0.place, after: $0.text) }.joined(separator: " ")
  }

  private mutating func link(to place: AppGap.Place, after text: String) -> String? {
    guard let line = finder.place(of: place) else { return nil }
    if !linked.contains(line), linked.count < Self.mostExcerpts { linked.append(line) }
    guard let index = linked.firstIndex(of: line) else { return line.title }
    let lead = text.isEmpty ? "" : text.markupSafe + ": "
    return "<a href=\"#source\(index)\">\(lead)\(line.title)</a>"
  }

  /// Those of the lines that have been linked to.
  var excerpts: String {
    var texts: [String: [Substring]] = [:]
    for file in linked.map(\.file).uniqued { texts[file] = files.lines(ofFileShownAs: file) }
    let blocks = linked.enumerated().map { index, line in
      let text = texts[line.file] ?? []
      let numbers = (line.line - Self.linesAround...line.line + Self.linesAround).filter {
        text.indices.contains($0 - 1)
      }
      let rows = numbers.map { number in
        let row = "\(String(number).padded(to: 5))\(text[number - 1].prefix(Self.longestLine))".replacing(
          "\t", with: "  ")
        return number == line.line ? "<mark>\(row.markupSafe)</mark>" : row.markupSafe
      }
      return "<pre class=\"source\" id=\"source\(index)\"><b>\(line.title)</b>\n\(rows.joined(separator: "\n"))</pre>"
    }
    return blocks.joined(separator: "\n")
  }
}

extension FileLine {
  fileprivate var title: String { "\(Path.name(of: file)):\(line)".markupSafe }
}
