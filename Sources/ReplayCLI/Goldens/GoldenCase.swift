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
  /// Those for which it has a golden.
  let storedFormats: [Format]

  var files: [String] { [scene, script] + storedFormats.map(golden) }

  /// Compares the replay with each golden. A version takes the place of the scene's own.
  func check(on version: Int?, sharing cache: SourceCache) -> GoldenResult {
    judge(sharing: cache) { loader, result in
      let (scene, script) = try load(for: version, with: loader)
      if storedFormats.isEmpty {
        result.verdict = .failed
        result.details = ["it has no golden yet"]
      }
      for (path, actual) in try logs(in: storedFormats, of: script, on: scene) {
        let diff = Diff.unified(expected: try SourceFiles().open(path).text, actual: actual, expectedName: path)
        guard !diff.isEmpty else { continue }
        result.verdict = .failed
        result.details += diff
        result.place = (path, 1)
      }
    }
  }

  /// Finds what its goldens should hold, and writes nothing.
  func prepareRecording(sharing cache: SourceCache) -> GoldenResult {
    judge(sharing: cache) { loader, result in
      let (scene, script) = try load(for: nil, with: loader)
      let logs = try logs(in: storedFormats.isEmpty ? GoldenLogs.formats : storedFormats, of: script, on: scene)
      result.warnings = try GapTrial.warnings(for: [script], on: scene, in: loader.files)
      result.newGoldens = logs.filter { path, text in
        guard let stored = try? SourceFiles().open(path).text else { return true }
        return !Diff.agree(stored, text)
      }
    }
  }

  /// It fails if the versions differ. Its goldens, which are for one version, are not read.
  func compare(_ versions: [Int], sharing cache: SourceCache) -> GoldenResult {
    judge(sharing: cache) { loader, result in
      let trials = try versions.map { try load(for: $0, with: loader) }
      result.details = try VersionComparison(trials).lines.map(\.logSafe)
      guard result.details.isEmpty else {
        result.verdict = .failed
        return
      }
      // An expectation that no version meets is no difference, and still a failure.
      try trials[0].scene.replay(trials[0].script, into: RecordList([]))
    }
  }

  /// The files that its scene is made from, as far as that loads. The cache has the app's sources.
  func sceneInputs(sharing cache: SourceCache) -> [String] {
    let loader = Loader(cache: cache)
    _ = try? loader.scene([try loader.files.open(scene)])
    return loader.files.all.map(\.name)
  }

  private func logs(in formats: [Format], of script: Script, on scene: Scene) throws -> [(path: String, text: String)] {
    guard !formats.isEmpty else { return [] }
    return zip(formats, try GoldenLogs.texts(in: formats, of: script, on: scene)).map { (golden($0), $1) }
  }

  private func golden(_ format: Format) -> String { "\(name).\(format.rawValue)" }

  private func load(for version: Int?, with loader: Loader) throws -> VersionComparison.Trial {
    var options = SceneOptions()
    options.ios = version
    let scene = try loader.scene([try loader.files.open(scene)], options: options)
    return (scene, try loader.script(at: script, for: scene))
  }

  private func judge(sharing cache: SourceCache, _ work: (Loader, inout GoldenResult) throws -> Void) -> GoldenResult {
    let start = ContinuousClock.now
    let loader = Loader(cache: cache)
    var result = GoldenResult(goldenCase: self, place: (script, 1))
    do {
      try work(loader, &result)
    } catch {
      result.fail(with: error, in: loader.files)
    }
    result.inputs = [scene, script] + loader.files.all.map(\.name)
    result.seconds = (.now - start) / .seconds(1)
    return result
  }
}
