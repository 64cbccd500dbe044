import Interpreter
import SourceParser
import TouchEngine

/// Joins a scene's strings into Swift source, and finds the way back from a place in that source.
struct HandlerText: HandlerOrigin {
  private var bytes: [UInt8] = []
  private var parts: [(range: Range<Int>, position: SourcePosition?)] = []

  init(_ lines: [Code.Line] = []) { append(lines) }

  mutating func append(_ lines: [Code.Line]) {
    for line in lines {
      parts.append((bytes.count..<bytes.count + line.text.utf8.count, line.position))
      bytes += line.text.utf8
      append(unwritten: "\n")
    }
  }

  /// Text that stands in no file.
  mutating func append(unwritten text: String) { bytes += text.utf8 }

  /// Handlers may space their operators as they like.
  func source(_ conditions: BuildConditions) -> SourceText {
    var origin = self
    origin.bytes = []
    return SourceText(name: "", bytes: bytes, conditions: conditions, allowsAnySpacing: true, origin: origin)
  }

  /// Nil for a place that is not in a handler.
  static func position(of span: Span) -> SourcePosition? {
    guard let parts = (span.source.origin as? HandlerText)?.parts,
      let part = parts.last(where: { $0.range.lowerBound <= span.start }) ?? parts.first
    else { return nil }
    var position = part.position
    position?.offsetInString = Int32(clamping: min(max(0, span.start - part.range.lowerBound), part.range.count))
    return position
  }
}

extension Diagnostic {
  init(_ fault: Fault) { self.init(fault.message, at: fault.span.flatMap(HandlerText.position)) }
}
