import TouchEngine

/// One printed set of touches. Pasted logs break lines anywhere, so it is found in the text with all space removed.
struct LoggedEvent {
  struct LoggedTouch {
    let address: String
    let phase: TouchPhase
    let point: Point
    let force: Double
    let tapCount: Double
    let view: String?
    let position: SourcePosition
  }

  var touches: [LoggedTouch] = []
  var timestamp: Double?
  /// `event.timestamp`, where it is printed just before the event.
  var exactTime: Double?
  /// The time of day in the log's prefix.
  var printTime: Double?

  /// The events with a touch that changes, each once, and how many touches were cut off.
  static func all(in file: SourceFile) -> (events: [LoggedEvent], incomplete: Int) {
    var (text, offsets) = ([UInt8](), [Int32]())
    for line in file.lines {
      let lead = file.bytes[line].prefix { $0 == 32 || $0 == 9 }.endIndex
      let marker = ["//", "# ", "* ", "> <", ">  ", "> )}"].first { file.bytes.has($0, at: lead) }
      for index in min(line.upperBound, lead + (marker.map { $0 == "//" ? 2 : 1 } ?? 0))..<line.upperBound
      where file.bytes[index] > 32 && file.bytes[index] < 127 {
        text.append(file.bytes[index])
        offsets.append(Int32(index))
      }
    }
    var (events, incomplete, previous) = ([LoggedEvent](), 0, 0)
    var next = text.find("<UITouch:")
    while let start = next {
      next = text.find("<UITouch:", from: start + 1)
      if events.isEmpty || start < 2 || !text.has("},", at: start - 2) {
        events.append(LoggedEvent(file, text, offsets, between: previous, and: start))
      }
      previous = start
      let entry = Array(text[start..<min(next ?? text.count, start + 10_000)])
      guard let location = entry.value(after: "locationinwindow:{", unlessAfter: "previous"),
        let close = location.firstIndex(of: "}"),
        case let point = location[..<close].numbers, point.count == 2, let phaseName = entry.value(after: "phase:")
      else {
        incomplete += 1
        continue
      }
      // UIKit's own warnings quote touches that are in no window.
      guard let phase = TouchPhase.allCases.first(where: { phaseName.lowercased().hasPrefix($0.rawValue) }),
        entry.find("window:(null)") == nil || point != [0, 0]
      else { continue }
      let view = entry.value(after: "view:<", unlessAfter: "in") ?? entry.value(after: "responder:<")
      events[events.count - 1].touches.append(
        LoggedTouch(
          address: ObjectDescription.address(in: entry.value(after: "<UITouch:") ?? "") ?? "", phase: phase,
          point: Point(point[0], point[1]),
          force: max(0, entry.value(after: "force:")?.numbers.first ?? 0),
          tapCount: entry.value(after: "tapcount:")?.numbers.first ?? 1,
          view: view.flatMap { ObjectDescription.address(in: $0.prefix { $0 != ";" && $0 != ">" }) },
          position: file.position(Int(offsets[start]))))
    }
    var kept: [LoggedEvent] = []
    for var event in events where !event.touches.isEmpty {
      event.touches.sort { ($0.phase == .began ? 1 : 0, $0.address) < ($1.phase == .began ? 1 : 0, $1.address) }
      // Several methods may each print one event.
      let isRepeat = kept.last?.touches.elementsEqual(event.touches) {
        ($0.address, $0.phase, $0.point, $0.force) == ($1.address, $1.phase, $1.point, $1.force)
      }
      if isRepeat != true { kept.append(event) }
    }
    return (kept, incomplete)
  }

  /// Reads the clocks that stand before an event's first touch.
  private init(_ file: SourceFile, _ text: [UInt8], _ offsets: [Int32], between previous: Int, and start: Int) {
    let lead = Array(text[max(previous, start - 200)..<start])
    var opening = lead.suffix(2).starts(with: "{(".utf8) ? start - 2 : start
    if lead.suffix(10).starts(with: "touches:{(".utf8),
      let header = lead.indices.last(where: { lead.has("<UITouchesEvent:", at: $0) })
    {
      timestamp = Array(lead[header...]).value(after: "timestamp:")?.numbers.first
      opening = start - lead.count + header
    }
    let offset = Int(offsets[opening])
    let lineStart =
      file.bytes[max(0, offset - 400)..<offset].lastIndex { $0 == 10 || $0 == 13 }.map { $0 + 1 }
      ?? max(0, offset - 400)
    let prefix = file.text(lineStart..<offset)
    if let timestamp { exactTime = prefix.numbers.last.flatMap { abs($0 - timestamp) <= timestamp * 1e-5 ? $0 : nil } }
    for word in prefix.split(whereSeparator: { $0.isWhitespace || $0 == "T" }) where printTime == nil {
      let parts = word.prefix { $0.isNumber || $0 == ":" || $0 == "." }.split(separator: ":").compactMap(\.number)
      if parts.count == 3, word.contains(".") { printTime = parts[0] * 3600 + parts[1] * 60 + parts[2] }
    }
  }
}

extension [UInt8] {
  /// The text that follows the first such label.
  fileprivate func value(after label: String, unlessAfter word: String? = nil) -> String? {
    var from = 0
    while let index = find(label, from: from) {
      from = index + label.utf8.count
      if word.map({ has($0, at: index - $0.utf8.count) }) != true {
        return String(decoding: self[from...].prefix(500), as: UTF8.self)
      }
    }
    return nil
  }
}
