import TouchEngine

/// The record of a controller's coming or going.
enum ScreenChange: String, FeatureEvent {
  case pushed, popped, presented, dismissed

  var kind: RecordKind { .screen }
  var name: String? { rawValue }
  var deed: String { "was " + rawValue }
  var fires: Bool { false }
}

extension RecordKind {
  package static var screen: RecordKind { RecordKind(feature: "screen") }
}
