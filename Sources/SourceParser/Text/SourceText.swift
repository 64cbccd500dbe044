import Foundation

/// Where a text came from, in the terms of whoever made it. The parser only carries it.
package protocol SourceOrigin: Sendable {}

/// Swift source as UTF-8, with all that decides how it is read.
package final class SourceText: Sendable {
  package let name: String
  package let bytes: [UInt8]
  package let conditions: BuildConditions
  /// Whether `a -b` and `a!=b` are read as binary operations, although Swift's rules about spaces say otherwise.
  package let allowsAnySpacing: Bool
  package let origin: (any SourceOrigin)?
  private let lineStarts: LineStarts = LineStarts()

  package init(
    name: String, bytes: [UInt8], conditions: BuildConditions = BuildConditions(), allowsAnySpacing: Bool = false,
    origin: (any SourceOrigin)? = nil
  ) {
    self.name = name
    self.bytes = bytes
    self.conditions = conditions
    self.allowsAnySpacing = allowsAnySpacing
    self.origin = origin
  }

  package convenience init(_ text: String) { self.init(name: "", bytes: Array(text.utf8)) }

  /// A last line counts even without its line break.
  package var lineCount: Int { bytes.isEmpty ? 0 : line(at: bytes.count - 1) }

  /// Counts from 1.
  package func line(at offset: Int) -> Int {
    let starts = lineStarts.of(bytes)
    var earlier = 0
    var later = starts.count
    while earlier < later {
      let middle = (earlier + later) / 2
      if starts[middle] <= offset { earlier = middle + 1 } else { later = middle }
    }
    return earlier
  }

  /// With its line break. It is empty for a line that the text does not have.
  package func range(ofLine line: Int) -> Range<Int> {
    let starts = lineStarts.of(bytes)
    guard (1...starts.count).contains(line) else { return bytes.count..<bytes.count }
    return starts[line - 1]..<(line < starts.count ? starts[line] : bytes.count)
  }

  package func text(_ range: Range<Int>) -> String {
    bytes.withUnsafeBufferPointer { String(decoding: UnsafeBufferPointer(rebasing: $0[range]), as: UTF8.self) }
  }
}

/// The offset of each line, found when it is first needed, on whichever thread needs it.
private final class LineStarts: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var offsets: [Int] = []

  func of(_ bytes: [UInt8]) -> [Int] {
    lock.withLock {
      if offsets.isEmpty { offsets = [0] + bytes.indices.filter { bytes[$0] == UInt8(ascii: "\n") }.map { $0 + 1 } }
      return offsets
    }
  }
}

/// A stretch of source.
package struct Span: Sendable {
  package let source: SourceText
  package let range: Range<Int>

  package init(_ range: Range<Int>, in source: SourceText) {
    self.source = source
    self.range = range
  }

  package var start: Int { range.lowerBound }
  package var end: Int { range.upperBound }
  package var text: String { source.text(range) }
  package var line: Int { source.line(at: start) }

  func through(_ last: Span) -> Span { Span(start..<max(end, last.end), in: source) }
}

/// A place that does not parse.
package struct SyntaxError: Error, Sendable {
  package let message: String
  package let span: Span

  init(_ message: String, at span: Span) {
    self.message = message
    self.span = span
  }
}
