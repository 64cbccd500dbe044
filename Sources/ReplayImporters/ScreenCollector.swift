import ReplayFormats
import SceneModel
import TouchEngine

/// One of the screens that some files and folders hold.
package struct CollectedScreen: Sendable {
  /// Its position among the screens.
  package let number: Int
  package let name: String
  /// Where it is declared.
  package let place: AppGap.Place
  package let scene: Scene
}

/// Loads every screen in some files and folders: those of Swift, each scene and prototype of a storyboard, and scenes.
package struct ScreenCollector {
  package private(set) var screens: [CollectedScreen] = []
  /// What a folder holds and could not be read.
  package private(set) var failures: [(path: String, error: any Error)] = []

  private let loader: Loader
  private let options: SceneOptions
  private let wantsVendored: Bool
  /// A scene that has the sources and no screen; nil where there is no Swift.
  private var app: Scene?
  private var namesInSource: Set<String> = []

  package init(_ paths: [String], options: SceneOptions, loader: Loader) throws {
    self.loader = loader
    self.options = options
    wantsVendored = paths.contains(where: Path.isVendored)
    guard options.name == nil else {
      for path in paths { try addScene(at: path, with: options) }
      return
    }
    let folders = try paths.filter(Path.isFolder).map { (path: $0, found: try SwiftFiles.contents(ofFolder: $0)) }
    let files = try paths.filter { !Path.isFolder($0) }.map {
      (path: $0, kind: try FileKind(try loader.files.open($0)))
    }
    let swift = folders.flatMap(\.found.swift) + files.filter { $0.kind == .swift }.map(\.path)
    let nibs = files.filter { $0.kind == .interfaceBuilder }.map(\.path)
    let roots = folders.filter { !$0.found.swift.isEmpty }.map(\.path) + files.filter { $0.kind == .swift }.map(\.path)
    if !roots.isEmpty || !(nibs.isEmpty || options.sources.isEmpty) {
      try addScreens(
        inSwiftFiles: swift, under: roots + nibs + folders.filter(\.found.swift.isEmpty).flatMap(\.found.nibs))
    }
    for path in nibs { try addScreens(inNib: path) }
    for file in files where file.kind != .swift && file.kind != .interfaceBuilder {
      try addScene(at: file.path, with: options)
    }
    for folder in folders { addScreens(among: folder.found) }
  }

  private mutating func add(_ scene: Scene, named name: String, at place: AppGap.Place) {
    screens.append(CollectedScreen(number: screens.count, name: name, place: place, scene: scene))
  }

  /// A dependency's code runs, but its own screens are not the app's.
  private func isWanted(_ path: String) -> Bool { wantsVendored || !Path.isVendored(path) }

  private mutating func addScreens(among found: SwiftFiles.Found) {
    for path in (found.nibs + found.scenes).filter(isWanted) {
      do {
        if found.scenes.contains(path) { try addScene(at: path, with: options) } else { try addScreens(inNib: path) }
      } catch {
        failures.append((path, error))
      }
    }
  }

  private mutating func addScene(at path: String, with options: SceneOptions) throws {
    let file = try loader.files.open(path)
    let scene = try loader.scene([file], options: options)
    add(scene, named: options.name ?? Path.name(of: path), at: .scene(file.position(0)))
  }

  private mutating func addScreens(inSwiftFiles paths: [String], under roots: [String]) throws {
    var withRoots = options
    withRoots.sources = roots + options.sources
    let app = try loader.app(withRoots)
    self.app = app
    let wanted = Set(paths.filter(isWanted))
    let found = app.sourceScreens.filter { wanted.contains($0.file) }
    namesInSource = Set(found.map(\.name))
    for screen in found { add(screen.scene, named: screen.name, at: .file(screen.file, line: screen.line)) }
  }

  /// What a class in the sources loads has been built with that class's code.
  private mutating func addScreens(inNib path: String) throws {
    let file = try loader.files.open(path)
    let storyboard = try Storyboard(file, for: LayoutTarget(device: options.device))
    for entry in storyboard.entries where !storyboard.classes(loading: entry).contains(where: namesInSource.contains) {
      let scene =
        try app.map { try running(storyboard.appEntry(showing: entry), in: $0) }
        ?? loader.scene(showing: entry, of: storyboard, ios: options.ios)
      add(scene, named: storyboard.name(of: entry), at: .scene(entry.position))
    }
    // A template has no size but that at which it is stored.
    let stored = options.device == nil ? storyboard : try Storyboard(file)
    for prototype in stored.templates where !namesInSource.contains(prototype["customClass"] ?? "") {
      let name = prototype["reuseIdentifier"] ?? prototype["userLabel"] ?? prototype["customClass"] ?? prototype.id
      let scene = try loader.scene(showing: prototype, of: stored, ios: options.ios)
      add(scene, named: name, at: .scene(prototype.position))
    }
  }

  private func running(_ entry: AppEntry, in app: Scene) throws -> Scene {
    var scene = app
    scene.app.entry = entry
    try scene.link()
    return scene
  }

}
