/// One call of `touchesBegan` or its kin, on its way up the responder chain.
public final class TouchCallback {
  /// Where it went no further.
  struct Stop {
    let responder: Responder
    let rule: Rule
    /// Whether the app's override kept it, and not UIKit's own handling.
    let isByOverride: Bool
  }

  /// Handlers that rearrange views on the way could otherwise lead a callback round in a circle.
  private static var longestChain: Int { 4 * Limits.viewDepth }

  package let phase: TouchPhase
  /// Never empty.
  package let touches: [Touch]
  /// The responders reached so far. Like `stop`, it is kept only for a callback that is being recorded.
  private(set) var chain: [Responder] = []
  private(set) var stop: Stop?

  private let isRecorded: Bool
  private let isFromApp: Bool
  private var reachedCount: Int = 0

  init(_ phase: TouchPhase, _ touches: [Touch], isRecorded: Bool, isFromApp: Bool = false) {
    self.phase = phase
    self.touches = touches
    self.isRecorded = isRecorded
    self.isFromApp = isFromApp
  }

  /// Of the first touch, in screen coordinates. A Began that was held back keeps its original place.
  var location: Point { phase == .began ? touches[0].startLocation : touches[0].location }

  func start(at view: View) {
    pass(to: view)
    guard phase == .began else { return }
    for touch in touches { touch.reach = reachedCount }
  }

  func pass(to first: Responder?) {
    let reach = phase == .began || isFromApp ? Self.longestChain : touches[0].reach
    var next = first
    while let responder = next, reachedCount < reach {
      reachedCount += 1
      if isRecorded { chain.append(responder) }
      next = responder.receive(self) ? responder.next : nil
    }
  }

  func end(at responder: Responder, by rule: Rule, isByOverride: Bool) {
    if isRecorded { stop = Stop(responder: responder, rule: rule, isByOverride: isByOverride) }
  }

  /// Those for which it counts as firing: the hit view, and each responder that does more than pass it on.
  var fired: [Responder] {
    guard phase == .ended else { return [] }
    let handlers = chain.dropFirst().filter(\.handlesTouchesEnded)
    return (chain.prefix(1) + handlers).filter(\.firesOnTouchesEnded)
  }
}

/// What becomes of a callback once a responder has handled it.
public struct Forwarding {
  let keepingRule: Rule?

  package static var passOn: Forwarding { Forwarding(keepingRule: nil) }

  package static func keep(by rule: Rule) -> Forwarding { Forwarding(keepingRule: rule) }
}
