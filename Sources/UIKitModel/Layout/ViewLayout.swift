import TouchEngine

/// One view's layout settings, and what the layout pass knows of it. Only views that layout has met have one.
package final class ViewLayout {
  unowned let view: View

  // MARK: Settings

  package var translatesAutoresizingMask: Bool = true { didSet { settingDidChange() } }
  var autoresizingMask: [AutoresizingOption] = [] { didSet { settingDidChange() } }
  var autoresizesSubviews: Bool = true { didSet { view.subviews.forEach(system.invalidate) } }
  package var hugging: PerAxis<Double> { didSet { settingDidChange() } }
  package var compressionResistance: PerAxis<Double> = PerAxis(both: LayoutPriority.high) {
    didSet { settingDidChange() }
  }
  /// Stands for an override of `intrinsicContentSize`. A negative length means none.
  var statedIntrinsicSize: Size? { didSet { settingDidChange() } }
  /// Set where its image is one whose size is not known.
  package var hasGuessedContent: Bool = false
  /// While an override of `intrinsicContentSize` runs: the width at which `super` wraps its text.
  private var wrappingWidth: Double?
  var statedMargins: Insets? { didSet { markPath() } }
  var preservesSuperviewMargins: Bool = false { didSet { markPath() } }
  var insetsMarginsFromSafeArea: Bool = true { didSet { markPath() } }
  var marginsFollowReadableWidth: Bool = false { didSet { markPath() } }
  /// The active ones of whose items it is the nearest common ancestor.
  package internal(set) var constraints: [LayoutConstraint] = []
  /// Told before and after each layout of its subviews.
  weak var listener: (any LayoutListener)?
  /// Set for a view whose content another framework measures and places.
  package weak var content: (any LaidOutContent)?
  /// In place of the safe area that it would get from its superview.
  package var imposedSafeArea: Insets? { didSet { if imposedSafeArea != oldValue { markPath() } } }
  /// The free ones.
  private(set) var guides: [LayoutGuide] = []

  // MARK: Results

  var insets: ViewInsets = ViewInsets()
  /// Where its constraints last put it. Its parent's `layoutSubviews` moves it there.
  var solvedFrame: Rect?
  /// Whether its size is one that was estimated.
  package var isEstimated: Bool = false

  // MARK: Marks

  var needsLayout: Bool = true
  var needsConstraintsUpdate: Bool = true
  /// Whether a pass has anything to do in it or below it.
  var isOnMarkedPath: Bool = true
  var isLayingOut: Bool = false
  /// Whether its subviews have got their solved frames since its `layoutSubviews` was last called.
  var hasPlacedSubviews: Bool = false

  init(_ view: View) {
    self.view = view
    hugging = (view as? StockView)?.defaultHugging ?? PerAxis(both: LayoutPriority.low)
  }

  var stock: StockView? { view as? StockView }
  /// Whether its height depends on its width.
  var wrapsText: Bool { content != nil || stock?.wrapsText == true }
  package var safeArea: Insets { insets.safeArea }
  private var system: LayoutSystem { view.world.layoutSystem }

  /// Makes the next pass come by.
  func markPath() {
    isOnMarkedPath = true
    var ancestor = view.superview?.layout
    while let layout = ancestor, !layout.isOnMarkedPath {
      layout.isOnMarkedPath = true
      ancestor = layout.view.superview?.layout
    }
  }

  package func resizesWithSuperview() { autoresizingMask = [.flexibleWidth, .flexibleHeight] }

  package func setNeedsLayout() {
    needsLayout = true
    markPath()
  }

  package func setNeedsUpdateConstraints() {
    needsConstraintsUpdate = true
    markPath()
  }

  private func settingDidChange() { system.invalidate(view) }

  // MARK: Guides

  package func add(_ guide: LayoutGuide) {
    guard guide.owningView !== view, guide.region == nil else { return }
    guide.owningView?.layout.remove(guide)
    guide.host = view
    guides.append(guide)
  }

  package func remove(_ guide: LayoutGuide) {
    guard guide.owningView === view, guide.region == nil else { return }
    for ancestor in view.ancestry { ancestor.layout.deactivateConstraints { $0 === guide } }
    system.engine(for: view).forget(guide)
    guides.removeAll { $0 === guide }
    guide.host = nil
  }

  func deactivateConstraints(withItem isMeant: (Entity) -> Bool) {
    for constraint in constraints where constraint.items.contains(where: isMeant) { constraint.deactivate() }
  }

  // MARK: Sizes

  /// Its frame as constraints see it.
  var alignmentRect: Rect { view.untransformedFrame.inset(by: stock?.alignmentInsets ?? .zero) }

  func frame(forAlignmentRect rect: Rect) -> Rect {
    rect.inset(by: Insets.zero.combined(with: stock?.alignmentInsets ?? .zero, by: -))
  }

  func intrinsicSize(within width: Double?) -> IntrinsicSize {
    let own = stockIntrinsicSize(within: width)
    wrappingWidth = width
    let overridden = view.call(.intrinsicContentSize, []).flatMap(Size.init(value:))
    wrappingWidth = nil
    guard let stated = overridden ?? statedIntrinsicSize else { return own }
    // An override mostly adds to what `super` gives.
    return IntrinsicSize(
      width: stated.width < 0 ? nil : stated.width, height: stated.height < 0 ? nil : stated.height,
      estimated: overridden == nil ? [] : own.estimatedAxes)
  }

  private func stockIntrinsicSize(within width: Double?) -> IntrinsicSize {
    if let wanted = content?.size(within: width) { return IntrinsicSize(width: wanted.width, height: wanted.height) }
    var size = stock?.intrinsicSize(within: width) ?? .none
    if hasGuessedContent { size.estimatedAxes = Axis.allCases }
    guard case .size(let place, let factor) = view.world.variation, place == view.place else { return size }
    for axis in size.estimatedAxes { size.lengths[axis] = size.lengths[axis].map { $0 * factor } }
    return size
  }

  /// As UIKit gives it, with -1 for none. It is what `super` gives to an override.
  var intrinsicContentSize: Size {
    get {
      let lengths = stockIntrinsicSize(within: wrappingWidth).lengths
      return statedIntrinsicSize ?? Size(lengths.horizontal ?? -1, lengths.vertical ?? -1)
    }
    set { statedIntrinsicSize = newValue }
  }

  package func invalidateIntrinsicContentSize() {
    system.invalidate(view)
    guard view.world.ios >= 16, let cell = view as? Cell ?? view.superview as? Cell else { return }
    if view === cell || view === cell.laidOutContentView { cell.invalidateHeight() }
  }

  /// Nil on an axis on which it has none.
  package func intrinsicLengths(within width: Double?) -> PerAxis<Double?> { intrinsicSize(within: width).lengths }

  /// UIKit's `sizeThatFits`: the size of its content, or else the size that it has.
  package func sizeThatFits(_ size: Size) -> Size {
    let lengths = intrinsicSize(within: size.width > 0 ? size.width : nil).lengths
    let aligned = alignmentRect
    let fitted = Size(lengths.horizontal ?? aligned.width, lengths.vertical ?? aligned.height)
    return frame(forAlignmentRect: Rect(size: fitted)).size
  }

  /// UIKit's `systemLayoutSizeFitting`: the size nearest the target that the constraints in the view allow.
  package func size(fitting target: Size, at priorities: PerAxis<Double>) -> Size {
    if let content = (view as? Cell)?.laidOutContentView { return content.layout.size(fitting: target, at: priorities) }
    system.updateConstraints(below: view, onlyMarkedPaths: false)
    for inner in view.subtree { inner.layout.refreshInsets() }
    let engine = LayoutEngine(root: view, fitting: LayoutEngine.Fitting(target: target, priorities: priorities))
    engine.solve()
    return engine.frame(of: view)?.size ?? .zero
  }
}

extension View {
  /// Asking for it puts layout to use in the world.
  package var layout: ViewLayout { world.layoutSystem.layout(of: self) }
}

/// Has to do with a view's layout, and is neither that view nor its controller.
protocol LayoutListener: AnyObject {
  func viewWillLayOutSubviews()
  func viewDidLayOutSubviews()
}

/// What a view shows, where UIKit does not lay that out.
package protocol LaidOutContent: AnyObject {
  /// The size that it would like, at that width or with nil at any.
  func size(within width: Double?) -> Size
  func layOut()
}
