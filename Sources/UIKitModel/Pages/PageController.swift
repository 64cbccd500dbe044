import TouchEngine

/// `UIPageViewController` in its scroll style: a paging scroll view that rests on the middle of three slots.
///
/// A page is a view, which in an app's code has a controller. A scene that names no `pages` gets only the pan.
package final class PageController: ViewController, ScrollOwner {
  private enum Side: Double, CaseIterable {
    case before = -1
    case after = 1
  }

  var axis: Axis = .horizontal
  /// In an app's code, whether it has a data source.
  package var canTurn: Bool = true { didSet { scrollView?.isScrollEnabled = canTurn } }
  package private(set) unowned var page: View?
  fileprivate var statedPages: [Unowned<View>] = []
  /// As they were when the drag began.
  private var neighbours: [Side: Unowned<View>] = [:]
  /// The side that the drag has uncovered.
  private var uncovered: Side?
  private var isTurning: Bool = false

  private var scrollView: ScrollView? { part(.queue) as? ScrollView }
  private var length: Double { scrollView?.bounds.size[axis] ?? 0 }

  // MARK: Setting up

  override package func loadStockView() -> View {
    let view = super.loadStockView()
    addScrollView(to: view)
    return view
  }

  override package func didLoad() {
    super.didLoad()
    // A dump has UIKit's own.
    guard let view, !view.subviews.contains(where: { $0.className.hasSuffix(Part.queue.type.name) }) else { return }
    addScrollView(to: view)
    for page in statedPages { page.object.removeFromSuperview() }
    guard statedPages.isEmpty else { return show(statedPages[0].object) }
    scrollView?.isUserInteractionEnabled = false
    scrollView?.pan?.extraDepth = 1
    scrollView?.pan.map(view.add)
  }

  private func addScrollView(to view: View) {
    guard let scrollView = partMadeOnDemand(.queue) as? ScrollView else { return }
    scrollView.isPagingEnabled = true
    scrollView.isScrollEnabled = canTurn
    view.add(scrollView, at: 0)
    layOutBars()
  }

  override func layOutBars() {
    guard let view, let scrollView, !isTurning else { return }
    scrollView.frame = Rect(size: view.bounds.size)
    scrollView.contentSize = view.bounds.size
    scrollView.contentSize[axis] *= 3
    scrollView.contentInset = .zero
    scrollView.alwaysBounceHorizontal = axis == .horizontal
    scrollView.alwaysBounceVertical = axis == .vertical
    scrollView.contentOffset = slot(nil).origin
    page?.frame = slot(nil)
  }

  private func slot(_ side: Side?) -> Rect {
    var frame = Rect(size: scrollView?.bounds.size ?? .zero)
    frame.origin[axis] = length * (1 + (side?.rawValue ?? 0))
    return frame
  }

  /// As from code, which tells no delegate.
  package func show(_ new: View?) {
    _ = loadedView
    scrollView?.stopMoving()
    if isTurning { endTurn(isTurned: false) }
    guard new !== page else { return }
    exchange(&page, with: new).map(remove)
    if let new { add(new, to: nil) }
  }

  private func add(_ page: View, to side: Side?) {
    page.controller.map(addChild)
    page.frame = slot(side)
    scrollView?.add(page)
  }

  private func remove(_ page: View) {
    page.removeFromSuperview()
    page.controller?.removeFromParent()
  }

  // MARK: Turning

  func willBeginDragging(_ scrollView: ScrollView) {
    if isTurning { didComeToRest(scrollView) }
    isTurning = true
    guard let page else { return }
    for side in Side.allCases { neighbours[side] = neighbour(of: page, on: side).map(Unowned.init) }
    let before = neighbours[.before] == nil ? -length : 0
    let after = neighbours[.after] == nil ? -length : 0
    scrollView.contentInset = axis == .horizontal ? Insets(0, before, 0, after) : Insets(before, 0, after, 0)
  }

  private func neighbour(of page: View, on side: Side) -> View? {
    if let index = statedPages.firstIndex(where: { $0.object === page }) {
      let wanted = index + Int(side.rawValue)
      return statedPages.indices.contains(wanted) ? statedPages[wanted].object : nil
    }
    let answer = call(side == .before ? .pageBefore : .pageAfter, [Value(page.controller)])
    return (answer?.object as? ViewController).flatMap { $0 === page.controller ? nil : $0.loadedView }
  }

  func didScroll(_ scrollView: ScrollView) {
    let shift = scrollView.contentOffset[axis] - length
    let side: Side = shift < 0 ? .before : .after
    guard isTurning, shift != 0, side != uncovered, let coming = neighbours[side]?.object else { return }
    cover()
    uncovered = side
    call(.pageWillTransition, [.array([Value(coming.controller)])])
    coming.screen?.beginAppearanceTransition(isAppearing: true, animated: true)
    page?.screen?.beginAppearanceTransition(isAppearing: false, animated: true)
    add(coming, to: side)
  }

  func restingOffset(of scrollView: ScrollView, proposed: Point) -> Point { proposed }

  func didComeToRest(_ scrollView: ScrollView) {
    guard isTurning else { return }
    let shift = scrollView.contentOffset[axis] - length
    let isTurned = abs(shift) > length / 2 && (uncovered != nil || page == nil)
    let previous = uncovered == nil ? nil : page
    endTurn(isTurned: isTurned)
    if isTurned, let view { world.trace.report(SystemEvent("pageTurned"), on: view) }
    guard let previous else { return }
    call(.pageDidFinish, [.bool(true), .array([Value(previous.controller)]), .bool(isTurned)])
  }

  private func endTurn(isTurned: Bool) {
    if isTurned, let side = uncovered, let old = exchange(&page, with: neighbours[side]?.object) {
      uncovered = nil
      remove(old)
      page?.screen?.endAppearanceTransition()
      old.screen?.endAppearanceTransition()
    }
    cover()
    neighbours = [:]
    isTurning = false
    layOutBars()
  }

  /// Takes away the neighbour that was in sight.
  private func cover() {
    guard let side = exchange(&uncovered, with: nil), let gone = neighbours[side]?.object else { return }
    remove(gone)
    gone.screen?.reverseAppearanceTransition()
    page?.screen?.reverseAppearanceTransition()
  }
}

