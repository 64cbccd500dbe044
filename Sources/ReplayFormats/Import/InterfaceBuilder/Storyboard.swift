import TouchEngine

/// A storyboard or a xib: its scenes, and how they hold and present one another.
struct Storyboard {
  private let document: Element
  /// Controllers, or a xib's top-level views.
  private let entries: [Element]
  let elementsByID: [String: Element]
  /// The outlet that names each object.
  let outletNames: [String: String]
  /// For each controller, the segues that lead to it.
  private let incoming: [String: [(segue: Element, source: Element)]]

  init(_ file: SourceFile) throws {
    document = try Element.parse(file, from: ["<document "])
    let runtime = document["targetRuntime"] ?? ""
    guard runtime.hasPrefix("iOS.CocoaTouch") else {
      let platform = ["watchKit": "watchOS", "MacOSX.Cocoa": "macOS", "AppleTV": "tvOS"][runtime] ?? "'\(runtime)'"
      throw Diagnostic(
        "this Interface Builder file is for \(platform); replay models UIKit on iOS only", at: document.position)
    }
    let (all, isXib) = (document.subtree, document.child("scenes") == nil)
    entries = all.filter { $0.name == "objects" }.flatMap(\.children).filter {
      $0.name.hasSuffix("Controller") || (isXib && $0.child(key: "frame") != nil)
    }
    elementsByID = Dictionary(all.compactMap { element in element["id"].map { ($0, element) } }) { first, _ in first }
    let outlets = all.filter { $0.name == "outlet" && !["view", "delegate", "dataSource"].contains($0["property"]) }
    outletNames = Dictionary(outlets.map { ($0["destination"] ?? "", $0["property"] ?? "") }) { first, _ in first }
    let segues = entries.flatMap { source in
      source.subtree.filter { $0.name == "segue" }.map { (segue: $0, source: source) }
    }
    incoming = Dictionary(grouping: segues) { $0.segue["destination"] ?? "" }
  }

  private func names(of entry: Element) -> [String] {
    ["storyboardIdentifier", "userLabel", "customClass", "title", "id"].compactMap { entry[$0] }
  }

  /// The first of its names that no other scene has.
  private func name(of entry: Element) -> String {
    names(of: entry).first { name in entries.count { names(of: $0).contains(name) } == 1 } ?? ""
  }

  /// For each scene: the name that picks it, and what it is.
  var listing: [(name: String, kind: String)] {
    entries.map { entry in
      (
        name(of: entry),
        (entry["customClass"] ?? entry.name) + (entry["id"] == document["initialViewController"] ? " (initial)" : "")
      )
    }
  }

  func scene(named wanted: String?) throws -> ImportedScene {
    var builder = StoryboardBuilder(self)
    var entry = entries.first { $0["id"] == document["initialViewController"] && $0["id"] != nil }
    if let wanted {
      let matches = entries.filter { names(of: $0).contains(wanted) }
      guard matches.count == 1 else {
        let hint = matches.isEmpty ? Spelling.hint(for: wanted, in: entries.flatMap(names)) : ""
        throw Diagnostic(
          "\(matches.isEmpty ? "no scene is" : "several scenes are") named '\(wanted)'\(hint.isEmpty ? "; 'replay import --list' shows them" : hint)"
        )
      }
      entry = matches[0]
    } else if entry == nil {
      entry = entries.first { $0.child(key: "view") != nil || $0.child(key: "frame") != nil }
      if let entry, entries.count > 1 {
        builder.result.remarks.append(
          "there is no initial scene, so the first with a view, '\(name(of: entry))', is used; --scene picks another")
      }
    }
    guard let entry else { throw Diagnostic("this file has no scene with a view", at: document.position) }
    try builder.build(entry)
    return builder.result
  }

  /// The navigation controller whose stack the controller is on, and how many screens that then holds.
  func stack(holding controller: Element) -> (navigation: Element, count: Int)? {
    var (level, seen, count) = ([controller], Set<String?>(), 1)
    while !level.isEmpty {
      let links = level.filter { seen.insert($0["id"]).inserted }.flatMap { incoming[$0["id"] ?? ""] ?? [] }
      if let link = links.first(where: { $0.segue["relationship"] == "rootViewController" }) {
        return (link.source, count)
      }
      (level, count) = (links.filter { ["push", "show"].contains($0.segue["kind"]) }.map(\.source), count + 1)
    }
    return nil
  }

  /// The sheet style with which the controller is presented, if it is.
  func sheetStyle(of controller: Element) -> String? {
    let segue = incoming[controller["id"] ?? ""]?.map(\.segue).first { ["presentation", "modal"].contains($0["kind"]) }
    let style =
      segue?["modalPresentationStyle"] ?? controller["modalPresentationStyle"] ?? (segue == nil ? nil : "pageSheet")
    return style == "automatic" ? "pageSheet" : style == "pageSheet" || style == "formSheet" ? style : nil
  }
}

extension Element {
  func connections(_ name: String) -> [Element] { child("connections")?.children.filter { $0.name == name } ?? [] }
}
