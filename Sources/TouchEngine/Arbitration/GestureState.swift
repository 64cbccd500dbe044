public enum GestureState: String, NamedCase {
  case possible, began, changed, ended, cancelled, failed

  package static var typeName: String { "UIGestureRecognizer.State" }

  /// UIKit's raw value, which a KVO log shows.
  package var number: Int {
    switch self {
    case .possible: 0
    case .began: 1
    case .changed: 2
    case .ended: 3
    case .cancelled: 4
    case .failed: 5
    }
  }

  package var isInProgress: Bool {
    switch self {
    case .began, .changed: true
    case .possible, .ended, .cancelled, .failed: false
    }
  }

  package var isFinal: Bool {
    switch self {
    case .ended, .cancelled, .failed: true
    case .possible, .began, .changed: false
    }
  }

  /// Whether the recognizer gave up or lost.
  var isOut: Bool {
    switch self {
    case .cancelled, .failed: true
    case .possible, .began, .changed, .ended: false
    }
  }
}
