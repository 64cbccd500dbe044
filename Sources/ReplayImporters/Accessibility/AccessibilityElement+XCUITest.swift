import ReplayFormats
import TouchEngine

/// XCUITest's `debugDescription`.
extension AccessibilityElement {
  private struct Line {
    let indent: Int
    var element: AccessibilityElement
  }

  /// Of several subtrees, the largest is taken.
  init(debugDescription file: SourceFile) throws {
    guard let lines = Self.subtrees(in: file).max(by: { $0.count < $1.count }), !lines.isEmpty else {
      throw Diagnostic("no element follows 'Element subtree:'", at: file.position(0))
    }
    var open = [lines[0]]
    func close() {
      let finished = open.removeLast().element
      open[open.count - 1].element.children.append(finished)
    }
    for line in lines.dropFirst() {
      while open.count > 1, open[open.count - 1].indent >= line.indent { close() }
      guard open.count < Limits.viewDepth else {
        throw Diagnostic("this element is nested past the limit of 1,000 deep", at: line.element.position)
      }
      open.append(line)
    }
    while open.count > 1 { close() }
    self = open[0].element
  }

  private static func subtrees(in file: SourceFile) -> [[Line]] {
    var subtrees: [[Line]] = [[]]
    var isInTree = file.bytes.find("Element subtree:") == nil
    let unquoted = file.unquoted
    for range in unquoted.lines {
      let text = unquoted.text(range)
      let indent = text.prefix { $0.isWhitespace || $0 == "\u{2192}" }.count
      if text.contains("Element subtree:") {
        isInTree = true
        subtrees.append([])
      } else if text.contains("Path to element:") || text.contains("Query chain:") {
        isInTree = false
      } else if isInTree, let element = Self(entry: text.dropFirst(indent), at: file.position(range.lowerBound)) {
        subtrees[subtrees.count - 1].append(Line(indent: indent, element: element))
      }
    }
    return subtrees
  }

  /// From `Button, 0x600, {{0, 0}, {44, 44}}, identifier: 'buy', label: 'Buy', Disabled`.
  private init?(entry: Substring, at position: SourcePosition) {
    let type = entry.prefix(while: \.isLetter)
    let rest = entry.dropFirst(type.count)
    guard type.first?.isUppercase == true, rest.isEmpty || [",", " 0x", " (", ":"].contains(where: rest.hasPrefix)
    else { return nil }
    func text(after label: String) -> Substring? { rest.firstRange(of: label).map { rest[$0.upperBound...] } }
    func quoted(_ key: String) -> String? {
      guard let tail = text(after: "\(key): '") else { return nil }
      let end = tail.firstRange(of: "', ")?.lowerBound ?? tail.lastIndex(of: "'") ?? tail.endIndex
      return String(tail[..<end])
    }
    let numbers = text(after: "{{")?.prefix { !$0.isLetter || $0 == "e" }.numbers ?? []
    self.init(
      type: String(type), identifier: quoted("identifier") ?? quoted("label"), label: quoted("label"),
      value: text(after: "value: ").map { String($0.prefix { $0 != "," }) },
      frame: numbers.count >= 4 ? Rect(numbers[0], numbers[1], numbers[2], numbers[3]) : nil,
      isEnabled: !rest.trimmed.hasSuffix(", Disabled"), position: position)
  }
}
