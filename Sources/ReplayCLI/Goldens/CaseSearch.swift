import ReplayFormats
import ReplayReports
import TouchEngine

/// Finds the golden cases in some folders, and the files there that look like part of a case and belong to none.
struct CaseSearch {
  /// A file that takes no part in the run.
  struct Stray {
    let path: String
    let problem: String
  }

  private static let sceneSuffix: String = "scene.json"
  private static let scriptSuffix: String = ".touches.json"

  /// In a fixed order.
  private(set) var cases: [GoldenCase] = []
  private(set) var strays: [Stray] = []
  /// Scenes with no script beside them. They are strays too, unless another scene extends them.
  private(set) var loneScenes: [String] = []
  private var visited: Set<Path.Identity?> = []
  private var scriptsByName: [String: String] = [:]

  /// A folder is searched throughout. A file picks the cases that it belongs to.
  init(in paths: [String]) throws {
    for path in paths {
      guard Path.exists(path) else { throw Diagnostic("cannot read '\(path)': no such file or directory") }
      if Path.isFolder(path) { try addFolder(named: path) } else { try addFile(path) }
    }
    guard cases.isEmpty else { return }
    let form = "a case is a folder with scene.json and NAME.touches.json"
    throw Diagnostic("no case found in \(paths.joined(separator: ", ")); \(form)")
  }

  /// Whether it has the name of a scene or a script.
  static func isSceneOrScript(_ name: String) -> Bool { isScene(name) || name.hasSuffix(scriptSuffix) }

  static func isGolden(_ name: String) -> Bool { GoldenLogs.formats.contains { name.hasSuffix("." + $0.rawValue) } }

  private static func isScene(_ name: String) -> Bool { name == sceneSuffix || name.hasSuffix("." + sceneSuffix) }

  private mutating func addFolder(named path: String) throws {
    let wasVisited = visited.contains(Path.identity(of: path))
    let foundCount = try search(path == "." ? "" : path)
    if foundCount == 0, !wasVisited { strays.append(Stray(path: path, problem: "holds no case")) }
  }

  private mutating func addFile(_ path: String) throws {
    let folder = Path.folder(of: path)
    let names = try Self.entries(in: folder).map(\.name)
    let picked = Self.cases(in: folder, names: names).filter { $0.files.contains(path) }
    if picked.isEmpty { strays.append(Stray(path: path, problem: "belongs to no case")) }
    for found in picked { try add(found) }
  }

  /// - Returns: How many cases are in it and below it.
  private mutating func search(_ folder: String) throws -> Int {
    guard visited.insert(Path.identity(of: folder.or("."))).inserted else { return 0 }
    let entries = try Self.entries(in: folder)
    let here = Self.cases(in: folder, names: entries.map(\.name))
    for found in here { try add(found) }
    noteStrays(among: entries.filter { !$0.isFolder }.map(\.name), in: folder, beside: here)

    var count = here.count
    for entry in entries where entry.isFolder { count += try search(Path.join(folder, entry.name)) }
    return count
  }

  private mutating func add(_ found: GoldenCase) throws {
    guard let other = scriptsByName.updateValue(found.script, forKey: found.name) else { return cases.append(found) }
    guard other == found.script else {
      throw Diagnostic("'\(other)' and '\(found.script)' would share the goldens '\(found.name).*'; rename one")
    }
  }

  private mutating func noteStrays(among names: [String], in folder: String, beside cases: [GoldenCase]) {
    let used = Set(cases.flatMap(\.files))
    for name in names {
      let path = Path.join(folder, name)
      guard !used.contains(path) else { continue }
      if Self.isScene(name) {
        loneScenes.append(path)
      } else if let problem = Self.problem(withUnused: name.lowercased()) {
        strays.append(Stray(path: path, problem: problem))
      }
    }
  }

  private static func problem(withUnused name: String) -> String? {
    if isGolden(name) { return "is a golden with no case, so nothing is compared with it" }
    if name.contains("touches.json") || name.hasSuffix(".touch.json") {
      return "is passed over; a script is named NAME.touches.json"
    }
    return name.contains(sceneSuffix) ? "is passed over; a scene is named scene.json or NAME.scene.json" : nil
  }

  private static func entries(in folder: String) throws -> [FolderEntry] {
    guard let entries = FolderEntry.all(in: folder) else { throw Diagnostic("cannot read the folder '\(folder)'") }
    return entries
  }

  private static func cases(in folder: String, names: [String]) -> [GoldenCase] {
    let present = Set(names)
    let variants = names.filter { $0.hasSuffix("." + sceneSuffix) }
    // Scripts with no scene at all still make cases, which then fail for the lack of it.
    let scenes = (present.contains(sceneSuffix) || variants.isEmpty ? [sceneSuffix] : []) + variants
    let scripts = names.filter { $0.hasSuffix(scriptSuffix) }
    return scenes.flatMap { scene in
      scripts.map { script in
        let name = String(scene.dropLast(sceneSuffix.count) + script.dropLast(scriptSuffix.count))
        return GoldenCase(
          scene: Path.join(folder, scene), script: Path.join(folder, script), name: Path.join(folder, name),
          storedFormats: GoldenLogs.formats.filter { present.contains("\(name).\($0.rawValue)") })
      }
    }
  }
}
