import TouchEngine

/// A replay of a scene whose `sources` are the files given.
struct SourceRun {
  let printed: [String]
  /// Each as "kind: code".
  let gaps: [String]
  let details: [String]

  init(_ source: String, keys: String = "", steps: [String] = [run("main()")]) throws {
    try self.init(files: ["App.swift": source], keys: keys, steps: steps)
  }

  init(files: [String: String], keys: String = "", steps: [String] = [run("main()")]) throws {
    let folder = try Folder(files)
    let top = #""sources": "\#(folder.path)""# + (keys.isEmpty ? "" : ", " + keys)
    let replayed = try Replayed(screen(card(), top: top), script: list(steps))
    printed = replayed.printed
    gaps = replayed.summary.gaps.map { "\($0.kind): \($0.text)" }
    details = replayed.summary.gaps.map(\.detail)
    withExtendedLifetime(folder) {}
  }

  /// The statements of a `main()`.
  init(main body: String, keys: String = "") throws { try self.init("func main() {\n\(body)\n}", keys: keys) }
}
