import ReplayFormats
import TouchEngine
import UIKitModel

package struct ReportOptions: Sendable {
  /// Nil for the format's own choice.
  package var kinds: [RecordKind]?
  /// Nil for the blueprint's own list.
  package var observed: [ObjectID]?
  package var showsAllChanges: Bool = false
  package var usesColour: Bool = false
  package var title: String = "replay"

  package init() {}

  func interest(orKinds usual: [RecordKind] = RecordKind.printable.filter { $0 != .delegate }) -> Interest {
    Interest(kinds ?? usual, includesAllChanges: showsAllChanges)
  }
}

package enum Format: String, CaseIterable, Sendable {
  case kvo, outcome, effects, trace, json, html

  /// Replays the script, and writes each record as it is made. The files are for the excerpts of `html`.
  @discardableResult
  package func write(
    _ script: Script, on blueprint: any Blueprint, options: ReportOptions = ReportOptions(),
    files: SourceFiles = SourceFiles(), to output: ByteWriter
  ) throws -> ReplaySummary {
    switch self {
    case .kvo:
      let report = KVOReport(observing: options.observed ?? blueprint.observed, options, output)
      return try blueprint.replay(script, into: report)
    case .outcome: return try blueprint.replay(script, into: OutcomeReport(options, output))
    case .effects:
      let report = EffectsReport(output)
      return try World.with(blueprint, sink: report) { report.play(script, in: $0) }
    case .trace: return try blueprint.replay(script, into: TraceReport(options, output))
    case .json: return try blueprint.replay(script, into: JSONReport(options, output))
    case .html:
      let report = HTMLReport()
      let summary = try World.with(blueprint, sink: report) { world in
        world.camera = report.film
        world.shoot(with: report.film)
        return world.play(script)
      }
      output.write(report.page(title: options.title, files: files))
      return summary
    }
  }

  package func text(of script: Script, on blueprint: any Blueprint) throws -> String {
    let output = ByteWriter()
    try write(script, on: blueprint, to: output)
    return output.text
  }
}

/// The raw values are a terminal's codes.
package enum Colour: String, Sendable {
  case red = "31"
  case green = "32"
  case yellow = "33"
  case cyan = "36"
  case dim = "2"

  static let closing: String = "\u{1B}[0m"

  var opening: String { "\u{1B}[\(rawValue)m" }

  package func paint(_ text: String, if isOn: Bool) -> String { isOn ? opening + text + Self.closing : text }
}
