import TouchEngine

/// A `Path`, with each curve cut into straight pieces.
package struct Outline {
  private static var piecesInCurve: Int { 16 }

  private var figures: [[Point]] = []

  package init() {}

  /// A rectangle, whose corners are quarters of an ellipse with those radii.
  package init(_ rect: Rect, radii: Size = .zero) {
    let radii = Size { radii[$0].clamped(0, rect.standardized.size[$0] / 2) }
    guard radii != .zero else {
      figures = [rect.corners + [rect.corners[0]]]
      return
    }
    let centers = rect.inset(by: Insets(radii.height, radii.width, radii.height, radii.width)).corners
    for (index, center) in centers.enumerated() {
      let start = Double(index + 2) * .pi / 2
      addArc(around: center, radii: radii, from: start, by: .pi / 2)
    }
    close()
  }

  // MARK: Drawing

  private var currentPoint: Point? { figures.last?.last }
  package var pointCount: Int { figures.reduce(0) { $0 + $1.count } }
  package var bounds: Rect { Rect(enclosing: figures.flatMap { $0 }) }

  package mutating func move(to point: Point) { figures.append([point]) }

  package mutating func addLine(to point: Point) {
    if figures.isEmpty { move(to: point) } else { figures[figures.count - 1].append(point) }
  }

  /// A Bézier curve from the current point. The last of the points is its end.
  package mutating func addCurve(through points: [Point]) {
    let controls = [currentPoint ?? points[0]] + points
    for step in 1...Self.piecesInCurve {
      let share = Double(step) / Double(Self.piecesInCurve)
      var level = controls
      while level.count > 1 { level = zip(level, level.dropFirst()).map { $0 + ($1 - $0) * share } }
      addLine(to: level[0])
    }
  }

  /// Angles are in radians.
  package mutating func addArc(around center: Point, radii: Size, from start: Double, by sweep: Double) {
    for step in 0...Self.piecesInCurve {
      let angle = start + sweep * Double(step) / Double(Self.piecesInCurve)
      addLine(to: center + Point(radii.width * Math.cosine(angle), radii.height * Math.sine(angle)))
    }
  }

  package mutating func close() {
    guard let start = figures.last?.first else { return }
    addLine(to: start)
    move(to: start)
  }

  package mutating func add(_ other: Outline) { figures += other.figures }

  package mutating func apply(_ transform: Transform) { figures = figures.map { $0.map(transform.apply) } }

  // MARK: Asking

  /// By the non-zero rule, unless it is to be the even-odd one.
  package func contains(_ point: Point, isEvenOdd: Bool = false) -> Bool {
    var windings = 0
    for figure in figures {
      for (start, end) in zip(figure, figure.dropFirst() + [figure[0]]) where (start.y > point.y) != (end.y > point.y) {
        let crossing = start.x + (point.y - start.y) / (end.y - start.y) * (end.x - start.x)
        if crossing > point.x { windings += end.y > start.y ? 1 : -1 }
      }
    }
    return isEvenOdd ? !windings.isMultiple(of: 2) : windings != 0
  }

  func isOnLine(_ point: Point, width: Double) -> Bool {
    figures.contains { figure in
      zip(figure, figure.dropFirst()).contains { start, end in
        let line = end - start
        let toPoint = point - start
        let share = ((toPoint.x * line.x + toPoint.y * line.y) / (line.x * line.x + line.y * line.y)).clamped(0, 1)
        return (toPoint - line * share).length <= width / 2
      }
    }
  }
}

/// Where something that is drawn can be hit.
package enum Surface {
  case rectangle
  /// It is painted with a clear colour.
  case clear
  /// Inside a path. The function is given the view's bounds.
  case filled((Rect) -> Outline, isEvenOdd: Bool)
  case stroked((Rect) -> Outline, width: Double)

  /// - Returns: Whether each point of a view with those bounds is on it.
  func test(in bounds: Rect) -> (Point) -> Bool {
    switch self {
    case .rectangle: return bounds.contains
    case .clear: return { _ in false }
    case .filled(let path, let isEvenOdd):
      let outline = path(bounds)
      return { outline.contains($0, isEvenOdd: isEvenOdd) }
    case .stroked(let path, let width):
      let outline = path(bounds)
      return { outline.isOnLine($0, width: width) }
    }
  }
}
