import ReplayFormats
import SceneModel
import TouchEngine

/// W3C Actions, timed as WebDriverAgent times them: with no ticks, each finger adding up its own durations.
struct W3CActions {
  private enum Kind: String, CaseIterable {
    case pointerMove, pointerDown, pointerUp, pointerCancel, pause
  }

  private struct Action {
    let kind: Kind
    let json: JSON
    let seconds: Double
  }

  private struct Finger {
    let number: Int32
    var seconds: Double
    var point: Point
    var force: Double = 0
    var isDown: Bool = true
  }

  private static let kinds: Choice = Choice(name: "pointer action", cases: Kind.allCases.map(\.rawValue))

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
    for source in sources {
      let type = try source["type"]?.string()
      if let type, type == "key" || type == "wheel" {
        reader.remarks.insert("left out: the actions of a \(type) source")
      }
      guard type == "pointer" else { continue }
      finger += 1
      try reader.read(try actions(of: source), finger: finger)
    }
    guard !reader.samples.isEmpty else {
      throw json.error("these actions hold no touch: no pointer source moves or goes down")
    }
    notes += reader.remarks.sorted().map { Note($0) }
    return try reader.script()
  }

  private func script() throws -> Script {
    var log = EventLog()
    for (sample, _, position) in samples.sorted(by: { ($0.sample.time, $0.turn) < ($1.sample.time, $1.turn) }) {
      let entry = EventLog.Entry(
        time: sample.time.seconds, finger: sample.finger, phase: sample.phase, point: sample.point, force: sample.force)
      try log.add(entry, at: position)
    }
    return Script(samples: log.samples)
  }

  /// Without those that a `pointerCancel` takes back.
  private static func actions(of source: JSON) throws -> [Action] {
    var actions: [Action] = []
    for item in try source["actions"]?.list() ?? [] {
      let kind = Kind(rawValue: try (item["type"] ?? item).name(of: kinds)) ?? .pause
      let seconds = try (item["duration"]?.number(in: 0...1e12) ?? 0) / 1000
      if kind == .pointerCancel {
        _ = actions.popLast()
      } else if kind != .pause || seconds > 0 {
        actions.append(Action(kind: kind, json: item, seconds: seconds))
      }
    }
    return actions
  }

  private mutating func read(_ actions: [Action], finger number: Int32) throws {
    guard let first = actions.first, actions.contains(where: { $0.kind != .pause }) else { return }
    guard first.kind == .pointerMove else {
      throw first.json.error("WebDriverAgent needs a 'pointerMove' as a finger's first action")
    }
    var finger = Finger(number: number, seconds: first.seconds, point: try target(of: first.json, from: .zero))
    add(.began, of: finger, by: first)
    for action in actions.dropFirst() {
      let end = finger.seconds + action.seconds
      switch action.kind {
      case .pointerMove: try move(&finger, by: action)
      case .pointerDown: try press(&finger, by: action)
      case .pointerUp where finger.isDown:
        add(.ended, of: finger, by: action)
        finger.isDown = false
        finger.force = 0
      case .pointerUp, .pointerCancel, .pause: break
      }
      finger.seconds = end
    }
  }

  /// A finger that is down already only presses harder or softer.
  private mutating func press(_ finger: inout Finger, by action: Action) throws {
    let force = try force(of: action) ?? finger.force
    guard !finger.isDown || force != finger.force else { return }
    finger.force = force
    let last = samples[samples.count - 1].sample
    if last.phase == .began, last.time == Time(seconds: finger.seconds) {
      samples[samples.count - 1].sample.force = force
    } else {
      add(finger.isDown ? .moved : .began, of: finger, by: action)
    }
    finger.isDown = true
  }

  private mutating func move(_ finger: inout Finger, by action: Action) throws {
    let start = finger
    finger.point = try target(of: action.json, from: start.point)
    finger.seconds += action.seconds
    guard finger.isDown else {
      remarks.insert(
        "a move after 'pointerUp' is taken to place the next touch; WebDriverAgent may join the two touches")
      return
    }
    finger.force = try force(of: action) ?? start.force
    guard finger.point != start.point || finger.force != start.force else { return }
    let count = Script.sampleCount(over: action.seconds, rate: Script.defaultRate)
    guard samples.count + count <= Limits.interpolatedEvents else {
      throw action.json.error("this move takes the actions past the limit of 2,000,000 events")
    }
    for tick in 1..<count {
      let elapsed = Double(tick) / Script.defaultRate
      let progress = elapsed / action.seconds
      var between = start
      between.seconds += elapsed
      between.point = start.point + (finger.point - start.point) * progress
      between.force += (finger.force - start.force) * progress
      add(.moved, of: between, by: action)
    }
    add(.moved, of: finger, by: action)
  }

  /// A pressure runs from 0 to 1. That 1 is UIKit's greatest force is assumed.
  private func force(of action: Action) throws -> Double? {
    try action.json["pressure"].map { try $0.number().clamped(0, 1) * Rule.forceScale.defaultValue }
  }

  private mutating func add(_ phase: TouchPhase, of finger: Finger, by action: Action) {
    let time = Time(seconds: finger.seconds)
    let sample = Sample(time: time, finger: finger.number, phase: phase, point: finger.point, force: finger.force)
    let turn = samples.last.flatMap { $0.sample.finger == finger.number && $0.sample.time == time ? $0.turn + 1 : nil }
    samples.append((sample, turn ?? 0, action.json.position))
  }

  private func target(of move: JSON, from current: Point) throws -> Point {
    let origin = move["origin"] ?? move["element"]
    let range = -Limits.points...Limits.points
    let offset = Point(try move["x"]?.number(in: range) ?? 0, try move["y"]?.number(in: range) ?? 0)
    if origin?.text == "pointer" { return current + offset }
    guard let origin, origin.text != "viewport" else {
      guard move["x"] != nil, move["y"] != nil else { throw move.error("a 'pointerMove' needs 'x' and 'y'") }
      return offset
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
