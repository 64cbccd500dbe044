import ReplayFormats
import TouchEngine

struct LoggedTouch {
  let address: String
  let phase: TouchPhase
  let point: Point
  let force: Double
  let tapCount: Double
  /// The address of the view that it hit.
  let view: String?
  let position: SourcePosition

  func isSameSample(as other: LoggedTouch) -> Bool {
    address == other.address && phase == other.phase && point == other.point && force == other.force
  }
}

/// One printed set of touches.
struct LoggedEvent {
  var touches: [LoggedTouch] = []
  var timestamp: Double?
  /// `event.timestamp`, where it is printed just before the event.
  var exactTime: Double?
  /// The time of day in the log's prefix.
  var printTime: Double?
}

/// Finds the events in a log. Pasted logs break lines anywhere, so it works on the text with all space removed.
struct LoggedEventReader {
  private static var touchOpening: String { "<UITouch:" }

  /// Those with a touch that changes, each once.
  private(set) var events: [LoggedEvent] = []
  /// How many touches were cut off.
  private(set) var incompleteCount: Int = 0

  private let file: SourceFile
  private var text: [UInt8] = []
  /// For each byte of `text`, where it is in the file.
  private var offsets: [Int32] = []

  init(_ file: SourceFile) {
    self.file = file
    for line in file.lines { appendWithoutSpace(line) }
    for event in readEvents() { keepIfNew(event) }
  }

  private mutating func appendWithoutSpace(_ line: Range<Int>) {
    let lead = file.bytes[line].prefix(while: \.isBlank).endIndex
    // A log may have been pasted as a comment or as a quotation.
    let hasMark = ["# ", "* ", "> <", ">  ", "> )}"].contains { file.bytes.has($0, at: lead) }
    let markLength = file.bytes.has("//", at: lead) ? 2 : (hasMark ? 1 : 0)
    for index in (lead..<line.upperBound).dropFirst(markLength) {
      let byte = file.bytes[index]
      guard byte.isPrintable, byte != .space else { continue }
      text.append(byte)
      offsets.append(Int32(index))
    }
  }

  private mutating func readEvents() -> [LoggedEvent] {
    var found: [LoggedEvent] = []
    var previous = 0
    var next = text.find(Self.touchOpening)
    while let start = next {
      next = text.find(Self.touchOpening, from: start + 1)
      let continuesEvent = !found.isEmpty && text.has("},", at: start - 2)
      if !continuesEvent { found.append(readClocks(between: previous, and: start)) }
      previous = start
      let entry = Array(text[start..<(next ?? text.count)].prefix(10_000))
      if let touch = readTouch(entry, at: file.position(Int(offsets[start]))) {
        found[found.count - 1].touches.append(touch)
      }
    }
    return found
  }

  /// Nil also for a touch that is stationary.
  private mutating func readTouch(_ entry: [UInt8], at position: SourcePosition) -> LoggedTouch? {
    guard let point = entry.locationInWindow, let phaseName = entry.value(after: "phase:")?.lowercased() else {
      incompleteCount += 1
      return nil
    }
    // UIKit's own warnings quote touches that are in no window.
    let isInNoWindow = point == .zero && entry.find("window:(null)") != nil
    guard let phase = TouchPhase.allCases.first(where: { phaseName.hasPrefix($0.rawValue) }), !isInNoWindow else {
      return nil
    }
    let view = entry.value(after: "view:<", unlessAfter: "in") ?? entry.value(after: "responder:<")
    return LoggedTouch(
      address: entry.value(after: Self.touchOpening).flatMap(ObjectDescription.address) ?? "", phase: phase,
      point: point, force: max(0, entry.value(after: "force:")?.numbers.first ?? 0),
      tapCount: entry.value(after: "tapcount:")?.numbers.first ?? 1,
      view: view.flatMap { ObjectDescription.address(in: $0.prefix { $0 != ";" && $0 != ">" }) }, position: position)
  }

  /// Several methods may each print one event.
  private mutating func keepIfNew(_ logged: LoggedEvent) {
    var event = logged
    let byAddress = logged.touches.sorted { $0.address < $1.address }
    event.touches = byAddress.filter { $0.phase != .began } + byAddress.filter { $0.phase == .began }
    let isRepeat = events.last?.touches.elementsEqual(event.touches) { $0.isSameSample(as: $1) } ?? false
    if !event.touches.isEmpty, !isRepeat { events.append(event) }
  }

  /// An event with no touches yet, and with the clocks that stand before its first.
  private func readClocks(between previous: Int, and start: Int) -> LoggedEvent {
    var event = LoggedEvent()
    let lead = Array(text[previous..<start].suffix(200))
    var opening = lead.ends(with: "{(") ? start - 2 : start
    if lead.ends(with: "touches:{("), let header = lead.indices.last(where: { lead.has("<UITouchesEvent:", at: $0) }) {
      event.timestamp = Array(lead[header...]).value(after: "timestamp:")?.numbers.first
      opening = start - lead.count + header
    }
    let before = file.bytes[..<Int(offsets[opening])].suffix(400)
    let lineStart = before.lastIndex(where: \.isLineBreak).map { $0 + 1 } ?? before.startIndex
    let prefix = file.text(lineStart..<before.endIndex)
    // A timestamp has six significant digits, and the exact time must round to it.
    if let timestamp = event.timestamp, let last = prefix.numbers.last, abs(last - timestamp) <= timestamp * 1e-5 {
      event.exactTime = last
    }
    let words = prefix.split { $0.isWhitespace || $0 == "T" }
    event.printTime = words.lazy.compactMap(Self.secondsOfDay).first
    return event
  }

  /// From `14:03:27.512`.
  private static func secondsOfDay(_ word: Substring) -> Double? {
    let parts = word.prefix { $0.isNumber || $0 == ":" || $0 == "." }.split(separator: ":").compactMap(\.number)
    guard parts.count == 3, word.contains(".") else { return nil }
    return parts[0] * 3600 + parts[1] * 60 + parts[2]
  }
}

extension [UInt8] {
  fileprivate func ends(with text: String) -> Bool { has(text, at: count - text.utf8.count) }

  fileprivate var locationInWindow: Point? {
    guard let text = value(after: "locationinwindow:{", unlessAfter: "previous"), let close = text.firstIndex(of: "}")
    else { return nil }
    let numbers = text[..<close].numbers
    return numbers.count == 2 ? Point(numbers[0], numbers[1]) : nil
  }

  /// The text that follows the first such label.
  fileprivate func value(after label: String, unlessAfter word: String? = nil) -> String? {
    var from = 0
    while let index = find(label, from: from) {
      from = index + label.utf8.count
      if let word, has(word, at: index - word.utf8.count) { continue }
      return String(decoding: self[from...].prefix(500), as: UTF8.self)
    }
    return nil
  }
}
