import TouchEngine

/// Something that UIKit itself does in answer to a gesture, such as finishing a pop. Each feature names its own.
package struct SystemEvent: FeatureEvent {
  package let name: String?

  package init(_ name: String) { self.name = name }

  package var kind: RecordKind { .system }
  package var deed: String { "had the event \(name ?? "")" }
  package var fires: Bool { false }
}

extension RecordKind {
  package static var system: RecordKind { RecordKind(feature: "system") }
}
