import TouchEngine

/// `UIRefreshControl`, which a scroll view sets off by being pulled down.
package final class RefreshControl: Control {
  /// The pull that it takes is in proportion to the scroll view's height, as it was on a screen of this height.
  private static var referenceHeight: Double { 568 }
  private static var leastHeight: Double { 372 }

  package private(set) var isRefreshing: Bool = false
  /// One drag sets it off only once.
  private var isArmed: Bool = true

  override var primaryEvent: ControlEvent? { .valueChanged }

  private var scrollView: ScrollView? {
    (superview as? ScrollView).flatMap { $0.refreshControl === self ? $0 : nil }
  }

  /// What it adds to its scroll view's top inset.
  var room: Double { isRefreshing ? world[.refreshInset] : 0 }

  package func beginRefreshing() { isRefreshing = true }

  package func endRefreshing() {
    isRefreshing = false
    guard let scrollView, !scrollView.isDragging, scrollView.isAtStart(.vertical) else { return }
    // Adding 0 turns the -0 of no inset into the 0 that an app would print.
    let top = Point(scrollView.contentOffset.x, scrollView.limits(.vertical).lower + 0)
    scrollView.setContentOffset(top, animated: true)
  }

  func dragDidBegin() { isArmed = true }

  func dragDidMove(_ scrollView: ScrollView) {
    let height = scrollView.bounds.height
    let needed = min(world[.refreshPull] * max(height, Self.leastHeight) / Self.referenceHeight, height / 2)
    let pull = scrollView.limits(.vertical).lower - scrollView.contentOffset.y
    guard isArmed, !isRefreshing, pull >= needed else { return }
    isArmed = false
    isRefreshing = true
    send(.valueChanged)
  }
}

extension ScrollView {
  package final var refreshControl: RefreshControl? {
    get { statedRefreshControl?.superview === self ? statedRefreshControl : nil }
    set {
      if refreshControl !== newValue { refreshControl?.removeFromSuperview() }
      statedRefreshControl = newValue
      if let newValue, newValue.superview !== self { add(newValue, at: 0) }
    }
  }
}

extension Property {
  static var refreshControl: Property {
    .reference(
      Key("refreshControl"), "UIRefreshControl", \ScrollView.refreshControl,
      "The subview that fires when the user pulls to refresh.")
  }
}

extension Rule {
  static let refreshPull: Constant = Constant(
    "refresh.pull", 112.5, "pt", .derived, .decompiled("UIRefreshControl"),
    "A pull this far past the top, for each 568 pt of height, sends valueChanged with the finger still down.")

  static let refreshInset: Constant = Constant(
    "refresh.inset", 60, "pt", .derived, .decompiled("UIRefreshControl"),
    "The top inset grows by this until endRefreshing.")
}

extension UIClass {
  package static let refreshControl: UIClass = UIClass(
    "UIRefreshControl", .control, RefreshControl.self,
    later: [.computed("isRefreshing", \RefreshControl.isRefreshing)])
}

extension Feature {
  static var refreshing: Feature { Feature(classes: [.refreshControl], rules: [Rule.refreshPull, Rule.refreshInset]) }
}
