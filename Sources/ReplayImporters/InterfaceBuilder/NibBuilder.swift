import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// Turns elements into a nib, in which the app's code gets to see each connection.
struct NibBuilder {
  private var builder: StoryboardBuilder
  private var nib: Nib
  private let ownerID: String
  private var plainIndices: [String: Int] = [:]
  private let lineOf: (SourcePosition?) -> Int

  private var storyboard: Storyboard { builder.storyboard }

  /// - Parameters:
  ///   - storyboard: The file.
  ///   - owner: A controller, or a xib's placeholder for its owner.
  ///   - lineOf: Finds a line of the file.
  init(_ storyboard: Storyboard, owner: Element?, lineOf: @escaping (SourcePosition?) -> Int) {
    builder = StoryboardBuilder(storyboard)
    builder.isMakingNib = true
    nib = Nib(path: storyboard.path)
    nib.ownerClass = owner?["customClass"]
    ownerID = owner?.id ?? ""
    self.lineOf = lineOf
  }

  /// - Parameters:
  ///   - views: The top-level ones.
  ///   - others: The elements beside them that have connections, such as the owner and the recognizers.
  /// - Returns: The nib.
  mutating func build(_ views: [Element], beside others: [Element]) throws -> Nib {
    nib.topLevel = try views.map { try builder.addView($0, to: nil, fallback: Rect(size: Scene.defaultScreen)) }
    // A Swift class is not found without its module, and a file whose owner loads it relies on that.
    let owner = storyboard.elementsByID[ownerID]
    for (view, id) in zip(views, nib.topLevel) where view["customClass"] == nib.ownerClass {
      if view["customModule"] == nil, owner?["customModule"] != nil {
        builder.result[id].className = builder.result[id].type.name
      }
    }
    let inBars = (views.flatMap(Self.ownElements) + others).flatMap(\.viewsInBars)
    let loose = try inBars.map { try builder.addView($0, to: nil, fallback: .zero) }
    let elements = (views + others.flatMap(\.viewsInBars)).flatMap(Self.ownElements)
    let detached = try elements.flatMap(\.detachedViews).map { try builder.addView($0, to: nil, fallback: .zero) }
    // A controller's old layout guides belong to its view.
    if let owner = storyboard.elementsByID[ownerID], owner.isController, let view = nib.topLevel.first {
      builder.noteGuides(of: owner, on: view)
    }
    try builder.addConstraints()
    for case (let object, let name?) in others.filter({ $0.name == "customObject" }).map({ ($0, $0["customClass"]) }) {
      plainIndices[object.id] = nib.plainObjects.count
      nib.plainObjects.append(name)
    }
    let items = (elements + others).flatMap { addBarItems(of: $0) }
    for element in elements + others + items { try addConnections(of: element) }
    nib.objects = builder.result.scene
    nib.objects.windows = nib.topLevel + detached + loose
    nib.objects.index()
    for id in nib.objects.order { nib.lines[id] = lineOf(nib.objects[id].position) }
    return nib
  }

  /// All that is in it, but for prototypes, which are nibs of their own.
  private static func ownElements(of top: Element) -> [Element] {
    let inPrototypes = Set(top.subtree.flatMap(\.prototypes).flatMap(\.subtree).map(ObjectIdentifier.init))
    return top.subtree.filter { !inPrototypes.contains(ObjectIdentifier($0)) }
  }

  private func end(_ id: String?) -> Nib.End? {
    guard let id, !id.isEmpty else { return nil }
    if id == ownerID { return .owner }
    if storyboard.elementsByID[id]?["placeholderIdentifier"] == "IBFirstResponder" { return .firstResponder }
    return builder.built[id].map(Nib.End.object) ?? plainIndices[id].map(Nib.End.plain)
  }

  private mutating func addConnections(of element: Element) throws {
    guard let source = end(element["id"]) else { return }
    let made =
      try attributes(of: element) + listParts(of: element)
      + (element.child("connections")?.children ?? []).compactMap(connection)
    nib.connections += made.map { (source, $0) }
  }

  private func connection(_ link: Element) -> Nib.Connection? {
    if link.name == "segue" { return .segue(storyboard.segue(link)) }
    guard let destination = end(link["destination"]) else { return nil }
    if let selector = link["selector"] {
      let event = link["eventType"].flatMap(ControlEvent.init)
      return link["eventType"] != nil && event == nil ? nil : .action(selector, event: event, to: destination)
    }
    // The builder has put recognizers on their views.
    guard let property = link["property"], property != "gestureRecognizers" else { return nil }
    return .outlet(property, to: destination, isCollection: link.name == "outletCollection")
  }

