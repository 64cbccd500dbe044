import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// What the command line says about a scene. It goes before what the scene's files say.
package struct SceneOptions {
  /// Which of a storyboard's scenes to take.
  package var name: String?
  package var device: Device?
  package var ios: Int?
  /// In addition to the scene's.
  package var sources: [String] = []

  package init() {}
}

/// Reads scenes and scripts in any format, the project's own included.
package final class Loader {
  package let files: SourceFiles
  package internal(set) var notes: [Note] = []
  /// What the last scene was imported from, if it was.
  private(set) var imported: ImportedScene?
  private let cache: SourceCache
  /// Those that were read and not kept.
  var streamedPaths: [String] = []
  /// The files whose patches wait for the app's code to build the screen, the innermost first.
  private var waitingPatches: [SceneFile] = []

  package init(files: SourceFiles = SourceFiles(), cache: SourceCache = SourceCache()) {
    self.files = files
    self.cache = cache
  }

  /// Every file that has been read.
  package var inputs: [String] { files.all.map(\.name) + streamedPaths + cache.paths }

  package func isScript(_ file: SourceFile) throws -> Bool { try FileKind(file).isScript }

  package func takeNotes() -> [Note] {
    defer { notes = [] }
    return notes
  }

  /// A linked scene.
  /// - Parameters:
  ///   - sources: One file, or a view dump and recognizer printouts.
  ///   - options: What the command line says.
  package func scene(_ sources: [SourceFile], options: SceneOptions = SceneOptions()) throws -> Scene {
    var target = LayoutTarget(device: options.device)
    target.hasSources = !options.sources.isEmpty
    waitingPatches = []
    imported = nil
    var scene = try unlinkedScene(sources, named: options.name, for: target, chain: [])
    try apply(options, to: &scene)
    if !waitingPatches.isEmpty || scene.observe != nil { try scene.takeInFirstScreen() }
    for file in waitingPatches { scene = try file.applyPatch(to: scene, notes: &notes) }
    try finish(&scene, importedAs: imported)
    notes += imported?.notes(for: scene) ?? []
    return scene
  }

  /// One scene or template of a storyboard, without the app's code.
  func scene(showing element: Element, of storyboard: Storyboard, ios: Int?) throws -> Scene {
    let imported = try storyboard.scene(showing: element)
    var scene = imported.scene
    scene.device = storyboard.target.effectiveDevice
    scene.ios = ios ?? scene.ios
    try finish(&scene, importedAs: imported)
    return scene
  }

  private func finish(_ scene: inout Scene, importedAs imported: ImportedScene?) throws {
    try scene.link()
    if let imported { scene.unknowns = imported.unknowns(of: scene) }
  }

  /// A scene that has the sources, and no screen yet.
  package func app(_ options: SceneOptions) throws -> Scene {
    var scene = Scene()
    try apply(options, to: &scene)
    scene.index()
    return scene
  }

  private func apply(_ options: SceneOptions, to scene: inout Scene) throws {
    if let device = options.device { scene.device = device }
    if let ios = options.ios { scene.ios = ios }
    scene.app.sources += options.sources.map { AppSettings.SourcePath($0, at: nil) }
    try scene.loadSources(sharing: cache)
    guard let loaded = scene.app.loaded else { return }
    var target = LayoutTarget(device: scene.effectiveDevice)
    target.screen = scene.statedScreen
    let key = NibFiles.Key(
      sources: scene.app.sourceKey, device: target.device?.names, screen: target.screen.map { [$0.width, $0.height] })
    scene.app.nibs = cache.value(for: key) { NibFiles(loaded.nibPaths, for: target) }
  }

  package func scenes(in file: SourceFile) throws -> [(name: String, kind: String)] {
    guard try FileKind(file) == .interfaceBuilder else {
      throw Diagnostic("'\(file.name)' is not a storyboard or a xib, so it has no scenes to list")
    }
    return try Storyboard(file).listing
  }

  /// The chain holds the files that extend these.
  private func unlinkedScene(
    _ sources: [SourceFile], named name: String?, for target: LayoutTarget, chain: [SourceFile]
  ) throws -> Scene {
    let file = sources[0]
    let kinds = try sources.map(FileKind.init)
    if let script = kinds.firstIndex(where: \.isScript) {
      let message = "this is a touch script, where a scene should be; the scene comes first"
      throw Diagnostic(message, at: sources[script].position(0))
    }
    guard sources.count == 1 || kinds.allSatisfy({ $0 == .debuggerOutput }) else {
      throw Diagnostic("several files make one scene only if they are a view dump and printouts of the same run")
    }
    if let name, ![.interfaceBuilder, .scene, .swift].contains(kinds[0]) { throw Self.noScenes(name, in: file) }
    notes += zip(kinds, sources).flatMap { $0.omissions(in: $1) }.map { Note($0) }
    switch kinds[0] {
    case .scene: return try decode(file, named: name, for: target, chain: chain)
    case .wrappedSource:
      let value = try JSONParser.document(file)["value"]
      if let value, value.kind == .object || value.kind == .array { return try keep(accessibilityJSON: value) }
      return try unlinkedScene([try unwrap(value, of: file)], named: name, for: target, chain: chain)
    case .swift: return Self.scene(builtBy: .swiftFile(file.name, screen: name), in: file)
    case .interfaceBuilder: return try scene(named: name, of: try Storyboard(file, for: target), in: file)
    case .pageSource: return keep(try AccessibilityElement(pageSource: file).scene())
    case .elementTree: return keep(try AccessibilityElement(debugDescription: file).scene())
    case .accessibilityJSON: return try keep(accessibilityJSON: try JSONParser.document(file))
    case .loggedAccessibilityJSON:
      return try keep(accessibilityJSON: first(of: FileKind.accessibilityJSON.values(inLog: file), "tree"))
    case .debuggerOutput, .script, .actions, .loggedActions, .touchLog: return keep(try ViewDump.scene(from: sources))
    }
  }

  private func scene(named name: String?, of storyboard: Storyboard, in file: SourceFile) throws -> Scene {
    var remarks: [String] = []
    let entry = try storyboard.chooseEntry(named: name, remarks: &remarks)
    let isLoose = storyboard.looseViews.contains { $0 === entry }
    if storyboard.target.hasSources, isLoose {
      remarks.append("a view in a scene's dock is shown without the app's code")
    }
    notes += remarks.map { Note($0) }
    guard storyboard.target.hasSources, !isLoose else { return keep(try storyboard.scene(showing: entry)) }
    return Self.scene(builtBy: storyboard.appEntry(showing: entry), in: file)
  }

  private static func scene(builtBy entry: AppEntry, in file: SourceFile) -> Scene {
    var scene = Scene()
    scene.app.sources = [AppSettings.SourcePath(file.name, at: nil)]
    scene.app.entry = entry
    return scene
  }

  private func keep(_ result: ImportedScene) -> Scene {
    imported = result
    return result.scene
  }

  private func keep(accessibilityJSON json: JSON) throws -> Scene { keep(try AccessibilityElement(json: json).scene()) }

  /// The first of the values that a log holds, of which there is at least one.
  func first(of values: [JSON], _ noun: String) -> JSON {
    if values.count > 1 { notes.append(Note("the log holds \(values.count.counted(noun)); the first is used")) }
    return values[0]
  }

  private func unwrap(_ value: JSON?, of reply: SourceFile) throws -> SourceFile {
    let source = value?.text ?? ""
    guard source.utf8.count < reply.bytes.count, !source.isEmpty else {
      throw Diagnostic(SceneFile.noScreenMessage, at: reply.position(0))
    }
    return try files.add(Array(source.utf8), named: reply.name + " (its 'value')")
  }

  private func decode(_ file: SourceFile, named name: String?, for target: LayoutTarget, chain: [SourceFile]) throws
    -> Scene
  {
    let sceneFile = try SceneFile(file)
    guard let bases = try sceneFile.bases(after: chain, in: files) else {
      if let name { throw Self.noScenes(name, in: file) }
      return try apply(sceneFile, to: Scene())
    }
    let base = try unlinkedScene(
      bases, named: try name ?? sceneFile.sceneName(), for: try sceneFile.layoutTarget(under: target),
      chain: chain + [file])
    return try apply(sceneFile, to: base)
  }

  private func apply(_ file: SceneFile, to base: consuming Scene) throws -> Scene {
    let scene = try file.apply(to: base, notes: &notes)
    if scene.app.entry != nil, file.hasPatch { waitingPatches.append(file) }
    return scene
  }

  private static func noScenes(_ name: String, in file: SourceFile) -> Diagnostic {
    Diagnostic("'\(file.name)' is not a storyboard, so it has no scene '\(name)' to pick")
  }
}
