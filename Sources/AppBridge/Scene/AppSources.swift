import Interpreter
import SceneModel
import SourceParser
import TouchEngine
import UIKitModel

/// A scene's parsed source files. It keeps them through patches, so that they are read once.
package struct AppSources: LoadedSources {
  let module: Module
  private(set) var assumptions: Assumptions = Assumptions()
  let library: SourceLibrary
  /// By class, from the app's headers.
  let objectiveCSuperclasses: [String: String]
  package let nibPaths: [String]

  package init(_ files: [ParsedFile], nibs: [String], objectiveCSuperclasses: [String: String]) {
    self.module = Module(files)
    self.library = SourceLibrary(beside: module, objectiveCSuperclasses: objectiveCSuperclasses)
    self.objectiveCSuperclasses = objectiveCSuperclasses
    self.nibPaths = nibs
  }

  /// The same sources, with the entries of a scene's `assume`.
  package func assuming(_ entries: [SceneModel.Declaration]) throws -> AppSources {
    var sources = self
    var errors: [Diagnostic] = []
    for entry in entries {
      do {
        try Self.add(entry, to: &sources.assumptions, in: module)
      } catch {
        errors.append(error)
      }
    }
    try Diagnostic.report(errors)
    return sources
  }

  package var files: [ParsedFile] { module.files }

  /// The declarations and the extensions of a type.
  package func types(named name: String) -> [TypeDeclaration] {
    module.declarations(named: name).compactMap { if case .type(let type) = $0 { type } else { nil } }
  }

  /// The same sources, with other text in some files, and with nothing assumed.
  package func replacing(_ changed: [SourceText]) -> AppSources {
    let files = files.map { file in changed.first { $0.name == file.source.name }.map(ParsedFile.init) ?? file }
    return AppSources(files, nibs: nibPaths, objectiveCSuperclasses: objectiveCSuperclasses)
  }

  /// The class of UIKit's that each of these classes of the app's inherits from.
  package func stockClasses(of names: Set<String>) -> [String: UIClass] {
    let machine = Machine(Program(module: module, hostLibrary: library))
    defer { machine.shutDown() }
    let source = SourceText(name: "", bytes: [])
    return names.reduce(into: [:]) { classes, name in
      let nominal = name.withoutModule.asSwiftName.flatMap { machine.type(spelled: $0, in: source).nominal }
      if let nominal, !nominal.isInLibrary { classes[name] = machine.stockClass(of: nominal) }
    }
  }

  private static func add(_ entry: SceneEntry, to assumptions: inout Assumptions, in module: Module) throws(Diagnostic)
  {
    let (typeName, spelling) = split(entry.name)
    guard (try? SourceText(spelling).expression()) != nil else {
      throw Diagnostic(
        "a key of 'assume' is an expression, such as 'viewModel.canPay' or 'Cell: isMine'", at: entry.position)
    }
    let value = try value(of: entry)
    guard !assumptions.add(spelling, in: typeName, value: value, to: module) else { return }
    let hint = Spelling.hint(for: spelling, in: Assumptions.chains(like: spelling, in: module))
    let place = typeName.map { "the type '\($0)'" } ?? "the sources"
    throw Diagnostic("'assume' has '\(spelling)', which stands nowhere in \(place)\(hint)", at: entry.position)
  }

  /// `ChatCell: message.isMine` has a type. The colon of a label, as in `has(id: 1)`, does not.
  private static func split(_ key: String) -> (typeName: String?, spelling: String) {
    let head = key.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }
    let rest = key[head.endIndex...].drop(while: \.isWhitespace)
    guard !head.isEmpty, rest.first == ":" else { return (nil, key) }
    return (String(head), String(rest.dropFirst().drop(while: \.isWhitespace)))
  }

  /// It runs as source code does, so a name in it may be unknown.
  private static func value(of entry: SceneEntry) throws(Diagnostic) -> Interpreter.Expression {
    let text = entry.code.lines.map(\.text).joined(separator: "\n")
    do {
      return try SourceText(name: "assume", bytes: Array(text.utf8)).expression()
    } catch {
      throw Diagnostic(
        "\(error.message) (a string here holds a Swift expression)", at: entry.code.lines.first?.position)
    }
  }
}
