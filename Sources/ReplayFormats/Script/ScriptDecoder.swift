import TouchEngine

/// Reads a script of events or of steps. Events stream past, so that a long recording never becomes a tree.
package struct ScriptDecoder {
  static let topKeys: [String] = ["version", "events", "steps", "rate", "timeUnit"]
  static let eventKeys: [String] = ["t", "finger", "phase", "x", "y", "force"]

  private let parser: JSONParser
  private var log: EventLog = EventLog()
  private var steps: [JSON] = []
  private var top: [String: JSON] = [:]

  package static func decode(_ file: SourceFile) throws -> Script {
    var decoder = ScriptDecoder(parser: JSONParser(file))
    try decoder.read()
    return try decoder.script()
  }

  /// For a long recording, of which the text holds only the first event, at that offset. Nil if it is no such text.
  static func decode(outline: SourceFile, firstEventAt offset: Int, events: consuming EventLog) throws -> Script? {
    var decoder = ScriptDecoder(parser: JSONParser(outline))
    try decoder.read()
    guard decoder.log.samples.count == 1, decoder.log.firstPosition == outline.position(offset) else { return nil }
    decoder.log = events
    return try decoder.script()
  }

  private init(parser: JSONParser) {
    self.parser = parser
    // Untouched capacity costs no memory, whereas growing would hold two copies.
    log.samples.reserveCapacity(parser.bytes.count / EventScanner.shortEventLength)
  }

  private mutating func read() throws {
    let parser = parser
    if try parser.peek() == .openBracket {
      try parser.forEachItem(until: .closeBracket) { try readItem() }
    } else if let key = try JSONOpening(parser.file).keys.first, !Self.topKeys.contains(key) {
      // One event or step on each line, with no list around them.
      while try parser.peek() == .openBrace {
        try readItem()
        try parser.take(.comma)
      }
    } else {
      guard try parser.peek() == .openBrace else { throw parser.unexpected("a list or an object") }
      try parser.forEachItem(until: .closeBrace) { try readTopMember() }
      if top["events"] == nil, top["steps"] == nil {
        throw Diagnostic("a script needs 'events' or 'steps'", at: parser.file.position(0))
      }
    }
    try parser.requireEnd()
  }

  private mutating func readTopMember() throws {
    let parser = parser
    let key = try parser.key()
    let name = try key.string()
    guard !JSON.isIgnored(key: name) else {
      _ = try parser.value()
      return
    }
    guard Self.topKeys.contains(name) else {
      throw JSON.Member(name: name, key: key, value: key).unknown(in: "a script", Self.topKeys)
    }
    guard top[name] == nil else { throw key.error("duplicate key '\(name)'") }
    guard name == "events" || name == "steps" else {
      let value = try parser.value()
      if name == "version" { try value.checkVersion() }
      top[name] = value
      return
    }
    guard try parser.peek() == .openBracket else { throw parser.unexpected("a list") }
    top[name] = key
    try parser.forEachItem(until: .closeBracket) { try readItem() }
  }

  private mutating func readItem() throws {
    if try readCleanEvents() { return }
    let item = try parser.value()
    let members = try item.object()
    let isStep = members.contains { Step.Kind(rawValue: $0.name) != nil }
    guard !isStep, members.contains(where: { ["t", "phase", "x", "y"].contains($0.name) }) else {
      let isOnlyAComment = members.isEmpty && !item.descendants.isEmpty
      if !isOnlyAComment { steps.append(item) }
      return
    }
    try log.add(try Self.entry(item), at: item.position)
    parser.nodes.removeLast(parser.nodes.count - item.index)
  }

  /// Reads as many as follow one another, and stops straight after the last.
  /// - Returns: Whether there was any.
  private mutating func readCleanEvents() throws -> Bool {
    let file = parser.file
    let start = parser.index
    var end = start
    var scanner = EventScanner(file.bytes, at: start)
    repeat {
      let position = file.position(scanner.index)
      guard let entry = scanner.entry() else { break }
      try log.add(entry, at: position)
      end = scanner.index
    } while scanner.takeSeparator()
    parser.index = end
    return end > start
  }

  private static func entry(_ json: JSON) throws -> EventLog.Entry {
    var entry = EventLog.Entry()
    for member in try json.object(keys: eventKeys, of: "an event") where member.value.kind != .null {
      switch member.name {
      case "t": entry.time = try member.value.number()
      case "finger": entry.finger = try member.value.finger()
      case "phase": entry.phase = TouchPhase(rawValue: try member.value.name(of: TouchPhase.choice))
      case "x": entry.x = try member.value.number()
      case "y": entry.y = try member.value.number()
      default: entry.force = try member.value.number(in: 0...Double.greatestFiniteMagnitude)
      }
    }
    return entry
  }

  private mutating func script() throws -> Script {
    let rate = try top["rate"]?.number(in: 0.001...1e6) ?? Script.defaultRate
    if let step = steps.first {
      var script = Script(steps: try StepDecoder.decode(steps, rate: rate))
      guard log.samples.isEmpty else { throw step.error("a script has either events or steps, and this one has both") }
      script.rate = rate
      return script
    }
    let unit = try top["timeUnit"]?.name(of: Choice(name: "time unit", cases: ["seconds", "milliseconds"]))
    if unit == nil, log.looksLikeMilliseconds {
      let mend = #"{"timeUnit": "milliseconds" or "seconds", "events": [...]}"#
      let message = "these times look like milliseconds, and 't' is in seconds; say which they are with \(mend)"
      throw Diagnostic(message, at: log.firstPosition)
    }
    if unit == "milliseconds" {
      return Script(samples: log.samples.changingEach { $0.time = ($0.time + 500) / 1000 })
    }
    return Script(samples: log.samples)
  }
}

extension JSON {
  func finger() throws -> Int32 { Int32(try int(in: 0...Double(Int32.max))) }
}
