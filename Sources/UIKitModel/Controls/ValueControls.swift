import TouchEngine

/// A control whose value changes on a lift inside it.
package class ValueControl: Control {
  override var primaryEvent: ControlEvent? { .valueChanged }
  override var refusesTaps: Bool { true }

  /// - Parameter fraction: Where the finger lifted, from 0 at the left edge to 1 at the right.
  /// - Returns: Whether the value changed.
  func change(at fraction: Double) -> Bool { false }

  override func endTracking(at point: Point) {
    let fraction = ((point.x - bounds.minX) / bounds.width).clamped(0, 1)
    if isTouchInside, change(at: fraction) { send(.valueChanged) }
  }
}

/// `UISwitch`.
package final class Switch: ValueControl {
  package var isOn: Bool = false

  override var defaultHugging: PerAxis<Double> { PerAxis(both: LayoutPriority.high) }
  override var alignmentInsets: Insets { Insets(0, 0, 0, 2) }

  override func intrinsicSize(within width: Double?) -> IntrinsicSize {
    world.ios >= 26 ? IntrinsicSize(width: 61, height: 28) : IntrinsicSize(width: 49, height: 31)
  }

  override func change(at fraction: Double) -> Bool {
    isOn.toggle()
    return true
  }

  override package func stockVeto(of recognizer: Recognizer) -> Reason? {
    guard recognizer.view !== self, let pan = recognizer as? PanRecognizer, pan.touches.count == 1 else {
      return super.stockVeto(of: recognizer)
    }
    // The knob is as wide as the switch is high, and rests at the side that shows its value.
    let start = convert(fromScreen: pan.touches[0].startLocation)
    let travel = convert(vectorFromScreen: pan.travel)
    let isOnKnob = (isOn ? bounds.maxX - start.x : start.x - bounds.minX) <= bounds.height
    guard isOnKnob, abs(travel.x) > abs(travel.y) else { return nil }
    return Reason(.controlWins, "{other} is a switch, which refuses a pan along its knob", other: identity)
  }
}

/// `UIStepper`: minus on the left, plus on the right.
package final class Stepper: ValueControl {
  package var value: Double = 0
  var minimumValue: Double = 0
  var maximumValue: Double = 100
  var stepValue: Double = 1
  var wraps: Bool = false

  override var defaultHugging: PerAxis<Double> { PerAxis(both: LayoutPriority.high) }

  override func intrinsicSize(within width: Double?) -> IntrinsicSize { IntrinsicSize(width: 94, height: 32) }

  override func change(at fraction: Double) -> Bool {
    let old = value
    let wanted = value + (fraction < 0.5 ? -stepValue : stepValue)
    value = wanted.clamped(minimumValue, maximumValue)
    if wraps, value != wanted { value = wanted > maximumValue ? minimumValue : maximumValue }
    return value != old
  }
}

/// `UISegmentedControl`, with segments of equal width.
package final class SegmentedControl: ValueControl {
  /// As UIKit spells it, and so as handlers read it.
  private static let noSegment: Int = -1

  package var numberOfSegments: Int = 2
  package var selectedSegmentIndex: Int = noSegment
  package var segmentTitles: [String] = []

  override var defaultFontSize: Double { 13 }
  override var alignmentInsets: Insets { Insets(0, 0, 1, 0) }

  override func intrinsicSize(within width: Double?) -> IntrinsicSize {
    let widestTitle = segmentTitles.map(typesetter.width).max() ?? 0
    let width = Double(numberOfSegments) * (widestTitle.rounded(.up) + 20)
    return IntrinsicSize(width: width, height: world.ios < 13 ? 28 : 31, estimated: [.horizontal])
  }

  override func change(at fraction: Double) -> Bool {
    guard numberOfSegments > 0 else { return false }
    let old = selectedSegmentIndex
    selectedSegmentIndex = min((fraction * Double(numberOfSegments)).saturatedInt, numberOfSegments - 1)
    return selectedSegmentIndex != old
  }
}

/// `UIPageControl`: one page back on the left half, one on on the right.
final class PageControl: ValueControl {
  var numberOfPages: Int = 3
  var currentPage: Int = 0

  override func intrinsicSize(within width: Double?) -> IntrinsicSize {
    IntrinsicSize(width: 18 * Double(numberOfPages) + 70, height: 26, estimated: Axis.allCases)
  }

  override func change(at fraction: Double) -> Bool {
    let goesBack = fraction < 0.5
    let hasPageThere = goesBack ? currentPage > 0 : numberOfPages > 0 && currentPage < numberOfPages - 1
    guard hasPageThere else { return false }
    currentPage += goesBack ? -1 : 1
    return true
  }
}

/// `UIDatePicker`, as far as it takes room.
final class DatePicker: Control {
  override func intrinsicSize(within width: Double?) -> IntrinsicSize { .picker }
}

extension Key<[String]> {
  package static var segmentTitles: Key { Key("segmentTitles") }
}

extension Key<Bool> {
  package static var isOn: Key { Key("isOn") }
}

extension Key<Int> {
  package static var numberOfSegments: Key { Key("numberOfSegments") }
}

extension UIClass {
  package static let toggle: UIClass = UIClass("UISwitch", control, Switch.self, [.stored(.isOn, \Switch.isOn)])
  package static let stepper: UIClass = UIClass(
    "UIStepper", control, Stepper.self,
    [
      .stored(.value, \Stepper.value),
      .stored("minimumValue", \Stepper.minimumValue),
      .stored("maximumValue", \Stepper.maximumValue),
      .stored("stepValue", \Stepper.stepValue),
      .stored("wraps", \Stepper.wraps),
    ])
  package static let segmentedControl: UIClass = UIClass(
    "UISegmentedControl", control, SegmentedControl.self,
    [
      .stored(.numberOfSegments, \SegmentedControl.numberOfSegments, "Default 2.", range: 0...1e6),
      .stored("selectedSegmentIndex", \SegmentedControl.selectedSegmentIndex),
    ],
    later: [
      .stored(
        .segmentTitles, \SegmentedControl.segmentTitles, "They are used only to estimate its width.", access: .scene)
    ])
  package static let pageControl: UIClass = UIClass(
    "UIPageControl", control, PageControl.self,
    [
      .stored("numberOfPages", \PageControl.numberOfPages, "Default 3.", range: 0...1e6),
      .stored("currentPage", \PageControl.currentPage, range: 0...1e6),
    ])
}
