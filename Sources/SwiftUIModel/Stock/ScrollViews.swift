import TouchEngine
import UIKitModel

/// `ScrollView`.
package struct ScrollValue: ViewValue {
  static var className: String { "HostingScrollView" }

  let axes: [Axis]
  let content: any ViewValue
  let origin: Origin

  package init(along axes: [Axis], _ content: any ViewValue, at origin: Origin) {
    self.axes = axes
    self.content = content
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { ScrollBox(self, in: graph) }
}

/// A box that shows one of UIKit's scroll views.
protocol Scroller: Box {
  var scrollView: ScrollView { get }
  /// Where the view with that id is in the content; nil if none has been placed.
  func frame(ofViewWithKey key: String) -> Rect?
}

extension Scroller {
  /// Each scroll renders the tree again, for its lazy containers and its geometry.
  func makeScrollView<Kind: ScrollView>(_ type: UIClass, className: String, at origin: Origin) -> Kind {
    let scrollView: Kind = world.make(type, className: className, at: origin.place)
    scrollView.when(.scrollViewDidScroll) { [weak self] in self?.graph.setNeedsRender() }
    return scrollView
  }

  /// Shows the scroll view, which reaches under the bars along its axes and keeps its content clear of them.
  func showScrollView(in frame: Rect, along axes: [Axis], on stage: Stage) {
    let edges: Edges = axes.reduce([]) { $0.union($1 == .vertical ? [.top, .bottom] : [.leading, .trailing]) }
    let extended = stage.safeArea.extending(frame, at: edges)
    let axesAtStart = scrollView.pan?.state == .possible ? Axis.allCases.filter(scrollView.isAtStart) : []
    stage.host(scrollView, at: extended, safeArea: .zero)
    let insets = Insets(from: extended, to: frame)
    if exchange(&scrollView.contentInset, with: insets) != insets {
      for axis in axesAtStart { scrollView.contentOffset[axis] = scrollView.limits(axis).lower + 0 }
    }
    let isOn = environment.isScrollEnabled && environment.isEnabled
    if scrollView.isScrollEnabled != isOn { scrollView.isScrollEnabled = isOn }
    scrollView.alwaysBounceVertical = axes.contains(.vertical)
    scrollView.alwaysBounceHorizontal = axes.contains(.horizontal)
    scrollView.keyboardDismissMode = environment.keyboardDismissMode
    if axes.contains(.vertical), environment.refresh != nil, scrollView.refreshControl == nil { addRefreshControl() }
  }

  private func addRefreshControl() {
    let control: RefreshControl = world.make(.refreshControl, at: scrollView.place)
    let action = Action(token: ObjectIdentifier(control)) { [weak self, unowned control] _ in
      self?.environment.refresh? { control.endRefreshing() }
    }
    control.addAction(action, for: [.valueChanged])
    scrollView.refreshControl = control
  }
}

private final class ScrollBox: ValueBox<ScrollValue>, Scroller {
  private(set) lazy var scrollView: ScrollView = makeScrollView(
    .scrollView, className: ScrollValue.className, at: value.origin)
  private lazy var contentHost: RegionHost = world.makeRegionHost(in: scrollView)

  private var layout: StackLayout { StackLayout(of: members, along: .vertical) }

  override func updateContent() {
    let content = EnvironmentChange(value.content) { environment in
      environment.isInListRow = false
      environment.isPagingEnabled = false
      environment.refresh = nil
    }
    hold(content, stackedAlong: .vertical)
  }

  override func measure(_ offer: Proposal) -> Size {
    let content = layout.size(for: inner(offer))
    return Size { value.axes.contains($0) ? offer[$0] ?? content[$0] : content[$0] }
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let size = layout.size(for: inner(offer)).finite
    showScrollView(in: frame, along: value.axes, on: stage)
    scrollView.isPagingEnabled = environment.isPagingEnabled
    scrollView.contentSize = size
    contentHost.frame = Rect(size: size)
    let visible = scrollView.bounds.inset(by: scrollView.contentInset)
    Stage.fill(contentHost, safeArea: .none, visible: visible) {
      layout.place(in: Rect(size: size), offered: inner(offer), on: $0)
    }
  }

  func frame(ofViewWithKey key: String) -> Rect? {
    all(Box.self).first { ($0.ownTrait as? Tag)?.key == key }?.lastFrame
  }

  private func inner(_ offer: Proposal) -> Proposal { value.axes.reduce(offer) { $0.with(nil, along: $1) } }
}

extension World {
  /// A container for regions, inside one of UIKit's views.
  func makeRegionHost(in holder: View) -> RegionHost {
    let host: RegionHost = make(.regionHost, className: "PlatformGroupContainer", at: holder.place)
    host.isMultipleTouchEnabled = true
    holder.add(host)
    return host
  }
}

extension ViewGraph {
  /// `ScrollViewProxy.scrollTo`. It moves at once, when the next layout is over.
  /// - Parameters:
  ///   - key: The view's id.
  ///   - anchor: The point of the view that goes to the same point of what is in sight; nil to move as little as may be.
  package func scroll(toViewWithKey key: String, anchor: Alignment?) {
    setNeedsRender()
    afterLayout { [unowned self] in
      for scroller in root?.all((any Scroller).self).reversed() ?? [] {
        if let frame = scroller.frame(ofViewWithKey: key) { return scroller.scrollView.reveal(frame, at: anchor) }
      }
      let grown = root?.all((any LazyContainer).self).filter { $0.window.double() } ?? []
      if !grown.isEmpty { scroll(toViewWithKey: key, anchor: anchor) }
    }
  }
}

extension ScrollView {
  fileprivate func reveal(_ frame: Rect, at anchor: Alignment?) {
    let visible = bounds.inset(by: contentInset)
    for axis in Axis.allCases {
      let toStart = frame.start(axis) - visible.start(axis)
      let toEnd = frame.end(axis) - visible.end(axis)
      let shift =
        anchor.map { toStart + (toEnd - toStart) * $0[axis] } ?? 0.clamped(min(toStart, toEnd), max(toStart, toEnd))
      contentOffset[axis] = (contentOffset[axis] + shift).clamped(limits(axis).lower, limits(axis).upper)
    }
  }
}
