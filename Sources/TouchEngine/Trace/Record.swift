/// One thing that happened in a replay.
package struct Record: Sendable {
  package enum Body: Sendable {
    /// `asked` is filled only for a sink that takes remarks.
    case hit(finger: Int, view: ObjectID?, point: Point, asked: [HitQuestion])
    case state(ObjectID, GestureState, Reason)
    case wait(ObjectID, for: [ObjectID])
    case delegate(ObjectID, method: Hook, other: ObjectID?, result: Bool)
    case action(ObjectID, GestureState, location: Point, GestureValues)
    case touches(ObjectID, TouchPhase, location: Point, count: Int, chain: [ObjectID])
    case control(ObjectID, ControlEvent, target: ObjectID?)
    case select(ObjectID)
    case scroll(ObjectID, ScrollEvent, contentOffset: Point, zoomScale: Double)
    case system(ObjectID, SystemEvent)
    /// A nil object means one of the scene's variables.
    case set(ObjectID?, property: String, value: Literal)
    case print(String)
    /// A decision against an object that changes no state, such as a refused or a withheld touch.
    case remark(ObjectID, Reason)
    /// A recognizer got the first touch of an attempt.
    case joined(ObjectID)
    /// Where a finger is.
    case sample(Sample)
  }

  package let time: Time
  package let body: Body

  package var kind: RecordKind {
    switch body {
    case .hit: .hit
    case .state: .state
    case .wait: .wait
    case .delegate: .delegate
    case .action: .action
    case .touches: .touches
    case .control: .control
    case .select: .select
    case .scroll: .scroll
    case .system: .system
    case .set: .set
    case .print: .print
    case .remark: .remark
    case .joined: .joined
    case .sample: .sample
    }
  }
}

package enum RecordKind: UInt16, CaseIterable, Sendable {
  case hit, state, wait, delegate, action, touches, control, select, scroll, system, set, print
  // These serve analysis and drawing, and are in no line format.
  case remark, joined, sample

  package static var printable: [RecordKind] { allCases.filter { $0.rawValue < remark.rawValue } }

  package var name: String { Self.names[Int(rawValue)] }
  private static let names: [String] = [
    "hit", "state", "wait", "delegate", "action", "touches", "control", "select", "scroll", "system", "set", "print",
    "remark", "joined", "sample",
  ]
}

/// What a recognizer measures besides its location, in its view's coordinates.
package enum GestureValues: Sendable {
  case none
  case pan(translation: Point, velocity: Point)
  case pinch(scale: Double)
  case rotation(radians: Double)
}

package enum ScrollEvent: String, Sendable {
  case willBeginDragging, didEndDragging, didEndDecelerating, didEndZooming
}

package enum SystemEvent: String, Sendable {
  case popBegan, popFinished, popCancelled, sheetDismissed, swipeActionsOpened, peek, commit, click
}
