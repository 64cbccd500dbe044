import TouchEngine

// The stock views that add nothing to touches, and to layout only a size.

/// `UIImageView`, which takes no touches by default.
private final class ImageView: StockView {
  var imageSize: Size?

  required init(_ seed: Seed) {
    super.init(seed)
    isUserInteractionEnabled = false
  }

  override func intrinsicSize(within width: Double?) -> IntrinsicSize {
    IntrinsicSize(width: imageSize?.width, height: imageSize?.height)
  }
}

/// `UIActivityIndicatorView`.
private final class Spinner: StockView {
  var isLarge: Bool = false

  override var defaultHugging: PerAxis<Double> { PerAxis(both: LayoutPriority.high) }

  override func intrinsicSize(within width: Double?) -> IntrinsicSize {
    let side: Double = isLarge ? 37 : 20
    return IntrinsicSize(width: side, height: side)
  }
}

/// A view that has a height of its own, and takes any width.
private class Strip: StockView {
  var height: Double { 44 }

  override func intrinsicSize(within width: Double?) -> IntrinsicSize { IntrinsicSize(width: nil, height: height) }
}

private final class ProgressView: Strip {
  override var height: Double { 4 }
  override var defaultHugging: PerAxis<Double> {
    PerAxis(horizontal: LayoutPriority.low, vertical: LayoutPriority.high)
  }
}

private final class SearchBar: Strip {
  override var height: Double { 56 }
}

extension IntrinsicSize {
  static var picker: IntrinsicSize { IntrinsicSize(width: 320, height: 216, estimated: Axis.allCases) }
}

extension Key<Size> {
  package static var imageSize: Key { Key("imageSize") }
}

extension Key<Bool> {
  package static var isLarge: Key { Key("isLarge") }
}

extension UIClass {
  package static let imageView: UIClass = UIClass(
    "UIImageView", view, ImageView.self,
    later: [.stored(Key.imageSize.name, \ImageView.imageSize, "The size of its image, if it has one.", access: .scene)])
  static var sizedViews: [UIClass] {
    [
      imageView,
      UIClass("UISearchBar", view, SearchBar.self),
      UIClass("UIProgressView", view, ProgressView.self),
      UIClass(
        "UIActivityIndicatorView", view, Spinner.self, later: [.stored(.isLarge, \Spinner.isLarge, access: .scene)]),
    ]
  }
}
