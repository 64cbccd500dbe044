import TouchEngine
import UIKitModel

/// `TabView`.
package struct TabViewValue: ViewValue {
  let content: any ViewValue
  let origin: Origin
  /// The key of the tag that the app has selected, and what selects another. Nil if it has no binding.
  package var selection: (key: String?, set: (any Opaque) -> Void)?

  package init(_ content: any ViewValue, at origin: Origin) {
    self.content = content
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { TabViewNode(self, in: graph) }
}

/// `tabItem`.
package struct TabItem: Trait {
  let label: any ViewValue

  package init(_ label: any ViewValue) { self.label = label }
}

/// The style, which decides what kind of box it is, comes from the environment.
private final class TabViewNode: WrapperNode<TabViewValue> {
  private struct Styled: ViewValue {
    let tabs: TabViewValue
    let isPaged: Bool

    func makeNode(in graph: ViewGraph) -> Node { isPaged ? PagesBox(self, in: graph) : TabsBox(self, in: graph) }
  }

  override func update(in environment: ViewEnvironment) {
    var inner = environment
    inner.isTabViewPaged = false
    inner.isInListRow = false
    let styled = Styled(tabs: value, isPaged: environment.isTabViewPaged)
    show(KeyedValue(styled, key: String(styled.isPaged)), in: inner)
  }

  /// What the two styles share: one of their views is selected.
  private class SelectingBox: ValueBox<Styled> {
    private var ownIndex: Int = 0

    var selectedIndex: Int {
      guard let key = value.tabs.selection?.key else { return min(ownIndex, max(0, members.count - 1)) }
      return members.firstIndex { $0.tag?.key == key } ?? min(ownIndex, max(0, members.count - 1))
    }

    override func updateContent() { hold(value.tabs.content) }

    func select(_ index: Int) {
      ownIndex = index
      if members.indices.contains(index), let tag = members[index].tag { value.tabs.selection?.set(tag.value) }
      graph.setNeedsRender()
    }
  }

  /// With the page style it is a scroll view that pages sideways.
  private final class PagesBox: SelectingBox, Scroller {
    private(set) lazy var scrollView: ScrollView = makePager()
    private lazy var contentHost: RegionHost = world.makeRegionHost(in: scrollView)
    /// The page that the offset was last set for, and its width.
    private var shown: (index: Int, width: Double)?

    override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
      showScrollView(in: frame, along: [.horizontal], on: stage)
      scrollView.contentSize = Size(frame.width * Double(members.count), frame.height)
      contentHost.frame = Rect(size: scrollView.contentSize)
      if shown?.index != selectedIndex || shown?.width != frame.width {
        shown = (selectedIndex, frame.width)
        scrollView.contentOffset = Point(Double(selectedIndex) * frame.width, 0)
      }
      Stage.fill(contentHost, safeArea: .none, visible: scrollView.bounds) { stage in
        for (index, page) in members.enumerated() where abs(index - selectedIndex) <= 1 {
          let room = Rect(origin: Point(Double(index) * frame.width, 0), size: frame.size)
          page.place(in: room, at: .center, offering: Proposal(frame.size), on: stage)
        }
      }
    }

    func frame(ofViewWithKey key: String) -> Rect? { nil }

    private func makePager() -> ScrollView {
      let pager: ListView = makeScrollView(.collectionView, className: "PagingCollectionView", at: value.tabs.origin)
      pager.isPagingEnabled = true
      for hook in [Hook.scrollViewDidEndDecelerating, .scrollViewDidEndDragging] {
        pager.when(hook) { [weak self] in self?.didSettle() }
      }
      return pager
    }

    private func didSettle() {
      let page = scrollView.contentOffset.x / scrollView.bounds.width
      guard abs(page - page.rounded()) < 0.01, page.rounded().saturatedInt != selectedIndex else { return }
      shown?.index = page.rounded().saturatedInt
      select(page.rounded().saturatedInt)
    }
  }

  /// Otherwise the selected view stands above one of UIKit's tab bars.
  private final class TabsBox: SelectingBox {
    private lazy var bar: TabBar = makeBar()
    private var titles: [String] = []

    override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
      let page = members.indices.contains(selectedIndex) ? members[selectedIndex] : nil
      let hidesBar = page?.all(NavigationStackBox.self).first?.hidesTabBar == true
      let room = frame.inset(by: Insets(0, 0, hidesBar ? 0 : TabBar.height, 0))
      let whole = stage.safeArea.extending(frame)
      var inner = stage
      inner.safeArea = SafeArea(inner: room, outer: whole)
      page?.place(in: room, at: .center, offering: Proposal(room.size), on: inner)
      guard !hidesBar else { return }
      stage.show(bar, at: whole.slice(from: room.maxY, length: whole.maxY - room.maxY, along: .vertical))
      if titles.count != members.count { nameTabs() }
    }

    private func nameTabs() {
      titles = members.map { member in
        let label = member.traits(TabItem.self).first?.label ?? GroupValue()
        return commands(in: ButtonValue(label, .action {}, titled: "", at: .nowhere), environment: environment)[0].title
      }
      bar.setItems(titles.map { ($0, true) })
    }

    private func makeBar() -> TabBar {
      let made: TabBar = world.make(.tabBar, at: value.tabs.origin.place)
      made.onTap = { [weak self, unowned made] index in
        made.world.trace.report(SystemEvent("tabSelected"), on: made) { self?.select(index) }
      }
      return made
    }
  }
}
