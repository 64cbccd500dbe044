import TouchEngine
import UIKitModel

/// What a screen's views say of its bars, as an annotation.
package enum BarSetting {
  case hasTitle
  case isTitleLarge(Bool)
  case hidesBackButton(Bool)
  case hidesNavigationBar(Bool)
  case hidesTabBar(Bool)
  /// `toolbar`: views, each of which may have a `BarPlacement`.
  case items(any ViewValue)
}

/// Where a `ToolbarItem` goes.
package enum BarPlacement: CaseIterable, Trait {
  case leading, middle, trailing, bottom
  /// Above the keyboard, where the model shows nothing.
  case nowhere
}

/// One screen of a navigation stack, with its bar items.
final class NavigationScreen {
  let hosted: HostedScreen
  private var environment: ViewEnvironment = ViewEnvironment()
  private var settings: [BarSetting] = []
  /// A hosting view for each place in the bars, made once the screen has a `toolbar`.
  private var itemViews: [BarPlacement: HostingView] = [:]

  init(in world: World, at place: AppGap.Place) {
    hosted = HostedScreen(className: "NavigationStackHostingController", in: world, at: place)
  }

  func show(_ content: any ViewValue, in environment: ViewEnvironment) {
    self.environment = environment.forNewScreen
    hosted.show(content, in: environment)
  }

  func end() {
    hosted.end()
    for placement in BarPlacement.allCases { itemViews[placement]?.graph.end() }
  }

  /// Called after each render. Of two settings the inner one wins.
  func readSettings() {
    settings = hosted.root?.annotations(BarSetting.self) ?? []
    var toolbars: [any ViewValue] = []
    var hidesBackButton = false
    for setting in settings {
      if case .hidesBackButton(let hides) = setting { hidesBackButton = hides }
      if case .hidesTabBar(let hides) = setting { hosted.controller.hidesBottomBarWhenPushed = hides }
      if case .items(let items) = setting { toolbars.append(items) }
    }
    hosted.controller.hidesBackButton = hidesBackButton
    guard !toolbars.isEmpty || !itemViews.isEmpty else { return }
    for placement in BarPlacement.allCases where placement != .nowhere {
      itemView(at: placement).graph.show(BarItems(placement: placement, content: GroupValue(toolbars)), in: environment)
    }
  }

  func showBar(in stack: NavigationController) {
    var isHidden = false
    var hasTitle = false
    var isLarge = true
    for setting in settings {
      if case .hidesNavigationBar(let hides) = setting { isHidden = hides }
      if case .hasTitle = setting { hasTitle = true }
      if case .isTitleLarge(let large) = setting { isLarge = large }
    }
    if stack.isNavigationBarHidden != isHidden { stack.isNavigationBarHidden = isHidden }
    if stack.showsLargeTitle != (hasTitle && isLarge) { stack.showsLargeTitle.toggle() }
    if let bar = stack.navigationBar as? ItemBar {
      bar.leftItems = items(at: .leading)
      bar.rightItems = items(at: .trailing)
      bar.titleItem = items(at: .middle).first
    }
    let bottomItems = items(at: .bottom)
    if stack.isToolbarHidden != bottomItems.isEmpty { stack.isToolbarHidden.toggle() }
    if !bottomItems.isEmpty { (stack.toolbar as? ItemBar)?.leftItems = bottomItems }
  }

  private func items(at placement: BarPlacement) -> [ItemBar.Item] {
    guard let view = itemViews[placement], view.graph.size(fitting: .unspecified).width > 0 else { return [] }
    return [.custom(Unowned(view))]
  }

  private func itemView(at placement: BarPlacement) -> HostingView {
    let view = itemViews[placement] ?? HostingView.make(in: hosted.view.world, at: hosted.view.place)
    view.layout.imposedSafeArea = .zero
    itemViews[placement] = view
    return view
  }
}

/// A `ToolbarItem`. It is built only in the part of the bar in which it goes.
package struct BarItemValue: ViewValue {
  let placement: BarPlacement
  let content: any ViewValue

  package init(_ content: any ViewValue, at placement: BarPlacement) {
    self.placement = placement
    self.content = content
  }

  package func makeNode(in graph: ViewGraph) -> Node { BarItemNode(self, in: graph) }
}

private final class BarItemNode: WrapperNode<BarItemValue> {
  override func update(in environment: ViewEnvironment) {
    let isHere = environment.barPlacement == value.placement
    show(isHere ? value.content.modified(by: value.placement) : GroupValue(), in: environment)
  }
}

/// Those of a screen's items that go in one place. One that says nothing goes at the trailing edge.
private struct BarItems: ViewValue {
  let placement: BarPlacement
  let content: any ViewValue

  func makeNode(in graph: ViewGraph) -> Node { BarItemsBox(self, in: graph) }
}

private final class BarItemsBox: ValueBox<BarItems> {
  private static var spacing: Double { 16 }

  private var layout: StackLayout {
    let own = members.filter { $0.traits(BarPlacement.self).first ?? .trailing == value.placement }
    return StackLayout(of: own, along: .horizontal, spacing: Self.spacing)
  }

  override func updateContent() {
    hold(EnvironmentChange(value.content) { [value] in $0.barPlacement = value.placement }, stackedAlong: .horizontal)
  }

  override func measure(_ offer: Proposal) -> Size {
    let size = layout.size(for: offer)
    guard value.placement == .bottom, size.width > 0 else { return size }
    return Size(world.screen.width - 2 * Self.spacing, size.height)
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    layout.place(in: frame.placing(layout.size(for: offer).finite, at: .center), offered: offer, on: stage)
  }
}
