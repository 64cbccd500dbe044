import ReplayFormats
import TouchEngine

/// One self-contained page: the scene to scale, a lane per recognizer, and a scrubber that moves both.
final class HTMLReport: RecordSink {
  /// More would make a page too heavy to open.
  private static var mostRecords: Int { 20_000 }

  let kinds: [RecordKind] = RecordKind.allCases.filter { $0 != .delegate }
  let wantsAllChanges: Bool = false
  private let scene: Scene
  private var records: [Record] = []
  private var isCut: Bool = false
  private var drawing: SceneDrawing
  private weak var world: World?

  static func write(_ script: Script, on scene: Scene, title: String, to output: ByteWriter) throws -> ReplaySummary {
    let report = HTMLReport(scene)
    let summary = try World.with(scene, sink: report) { world in
      report.world = world
      report.drawing.addViews(of: world)
      return world.play(script)
    }
    output.write(report.page(title: title))
    return summary
  }

  private init(_ scene: Scene) { (self.scene, drawing) = (scene, SceneDrawing(scene)) }

  func receive(_ record: Record) {
    guard records.count < Self.mostRecords else {
      isCut = true
      return
    }
    records.append(record)
    if case .hit(_, let id?, _, _) = record.body, let view = world?.view(id) {
      drawing.addHit(on: view, at: record.time)
    }
  }

  /// Leaves out the stream of moves, which the drawing shows better.
  private func isNotable(_ record: Record) -> Bool {
    switch record.body {
    case .sample, .joined, .action(_, .changed, _, _), .touches(_, .moved, _, _, _): false
    case .control(_, let event, _): !event.isDrag
    case .remark(_, let reason): reason.rule.description != "scroll.zoom"
    default: true
    }
  }

  private func page(title: String) -> String {
    let end = max(records.last?.time ?? 0, 1_000)
    var seen: Set<ObjectID> = []
    let fired = records.flatMap { $0.fired(in: scene) }.filter { seen.insert($0).inserted }
    let chips = fired.prefix(12).map { "<b>\(scene.label($0).markupSafe)</b>" }.joined(separator: " ")
    let rows = records.filter(isNotable).map { record in
      let label = (record.subject.map(scene.label) ?? "").markupSafe
      return
        "<tr data-from=\"\(record.time)\"><td>\(record.time.seconds.short)</td><td>\(record.kind == .remark ? "note" : record.kind.name)</td><td>\(label)</td><td>\(record.description(in: scene).markupSafe)</td></tr>"
    }
    let legend = [
      ("possible", "possible"), ("waiting", "waiting"), ("active", "began, changed"), ("ended", "\u{25CF} recognized"),
      ("failed", "\u{2715} failed"), ("excluded", "\u{2298} excluded or cancelled"),
    ]
    return """
      <!DOCTYPE html>
      <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
      <title>\(title.markupSafe)</title>
      <style>\(PageAssets.style)</style></head>
      <body><header><h1>\(title.markupSafe)</h1><p>\(fired.isEmpty ? "Nothing fires." : "Fires: " + chips)\(isCut ? " Only the first 20,000 records are shown." : "")</p></header>
      <main><figure>\(drawing.svg(records))<figcaption>Views as they are at the start; the hit view is outlined where it was when touched.</figcaption></figure>
      <section><div class="lane controls"><span><button id="play" type="button">Play</button> <output id="clock" for="scrubber"></output></span>
      <input id="scrubber" type="range" min="0" max="\(end)" value="\(end)" step="1" aria-label="Time"></div>
      <div id="lanes">\(Lanes(scene, records, end: end).html)</div>
      <p class="legend">\(legend.map { "<span class=\"key \($0)\">\($1)</span>" }.joined())</p>
      <p id="reason" role="status">Point at a mark, or tab to it, for its reason.</p>
      <div class="log" tabindex="0" role="region" aria-label="Records"><table><thead><tr><th>s</th><th>kind</th><th>object</th><th>what</th></tr></thead><tbody>
      \(rows.joined(separator: "\n"))
      </tbody></table></div></section></main>
      <script>\(PageAssets.script)</script></body></html>

      """
  }
}
