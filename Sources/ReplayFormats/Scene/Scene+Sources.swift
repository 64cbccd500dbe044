import AppBridge
import SceneModel
import SourceParser
import TouchEngine

extension Scene {
  /// Reads and indexes the files that `sources` names, unless that has been done.
  package mutating func loadSources(sharing cache: SourceCache = SourceCache()) throws {
    guard app.loaded == nil else { return }
    guard !app.sources.isEmpty else {
      if case .code(let code) = app.entry {
        throw Diagnostic("'app' runs code from 'sources', and this scene has none", at: code.lines.first?.position)
      }
      guard let entry = app.assumptions.first else { return }
      throw Diagnostic("'assume' replaces expressions in 'sources', and this scene has none", at: entry.position)
    }
    let settings = app
    let plain = try cache.value(for: app.sourceKey) { try Self.parse(settings, noting: cache) }
    app.loaded = try plain.assuming(app.assumptions)
  }

  private static func parse(_ app: AppSettings, noting cache: SourceCache) throws -> AppSources {
    let conditions = BuildConditions(defines: app.defines)
    let found = try SwiftFiles.search(app.sources)
    cache.add(paths: found.swift + found.nibs + found.headers)
    let results = LargeStack.map(found.swift.count) { index in
      Result { ParsedFile(try SwiftFiles.read(found.swift[index], conditions: conditions)) }
    }
    let files = try results.map { try $0.get() }
    return AppSources(files, nibs: found.nibs, objectiveCSuperclasses: Headers.superclasses(in: found.headers))
  }

  /// The sources know what each of their classes inherits from, where a dump only has its name.
  mutating func adoptClassesFromSources() {
    guard let sources = app.loaded as? AppSources else { return }
    let named = order.filter { !isMirrored($0) && self[$0].className != self[$0].type.name && self[$0].kind != .other }
    guard !named.isEmpty else { return }
    let classes = sources.stockClasses(of: Set(named.map { self[$0].className }))
    for id in named {
      if let stock = classes[self[id].className], stock.isKind(of: self[id].type) { self[id].setType(stock) }
    }
    index()
  }

  /// Gives a scene that code builds the objects of its first screen, so that labels can name them. Link it afterwards.
  package mutating func takeInFirstScreen() throws {
    guard needsMirror else { return }
    let observed = exchange(&observe, with: nil)
    try link()
    try mirrorFirstScreen()
    observe = observed
  }

  /// The linked scene, in which labels name what its code has put on the first screen too.
  package func withLabels() throws -> Scene {
    guard needsMirror else { return self }
    var scene = self
    try scene.takeInFirstScreen()
    try scene.link()
    return scene
  }

  /// What a label names. With sources it can be something that code makes, even in the course of the script.
  package func identity(labelled label: String, after script: Script) throws -> Identity {
    let declared = Result { try resolve(Reference(label), allowingText: true) }
    let canBeMade = app.loaded != nil || isLateButton(label)
    if !canBeMade || (app.entry == nil && (try? declared.get()) != nil) {
      let id = try declared.get()
      return Identity(id: id, naming: naming(of: id), type: self[id].type)
    }
    return try madeIdentity(labelled: label, after: script)
  }

  /// The same, as a replay finds it.
  package func madeIdentity(labelled label: String, after script: Script) throws -> Identity {
    try World.with(self) { world in
      if let entity = try? world.resolve(Reference(label)) { return entity.identity }
      world.play(script.withoutChecks)
      return try world.resolve(Reference(label), includingGone: true).identity
    }
  }

  /// Refuses a scene whose views cannot be written out.
  package func checkIsWrittenOut(for command: String) throws {
    guard app.entry != nil else { return }
    throw Diagnostic("'\(command)' needs views that are written out, and code builds these; 'replay tree' shows them")
  }
}

/// One screen of an app's sources, as a scene of its own.
package struct SourceScreen: Sendable {
  package let name: String
  package let file: String
  package let line: Int
  package let scene: Scene
}

extension Scene {
  /// Each preview and controller, and each view whose code has to do with touches. The sources must be loaded.
  package var sourceScreens: [SourceScreen] {
    let linker = HandlerLinker(self)
    return linker.screens().compactMap { screen in
      if case .view(takesTouches: false) = screen.kind { return nil }
      var scene = self
      scene.app.launcher = linker.launcher(of: screen, titled: "it")
      if case .preview = screen.kind, !screen.name.hasPrefix("#") {
        scene.unknowns.layout = "a PreviewProvider can hold several screens, which are laid out here as one"
      }
      return SourceScreen(name: screen.name, file: screen.file, line: screen.line, scene: scene)
    }
  }

  package var parsedSources: [ParsedFile] { (app.loaded as? AppSources)?.files ?? [] }

  /// The declarations and the extensions of one of the app's types.
  package func sourceTypes(named name: String) -> [TypeDeclaration] {
    (app.loaded as? AppSources)?.types(named: name) ?? []
  }

  /// The linked scene, with other text in some of its source files.
  package func replacingSources(_ changed: [SourceText]) throws -> Scene {
    var scene = self
    scene.app.loaded = try (app.loaded as? AppSources)?.replacing(changed).assuming(app.assumptions)
    try scene.link()
    return scene
  }
}
