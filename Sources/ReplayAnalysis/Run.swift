import ReplayFormats
import ReplayReports
import TouchEngine

/// One replay, kept whole so that it can be questioned.
package final class Run: RecordSink {
  package let kinds: [RecordKind] = [
    .hit, .state, .wait, .action, .touches, .control, .select, .scroll, .system, .remark, .joined,
  ]
  package let wantsAllChanges: Bool = false
  let scene: Scene
  private(set) var records: [Record] = []
  /// The index of the record with which each thing first fired.
  private(set) var firings: [ObjectID: Int] = [:]
  private(set) var hasFingerDown: Bool = false
  /// By the index of a hit record: where the point was in each watched view, and whether that is inside it.
  private(set) var landings: [Int: [ObjectID: (point: Point, isInside: Bool)]] = [:]
  private let watched: Set<ObjectID>
  private weak var world: World?

  /// - Parameters:
  ///   - script: What to replay.
  ///   - scene: What to replay it on.
  ///   - subjects: Those that will be asked about, whose places are then noted at each touch-down.
  package init(_ script: Script, on scene: Scene, watching subjects: [ObjectID] = []) throws {
    self.scene = scene
    watched = Set(subjects.compactMap(scene.home).flatMap(scene.ancestry))
    hasFingerDown = try World.with(scene, sink: self) { world in
      self.world = world
      return world.play(script).hasFingerDown
    }
  }

  package func receive(_ record: Record) {
    for id in record.fired(in: scene) where firings[id] == nil { firings[id] = records.count }
    if case .hit(_, _, let point, _) = record.body {
      for view in watched.compactMap({ world?.view($0) }) {
        let local = view.convert(fromScreen: point)
        landings[records.count, default: [:]][view.id] = (local, view.bounds.contains(local))
      }
    }
    // The stream of moves explains nothing, and would be most of a long replay.
    if case .action(_, .changed, _, _) = record.body { return }
    if case .touches(_, .moved, _, _, _) = record.body { return }
    records.append(record)
  }

  package func fires(_ id: ObjectID) -> Bool { firings[id] != nil }

  func firingTime(of id: ObjectID) -> Time? { firings[id].map { records[min($0, records.count - 1)].time } }

  /// What fired and means something to the app: not bookkeeping, nor a plain view that merely saw a touch end.
  package var significantFirings: Set<ObjectID> { Set(firings.keys.filter(scene.isSignificant)) }

  /// Recognizers that got a touch or were refused one, in that order.
  var participants: [ObjectID] {
    records.compactMap { $0.kind == .joined || $0.kind == .remark ? $0.subject : nil }.uniqued.filter {
      scene[$0].kind == .recognizer
    }
  }
}

extension Scene {
  /// The view that a finger must land in for the object to fire.
  func home(of id: ObjectID) -> ObjectID? { self[id].kind == .view ? id : view(ofRecognizer: id) }

  func isKind(_ id: ObjectID, of types: UIClass...) -> Bool { types.contains(where: self[id].type.isKind) }

  func holds(_ outer: ObjectID, _ inner: ObjectID) -> Bool { ancestry(of: inner).contains(outer) }

  /// Whether the app made it, and so may set its delegate and flags.
  func isAppRecognizer(_ id: ObjectID) -> Bool { self[id].kind == .recognizer && self[id].partName == nil }

  func hasDelegate(_ id: ObjectID) -> Bool {
    self[id]["delegate"] != nil || !self[id].references("simultaneousWith").isEmpty
  }

  func isSignificant(_ id: ObjectID) -> Bool {
    guard self[id].kind == .recognizer else {
      return isKind(id, of: .control, .scrollView, .tableCell, .collectionCell)
        || self[id].flag("handlesTouches") == true || self[id]["touchesEnded"] != nil
    }
    // A scroll view's pan fires exactly when the view does.
    return self[id].partName == nil
      || (self[id].type.parent !== UIClass.recognizer && self[id].type !== UIClass.scrollPan)
  }
}

extension Sequence where Element: Hashable {
  var uniqued: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}

/// What should and should not fire.
package struct Goal: Sendable {
  package let fire: [ObjectID]
  package let silence: [ObjectID]

  package init(fire: [ObjectID], silence: [ObjectID]) { (self.fire, self.silence) = (fire, silence) }

  var subjects: [ObjectID] { fire + silence }

  func unmet(in run: Run) -> [ObjectID] { fire.filter { !run.fires($0) } + silence.filter(run.fires) }
}

extension Script {
  /// The same gesture as another hand might make it.
  var variations: [(name: String, script: Script)] {
    [
      ("20% faster", scaled(by: 0.8)), ("20% slower", scaled(by: 1.2)), ("2 pt up and left", shifted(by: -2)),
      ("2 pt down and right", shifted(by: 2)),
    ]
  }

  private func scaled(by factor: Double) -> Script {
    var copy = self
    for index in samples.indices { copy.samples[index].time = Time(seconds: samples[index].time.seconds * factor) }
    for index in steps.indices {
      copy.steps[index].duration *= factor
      copy.steps[index].interval *= factor
      copy.steps[index].hold *= factor
    }
    return copy
  }

  private func shifted(by distance: Double) -> Script {
    var copy = self
    copy.shift = Point(distance, distance)
    for index in samples.indices { copy.samples[index].point += copy.shift }
    return copy
  }
}
