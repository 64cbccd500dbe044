/// Sizes past which input is refused, so that no file can exhaust time, memory or the stack.
package enum Limits {
  package static let fileBytes: Int = 1 << 30
  package static let views: Int = 1_000_000
  package static let viewDepth: Int = 1_000
  package static let constraints: Int = 10_000
  package static let fingers: Int = 20
  package static let events: Int = 50_000_000
  /// Those that an importer makes up for moves of a given length. It has to hold them all.
  package static let interpolatedEvents: Int = 2_000_000
  /// For a command that examines a replay.
  package static let keptRecords: Int = 1_500_000
  /// For a log that is compared, and so kept.
  package static let keptLines: Int = 5_000_000
  package static let keptBytes: Int = 256 << 20
  package static let sourceFiles: Int = 100_000
  package static let extendsChain: Int = 32
  package static let timerFirings: Int = 100_000
  /// With `sources`, how long a replay waits after its script for the app to come to rest.
  package static let secondsToRest: Double = 5
  /// An imported coordinate beyond this is no real one.
  package static let points: Double = 1e9
  /// So is a constraint's multiplier beyond this.
  package static let multiplier: Double = 1e6
  /// Keeps every time, in microseconds, well inside an `Int`.
  package static let seconds: Double = 1e12
}
