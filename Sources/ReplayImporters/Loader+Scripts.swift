import ReplayFormats
import SceneModel
import TouchEngine

/// Reading scripts.
extension Loader {
  package func script(at path: String, for scene: Scene?) throws -> Script {
    guard let recording = LongRecording.script(at: path) else { return try script(try files.open(path), for: scene) }
    streamedPaths.append(path)
    return recording
  }

  /// A script, linked to the scene if there is one.
  package func script(_ file: SourceFile, for scene: Scene?) throws -> Script {
    let kind = try FileKind(file)
    if let actions = try actions(in: file, of: kind) {
      return try W3CActions.script(actions, scene: try scene?.withLabels(), notes: &notes)
    }
    if kind == .touchLog || ([.debuggerOutput, .elementTree].contains(kind) && file.bytes.find("<UITouch") != nil) {
      let log = try TouchLog(file)

      notes += log.notes
      if let scene, let imported { notes += try log.disagreements(with: scene, addresses: imported.addresses) }
      return log.script
    }
    // Any other JSON gets the script reader's own, more exact, complaint.
    guard try kind == .script || (kind == .scene && !Self.isPlainlyScene(file)) else {
      throw Diagnostic("this is a scene, where a touch script should be", at: file.position(0))
    }
    let script = try ScriptDecoder.decode(file)
    return try scene.map(script.linked) ?? script
  }

  /// A driver's log can hold both the page source and the actions.
  private func actions(in file: SourceFile, of kind: FileKind) throws -> JSON? {
    if kind == .actions { return try JSONParser.document(file) }
    guard [.loggedActions, .loggedAccessibilityJSON, .pageSource, .elementTree].contains(kind) else { return nil }
    let requests = FileKind.actions.values(inLog: file)
    return requests.isEmpty ? nil : first(of: requests, "request")
  }

  private static func isPlainlyScene(_ file: SourceFile) throws -> Bool {
    let firstKey = try JSONOpening(file).keys.first
    let sceneKeys = ["root", "windows", "extends", "app", "sources", "ios", "screen", "device"]
    return sceneKeys.contains { $0 == firstKey } || file.bytes.find("\"root\"") != nil
  }
}
