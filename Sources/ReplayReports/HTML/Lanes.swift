import ReplayFormats
import TouchEngine
import UIKitModel

/// One row per recognizer, and per view that did something: bars for stretches of time, marks for instants.
struct Lanes {
  /// The raw values of this and of `Mark` are classes of the style sheet.
  private enum Stretch: String {
    case possible, waiting, active
  }

  private enum Mark: String {
    case ended, failed, excluded

    var symbol: String {
      switch self {
      case .ended: "\u{25CF}"
      case .failed: "\u{2715}"
      case .excluded: "\u{2298}"
      }
    }
  }

  private struct Lane {
    var items: [String] = []
    /// Who beat it, which is drawn beside the mark if that is the only one, and would else cover others.
    var caption: (text: String, time: Time)?
    var markCount: Int = 0
    var open: (stretch: Stretch, since: Time, text: String)?
  }

  private let end: Time
  private var order: [Identity] = []
  private var lanes: [Identity: Lane] = [:]

  init(_ records: [Record], end: Time) {
    self.end = end
    for record in records { add(record) }
    for subject in order { closeBar(of: subject, at: end) }
  }

  var html: String {

    let subjects = order.filter { $0.kind == .recognizer } + order.filter { $0.kind != .recognizer }
    let axis = "<div class=\"lane\"><span></span><div class=\"axis\" aria-hidden=\"true\">\(ticks)</div></div>"
    return subjects.map(row).joined(separator: "\n") + axis + (order.isEmpty ? "<p>No recognizer took part.</p>" : "")
  }

  // MARK: Reading records

  private mutating func add(_ record: Record) {
    guard let subject = record.subject else { return }
    switch record.body {
    case .joined:
      openBar(.possible, "\(subject.label) has a touch, and is Possible", of: subject, at: record.time)
    case .wait:
      openBar(.waiting, "\(subject.label) is ready, and waits \(record.summary)", of: subject, at: record.time)
    case .state(.began, _):
      openBar(.active, text(of: record), of: subject, at: record.time)
      mark(.ended, for: record, on: subject)
    case .state(.ended, _):
      closeBar(of: subject, at: record.time)
      mark(.ended, for: record, on: subject)
    case .state(let state, let reason) where state.isFinal:
      closeBar(of: subject, at: record.time)
      let isBeaten = state == .cancelled || reason.other != nil
      mark(isBeaten ? .excluded : .failed, for: record, on: subject, by: reason.other)
    case .event(let event) where event.fires || event.kind == .system:
      mark(.ended, for: record, on: subject)
    // A view that loses a touch to one of its own parts, as a scroll view does to its pan, has lost nothing.
    case .note(_, let reason) where subject.kind == .view && reason.other?.owner != subject:
      mark(.excluded, for: record, on: subject, by: reason.other)
    default:
      break
    }
  }

  private func text(of record: Record) -> String {
    var what = record.summary
    if what.isEmpty, case .event(let event) = record.body { what = event.deed }
    return "\(record.time.seconds.short) s, \(record.subject?.label ?? ""): \(what)"
  }

  private mutating func addLane(for subject: Identity) {
    guard lanes[subject] == nil else { return }
    order.append(subject)
    lanes[subject] = Lane()
  }

  private mutating func openBar(_ stretch: Stretch, _ text: String, of subject: Identity, at time: Time) {
    addLane(for: subject)
    closeBar(of: subject, at: time)
    lanes[subject]?.open = (stretch, time, text)
  }

  private mutating func closeBar(of subject: Identity, at time: Time) {
    guard let bar = lanes[subject]?.open else { return }
    lanes[subject]?.open = nil
    guard time > bar.since else { return }
    let place = "left:\(percent(bar.since));width:\(percent(time - bar.since))"
    let item = "<i class=\"bar \(bar.stretch.rawValue)\" style=\"\(place)\" \(attributes(bar.text, bar.since))></i>"
    lanes[subject]?.items.append(item)
  }

  private mutating func mark(_ mark: Mark, for record: Record, on subject: Identity, by other: Identity? = nil) {
    addLane(for: subject)
    let place = "style=\"left:\(percent(record.time))\" data-record=\"record\(record.id.number)\""
    let attributes = "\(place) \(attributes(text(of: record), record.time))"
    lanes[subject]?.items.append("<i class=\"mark \(mark.rawValue)\" \(attributes)>\(mark.symbol)</i>")
    lanes[subject]?.markCount += 1
    lanes[subject]?.caption = other.map { ("by " + $0.label, record.time) }
  }

  // MARK: Markup

  private func percent(_ time: Time) -> String { (100 * Double(time) / Double(end)).short + "%" }

  private func attributes(_ text: String, _ time: Time) -> String {
    let safe = text.markupSafe
    return "tabindex=\"0\" role=\"button\" data-time=\"\(time)\" title=\"\(safe)\" aria-label=\"\(safe)\""
  }

  private func row(for subject: Identity) -> String {
    let lane = lanes[subject] ?? Lane()
    let name = "<span title=\"\(subject.label.markupSafe)\">\(shortened(subject.label))</span>"
    let track = "<div class=\"track\">\(lane.items.joined())\(caption(of: lane))</div>"
    return "<div class=\"lane \(subject.kind.rawValue)-lane\">\(name)\(track)</div>"
  }

  /// Nearly every built-in label ends alike, and the full one is in the title.
  private func shortened(_ label: String) -> String {
    let ending = "GestureRecognizer"
    let shown = label.hasSuffix(ending) && label.count > 28 ? String(label.dropLast(ending.count)) : label
    return shown.markupSafe.replacing(".", with: ".<wbr>")
  }

  private func caption(of lane: Lane) -> String {
    guard lane.markCount == 1, let (text, time) = lane.caption else { return "" }
    let place = time > end / 2 ? "right:calc(\(percent(end - time)) + 14px)" : "left:calc(\(percent(time)) + 14px)"
    return "<small style=\"\(place)\">\(shortened(text))</small>"
  }

  /// Up to seven round times.
  private var ticks: String {
    let powersOfTen = sequence(first: 100) { $0 <= Int.max / 100 ? $0 * 10 : nil }
    let step = powersOfTen.lazy.flatMap { [$0, 2 * $0, 5 * $0] }.first { end / $0 < 7 } ?? end
    let times = stride(from: 0, through: end, by: step)
    return times.map { "<u style=\"left:\(percent($0))\">\($0.secondsText) s</u>" }.joined()
  }
}
