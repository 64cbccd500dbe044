import TouchEngine

/// A view's safe area and margins, as of the last pass.
struct ViewInsets: Equatable {
  var safeArea: Insets = .zero
  /// The part of the safe area that its subviews inherit.
  var safeAreaInside: Insets = .zero
  var margins: Insets = .zero
}

extension ViewLayout {
  static var plainMargin: Double { 8 }
  private static var readableWidth: Double { 672 }

  /// The side margin that it has as a screen or as a table's cell.
  package var systemMargin: Double { view.world.deviceWidth >= 400 && view.bounds.width > 320 ? 20 : 16 }

  /// Works them out from its parent's, and tells the app of a change.
  func refreshInsets() {
    let old = insets
    insets.safeArea = currentSafeArea
    insets.safeAreaInside = stock?.absorb(safeArea: insets.safeArea) ?? insets.safeArea
    insets.margins = layoutMargins
    guard insets != old else { return }
    setNeedsLayout()
    view.world.layoutSystem.engine(for: view).invalidateMeasures(of: view)
    guard insets.safeArea != old.safeArea else { return }
    view.call(.safeAreaInsetsDidChange, [])
    view.controller?.call(.viewSafeAreaInsetsDidChange, [])
  }

  // MARK: The safe area

  private var currentSafeArea: Insets {
    let controller = view.controller as? ViewController
    return (imposedSafeArea ?? inheritedSafeArea) + (controller?.additionalSafeAreaInsets ?? .zero)
  }

  private var inheritedSafeArea: Insets {
    guard let parent = view.superview else {
      return view is Window ? overlap(with: view.world.safeArea, of: Rect(size: view.world.screen)) : .zero
    }
    // A container's bars cover its child controllers, and not one another.
    let container = view.controller == nil ? nil : parent.controller as? ViewController
    return overlap(with: parent.layout.insets.safeAreaInside + (container?.barInsets ?? .zero), of: parent.bounds)
  }

  /// How far the view reaches into a border of its parent, up to the border's whole thickness.
  private func overlap(with border: Insets, of bounds: Rect) -> Insets {
    // Until its constraints have placed it, its frame means nothing.
    guard border != .zero, translatesAutoresizingMask || solvedFrame != nil else { return .zero }
    let distances = Insets(from: bounds, to: view.untransformedFrame)
    return border.combined(with: distances) { thickness, distance in (thickness - distance).clamped(0, thickness) }
  }

  // MARK: Margins

  /// Reading it gives what is in effect, which may be more than was set.
  var layoutMargins: Insets {
    get {
      var margins = ownMargins
      if insetsMarginsFromSafeArea { margins = margins + insets.safeAreaInside }
      if preservesSuperviewMargins, let parent = view.superview {
        margins = margins.combined(with: overlap(with: parent.layout.insets.margins, of: parent.bounds), by: max)
      }
      return marginsFollowReadableWidth ? readableInsets(within: margins) : margins
    }
    set { statedMargins = newValue }
  }

  private var ownMargins: Insets {
    guard isScreen else { return statedMargins ?? stock?.defaultMargins ?? Insets(all: Self.plainMargin) }
    return Insets(0, systemMargin, 0, systemMargin).combined(with: statedMargins ?? .zero, by: max)
  }

  /// Whether it is a controller's view, or a plain one that stands in for that.
  private var isScreen: Bool { view.controller != nil || (view.superview is Window && stock?.defaultMargins == nil) }

  private func readableInsets(within margins: Insets) -> Insets {
    let excess = max(0, view.bounds.width - margins.left - margins.right - Self.readableWidth)
    return margins + Insets(0, excess / 2, 0, excess / 2)
  }

  /// With no keyboard, its guide is the strip below the safe area.
  private var topOfKeyboardGuide: Double {
    let resting = view.bounds.height - insets.safeArea.bottom
    let keyboard = view.world.keyboard
    return keyboard.isShown
      ? min(resting, view.convert(fromScreen: keyboard.frame.origin).y - view.bounds.minY) : resting
  }

  /// How far the region's edges are inside the view's.
  func insets(of region: Region) -> Insets {
    switch region {
    case .safeArea: insets.safeArea
    case .margins: insets.margins
    case .readable: readableInsets(within: insets.margins)
    case .keyboard: Insets(topOfKeyboardGuide, 0, 0, 0)
    case .scrollContent, .scrollFrame: .zero
    }
  }
}
