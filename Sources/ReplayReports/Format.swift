import ReplayFormats
import TouchEngine

package struct ReportOptions: Sendable {
  /// Nil for the format's own choice.
  package var kinds: [RecordKind]?
  /// Nil for the scene's own list.
  package var observed: [ObjectID]?
  package var showsAllChanges: Bool = false
  package var usesColour: Bool = false
  package var title: String = "replay"

  package init() {}
}

package enum Format: String, CaseIterable, Sendable {
  case kvo, outcome, trace, json, html

  /// Replays the script, and writes each record as it is made.
  @discardableResult
  package func write(_ script: Script, on scene: Scene, options: ReportOptions = ReportOptions(), to output: ByteWriter)
    throws -> ReplaySummary
  {
    switch self {
    case .kvo: try scene.replay(script, into: KVOReport(scene, options, output))
    case .outcome: try scene.replay(script, into: OutcomeReport(scene, options, output))
    case .trace: try scene.replay(script, into: TraceReport(scene, options, output))
    case .json: try scene.replay(script, into: JSONReport(scene, options, output))
    case .html: try HTMLReport.write(script, on: scene, title: options.title, to: output)
    }
  }

  package func text(of script: Script, on scene: Scene) throws -> String {
    let output = ByteWriter()
    try write(script, on: scene, to: output)
    return output.text
  }
}

/// What the formats with one line per record share.
class LineReport {
  let scene: Scene
  let output: ByteWriter
  let options: ReportOptions

  init(_ scene: Scene, _ options: ReportOptions, _ output: ByteWriter) {
    (self.scene, self.options, self.output) = (scene, options, output)
  }

  var wantsAllChanges: Bool { options.showsAllChanges }
  var kinds: [RecordKind] { options.kinds ?? RecordKind.printable.filter { $0 != .delegate } }
}

package enum Colour: String, Sendable {
  case red = "31"
  case green = "32"
  case yellow = "33"
  case cyan = "36"
  case dim = "2"

  package func paint(_ text: String, if isOn: Bool) -> String { isOn ? "\u{1B}[\(rawValue)m\(text)\u{1B}[0m" : text }
}
