import TouchEngine

/// An accessibility tree is not a view tree: its order is not front to back, and children stray outside their parents.
/// So a plain container that would cover something lets touches through, and one with strays is widened to reach them.
extension AccessibilityElement {
  private static let classNames: [String: String] = [
    "Button": "UIButton", "Key": "UIButton", "Link": "UIButton", "Tab": "UIButton", "RadioButton": "UIButton",
    "Switch": "UISwitch", "CheckBox": "UISwitch", "Toggle": "UISwitch", "Slider": "UISlider", "Stepper": "UIStepper",
    "SegmentedControl": "UISegmentedControl", "PageIndicator": "UIPageControl", "TextField": "UITextField",
    "SecureTextField": "UITextField", "SearchField": "UITextField", "TextView": "UITextView", "TextArea": "UITextView",
    "ScrollView": "UIScrollView", "Table": "UITableView", "CollectionView": "UICollectionView",
    "Cell": "UITableViewCell",
    "StaticText": "UILabel", "Heading": "UILabel", "Image": "UIImageView", "NavigationBar": "UINavigationBar",
    "TabBar": "UITabBar", "Toolbar": "UIToolbar", "Picker": "UIPickerView", "DatePicker": "UIDatePicker",
  ]

  private var viewClass: UIClass { Self.classNames[type].flatMap(UIClass.named) ?? .view }
  private var isInFront: Bool { ["NavigationBar", "TabBar", "Toolbar", "Keyboard", "Alert", "Sheet"].contains(type) }

  /// Everything that it and its descendants cover. What a scroll view holds is out of reach beyond its frame.
  private var extent: Rect? {
    let own = frame.flatMap {
      $0.isEmpty || !($0.maxX - $0.minX + $0.maxY - $0.minY < 1e9) || abs($0.minX + $0.minY) > 1e9 ? nil : $0
    }
    if viewClass.isKind(of: .scrollView) { return own }
    return children.compactMap(\.extent).reduce(own) { $0?.union($1) ?? $1 }
  }

  func scene() throws -> ImportedScene {
    guard let screen = frame.flatMap({ $0.isEmpty ? nil : $0 }) ?? extent else {
      throw Diagnostic("no element here has a frame", at: position)
    }
    var builder = Builder()
    let windows = children.filter { $0.type == "Window" }
    var loose =
      type == "Application" ? self : AccessibilityElement(type: "Window", position: position, children: [self])
    if type == "Window" { loose = self }
    (loose.children, loose.identifier, loose.label) = (loose.children.filter { $0.type != "Window" }, nil, nil)
    loose.frame = Rect(0, 0, screen.maxX.clamped(0, 1e9), screen.maxY.clamped(0, 1e9))
    for var window in windows + (loose.children.isEmpty && !windows.isEmpty ? [] : [loose]) {
      let isOverlay = !builder.result.scene.windows.isEmpty
      window.frame = window.frame ?? loose.frame
      let id = try builder.add(window, as: .window, to: nil, origin: .zero, isSeeThrough: isOverlay)
      builder.result.scene.windows.append(id)
      if isOverlay, !window.isVisible { builder.result.setInteraction(false, on: id) }
    }
    builder.finish()
    return builder.result
  }

  private struct Builder {
    var result: ImportedScene = ImportedScene()
    private var named: [(name: String, id: ObjectID)] = []

