import ReplayFormats
import TouchEngine

/// The cases that `replay test` has found, and the share of them that it runs.
final class Suite {
  private(set) var results: [GoldenResult] = []
  private let search: CaseSearch
  private let share: [GoldenCase]
  private let otherShards: [GoldenCase]
  private let isFirstShard: Bool
  private let cache: SourceCache = SourceCache()

  /// Of every case, whichever shard runs it.
  private lazy var inputPaths: [String] = {
    let others = otherShards.flatMap { [$0.scene, $0.script] }
    let oneForEachScene = Dictionary(otherShards.map { ($0.scene, $0) }) { first, _ in first }
    let bases = oneForEachScene.values.flatMap { $0.sceneInputs(sharing: cache) }
    return results.flatMap(\.inputs) + others + bases + cache.paths
  }()

  /// The shard is as `--shard` gives it.
  init(paths: [String], shard: String?) throws {
    search = try CaseSearch(in: paths)
    let parts = (shard ?? "1/1").split(separator: "/", omittingEmptySubsequences: false).map { Int($0) ?? 0 }
    guard parts.count == 2, parts[0] >= 1, parts[0] <= parts[1] else {
      throw Diagnostic("'--shard' takes I/N with I from 1 to N, not '\(shard ?? "")'")
    }
    let numbered = search.cases.enumerated()
    share = numbered.filter { $0.offset % parts[1] == parts[0] - 1 }.map(\.element)
    otherShards = numbered.filter { $0.offset % parts[1] != parts[0] - 1 }.map(\.element)
    isFirstShard = parts[0] == 1
  }

  func run(showingProgressOn console: Console, _ work: @escaping @Sendable (GoldenCase, SourceCache) -> GoldenResult) {
    results = LargeStack.map(share.count, finished: console.progress(of: share.count)) { [share, cache] index in
      work(share[index], cache)
    }
  }

  /// It comes after all the replays, by when every input is known.
  func writeNewGoldens() {
    guard results.contains(where: { !$0.newGoldens.isEmpty }) else { return }
    let inputs = InputFiles(inputPaths)
    results = LargeStack.map(results.count) { [results] index in
      Self.writingGoldens(of: results[index], sparing: inputs)
    }
  }

  /// A report may replace no file of any case, even of one that has not been asked for.
  func checkCanWriteReport(to path: String) throws {
    guard Path.isRegularFile(path) else { return }
    let name = Path.name(of: Path.real(path) ?? path)
    if CaseSearch.isSceneOrScript(name) || CaseSearch.isGolden(name) { throw InputFiles.refusal(path) }
    try InputFiles(inputPaths + search.cases.flatMap(\.files)).checkIsNotAmongThem(path)
  }

  /// Only the first shard has them, so that a CI run reports each once.
  func strays() -> [CaseSearch.Stray] {
    guard isFirstShard else { return [] }
    guard !search.loneScenes.isEmpty else { return search.strays }
    let used = InputFiles(inputPaths)
    let unused = search.loneScenes.filter { !used.contains($0) }
    return search.strays + unused.map { .init(path: $0, problem: "is passed over; no NAME.touches.json is beside it") }
  }

  private static func writingGoldens(of prepared: GoldenResult, sparing inputs: InputFiles) -> GoldenResult {
    guard let first = prepared.newGoldens.first else { return prepared }
    var result = prepared
    result.place = (first.path, 1)
    do {
      for (path, _) in prepared.newGoldens {
        if CaseSearch.isSceneOrScript(Path.name(of: Path.real(path) ?? "")) { throw InputFiles.refusal(path) }
        try inputs.checkIsNotAmongThem(path)
      }
      try OutputFile.replaceTogether(prepared.newGoldens)
      result.verdict = .recorded
    } catch {
      result.fail(with: error, in: SourceFiles())
    }
    return result
  }
}
