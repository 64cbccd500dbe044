import TouchEngine

/// Which of a scroll view's subviews scales.
package enum ZoomedView {
  /// For a scene that does not say.
  case firstSubview
  case stated(Unowned<View>)
  /// Whichever the delegate gives.
  case asked
}

extension ScrollView {
  final var viewForZooming: View? {
    get {
      switch zoomedView {
      case .firstSubview: subviews.first
      case .stated(let view): view.object
      case .asked: call(.viewForZooming, [])?.object as? View
      }
    }
    set { zoomedView = newValue.map { .stated(Unowned($0)) } ?? .firstSubview }
  }

  /// Why a pinch would scale nothing.
  final var refusalToZoom: Reason? {
    if maximumZoomScale <= minimumZoomScale {
      return Reason(.scrollZoom, "maximumZoomScale is not above minimumZoomScale")
    }
    guard case .asked = zoomedView, viewForZooming == nil else { return nil }
    return Reason(.zoomView, "the delegate of {other} gives no viewForZooming", other: identity)
  }

  final func handlePinch(_ pinch: PinchRecognizer) {
    guard !pinch.visibleState.isFinal else { return endZooming() }
    let start = zoomStart ?? zoomScale
    if !isZooming { beginZooming() }
    zoom(to: start * pinch.scale, about: convert(fromScreen: pinch.location))
  }

  // MARK: From code

  package final func setZoomScale(_ scale: Double, animated: Bool) {
    zoom(to: scale, centeredOn: bounds.center / zoomScale, animated: animated)
  }

  /// - Parameters:
  ///   - rect: In the zoomed view's own coordinates.
  ///   - animated: Whether it takes time.
  package final func zoom(to rect: Rect, animated: Bool) {
    guard let content = viewForZooming else { return }
    let scale = min(bounds.width / rect.width, bounds.height / rect.height)
    zoom(
      to: scale, centeredOn: rect.center - content.boundsOrigin + content.frame.origin / zoomScale, animated: animated)
  }

  /// The focus is a point of the content at scale 1.
  private final func zoom(to wanted: Double, centeredOn focus: Point, animated: Bool) {
    guard viewForZooming != nil else { return }
    let startScale = zoomScale
    let startFocus = bounds.center / zoomScale
    let endScale = limited(wanted)
    func show(_ view: ScrollView, _ progress: Double) {
      let scale = progress == 1 ? endScale : startScale + (endScale - startScale) * progress
      let middle = (startFocus + (focus - startFocus) * progress) * scale
      view.scaleContent(to: scale, offset: middle - Point(view.bounds.width, view.bounds.height) / 2)
    }
    stopMoving()
    guard animated, window != nil else { return show(self, 1) }
    beginZooming()
    startGlide(showing: show) { $0.endZooming() }
  }

  // MARK: Scaling

  private final func beginZooming() {
    zoomStart = zoomScale
    call(.scrollViewWillBeginZooming, [Value(viewForZooming)])
  }

  private final func endZooming() {
    zoomStart = nil
    report(.didEndZooming) { call(.scrollViewDidEndZooming, [Value(viewForZooming), .number(zoomScale)]) }
  }

  private final func limited(_ scale: Double) -> Double {
    scale.clamped(max(minimumZoomScale, Constants.tolerance), maximumZoomScale)
  }

  /// Keeps a point of the view where it is on the screen.
  private final func zoom(to wanted: Double, about focus: Point) {
    let scale = limited(wanted)
    scaleContent(to: scale, offset: contentOffset + focus * (scale / zoomScale - 1))
  }

  private final func scaleContent(to scale: Double, offset wanted: Point) {
    let factor = scale / zoomScale
    zoomScale = scale
    if case .firstSubview = zoomedView { stretchContent(by: factor) } else { viewForZooming.map(applyScale) }
    var offset = wanted
    for axis in Axis.allCases { offset[axis] = offset[axis].clamped(to: limits(axis)) }
    contentOffset = offset
    if factor != 1 { call(.scrollViewDidZoom, []) }
  }

  /// For a scene that names no view, whose content size may hold more than the first subview.
  private final func stretchContent(by factor: Double) {
    contentSize = Size(contentSize.width * factor, contentSize.height * factor)
    guard let content = subviews.first else { return }
    content.center = content.center * factor
    content.transform = content.transform.concatenating(Transform(scale: Point(factor, factor)))
  }

  /// The view's origin stays, and its size becomes the content size.
  private final func applyScale(to content: View) {
    // Rounding errors would otherwise add up over the frames of a zoom.
    func rounded(_ value: Double) -> Double { (value / Constants.tolerance).rounded() * Constants.tolerance }
    let origin = Point(rounded(content.frame.minX), rounded(content.frame.minY))
    let size = Size(content.bounds.width * zoomScale, content.bounds.height * zoomScale)
    content.transform = Transform(scale: Point(zoomScale, zoomScale))
    content.center = origin + Point(size.width * content.anchorPoint.x, size.height * content.anchorPoint.y)
    contentSize = size
  }

  /// Constraints place the zoomed view as if its scale were 1.
  final func scaleSolvedFrame() {
    guard zoomScale != 1, let content = viewForZooming, let solved = content.layout.solvedFrame else { return }
    content.center = solved.origin + Point(solved.width, solved.height) * (zoomScale / 2)
  }
}

extension Hook {
  package static let viewForZooming: Hook = Hook("viewForZooming", [], returning: .view)
  package static let scrollViewWillBeginZooming: Hook = Hook("scrollViewWillBeginZooming", [(["view"], .view)])
  package static let scrollViewDidZoom: Hook = Hook("scrollViewDidZoom", [])
  package static let scrollViewDidEndZooming: Hook = Hook(
    "scrollViewDidEndZooming", [(["view"], .view), (["scale"], .number)])
}

extension Property {
  static var viewForZooming: Property {
    Property(
      Hook.viewForZooming.name, .view, .scene, "The subview that a pinch scales. By default it is the first.",
      set: { ($0 as? ScrollView)?.viewForZooming = $1.object as? View })
  }
}
