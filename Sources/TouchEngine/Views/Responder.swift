/// `UIResponder`. By default it passes each touches callback to the next one.
package class Responder: Object {
  package final var handlesTouches: Bool = false
  final var respondsTo: [String] = []
  /// The callback that an overriding handler is running for, which its `super` call passes on.
  private final var overriddenCallback: TouchCallback?

  package var next: Responder? {
    if id == world.scene.appDelegate { return nil }
    return world.objects[id == world.scene.windowScene ? world.scene.application : world.scene.appDelegate]
      as? Responder
  }

  package final var chain: [Responder] { Array(sequence(first: self, next: \.next)) }

  /// UIKit's handling of a callback.
  /// - Returns: Whether it goes on to the next responder.
  func handle(_ callback: TouchCallback) -> Bool { true }

  fileprivate final func receive(_ callback: TouchCallback) -> Bool {
    guard handles(callback.phase.hook) else { return !handlesTouches && handle(callback) }
    overriddenCallback = callback
    call(callback.phase.hook, [.array(callback.touches.map(Value.object)), world.event])
    overriddenCallback = nil
    return false
  }

  override package func callSuper(_ hook: Hook, _ arguments: [Value]) -> Value {
    guard let callback = overriddenCallback, callback.phase.hook == hook else { return .none }
    overriddenCallback = nil
    if handle(callback) { callback.pass(to: next) }
    return .none
  }
}

/// One call of `touchesBegan` or its kin, on its way up the responder chain.
final class TouchCallback {
  let phase: TouchPhase
  let touches: [Touch]
  /// The responders reached so far.
  private(set) var chain: [ObjectID] = []

  init(_ phase: TouchPhase, _ touches: [Touch]) { (self.phase, self.touches) = (phase, touches) }

  /// In screen coordinates. A Began that was held back keeps its original place.
  func location(of touch: Touch) -> Point { phase == .began ? touch.startLocation : touch.location }

  func start(at view: View) {
    chain.reserveCapacity(8)
    pass(to: view)
    if phase == .began { for touch in touches { touch.reach = chain.count } }
  }

  fileprivate func pass(to first: Responder?) {
    // Handlers that rearrange views on the way could otherwise lead it round in a circle.
    let reach = phase == .began ? 4 * Limits.viewDepth : touches[0].reach
    var next = first
    while let responder = next, chain.count < reach {
      chain.append(responder.id)
      next = responder.receive(self) ? responder.next : nil
    }
  }
}

extension UIClass {
  package static let responder: UIClass = UIClass(
    "UIResponder", object, Responder.self,
    [
      .stored(
        "handlesTouches", \Responder.handlesTouches, "Overrides the touches methods without `super`.", access: .scene),
      .stored("respondsTo", \Responder.respondsTo, "Selectors, for actions with no target.", access: .scene),
      .object("next", "UIResponder") { (responder: Responder) in responder.next },
      .hook(.touchesBegan), .hook(.touchesMoved), .hook(.touchesEnded), .hook(.touchesCancelled),
    ])
}
