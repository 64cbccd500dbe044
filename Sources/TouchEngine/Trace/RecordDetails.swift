/// A touch-down.
package struct Hit: Sendable {
  package let finger: Int
  /// In screen coordinates.
  package let point: Point
  /// The hit view and then its ancestors. It is given only to a sink that takes notes.
  package let path: [Placement]
}

/// A view, and where it was in its superview.
package struct Placement: Sendable {
  package let view: Identity
  package let frame: Rect

  init(_ view: View) {
    self.view = view.identity
    self.frame = view.frame
  }
}

/// One action message of a recognizer.
package struct GestureAction: Sendable {
  package let state: GestureState
  /// In the recognizer's view.
  package let location: Point
  package let values: GestureValues
  /// Whether the app's code sent it, whatever the recognizer had decided.
  package let isForced: Bool
  /// The recognizer, unless the action only says that its gesture may be under way.
  package let fired: [Identity]
}

/// What a recognizer measures besides its location, in its view's coordinates.
public enum GestureValues: Sendable {
  case none
  case pan(translation: Point, velocity: Point)
  case pinch(scale: Double)
  case rotation(radians: Double)
}

/// One call of a view's `touchesBegan` or its kin.
package struct DeliveredTouches: Sendable {
  package let phase: TouchPhase
  /// Of the first touch, in the view.
  package let location: Point
  package let count: Int
  /// The responders that it reached.
  package let chain: [Identity]
  /// Those for which it counts as firing.
  package let fired: [Identity]
  /// The recognizer that had been holding it back.
  package let heldBy: Identity?
  /// How long after the finger's movement it came.
  package let delay: Time
}

/// What a note's subject suffered, in words that follow its label.
package struct Setback: Equatable, Sendable {
  /// Nil where the reason says it all.
  package let phrase: String?

  package init(_ phrase: String?) { self.phrase = phrase }

  package static var heldOff: Setback { Setback("was held off") }
  /// It takes no touches at all as it is set up, which is its usual state.
  package static var dormant: Setback { Setback("is dormant") }
  package static var lostTouch: Setback { Setback("lost the touch") }
  package static var unnamed: Setback { Setback(nil) }
}

/// What the end of the script cut short.
package enum Unfinished: Sendable {
  /// A recognizer has neither recognized nor failed.
  case possible(hasFingerDown: Bool)
  /// A recognizer is ready, and still waits for others.
  case waiting
  /// A view's touch has not ended.
  case fingerDown
}

/// What is on the screen at one moment.
package struct Layout: Sendable {
  /// Each view is followed by its recognizers, and then by its subviews.
  package let objects: [Identity]

  init(of world: World) {
    objects = world.viewsOnScreen.flatMap { [$0.identity] + $0.recognizers.map(\.identity) }
  }
}
