/// Touches that go to no view and no recognizer, wherever they land.
extension World {
  func lossOfTouch(on hit: View?) -> Reason? {
    guard let animations, let animated = hit?.ancestry.first(where: animations.swallowsTouches) else { return nil }
    return Reason(.animSwallow, "{other} is being animated without allowUserInteraction", other: animated.identity)
  }
}
