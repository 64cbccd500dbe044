import ReplayFormats
import TouchEngine
import UIKitModel

/// One self-contained page: the scene to scale, a lane per recognizer, and a scrubber that moves both.
final class HTMLReport: RecordSink {
  /// More would make a page too heavy to open.
  private static var mostRecords: Int { 20_000 }
  private static let legend: [(style: String, text: String)] = [
    ("possible", "possible"), ("waiting", "waiting"), ("active", "began, changed"), ("ended", "\u{25CF} recognized"),
    ("failed", "\u{2715} failed"), ("excluded", "\u{2298} excluded or cancelled"),
  ]

  let interest: Interest = Interest(ReportOptions().interest().kinds + [.note, .joined, .sample, .layout])
  private var records: [Record] = []
  private var isCut: Bool = false

  func receive(_ record: Record) {
    // The drawing needs the layout, however much came before it.
    if records.count < Self.mostRecords || record.kind == .layout { records.append(record) } else { isCut = true }
  }

  func page(title: String) -> String {
    let end = max(records.last?.time ?? 0, 1_000)
    let keys = Self.legend.map { "<span class=\"key \($0.style)\">\($0.text)</span>" }
    return """
      <!DOCTYPE html>
      <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" \
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
      <title>\(title.markupSafe)</title>
      <style>\(PageAssets.style)</style></head>
      <body><header><h1>\(title.markupSafe)</h1><p>\(headline)</p></header>
      <main><figure>\(SceneDrawing(records).svg)<figcaption>Views as they are at the start; \
      the hit view is outlined where it was when touched.</figcaption></figure>
      <section><div class="lane controls"><span><button id="play" type="button">Play</button> \
      <output id="clock" for="scrubber"></output></span>
      <input id="scrubber" type="range" min="0" max="\(end)" value="\(end)" step="1" aria-label="Time"></div>
      <div id="lanes">\(Lanes(records, end: end).html)</div>
      <p class="legend">\(keys.joined())</p>
      <p id="reason" role="status">Point at a mark, or tab to it, for its reason.</p>
      <div class="log" tabindex="0" role="region" aria-label="Records"><table>\
      <thead><tr><th>s</th><th>kind</th><th>object</th><th>what</th></tr></thead><tbody>
      \(records.filter(isNotable).map(row).joined(separator: "\n"))
      </tbody></table></div></section></main>
      <script>\(PageAssets.script)</script></body></html>

      """
  }

  private var headline: String {
    let chips = records.flatMap(\.fired).uniqued.prefix(12).map { "<b>\($0.label.markupSafe)</b>" }
    let verdict = chips.isEmpty ? "Nothing fires." : "Fires: " + chips.joined(separator: " ")
    return verdict + (isCut ? " Only the first 20,000 records are shown." : "")
  }

  /// Leaves out the stream of moves, which the drawing shows better.
  private func isNotable(_ record: Record) -> Bool {
    switch record.body {
    case .joined, .layout, .note(.dormant, _): false
    default: !record.isPartOfStream
    }
  }

  private func row(for record: Record) -> String {
    let cells = [record.time.seconds.short, record.kind.name, record.subject?.label ?? "", record.summary]
    return "<tr data-from=\"\(record.time)\">" + cells.map { "<td>\($0.markupSafe)</td>" }.joined() + "</tr>"
  }
}