extension View {
  fileprivate var screen: ViewController? { controller as? ViewController }
}

extension Hook {
  private static var page: Parameter { (["page"], .object("UIViewController")) }
  private static var pages: Parameter { (["pages"], .array(page.type)) }

  package static let pageBefore: Hook = Hook("viewControllerBefore", [page], returning: page.type)
  package static let pageAfter: Hook = Hook("viewControllerAfter", [page], returning: page.type)
  package static let pageWillTransition: Hook = Hook("willTransitionTo", [pages])
  package static let pageDidFinish: Hook = Hook(
    "didFinishAnimating", [(["finished"], .bool), pages, (["completed"], .bool)])
}

extension Key<Axis> {
  package static var navigationOrientation: Key { Key("navigationOrientation") }
}

extension Part {
  fileprivate static let queue: Part = Part("scrollView", UIClass("_UIQueuingScrollView", .scrollView))
}

extension Feature {
  static var pages: Feature {
    let controller = UIClass(
      "UIPageViewController", .controller, PageController.self,
      later: [
        .stored(.navigationOrientation, \PageController.axis, "Default `horizontal`."),
        .references(
          Key("pages"), "The labels of the subviews that are its pages.",
          get: { (pager: PageController) in pager.statedPages.map(\.object) },
          set: { $0.statedPages = $1.map(Unowned.init) }),
      ])
    let rules = [
      Rule(
        "page.scroll", .recorded, .probes,
        "A page controller is a paging scroll view that rests on the middle of three slots."),
      Rule(
        "page.callbacks", .documented, .apple("uipageviewcontrollerdelegate"),
        "A drag sends willTransitionTo, then didFinishAnimating. A nil neighbour, or no data source, stops it."),
    ]
    return Feature(classes: [controller], rules: rules, unlistedClasses: [Part.queue.type])
  }
}
