/// `CGAffineTransform`.
public struct Transform: Equatable, Sendable {
  package var a: Double
  package var b: Double
  package var c: Double
  package var d: Double
  package var tx: Double
  package var ty: Double

  package static var identity: Transform { Transform(1, 0, 0, 1, 0, 0) }

  package init(_ a: Double, _ b: Double, _ c: Double, _ d: Double, _ tx: Double, _ ty: Double) {
    self.a = a
    self.b = b
    self.c = c
    self.d = d
    self.tx = tx
    self.ty = ty
  }

  /// Scales, then rotates, then translates. Quarter turns are exact: rounding in `sin` would move an edge.
  package init(scale: Point = Point(1, 1), degrees: Double = 0, translation: Point = .zero) {
    let turn = degrees.truncatingRemainder(dividingBy: 360)
    let isQuarterTurn = turn.truncatingRemainder(dividingBy: 90) == 0
    let radians = turn * .pi / 180
    let sine = isQuarterTurn ? Math.sine(radians).rounded() : Math.sine(radians)
    let cosine = isQuarterTurn ? Math.cosine(radians).rounded() : Math.cosine(radians)
    self.init(scale.x * cosine, scale.x * sine, -scale.y * sine, scale.y * cosine, translation.x, translation.y)
  }

  package func apply(to point: Point) -> Point {
    Point(a * point.x + c * point.y + tx, b * point.x + d * point.y + ty)
  }

  /// The point that maps to this one; nil if the transform flattens the plane.
  func unapply(to point: Point) -> Point? {
    let determinant = a * d - b * c
    let x = point.x - tx
    let y = point.y - ty
    let result = Point((d * x - c * y) / determinant, (a * y - b * x) / determinant)
    return result.x.isFinite && result.y.isFinite ? result : nil
  }

  /// This transform followed by the other.
  package func concatenating(_ t: Transform) -> Transform {
    let shift = t.apply(to: Point(tx, ty))
    return Transform(a * t.a + b * t.c, a * t.b + b * t.d, c * t.a + d * t.c, c * t.b + d * t.d, shift.x, shift.y)
  }
}
