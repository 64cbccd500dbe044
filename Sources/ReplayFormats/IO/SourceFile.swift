import TouchEngine

/// One input file, as UTF-8 with no byte order mark.
package struct SourceFile: Sendable {
  package let name: String
  package let bytes: [UInt8]
  let number: Int32

  init(name: String, bytes: [UInt8], number: Int32) { (self.name, self.bytes, self.number) = (name, bytes, number) }

  init(name: String, raw: [UInt8], number: Int32) throws {
    (self.name, self.number) = (name, number)
    let signatures: [(start: [UInt8], kind: String)] = [
      ([0x89, 0x50, 0x4E, 0x47], "a PNG screenshot"), ([0xFF, 0xD8, 0xFF], "a JPEG screenshot"),
      (Array("GIF8".utf8), "a GIF image"), (Array("%PDF".utf8), "a PDF document"),
      ([0x50, 0x4B, 3, 4], "a zip archive"),
      ([0x1F, 0x8B], "a gzip archive"), (Array("bplist".utf8), "a binary property list"),
      (Array("NIBArchive".utf8), "a compiled nib"), (Array("{\\rtf".utf8), "rich text (save it as plain text)"),
    ]
    let isMedia = raw.dropFirst(4).starts(with: "ftyp".utf8)
    if let kind = isMedia
      ? "a screenshot or a screen recording" : signatures.first(where: { raw.starts(with: $0.start) })?.kind
    {
      throw Diagnostic("'\(name)' is \(kind), which holds no views or touches that can be read")
    }
    bytes = Self.withoutFence(Self.transcode(raw))
    if bytes.prefix(512).contains(0) { throw Diagnostic("'\(name)' is a binary file, not text") }
  }

  /// Blanks the first and the last line of a Markdown code block, which keeps every position as it was.
  private static func withoutFence(_ bytes: consuming [UInt8]) -> [UInt8] {
    guard let start = bytes.firstIndex(where: { $0 > 32 }), bytes.has("```", at: start),
      let last = bytes.lastIndex(where: { $0 > 32 })
    else { return bytes }
    let opening = start..<(bytes[start...].firstIndex(of: 10) ?? start)
    let closing = bytes.has("```", at: last - 2) ? (last - 2)..<(last + 1) : opening
    for index in [opening, closing].joined() { bytes[index] = 32 }
    return bytes
  }

  private static func transcode(_ raw: consuming [UInt8]) -> [UInt8] {
    if raw.starts(with: [0xEF, 0xBB, 0xBF]) {
      raw.removeFirst(3)
      return raw
    }
    let isLittle = raw.starts(with: [0xFF, 0xFE]) || (raw.count > 3 && raw[0] != 0 && raw[1] == 0 && raw[3] == 0)
    let isBig = raw.starts(with: [0xFE, 0xFF]) || (raw.count > 3 && raw[1] != 0 && raw[0] == 0 && raw[2] == 0)
    guard isLittle || isBig else { return raw }
    let units = stride(from: 1, to: raw.count, by: 2).map {
      UInt16(raw[isLittle ? $0 : $0 - 1]) << 8 | UInt16(raw[isLittle ? $0 - 1 : $0])
    }
    return Array(String(decoding: units.drop { $0 == 0xFEFF }, as: UTF16.self).utf8)
  }

  package var text: String { text(bytes.indices) }

  func position(_ offset: Int) -> SourcePosition { SourcePosition(file: number, offset: Int32(clamping: offset)) }

  func text(_ range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

  /// The line and column, counted from 1, and a short excerpt with the offset of the place in it.
  func locate(_ position: SourcePosition) -> (line: Int, column: Int, excerpt: String, indent: Int) {
    let offset = min(bytes.count, byteOffset(of: position))
    var (line, start) = (1, 0)
    for index in 0..<offset where bytes[index] == 10 || (bytes[index] == 13 && bytes.dropFirst(index + 1).first != 10) {
      (line, start) = (line + 1, index + 1)
    }
    func isLead(_ byte: UInt8) -> Bool { byte & 0xC0 != 0x80 }
    var (from, to) = (max(start, offset - 70), offset)
    while from < offset, !isLead(bytes[from]) { from += 1 }
    while to < bytes.count, bytes[to] != 10, bytes[to] != 13, to < offset + (isLead(bytes[to]) ? 70 : 74) { to += 1 }
    func shown(_ range: Range<Int>) -> String { String(text(range).map { $0 == "\t" ? " " : $0 }).terminalSafe }
    let before = (from > start ? "..." : "") + shown(from..<offset)
    let isCut = to < bytes.count && bytes[to] != 10 && bytes[to] != 13
    return (
      line, bytes[start..<offset].count(where: isLead) + 1, before + shown(offset..<to) + (isCut ? "..." : ""),
      before.count
    )
  }

  /// Follows a place inside a JSON string through that string's escapes.
  private func byteOffset(of position: SourcePosition) -> Int {
    guard let inner = position.offsetInString, bytes.dropFirst(Int(position.offset)).first == 34 else {
      return Int(position.offset)
    }
    var (index, decoded) = (Int(position.offset) + 1, [UInt8]())
    while index < bytes.count, bytes[index] != 34, decoded.count < inner {
      guard JSONParser.decodeCharacter(in: bytes, at: &index, into: &decoded) else { break }
    }
    return index
  }
}
