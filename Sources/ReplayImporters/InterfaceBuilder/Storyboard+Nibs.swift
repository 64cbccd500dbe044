import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// A file as the app's code loads it.
extension Storyboard {
  /// The classes whose code loads the entry: its own and, in a xib, the owner's.
  func classes(loading entry: Element) -> [String] {
    [entry["customClass"], filesOwner?["customClass"]].compactMap { $0 }
  }

  /// What shows one of its scenes, with the app's classes.
  func appEntry(showing entry: Element) -> AppEntry {
    guard !isXib else { return .xib(path, index: views.firstIndex { $0 === entry } ?? 0) }
    let stack = entry.name == "navigationController" ? nil : stack(holding: entry)
    let outermost = stack?.navigation ?? entry
    return .storyboard(
      key(of: entry), stack: stack.map { (key(of: $0.navigation), min($0.count, Limits.viewDepth)) },
      sheet: sheetStyle(of: outermost))
  }

  func appEntry(ofClass name: String) -> AppEntry? {
    guard !isXib else { return views.firstIndex { $0["customClass"] == name }.map { .xib(path, index: $0) } }
    return entries.first { $0["customClass"] == name }.map { .storyboard(key(of: $0), stack: nil, sheet: nil) }
  }

  private var filesOwner: Element? {
    document.child("objects")?.children.first { $0["placeholderIdentifier"] == "IBFilesOwner" }
  }

  private var views: [Element] { entries.filter { !$0.isController } }

  private func key(of entry: Element) -> StoryboardKey { StoryboardKey(.id(entry.id), in: path) }

  func nib(lineOf: @escaping (SourcePosition?) -> Int) throws -> Nib {
    let all = document.child("objects")?.children ?? []
    var builder = NibBuilder(self, owner: filesOwner, lineOf: lineOf)
    return try builder.build(views, beside: all.filter { other in !views.contains { $0 === other } })
  }

  func nib(ofInnerView className: String, lineOf: @escaping (SourcePosition?) -> Int) throws -> Nib? {
    guard let view = document.subtree.first(where: { $0["customClass"] == className && $0.frame != nil }) else {
      return nil
    }
    var builder = NibBuilder(self, owner: nil, lineOf: lineOf)
    return try builder.build([view], beside: [])
  }

  func scene(_ pick: StoryboardKey.Pick, lineOf: @escaping (SourcePosition?) -> Int) throws -> StoryboardScene? {
    let element =
      switch pick {
      case .initial: entries.first { $0.id == document["initialViewController"] }
      case .identifier(let name): entries.first { $0["storyboardIdentifier"] == name }
      case .id(let id): entries.first { $0.id == id }
      }
    guard let element else { return nil }
    var controller = SceneObject(element.stockClass(of: .controller) ?? .controller, className: element["customClass"])
    controller[.modalPresentationStyle] = element["modalPresentationStyle"].flatMap(PresentationStyle.init)
    if element.flag("navigationBarHidden") == true { controller[.isNavigationBarHidden] = true }
    controller[.navigationOrientation] = element["navigationOrientation"].flatMap(Axis.init)
    let beside = neighbours(of: element)
    var builder = NibBuilder(self, owner: element, lineOf: lineOf)
    let own = [element.child(key: "view")].compactMap { $0 } + beside.filter { $0.frame != nil }
    let nib = try builder.build(own, beside: beside.filter { $0.frame == nil })
    var scene = StoryboardScene(controller: controller, line: lineOf(element.position), nib: nib)
    scene.title = element.child(key: "tabBarItem")?["title"] ?? element["title"]
    return scene
  }

  func segue(_ link: Element) -> Segue {
    var destination = StoryboardKey(.id(link["destination"] ?? ""), in: path)
    if let reference = elementsByID[link["destination"] ?? ""], reference.name == "viewControllerPlaceholder" {
      let pick = reference["referencedIdentifier"].map(StoryboardKey.Pick.identifier) ?? .initial
      destination = StoryboardKey(pick, in: reference["storyboardName"] ?? path)
    }
    let style = link["modalPresentationStyle"].flatMap(PresentationStyle.init)
    return Segue(kind: link["kind"] ?? "", identifier: link["identifier"], style: style, to: destination)
  }
}
