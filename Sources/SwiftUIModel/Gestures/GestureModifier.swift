import TouchEngine

/// `gesture`, `simultaneousGesture`, `highPriorityGesture`, and the modifiers that stand for them.
package struct GestureModifier: Modifier {
  /// Nil for an optional gesture that is absent.
  let gesture: GestureValue?
  /// Such as `Row.DragGesture`.
  let label: String
  let origin: Origin
  package var priority: GestureRecognizer.Priority = .normal
  /// The two parts of a `GestureMask`.
  package var keepsOwn: Bool = true
  package var keepsInner: Bool = true
  /// For UIKit's delegates.
  package var name: String?

  package init(_ gesture: GestureValue?, labelled label: String, at origin: Origin) {
    self.gesture = gesture
    self.label = label
    self.origin = origin
  }

  package func makeBox(around content: Box) -> Box { GestureBox(self, around: content) }

  /// Gives the region this gesture's recognizer, or updates the one that it has.
  func attach(to region: Region, in environment: ViewEnvironment) {
    let store = region.world.regions
    region.masksInnerGestures = !keepsInner
    guard let gesture else { return store.strip(region) }
    let recognizer = (region.recognizers.first as? GestureRecognizer).flatMap { $0.title == label ? $0 : nil }
    if recognizer == nil { store.strip(region) }
    let own = recognizer ?? store.takeRecognizer(labelled: label, at: origin.place, in: region.world)
    if recognizer == nil { region.add(own) }
    own.name = region.world.engine == .ios17 ? nil : name
    own.update(gesture, priority: priority, refusal: refusal(in: environment))
  }

  private func refusal(in environment: ViewEnvironment) -> Reason? {
    guard environment.isEnabled else { return Reason(.hitDisabled, "it is inside disabled(true)") }
    return keepsOwn ? nil : Reason(.mixMask, "its mask turns it off")
  }
}

private final class GestureBox: ModifierBox<GestureModifier> {
  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let region = region(.kind("gestureArea"), at: value.origin)
    stage.show(region, at: frame) { stage in
      value.attach(to: region, in: environment)
      content.place(in: frame, offered: offer, on: stage)
    }
  }
}
