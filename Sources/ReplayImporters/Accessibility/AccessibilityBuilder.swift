import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// An accessibility tree is not a view tree: its order is not front to back, and children stray outside their parents.
/// So a plain container that would cover something lets touches through, and one with strays is widened to reach them.
struct AccessibilityBuilder {
  private var result: ImportedScene = ImportedScene()
  private var named: [(name: String, id: ObjectID)] = []

  mutating func addWindow(_ window: AccessibilityElement) throws {
    let isOverlay = !result.scene.windows.isEmpty
    let id = try add(window, as: .window, to: nil, origin: .zero, isSeeThrough: isOverlay)
    result.scene.windows.append(id)
    if isOverlay, !window.isVisible { result.setInteraction(false, on: id) }
  }

  /// Names repeat. Of those that share one, a control or a cell gets it before a label or a container.
  mutating func finish() -> ImportedScene {
    func isMinor(_ id: ObjectID) -> Bool {
      result[id].type === UIClass.view || result[id].isKind(of: .label, .imageView, .navigationBar)
    }
    let claims = named.filter { !isMinor($0.id) } + named.filter { isMinor($0.id) }
    var taken: Set<String> = []
    for (name, id) in claims where taken.insert(name).inserted { result.name(id, name) }
    let gap = ImportGap.recognizers("an accessibility tree has no recognizers, alpha or true front-to-back order")
    result.note(gap, on: result.scene.windows[0])
    return result
  }

  /// The origin is where the parent's content starts on the screen.
  private mutating func add(
    _ element: AccessibilityElement, as type: UIClass, to parent: ObjectID?, origin: Point, isSeeThrough: Bool
  ) throws -> ObjectID {
    let id = try result.add(type, to: parent, at: element.position)
    let frame =
      element.frame.flatMap { $0.isPlausible ? $0 : nil } ?? element.extent ?? Rect(origin: origin, size: .zero)
    result[id][.frame] = Rect(origin: frame.origin - origin, size: frame.size)
    describe(element, on: id)
    var contentOrigin = frame.origin
    if type.isKind(of: .scrollView) {
      contentOrigin = addContent(of: element, to: id, frame: frame)
    } else if type.isPlain, element.type != "Keyboard", parent != nil, let all = element.extent {
      widen(id, from: frame, toReach: all)
    }
    let isNamedLeaf = element.identifier != nil && element.children.isEmpty && element.isVisible
    if leavesTouchToControl(element, id) || (type.isPlain && isSeeThrough && !isNamedLeaf) {
      result[id][.passesThrough] = true
    }
    try addChildren(
      of: element, to: id, frame: frame, origin: contentOrigin, isSeeThrough: isSeeThrough && type.isPlain)
    return id
  }

  private mutating func addChildren(
    of element: AccessibilityElement, to id: ObjectID, frame: Rect, origin: Point, isSeeThrough: Bool
  ) throws {
    let type = result[id].type
    var covered: Rect?
    for child in element.children.filter({ !$0.isInFront }) + element.children.filter(\.isInFront) {
      let coversSibling = child.frame.flatMap { covered?.intersection($0) }?.isEmpty == false
      let childClass = child.type == "Cell" && type === UIClass.collectionView ? .collectionCell : child.viewClass
      let added = try add(
        child, as: childClass, to: id, origin: origin, isSeeThrough: (isSeeThrough || coversSibling) && !child.isInFront
      )
      // What is in an off-screen cell keeps the frame that it last had on the screen.
      let isStale = !child.isVisible && child.frame?.intersection(frame).isEmpty == true
      if isStale, !type.isPlain, !type.isKind(of: .scrollView) { result[added][.isHidden] = true }
      if let area = child.frame, !area.isEmpty { covered = covered?.union(area) ?? area }
    }
  }

  private mutating func widen(_ id: ObjectID, from frame: Rect, toReach all: Rect) {
    guard all.union(frame) != Rect(enclosing: frame.corners) else { return }
    result[id][.hitInsets] = Insets(from: frame, to: all)
    result[id][.passesThrough] = true
  }

  /// Such a tree does not say which views inside a control take touches, and one that did would kill the control.
  private func leavesTouchToControl(_ element: AccessibilityElement, _ id: ObjectID) -> Bool {
    let type = result[id].type
    guard type.isPlain || (type.isInert && !element.children.isEmpty) else { return false }
    return result.scene.ancestry(of: id).contains { result[$0].isKind(of: .control) }
  }

  private mutating func describe(_ element: AccessibilityElement, on id: ObjectID) {
    // A container's name is often just the labels inside it run together, which would not last.
    let isContainer = element.type == "Other" && !element.children.isEmpty
    if let name = element.identifier, !name.isEmpty, !isContainer || name != element.label { named.append((name, id)) }
    if let label = element.label, !label.isEmpty, !isContainer { result[id][.text] = label }
    if !element.isEnabled { result[id][.isEnabled] = false }
    if element.value == "1" { result[id][.isOn] = true }
    if element.type == "Slider", let value = element.value?.numbers.first {
      result[id][.value] = element.value?.contains("%") == true ? value / 100 : value
    }
    if element.type == "StatusBar" { result.setInteraction(false, on: id) }
    if element.viewClass.isInert, !element.children.isEmpty { result.setInteraction(true, on: id) }
    guard element.type == "NavigationBar", let parent = result[id].parent else { return }
    let gap = ImportGap(
      "there is a navigation bar, but controllers and so swipe-back are not in the file",
      add: #""controller": {"class": "UINavigationController"}"#)
    result.note(gap, on: parent)
  }

  /// - Returns: Where the content's origin is on the screen.
  private mutating func addContent(of element: AccessibilityElement, to id: ObjectID, frame: Rect) -> Point {
    // A list's background reaches far past its rows, and says nothing of how far it is scrolled.
    let items = element.children.filter { element.type == "ScrollView" || !$0.isBlank }
    var content = items.compactMap(\.extent).reduce(frame) { $0.union($1) }
    if element.type == "Table" { content = Rect(frame.minX, content.minY, frame.width, content.height) }
    result[id][.contentSize] = content.size
    if content.origin != frame.origin { result[id][.contentOffset] = frame.origin - content.origin }
    result.note(.contentSize, on: id)
    return content.origin
  }
}

extension UIClass {
  fileprivate var isPlain: Bool { self === UIClass.view || self === UIClass.window }
}
