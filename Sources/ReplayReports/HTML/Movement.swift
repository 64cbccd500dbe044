import TouchEngine
import UIKitModel

/// The frames and the offsets that change in the course of a script.
struct Movement {
  enum Measure: String, CaseIterable {
    case offsetY = "offset.y"
    case offsetX = "offset.x"
    case y = "frame.y"
    case x = "frame.x"
    case height = "frame.height"
    case width = "frame.width"

    var isOffset: Bool { self == .offsetX || self == .offsetY }

    fileprivate func value(of view: View) -> Double {
      switch self {
      case .offsetY: view.bounds.origin.y
      case .offsetX: view.bounds.origin.x
      case .y: view.frame.minY
      case .x: view.frame.minX
      case .height: view.frame.height
      case .width: view.frame.width
      }
    }
  }

  struct Series {
    let view: ObjectID
    let label: String
    let measure: Measure
    /// The first, and then each change.
    var samples: [(time: Time, value: Double)]

    var range: ClosedRange<Double> {
      let values = samples.map(\.value)
      return (values.min() ?? 0)...(values.max() ?? 0)
    }
  }

  private static var mostSeries: Int { 6 }
  /// In points.
  private static var leastTravel: Double { 2 }

  private var series: [ObjectID: [Series]] = [:]

  /// A list moves its cells as it uses them again, and that is no movement.
  mutating func note(_ view: View, isInSight: Bool) {
    let now = view.world.clock.now
    guard series[view.id] != nil else {
      guard isInSight, !(view is Cell) else { return }
      series[view.id] = Measure.allCases.map {
        Series(view: view.id, label: view.label, measure: $0, samples: [(now, $0.value(of: view).finite)])
      }
      return
    }
    for (index, measure) in Measure.allCases.enumerated() {
      let value = measure.value(of: view).finite
      if series[view.id]?[index].samples.last?.value != value { series[view.id]?[index].samples.append((now, value)) }
    }
  }

  /// For each view: its offset and its frame, each along the way in which it goes furthest. A change of size is left
  /// out if another view moves, since layout passes that on to many. They are in the order in which they start.
  var notable: [Series] {
    let moving = series.values.flatMap { all in
      [[Measure.offsetY, .offsetX], [.y, .x], [.height, .width]].compactMap { pair in
        all.filter { pair.contains($0.measure) && $0.travel >= Self.leastTravel }.max { $0.travel < $1.travel }
      }
    }
    let placing = moving.filter { $0.measure != .height && $0.measure != .width }
    let furthest = (placing.isEmpty ? moving : placing).sorted { ($1.travel, $0.view) < ($0.travel, $1.view) }
    return furthest.prefix(Self.mostSeries).sorted { $0.samples[1].time < $1.samples[1].time }
  }
}

extension Movement.Series {
  var travel: Double { range.upperBound - range.lowerBound }
}
