import ReplayFormats
import TouchEngine

/// One row for each frame or offset that changes, on the time axis of the lanes.
struct Charts {
  /// Changes that are closer together than this are one movement.
  private static var longestPause: Time { Time(seconds: 0.05) }

  private typealias Sample = (time: Time, value: Double)

  let series: [Movement.Series]
  let end: Time

  var html: String { series.map(row).joined(separator: "\n") }

  /// Such as "sheet moves from y 430 to 57".
  var sentences: [String] {
    series.map { series in
      let values = [series.samples[0].value, series.furthest, series.samples[series.samples.count - 1].value]
      let stops = values.map { $0.rounded().short }.reduce(into: [String]()) { if $0.last != $1 { $0.append($1) } }
      let axis = series.measure.rawValue.split(separator: ".")[1]
      let deed = series.measure.isOffset ? "scrolls" : "goes"
      return "<b>\(series.label.markupSafe)</b> \(deed) from \(axis) \(stops.joined(separator: " to "))"
    }
  }

  private func row(for series: Movement.Series) -> String {
    let times = series.samples.map { String($0.time) }.joined(separator: " ")
    let values = series.samples.map(\.value.short).joined(separator: " ")
    let name = "\(series.label) \(series.measure.rawValue)".markupSafe
    let last = series.samples[series.samples.count - 1].value
    let moves = movements(in: series.samples)
    let whole = [(0, series.samples[0].value)] + moves.flatMap { $0 } + [(end, last)]
    let lines = [line(whole, of: series, style: "rest")] + moves.map { line($0, of: series, style: "move") }
    return """
      <div class="lane chart" data-view="\(series.view.index)" data-times="\(times)" data-values="\(values)">\
      <span>\(name)<br><output>\(last.short)</output></span><div class="track">\
      <svg viewBox="0 0 1000 100" preserveAspectRatio="none" role="img" aria-label="\(name) over time">\
      \(lines.joined())</svg></div></div>
      """
  }

  /// Each starts with the value at rest, a frame before its first change.
  private func movements(in samples: [Sample]) -> [[Sample]] {
    var moves: [[Sample]] = []
    for (before, sample) in zip(samples, samples.dropFirst()) {
      if moves.isEmpty || sample.time - before.time > Self.longestPause {
        moves.append([(max(before.time, sample.time - Time(seconds: 1.0 / 60)), before.value)])
      }
      moves[moves.count - 1].append(sample)
    }
    return moves
  }

  /// The line goes up when what is on the screen does: as a frame's y falls, and as an offset grows.
  private func line(_ samples: [Sample], of series: Movement.Series, style: String) -> String {
    let range = series.range
    let points = samples.map { time, value in
      let share = ((value - range.lowerBound) / (range.upperBound - range.lowerBound)).finite
      let depth = series.measure == .y ? share : 1 - share
      return "\((1000 * Double(time) / Double(end)).short),\((100 * depth).short)"
    }
    return "<polyline class=\"\(style)\" points=\"\(points.joined(separator: " "))\"/>"
  }
}

extension Movement.Series {
  /// The value that is furthest from the first.
  fileprivate var furthest: Double {
    let first = samples[0].value
    return first - range.lowerBound > range.upperBound - first ? range.lowerBound : range.upperBound
  }
}
