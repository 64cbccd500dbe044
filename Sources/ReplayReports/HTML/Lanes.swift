import ReplayFormats
import TouchEngine

/// One row per recognizer, and per view that did something: bars for stretches of time, marks for instants.
struct Lanes {
  private struct Lane {
    var items: [String] = []
    /// Who beat it, which is drawn beside the mark if that is the only one, and would else cover others.
    var caption: (text: String, time: Time)?
    var markCount: Int = 0
    var open: (style: String, since: Time, text: String)?
  }

  private let scene: Scene
  private let end: Time
  private var order: [ObjectID] = []
  private var lanes: [ObjectID: Lane] = [:]

  init(_ scene: Scene, _ records: [Record], end: Time) {
    (self.scene, self.end) = (scene, end)
    for record in records { add(record) }
    for id in order { change(id, to: nil, at: end) }
  }

  private mutating func add(_ record: Record) {
    guard let id = record.subject else { return }
    func text() -> String { "\(record.time.seconds.short) s, \(scene.label(id)): \(record.description(in: scene))" }
    switch record.body {
    case .joined: change(id, to: ("possible", "\(scene.label(id)) has a touch, and is Possible"), at: record.time)
    case .wait:
      change(
        id, to: ("waiting", "\(scene.label(id)) is ready, and waits \(record.description(in: scene))"), at: record.time)
    case .state(_, .began, _):
      change(id, to: ("active", text()), at: record.time)
      mark(id, "ended", "\u{25CF}", text(), at: record.time)
    case .state(_, let state, let reason) where state.isFinal:
      change(id, to: nil, at: record.time)
      let isBeaten = state == .cancelled || (state == .failed && reason.other != nil)
      let (style, symbol) =
        state == .ended ? ("ended", "\u{25CF}") : isBeaten ? ("excluded", "\u{2298}") : ("failed", "\u{2715}")
      mark(
        id, style, symbol, text(), at: record.time,
        caption: isBeaten ? reason.other.map { "by " + scene.label($0) } : nil)
    case .control(_, let event, _) where [.touchUpInside, .valueChanged].contains(event):
      mark(id, "ended", "\u{25CF}", text(), at: record.time)
    case .select, .system, .scroll(_, .willBeginDragging, _, _):
      mark(id, "ended", "\u{25CF}", text() + (record.kind == .select ? "selected" : ""), at: record.time)
    case .remark(_, let reason)
    where scene[id].kind == .view && reason.other.flatMap({ scene[$0].partName == nil ? nil : scene[$0].parent }) != id:
      mark(id, "excluded", "\u{2298}", text(), at: record.time, caption: reason.other.map { "by " + scene.label($0) })
    default: break
    }
  }

  private func percent(_ time: Time) -> String { (100 * Double(time) / Double(end)).short + "%" }

  private mutating func append(_ item: String, to id: ObjectID) {
    if lanes[id] == nil { order.append(id) }
    lanes[id, default: Lane()].items.append(item)
  }

  private func attributes(_ text: String, _ time: Time) -> String {
    "tabindex=\"0\" role=\"button\" data-time=\"\(time)\" title=\"\(text.markupSafe)\" aria-label=\"\(text.markupSafe)\""
  }

  private mutating func change(_ id: ObjectID, to next: (style: String, text: String)?, at time: Time) {
    var bar = ""
    if let (style, since, text) = lanes[id]?.open, time > since {
      bar =
        "<i class=\"bar \(style)\" style=\"left:\(percent(since));width:\(percent(time - since))\" \(attributes(text, since))></i>"
    }
    append(bar, to: id)
    lanes[id]?.open = next.map { ($0.style, time, $0.text) }
  }

  private mutating func mark(
    _ id: ObjectID, _ style: String, _ symbol: String, _ text: String, at time: Time, caption: String? = nil
  ) {
    append("<i class=\"mark \(style)\" style=\"left:\(percent(time))\" \(attributes(text, time))>\(symbol)</i>", to: id)
    lanes[id]?.markCount += 1
    lanes[id]?.caption = caption.map { ($0, time) }
  }

  /// Nearly every built-in label ends alike, and the full one is in the title.
  private func shortened(_ label: String) -> String {
    let ending = "GestureRecognizer"
    return (label.hasSuffix(ending) && label.count > 28 ? String(label.dropLast(ending.count)) : label).markupSafe
      .replacing(".", with: ".<wbr>")
  }

  private func caption(of lane: Lane?) -> String {
    guard lane?.markCount == 1, let (text, time) = lane?.caption else { return "" }
    let place = time > end / 2 ? "right:calc(\(percent(end - time)) + 14px)" : "left:calc(\(percent(time)) + 14px)"
    return "<small style=\"\(place)\">\(shortened(text))</small>"
  }

  /// Up to seven round times.
  private var ticks: String {
    let steps = sequence(first: 100) { $0 <= Int.max / 100 ? $0 * 10 : nil }.lazy.flatMap { [$0, 2 * $0, 5 * $0] }
    let step = steps.first { end / $0 < 7 } ?? end
    return stride(from: 0, through: end, by: step).map { "<u style=\"left:\(percent($0))\">\($0.secondsText) s</u>" }
      .joined()
  }

  var html: String {
    guard !order.isEmpty else { return "<p>No recognizer took part.</p>" }
    let rows = (order.filter { scene[$0].kind == .recognizer } + order.filter { scene[$0].kind != .recognizer }).map {
      id in
      let name = "<span title=\"\(scene.label(id).markupSafe)\">\(shortened(scene.label(id)))</span>"
      let track = (lanes[id]?.items.joined() ?? "") + caption(of: lanes[id])
      return "<div class=\"lane \(scene[id].kind.rawValue)-lane\">\(name)<div class=\"track\">\(track)</div></div>"
    }
    return rows.joined(separator: "\n")
      + "<div class=\"lane\"><span></span><div class=\"axis\" aria-hidden=\"true\">\(ticks)</div></div>"
  }
}
