import Foundation
import ReplayCLI
import ReplayFormats

let projectRoot = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent("../../..")
  .standardized.path

func fixture(_ path: String) -> String { "\(projectRoot)/fixtures/\(path)" }
func contents(_ path: String) throws -> String { try String(contentsOfFile: path, encoding: .utf8) }

/// Every file below the folder, in a fixed order.
func files(in folder: String, endingIn suffix: String) -> [String] {
  (FileManager.default.subpaths(atPath: folder) ?? []).filter { $0.hasSuffix(suffix) }.sorted().map {
    "\(folder)/\($0)"
  }
}

/// One run of the command, in this process.
struct Invocation {
  let status: Int32
  let output: String
  let errors: String

  init(_ arguments: String..., input: String = "", environment: [String: String] = [:]) {
    self.init(arguments, input: input, environment: environment)
  }

  init(_ arguments: [String], input: String = "", environment: [String: String] = [:]) {
    var console = Console(output: ByteWriter(), errors: ByteWriter())
    console.standardInput = { Array(input.utf8) }
    console.variable = { environment[$0] }
    status = CLI.run(arguments, console: console)
    output = console.output.text
    errors = console.errors.text
  }

  var lines: [String] { output.split(separator: "\n").map(String.init) }
}

/// A scratch folder, removed when the test is done with it.
final class Folder {
  let path = FileManager.default.temporaryDirectory.appendingPathComponent("replay-\(UUID())").path

  init(_ files: [String: String] = [:]) throws {
    try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    for (name, text) in files { try write(Data(text.utf8), to: name) }
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  subscript(name: String) -> String { "\(path)/\(name)" }

  func write(_ data: Data, to name: String) throws {
    try FileManager.default.createDirectory(atPath: Path.folder(of: self[name]), withIntermediateDirectories: true)
    try data.write(to: URL(fileURLWithPath: self[name]))
  }

  /// Words that start with `@` name files in the folder.
  func replay(_ line: String, environment: [String: String] = [:]) -> Invocation {
    Invocation(
      line.split(separator: " ").map { $0.hasPrefix("@") ? self[String($0.dropFirst())] : String($0) },
      environment: environment)
  }
}
