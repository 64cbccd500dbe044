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
  /// For a root: what its reader left out.
  var remark: String?
}

extension AccessibilityElement {
  private static let wrappers: [String] = ["<AppiumAUT", "<hierarchy"]

  /// Appium's and WebDriverAgent's XML.
  init(pageSource file: SourceFile) throws {
    let source = file.unquoted
    let first = try Element.parse(source, from: ["<XCUIElementType"])
    // With no application around them, only the wrapper holds all the windows.
    let wrapper = first.name.hasSuffix("Application") ? nil : try? Element.parse(source, from: Self.wrappers)
    guard let wrapper, wrapper.children.count > 1, !wrapper.name.hasPrefix("XCUI") else {
      self.init(first)
      let end = source.bytes.find("</XCUIElementTypeApplication") ?? source.bytes.count
      if source.bytes.find("<XCUIElementTypeApplication", from: end) != nil {
        remark = "the text holds several page sources; the first is used"
      }
      return
    }
    self.init(type: "Application", position: wrapper.position, children: wrapper.children.map(Self.init))
  }

  private init(_ element: Element) {
    self.init(
      type: String(element.name.trimmingPrefix("XCUIElementType")), identifier: element["name"],
      label: element["label"], value: element["value"], frame: element.rect, isEnabled: element.flag("enabled") ?? true,
      isVisible: element.flag("visible") ?? true, position: element.position, children: element.children.map(Self.init))
  }

  /// idb's JSON, flat or nested, Maestro's and WebDriverAgent's.
  init(json: JSON) throws {
    let elements = try (json["elements"] ?? json["tree"] ?? json).oneOrMore.map(Self.element)
    guard let first = elements.first else { throw json.error("this lists no elements") }
    self =
      first.type == "Application"
      ? first : AccessibilityElement(type: "Application", position: json.position, children: [first])
    children += elements.dropFirst()
  }

  private static func element(_ json: JSON) throws -> AccessibilityElement {
    let keys = json["attributes"] ?? json
    func text(_ names: String...) -> String? { names.lazy.compactMap { try? keys[$0]?.string() }.first { !$0.isEmpty } }
    func isSet(_ name: String) -> Bool { (try? keys[name]?.bool()) ?? (keys[name]?.text != "0") }
    var frame = try (keys["rect"] ?? keys["frame"] ?? keys["AXFrame"])?.rect()
    if frame == nil, let corners = text("bounds")?.numbers, corners.count == 4 {
      frame = Rect(enclosing: [Point(corners[0], corners[1]), Point(corners[2], corners[3])])
    }
    return AccessibilityElement(
      type: String((text("type", "role") ?? "Other").trimmingPrefix("AX").trimmingPrefix("XCUIElementType")),
      identifier: text("AXUniqueId", "identifier", "resource-id", "rawIdentifier", "name"),
      label: text("AXLabel", "label", "accessibilityText", "text"), value: text("AXValue", "value"),
      frame: frame,
      isEnabled: isSet("enabled") && isSet("isEnabled"), isVisible: isSet("isVisible"), position: json.position,
      children: try json["children"]?.list().map(element) ?? [])
  }
}
