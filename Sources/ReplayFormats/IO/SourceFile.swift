import TouchEngine

/// One input file, as UTF-8 with no byte order mark.
package struct SourceFile: Sendable {
  /// How the files that people most often give by mistake begin.
  private static let signatures: [(start: [UInt8], offset: Int, kind: String)] = [
    (Array("ftyp".utf8), 4, "a screenshot or a screen recording"),
    ([0x89] + "PNG".utf8, 0, "a PNG screenshot"),
    ([0xFF, 0xD8, 0xFF], 0, "a JPEG screenshot"),
    (Array("GIF8".utf8), 0, "a GIF image"),
    (Array("%PDF".utf8), 0, "a PDF document"),
    (Array("PK\u{3}\u{4}".utf8), 0, "a zip archive"),
    ([0x1F, 0x8B], 0, "a gzip archive"),
    (Array("bplist".utf8), 0, "a binary property list"),
    (Array("NIBArchive".utf8), 0, "a compiled nib"),
    (Array("{\\rtf".utf8), 0, "rich text (save it as plain text)"),
  ]

  package let name: String
  package private(set) var bytes: [UInt8]
  /// Its place among the files that were read.
  private let number: Int32

  init(name: String, raw: [UInt8], number: Int32) throws {
    self.name = name
    self.number = number
    if let signature = Self.signatures.first(where: { raw.dropFirst($0.offset).starts(with: $0.start) }) {
      throw Diagnostic("'\(name)' is \(signature.kind), which holds no views or touches that can be read")
    }
    bytes = Self.withoutFence(Self.transcode(raw))
    if bytes.prefix(512).contains(0) { throw Diagnostic("'\(name)' is a binary file, not text") }
  }

  /// Text that the program has made itself. No position in it can be shown.
  init(generated text: String) {
    name = ""
    number = .max
    bytes = Array(text.utf8)
  }

  package var text: String { text(bytes.indices) }

  package func text(_ range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

  package func position(_ offset: Int) -> SourcePosition {
    SourcePosition(file: number, offset: Int32(clamping: offset))
  }

  /// A copy with some bytes changed. The change must keep their number, so that every position stays true.
  package func edited(_ change: (inout [UInt8]) -> Void) -> SourceFile {
    var copy = self
    change(&copy.bytes)
    assert(copy.bytes.count == bytes.count, "every offset stays as it was")
    return copy
  }

  /// Blanks the first and the last line of a Markdown code block, which keeps every position as it was.
  private static func withoutFence(_ bytes: consuming [UInt8]) -> [UInt8] {
    let fence = "```"
    guard let start = bytes.firstIndex(where: { $0 > .space }), bytes.has(fence, at: start),
      let last = bytes.lastIndex(where: { $0 > .space })
    else { return bytes }
    for index in start..<(bytes[start...].firstIndex(of: .lineFeed) ?? start) { bytes[index] = .space }
    let closing = last + 1 - fence.utf8.count
    if bytes.has(fence, at: closing) {
      for index in closing...last { bytes[index] = .space }
    }
    return bytes
  }

  static func transcode(_ raw: consuming [UInt8]) -> [UInt8] {
    let byteOrderMark: Unicode.Scalar = "\u{FEFF}"
    if raw.starts(with: byteOrderMark.utf8) {
      raw.removeFirst(byteOrderMark.utf8.count)
      return raw
    }
    // With no mark, UTF-16 shows itself by the zero in each half of an ASCII character.
    let isLittle = raw.starts(with: [0xFF, 0xFE]) || (raw.count > 3 && raw[0] != 0 && raw[1] == 0 && raw[3] == 0)
    let isBig = raw.starts(with: [0xFE, 0xFF]) || (raw.count > 3 && raw[1] != 0 && raw[0] == 0 && raw[2] == 0)
    guard isLittle || isBig else { return raw }
    let units = stride(from: 1, to: raw.count, by: 2).map { second in
      let unit = UInt16(raw[second - 1]) << 8 | UInt16(raw[second])
      return isLittle ? unit.byteSwapped : unit
    }
    return Array(String(decoding: units.drop { $0 == byteOrderMark.value }, as: UTF16.self).utf8)
  }
}
