import ReplayFormats
import TouchEngine
import UIKitModel

/// A storyboard or a xib: its scenes, and how they hold and present one another.
struct Storyboard {
  let path: String
  let document: Element
  /// Controllers, or a xib's top-level views.
  let entries: [Element]
  /// The views that a storyboard keeps beside a controller, in the scene's dock.
  let looseViews: [Element]
  let elementsByID: [String: Element]
  /// The outlet that names each object.
  let outletNames: [String: String]
  /// The objects that code can reach through an outlet, and the views that such a constraint holds.
  let connectedIDs: Set<String>
  let movableIDs: Set<String>
  /// The `image` elements by name, and the sizes that designable views gave, by id.
  let images: [String: Element]
  let designedSizes: [String: Element]
  let target: LayoutTarget
  let isXib: Bool
  /// For each controller, the segues that lead to it.
  private let incoming: [String: [(segue: Element, source: Element)]]

  init(_ file: SourceFile, for target: LayoutTarget = LayoutTarget()) throws {
    self.target = target
    self.path = file.name
    document = try Element.parse(file, from: ["<document "])
    let runtime = document["targetRuntime"] ?? ""
    guard runtime.hasPrefix("iOS.CocoaTouch") else {
      let platform = ["watchKit": "watchOS", "MacOSX.Cocoa": "macOS", "AppleTV": "tvOS"][runtime] ?? "'\(runtime)'"
      throw Diagnostic(
        "this Interface Builder file is for \(platform); replay models UIKit on iOS only", at: document.position)
    }
    document.install(
      forRegular: Self.sizeClasses(of: document, for: target),
      uninstalling: target.effectiveDevice == nil ? .hide : .remove)
    images = Self.index(document.child("resources"), holding: "image") { $0 }
    designedSizes = Self.index(document.child("designables"), holding: "designable") {
      $0.child(key: "intrinsicContentSize")
    }
    let all = document.subtree
    let isXib = document.child("scenes") == nil
    self.isXib = isXib
    let objects = all.filter { $0.name == "objects" }.flatMap(\.children)
    entries = objects.filter { $0.isController || (isXib && $0.child(key: "frame") != nil) }
    looseViews = isXib ? [] : objects.filter { !$0.isController && $0.frame != nil }
    elementsByID = Dictionary(all.compactMap { element in element["id"].map { ($0, element) } }) { first, _ in first }
    let outlets = all.filter { $0.name == "outlet" && !["view", "delegate", "dataSource"].contains($0["property"]) }
    outletNames = Dictionary(outlets.map { ($0["destination"] ?? "", $0["property"] ?? "") }) { first, _ in first }
    let collections = all.filter { $0.name == "outletCollection" && $0["property"] != "gestureRecognizers" }
    let connected = Set((outlets + collections).compactMap { $0["destination"] })
    connectedIDs = connected
    movableIDs = Set(all.flatMap { $0.itemsOfConstraints(among: connected) })
    let segues = entries.flatMap { source in
      source.subtree.filter { $0.name == "segue" }.map { (segue: $0, source: source) }
    }
    incoming = Dictionary(grouping: segues) { $0.segue["destination"] ?? "" }
  }

  /// Those of the target or, where stored frames are kept, of the device for which they were stored.
  private static func sizeClasses(of document: Element, for target: LayoutTarget) -> PerAxis<Bool> {
    if let device = target.effectiveDevice { return device.isRegular(at: target.screen ?? device.screen) }
    return document.storedDevice.isRegular(at: document.storedScreen)
  }

  var storedDevice: Device { document.storedDevice }
  var storedScreen: Size { document.storedScreen }

  private static func index(_ list: Element?, holding kind: String, by value: (Element) -> Element?) -> [String:
    Element]
  {
    let entries = list?.children.filter { $0.name == kind } ?? []
    return Dictionary(entries.compactMap { entry in value(entry).map { (entry["name"] ?? "", $0) } }) { first, _ in
      first
    }
  }

  private func names(of entry: Element) -> [String] {
    ["storyboardIdentifier", "userLabel", "customClass", "title", "id"].compactMap { entry[$0] }
  }

