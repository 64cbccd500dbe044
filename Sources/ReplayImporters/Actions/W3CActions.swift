import ReplayFormats
import SceneModel
import TouchEngine

/// W3C Actions, timed as WebDriverAgent times them: with no ticks, each finger adding up its own durations.
struct W3CActions {
  private let scene: Scene?
  /// Each with its place among its finger's samples of that instant, which keeps the fingers in step.
  private var samples: [(sample: Sample, turn: Int, position: SourcePosition)] = []
  private var remarks: Set<String> = []

  static func script(_ json: JSON, scene: Scene?, notes: inout [Note]) throws -> Script {
    let sources = (json.kind == .array ? json : json["actions"] ?? json).oneOrMore
    if let old = sources.first(where: { $0["action"] != nil || $0["ticks"] != nil }) {
      let kind =
        old["ticks"] == nil
        ? "Appium's old TouchAction format (press, wait, moveTo, release)" : "a gesture saved by Appium Inspector"
      throw old.error("this is \(kind), not W3C Actions; log the W3C request that the client sends")
    }
    var reader = W3CActions(scene: scene)
    var finger: Int32 = 0
    for source in sources where try source["type"]?.string() == "pointer" {
      finger += 1
      try reader.read(try source["actions"]?.list() ?? [], finger: finger)
    }
    guard !reader.samples.isEmpty else {
      throw json.error("these actions hold no touch: no pointer source moves or goes down")
    }
    var log = EventLog()
    for (sample, _, position) in reader.samples.sorted(by: { ($0.sample.time, $0.turn) < ($1.sample.time, $1.turn) }) {
      let entry = EventLog.Entry(
        time: sample.time.seconds, finger: sample.finger, phase: sample.phase, point: sample.point)
      try log.add(entry, at: position)
    }
    notes += reader.remarks.sorted().map { Note($0) }
    return Script(samples: log.samples)
  }

  private static let kinds: Choice = Choice(
    name: "pointer action", cases: ["pointerMove", "pointerDown", "pointerUp", "pointerCancel", "pause"])

  private mutating func read(_ items: [JSON], finger: Int32) throws {
    var actions: [(kind: String, json: JSON, seconds: Double)] = []
    for item in items {
      let kind = try (item["type"] ?? item).name(of: Self.kinds)
      let seconds = try (item["duration"]?.number(in: 0...1e12) ?? 0) / 1000
      if kind == "pointerCancel" {
        _ = actions.popLast()
      } else if kind != "pause" || seconds > 0 {
        actions.append((kind, item, seconds))
      }
    }
    guard let first = actions.first, actions.contains(where: { $0.kind != "pause" }) else { return }
    guard first.kind == "pointerMove" else {
      throw first.json.error("WebDriverAgent needs a 'pointerMove' as a finger's first action")
    }
    var time = first.seconds
    var point = try target(of: first.json, from: .zero)
    var isDown = true
    add(.began, finger, point, time, first.json)
    for (kind, json, seconds) in actions.dropFirst() {
      if kind == "pointerMove" {
        let goal = try target(of: json, from: point)
        if !isDown {
          remarks.insert(
            "a move after 'pointerUp' is taken to place the next touch; WebDriverAgent may join the two touches")
        }
        if isDown, goal != point { try glide(finger, from: point, to: goal, start: time, seconds: seconds, json) }
        point = goal
      } else if kind == (isDown ? "pointerUp" : "pointerDown") {
        isDown.toggle()
        add(isDown ? .began : .ended, finger, point, time, json)
      }
      time += seconds
    }
  }

  private mutating func glide(_ finger: Int32, from: Point, to: Point, start: Double, seconds: Double, _ json: JSON)
    throws
  {
    let count = Script.sampleCount(over: seconds, rate: Script.defaultRate)
    guard samples.count + count <= Limits.events else {
      throw json.error("this move takes the script past the limit of 50,000,000 events")
    }
    for tick in 1..<count {
      let elapsed = Double(tick) / Script.defaultRate
      add(.moved, finger, from + (to - from) * (elapsed / seconds), start + elapsed, json)
    }
    add(.moved, finger, to, start + seconds, json)
  }

  private mutating func add(_ phase: TouchPhase, _ finger: Int32, _ point: Point, _ seconds: Double, _ json: JSON) {
    let sample = Sample(time: Time(seconds: seconds), finger: finger, phase: phase, point: point)
    let turn = samples.last.flatMap { $0.sample.finger == finger && $0.sample.time == sample.time ? $0.turn + 1 : nil }
    samples.append((sample, turn ?? 0, json.position))
  }

  private func target(of move: JSON, from current: Point) throws -> Point {
    let origin = move["origin"] ?? move["element"]
    let range = -Limits.points...Limits.points
    let offset = Point(try move["x"]?.number(in: range) ?? 0, try move["y"]?.number(in: range) ?? 0)
    guard let origin, !["viewport", "pointer"].contains(origin.text) else {
      guard move["x"] != nil, move["y"] != nil else { throw move.error("a 'pointerMove' needs 'x' and 'y'") }
      return origin?.text == "pointer" ? current + offset : offset
    }
    let handle = try (origin.members.first?.value ?? origin).string()
    guard let scene, let id = scene.find(handle), scene[id].kind == .view else {
      let advice =
        scene == nil
        ? "give a scene with a view of that id" : "give a view that id in a patch, or write the view's label here"
      throw origin.error("the element '\(handle)' is a handle from one WebDriver run; \(advice)")
    }
    return try World.with(scene) { $0.view(id)?.centerOnScreen ?? .zero } + offset
  }
}
