import TouchEngine

/// Reads a script of events or of steps. Events stream past, so that a long recording never becomes a tree.
struct ScriptDecoder {
  static let topKeys: [String] = ["version", "events", "steps", "rate", "timeUnit"]
  static let eventKeys: [String] = ["t", "finger", "phase", "x", "y", "force"]

  private let parser: JSONParser
  private var log: EventLog = EventLog()
  private var steps: [JSON] = []
  private var top: [String: JSON] = [:]

  static func decode(_ file: SourceFile) throws -> Script {
    var decoder = ScriptDecoder(parser: JSONParser(file))
    try decoder.read()
    return try decoder.script()
  }

  private init(parser: JSONParser) {
    self.parser = parser
    // Untouched capacity costs no memory, whereas growing would hold two copies.
    log.samples.reserveCapacity(parser.bytes.count / 48)
  }

  private mutating func read() throws {
    let parser = parser
    if try parser.peek() == 91 {
      try parser.forEachItem(until: 93) { try readItem() }
    } else if let key = FileKind.firstKey(of: parser.file), !Self.topKeys.contains(key) {
      while try parser.peek() == 123 {
        try readItem()
        if try parser.peek() == 44 { parser.index += 1 }
      }
    } else {
      guard try parser.peek() == 123 else { throw parser.unexpected("a list or an object") }
      try parser.forEachItem(until: 125) { try readTopMember() }
      if top["events"] == nil, top["steps"] == nil {
        throw Diagnostic("a script needs 'events' or 'steps'", at: parser.file.position(0))
      }
    }
    try parser.requireEnd()
  }

  private mutating func readTopMember() throws {
    let (parser, key) = (parser, JSON(parser: parser, index: try parser.key()))
    let name = try key.string()
    guard name != "comment", name != "$schema" else {
      _ = try parser.value()
      return
    }
    guard Self.topKeys.contains(name) else {
      throw JSON.Member(name: name, key: key, value: key).unknown(in: "a script", Self.topKeys)
    }
    guard top[name] == nil else { throw key.error("duplicate key '\(name)'") }
    guard name == "events" || name == "steps" else {
      top[name] = try parser.value()
      return name == "version" ? try top[name]?.checkVersion() ?? () : ()
    }
    guard try parser.peek() == 91 else { throw parser.unexpected("a list") }
    top[name] = key
    try parser.forEachItem(until: 93) { try readItem() }
  }

  private mutating func readItem() throws {
    let start = parser.index
    var scanner = EventScanner(parser.bytes, at: start)
    if let entry = scanner.entry() {
      parser.index = scanner.index
      return try log.add(entry, at: parser.file.position(start))
    }
    let item = try parser.value()
    let members = try item.object()
    let isStep = members.contains { Step.Kind(rawValue: $0.name) != nil }
    guard !isStep, members.contains(where: { ["t", "phase", "x", "y"].contains($0.name) }) else {
      return members.isEmpty && item.source.utf8.count > 8 ? () : steps.append(item)
    }
    try log.add(try Self.entry(item), at: item.position)
    parser.nodes.removeLast(parser.nodes.count - item.index)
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
      throw Diagnostic(
        "these times look like milliseconds, and 't' is in seconds; say which they are with {\"timeUnit\": \"milliseconds\" or \"seconds\", \"events\": [...]}",
        at: log.firstPosition)
    }
    if unit == "milliseconds" {
      for index in log.samples.indices { log.samples[index].time = (log.samples[index].time + 500) / 1000 }
    }
    return Script(samples: log.samples)
  }
}

extension JSON {
  func finger() throws -> Int32 { Int32(try int(in: 0...Double(Int32.max))) }
}
