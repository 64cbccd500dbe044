import ReplayFormats

/// Text as it comes out of a console, an issue or a log.
extension SourceFile {
  /// The range of each line that is not empty, whichever way lines end.
  var lines: [Range<Int>] { bytes.split(whereSeparator: \.isLineBreak).map(\.indices) }

  /// With the literal `\n` and `\"` of a quoted string turned into real ones, and colour codes into spaces.
  var unquoted: SourceFile {
    edited { bytes in
      bytes.resolveEscapes()
      bytes.blankNoBreakSpaces()
      bytes.blankColourCodes()
    }
  }
}

extension [UInt8] {
  fileprivate mutating func resolveEscapes() {
    for index in indices.dropLast() where self[index] == .backslash {
      if self[index + 1] == .quote {
        self[index] = .space
      } else if has("n  ", at: index + 1) {
        self[index] = .space
        self[index + 1] = .lineFeed
      }
    }
  }

  fileprivate mutating func blankNoBreakSpaces() {
    let noBreakSpace = "\u{A0}"
    var start = 0
    while let index = find(noBreakSpace, from: start) {
      start = index + noBreakSpace.utf8.count
      blank(index..<start)
    }
  }

  fileprivate mutating func blankColourCodes() {
    for index in indices.dropLast() where self[index] == .escape && self[index + 1] == .openBracket {
      // A code ends with a character from '@' up.
      let last = self[(index + 2)...].prefix(20).firstIndex { $0 >= UInt8(ascii: "@") } ?? index + 1
      blank(index..<(last + 1))
    }
  }

  private mutating func blank(_ range: Range<Int>) {
    for index in range { self[index] = .space }
  }
}
