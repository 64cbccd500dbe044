import TouchEngine

/// Something that UIKit itself does in answer to a gesture, such as finishing a pop. Each feature names its own.
struct SystemEvent: FeatureEvent {
  let name: String?

  init(_ name: String) { self.name = name }

  var kind: RecordKind { .system }
  var deed: String { "had the event \(name ?? "")" }
  var fires: Bool { false }
}

extension RecordKind {
  package static var system: RecordKind { RecordKind(feature: "system") }
}
