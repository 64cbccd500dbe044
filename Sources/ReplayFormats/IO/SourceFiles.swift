import TouchEngine

/// Something worth a line on standard error that is no error, such as what an import could not know.
package struct Note: Sendable {
  package let message: String
  package let position: SourcePosition?
  package let isWarning: Bool

  package init(_ message: String, at position: SourcePosition? = nil, isWarning: Bool = false) {
    self.message = message
    self.position = position
    self.isWarning = isWarning
  }
}

/// Opens files, and keeps their text so that a diagnostic can show its place.
package final class SourceFiles {
  private static var longestMessage: Int { 1_500 }
  private static var mostErrors: Int { 100 }

  package private(set) var all: [SourceFile] = []
  private let standardInput: () throws -> [UInt8]

  package init(standardInput: @escaping () throws -> [UInt8] = ByteReader.readStandardInput) {
    self.standardInput = standardInput
  }

  /// Reads a file, or standard input for `-`.
  package func open(_ path: String) throws -> SourceFile {
    if let known = all.first(where: { $0.name == path }) { return known }
    return try add(path == "-" ? try standardInput() : try ByteReader.read(path: path), named: path)
  }

  /// Takes a file's content from memory.
  package func add(_ bytes: consuming [UInt8], named name: String) throws -> SourceFile {
    let file = try SourceFile(name: name, raw: bytes, number: Int32(all.count))
    all.append(file)
    return file
  }

  /// There are none if it cannot be read.
  package func lines(ofFileShownAs name: String) -> [Substring] {
    let file = all.first { $0.shownName == name } ?? (try? open(name))
    return file?.text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r" || $0 == "\r\n" } ?? []
  }

  package func locate(_ position: SourcePosition?) -> SourceLocation? {
    guard let position, all.indices.contains(Int(position.file)) else { return nil }
    return SourceLocation(position, in: all[Int(position.file)])
  }

  /// As a compiler shows it: the place, the message, the source line and a caret.
  package func render(_ error: any Error) -> String {
    let diagnostic = error as? Diagnostic ?? Diagnostic(String(describing: error))
    let shown = ([diagnostic] + diagnostic.others).prefix(Self.mostErrors).map(render(one:))
    let hiddenCount = 1 + diagnostic.others.count - shown.count
    let rest = hiddenCount > 0 ? [heading("note", "and \(hiddenCount.counted("more error"))", at: nil)] : []
    return (shown + rest).joined(separator: "\n")
  }

  private func render(one diagnostic: Diagnostic) -> String {
    let location = locate(diagnostic.position)
    let heading = heading("error", diagnostic.message, at: location)
    guard let location, !(location.before + location.after).isEmpty else { return heading }
    let caret = String(repeating: " ", count: location.before.count) + "^"
    return [heading, (location.before + location.after).logSafe, caret].joined(separator: "\n")
  }

  package func render(_ note: Note) -> String {
    heading(note.isWarning ? "warning" : "note", note.message, at: locate(note.position))
  }

  private func heading(_ severity: String, _ message: String, at location: SourceLocation?) -> String {
    let place = location.map { "\($0.file):\($0.line):\($0.column)" } ?? "replay"
    let shown = message.count > Self.longestMessage ? message.prefix(Self.longestMessage) + "..." : message
    return "\(place): \(severity): \(shown)".logSafe
  }
}
