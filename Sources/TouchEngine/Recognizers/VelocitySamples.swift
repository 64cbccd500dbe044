/// The last two rates of change of something that is sampled at each move.
struct VelocitySamples {
  /// A step shorter than this, in microseconds, gives a rate of zero.
  private static var shortestStep: Time { 1_000 }

  private(set) var time: Time
  private var newest: Point?
  private var previous: Point?

  init(at time: Time = 0) { self.time = time }

  mutating func add(_ change: Point, at now: Time) {
    previous = newest
    newest = now - time < Self.shortestStep ? .zero : change / (now - time).seconds
    time = now
  }

  func blend(newest weight: Double) -> Point {
    guard let newest else { return .zero }
    return previous.map { newest * weight + $0 * (1 - weight) } ?? newest
  }
}