  private func attributes(of element: Element) -> [Nib.Connection] {
    let flags = [("editable", Key.isEditable.name), ("selectable", Key.isSelectable.name)]
    let ofText = flags.filter { element.name == "textView" && element.flag($0.0) == false }
    return ofText.map { .attribute($0.1, .bool(false)) } + userDefinedAttributes(of: element)
  }

  private func userDefinedAttributes(of element: Element) -> [Nib.Connection] {
    (element.child("userDefinedRuntimeAttributes")?.children ?? []).compactMap { attribute in
      guard let name = attribute["keyPath"], !name.contains(".") else { return nil }
      let literal: Literal? =
        switch attribute["type"] {
        case "boolean": attribute.flag("value").map(Literal.bool)
        case "string": attribute["value"].map(Literal.string)
        default: attribute.child(key: "value")?.number("value").map(Literal.number)
        }
      return literal.map { .attribute(name, $0) }
    }
  }

  // MARK: Bars

  /// Makes an object of each item that the element holds, and gives it those.
  /// - Returns: The items, whose own connections have yet to be added.
  private mutating func addBarItems(of element: Element) -> [Element] {
    guard let holder = end(element["id"]) else { return [] }
    return element.barItemLists.flatMap { property, items in
      for item in items {
        let object = Nib.End.plain(nib.plainObjects.count)
        plainIndices[item.id] = nib.plainObjects.count
        nib.plainObjects.append("UIBarButtonItem")
        nib.connections += item.barItemSettings.map { (object, .attribute($0.name, $0.value)) }
        if let view = end(item.child(key: "customView")?.id) {
          nib.connections.append((object, .outlet("customView", to: view, isCollection: false)))
        }
        nib.connections.append((holder, .outlet(property, to: object, isCollection: true)))
      }
      return items
    }
  }

  // MARK: Lists

  private func listParts(of element: Element) throws -> [Nib.Connection] {
    var parts: [Nib.Connection] = []
    if element.name == "tableView", let style = element["style"] { parts.append(.attribute("style", .name(style))) }
    if element.navigationItem?.flag("leftItemsSupplementBackButton") == true {
      parts.append(.attribute("_keepsBackButton", .bool(true)))
    }
    if let title = end(element.navigationItem?.child(key: "titleView")?.id) {
      parts.append(.outlet("_titleView", to: title, isCollection: false))
    }
    for key in ["view", "tableHeaderView", "tableFooterView"] {
      if let view = end(element.child(key: key)?.id) { parts.append(.outlet(key, to: view, isCollection: false)) }
    }
    for section in element.child("sections")?.children ?? [] {
      let cells = (section.child("cells")?.children ?? []).compactMap { builder.built[$0.id] }
      parts.append(.staticSection(cells, title: section["headerTitle"]))
    }
    for prototype in element.prototypes {
      var inner = NibBuilder(storyboard, owner: storyboard.elementsByID[ownerID], lineOf: lineOf)
      parts.append(.prototype(prototype["reuseIdentifier"] ?? "", try inner.build([prototype], beside: [])))
    }
    if let layout = element.child(key: "collectionViewLayout") {
      parts.append(.layout(className: layout["customClass"], layout.flowSettings))
    }
    return parts
  }
}

extension Element {
  /// The views that a table places itself.
  fileprivate var detachedViews: [Element] {
    let cells = child("sections")?.children.flatMap { $0.child("cells")?.children ?? [] } ?? []
    return [child(key: "tableHeaderView"), child(key: "tableFooterView")].compactMap { $0 } + cells
  }

  fileprivate var flowSettings: [(name: String, value: Literal)] {
    let numbers = ["minimumLineSpacing", "minimumInteritemSpacing"].map { ($0, number($0).map(Literal.number)) }
    let sizes = ["itemSize", "headerReferenceSize", "footerReferenceSize"].map {
      ($0, child(key: $0)?.rect.map { Literal.size($0.size) })
    }
    let others = [
      ("sectionInset", child(key: "sectionInset").map { Literal.insets($0.insets) }),
      ("scrollDirection", self["scrollDirection"].map(Literal.name)),
    ]
    return (numbers + sizes + others).compactMap { name, value in value.map { (name, $0) } }
  }
}
