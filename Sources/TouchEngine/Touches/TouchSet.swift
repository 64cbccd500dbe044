public enum TouchPhase: String, NamedCase {
  case began, moved, ended, cancelled

  package static var typeName: String { "UITouch.Phase" }

  package var isLift: Bool { self == .ended || self == .cancelled }

  package var hook: Hook {
    switch self {
    case .began: .touchesBegan
    case .moved: .touchesMoved
    case .ended: .touchesEnded
    case .cancelled: .touchesCancelled
    }
  }
}

/// Some of the fingers that are down, as bits, so that an event allocates nothing.
public struct TouchSet: OptionSet, Sendable {
  public let rawValue: UInt64

  public init(rawValue: UInt64) { self.rawValue = rawValue }

  /// The lowest bit that is not in the set.
  var firstFreeBit: TouchSet { TouchSet(rawValue: 1 << (~rawValue).trailingZeroBitCount) }
}

/// The touches of one event, by phase.
struct EventTouches {
  private(set) var began: TouchSet = []
  private(set) var moved: TouchSet = []
  private(set) var ended: TouchSet = []
  private(set) var cancelled: TouchSet = []

  var lifted: TouchSet { ended.union(cancelled) }
  var all: TouchSet { began.union(moved).union(lifted) }

  mutating func add(_ bit: TouchSet, _ phase: TouchPhase) {
    switch phase {
    case .began: began.formUnion(bit)
    case .moved: moved.formUnion(bit)
    case .ended: ended.formUnion(bit)
    case .cancelled: cancelled.formUnion(bit)
    }
  }
}
