import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// Builds one scene of a storyboard, with the containers around it and the scenes embedded in it.
struct StoryboardBuilder {
  var result: ImportedScene = ImportedScene()
  let storyboard: Storyboard
  /// By the XML's own ids.
  var built: [String: ObjectID] = [:]
  /// Their actions are added last, once every target exists.
  var controls: [(element: Element, id: ObjectID)] = []
  /// Where the scene is laid out: each view, whose constraints are added last; the guides, by the XML's ids; and the
  /// controller that each container's view shows.
  var laidOutViews: [(element: Element, id: ObjectID)] = []
  var guides: [String: Guide] = [:]
  var screens: [ObjectID: (element: Element, controller: ObjectID)] = [:]
  var pendingBars: [PendingBar] = []
  /// Set where a nib is built, whose rows and embedded controllers are left to the app's code.
  var isMakingNib: Bool = false
  /// The controllers that have been started on, so that none comes to embed itself.
  private var started: Set<String> = []

  init(_ storyboard: Storyboard) { self.storyboard = storyboard }

  /// Whether frames come from constraints, and not from the file.
  var isLayingOut: Bool { storyboard.target.effectiveDevice != nil }

  mutating func build(_ entry: Element) throws {
    let root =
      entry.isController
      ? try addScreen(entry) : try addView(entry, to: nil, fallback: Rect(size: storyboard.storedScreen))
    result.scene.setRoot(root)
    try addBarItems()
    for (element, id) in controls { addActions(of: element, to: id) }
    result.remarks += omissions(from: entry)
    guard let device = storyboard.target.effectiveDevice else { return }
    try addConstraints()
    leaveToContainer(root)
    resize(root, to: Rect(size: storyboard.target.screen ?? device.screen))
  }

  /// Adds a controller inside the navigation controller and the tab bar controller that lead to it.
  /// - Returns: The outermost view.
  private mutating func addScreen(_ screen: Element) throws -> ObjectID {
    let stack = screen.name == "navigationController" ? nil : storyboard.stack(holding: screen)
    let outer = stack?.navigation ?? screen
    let isUnderTabs = screen.flag("hidesBottomBarWhenPushed") != true || (stack?.count ?? 1) == 1
    let tabs = isUnderTabs ? storyboard.tabs(holding: outer) : nil
    let containers = [tabs, stack?.navigation].compactMap { $0 }
    let path = containers + [screen]
    let root = try addController(path[0], to: nil, showing: path.dropFirst(), stackCount: stack?.count ?? 1)
    // With UIKit's own name for it, it leaves the labels of plain views as they are without the tabs.
    if tabs != nil { result[root].className = "UILayoutContainerView" }
    return root
  }

  /// - Returns: The view of the segue's destination, unless there is none to add.
  @discardableResult
  mutating func embed(_ segue: Element?, in view: ObjectID) throws -> ObjectID? {
    guard let destination = segue?["destination"], !started.contains(destination), built[destination] == nil,
      let child = storyboard.elementsByID[destination]
    else { return nil }
    guard child.isController, result.scene.ancestry(of: view).count < Limits.viewDepth else {
      result.note(.subviews("its content is in another storyboard"), on: view)
      return nil
    }
    return try addController(child, to: view)
  }

