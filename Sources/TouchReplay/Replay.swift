import Foundation
import ReplayFormats
import ReplayImporters
import ReplayReports
import SceneModel
import TouchEngine
import UIKitModel

/// One touch script, replayed on one scene.
///
/// ```swift
/// let replay = try Replay(scene: folder + "/scene.json", touches: folder + "/tap.touches.json")
/// try replay.compare(withGolden: folder + "/tap.outcome")
/// ```
public struct Replay: Sendable {
  /// The log of state changes, as `replay` prints it by default.
  public let kvo: String
  /// What the app sees, as `--format outcome` prints it.
  public let outcome: String
  /// What an imported file could not tell. The command prints these on standard error.
  public let notes: [String]
  private let scene: Scene
  private let fired: Set<ObjectID>

  /// Loads two files, in any format that `replay` reads, and replays them.
  /// - Parameters:
  ///   - scene: The path of the scene.
  ///   - touches: The path of the script.
  /// - Throws: ``ReplayError`` for bad input, or a handler that fails.
  public init(scene: String, touches: String) throws {
    try self.init { (try $0.open(scene), try $0.open(touches)) }
  }

  /// Replays a scene and a script that are given as text.
  /// - Parameters:
  ///   - sceneText: What a scene file would hold.
  ///   - touchesText: What a script file would hold.
  /// - Throws: ``ReplayError`` for bad input, or a handler that fails.
  public init(sceneText: String, touchesText: String) throws {
    try self.init {
      (try $0.add(Array(sceneText.utf8), named: "scene"), try $0.add(Array(touchesText.utf8), named: "touches"))
    }
  }

  private init(open: @escaping (SourceFiles) throws -> (scene: SourceFile, touches: SourceFile)) throws {
    self = try LargeStack.run {
      let loader = Loader()
      do {
        let files = try open(loader.files)
        let scene = try loader.scene([files.scene])
        let script = try loader.script(files.touches, for: scene)
        return try Replay(script, on: scene, notes: loader.notes.map(loader.files.render))
      } catch {
        throw ReplayError(loader.files.render(error))
      }
    }
  }

  private init(_ script: Script, on scene: Scene, notes: [String]) throws {
    let records = try scene.records(of: script, kinds: [.action, .touches] + RecordKind.ofFeatures)
    self.kvo = try Format.kvo.text(of: script, on: scene)
    self.outcome = try Format.outcome.text(of: script, on: scene)
    self.notes = notes
    self.scene = scene
    self.fired = Set(records.flatMap(\.fired).map(\.id))
  }

  /// Whether a recognizer sent an action, a control `touchUpInside` or `valueChanged`, a cell was selected, a scroll
  /// view began dragging, or any other view got `touchesEnded`.
  /// - Parameter label: The object's id, or any other of its labels.
  /// - Returns: Whether it fired at least once.
  /// - Throws: ``ReplayError`` if the scene has no such label.
  public func fires(_ label: String) throws -> Bool {
    do { return fired.contains(try scene.resolve(Reference(label), allowingText: true)) } catch {
      throw ReplayError(SourceFiles().render(error))
    }
  }

  /// Compares the replay with a golden file, which it never writes.
  /// - Parameter path: A file named `*.outcome` is compared with ``outcome``, and any other with ``kvo``.
  /// - Throws: ``ReplayError`` with a unified diff if they differ, or if the file cannot be read.
  public func compare(withGolden path: String) throws {
    let files = SourceFiles()
    let expected: String
    do { expected = try files.open(path).text } catch { throw ReplayError(files.render(error)) }
    let diff = Diff.unified(expected: expected, actual: path.hasSuffix(".outcome") ? outcome : kvo, expectedName: path)
    if !diff.isEmpty { throw ReplayError(diff.joined(separator: "\n")) }
  }
}

/// Bad input, or a difference from a golden.
public struct ReplayError: Error, CustomStringConvertible, LocalizedError {
  /// The message that the command would print. Its wording may change between releases.
  public let description: String

  public var errorDescription: String? { description }

  init(_ description: String) { self.description = description }
}
