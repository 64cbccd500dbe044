/// Something for whose length the whole screen ignores new touches.
package struct TouchBlock {
  let owner: ObjectID
  /// Called for each touch that it keeps out.
  let explain: () -> Reason
}

/// Touches that go to no view and no recognizer, wherever they land.
extension World {
  package func blockTouches(for owner: Entity, because explain: @escaping () -> Reason) {
    touchBlocks.append(TouchBlock(owner: owner.id, explain: explain))
  }

  package func unblockTouches(for owner: Entity) { touchBlocks.removeAll { $0.owner == owner.id } }

  func lossOfTouch(on hit: View?) -> Reason? {
    if let block = touchBlocks.first { return block.explain() }
    guard let animations, let animated = hit?.ancestry.first(where: animations.swallowsTouches) else { return nil }
    return Reason(.animSwallow, "{other} is being animated without allowUserInteraction", other: animated.identity)
  }
}
