import ReplayFormats
import TouchEngine

/// One view of a `recursiveDescription`, with the views below it.
final class DumpLine {
  /// Nil where the app's own `description` printed something else.
  let description: ObjectDescription?
  let position: SourcePosition
  let depth: Int
  private(set) var children: [DumpLine] = []

  private init(_ description: ObjectDescription?, depth: Int, position: SourcePosition) {
    self.description = description
    self.depth = depth
    self.position = position
  }

  var className: String { description?.className ?? "UIView" }
  var count: Int { children.reduce(1) { $0 + $1.count } }
  var hasRecognizers: Bool { description?.fields["gestureRecognizers"] != nil }

  /// The trees in a file, whatever prompts and other noise stand around them.
  static func roots(in file: SourceFile) throws -> [DumpLine] {
    var roots: [DumpLine] = []
    var open: [DumpLine] = []
    var consumed = 0
    for range in file.lines where range.lowerBound >= consumed {
      for line in entries(in: range, of: file) {
        consumed = line.description?.end ?? 0
        while let last = open.last, last.depth >= line.depth { open.removeLast() }
        guard open.count < Limits.viewDepth else {
          throw Diagnostic("this view is nested past the limit of 1,000 deep", at: line.position)
        }
        guard !open.isEmpty || line.description != nil else { continue }
        if let parent = open.last { parent.children.append(line) } else { roots.append(line) }
        open.append(line)
      }
    }
    return roots
  }

  /// A line has one view, unless it is a printed Swift array.
  private static func entries(in range: Range<Int>, of file: SourceFile) -> [DumpLine] {
    var entries: [DumpLine] = []
    var rest = range
    while let entry = read(rest, of: file) {
      entries.append(entry)
      guard let end = entry.description?.end, rest.contains(end), file.bytes.has(">, <", at: end) else { break }
      rest = end..<rest.upperBound
    }
    return entries
  }

  private static func read(_ range: Range<Int>, of file: SourceFile) -> DumpLine? {
    let line = file.bytes[range]
    guard let bracket = line.firstIndex(of: .openAngle) else { return readCustomDescription(line, of: file) }
    // The bars that count are those directly before the entry.
    let depth = line[..<bracket].reversed().prefix { $0.isBlank || $0 == .bar }.count { $0 == .bar }
    guard let description = ObjectDescription(in: file, at: bracket) else { return nil }
    let hasLayerClass = description.className.hasSuffix("Layer") && description.fields["layer"] == nil
    let tail = file.bytes[min(description.end, file.bytes.count)...]
    let isLayer = hasLayerClass || tail.prefix { !$0.isLineBreak }.prefix(80).firstRange(of: "(layer)".utf8) != nil
    let isController = tail.starts(with: ControllerPrintout.mark.utf8)
    let isView =
      description.fields["frame"] != nil
      || (depth > 0 && description.fields["state"] ?? description.fields["phase"] == nil)
    let isTouch = depth == 0 && description.className.hasPrefix("UITouch")
    guard isView, !isLayer, !isTouch, !isController else { return nil }
    return DumpLine(description, depth: depth, position: file.position(bracket))
  }

  /// A line that has bars, perhaps after a comment's or a quotation's mark, and then a word.
  private static func readCustomDescription(_ line: ArraySlice<UInt8>, of file: SourceFile) -> DumpLine? {
    let lead = line.prefix { $0.isBlank || $0.isOne(of: "|/*#>") }
    guard lead.contains(.bar), line[lead.endIndex...].first?.isLetter == true else { return nil }
    return DumpLine(nil, depth: lead.count { $0 == .bar }, position: file.position(lead.endIndex))
  }
}
