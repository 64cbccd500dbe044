import TouchEngine

/// The record of something that a scroll view would tell its delegate.
package struct ScrollEvent: FeatureEvent {
  package enum Stage: String, Sendable {
    case willBeginDragging, didEndDragging, didEndDecelerating, didEndZooming
  }

  package let stage: Stage
  package let contentOffset: Point
  package let zoomScale: Double

  package var kind: RecordKind { .scroll }
  package var name: String? { stage.rawValue }
  package var deed: String { "sent \(stage.rawValue)" }
  package var fires: Bool { stage == .willBeginDragging }
  package var details: String {
    ", offset \(contentOffset.short)" + (zoomScale == 1 ? "" : ", zoom \(zoomScale.short)")
  }

  package var measures: [(name: String, value: Literal)] {
    [("contentOffset", .point(contentOffset)), ("zoomScale", .number(zoomScale))]
  }
}

extension RecordKind {
  package static var scroll: RecordKind { RecordKind(feature: "scroll") }
}
