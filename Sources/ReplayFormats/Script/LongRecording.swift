import Foundation
import TouchEngine

/// Reads a large file of events block by block, so that its text is never in memory whole.
///
/// It takes only a file whose events are all clean and valid. Any other is left to `ScriptDecoder`, which can say
/// where a fault is. That also reads what stands before and after the events.
package struct LongRecording {
  /// Small enough to stay in the processor's cache.
  package static let blockSize: Int = 1 << 17
  /// The scanner stops this far from the end of a block, where an event may be cut in two.
  private static var margin: Int { 1 << 10 }

  private let descriptor: Int32
  private var block: [UInt8] = []
  private var isAtEnd: Bool = false
  private var log: EventLog = EventLog()

  /// Nil unless the file is such a recording.
  package static func script(at path: String) -> Script? {
    var status = stat()
    guard path != "-", stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return nil }
    guard (blockSize...Limits.fileBytes).contains(Int(status.st_size)) else { return nil }
    let descriptor = open(path, O_RDONLY)
    guard descriptor >= 0 else { return nil }
    defer { close(descriptor) }

    var recording = LongRecording(descriptor: descriptor)
    recording.log.samples.reserveCapacity(Int(status.st_size) / EventScanner.shortEventLength)
    return try? recording.read()
  }

  private mutating func read() throws -> Script? {
    try refill(droppingFirst: 0)
    guard let first = firstEvent() else { return nil }
    let opening = Array(block[..<first.upperBound])
    // With no list around them, events need no commas.
    let isList = block[..<first.lowerBound].contains(.openBracket)

    var scanner = EventScanner(block, at: first.lowerBound)
    var end = first.lowerBound
    while let entry = scanner.entry() {
      try log.add(entry, at: Self.nowhere)
      end = scanner.index
      if end > block.count - Self.margin, !isAtEnd {
        try refill(droppingFirst: end)
        scanner = EventScanner(block, at: 0)
        end = 0
      }
      guard scanner.takeSeparator() || !isList else { break }
    }

    try refill(droppingFirst: end)
    guard isAtEnd else { return nil }
    let outline = try SourceFile(name: "", raw: opening + block, number: .max)
    guard outline.bytes.count == opening.count + block.count else { return nil }
    return try ScriptDecoder.decode(outline: outline, firstEventAt: first.lowerBound, events: log)
  }

  /// No error from here is shown.
  private static var nowhere: SourcePosition { SourcePosition(file: .max, offset: 0) }

  private func firstEvent() -> Range<Int>? {
    for start in block.indices where block[start] == .openBrace {
      var scanner = EventScanner(block, at: start)
      if scanner.entry() != nil { return start..<scanner.index }
    }
    return nil
  }

  private mutating func refill(droppingFirst count: Int) throws {
    let wanted = Self.blockSize
    let kept = block[count...]
    block = try ByteReader.read(upTo: wanted, after: kept, descriptor: descriptor, name: "")
    isAtEnd = block.count - kept.count < wanted
  }
}
