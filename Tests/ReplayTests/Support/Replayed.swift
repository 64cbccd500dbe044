import Foundation
import ReplayFormats
import ReplayImporters
import SceneModel
import TouchEngine
import UIKitModel

/// One replay's records, with ways to ask about them in a line.
struct Replayed {
  let scene: Scene
  let script: Script
  let records: [Record]
  let summary: ReplaySummary
  let notes: [String]

  init(_ scene: String, _ steps: String...) throws { try self.init(scene, script: list(steps)) }

  init(_ sceneText: String, script scriptText: String) throws {
    self = try LargeStack.run {
      let loader = Loader()
      do {
        let scene = try loader.scene([try loader.files.add(Array(sceneText.utf8), named: "scene")])
        let script = try loader.script(try loader.files.add(Array(scriptText.utf8), named: "touches"), for: scene)
        return try Replayed(script, on: scene, notes: loader.notes.map(\.message))
      } catch {
        throw Refusal(description: loader.files.render(error))
      }
    }
  }

  private init(_ script: Script, on scene: Scene, notes: [String]) throws {
    let sink = RecordList(RecordKind.printable)
    self.summary = try scene.replay(script, into: sink)
    self.scene = scene
    self.script = script
    self.records = sink.records
    self.notes = notes
  }

  func all(_ kinds: RecordKind...) -> [String] { records.filter { kinds.contains($0.kind) }.map(\.brief) }

  /// With repeats collapsed.
  func order(_ kinds: RecordKind...) -> [String] {
    records.filter { kinds.contains($0.kind) }.map(\.brief).reduce(into: []) { if $0.last != $1 { $0.append($1) } }
  }

  /// As the published logs have it: "V began" for a view's callback, "action" for a recognizer's, and what was printed.
  var story: [String] {
    records.compactMap { record in
      switch record.body {
      case .touches(let touches): "V \(touches.phase)"
      case .action: "action"
      case .event(let event) where event.kind == .control: event.name
      case .print(let text): text
      default: nil
      }
    }
  }

  func first(_ wanted: String) -> Record? { records.first { $0.brief == wanted } }
  func has(_ wanted: String) -> Bool { first(wanted) != nil }
  func time(of wanted: String) -> Double? { first(wanted)?.time.seconds }
  var fired: Set<String> { Set(records.flatMap(\.fired).map(\.label)) }
  var hits: [String] { records.filter { $0.kind == .hit }.map { $0.subject?.label ?? "nothing" } }
  var printed: [String] { records.compactMap { if case .print(let text) = $0.body { text } else { nil } } }

  /// As the kvo log numbers them.
  func states(_ label: String) -> [Int] {
    records.filter { $0.subject?.label == label }.compactMap {
      if case .state(let state, _) = $0.body { state.number } else { nil }
    }
  }

  /// A record's numbers, to three decimals: an action's measures, a touch's place, or a scroll view's offset and zoom.
  func numbers(_ wanted: String) -> [Double] {
    let values: [Double] =
      switch first(wanted)?.body {
      case .action(let action):
        switch action.values {
        case .pan(let translation, let velocity): [translation.x, translation.y, velocity.x, velocity.y]
        case .pinch(let value), .rotation(let value): [value]
        case .none: [action.location.x, action.location.y]
        }
      case .touches(let touches): [touches.location.x, touches.location.y]
      case .event(let scroll as ScrollEvent): [scroll.contentOffset.x, scroll.contentOffset.y, scroll.zoomScale]
      default: []
      }
    return values.map { ($0 * 1000).rounded() / 1000 }
  }

  func chain(_ wanted: String) -> [String] {
    if case .touches(let touches) = first(wanted)?.body { touches.chain.map(\.label) } else { [] }
  }
}

extension Record {
  /// In a few words, such as "action tap ended" or "touches card cancelled".
  var brief: String {
    let what: String? =
      switch body {
      case .state(let state, _): state.rawValue
      case .action(let action): action.state.rawValue
      case .touches(let touches): touches.phase.rawValue
      case .event(let event): event.name
      case .delegate(let method, _, _): method.name
      case .set(let property, _): property
      case .print(let text): text
      default: nil
      }
    return [kind.name, kind == .system ? nil : subject?.label, what].compactMap { $0 }.joined(separator: " ")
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
