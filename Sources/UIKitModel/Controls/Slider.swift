import TouchEngine

/// `UISlider`, which tracks only a touch that lands on its knob.
package final class Slider: Control {
  package var value: Double = 0
  package var minimumValue: Double = 0
  package var maximumValue: Double = 1
  var isContinuous: Bool = true
  /// From the knob's centre to the finger.
  private var grip: Double = 0

  override var primaryEvent: ControlEvent? { .valueChanged }
  override var alignmentInsets: Insets { world.ios >= 26 ? .zero : Insets(0, 2, 1, 2) }

  override func intrinsicSize(within width: Double?) -> IntrinsicSize {
    IntrinsicSize(width: nil, height: world.ios >= 26 ? 34 : 30)
  }

  private var knobWidth: Double { min(world[.controlKnob], bounds.width) }
  private var trackLength: Double { bounds.width - knobWidth }

  package var knobCenter: Point {
    let fraction = ((value - minimumValue) / (maximumValue - minimumValue)).clamped(0, 1)
    return Point(bounds.minX + knobWidth / 2 + fraction * trackLength, bounds.center.y)
  }

  private func isOnKnob(_ point: Point) -> Bool { abs(point.x - knobCenter.x) <= knobWidth / 2 }

  override package func didLoad() { value = value.clamped(minimumValue, maximumValue) }

  override func beginTracking(at point: Point) -> Bool {
    grip = point.x - knobCenter.x
    if !isOnKnob(point) {
      let reason = Reason(.controlKnob, "the touch landed {1} pt from the centre of its knob", abs(grip))
      world.trace.note(self, .didNotTrack, reason)
    }
    return isOnKnob(point)
  }

  override func continueTracking(at point: Point) {
    let fraction = ((point.x - grip - bounds.minX - knobWidth / 2) / trackLength).clamped(0, 1)
    value = minimumValue + fraction * (maximumValue - minimumValue)
    if isContinuous { send(.valueChanged) }
  }

  override func endTracking(at point: Point) { if !isContinuous { send(.valueChanged) } }

  override package func stockVeto(of recognizer: Recognizer) -> Reason? {
    guard recognizer.view !== self, let swipe = recognizer as? SwipeRecognizer, swipe.numberOfTouchesRequired == 1,
      swipe.axis == .horizontal, isTracking || isOnKnob(convert(fromScreen: swipe.location))
    else { return nil }
    return Reason(.controlSlider, "{other} is a slider, which refuses a swipe along its knob", other: identity)
  }
}

extension Key<Double> {
  package static var value: Key { Key("value") }
}

extension UIClass {
  package static let slider: UIClass = UIClass(
    "UISlider", control, Slider.self,
    [
      .stored(.value, \Slider.value),
      .stored("minimumValue", \Slider.minimumValue),
      .stored("maximumValue", \Slider.maximumValue),
      .stored("isContinuous", \Slider.isContinuous),
    ])
}
