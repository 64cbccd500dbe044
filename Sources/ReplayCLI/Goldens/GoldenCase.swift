import ReplayAnalysis
import ReplayFormats
import ReplayImporters
import ReplayReports
import SceneModel
import TouchEngine

/// A folder's scene with one of its scripts.
struct GoldenCase: Sendable {
  let scene: String
  let script: String
  /// The path of its goldens, less the extension.
  let name: String

  private static var formats: [Format] { [.kvo, .outcome, .effects] }

  /// In a fixed order. A folder is searched throughout; a file picks the cases that it belongs to.
  static func find(in paths: [String]) throws -> [GoldenCase] {
    var found: [GoldenCase] = []
    var visited: Set<Path.Identity?> = []
    for path in paths {
      guard Path.exists(path) else { throw Diagnostic("cannot read '\(path)': no such file or directory") }
      if Path.isFolder(path) {
        found += try search(path == "." ? "" : path, visited: &visited)
      } else {
        let folder = Path.folder(of: path)
        found += cases(in: folder, names: try names(in: folder)).filter {
          ([$0.scene, $0.script] + formats.map($0.golden)).contains(path)
        }
      }
    }
    var seen: [String: GoldenCase] = [:]
    let unique = try found.filter { new in
      guard let old = seen.updateValue(new, forKey: new.name) else { return true }
      if old.script != new.script {
        throw Diagnostic("'\(old.script)' and '\(new.script)' would share the goldens '\(new.name).*'; rename one")
      }
      return false
    }
    guard !unique.isEmpty else {
      throw Diagnostic(
        "no case found in \(paths.joined(separator: ", ")); a case is a folder with scene.json and NAME.touches.json")
    }
    return unique
  }

  private static func names(in folder: String) throws -> [String] {
    guard let names = Path.names(in: folder) else {
      throw Diagnostic("cannot read the folder '\(folder)'")
    }
    return names.filter { !$0.hasPrefix(".") }
  }

  private static func search(_ folder: String, visited: inout Set<Path.Identity?>) throws -> [GoldenCase] {
    guard visited.insert(Path.identity(of: folder.isEmpty ? "." : folder)).inserted else { return [] }
    let names = try names(in: folder)
    // Asking the system about each of a thousand goldens would take longer than replaying them.
    let others = names.filter { name in ![".json", ".kvo", ".outcome", ".effects"].contains(where: name.hasSuffix) }
    let inner = others.map { Path.join(folder, $0) }.filter(Path.isFolder)
    return try cases(in: folder, names: names) + inner.flatMap { try search($0, visited: &visited) }
  }

  private static func cases(in folder: String, names: [String]) -> [GoldenCase] {
    let variants = names.filter { $0.hasSuffix(".scene.json") }
    // Scripts with no scene at all still make cases, which then fail for the lack of it.
    let scenes = (names.contains("scene.json") || variants.isEmpty ? ["scene.json"] : []) + variants
    return scenes.flatMap { scene in
      names.filter { $0.hasSuffix(".touches.json") }.map { script in
        let name = scene.dropLast("scene.json".count) + script.dropLast(".touches.json".count)
        return GoldenCase(
          scene: Path.join(folder, scene), script: Path.join(folder, script), name: Path.join(folder, String(name)))
      }
    }
  }

  private func golden(_ format: Format) -> String { "\(name).\(format.rawValue)" }

  /// With a version, that takes the place of the scene's own.
  func run(recording: Bool, on version: Int?) -> GoldenResult {
    judge { loader, result in
      let (scene, script) = try load(for: version, with: loader)
      let logs = try logs(of: script, on: scene, recording: recording)
      if recording { result.warnings = try GapTrial.warnings(for: [script], on: scene, in: loader.files) }
      if logs.isEmpty {
        result.verdict = .failed
        result.details = ["it has no golden yet"]
      }
      for (path, actual) in logs {
        let expected = recording ? try? loader.files.open(path).text : try loader.files.open(path).text
        let diff = Diff.unified(expected: expected ?? "", actual: actual, expectedName: path)
        guard expected == nil || !diff.isEmpty else { continue }
        if recording { try ByteWriter.replace(path) { $0.write(actual) } } else { result.details += diff }
        result.verdict = recording ? .recorded : .failed
        result.place = (path, 1)
      }
    }
  }

  /// It fails if the versions differ. Its goldens, which are for one version, are not read.
  func compare(_ versions: [Int]) -> GoldenResult {
    judge { loader, result in
      let trials = try versions.map { try load(for: $0, with: loader) }
      result.details = try VersionComparison(trials).lines.map(\.terminalSafe)
      guard result.details.isEmpty else {
        result.verdict = .failed
        return
      }
      // An expectation that no version meets is no difference, and still a failure.
      try trials[0].scene.replay(trials[0].script, into: RecordList([]))
    }
  }

  private func load(for version: Int?, with loader: Loader) throws -> VersionComparison.Trial {
    var options = SceneOptions()
    options.ios = version
    let scene = try loader.scene([try loader.files.open(scene)], options: options)
    return (scene, try loader.script(try loader.files.open(script), for: scene))
  }

  private func judge(_ work: (Loader, inout GoldenResult) throws -> Void) -> GoldenResult {
    let loader = Loader()
    var result = GoldenResult(goldenCase: self, place: (script, 1))
    do {
      try work(loader, &result)
    } catch {
      result.hasUnmetExpectation = (error as? Diagnostic)?.isUnmetExpectation == true
      result.verdict = result.hasUnmetExpectation ? .failed : .bad
      result.details = [loader.files.render(error)]
      if let place = loader.files.locate((error as? Diagnostic)?.position) { result.place = (place.file, place.line) }
    }
    result.inputs = loader.inputs
    return result
  }

  /// What each golden should hold. All are made before any is written, so that a fault leaves them as they were.
  private func logs(of script: Script, on scene: Scene, recording: Bool) throws -> [(path: String, text: String)] {
    let existing = Self.formats.filter { Path.exists(golden($0)) }
    let formats = existing.isEmpty && recording ? Self.formats : existing
    return try formats.map { (golden($0), try $0.text(of: script, on: scene)) }
  }
}

struct GoldenResult: Sendable {
  enum Verdict {
    case passed, failed, bad, recorded
  }

  let goldenCase: GoldenCase
  /// Where an annotation points.
  var place: (file: String, line: Int)
  var verdict: Verdict = .passed
  var details: [String] = []
  /// No recording would make it pass.
  var hasUnmetExpectation: Bool = false
  /// The gaps that what has been recorded rests on.
  var warnings: [String] = []
  var inputs: [String] = []
}

extension [GoldenResult] {
  func count(_ verdict: GoldenResult.Verdict) -> Int { count { $0.verdict == verdict } }
}
