/// Is shown the views as they are drawn, whenever they may have moved. It must change nothing.
package protocol Camera: AnyObject {
  /// False once it has seen enough.
  var hasFilm: Bool { get }

  func shoot(_ world: World)
}

extension World {
  private static var timeBetweenShots: Time { Time(seconds: 1.0 / 60) }

  package func shoot(with camera: any Camera) {
    guard camera.hasFilm else { return }
    guard let animations else { return camera.shoot(self) }
    animations.posingAsDrawn { camera.shoot(self) }
  }

  /// Shoots the frames between now and the next timer or the limit. The clock is then as it was.
  func filmAnimations(until limit: Time, with camera: any Camera) {
    guard animations?.isMovingViews == true, let deadline = clock.nextDeadline() else { return }
    let start = clock.now
    for time in stride(from: start + Self.timeBetweenShots, to: min(limit, deadline), by: Self.timeBetweenShots) {
      guard camera.hasFilm else { break }
      clock.now = time
      shoot(with: camera)
    }
    clock.now = start
  }
}
