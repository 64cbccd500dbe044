import TouchEngine

/// A node of an accessibility tree, with the readers of each format that prints one. Frames are in screen coordinates.
struct AccessibilityElement {
  var type: String
  var identifier: String?
  var label: String?
  var value: String?
  var frame: Rect?
  var isEnabled: Bool = true
  var isVisible: Bool = true
  var position: SourcePosition
  var children: [AccessibilityElement] = []
}

extension AccessibilityElement {
  /// Appium's and WebDriverAgent's XML.
  init(pageSource file: SourceFile) throws {
    let root = try Element.parse(file.unquoted, from: ["<XCUIElementType"])
    self.init(root)
  }

  private init(_ element: Element) {
    self.init(
      type: String(element.name.trimmingPrefix("XCUIElementType")), identifier: element["name"],
      label: element["label"],
      value: element["value"], frame: element.rect, isEnabled: element.flag("enabled") ?? true,
      isVisible: element.flag("visible") ?? true, position: element.position, children: element.children.map(Self.init))
  }

  /// idb's JSON, flat or nested, and Maestro's.
  init(json: JSON) throws {
    let elements = try (json["elements"] ?? json).oneOrMore.map(Self.element)
    guard let first = elements.first else { throw json.error("this lists no elements") }
    self =
      first.type == "Application"
      ? first : AccessibilityElement(type: "Application", position: json.position, children: [first])
    children += elements.dropFirst()
  }

  private static func element(_ json: JSON) throws -> AccessibilityElement {
    let keys = json["attributes"] ?? json
    func text(_ names: String...) -> String? { names.lazy.compactMap { try? keys[$0]?.string() }.first { !$0.isEmpty } }
    let corners = text("bounds")?.numbers ?? []
    let frame = try (keys["frame"] ?? keys["AXFrame"])?.rect()
    return AccessibilityElement(
      type: String((text("type", "role") ?? "Other").trimmingPrefix("AX")),
      identifier: text("AXUniqueId", "identifier", "resource-id"),
      label: text("AXLabel", "label", "accessibilityText", "text"), value: text("AXValue", "value"),
      frame: frame
        ?? (corners.count == 4
          ? Rect(enclosing: [Point(corners[0], corners[1]), Point(corners[2], corners[3])]) : nil),
      isEnabled: (try? keys["enabled"]?.bool()) ?? true, position: json.position,
      children: try json["children"]?.list().map(element) ?? [])
  }

  /// XCUITest's `debugDescription`. Of several subtrees, the largest is taken.
  init(debugDescription file: SourceFile) throws {
    var blocks: [[(indent: Int, element: AccessibilityElement)]] = [[]]
    var isInTree = file.bytes.find("Element subtree:") == nil
    let text = file.unquoted
    for range in text.lines {
      let line = text.text(range)
      if line.contains("Element subtree:") {
        isInTree = true
        blocks.append([])
      } else if line.contains("Path to element:") || line.contains("Query chain:") {
        isInTree = false
      } else if isInTree, let element = AccessibilityElement(line: line, at: file.position(range.lowerBound)) {
        blocks[blocks.count - 1].append((line.prefix { $0.isWhitespace || $0 == "\u{2192}" }.count, element))
      }
    }
    guard let lines = blocks.max(by: { $0.count < $1.count }), !lines.isEmpty else {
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

  private init?(line: String, at position: SourcePosition) {
    let body = line.drop { $0.isWhitespace || $0 == "\u{2192}" }
    let type = body.prefix(while: \.isLetter)
    let rest = body.dropFirst(type.count)
    guard type.first?.isUppercase == true, rest.isEmpty || [",", " 0x", " (", ":"].contains(where: rest.hasPrefix)
    else { return nil }
    func quoted(_ key: String) -> String? {
      guard let start = rest.firstRange(of: "\(key): '")?.upperBound else { return nil }
      return String(
        rest[
          start..<(rest[start...].firstRange(of: "', ")?.lowerBound ?? rest[start...].lastIndex(of: "'")
            ?? rest.endIndex)])
    }
    let numbers =
      rest.firstRange(of: "{{").map { rest[$0.lowerBound...].prefix { !$0.isLetter || $0 == "e" }.numbers } ?? []
    self.init(
      type: String(type), identifier: quoted("identifier") ?? quoted("label"), label: quoted("label"),
      value: rest.firstRange(of: "value: ").map { String(rest[$0.upperBound...].prefix { $0 != "," }) },
      frame: numbers.count >= 4 ? Rect(numbers[0], numbers[1], numbers[2], numbers[3]) : nil,
      isEnabled: !rest.trimmed.hasSuffix(", Disabled"), position: position)
  }
}