    mutating func add(
      _ element: AccessibilityElement, as type: UIClass, to parent: ObjectID?, origin: Point, isSeeThrough: Bool
    ) throws -> ObjectID {
      let id = try result.add(type, className: nil, to: parent, at: element.position)
      let frame =
        element.frame.flatMap {
          ($0.minX + $0.maxX + $0.minY + $0.maxY).magnitude < 1e9 && $0.width + $0.height < 1e9 ? $0 : nil
        } ?? element.extent ?? Rect(origin: origin, size: .zero)
      result.scene[id]["frame"] = .rect(Rect(origin: frame.origin - origin, size: frame.size))
      describe(element, on: id)
      let isPlain = type === UIClass.view || type === UIClass.window
      let isNamedLeaf = element.identifier != nil && element.children.isEmpty && element.isVisible
      let isInControl =
        parent.map { result.scene.ancestry(of: $0).contains { result.scene[$0].type.isKind(of: .control) } } ?? false
      var contentOrigin = frame.origin
      if type.isKind(of: .scrollView) {
        contentOrigin = addContent(of: element, to: id, frame: frame)
      } else if isPlain, let all = element.extent, all.union(frame) != frame.union(frame), parent != nil {
        let reach = Insets(all.minY - frame.minY, all.minX - frame.minX, frame.maxY - all.maxY, frame.maxX - all.maxX)
        (result.scene[id]["hitInsets"], result.scene[id]["passesThrough"]) = (.insets(reach), .bool(true))
      }
      // Such a tree does not say which views inside a control take touches, and one that did would kill the control.
      let isInertContainer = ["UILabel", "UIImageView"].contains(type.name) && !element.children.isEmpty
      let leavesTouchToControl = isInControl && (isPlain || isInertContainer)
      if leavesTouchToControl || (isPlain && isSeeThrough && !isNamedLeaf) {
        result.scene[id]["passesThrough"] = .bool(true)
      }
      var covered: Rect?
      for child in element.children.filter({ !$0.isInFront }) + element.children.filter(\.isInFront) {
        let covers = child.frame.flatMap { covered?.intersection($0).isEmpty } == false
        let childClass =
          child.type == "Cell" && type === UIClass.collectionView ? UIClass.collectionCell : child.viewClass
        let added = try add(
          child, as: childClass, to: id, origin: contentOrigin,
          isSeeThrough: ((isSeeThrough && isPlain) || covers) && !child.isInFront)
        // What is in an off-screen cell keeps the frame that it last had on the screen.
        if !child.isVisible, !isPlain, !type.isKind(of: .scrollView), child.frame?.intersection(frame).isEmpty == true {
          result.scene[added]["isHidden"] = .bool(true)
        }
        if let area = child.frame, !area.isEmpty { covered = covered?.union(area) ?? area }
      }
      return id
    }

    private mutating func describe(_ element: AccessibilityElement, on id: ObjectID) {
      // A container's name is often just the labels inside it run together, which would not last.
      if let name = element.identifier, !name.isEmpty,
        element.type != "Other" || element.children.isEmpty || name != element.label
      {
        named.append((name, id))
      }
      if element.type != "Other" || element.children.isEmpty {
        result.scene[id]["text"] = element.label.flatMap { $0.isEmpty ? nil : .string($0) }
      }
      if !element.isEnabled { result.scene[id]["isEnabled"] = .bool(false) }
      if element.value == "1" { result.scene[id]["isOn"] = .bool(true) }
      if element.type == "Slider", let value = element.value?.numbers.first {
        result.scene[id]["value"] = .number(element.value?.contains("%") == true ? value / 100 : value)
      }
      if element.type == "StatusBar" { result.setInteraction(false, on: id) }
      if element.viewClass.name == "UILabel" || element.type == "Image", !element.children.isEmpty {
        result.setInteraction(true, on: id)
      }
      guard element.type == "NavigationBar", let parent = result.scene[id].parent else { return }
      let patch = #""controller": {"class": "UINavigationController"}"#
      result.note(
        ImportedScene.Gap(
          problem: "there is a navigation bar, but controllers and so swipe-back are not in the file", patch: patch,
          key: nil), on: parent)
    }

    /// - Returns: Where the content's origin is on the screen.
    private mutating func addContent(of element: AccessibilityElement, to id: ObjectID, frame: Rect) -> Point {
      var content = element.children.compactMap(\.extent).reduce(frame) { $0.union($1) }
      if element.type == "Table" { content = Rect(frame.minX, content.minY, frame.width, content.height) }
      result.scene[id]["contentSize"] = .size(content.size)
      if content.origin != frame.origin { result.scene[id]["contentOffset"] = .point(frame.origin - content.origin) }
      result.note(.contentSize, on: id)
      return content.origin
    }

    /// Names repeat. Of those that share one, a control or a cell gets it before a label or a container.
    mutating func finish() {
      var taken: Set<String> = []
      func isMinor(_ id: ObjectID) -> Bool {
        ["UIView", "UILabel", "UIImageView", "UINavigationBar"].contains(result.scene[id].type.name)
      }
      for (name, id) in named.filter({ !isMinor($0.id) }) + named.filter({ isMinor($0.id) })
      where taken.insert(name).inserted { result.name(id, name) }
      let gap = ImportedScene.Gap.recognizers(
        "an accessibility tree has no recognizers, alpha or true front-to-back order")
      result.note(gap, on: result.scene.windows[0])
    }
  }
}