  /// The first of its names that no other scene has.
  func name(of entry: Element) -> String {
    let rivals = entry.isController ? entries : entries + looseViews
    return names(of: entry).first { name in rivals.count { names(of: $0).contains(name) } == 1 } ?? ""
  }

  /// For each scene: the name that picks it, and what it is.
  var listing: [(name: String, kind: String)] {
    (entries + looseViews).map { entry in
      let mark = entry["id"] == document["initialViewController"] ? " (initial)" : ""
      return (name(of: entry), (entry["customClass"] ?? entry.name) + mark)
    }
  }

  /// The views that are no part of any scene as it is stored: prototypes, and those in a dock.
  var templates: [Element] { document.subtree.flatMap(\.prototypes).filter { $0.frame != nil } + looseViews }

  func scene(showing element: Element) throws -> ImportedScene {
    var builder = StoryboardBuilder(self)
    try builder.build(element)
    return builder.result
  }

  /// With no name, it is the initial scene, or else the first that has a view, or else the first.
  func chooseEntry(named wanted: String?, remarks: inout [String]) throws -> Element {
    if let wanted { return try entry(named: wanted) }
    if let initial = entries.first(where: { $0.id == document["initialViewController"] }) { return initial }
    let withView = entries.first { $0.child(key: "view") != nil || $0.child(key: "frame") != nil }
    guard let first = withView ?? entries.first else {
      throw Diagnostic("this file has no scene with a view", at: document.position)
    }
    let choice = withView == nil ? "the first" : "the first with a view"
    let remark = "there is no initial scene, so \(choice), '\(name(of: first))', is used; --scene picks another"
    if entries.count > 1 { remarks.append(remark) }
    return first
  }

  private func entry(named wanted: String) throws -> Element {
    let scenes = entries.filter { names(of: $0).contains(wanted) }
    let matches = scenes.isEmpty ? looseViews.filter { names(of: $0).contains(wanted) } : scenes
    let advice = "; 'replay import --list' shows them"
    guard let match = matches.first else {
      throw Diagnostic(
        "no scene is named '\(wanted)'"
          + Spelling.hint(for: wanted, in: (entries + looseViews).flatMap(names)).or(advice))
    }
    guard matches.count == 1 else { throw Diagnostic("several scenes are named '\(wanted)'" + advice) }
    return match
  }

  /// The navigation controller whose stack the controller is on, and how many screens that then holds.
  func stack(holding controller: Element) -> (navigation: Element, count: Int)? {
    var level = [controller]
    var seen: Set<String> = []
    var count = 1
    while !level.isEmpty {
      let links = level.filter { seen.insert($0.id).inserted }.flatMap { incoming[$0.id] ?? [] }
      if let link = links.first(where: { $0.segue["relationship"] == "rootViewController" }) {
        return (link.source, count)
      }
      level = links.filter { ["push", "show"].contains($0.segue["kind"]) }.map(\.source)
      count += 1
    }
    return nil
  }

  /// The tab bar controller that has the controller as one of its tabs.
  func tabs(holding controller: Element) -> Element? {
    incoming[controller.id]?.first { $0.segue["kind"] == "relationship" && $0.source.name == "tabBarController" }?
      .source
  }

  /// The objects of its scene.
  func neighbours(of element: Element) -> [Element] {
    document.subtree.first { $0.name == "objects" && $0.children.contains { $0 === element } }?.children ?? []
  }

  /// The sheet style with which the controller is presented, if it is.
  func sheetStyle(of controller: Element) -> PresentationStyle? {
    let segue = incoming[controller.id]?.map(\.segue).first { ["presentation", "modal"].contains($0["kind"]) }
    switch segue?["modalPresentationStyle"] ?? controller["modalPresentationStyle"] {
    case nil: return segue == nil ? nil : .pageSheet
    case "automatic", "pageSheet": return .pageSheet
    case "formSheet": return .formSheet
    default: return nil
    }
  }
}

extension Element {
  /// The device that Xcode showed when it stored the document's frames.
  fileprivate var storedDevice: Device { child("device").flatMap { Device.named($0.id) } ?? .standard }

  fileprivate var storedScreen: Size {
    let upright = storedDevice.screen
    return child("device")?["orientation"] == "landscape" ? Size(upright.height, upright.width) : upright
  }
}
