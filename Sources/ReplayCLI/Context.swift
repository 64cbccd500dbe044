import ReplayFormats
import ReplayImporters
import SceneModel
import TouchEngine
import UIKitModel

/// What every command does with files: load them, pass on their notes, and write results without harming an input.
final class Context {
  let console: Console
  let loader: Loader
  private var printedNotes: Set<String> = []

  var files: SourceFiles { loader.files }

  init(console: Console) {
    self.console = console
    self.loader = Loader(files: SourceFiles(standardInput: console.standardInput))
  }

  func scene(_ arguments: Arguments) throws -> Scene {
    let scene = try loader.scene([try files.open(arguments.operands[0])], options: try arguments.sceneOptions())
    printNotes()
    return scene
  }

  func script(at path: String, for scene: Scene?) throws -> Script {
    let script = try loader.script(at: path, for: scene)
    printNotes()
    return script
  }

  /// The first two operands.
  func sceneAndScript(_ arguments: Arguments) throws -> (Scene, Script) {
    let first = arguments.operands[0]
    let second = arguments.operands[1]
    if first == "-", second == "-" { throw Diagnostic("only one file can come from standard input") }
    if try loader.isScript(try files.open(first)), (try? loader.isScript(try files.open(second))) == false {
      throw Diagnostic(
        "the files are swapped: '\(first)' is a touch script and '\(second)' is a scene; the scene comes first")
    }
    let scene = try scene(arguments)
    return (scene, try script(at: second, for: scene))
  }

  /// The objects that an option's labels name.
  func objects(_ option: Option, _ arguments: Arguments, in scene: Scene) throws -> [ObjectID] {
    try arguments.values(option).map { try subject($0, in: scene) }
  }

  func subject(_ label: String, in scene: Scene) throws -> ObjectID {
    let id = try scene.resolve(Reference(label), allowingText: true)
    try checkCanFire(scene[id].kind, label: label, id, in: scene)
    return id
  }

  func checkCanFire(_ kind: UIClass.Kind, label: String, _ id: ObjectID, in scene: Scene) throws {
    guard kind != .view, kind != .recognizer else { return }
    let part = scene.declares(id) ? scene[id].children.first : nil
    let hint = part.map { "; did you mean '\(scene.label($0))'?" } ?? ""
    throw Diagnostic("'\(label)' is neither a view nor a recognizer, so it cannot fire\(hint)")
  }

  func printNotes() {
    // A scene is loaded once for each version that is compared.
    for note in loader.takeNotes().map(files.render) where printedNotes.insert(note).inserted {
      console.errors.line(note)
    }
    console.errors.flush()
  }

  func note(_ message: String) {
    console.output.flush()
    console.errors.line("replay: note: " + message.logSafe)
  }

  func print(_ line: String = "") { console.output.line(line.logSafe) }

  /// Writes to the file or, with none, to standard output.
  func write(to path: String?, _ fill: (ByteWriter) throws -> Void) throws {
    guard let path, path != "-" else { return try fill(console.output) }
    try InputFiles(loader.inputs).checkIsNotAmongThem(path)
    switch OutputFile.descriptor(namedBy: path) {
    case Console.outputDescriptor: try fill(console.output)
    case Console.errorsDescriptor: try fill(console.errors)
    default: try OutputFile.replace(path, with: fill)
    }
  }
}

extension Arguments {
  func sceneOptions() throws -> SceneOptions {
    var options = SceneOptions()
    options.name = value(.scene)
    options.sources = values(.sources)
    options.device = try value(.device).map { try Device.require($0) }
    guard try !comparesVersions() else {
      throw Diagnostic("only 'run', 'why', 'lint' and 'test' take several versions in '--ios'")
    }
    options.ios = try versions().first
    return options
  }
}
