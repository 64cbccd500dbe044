import TouchEngine
import UIKitModel

/// One replay's records, kept so that they can be questioned.
package final class Run: RecordSink {
  private static let kinds: [RecordKind] =
    [.hit, .state, .wait, .action, .touches, .note, .joined, .unfinished, .aim, .watched] + RecordKind.ofFeatures

  package let interest: Interest
  /// Without the stream of moves, which would be most of a long replay.
  private(set) var records: [Record] = []
  /// With the stream.
  private(set) var recordCount: Int = 0
  private(set) var gaps: [AppGap] = []
  private(set) var versionRules: [Rule] = []
  private(set) var assumedConstants: [Constant] = []
  /// Empty unless the run follows the code.
  private(set) var history: CodeHistory = CodeHistory()
  /// The record with which each thing first fired.
  private var firings: [ObjectID: (subject: Identity, record: Record)] = [:]
  /// Where each record is, and those of the stream that another links to.
  private var indicesByID: [RecordID: Int] = [:]
  private var linkedStream: [RecordID: Record] = [:]
  /// The stream's records of the current instant, to which a link may yet be made.
  private var recentStream: [Record] = []
  private let isAnswer: (Identity) -> Bool
  /// Set while the script plays.
  private var end: (() -> Void)?

  /// - Parameters:
  ///   - script: What to replay.
  ///   - blueprint: What to replay it on.
  ///   - subjects: Those that will be explained.
  ///   - followsCode: Whether to keep the steps of the app's code, and the movements of the subjects.
  ///   - isAnswer: The replay ends just after something of which this holds has fired.
  ///   - inspect: Is shown the world when the script has ended.
  package init(
    _ script: Script, on blueprint: any Blueprint, watching subjects: [ObjectID] = [], followsCode: Bool = false,
    untilFiring isAnswer: @escaping (Identity) -> Bool = { _ in false }, then inspect: (World) -> Void = { _ in }
  ) throws {
    interest = Interest(Self.kinds + (followsCode ? [.code, .motion] : []), watching: subjects)
    self.isAnswer = isAnswer
    try World.with(blueprint, sink: self) { world in
      end = world.endSoon
      defer { end = nil }
      let summary = world.play(script.withoutChecks)
      gaps = summary.gaps
      versionRules = summary.versionRules
      assumedConstants = summary.assumedConstants
      inspect(world)
    }
  }

  package func receive(_ record: Record) {
    recordCount += 1
    if case .code(let step) = record.body { return history.add(step, at: record.time) }
    if recentStream.last?.time != record.time { recentStream.removeAll() }
    guard !record.isPartOfStream else { return recentStream.append(record) }
    for subject in record.fired where firings[subject.id] == nil { firings[subject.id] = (subject, record) }
    if record.fired.contains(where: isAnswer) { exchange(&end, with: nil)?() }
    for linked in recentStream where record.causes.contains(linked.id) { linkedStream[linked.id] = linked }
    indicesByID[record.id] = records.count
    records.append(record)
  }

  package var passedLimit: Diagnostic? { limit(onKeeping: records.count + linkedStream.count) }

  package func fires(_ id: ObjectID) -> Bool { firings[id] != nil }

  func firing(of id: ObjectID) -> Record? { firings[id]?.record }

  var fired: Set<Identity> { Set(firings.values.map(\.subject)) }

  /// What fired and means something to the app: not bookkeeping, nor a plain view that merely saw a touch end.
  package var significantFirings: Set<Identity> { fired.filter(\.isSignificant) }

  func causes(of record: Record) -> [Record] {
    record.causes.compactMap { id in indicesByID[id].map { records[$0] } ?? linkedStream[id] }
  }

  func records(about id: ObjectID, _ kinds: RecordKind...) -> [Record] {
    records.filter { $0.subject?.id == id && kinds.contains($0.kind) }
  }

  /// Recognizers that got a touch or were refused one, in that order.
  var participants: [Identity] {
    let involved = records.filter { $0.kind == .joined || $0.kind == .note }.compactMap(\.subject)
    return involved.uniqued.filter { $0.kind == .recognizer }
  }

  /// The view that the recognizer was on when it first got a touch, and the view that the touch had hit.
  func firstTouch(of id: ObjectID) -> (home: Identity, hit: Identity)? {
    guard let record = records(about: id, .joined).first, case .joined(let home?) = record.body,
      let hit = causes(of: record).first?.subject
    else { return nil }
    return (home, hit)
  }

  /// Every touch-down.
  var hits: [Hit] { records.compactMap(\.hit) }

  /// For each of the first few views that were hit: that view, and then its ancestors.
  var firstHitPaths: [[Identity]] {
    let paths = hits.map { $0.path.map(\.view) }
    return Array(paths.filter { !$0.isEmpty }.uniqued.prefix(3))
  }

  /// For a watched subject: how each touch-down fared.
  func landings(for id: ObjectID) -> [Landing] {
    records(about: id, .aim).compactMap { record in
      guard case .aim(let aim) = record.body, let hit = causes(of: record).first?.hit else { return nil }
      return Landing(time: record.time, aim: aim, hit: hit)
    }
  }

  /// For a watched subject: how records name it, and the recognizer through which it fires, if any.
  func watched(_ id: ObjectID) -> (subject: Identity, firesThrough: Identity?)? {
    guard let record = records(about: id, .watched).first, let subject = record.subject,
      case .watched(let recognizer) = record.body
    else { return nil }
    return (subject, recognizer)
  }
}

/// A touch-down, and how it fared with regard to a watched subject.
struct Landing: Sendable {
  let time: Time
  let aim: Aim
  let hit: Hit
}

extension [Landing] {
  /// The one that was most plainly meant for the subject.
  var nearest: Landing? { first(where: \.aim.isOnTarget) ?? first }
}

extension Hit {
  var view: Identity? { path.first?.view }
}

extension Record {
  var touches: DeliveredTouches? { if case .touches(let touches) = body { touches } else { nil } }

  var hit: Hit? { if case .hit(let hit) = body { hit } else { nil } }
}
