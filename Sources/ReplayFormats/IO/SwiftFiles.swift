import SceneModel
import SourceParser
import TouchEngine

/// Finds and reads an app's Swift files.
package enum SwiftFiles {
  private static let productFolders: Set<String> = ["build", "Build", "DerivedData"]

  package struct Found: Sendable {
    package fileprivate(set) var swift: [String] = []
    package fileprivate(set) var nibs: [String] = []
    package fileprivate(set) var headers: [String] = []
    /// The files named `scene.json` or `NAME.scene.json`.
    package fileprivate(set) var scenes: [String] = []
  }

  /// Each file once, in a fixed order. A folder gives those below it, but for tests, build products and dot folders.
  package static func search(_ roots: [AppSettings.SourcePath]) throws -> Found {
    var search = Search()
    for root in roots {
      do {
        try search.add(root: root.path)
      } catch let error as Diagnostic {
        throw Diagnostic(error.message, at: root.position)
      }
    }
    return search.found
  }

  /// The same for a folder that need hold no Swift.
  package static func contents(ofFolder path: String) throws -> Found {
    var search = Search()
    try search.visit(path)
    return search.found
  }

  package static func read(_ path: String, conditions: BuildConditions) throws -> SourceText {
    SourceText(name: path, bytes: SourceFile.transcode(try ByteReader.read(path: path)), conditions: conditions)
  }

  private static func isLeftOut(folder name: String) -> Bool {
    name.hasSuffix("Tests") || name == "tests" || productFolders.contains(name)
  }

  private static func isSource(_ name: String) -> Bool {
    let isSwift = name.hasSuffix(".swift") && !name.hasSuffix("Tests.swift") && name != "Package.swift"
    return isSwift || isNib(name) || name.hasSuffix(".h") || isScene(name)
  }

  private static func isScene(_ name: String) -> Bool { name == "scene.json" || name.hasSuffix(".scene.json") }

  private static func isNib(_ name: String) -> Bool { name.hasSuffix(".xib") || name.hasSuffix(".storyboard") }

  private struct Search {
    private(set) var found: Found = Found()
    /// Links can lead to one place twice, or in a circle.
    private var visited: Set<Path.Identity> = []

    mutating func add(root: String) throws {
      guard Path.exists(root) else { throw ByteReader.missing(root) }
      guard Path.isFolder(root) || root.hasSuffix(".swift") || isNib(root) else {
        throw Diagnostic("'\(root)' is neither a Swift file, a xib, a storyboard nor a folder")
      }
      try visit(root)
      if found.swift.isEmpty, !isNib(root) {
        throw Diagnostic("'\(root)' holds no Swift file, but for tests and build products")
      }
    }

    mutating func visit(_ path: String) throws {
      guard let identity = Path.identity(of: path), visited.insert(identity).inserted else { return }
      guard Path.isFolder(path) else { return try add(file: path) }
      guard let entries = FolderEntry.all(in: path) else { throw Diagnostic("cannot read the folder '\(path)'") }
      for entry in entries {
        let child = Path.join(path, entry.name)
        let isWanted =
          entry.isFolder ? !isLeftOut(folder: entry.name) : isSource(entry.name) && Path.isRegularFile(child)
        if isWanted { try visit(child) }
      }
    }

    private mutating func add(file path: String) throws {
      if isScene(Path.name(of: path)) { return found.scenes.append(path) }
      guard path.hasSuffix(".swift") else { return isNib(path) ? found.nibs.append(path) : found.headers.append(path) }
      guard found.swift.count < Limits.sourceFiles else {
        throw Diagnostic("this is past the limit of 100,000 source files")
      }
      found.swift.append(path)
    }
  }
}
