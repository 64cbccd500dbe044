import SourceParser

/// An app's source files, as one module.
package struct Module: Library {
  package let files: [ParsedFile]
  let operators: OperatorTable
  private var index: [String: [Declaration]] = [:]
  /// The other names of each type, under which it may be extended.
  private var aliases: [String: [String]] = [
    "Double": ["TimeInterval"], "DefaultStringInterpolation": ["StringInterpolation"],
  ]

  /// The errors outside the bodies of functions, by file.
  private var errors: [ObjectIdentifier: [SyntaxError]] = [:]

  package init(_ files: [ParsedFile]) {
    self.files = files
    let declarations = files.flatMap(\.declarations)
    operators = declarations.isEmpty ? .standard : OperatorTable(declaring: declarations)
    for file in files where !file.errors.isEmpty { errors[ObjectIdentifier(file.source)] = file.errors }
    for declaration in declarations {
      for name in declaration.indexNames { index[name, default: []].append(declaration) }
      guard case .alias(let alias) = declaration, let target = alias.type?.typeName else { continue }
      aliases[target.name, default: []].append(alias.name)
    }
  }

  package func declarations(named name: String) -> [Declaration] { index[name] ?? [] }

  func errors(in source: SourceText) -> [SyntaxError] { errors[ObjectIdentifier(source)] ?? [] }

  func aliases(of name: String) -> [String] { aliases[name] ?? [] }
}

/// All the code that a run can reach. Any number of machines can share one.
package struct Program: Sendable {
  let module: Module
  let assumptions: Assumptions
  let hostLibrary: any Library
  let handlers: (any HandlerScope)?

  package init(
    module: Module, assumptions: Assumptions = Assumptions(), hostLibrary: any Library = Shelf([]),
    handlers: (any HandlerScope)? = nil
  ) {
    self.module = module
    self.assumptions = assumptions
    self.hostLibrary = hostLibrary
    self.handlers = handlers
  }

  func library(_ layer: Layer) -> (any Library)? {
    switch layer {
    case .handlers: handlers
    case .sources: module
    case .host: hostLibrary
    case .standard: Shelf.standard
    }
  }
}

/// Where a name is looked for, from the nearest library to the furthest.
enum Layer: Int, CaseIterable {
  case handlers, sources, host, standard
}
