import ReplayFormats
import TouchEngine
import UIKitModel

/// What kind of view a line stands for.
extension DumpLine {
  var isWindow: Bool { viewClass(inside: nil).isKind(of: .window) }

  /// Whether its recognizers are UIKit's business, and not the app's.
  var isUIKitsOwn: Bool {
    let appsAddTo = ["UIView", "UILabel", "UIImageView", "UIButton", "UIStackView"]
    return className.hasPrefix("_") || (className.hasPrefix("UI") && !appsAddTo.contains(className))
  }

  /// Whether it shows SwiftUI views of the app's.
  var hostsSwiftUI: Bool { className.contains("UIHostingView") || className.hasSuffix("CellHostingView") }

  /// The class that is printed, or else the one that its name and its fields suggest.
  func viewClass(inside parent: UIClass?) -> UIClass {
    if let stated = description?.stockClass(of: .view), stated !== UIClass.view { return stated }
    let fields = description?.fields ?? [:]
    // An old table's wrapper has an offset, but it is the table that scrolls.
    if fields["contentOffset"] != nil, className != "UITableViewWrapperView" {
      guard fields["dataSource"] != nil else { return fields["text"] != nil ? .textView : .scrollView }
      return className.contains("Collection") || fields["layout"] != nil ? .collectionView : .tableView
    }
    let looksLikeWindow = className.hasSuffix("Window") || fields["layer"]?.contains("UIWindowLayer") == true
    if parent == nil, looksLikeWindow { return .window }
    if className.hasSuffix("Cell"), parent?.isKind(of: .scrollView) == true {
      return parent === UIClass.collectionView ? .collectionCell : .tableCell
    }
    if fields["value"] != nil, className.contains("Slider") { return .slider }
    let isUIKits = className.hasPrefix("_UI") || className.hasPrefix("UI")
    return isUIKits && className.hasSuffix("Button") ? .button : .view
  }

  var isSheetContainer: Bool { className == "UIDropShadowView" && hasRecognizers }

  /// The class of the controller that such a view belongs to, if it is one of UIKit's containers.
  var controllerClass: UIClass? {
    guard className == "UILayoutContainerView" else { return isSheetContainer ? .controller : nil }
    func holds(_ name: String) -> Bool { children.contains { $0.className == name } }
    let isTabs = !holds("UINavigationTransitionView") && (holds("UITabBar") || holds("UITransitionView"))
    return isTabs ? .tabBarController : .navigationController
  }

  /// Cells are listed in the order of their reuse, which would give them other labels in the next dump.
  func childrenInStableOrder(as type: UIClass) -> [DumpLine] {
    let places = children.indices.filter { children[$0].viewClass(inside: type).isCell }
    let cells = places.map { children[$0] }.sorted { ($0.origin.y, $0.origin.x) < ($1.origin.y, $1.origin.x) }
    let shown = cells.filter { !$0.isHidden }
    // In a custom layout cells can overlap, and then their order matters.
    let frames = shown.compactMap { $0.description?.frame }
    let overlap = zip(frames, frames.dropFirst()).contains { !$0.inset(by: Insets(all: 0.5)).intersection($1).isEmpty }
    var ordered = children
    for (place, cell) in zip(places, shown + cells.filter(\.isHidden)) where !overlap { ordered[place] = cell }
    return ordered
  }

  private var origin: Point { description?.frame?.origin ?? .zero }
  private var isHidden: Bool { description?.flag("hidden") == true }
}
