import TouchEngine

/// The points that SwiftUI tests for one finger: its centre, and rings around that.
struct TouchCloud {
  /// Some of the points, with a bit for each.
  typealias Mask = UInt64

  /// Of the centre, and of each ring.
  private static var ringWeight: Double { 24 }
  private static var mostRings: Double { 6 }
  private static var leastStep: Double { 4 }

  /// The centre is the first.
  private(set) var points: [Point]
  private var weights: [Double] = [ringWeight]

  init(at center: Point, radius: Double) {
    points = [center]
    let radius = radius.clamped(1, 60)
    let step = max(radius / Self.mostRings, Self.leastStep)
    for ring in 1..<Int(min((radius / step).rounded(.up), Self.mostRings)) {
      let count = 4 * ring
      for index in 0..<count {
        let turn = Transform(degrees: 360 * Double(index) / Double(count))
        points.append(center + turn.apply(to: Point(Double(ring) * step, 0)))
        weights.append(Self.ringWeight / Double(count))
      }
    }
  }

  func weight(of mask: Mask) -> Double { weights.indices.reduce(0) { mask & (1 << $1) == 0 ? $0 : $0 + weights[$1] } }

  static func mask(of points: [Point], where isInside: (Point) -> Bool) -> Mask {
    points.indices.reduce(0) { isInside(points[$1]) ? $0 | (1 << $1) : $0 }
  }
}
