import ReplayFormats
import TouchEngine

/// The trees and lists that XCTest prints: a `debugDescription`, a query's output, or the input of a failed match.
extension AccessibilityElement {
  private struct Line {
    let indent: Int
    var element: AccessibilityElement
  }

  private static let treeHeading: String = "Element subtree:"
  private static let otherHeadings: [String] = ["Path to element:", "Query chain:", "Output: {", "from input {("]
  /// What can follow an element's type.
  private static let detailOpenings: [String] = [", 0x", " 0x", ", {{", ", pid: ", ", traits: ", " (Main)"]

  static func isPrinted(in file: SourceFile) -> Bool {
    file.bytes.find("{{") != nil && blocks(in: file).joined().contains { $0.element.frame != nil }
  }

  /// Of several trees, the largest is taken.
  init(debugDescription file: SourceFile) throws {
    let blocks = Self.blocks(in: file).filter { !$0.isEmpty }
    guard var lines = blocks.max(by: { $0.count < $1.count }) else {
      throw Diagnostic("no element follows '\(Self.treeHeading)'", at: file.position(0))
    }
    let hasRoot = lines[0].element.type == "Application" || lines.dropFirst().allSatisfy { $0.indent > lines[0].indent }
    if !hasRoot {
      lines.insert(Line(indent: -1, element: Self(type: "Application", position: file.position(0))), at: 0)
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
    if blocks.count > 1 { remark = "the text holds \(blocks.count) lists of elements; the largest is used" }
  }

  /// The elements under each heading. Where there is a whole tree, the lists beside it only repeat parts of it.
  private static func blocks(in pasted: SourceFile) -> [[Line]] {
    let file = pasted.asPrinted
    let hasTree = file.bytes.find(treeHeading) != nil
    var blocks: [[Line]] = [[]]
    var isWanted = !hasTree
    for range in file.lines {
      let text = file.text(range).replacing("\\u2192", with: "\u{2192}")
      if text.contains(treeHeading) || otherHeadings.contains(where: text.contains) {
        isWanted = !hasTree || text.contains(treeHeading)
        blocks.append([])
      } else if isWanted, let line = line(text, at: file.position(range.lowerBound)) {
        blocks[blocks.count - 1].append(line)
      }
    }
    return blocks
  }

  /// The indent counts any prefix that a log has put before each line.
  private static func line(_ text: String, at position: SourcePosition) -> Line? {
    guard !text.contains("Attributes: ") else { return nil }
    let detail = detailOpenings.compactMap { text.firstRange(of: $0)?.lowerBound }.min()
    let indentation = text.prefix { $0.isWhitespace || $0 == "\u{2192}" }
    let start = detail.map { text[..<$0].lastIndex { !$0.isLetter }.map(text.index(after:)) ?? text.startIndex }
    let entry = text[(start ?? indentation.endIndex)...]
    return Self(entry: entry, at: position).map { Line(indent: text[..<entry.startIndex].count, element: $0) }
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
    let flags = rest.split(separator: "'", omittingEmptySubsequences: false).last ?? rest
    self.init(
      type: String(type), identifier: quoted("identifier") ?? quoted("label"), label: quoted("label"),
      value: text(after: "value: ").map { String($0.prefix { $0 != "," }) },
      frame: numbers.count >= 4 ? Rect(numbers[0], numbers[1], numbers[2], numbers[3]) : nil,
      isEnabled: !flags.contains(", Disabled"), position: position)
  }
}
