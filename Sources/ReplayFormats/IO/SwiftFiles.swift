import SceneModel
import SourceParser
import TouchEngine

/// Finds and reads an app's Swift files.
package enum SwiftFiles {
  private static let productFolders: Set<String> = ["build", "Build", "DerivedData"]

  /// Each file once, in a fixed order. A folder gives those below it, but for tests, build products and dot folders.
  package static func paths(in roots: [AppSettings.SourcePath]) throws -> [String] {
    var search = Search()
    for root in roots {
      do {
        try search.add(root: root.path)
      } catch let error as Diagnostic {
        throw Diagnostic(error.message, at: root.position)
      }
    }
    return search.paths
  }

  package static func read(_ path: String, conditions: BuildConditions) throws -> SourceText {
    SourceText(name: path, bytes: SourceFile.transcode(try ByteReader.read(path: path)), conditions: conditions)
  }

  private static func isLeftOut(folder name: String) -> Bool {
    name.hasSuffix("Tests") || name == "tests" || productFolders.contains(name)
  }

  private static func isSource(_ name: String) -> Bool {
    name.hasSuffix(".swift") && !name.hasSuffix("Tests.swift") && name != "Package.swift"
  }

  private struct Search {
    private(set) var paths: [String] = []
    /// Links can lead to one place twice, or in a circle.
    private var visited: Set<Path.Identity> = []

    mutating func add(root: String) throws {
      guard Path.exists(root) else { throw ByteReader.missing(root) }
      guard Path.isFolder(root) || root.hasSuffix(".swift") else {
        throw Diagnostic("'\(root)' is neither a Swift file nor a folder")
      }
      try visit(root)
      if paths.isEmpty { throw Diagnostic("'\(root)' holds no Swift file, but for tests and build products") }
    }

    private mutating func visit(_ path: String) throws {
      guard let identity = Path.identity(of: path), visited.insert(identity).inserted else { return }
      guard Path.isFolder(path) else { return try add(file: path) }
      guard let names = Path.names(in: path) else { throw Diagnostic("cannot read the folder '\(path)'") }
      for name in names where !name.hasPrefix(".") {
        let child = Path.join(path, name)
        let isWanted = Path.isFolder(child) ? !isLeftOut(folder: name) : isSource(name) && Path.isRegularFile(child)
        if isWanted { try visit(child) }
      }
    }

    private mutating func add(file path: String) throws {
      guard paths.count < Limits.sourceFiles else { throw Diagnostic("this is past the limit of 100,000 source files") }
      paths.append(path)
    }
  }
}
