import ReplayFormats
import TouchEngine
import UIKitModel

/// One self-contained page: the scene to scale, a lane per recognizer, a chart per movement, and a scrubber for all.
final class HTMLReport: RecordSink {
  /// More would make a page too heavy to open.
  private static var mostRecords: Int { 20_000 }
  private static let legend: [(style: String, text: String)] = [
    ("possible", "possible"), ("waiting", "waiting"), ("active", "began, changed"), ("ended", "\u{25CF} recognized"),
    ("failed", "\u{2715} failed"), ("excluded", "\u{2298} excluded or cancelled"),
  ]

  let interest: Interest = Interest(ReportOptions().interest().kinds + [.note, .joined, .sample, .code])
  let film: Film = Film()
  private var records: [Record] = []
  private var history: CodeHistory = CodeHistory()
  private var isCut: Bool = false

  func receive(_ record: Record) {
    guard records.count < Self.mostRecords else {
      isCut = true
      return
    }
    if case .code(let step) = record.body { history.add(step, at: record.time) } else { records.append(record) }
  }

  func page(title: String, files: SourceFiles) -> String {
    let end = max(records.last?.time ?? 0, isCut ? 0 : film.shots.last?.time ?? 0, 1_000)
    let keys = Self.legend.map { "<span class=\"key \($0.style)\">\($0.text)</span>" }
    let charts = Charts(series: film.movement.notable, end: end)
    let movers = charts.series.filter { !$0.measure.isOffset }.map(\.view)
    let drawing = SceneDrawing(film, movers: Set(movers), records)
    let lanes = Lanes(records, end: end)
    var links = SourceLinks(files, history: history)
    let rows = records.filter(isNotable).map { row(for: $0, links: links.html(for: $0)) }
    return """
      <!DOCTYPE html>
      <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" \
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
      <title>\(title.markupSafe)</title>
      <style>\(PageStyle.text)</style></head>
      <body><header><h1>\(title.markupSafe)</h1>\(headlines(moves: charts.sentences))</header>
      <main><figure>\(drawing.svg)<figcaption>The views at the scrubber's time. \
      The one that the last touch hit is outlined.</figcaption></figure>
      <section><div class="lane controls"><span><button id="play" type="button">Play</button> \
      <output id="clock" for="scrubber"></output></span>
      <input id="scrubber" type="range" min="0" max="\(end)" value="\(end)" step="1" aria-label="Time"></div>
      <div id="lanes">\(charts.html)\(lanes.html)</div>
      <p class="legend">\(keys.joined())<span>Point at a mark, or tab to it, for its reason.</span></p>
      <div id="detail"><p id="reason" role="status"></p>
      \(links.excerpts)</div>
      <div class="log" tabindex="0" role="region" aria-label="Records"><table>\
      <thead><tr><th>s</th><th>kind</th><th>object</th><th>what</th><th>source</th></tr></thead><tbody>
      \(rows.joined(separator: "\n"))
      </tbody></table></div></section></main>
      <script id="film" type="application/json">\(drawing.json)</script>
      <script>\(PageScript.text)</script></body></html>

      """
  }

  private func headlines(moves: [String]) -> String {
    let chips = records.flatMap(\.fired).uniqued.prefix(12).map { "<b>\($0.label.markupSafe)</b>" }
    let lines = [
      chips.isEmpty ? "Nothing fires." : "Fires: " + chips.joined(separator: " "),
      moves.isEmpty ? nil : "Moves: " + moves.joined(separator: "; ") + ".",
      isCut ? "Only the first 20,000 records are shown." : nil,
      film.hasFilm ? nil : "The views are shown moving only up to \((film.shots.last?.time ?? 0).seconds.short) s.",
    ]
    return lines.compactMap { $0.map { "<p>\($0)</p>" } }.joined()
  }

  /// Leaves out the stream of moves, which the drawing shows better.
  private func isNotable(_ record: Record) -> Bool {
    switch record.body {
    case .joined, .note(.dormant, _): false
    default: !record.isPartOfStream
    }
  }

  private func row(for record: Record, links: String) -> String {
    let cells = [record.time.seconds.short, record.kind.name, record.subject?.label ?? "", record.summary]
    let markup = (cells.map(\.markupSafe) + [links]).map { "<td>\($0)</td>" }.joined()
    return "<tr id=\"record\(record.id.number)\" data-from=\"\(record.time)\">\(markup)</tr>"
  }
}
