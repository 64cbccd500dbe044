import TouchEngine

/// Opens scenes and scripts in any format, and keeps their text so that a diagnostic can show its place.
package final class Loader {
  package private(set) var files: [SourceFile] = []
  /// What an import could not know, and other things worth a line on standard error.
  package private(set) var notes: [Diagnostic] = []
  private let standardInput: () throws -> [UInt8]
  private var imported: ImportedScene?

  package init(standardInput: @escaping () throws -> [UInt8] = { try ByteReader.read(descriptor: 0, name: "-") }) {
    self.standardInput = standardInput
  }

  /// Reads a file, or standard input for `-`.
  package func open(_ path: String) throws -> SourceFile {
    if let known = files.first(where: { $0.name == path }) { return known }
    return try add(path == "-" ? try standardInput() : try ByteReader.read(path: path), named: path)
  }

  /// Takes a file's content from memory.
  package func add(_ bytes: consuming [UInt8], named name: String) throws -> SourceFile {
    files.append(try SourceFile(name: name, raw: bytes, number: Int32(files.count)))
    return files[files.count - 1]
  }

  package func isScript(_ file: SourceFile) throws -> Bool { try FileKind(file).isScript }

  package func takeNotes() -> [Diagnostic] {
    defer { notes = [] }
    return notes
  }

  // MARK: Scenes

  /// A linked scene.
  /// - Parameters:
  ///   - files: One file, or a view dump and recognizer printouts.
  ///   - name: Which of a storyboard's scenes to take.
  package func scene(_ files: [SourceFile], named name: String? = nil) throws -> Scene {
    var scene = try unlinkedScene(files, named: name, chain: [])
    try scene.link()
    notes += imported?.notes(for: scene) ?? []
    return scene
  }

  package func scenes(in file: SourceFile) throws -> [(name: String, kind: String)] {
    guard try FileKind(file) == .interfaceBuilder else {
      throw Diagnostic("'\(file.name)' is not a storyboard or a xib, so it has no scenes to list")
    }
    return try Storyboard(file).listing
  }

  private func unlinkedScene(_ files: [SourceFile], named name: String?, chain: [SourceFile]) throws -> Scene {
    let (file, kinds) = (files[0], try files.map(FileKind.init))
    if let script = kinds.firstIndex(where: \.isScript) {
      throw Diagnostic(
        "this is a touch script, where a scene should be; the scene comes first", at: files[script].position(0))
    }
    guard files.count == 1 || kinds.allSatisfy({ $0 == .debuggerOutput }) else {
      throw Diagnostic("several files make one scene only if they are a view dump and recognizer printouts")
    }
    if let name, kinds[0] != .interfaceBuilder, kinds[0] != .scene { throw Self.noScenes(name, in: file) }
    switch kinds[0] {
    case .scene: return try decode(try JSONParser.document(file), of: file, named: name, chain: chain)
    case .wrappedSource:
      let source = try JSONParser.document(file)["value"]?.text ?? ""
      guard source.utf8.count < file.bytes.count, !source.isEmpty else {
        throw Diagnostic("a scene needs 'root', 'windows' or 'extends'", at: file.position(0))
      }
      return try unlinkedScene(
        [try add(Array(source.utf8), named: file.name + " (its 'value')")], named: name, chain: chain)
    case .interfaceBuilder: imported = try Storyboard(file).scene(named: name)
    case .pageSource: imported = try AccessibilityElement(pageSource: file).scene()
    case .elementTree: imported = try AccessibilityElement(debugDescription: file).scene()
    case .accessibilityJSON: imported = try AccessibilityElement(json: try JSONParser.document(file)).scene()
    case .debuggerOutput, .script, .actions, .touchLog: imported = try ViewDump.scene(from: files)
    }
    return imported?.scene ?? Scene()
  }

  private static func noScenes(_ name: String, in file: SourceFile) -> Diagnostic {
    Diagnostic("'\(file.name)' is not a storyboard, so it has no scene '\(name)' to pick")
  }

  private func decode(_ json: JSON, of file: SourceFile, named name: String?, chain: [SourceFile]) throws -> Scene {
    try json["version"]?.checkVersion()
    var decoder = ObjectDecoder(scene: Scene())
    if let extends = json["extends"] {
      guard chain.count < Limits.extendsChain else {
        throw extends.error("this is past the limit of 32 'extends' in a row")
      }
      let bases = try extends.oneOrMore.map { item in
        let path = Path.join(Path.folder(of: file.name), try item.string())
        if let identity = Path.identity(of: path),
          (chain + [file]).contains(where: { Path.identity(of: $0.name) == identity })
        {
          throw item.error("'extends' leads in a circle, back to '\(path)'")
        }
        do { return try open(path == "-" ? "./-" : path) } catch let error as Diagnostic {
          throw item.error("'extends': \(error.message)")
        }
      }
      guard !bases.isEmpty else { throw extends.expected("a path") }
      decoder.scene = try unlinkedScene(bases, named: try name ?? json["scene"]?.string(), chain: chain + [file])
    } else if let name {
      throw Self.noScenes(name, in: file)
    }
    try decoder.decodeTop(json)
    notes += decoder.notes
    return decoder.scene
  }

  // MARK: Scripts

  /// A script, linked to the scene if there is one.
  package func script(_ file: SourceFile, for scene: Scene?) throws -> Script {
    let kind = try FileKind(file)
    if kind == .actions { return try W3CActions.script(try JSONParser.document(file), scene: scene, notes: &notes) }
    if kind == .touchLog || (kind == .debuggerOutput && file.bytes.find("<UITouch") != nil) {
      let log = try TouchLog(file)
      notes += log.notes
      if let scene, let imported { notes += try log.disagreements(with: scene, addresses: imported.addresses) }
      return log.script
    }
    // Any other JSON gets the script reader's own, more exact, complaint.
    guard
      kind == .script
        || (kind == .scene
          && FileKind.firstKey(of: file).map(["root", "windows", "extends", "ios", "screen"].contains) != true
          && file.bytes.find("\"root\"") == nil)
    else {
      throw Diagnostic("this is a scene, where a touch script should be", at: file.position(0))
    }
    let script = try ScriptDecoder.decode(file)
    return try scene.map(script.linked) ?? script
  }

  // MARK: Diagnostics

  package func location(of diagnostic: Diagnostic) -> (file: String, line: Int, column: Int)? {
    guard let position = diagnostic.position, files.indices.contains(Int(position.file)) else { return nil }
    let (file, place) = (files[Int(position.file)], files[Int(position.file)].locate(position))
    return (file.name == "-" ? "<stdin>" : file.name, place.line, place.column)
  }

  /// As a compiler shows it: the place, the message, the source line and a caret.
  package func render(_ error: any Error, as severity: String = "error") -> String {
    let diagnostic = error as? Diagnostic ?? Diagnostic(String(describing: error))
    let message = (diagnostic.message.count > 1500 ? diagnostic.message.prefix(1500) + "..." : diagnostic.message)
      .terminalSafe
    guard let position = diagnostic.position, let place = location(of: diagnostic) else {
      return "replay: \(severity): \(message)"
    }
    let heading = "\(place.file.terminalSafe):\(place.line):\(place.column): \(severity): \(message)"
    let (_, _, excerpt, indent) = files[Int(position.file)].locate(position)
    return excerpt.isEmpty || severity != "error"
      ? heading : "\(heading)\n\(excerpt)\n\(String(repeating: " ", count: indent))^"
  }
}
