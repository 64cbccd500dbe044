import TouchEngine

/// Builds one scene of a storyboard, with the containers around it and the scenes embedded in it.
struct StoryboardBuilder {
  var result: ImportedScene = ImportedScene()
  private let storyboard: Storyboard
  /// By the XML's own ids.
  private var built: [String: ObjectID] = [:]
  private var controls: [(element: Element, id: ObjectID)] = []

  init(_ storyboard: Storyboard) { self.storyboard = storyboard }

  mutating func build(_ entry: Element) throws {
    let root: ObjectID
    if !entry.name.hasSuffix("Controller") {
      root = try addView(entry, to: nil, fallback: Rect(size: Scene.defaultScreen))
    } else if entry.name != "navigationController", let (navigation, count) = storyboard.stack(holding: entry) {
      root = try addController(navigation, to: nil, showing: (entry, count))
    } else {
      root = try addController(entry, to: nil)
    }
    result.scene.setRoot(root)
    for (element, id) in controls { addActions(of: element, to: id) }
  }

  // MARK: Controllers

  /// - Returns: The controller's view.
  private mutating func addController(
    _ element: Element, to parent: ObjectID?, showing: (screen: Element, count: Int)? = nil
  ) throws -> ObjectID {
    let content = element.child(key: "view")
    let size = parent.flatMap { result.scene[$0].frame?.size }
    built[element["id"] ?? ""] = -1
    let view =
      try content.map { try addView($0, to: parent, fallback: Rect(size: size ?? Scene.defaultScreen)) }
      ?? result.add(.view, className: nil, to: parent, at: element.position)
    let type = Self.type(of: element, kind: .controller) ?? .controller
    let controller = try result.add(type, className: element["customClass"], to: view, at: element.position)
    built[element["id"] ?? ""] = controller
    result.name(controller, element["userLabel"])
    if parent == nil {
      result.scene[controller]["modalPresentationStyle"] = storyboard.sheetStyle(of: element).map(Literal.name)
    }
    if let size { result.scene[view]["frame"] = .rect(Rect(size: size)) }
    guard content == nil else { return view }
    let segue = element.connections("segue").first { $0["kind"] == "relationship" }
    let child = try showing.map { try addController($0.screen, to: view) } ?? embed(segue, in: view)
    if segue == nil, child == nil {
      result.note(
        ImportedScene.Gap(
          problem: "its controller builds its content in code", patch: #""addSubviews": [...]"#, key: nil), on: view)
    }
    let frame = child.flatMap { result.scene[$0].frame }
    result.scene[view]["frame"] = .rect(Rect(size: size ?? frame.map { Size($0.maxX, $0.maxY) } ?? Scene.defaultScreen))
    result.scene[controller]["viewControllerCount"] = .number(Double(min(showing?.count ?? 1, Limits.viewDepth)))
    if element.flag("navigationBarHidden") == true {
      result.scene[controller]["isNavigationBarHidden"] = .bool(true)
    } else if let bar = element.child(key: "navigationBar"), bar.child(key: "frame")?.rect?.isEmpty == false {
      _ = try addView(bar, to: view, fallback: nil)
    }
    return view
  }

  private mutating func embed(_ segue: Element?, in view: ObjectID) throws -> ObjectID? {
    guard let destination = segue?["destination"], built[destination] == nil,
      let child = storyboard.elementsByID[destination]
    else { return nil }
    guard child.name.hasSuffix("Controller"), result.scene.ancestry(of: view).count < Limits.viewDepth else {
      result.note(
        ImportedScene.Gap(problem: "its content is in another storyboard", patch: #""addSubviews": [...]"#, key: nil),
        on: view)
      return nil
    }
    return try addController(child, to: view)
  }

  private static func type(of element: Element, kind: UIClass.Kind) -> UIClass? {
    let odd = [
      "pongPressGestureRecognizer": "UILongPressGestureRecognizer", "wkWebView": "WKWebView", "mapView": "MKMapView",
      "containerView": "UIView", "mtkView": "MTKView",
    ]
    return UIClass.named(odd[element.name] ?? "UI" + element.name.prefix(1).uppercased() + element.name.dropFirst())
      .flatMap { $0.kind == kind ? $0 : nil }
  }

  // MARK: Views

  private static let flags: [String: String] = [
    "hidden": "isHidden", "multipleTouchEnabled": "isMultipleTouchEnabled", "exclusiveTouch": "isExclusiveTouch",
    "clipsSubviews": "clipsToBounds", "enabled": "isEnabled", "on": "isOn", "scrollEnabled": "isScrollEnabled",
    "pagingEnabled": "isPagingEnabled", "directionalLockEnabled": "isDirectionalLockEnabled",
    "continuous": "isContinuous",
    "minValue": "minimumValue", "maxValue": "maximumValue",
  ]

  /// Sets every attribute that names one of the object's Boolean or numeric properties.
  private mutating func copyAttributes(of element: Element, to id: ObjectID) {
    built[element["id"] ?? ""] = id
    for attribute in element.attributes.keys.sorted() where attribute != "userInteractionEnabled" {
      guard let property = result.scene[id].type.property(Self.flags[attribute] ?? attribute),
        property.access.contains(.scene)
      else { continue }
      if property.type == .bool, let flag = element.flag(attribute) {
        result.scene[id].set(property, to: .bool(flag))
      } else if property.type == .number || property.type == .int, let number = element.number(attribute),
        property.range?.contains(number) != false
      {
        result.scene[id].set(property, to: .number(property.type == .int ? number.rounded() : number))
      }
    }
    let runtime = element.child("userDefinedRuntimeAttributes")?.children.first {
      $0["keyPath"] == "accessibilityIdentifier"
    }
    result.name(
      id,
      element.child("accessibility")?["identifier"] ?? runtime?["value"] ?? element["userLabel"]
        ?? storyboard.outletNames[element["id"] ?? ""])
  }

  private mutating func addView(_ element: Element, to parent: ObjectID?, fallback: Rect?) throws -> ObjectID {
    let type = Self.type(of: element, kind: .view) ?? .view
    let id = try result.add(type, className: element["customClass"], to: parent, at: element.position)
    let frame = element.child(key: "frame")?.rect ?? fallback
    if let frame { result.scene[id]["frame"] = .rect(frame) } else { result.note(.frame, on: id) }
    if element.flag("ambiguous") == true || element.flag("misplaced") == true {
      result.note(
        ImportedScene.Gap(
          problem: "Interface Builder marks the frame as doubtful", patch: ImportedScene.Gap.frame.patch, key: "frame"),
        on: id)
    }
    copyAttributes(of: element, to: id)
    result.setInteraction(element.flag("userInteractionEnabled") ?? true, on: id)
    result.scene[id]["text"] =
      (element["text"] ?? element.child(key: "normal")?["title"] ?? element.child("buttonConfiguration")?["title"]).map(
        Literal.string)
    if let segments = element.child("segments") {
      result.scene[id]["numberOfSegments"] = .number(Double(min(segments.children.count, 1000)))
    }
    if type.isKind(of: .control) { controls.append((element, id)) }
    for link in element.connections("outletCollection") where link["property"] == "gestureRecognizers" {
      try storyboard.elementsByID[link["destination"] ?? ""].map { try addRecognizer($0, to: id) }
    }
    let bounds = Rect(size: frame?.size ?? .zero)
    if let content = element.child(key: "contentView") { _ = try addView(content, to: id, fallback: bounds) }
    try addRows(of: element, to: id, width: bounds.width)
    for subview in element.child("subviews")?.children ?? [] { _ = try addView(subview, to: id, fallback: nil) }
    _ = try embed(element.connections("segue").first { $0["kind"] == "embed" }, in: id)
    if type.isKind(of: .scrollView) {
      let frames = result.scene.children(of: id, .view).compactMap { result.scene[$0].frame }
      let size = Size(frames.map(\.maxX).max() ?? 0, frames.map(\.maxY).max() ?? 0)
      if (size.width + size.height).isFinite { result.scene[id]["contentSize"] = .size(size) }
      result.note(.contentSize, on: id)
    }
    return id
  }

  /// A table's header, static cells and footer. Older files give cells no frame, and they are then stacked.
  private mutating func addRows(of element: Element, to id: ObjectID, width: Double) throws {
    let cells = element.child("sections")?.children.flatMap { $0.child("cells")?.children ?? [] } ?? []
    var bottom = 0.0
    for row in [element.child(key: "tableHeaderView")] + cells + [element.child(key: "tableFooterView")] {
      guard let row else { continue }
      let height =
        (row.number("rowHeight") ?? element.number("rowHeight")).flatMap { $0 > 0 && $0 < 1e9 ? $0 : nil } ?? 44
      bottom =
        result.scene[try addView(row, to: id, fallback: Rect(0, bottom, width, height))].frame?.maxY.clamped(0, 1e9)
        ?? bottom
    }
    guard (element.child("prototypes") ?? element.child("cells"))?.children.isEmpty == false else { return }
    let patch = #""addSubviews": [{"class": "UITableViewCell", "frame": [X, Y, W, H]}]"#
    result.note(
      ImportedScene.Gap(problem: "prototype cells are templates, so there are no rows", patch: patch, key: nil), on: id)
  }

  private mutating func addRecognizer(_ element: Element, to view: ObjectID) throws {
    guard element.name.hasSuffix("estureRecognizer") else { return }
    // A recognizer has one view, which is the last that it is added to.
    if let earlier = built[element["id"] ?? ""], earlier >= 0, result.scene[earlier].kind == .recognizer {
      return result.scene.move(earlier, to: view)
    }
    let id = try result.add(
      Self.type(of: element, kind: .recognizer) ?? .recognizer, className: element["customClass"], to: view,
      at: element.position)
    copyAttributes(of: element, to: id)
    if let direction = element["direction"], SwipeDirection(rawValue: direction) != nil {
      result.scene[id]["direction"] = .list([.name(direction)])
    }
    if let edges = element.child(key: "edges") {
      result.scene[id]["edges"] = .list(ScreenEdge.choice.cases.filter { edges.flag($0) == true }.map(Literal.name))
    }
    if element.connections("outlet").contains(where: { $0["property"] == "delegate" }) {
      result.note(.delegate, on: id)
    }
  }

  private mutating func addActions(of element: Element, to id: ObjectID) {
    let actions = element.connections("action").compactMap { action -> ControlAction? in
      guard let event = action["eventType"].flatMap(ControlEvent.init(rawValue:)) else { return nil }
      let destination = action["destination"] ?? ""
      let isNilTarget = storyboard.elementsByID[destination]?["placeholderIdentifier"] == "IBFirstResponder"
      // A target outside the scene, such as a xib's owner, is stood in for by the control.
      let target = built[destination].flatMap { $0 >= 0 ? $0 : nil } ?? id
      return ControlAction(
        events: [event], selector: action["selector"], target: isNilTarget ? nil : Reference("", object: target))
    }
    if !actions.isEmpty { result.scene[id]["actions"] = .actions(actions) }
  }
}
