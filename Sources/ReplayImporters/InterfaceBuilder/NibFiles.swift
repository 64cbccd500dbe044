import Foundation
import ReplayFormats
import SceneModel
import TouchEngine

/// The xibs and storyboards among an app's sources. Each is read once, when it is first asked for, even if that fails.
final class NibFiles: NibLibrary, @unchecked Sendable {
  /// Scenes with equal keys can share one of these.
  struct Key: Hashable {
    let sources: AppSettings.SourceKey
    let device: [String]?
    let screen: [Double]?
  }

  private let paths: [String]
  private let target: LayoutTarget
  /// Replays on several threads share it.
  private let lock: NSLock = NSLock()
  private let files: SourceFiles = SourceFiles()
  private var storyboards: [String: Result<Storyboard, any Error>] = [:]
  private var nibs: [String: Result<Nib, any Error>] = [:]
  private var scenes: [String: Result<StoryboardScene?, any Error>] = [:]
  private lazy var lines: LineFinder = LineFinder(files)

  /// The files that mention each class.
  private lazy var pathsByClass: [String: [String]] = paths.reduce(into: [:]) { index, path in
    guard let file = try? files.open(path) else { return }
    let marker = "customClass=\""
    var next = 0
    while let start = file.bytes.find(marker, from: next) {
      next = start + marker.utf8.count
      index[String(decoding: file.bytes[next...].prefix { $0 != UInt8(ascii: "\"") }, as: UTF8.self), default: []]
        .append(path)
    }
  }

  init(_ paths: [String], for target: LayoutTarget) {
    self.paths = paths
    self.target = target
  }

  func nib(named name: String, near path: String) throws(UnreadableNib) -> Nib? {
    guard let file = file(named: name, "xib", near: path) else { return nil }
    return try reading(file) { storyboard in
      let nib = nibs[file] ?? Result { try storyboard.nib(lineOf: line) }
      nibs[file] = nib
      return try nib.get()
    }
  }

  func scene(_ key: StoryboardKey, near path: String) throws(UnreadableNib) -> StoryboardScene? {
    guard let file = file(named: key.storyboard, "storyboard", near: path) else { return nil }
    return try reading(file) { storyboard in
      let name = "\(file) \(key.pick)"
      let scene = scenes[name] ?? Result { try storyboard.scene(key.pick, lineOf: line) }
      scenes[name] = scene
      return try scene.get()
    }
  }

  func nib(ofInnerView className: String, near path: String) throws(UnreadableNib) -> Nib? {
    try first(inFilesWithClass: className, near: path) { try $0.nib(ofInnerView: className, lineOf: line) }
  }

  func entry(ofClass name: String, near path: String) throws(UnreadableNib) -> AppEntry? {
    try first(inFilesWithClass: name, near: path) { $0.appEntry(ofClass: name) }
  }

  private func first<Found>(inFilesWithClass name: String, near path: String, _ find: (Storyboard) throws -> Found?)
    throws(UnreadableNib) -> Found?
  {
    let candidates = lock.withLock { Self.nearestFirst((pathsByClass[name] ?? []).uniqued, to: path) }
    var failure: UnreadableNib?
    for file in candidates {
      do {
        if let found = try reading(file, find) { return found }
      } catch {
        failure = failure ?? error
      }
    }
    if let failure { throw failure }
    return nil
  }

  private func line(of position: SourcePosition?) -> Int { lines.line(of: position) ?? 1 }

  private func file(named name: String, _ suffix: String, near path: String) -> String? {
    if paths.contains(name) { return name }
    return Self.nearestFirst(paths.filter { Path.name(of: $0) == "\(name).\(suffix)" }, to: path).first
  }

  private static func nearestFirst(_ candidates: [String], to path: String) -> [String] {
    func nearness(_ other: String) -> Int {
      zip(path.split(separator: "/"), other.split(separator: "/")).prefix { $0 == $1 }.count
    }
    return candidates.sorted { nearness($0) > nearness($1) }
  }

  private func reading<Found>(_ path: String, _ work: (Storyboard) throws -> Found) throws(UnreadableNib) -> Found {
    lock.lock()
    defer { lock.unlock() }
    do {
      let storyboard = storyboards[path] ?? Result { try Storyboard(try files.open(path), for: target) }
      storyboards[path] = storyboard
      return try work(try storyboard.get())
    } catch {
      let diagnostic = error as? Diagnostic
      throw UnreadableNib(path, line: line(of: diagnostic?.position), reason: diagnostic?.message ?? "\(error)")
    }
  }
}
