import Foundation
import SourceParser

/// Top-level declarations by name. An extension goes by the name of the type that it extends.
package protocol Library: Sendable {
  func declarations(named name: String) -> [Declaration]
}

/// An extension is kept under the name of the type that it extends.
struct DeclarationIndex {
  private var byName: [String: [Declaration]] = [:]

  init(_ declarations: [Declaration]) {
    for declaration in declarations {
      for name in declaration.indexNames { byName[name, default: []].append(declaration) }
    }
  }

  subscript(name: String) -> [Declaration] { byName[name] ?? [] }
}

/// A member whose code is the tool's own.
package struct Native: Sendable {
  package typealias Getter = @Sendable (Call) throws -> Value
  /// The new value is the call's last argument.
  package typealias Setter = @Sendable (Call) throws -> Void

  /// Its declaration in Swift, without a body.
  package let signature: String
  let run: Getter
  let set: Setter?

  package init(_ signature: String, _ run: @escaping Getter) {
    self.signature = signature
    self.run = run
    self.set = nil
  }

  package init(_ signature: String, get: @escaping Getter, set: Setter?) {
    self.signature = signature
    self.run = get
    self.set = set
  }

  /// One that gives no result.
  package static func action(_ signature: String, _ run: @escaping Setter) -> Native {
    Native(signature) { call in
      try run(call)
      return .void
    }
  }
}

/// A library's type, an extension or some globals: native members, and others written in Swift.
/// It is parsed when a run first asks for it.
package final class LibraryUnit: @unchecked Sendable {
  package let names: [String]
  private let header: String?
  private let natives: @Sendable () -> [Native]
  private let code: String
  private let lock: NSLock = NSLock()
  private var parsed: Parsed?

  private final class Parsed {
    let file: ParsedFile
    let index: DeclarationIndex

    init(_ file: ParsedFile) {
      self.file = file
      self.index = DeclarationIndex(file.declarations)
    }
  }

  /// - Parameters:
  ///   - header: A type's or an extension's declaration, up to its brace.
  ///   - natives: Its members that the tool runs.
  ///   - code: Its other members.
  package init(_ header: String, _ natives: @autoclosure @escaping @Sendable () -> [Native] = [], code: String = "") {
    let words = header.split(separator: " ").filter { !$0.hasPrefix("@") && $0 != "final" }
    let path = words.dropFirst().first?.prefix { $0 != "<" && $0 != ":" }
    self.names = [String(path?.split(separator: ".").last ?? "")]
    self.header = header
    self.natives = natives
    self.code = code
  }

  /// - Parameters:
  ///   - names: All that it declares. A library looks for any name in the units that list none.
  ///   - natives: The functions and variables that the tool runs.
  ///   - code: Any other declarations.
  package init(
    declaring names: [String] = [], _ natives: @autoclosure @escaping @Sendable () -> [Native] = [], code: String = ""
  ) {
    self.names = names
    self.header = nil
    self.natives = natives
    self.code = code
  }

  package var file: ParsedFile { contents.file }

  package func declarations(named name: String) -> [Declaration] { contents.index[name] }

  private var contents: Parsed {
    lock.withLock {
      let contents = parsed ?? Parsed(parse())
      parsed = contents
      return contents
    }
  }

  private func parse() -> ParsedFile {
    var text = header.map { $0 + " {\n" } ?? ""
    var origin = LibraryOrigin()
    for native in natives() {
      text += native.signature + "\n"
      origin.lineEnds.append(text.utf8.count)
      origin.natives.append(native)
    }
    text += header == nil ? code : code + "\n}"
    return ParsedFile(SourceText(name: header ?? "globals", bytes: Array(text.utf8), origin: origin))
  }
}

/// Marks a text as a library's, and finds the native that each of its first lines declares.
struct LibraryOrigin: SourceOrigin {
  var natives: [Native] = []
  /// Where the line of each native ends.
  var lineEnds: [Int] = []

  func native(at span: Span) -> Native? { lineEnds.firstIndex { span.start < $0 }.map { natives[$0] } }
}

/// A library that is made of units.
package struct Shelf: Library {
  package let units: [LibraryUnit]
  private var unitsByName: [String: [LibraryUnit]] = [:]
  private let globals: [LibraryUnit]

  package init(_ units: [LibraryUnit]) {
    self.units = units
    globals = units.filter(\.names.isEmpty)
    for unit in units {
      for name in unit.names { unitsByName[name, default: []].append(unit) }
    }
  }

  /// What a manual lists: the names in each type that has any, with the globals under no type.
  package var publicMembers: [(type: String, members: [String])] {
    var names: [String: Set<String>] = [:]
    for declaration in units.flatMap(\.file.declarations) {
      switch declaration {
      case .type(let type):
        names[type.name.replacing("_List", with: "Array"), default: []].formUnion(type.members.flatMap(\.valueNames))
      default: names["", default: []].formUnion(declaration.valueNames)
      }
    }
    let rows = names.map { (type: $0.key, members: $0.value.filter { !$0.hasPrefix("_") }.sorted()) }
    return rows.filter { !$0.type.hasPrefix("_") && !$0.members.isEmpty }.sorted { $0.type < $1.type }
  }

  package func declarations(named name: String) -> [Declaration] {
    (unitsByName[name] ?? globals).flatMap { $0.declarations(named: name) }
  }
}

extension Declaration {
  fileprivate var valueNames: [String] {
    switch self {
    case .variable, .function, .enumCase: names
    default: []
    }
  }

  /// The names under which a library has it.
  var indexNames: [String] { if case .type(let type) = self { [type.name] } else { names } }
}
