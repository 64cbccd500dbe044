import SceneModel
import TouchEngine
import UIKitModel

/// The settings that only matter where a scene is laid out for a device.
extension StoryboardBuilder {
  private static let maskNames: KeyValuePairs<String, AutoresizingOption> = [
    "flexibleMinX": .flexibleLeftMargin, "widthSizable": .flexibleWidth, "flexibleMaxX": .flexibleRightMargin,
    "flexibleMinY": .flexibleTopMargin, "heightSizable": .flexibleHeight, "flexibleMaxY": .flexibleBottomMargin,
  ]

  mutating func copyLayout(of element: Element, to id: ObjectID) {
    laidOutViews.append((element, id))
    noteGuides(of: element, on: id)
    copyContent(of: element, to: id)
    let mask = Self.maskNames.filter { element.child(key: "autoresizingMask")?.flag($0.key) == true }.map(\.value)
    result[id][.autoresizingMask] = mask.isEmpty ? nil : mask
    let margins = (element.child(key: "directionalLayoutMargins") ?? element.child(key: "layoutMargins"))?.insets
    result[id][.layoutMargins] = margins
    if margins != nil { result[id][.isLayoutMarginsRelativeArrangement] = true }
    if element["spacingType"] == "standard" { result[id][.spacing] = VisualFormat.standardSpacing }
    if result[id][.insetAdjustment] == nil { result[id][.insetAdjustment] = .automatic }
  }

  /// For a view whose frame a container sets, whatever the file says of it.
  mutating func leaveToContainer(_ id: ObjectID, mask: [AutoresizingOption]? = nil) {
    result[id][.translatesAutoresizingMask] = nil
    result[id][.autoresizingMask] = mask
  }

  mutating func layOut(contentView: ObjectID, of id: ObjectID) {
    leaveToContainer(contentView, mask: result[id].type.isCell ? nil : [.flexibleWidth, .flexibleHeight])
    result[id][.contentView] = Reference(to: contentView)
  }

  mutating func layOut(row: ObjectID, from element: Element, in table: ObjectID) {
    leaveToContainer(row)
    result[table][.rows].append(Reference(to: row))
    // The height of one of UIKit's own styles of cell follows from no constraint in the file.
    let hasConstraints = element.subtree.contains { $0.name == "constraint" }
    if !hasConstraints, result[row][.rowHeight] == nil {
      result[row][.rowHeight] = result[row][.frame]?.height.clamped(0, Limits.points)
    }
  }

  // MARK: Controllers

  mutating func layOut(controller: ObjectID, from element: Element, with view: ObjectID) {
    noteGuides(of: element, on: view)
    leaveToContainer(view, mask: [.flexibleWidth, .flexibleHeight])
    guard let edges = element.child(key: "edgesForExtendedLayout") else { return }
    result[controller][.edgesForExtendedLayout] = [.top, .bottom].filter { edges.flag($0.rawValue) == true }
  }

  /// Gives a navigation or a tab bar controller its bar, which it then places.
  mutating func addBar(of container: Element, as controller: ObjectID, to view: ObjectID) throws {
    let isNavigation = result[controller].isKind(of: .navigationController)
    guard isNavigation || result[controller].isKind(of: .tabBarController) else { return }
    let key = isNavigation ? Key.navigationBar : .tabBar
    let stored = container.child(key: key.name)
    let bar =
      try stored.map { try addView($0, to: view, fallback: .zero) }
      ?? result.add(isNavigation ? .navigationBar : .tabBar, to: view, at: container.position)
    leaveToContainer(bar)
    result[controller][key] = Reference(to: bar)
    guard let (screen, child) = screens[view] else { return }
    if isNavigation { pendingBars.append(PendingBar(id: bar, holder: screen)) }
    let refusesLargeTitle = screen.child(key: "navigationItem")?["largeTitleDisplayMode"] == "never"
    if stored?.flag("largeTitles") == true, !refusesLargeTitle { result[controller][.showsLargeTitle] = true }
    guard stored?.flag("translucent") == false, screen.flag("extendedLayoutIncludesOpaqueBars") != true else { return }
    let edges = result[child][.edgesForExtendedLayout] ?? [.top, .bottom]
    result[child][.edgesForExtendedLayout] = edges.filter { $0 != (isNavigation ? .top : .bottom) }
  }

  // MARK: Sizes

  /// Takes a view from the size at which it was stored to its real one. Its subviews follow by their masks.
  mutating func resize(_ id: ObjectID, to frame: Rect) {
    let stored = result[id][.frame]?.standardized.size ?? frame.size
    result[id][.frame] = frame
    for child in result.scene.children(of: id, .view) {
      let own = result[child][.frame] ?? .zero
      let followsMask = result[child][.translatesAutoresizingMask] != false && result[id][.autoresizesSubviews] != false
      let mask = followsMask ? result[child][.autoresizingMask] ?? [] : []
      let isOfController = !result.scene.children(of: child, .controller).isEmpty
      resize(
        child, to: isOfController ? Rect(size: frame.size) : own.autoresized(mask, parentFrom: stored, to: frame.size))
    }
  }
}
