import TouchEngine

/// `UIScrollView.ContentInsetAdjustmentBehavior`.
package enum InsetAdjustment: String, NamedCase {
  case automatic, scrollableAxes, never, always

  package static var typeName: String { "UIScrollView.ContentInsetAdjustmentBehavior" }
}

/// Keeping the content clear of the safe area.
extension ScrollView {
  final var adjustedContentInset: Insets {
    contentInset + safeAreaAdjustment + Insets(refreshControl?.room ?? 0, 0, 0, 0)
  }

  /// A view that shows the start of its content goes on showing it.
  /// - Returns: The part of the safe area that it has not taken into its insets.
  final func adjustInsets(for safeArea: Insets) -> Insets {
    let vertical = adjusts(.vertical) ? Insets(safeArea.top, 0, safeArea.bottom, 0) : .zero
    let horizontal = adjusts(.horizontal) ? Insets(0, safeArea.left, 0, safeArea.right) : .zero
    let adjustment = vertical + horizontal
    if adjustment != safeAreaAdjustment {
      let axesAtStart = Axis.allCases.filter(isAtStart)
      safeAreaAdjustment = adjustment
      var offset = contentOffset
      for axis in axesAtStart { offset[axis] = limits(axis).lower + 0 }
      contentOffset = offset
    }
    return safeArea.combined(with: adjustment, by: -)
  }

  private final func adjusts(_ axis: Axis) -> Bool {
    // The insets that it has now count, or content that is tied to its margins could go back and forth for ever.
    let scrolls = limits(axis).upper > limits(axis).lower || alwaysBounces(axis)
    return switch insetAdjustment {
    case .never: false
    case .always: true
    case .scrollableAxes: scrolls
    case .automatic: scrolls || (axis == .vertical && isContentOfNavigationScreen)
    }
  }

  /// Whether it is the view of a controller on a navigation stack, or the first subview of that.
  private final var isContentOfNavigationScreen: Bool {
    let screen = controller ?? (superview?.subviews.first === self ? superview?.controller : nil)
    return screen?.parent is NavigationController
  }
}
