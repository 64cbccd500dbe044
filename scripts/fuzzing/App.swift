import Foundation
import ReplayImporters
import ReplayReports

private let gestures: String = """
  [{"tap": [195, 420]}, {"drag": [195, 500], "by": [0, -60], "duration": 0.05}, {"press": [60, 120], "duration": 0.6},
   {"drag": [2, 400], "by": [250, 0], "duration": 0.05}]
  """

/// Builds the first screen of a Swift file, UIKit or SwiftUI, and touches it.
func runApp(_ bytes: [UInt8], _ loader: Loader) throws {
  // Sources are read from disk.
  let path = try writeTemporaryFile(bytes, suffix: ".swift")
  defer { unlink(path) }
  let scene = try loader.scene([try loader.files.open(path)])
  let script = try loader.script(try loader.files.add(Array(gestures.utf8), named: "touches"), for: scene)
  _ = try Format.json.text(of: script, on: scene)
}
