import TouchEngine

/// The files that a command has read, which no output may take the place of, by whatever path or link.
package struct InputFiles: Sendable {
  private let identities: Set<Path.Identity>

  package init(_ paths: some Sequence<String>) {
    identities = Set(Set(paths).compactMap { Path.identity(of: $0 == "-" ? "/dev/stdin" : $0) })
  }

  package func contains(_ path: String) -> Bool { Path.identity(of: path).map(identities.contains) ?? false }

  /// A terminal or a pipe can be both read and written.
  package func checkIsNotAmongThem(_ path: String) throws {
    if Path.isRegularFile(path), contains(path) { throw Self.refusal(path) }
  }

  package static func refusal(_ path: String) -> Diagnostic {
    Diagnostic("will not write over '\(path)', which is an input")
  }
}
