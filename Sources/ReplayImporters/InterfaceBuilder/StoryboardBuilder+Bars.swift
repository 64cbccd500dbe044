import SceneModel
import TouchEngine
import UIKitModel

/// Bars and their items. A file stores no frame for an item, so they are placed as a running bar would place them.
extension StoryboardBuilder {
  /// A bar whose items are still to be added.
  struct PendingBar {
    let id: ObjectID
    /// The element that lists the items: the bar itself, or the controller that is shown under it.
    let holder: Element
  }

  /// For a file that keeps its stored frames.
  mutating func addStoredBar(of container: Element, to view: ObjectID, above screen: Element?) throws {
    if container.name == "tabBarController" { return try addStoredTabBar(of: container, to: view) }
    guard container.name == "navigationController", container.flag("navigationBarHidden") != true else { return }
    let stored = container.child(key: "navigationBar")
    guard let stored, stored.frame?.isEmpty == false || screen?.hasNavigationItems == true else { return }
    let bar = try addView(stored, to: view, fallback: nil)
    if stored.frame?.isEmpty != false {
      let width = result[view][.frame]?.width ?? 0
      result[bar][.frame] = Rect(0, storyboard.storedDevice.safeArea.top, width, BarLayout.height)
    }
    if let screen { pendingBars.append(PendingBar(id: bar, holder: screen)) }
  }

  /// The frame that a file has for a tab bar is not where the bar is on the screen.
  private mutating func addStoredTabBar(of container: Element, to view: ObjectID) throws {
    let content = result[view][.frame]?.size ?? .zero
    // The view of a tab that does not go under the bar is stored without the bar's height.
    let isOnDevice = content.width == storyboard.storedScreen.width && storyboard.document.child("device") != nil
    let screen = isOnDevice ? storyboard.storedScreen : content
    let height = TabBar.height + (isOnDevice ? storyboard.storedDevice.safeArea.bottom : 0)
    let bar =
      try container.child(key: "tabBar").map { try addView($0, to: view, fallback: .zero) }
      ?? result.add(.tabBar, to: view, at: container.position)
    result[view][.frame] = Rect(size: screen)
    result[bar][.frame] = Rect(0, screen.height - height, screen.width, height)
  }

  /// They come after all else, so that no item takes an id that a view of the content would have had.
  mutating func addBarItems() throws {
    while let bar = pendingBars.popLast() {
      let isToolbar = bar.holder.name == "toolbar"
      let left = isToolbar ? bar.holder.toolbarItems : bar.holder.leftBarItems
      let right = bar.holder.rightBarItems
      let title = bar.holder.navigationItem?.child(key: "titleView")
      if !isToolbar, !bar.holder.toolbarItems.isEmpty { result.note(.toolbarItems, on: bar.id) }
      guard !(left + right).isEmpty || title != nil else { continue }
      let width = width(ofBar: bar.id)
      let places = BarLayout(
        width: width, left: left.map(\.sizeInBar), right: right.map(\.sizeInBar), title: title?.sizeInBar)
      for (item, frame) in zip(left, places.left) { try add(item, to: bar.id, at: frame, mask: [.flexibleRightMargin]) }
      for (item, frame) in zip(right, places.right) {
        try add(item, to: bar.id, at: frame, mask: [.flexibleLeftMargin])
      }
      if let title, let frame = places.title {
        try add(title, to: bar.id, at: frame, mask: [.flexibleLeftMargin, .flexibleRightMargin])
      }
    }
  }

  /// A bar that layout will place may have been stored with no size, from which its items could not follow it.
  private mutating func width(ofBar bar: ObjectID) -> Double {
    if let frame = result[bar][.frame], !frame.isEmpty { return frame.width }
    result[bar][.frame] = Rect(0, 0, storyboard.storedScreen.width, BarLayout.height)
    return storyboard.storedScreen.width
  }

  private mutating func add(_ item: Element, to bar: ObjectID, at frame: Rect, mask: [AutoresizingOption]) throws {
    guard !item.isSpaceInBar, frame.isPlausible else { return }
    let id = try item.viewInBar.map { try addView($0, to: bar, fallback: frame) } ?? addButton(item, to: bar)
    result[id][.frame] = frame
    if isLayingOut { leaveToContainer(id, mask: mask) }
    result.note(.frame("its place in the bar is estimated"), on: id)
    // With ids of their own, they leave the labels of the content's views as they would be without them.
    nameAll(from: id, as: item["userLabel"] ?? item["title"] ?? item["systemItem"] ?? item["key"] ?? "barItem")
  }

  private mutating func addButton(_ item: Element, to bar: ObjectID) throws -> ObjectID {
    let id = try result.add(.button, className: "_UIButtonBarButton", to: bar, at: item.position)
    copyAttributes(of: item, to: id)
    result[id][.text] = item.string("title")
    controls.append((item, id))
    return id
  }

  private mutating func nameAll(from view: ObjectID, as name: String) {
    if result[view].id == nil { result.name(view, name) }
    for child in result.scene.children(of: view, .view) + result.scene.children(of: view, .recognizer) {
      nameAll(from: child, as: "\(name.prefix(60))_\(result[child].className)")
    }
  }
}

extension Element {
  fileprivate var hasNavigationItems: Bool { !(leftBarItems + rightBarItems + viewsInBars).isEmpty }
  fileprivate var isSpaceInBar: Bool { self["systemItem"]?.hasSuffix("Space") == true }
  /// Nil for one of UIKit's own buttons.
  fileprivate var viewInBar: Element? { name == "barButtonItem" ? child(key: "customView") : self }

  /// Nil for a flexible space.
  fileprivate var sizeInBar: Size? {
    if self["systemItem"] == "flexibleSpace" { return nil }
    if isSpaceInBar { return Size(number("width")?.clamped(0, Limits.points) ?? 0, 0) }
    return viewInBar?.frame?.standardized.size ?? BarLayout.estimatedSize(ofButtonTitled: string("title"))
  }
}

extension ImportGap {
  fileprivate static let toolbarItems: ImportGap = .subviews("the screen's toolbar items are left out")
}
