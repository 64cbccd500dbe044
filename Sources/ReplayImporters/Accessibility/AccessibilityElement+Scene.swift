import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

extension AccessibilityElement {
  private static let classNames: [String: String] = [
    "Button": "UIButton", "Key": "UIButton", "Link": "UIButton", "Tab": "UIButton", "RadioButton": "UIButton",
    "Switch": "UISwitch", "CheckBox": "UISwitch", "Toggle": "UISwitch", "Slider": "UISlider", "Stepper": "UIStepper",
    "SegmentedControl": "UISegmentedControl", "PageIndicator": "UIPageControl", "TextField": "UITextField",
    "SecureTextField": "UITextField", "SearchField": "UITextField", "TextView": "UITextView", "TextArea": "UITextView",
    "ScrollView": "UIScrollView", "Table": "UITableView", "CollectionView": "UICollectionView",
    "Cell": "UITableViewCell", "StaticText": "UILabel", "Heading": "UILabel", "Image": "UIImageView",
    "NavigationBar": "UINavigationBar", "TabBar": "UITabBar", "Toolbar": "UIToolbar", "Picker": "UIPickerView",
    "DatePicker": "UIDatePicker",
  ]

  var viewClass: UIClass { Self.classNames[type].flatMap(UIClass.named) ?? .view }
  var isInFront: Bool { ["NavigationBar", "TabBar", "Toolbar", "Keyboard", "Alert", "Sheet"].contains(type) }

  var holdsVisibleKeyboard: Bool { type == "Keyboard" ? isVisible : children.contains(where: \.holdsVisibleKeyboard) }

  /// Whether it and all that it holds are nameless containers, as a list's background is.
  var isBlank: Bool { type == "Other" && identifier == nil && label == nil && children.allSatisfy(\.isBlank) }

  /// Everything that it and its descendants cover. What a scroll view holds is out of reach beyond its frame.
  var extent: Rect? {
    let own = frame.flatMap { $0.isPlausible && !$0.isEmpty ? $0 : nil }
    if viewClass.isKind(of: .scrollView) { return own }
    return children.compactMap(\.extent).reduce(own) { $0?.union($1) ?? $1 }
  }

  func scene() throws -> ImportedScene {
    guard let area = frame.flatMap({ $0.isEmpty ? nil : $0 }) ?? extent else {
      throw Diagnostic("no element here has a frame", at: position)
    }
    let screen = Rect(0, 0, area.maxX.clamped(0, Limits.points), area.maxY.clamped(0, Limits.points))
    var builder = AccessibilityBuilder()
    for var window in windows(on: screen) {
      window.frame = window.frame ?? screen
      window.dockKeyboard(on: screen)
      try builder.addWindow(window)
    }
    var imported = builder.finish()
    if let remark { imported.remarks.append(remark) }
    imported.scene.unknowns.whole = "an accessibility tree has no recognizers, alpha or true front-to-back order"
    return imported
  }

  /// The `Keyboard` element has only the keys. The panel around them, with the bar above and the strip below, takes
  /// every touch down to the bottom of the screen. So the outermost container that is not full height stands for it.
  private mutating func dockKeyboard(on screen: Rect) {
    guard let index = children.firstIndex(where: \.holdsVisibleKeyboard) else { return }
    isVisible = true
    guard let panel = children[index].frame, panel.minY > screen.minY else {
      return children[index].dockKeyboard(on: screen)
    }
    children[index].type = "Keyboard"
    let tallestStrip = 100.0
    let isDocked = panel.width >= screen.width && (0...tallestStrip).contains(screen.maxY - panel.maxY)
    if isDocked { children[index].frame = Rect(panel.minX, panel.minY, panel.width, screen.maxY - panel.minY) }
  }

  /// Its windows, and one more for whatever is in none.
  private func windows(on screen: Rect) -> [AccessibilityElement] {
    let windows = children.filter { $0.type == "Window" }
    let isRoot = type == "Application" || type == "Window"
    var loose = isRoot ? self : AccessibilityElement(type: "Window", position: position, children: [self])
    loose.children.removeAll { $0.type == "Window" }
    loose.identifier = nil
    loose.label = nil
    loose.frame = screen
    return loose.children.isEmpty && !windows.isEmpty ? windows : windows + [loose]
  }
}

extension Rect {
  /// Drivers print huge or infinite numbers for an element that has no place.
  var isPlausible: Bool { width + height < Limits.points && abs(minX + minY) < Limits.points }
}
