import Foundation
import ReplayFormats
import ReplayReports
import TouchEngine

/// One replay's records, with ways to ask about them in a line.
struct Replayed {
  let scene: Scene
  let script: Script
  let records: [Record]
  let summary: ReplaySummary
  let notes: [String]

  init(_ scene: String, _ steps: String...) throws { try self.init(scene, script: list(steps)) }

  init(_ sceneText: String, script scriptText: String) throws {
    (scene, script, records, summary, notes) = try LargeStack.run {
      let loader = Loader()
      do {
        let scene = try loader.scene([try loader.add(Array(sceneText.utf8), named: "scene")])
        let script = try loader.script(try loader.add(Array(scriptText.utf8), named: "touches"), for: scene)
        let sink = RecordList(RecordKind.printable)
        let summary = try scene.replay(script, into: sink)
        return (scene, script, sink.records, summary, loader.notes.map(\.message))
      } catch {
        throw Refusal(description: loader.render(error))
      }
    }
  }

  /// A record in a few words, such as "action tap ended" or "touches card cancelled".
  func brief(_ record: Record) -> String {
    let what: String? =
      switch record.body {
      case .state(_, let state, _), .action(_, let state, _, _): state.rawValue
      case .touches(_, let phase, _, _, _): phase.rawValue
      case .control(_, let event, _): event.rawValue
      case .scroll(_, let event, _, _): event.rawValue
      case .system(_, let event): event.rawValue
      case .delegate(_, let method, _, _): method.name
      case .set(_, let property, _): property
      case .print(let text): text
      default: nil
      }
    return [record.kind.name, record.kind == .system ? nil : record.subject.map(scene.label), what].compactMap { $0 }
      .joined(separator: " ")
  }

  func all(_ kinds: RecordKind...) -> [String] { records.filter { kinds.contains($0.kind) }.map(brief) }

  /// With repeats collapsed.
  func order(_ kinds: RecordKind...) -> [String] {
    records.filter { kinds.contains($0.kind) }.map(brief).reduce(into: []) { if $0.last != $1 { $0.append($1) } }
  }

  func first(_ wanted: String) -> Record? { records.first { brief($0) == wanted } }
  func has(_ wanted: String) -> Bool { first(wanted) != nil }
  func time(of wanted: String) -> Double? { first(wanted)?.time.seconds }
  var fired: Set<String> { Set(records.flatMap { $0.fired(in: scene) }.map(scene.label)) }
  var hits: [String] { records.filter { $0.kind == .hit }.map { $0.subject.map(scene.label) ?? "nothing" } }
  var printed: [String] { records.compactMap { if case .print(let text) = $0.body { text } else { nil } } }

  /// As the kvo log numbers them.
  func states(_ label: String) -> [Int] {
    records.compactMap {
      if case .state(let id, let state, _) = $0.body, scene.label(id) == label { state.number } else { nil }
    }
  }

  /// A record's numbers, to three decimals: an action's measures, a touch's place, or a scroll view's offset and zoom.
  func numbers(_ wanted: String) -> [Double] {
    let values: [Double] =
      switch first(wanted)?.body {
      case .action(_, _, _, .pan(let translation, let velocity)):
        [translation.x, translation.y, velocity.x, velocity.y]
      case .action(_, _, _, .pinch(let value)), .action(_, _, _, .rotation(let value)): [value]
      case .action(_, _, let point, _), .touches(_, _, let point, _, _): [point.x, point.y]
      case .scroll(_, _, let offset, let zoom): [offset.x, offset.y, zoom]
      default: []
      }
    return values.map { ($0 * 1000).rounded() / 1000 }
  }

  func chain(_ wanted: String) -> [String] {
    if case .touches(_, _, _, _, let chain) = first(wanted)?.body { chain.map(scene.label) } else { [] }
  }
}

struct Refusal: Error, CustomStringConvertible {
  let description: String
}

/// The whole message for input that is refused; empty if it is not.
func refusal(_ scene: String, script: String = list([aTap])) -> String {
  do {
    _ = try Replayed(scene, script: script)
    return ""
  } catch {
    return "\(error)"
  }
}
