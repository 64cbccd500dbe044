import TouchEngine

package enum ControlEvent: String, NamedCase {
  case touchDown, touchDownRepeat, touchDragInside, touchDragOutside, touchDragEnter, touchDragExit
  case touchUpInside, touchUpOutside, touchCancel, valueChanged, primaryActionTriggered
  /// In an action, stands for every event above `valueChanged`.
  case allTouchEvents
  case editingDidBegin, editingDidEnd

  package static var typeName: String { "UIControl.Event" }

  func includes(_ other: ControlEvent) -> Bool {
    self == other || (self == .allTouchEvents && other.rawValue.hasPrefix("touch"))
  }
}

/// The record of an event that a control sent, to one target or to none.
package struct SentControlEvent: FeatureEvent {
  package let event: ControlEvent
  package let target: Identity?
  package var selector: String?

  package var kind: RecordKind { .control }
  package var name: String? { event.rawValue }
  package var deed: String { "sent \(event.rawValue)" }
  package var fires: Bool { event == .touchUpInside || event == .valueChanged }

  package var isPartOfStream: Bool {
    [.touchDragInside, .touchDragOutside, .touchDragEnter, .touchDragExit].contains(event)
  }
}

extension RecordKind {
  package static var control: RecordKind { RecordKind(feature: "control") }
}
