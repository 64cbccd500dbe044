import TouchEngine

/// One of SwiftUI's gestures, as the app writes it.
package indirect enum GestureValue {
  /// With a space, its value is where the last finger lifted.
  case tap(count: Int, space: CoordinateSpace?)
  /// Nil stands for each default.
  case longPress(duration: Double?, distance: Double?)
  case drag(distance: Double?, space: CoordinateSpace)
  case magnify(delta: Double?)
  case rotate(degrees: Double?)
  /// A `Button`'s. It tells whether the button shows as pressed.
  case button((Bool) -> Void)
  case joined(Join, GestureValue, GestureValue)
  case observed(GestureValue, Callback)

  package enum Join {
    case simultaneously, exclusively, sequenced
  }

  package enum Callback {
    case changed((Reading) -> Void)
    case ended((Reading) -> Void)
    case updating((Reading) -> Void, reset: () -> Void)
    /// A long press's `onPressingChanged`.
    case pressing((Bool) -> Void)
    case map((Reading) -> Reading)
  }

  /// The gestures that it is made of, with no joins and no callbacks.
  package var primitives: [GestureValue] {
    switch self {
    case .joined(_, let first, let second): first.primitives + second.primitives
    case .observed(let inner, _): inner.primitives
    default: [self]
    }
  }

  /// The greatest that any part needs. A button counts as one tap.
  package var tapCount: Int? {
    let counts = primitives.compactMap { part -> Int? in
      if case .tap(let count, _) = part { return count }
      return part.isButton ? 1 : nil
    }
    return counts.max()
  }

  package var isButton: Bool { primitives.contains { if case .button = $0 { true } else { false } } }
  /// False for one that is there only to take touches, such as a bare `TapGesture()`.
  package var hasCallback: Bool {
    switch self {
    case .observed: true
    case .joined(_, let first, let second): first.hasCallback || second.hasCallback
    default: false
    }
  }

  var hasDrag: Bool { primitives.contains { if case .drag = $0 { true } else { false } } }

  var takesTwoFingers: Bool {
    primitives.contains { part in
      switch part {
      case .magnify, .rotate: true
      default: false
      }
    }
  }
}

/// A gesture's value.
package indirect enum Reading: Equatable {
  package struct Drag: Equatable {
    package let start: Point
    package let location: Point
    package let velocity: Point
  }

  case nothing
  case isPressing(Bool)
  case location(Point)
  case drag(Drag)
  /// The start is a share of the view's size.
  case magnification(Double, start: Point)
  case radians(Double, start: Point)
  case both(Reading?, Reading?)
  case first(Reading)
  /// In a sequence it comes after the first part's value, and is nil until the second part has one.
  case second(Reading?, after: Reading?)
  /// What the app's `map` has made of it.
  case mapped(Mapped)

  package struct Mapped: Equatable {
    package let value: any Opaque

    package init(_ value: any Opaque) { self.value = value }

    package static func == (a: Mapped, b: Mapped) -> Bool { a.value.isSame(as: b.value) }
  }
}
