import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

extension StoryboardBuilder {
  /// The attributes that are not named as their properties are.
  private static let propertyNames: [String: String] = [
    "hidden": "isHidden", "multipleTouchEnabled": "isMultipleTouchEnabled", "exclusiveTouch": "isExclusiveTouch",
    "clipsSubviews": "clipsToBounds", "enabled": "isEnabled", "on": "isOn", "scrollEnabled": "isScrollEnabled",
    "pagingEnabled": "isPagingEnabled", "directionalLockEnabled": "isDirectionalLockEnabled",
    "continuous": "isContinuous", "minValue": "minimumValue", "maxValue": "maximumValue",
    "baselineRelativeArrangement": "isBaselineRelativeArrangement",
  ]
  private static var defaultRowHeight: Double { 44 }

  /// The fallback is its frame if the file gives it none.
  @discardableResult
  mutating func addView(_ element: Element, to parent: ObjectID?, fallback: Rect?) throws -> ObjectID {
    let type = element.viewClass
    let id = try result.add(type, className: element["customClass"], to: parent, at: element.position)
    let frame = element.frame ?? fallback
    result[id][.frame] = frame
    let keepsFrame = !isLayingOut || element.flag(Key.translatesAutoresizingMask.name) != false
    if keepsFrame, frame == nil { result.note(.noFrame, on: id) }
    if keepsFrame, element.flag("ambiguous") == true || element.flag("misplaced") == true {
      result.note(.frame("Interface Builder marks the frame as doubtful"), on: id)
    }
    copyAttributes(of: element, to: id)
    result.setInteraction(element.flag("userInteractionEnabled") ?? true, on: id)
    result[id][.text] = element.shownText
    if isLayingOut { copyLayout(of: element, to: id) }
    if let segments = element.child("segments") { result[id][.numberOfSegments] = min(segments.children.count, 1000) }
    if type.isKind(of: .control) { controls.append((element, id)) }
    if !isMakingNib, element.child("items") != nil, type !== UIClass.tabBar {
      pendingBars.append(PendingBar(id: id, holder: element))
    }
    for link in element.connections("outletCollection") where link["property"] == "gestureRecognizers" {
      if let recognizer = storyboard.elementsByID[link["destination"] ?? ""] { try addRecognizer(recognizer, to: id) }
    }
    try addContent(of: element, to: id, bounds: Rect(size: frame?.size ?? .zero))
    return id
  }

  private mutating func addContent(of element: Element, to id: ObjectID, bounds: Rect) throws {
    if let content = element.child(key: "contentView") {
      let contentView = try addView(content, to: id, fallback: bounds)
      if isLayingOut { layOut(contentView: contentView, of: id) }
    }
    if !isMakingNib { try addRows(of: element, to: id, width: bounds.width) }
    let subviews = try element.child("subviews")?.children.map { try addView($0, to: id, fallback: nil) } ?? []
    if isLayingOut { result[id][.arrangedSubviews] = subviews.map(Reference.init(to:)) }
    guard !isMakingNib else { return }
    try embed(element.connections("segue").first { $0["kind"] == "embed" }, in: id)
    let isSizedByLayout =
      !result[id][.rows].isEmpty || subviews.contains { result[$0][.translatesAutoresizingMask] == false }
    guard result[id].isKind(of: .scrollView), !isSizedByLayout else { return }
    let frames = result.scene.children(of: id, .view).compactMap { result[$0][.frame] }
    let size = Size(frames.map(\.maxX).max() ?? 0, frames.map(\.maxY).max() ?? 0)
    if (size.width + size.height).isFinite { result[id][.contentSize] = size }
    result.note(.contentSize, on: id)
  }

  /// A table's header, static cells and footer. Older files give cells no frame, and they are then stacked.
  private mutating func addRows(of element: Element, to id: ObjectID, width: Double) throws {
    let cells = element.child("sections")?.children.flatMap { $0.child("cells")?.children ?? [] } ?? []
    var bottom = 0.0
    for case let row? in [element.child(key: "tableHeaderView")] + cells + [element.child(key: "tableFooterView")] {
      // A height that is left to UIKit is stored as -1.
      let stated = row.number("rowHeight") ?? element.number("rowHeight") ?? 0
      let height = stated > 0 && stated < Limits.points ? stated : Self.defaultRowHeight
      let added = try addView(row, to: id, fallback: Rect(0, bottom, width, height))
      if isLayingOut { layOut(row: added, from: row, in: id) }
      if let frame = result[added][.frame] { bottom = frame.maxY.clamped(0, Limits.points) }
    }
    guard (element.child("prototypes") ?? element.child("cells"))?.children.isEmpty == false else { return }
    let gap = ImportGap(
      "prototype cells are templates, so there are no rows",
      add: #""addSubviews": [{"class": "UITableViewCell", "frame": [X, Y, W, H]}]"#)
    result.note(gap, on: id)
  }

  private mutating func addRecognizer(_ element: Element, to view: ObjectID) throws {
    guard element.name.lowercased().hasSuffix("gesturerecognizer") else { return }
    // A recognizer has one view, which is the last that it is added to.
    if let earlier = built[element.id], result[earlier].kind == .recognizer {
      return result.scene.move(earlier, to: view)
    }
    let type = element.stockClass(of: .recognizer) ?? .recognizer
    let id = try result.add(type, className: element["customClass"], to: view, at: element.position)
    copyAttributes(of: element, to: id)
    if let direction = element["direction"].flatMap(SwipeDirection.init) { result[id][.direction] = [direction] }
    if let edges = element.child(key: "edges") {
      result[id][.edges] = ScreenEdge.allCases.filter { edges.flag($0.rawValue) == true }
    }
    let hasDelegate = element.connections("outlet").contains { $0["property"] == "delegate" }
    if hasDelegate { result.note(.delegate, on: id) }
    if type === UIClass.recognizer { result.note(.customRecognizer, on: id) }
  }

  /// Sets its name, and every attribute that names one of its simple properties.
  mutating func copyAttributes(of element: Element, to id: ObjectID) {
    built[element.id] = id
    for attribute in element.attributes.keys.sorted() where attribute != "userInteractionEnabled" {
      guard let property = result[id].type.property(Self.propertyNames[attribute] ?? attribute),
        property.access.contains(.scene), let literal = element.literal(attribute, for: property)
      else { continue }
      // Those of layout are the later ones.
      guard isLayingOut || !result[id].type.isLater(property) else { continue }
      result[id].set(property, to: .literal(literal))
    }
    let runtimeAttributes = element.child("userDefinedRuntimeAttributes")?.children ?? []
    let runtimeIdentifier = runtimeAttributes.first { $0["keyPath"] == "accessibilityIdentifier" }?["value"]
    let identifier = element.child("accessibility")?["identifier"] ?? runtimeIdentifier
    if storyboard.connectedIDs.contains(element.id) {
      result.scene.unknowns.conduct[id] = "it has an outlet, so code may hide or change it"
    }
    if storyboard.movableIDs.contains(element.id) {
      result.scene.unknowns.frames[id] = "a constraint on it has an outlet, so code may move it"
    }
    result.name(id, identifier ?? element["userLabel"] ?? storyboard.outletNames[element.id])
  }
}
