import TouchEngine

/// What a scene says about the app's source code.
package struct AppSettings: Sendable {
  package struct SourcePath: Sendable {
    /// From the working folder.
    package let path: String
    package let position: SourcePosition?

    package init(_ path: String, at position: SourcePosition?) {
      self.path = path
      self.position = position
    }
  }

  package var sources: [SourcePath] = [] { didSet { loaded = nil } }
  /// Nil for the default.
  package var defines: [String]? { didSet { loaded = nil } }
  package var assumptions: [Declaration] = [] { didSet { loaded = nil } }
  /// Set when the scene is linked.
  package var loaded: (any LoadedSources)?
}

/// The sources, once they have been read. Only the module that runs them looks inside.
package protocol LoadedSources: Sendable {
  var paths: [String] { get }
}
