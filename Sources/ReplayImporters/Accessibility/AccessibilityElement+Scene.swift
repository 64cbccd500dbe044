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
      try builder.addWindow(window)
    }
    var imported = builder.finish()
    imported.scene.unknowns.whole = "an accessibility tree has no recognizers, alpha or true front-to-back order"
    return imported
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
