import TouchEngine

/// One view of a `recursiveDescription`, with the views below it.
final class DumpLine {
  /// Nil where the app's own `description` printed something else.
  let description: ObjectDescription?
  let position: SourcePosition
  private let depth: Int
  private(set) var children: [DumpLine] = []

  private init(_ description: ObjectDescription?, depth: Int, position: SourcePosition) {
    (self.description, self.depth, self.position) = (description, depth, position)
  }

  var className: String { description?.className ?? "UIView" }
  var count: Int { children.reduce(1) { $0 + $1.count } }

  /// The trees in a file, whatever prompts and other noise stand around them.
  static func roots(in file: SourceFile) throws -> [DumpLine] {
    var (roots, open, consumed) = ([DumpLine](), [DumpLine](), 0)
    for range in file.lines where range.lowerBound >= consumed {
      guard let line = DumpLine(file, range) else { continue }
      consumed = line.description?.end ?? 0
      while let last = open.last, last.depth >= line.depth { open.removeLast() }
      guard open.count < Limits.viewDepth else {
        throw Diagnostic("this view is nested past the limit of 1,000 deep", at: line.position)
      }
      if let parent = open.last {
        parent.children.append(line)
      } else if line.description != nil {
        roots.append(line)
      } else {
        continue
      }
      open.append(line)
    }
    return roots
  }

  private convenience init?(_ file: SourceFile, _ range: Range<Int>) {
    let bytes = file.bytes
    let bracket = bytes[range].firstIndex(of: 60)
    // The bars that count are those directly before the entry.
    let lead = bytes[range.lowerBound..<(bracket ?? range.upperBound)]
    guard let bracket else {
      let bars = lead.prefix { [32, 9, 124, 47, 42, 35, 62].contains($0) }
      guard bars.contains(124), let first = lead.dropFirst(bars.count).first, first | 32 > 96, first | 32 < 123 else {
        return nil
      }
      self.init(nil, depth: bars.count { $0 == 124 }, position: file.position(bars.endIndex))
      return
    }
    let depth = lead.reversed().prefix { [32, 9, 124].contains($0) }.count { $0 == 124 }
    guard let description = ObjectDescription(in: file, at: bracket) else { return nil }
    let isLayer =
      bytes[range].firstRange(of: "(layer)".utf8) != nil
      || (description.className.hasSuffix("Layer") && description.fields["layer"] == nil)
    let isView = description.fields["frame"] != nil || (depth > 0 && description.fields["state"] == nil)
    guard isView, !isLayer, !description.className.hasPrefix("UITouch") || depth > 0 else { return nil }
    self.init(description, depth: depth, position: file.position(bracket))
  }
}
