import ReplayFormats

/// Undoes what a debugger, a terminal or a mail program does to a printed tree. A repair shortens the text, and is
/// padded with line breaks, so that everything after it stays on its line.
extension SourceFile {
  /// With a tree that was printed as one quoted string set out in lines, with plain spaces, and with straight quotes
  /// around texts.
  var asPrinted: SourceFile {
    let repaired = edited { bytes in
      for line in lines where bytes[line].contains(where: { $0 == .backslash || !$0.isASCII }) {
        let spaced = bytes[line].replacing("\u{A0}".utf8, with: [.space])
        bytes.overwrite(line, with: spaced.holdsEscapedLines ? spaced.unescaped : Array(spaced))
      }
    }
    return repaired.unquoted.withStraightQuotes
  }

  /// Only the marks around a text are changed, since the text itself may well hold curly ones.
  private var withStraightQuotes: SourceFile {
    guard bytes.find("\u{2019}") != nil else { return self }
    return edited { bytes in
      for line in lines where bytes[line].contains(where: { !$0.isASCII }) {
        let straightened = text(line).replacing(Self.curlyText) { "\($0.key)'\($0.text)'" }
        if straightened.utf8.count < line.count { bytes.overwrite(line, with: Array(straightened.utf8)) }
      }
    }
  }

  private static var curlyText: Regex<(Substring, key: Substring, text: Substring)> {
    #/(?<key>text = |label: |identifier: )[\u{2018}\u{2019}](?<text>.{0,2000}?)\u{2019}(?=; |>|, [A-Za-z]+(?:[:,]|$)|$)/#
  }
}

extension [UInt8] {
  mutating func overwrite(_ range: Range<Int>, with shorter: [UInt8]) {
    replaceSubrange(range, with: shorter + repeatElement(.lineFeed, count: range.count - shorter.count))
  }
}

extension ArraySlice<UInt8> {
  fileprivate var holdsEscapedLines: Bool {
    contains(.backslash) && ["\\n  ", "subtree:\\n"].contains { firstRange(of: $0.utf8) != nil }
  }

  /// Any other escape, such as `\u00e9`, is left for the reader of that text.
  fileprivate var unescaped: [UInt8] {
    var result: [UInt8] = []
    var rest = self
    while let byte = rest.popFirst() {
      guard byte == .backslash, let next = rest.first, next.isOne(of: "n'\"\\") else {
        result.append(byte)
        continue
      }
      result.append(next == UInt8(ascii: "n") ? .lineFeed : next)
      rest.removeFirst()
    }
    return result
  }
}
