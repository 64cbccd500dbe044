/// One finger's part in an event, in screen coordinates.
package struct Sample: Equatable, Sendable {
  package var time: Time
  package var point: Point
  package var force: Double
  package var finger: Int32
  package var phase: TouchPhase

  package init(time: Time, finger: Int32, phase: TouchPhase, point: Point, force: Double = 0) {
    self.time = time
    self.finger = finger
    self.phase = phase
    self.point = point
    self.force = force
  }
}

/// What the fingers do. A valid script never lifts a finger that is up, nor puts down one that is down.
package struct Script: Sendable {
  package static let defaultRate: Double = 60

  package var samples: SampleList = SampleList()
  package var steps: [Step] = []
  /// Samples per second, for steps.
  package var rate: Double = defaultRate
  /// Added to every place that a step names.
  package var shift: Point = .zero
  /// How long an app's timers may go on after the last step, in seconds.
  package var secondsToRest: Double = Limits.secondsToRest

  package init(samples: SampleList) { self.samples = samples }
  package init(samples: [Sample]) { self.samples = SampleList(samples) }
  package init(steps: [Step]) { self.steps = steps }

  /// The same script, whose `expect` steps only wait for the screen to come to rest.
  package var withoutChecks: Script {
    var script = self
    for index in steps.indices where steps[index].kind == .expect {
      script.steps[index].code = nil
      script.steps[index].expectation = nil
    }
    return script
  }

  /// How many samples a move has, the last of which is at its end.
  package static func sampleCount(over seconds: Double, rate: Double) -> Int {
    let roundingError = 1e-6
    return max(1, (seconds * rate - roundingError).rounded(.up).saturatedInt)
  }
}
