extension View {
  /// Setting it moves the view, as on a layer: `center` stays, and now names another point of the view.
  package final var anchorPoint: Point {
    get { storedAnchorPoint }
    set { keepingCenter { storedAnchorPoint = newValue } }
  }

  package final var bounds: Rect {
    get { storedBounds }
    set { keepingCenter { storedBounds = newValue.standardized } }
  }

  package final var center: Point {
    get { origin + anchorOffset }
    set { changingGeometry { origin = newValue - anchorOffset } }
  }

  /// Reads the bounding box of the transformed view, and sets the untransformed frame.
  package final var frame: Rect {
    get {
      transform == .identity ? untransformedFrame : Rect(enclosing: bounds.corners.map(convert(toSuperview:)))
    }
    set {
      changingGeometry {
        origin = newValue.standardized.origin
        storedBounds.size = newValue.standardized.size
      }
    }
  }

  /// What to set `frame` to, for it to read as that. Only the transform's scale and translation are taken into account.
  package final func untransformed(_ box: Rect) -> Rect {
    guard transform != .identity, transform.a != 0, transform.d != 0 else { return box }
    let size = Size(box.width / abs(transform.a), box.height / abs(transform.d))
    let anchor = Point(anchorPoint.x * size.width, anchorPoint.y * size.height)
    let drawn = Rect(enclosing: Rect(origin: .zero - anchor, size: size).corners.map(transform.apply))
    return Rect(origin: box.standardized.origin - drawn.origin - anchor, size: size)
  }

  package final var untransformedFrame: Rect { Rect(origin: origin, size: bounds.size) }

  /// The origin of its bounds, which scrolling moves.
  package final var boundsOrigin: Point {
    get { storedBounds.origin }
    set { changingGeometry { storedBounds.origin = newValue } }
  }

  package final var centerOnScreen: Point { convert(toScreen: bounds.center) }
  package final var cornersOnScreen: [Point] { bounds.corners.map(convert(toScreen:)) }

  private final var anchorOffset: Point {
    Point(storedAnchorPoint.x * storedBounds.size.width, storedAnchorPoint.y * storedBounds.size.height)
  }

  private final func keepingCenter(_ change: () -> Void) {
    changingGeometry {
      let old = anchorOffset
      change()
      origin += old - anchorOffset
    }
  }

  private final func changingGeometry(_ change: () -> Void) {
    guard let layout = world.layout else { return change() }
    let oldOrigin = origin
    let oldBounds = storedBounds
    animating(change)
    guard origin != oldOrigin || storedBounds != oldBounds else { return }
    layout.geometryDidChange(of: self, fromSize: oldBounds.size)
    if storedBounds != oldBounds { didChange("bounds") }
  }

  package final func convert(toSuperview point: Point) -> Point {
    if transform == .identity { return point - storedBounds.origin + origin }
    return transform.apply(to: point - storedBounds.origin - anchorOffset) + center
  }

  /// Nil where the transform is singular.
  package final func convert(fromSuperview point: Point) -> Point? {
    if transform == .identity { return point - origin + storedBounds.origin }
    return transform.unapply(to: point - center).map { $0 + anchorOffset + storedBounds.origin }
  }

  package final func convert(toScreen point: Point) -> Point { ancestry.reduce(point) { $1.convert(toSuperview: $0) } }

  /// A singular transform on the way counts as none.
  package final func convert(fromScreen point: Point) -> Point {
    let outer = superview?.convert(fromScreen: point) ?? point
    return convert(fromSuperview: outer) ?? outer - origin + storedBounds.origin
  }

  package final func convert(vectorFromScreen vector: Point) -> Point {
    let outer = superview?.convert(vectorFromScreen: vector) ?? vector
    return transform.unapply(to: outer + Point(transform.tx, transform.ty)) ?? outer
  }

  package final func convert(vectorToScreen vector: Point) -> Point {
    ancestry.reduce(vector) { $1.transform.apply(to: $0) - Point($1.transform.tx, $1.transform.ty) }
  }
}