  /// - Parameters:
  ///   - element: The controller.
  ///   - parent: The view that holds its view.
  ///   - path: For a container, the child that it shows, then that child's, and so on. By default it shows its first.
  ///   - stackCount: How many screens the navigation controller among those holds.
  /// - Returns: The controller's view.
  private mutating func addController(
    _ element: Element, to parent: ObjectID?, showing path: ArraySlice<Element> = [], stackCount: Int = 1
  ) throws -> ObjectID {
    started.insert(element.id)
    let content = element.child(key: "view")
    let parentSize = parent.flatMap { result[$0][.frame]?.size }
    let view =
      if let content {
        try addView(content, to: parent, fallback: Rect(size: parentSize ?? storyboard.storedScreen))
      } else {
        try result.add(.view, to: parent, at: element.position)
      }
    let type = element.stockClass(of: .controller) ?? .controller
    let controller = try result.add(type, className: element["customClass"], to: view, at: element.position)
    built[element.id] = controller
    result.name(controller, element["userLabel"])
    if parent == nil { result[controller][.modalPresentationStyle] = storyboard.sheetStyle(of: element) }
    if isLayingOut {
      layOut(controller: controller, from: element, with: view)
      if let parent { screens[parent] = (element, controller) }
    } else if let parentSize {
      result[view][.frame] = Rect(size: parentSize)
    }
    guard content == nil else { return view }

    // With no view of its own, it is a container, or it builds its content in code.
    let segues = element.connections("segue").filter { $0["kind"] == "relationship" }
    let child =
      try path.first.map { try addController($0, to: view, showing: path.dropFirst(), stackCount: stackCount) }
      ?? embed(segues.first, in: view)
    if segues.isEmpty, child == nil {
      result.note(element.name == "hostingController" ? .hosted : .builtInCode, on: view)
    }
    if segues.count > 1 { result.note(.subviews("only one of its \(segues.count) screens is shown"), on: view) }
    let childSize = child.flatMap { result[$0][.frame] }.map { Size($0.maxX, $0.maxY) }
    result[view][.frame] = Rect(size: parentSize ?? childSize ?? storyboard.storedScreen)
    let screen = path.first ?? storyboard.elementsByID[segues.first?["destination"] ?? ""]
    result[controller][.viewControllerCount] = min(stackCount, Limits.viewDepth)
    if element.flag("navigationBarHidden") == true { result[controller][.isNavigationBarHidden] = true }
    if screen?.hidesBackButton == true { result[controller][.hidesBackButton] = true }
    if isLayingOut {
      try addBar(of: element, as: controller, to: view)
    } else {
      try addStoredBar(of: element, to: view, above: screen)
    }
    return view
  }

  private func omissions(from entry: Element) -> [String] {
    let uninstalled = built.keys.reduce(0) { $0 + (storyboard.elementsByID[$1]?.uninstalledCount ?? 0) }
    let beside = entry.isController ? storyboard.neighbours(of: entry).filter { built[$0.id] == nil } : []
    let loose = beside.filter { $0.frame != nil }
    let unattached = beside.count { $0.name.hasSuffix("GestureRecognizer") }
    let remarks: [(count: Int, text: String)] = [
      (uninstalled, "\(uninstalled.counted("view")) not installed for these size classes"),
      (loose.count, "\(loose.count.counted("view")) in the scene's dock; --scene picks one"),
      (unattached, "\(unattached.counted("recognizer")) that the file puts on none of these views"),
    ]
    return remarks.filter { $0.count > 0 }.map { "left out: " + $0.text }
  }

  private mutating func addActions(of element: Element, to id: ObjectID) {
    let actions = element.connections("action").compactMap { action -> ActionDeclaration? in
      // A bar's item has only one event, which the file does not name.
      guard let event = action["eventType"].map(ControlEvent.init(rawValue:)) ?? .touchUpInside else { return nil }
      let destination = action["destination"] ?? ""
      let isNilTarget = storyboard.elementsByID[destination]?["placeholderIdentifier"] == "IBFirstResponder"
      // A target outside the scene, such as a xib's owner, is stood in for by the control.
      let target = isNilTarget ? nil : Reference(to: built[destination] ?? id)
      return ActionDeclaration(events: [event], selector: action["selector"], target: target)
    }
    if !actions.isEmpty { result[id][.actions] = actions }
  }
}

extension ImportGap {
  fileprivate static let builtInCode: ImportGap = .subviews("its controller builds its content in code")
  fileprivate static let hosted: ImportGap = .subviews("its content is SwiftUI, which only the app's sources have")
}
