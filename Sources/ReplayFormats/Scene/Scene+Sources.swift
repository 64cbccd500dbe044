import AppBridge
import SceneModel
import SourceParser
import TouchEngine

extension Scene {
  /// Reads and indexes the files that `sources` names, unless that has been done.
  mutating func loadSources() throws {
    guard app.loaded == nil else { return }
    guard !app.sources.isEmpty else {
      guard let entry = app.assumptions.first else { return }
      throw Diagnostic("'assume' replaces expressions in 'sources', and this scene has none", at: entry.position)
    }
    let conditions = BuildConditions(defines: app.defines)
    let paths = try SwiftFiles.paths(in: app.sources)
    let results = LargeStack.map(paths.count) { index in
      Result { ParsedFile(try SwiftFiles.read(paths[index], conditions: conditions)) }
    }
    app.loaded = try AppSources(try results.map { try $0.get() }, assuming: app.assumptions)
  }
}
