import SwiftUIModel
import TouchEngine

/// A gesture that something on the screen is there for.
struct Purpose: Sendable {
  /// Such as "a double tap".
  let name: String
  let steps: [Step]

  init(_ name: String, _ steps: Step...) {
    self.name = name
    self.steps = steps
  }

  static func tap(at point: Point, count: Int = 1, fingers: Int = 1) -> Purpose {
    let name = count == 1 ? "a tap" : count == 2 ? "a double tap" : "\(count) taps"
    return Purpose(name + with(fingers), .tap(point, count: count, fingers: fingers))
  }

  static func press(at point: Point, for seconds: Double = 1, fingers: Int = 1) -> Purpose {
    Purpose("a long press" + with(fingers), .press(point, for: seconds, fingers: fingers))
  }

  static func drags(at point: Point, fingers: Int = 1) -> [Purpose] {
    SwipeDirection.allCases.map {
      Purpose("a drag \($0)" + with(fingers), .drag(point, by: $0.stroke, fingers: fingers))
    }
  }

  /// These pass a pan's threshold, and stay within what a tap allows.
  static func shortDrags(at point: Point) -> [Purpose] {
    SwipeDirection.allCases.map { Purpose("a short drag \($0)", .drag(point, by: $0.stroke / 4)) }
  }

  private static func with(_ fingers: Int) -> String { fingers > 1 ? " with \(fingers) fingers" : "" }
}

extension Recognizer {
  /// There are none for a custom recognizer, whose gesture is unknown.
  func purposes(at point: Point) -> [Purpose] {
    guard !overridesTouches else { return [] }
    switch self {
    case let tap as TapRecognizer:
      return [.tap(at: point, count: tap.numberOfTapsRequired, fingers: tap.numberOfTouchesRequired)]
    case let press as LongPressRecognizer: return [press.purpose(at: point)]
    case let pan as EdgePanRecognizer:
      let takesAny = pan.edges.isEmpty || pan.edges.contains(.all)
      return edgeDrags(through: point).filter { takesAny || pan.edges.contains($0.edge) }.map {
        Purpose("a drag from the \($0.edge) edge", $0.step)
      }
    case let pan as PanRecognizer: return Purpose.drags(at: point, fingers: pan.minimumNumberOfTouches)
    case let swipe as SwipeRecognizer:
      return swipe.direction.map {
        Purpose("a swipe \($0)", .drag(point, by: $0.stroke, fingers: swipe.numberOfTouchesRequired, duration: 0.2))
      }
    case let own as GestureRecognizer: return own.gesture.primitives.flatMap { $0.purposes(at: point) }
    case is PinchRecognizer: return [Purpose("a pinch", .pinch(point))]
    case is RotationRecognizer: return [Purpose("a rotation", .rotate(point))]
    default: return []
    }
  }

  private func edgeDrags(through point: Point) -> [(edge: ScreenEdge, step: Step)] {
    [
      (.left, .drag(Point(2, point.y), by: SwipeDirection.right.stroke)),
      (.right, .drag(Point(world.screen.width - 2, point.y), by: SwipeDirection.left.stroke)),
      (.top, .drag(Point(point.x, 2), by: SwipeDirection.down.stroke)),
      (.bottom, .drag(Point(point.x, world.screen.height - 2), by: SwipeDirection.up.stroke)),
    ]
  }
}

extension LongPressRecognizer {
  fileprivate func purpose(at point: Point) -> Purpose {
    let fingers = numberOfTouchesRequired
    let hold = Purpose.press(at: point, for: minimumPressDuration.clamped(0, 1e6) + 0.2, fingers: fingers)
    guard numberOfTapsRequired > 0 else { return hold }
    return Purpose(
      "taps and a press", .tap(point, count: numberOfTapsRequired, fingers: fingers), .wait(0.1), hold.steps[0])
  }
}

extension GestureValue {
  fileprivate func purposes(at point: Point) -> [Purpose] {
    switch self {
    case .tap(let count, _): [.tap(at: point, count: count)]
    case .button: [.tap(at: point)]
    case .longPress(let duration, _): [.press(at: point, for: (duration ?? 0.5).clamped(0, 1e6) + 0.5)]
    case .drag: Purpose.drags(at: point)
    case .magnify: [Purpose("a pinch", .pinch(point))]
    case .rotate: [Purpose("a rotation", .rotate(point))]
    case .joined, .observed: []
    }
  }
}
