import ReplayFormats

/// Joins the descriptions that a terminal or a mail program has broken over several lines.
struct WrappedLines {
  /// Bounds the work on a description that never closes.
  private static var mostPieces: Int { 40 }

  private let file: SourceFile
  private let lines: [Range<Int>]
  /// Set if every break is at one column, as in a terminal, which breaks inside words and drops no space.
  private var column: Int?

  static func joined(in file: SourceFile) -> SourceFile {
    var wrapped = WrappedLines(file: file, lines: file.lines)
    let widths = wrapped.groups().flatMap { $0.pieces.dropLast() }.map(wrapped.width)
    guard !widths.isEmpty else { return file }
    if widths.count > 1, Set(widths).count == 1 { wrapped.column = widths[0] }
    return file.edited { bytes in
      for (pieces, text) in wrapped.groups() {
        bytes.overwrite(pieces[0].lowerBound..<pieces[pieces.count - 1].upperBound, with: text)
      }
    }
  }

  private func width(of line: Range<Int>) -> Int { file.text(line).count }

  /// Each run of lines that is one description, with its text in one line.
  private func groups() -> [(pieces: [Range<Int>], text: [UInt8])] {
    var groups: [(pieces: [Range<Int>], text: [UInt8])] = []
    var rest = lines[...]
    while let first = rest.popFirst() {
      var pieces = [first]
      var text = Array(file.bytes[first])
      let margin = text.prefix { $0.isOne(of: "/*#>") }
      while pieces.count < Self.mostPieces, let next = rest.first {
        let line = file.bytes[next]
        let piece = line.starts(with: margin) ? line.dropFirst(margin.count) : line
        guard continues(text, endingIn: pieces[pieces.count - 1], with: piece) else { break }
        text = joining(piece, to: text)
        pieces.append(rest.removeFirst())
      }
      if pieces.count > 1 { groups.append((pieces, text)) }
    }
    return groups
  }

  private func continues(_ text: [UInt8], endingIn last: Range<Int>, with piece: ArraySlice<UInt8>) -> Bool {
    guard let start = piece.first(where: { !$0.isBlank }) else { return false }
    if text.isOnlyBars { return start == .openAngle || (start == .bar && text.count > 40) }
    guard text.hasOpenDescription, start != .bar, !piece.starts(with: "(lldb)".utf8) else { return false }
    if column == width(of: last) { return true }
    // A line break inside a text is the text's own.
    guard !text.endsInsideText else { return false }
    return start != .openAngle || text.last { !$0.isBlank }?.isOne(of: "=:") == true
  }

  private func joining(_ piece: ArraySlice<UInt8>, to text: [UInt8]) -> [UInt8] {
    guard column == nil else { return text + piece }
    let words = piece.drop(while: \.isBlank)
    let isInsideWord = text.last?.isLetter == true && piece.first?.isLetter == true
    let needsSpace = !isInsideWord && text.last?.isBlank == false
    return text + (needsSpace ? [.space] : []) + words
  }
}

extension [UInt8] {
  fileprivate var isOnlyBars: Bool { contains(.bar) && allSatisfy { $0.isBlank || $0 == .bar } }

  /// Whether it starts a description, perhaps after bars or a prompt's result, and does not close it.
  fileprivate var hasOpenDescription: Bool {
    guard let start = firstIndex(of: .openAngle) else { return false }
    let description = self[start...]
    return description.count { $0 == .openAngle } > description.count { $0 == .closeAngle }
  }

  fileprivate var endsInsideText: Bool {
    guard let start = find("text = '") else { return false }
    return find("';", from: start) == nil && find("'>", from: start) == nil
  }
}
