import SourceParser

/// An app's source files, as one module.
package struct Module: Library {
  package let files: [ParsedFile]
  let operators: OperatorTable
  private let index: DeclarationIndex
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
    index = DeclarationIndex(declarations)
    for file in files where !file.errors.isEmpty { errors[ObjectIdentifier(file.source)] = file.errors }
    for case .alias(let alias) in declarations {
      guard let target = alias.type?.typeName else { continue }
      aliases[target.name, default: []].append(alias.name)
    }
  }

  package func declarations(named name: String) -> [Declaration] { index[name] }

  /// Those of its top-level types, for hints.
  package var typeNames: [String] {
    files.flatMap(\.declarations).flatMap { declaration -> [String] in
      if case .type = declaration { declaration.names } else { [] }
    }
  }

  /// The names of the types and of the member that hold the span, from the outermost.
  func path(to span: Span) -> [String] {
    var path: [String] = []
    var level = files.first { $0.source === span.source }?.declarations ?? []
    while let holder = level.first(where: { $0.span?.range.contains(span.start) == true }) {
      path += holder.indexNames.prefix(1)
      guard case .type(let type) = holder else { break }
      level = type.members
    }
    return path
  }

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
