/// `UIResponder`. By default it passes each touches callback to the next one.
open class Responder: Entity {
  /// Stands for overrides of the four touches methods that do not call `super`.
  package final var handlesTouches: Bool = false
  final var respondsTo: [String] = []
  /// The rules with thin evidence on which any touch inside it rests.
  package final var assumptions: [Rule] = []
  final var hasBeenTouched: Bool = false
  /// The callback that an override is running for, until its `super` call passes it on.
  private final var overriddenCallback: TouchCallback?

  // MARK: For subclasses

  open var next: Responder? { nil }

  /// UIKit's handling of a callback.
  open func handle(_ callback: TouchCallback) -> Forwarding { .passOn }

  /// Whether `touchesEnded` is its firing. A stock view that has an event of its own fires with that instead.
  open var firesOnTouchesEnded: Bool { true }

  override open var isSignificant: Bool { !firesOnTouchesEnded || handlesTouchesEnded }

  override open func callSuper(_ hook: Hook, _ arguments: [Value]) -> Value {
    guard let callback = overriddenCallback, callback.phase.hook == hook else { return .none }
    overriddenCallback = nil
    if handleAsUIKit(callback) { callback.pass(to: next) }
    return .none
  }

  // MARK: The chain

  package final var chain: [Responder] { Array(sequence(first: self) { $0.next }) }

  package final var handlesTouchesEnded: Bool { handlesTouches || isOverriding(.touchesEnded) }

  /// The app's own call of `touchesBegan` or its kin. It is no delivery, so it leaves no record of one.
  package final func receive(_ phase: TouchPhase, _ touches: [Touch]) {
    guard !touches.isEmpty else { return }
    TouchCallback(phase, touches, isRecorded: false, isFromApp: true).pass(to: self)
  }

  /// - Returns: Whether the callback has yet to be passed to the next responder.
  final func receive(_ callback: TouchCallback) -> Bool {
    if isOverriding(callback.phase.hook) {
      runOverride(for: callback)
      return false
    }
    if handlesTouches {
      callback.end(at: self, by: .forwardDefault, isByOverride: true)
      return false
    }
    return handleAsUIKit(callback)
  }

  private final func runOverride(for callback: TouchCallback) {
    let outer = overriddenCallback
    overriddenCallback = callback
    call(callback.phase.hook, [.array(callback.touches.map(Value.object)), .object(world.event)])
    let calledSuper = overriddenCallback == nil
    overriddenCallback = outer
    if !calledSuper { callback.end(at: self, by: .forwardDefault, isByOverride: true) }
  }

  private final func handleAsUIKit(_ callback: TouchCallback) -> Bool {
    guard let rule = handle(callback).keepingRule else { return true }
    callback.end(at: self, by: rule, isByOverride: false)
    return false
  }
}

extension Hook {
  package static let touchesBegan: Hook = Hook("touchesBegan", [touchesParameter, eventParameter])
  package static let touchesMoved: Hook = Hook("touchesMoved", [touchesParameter, eventParameter])
  package static let touchesEnded: Hook = Hook("touchesEnded", [touchesParameter, eventParameter])
  package static let touchesCancelled: Hook = Hook("touchesCancelled", [touchesParameter, eventParameter])
}

extension Property {
  static var touchesHooks: [Property] { TouchPhase.allCases.map { .hook($0.hook) } }
}

extension Key<[String]> {
  package static var respondsTo: Key { Key("respondsTo") }
}

extension UIClass {
  package static let responder: UIClass = UIClass(
    "UIResponder", object, Responder.self,
    [
      .stored(
        "handlesTouches", \Responder.handlesTouches,
        "If true, it acts as if it overrode the touches methods and did not call `super`.", access: .scene),
      .stored(
        .respondsTo, \Responder.respondsTo, "The selectors that it handles, for actions that have no target.",
        access: .scene),
      .object("next", "UIResponder") { (responder: Responder) in responder.next },
    ] + Property.touchesHooks)
}
