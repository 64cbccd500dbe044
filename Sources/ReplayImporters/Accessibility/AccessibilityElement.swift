import ReplayFormats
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
      label: element["label"], value: element["value"], frame: element.rect, isEnabled: element.flag("enabled") ?? true,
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
    var frame = try (keys["frame"] ?? keys["AXFrame"])?.rect()
    if frame == nil, let corners = text("bounds")?.numbers, corners.count == 4 {
      frame = Rect(enclosing: [Point(corners[0], corners[1]), Point(corners[2], corners[3])])
    }
    return AccessibilityElement(
      type: String((text("type", "role") ?? "Other").trimmingPrefix("AX")),
      identifier: text("AXUniqueId", "identifier", "resource-id"),
      label: text("AXLabel", "label", "accessibilityText", "text"), value: text("AXValue", "value"),
      frame: frame,
      isEnabled: (try? keys["enabled"]?.bool()) ?? true, position: json.position,
      children: try json["children"]?.list().map(element) ?? [])
  }
}
