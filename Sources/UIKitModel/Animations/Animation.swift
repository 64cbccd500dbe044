import TouchEngine

/// One call of `UIView.animate`, or one run of a property animator. Its *progress* goes from 0 to 1.
package final class Animation {
  /// Where its views take touches.
  package enum Touches {
    case nowhere, whereGoing, whereDrawn
  }

  /// Where it has come to rest.
  package enum Outcome: String {
    case end, start
    /// It was cut short.
    case current
  }

  /// A run from one progress to another.
  private struct Leg {
    /// In seconds since the launch.
    let start: Double
    let seconds: Double
    let from: Double
    let to: Double
    /// Nil for one that repeats.
    let timer: Clock.Timer?
  }

  private enum State {
    case held(progress: Double)
    case playing(Leg)
    case over
  }

  package let duration: Double
  package var delay: Double = 0
  package var curve: AnimationCurve = .easeInOut
  package var touches: Touches = .nowhere
  package var repeats: Bool = false
  package var autoreverses: Bool = false
  package var pausesOnCompletion: Bool = false
  private(set) var tracks: [AnimationTrack] = []
  private var state: State = .held(progress: 0)
  private var completions: [(Outcome) -> Void] = []
  private var hasLostTrack: Bool = false
  private unowned let system: AnimationSystem

  package init(duration: Double, in world: World) {
    self.duration = duration.clamped(0, Limits.seconds)
    self.system = world.animationSystem
  }

  private var clock: Clock { system.world.clock }

  package var isPlaying: Bool { if case .playing = state { true } else { false } }
  var isOver: Bool { if case .over = state { true } else { false } }

  package var progress: Double {
    switch state {
    case .held(let progress): progress
    case .playing(let leg): leg.from + (leg.to - leg.from) * curve.progress(at: share(of: leg))
    case .over: 1
    }
  }

  private func share(of leg: Leg) -> Double {
    let laps = (max(0, clock.secondsSinceLaunch - leg.start) / leg.seconds).finite
    guard repeats else { return min(1, laps) }
    return autoreverses ? abs(laps.remainder(dividingBy: 2)) : laps - laps.rounded(.down)
  }

  // MARK: Setting up

  /// Runs the changes at once, and takes in what they do to views.
  package func record(_ changes: () -> Void) { system.record(into: self, changes) }

  package func addCompletion(_ completion: @escaping (Outcome) -> Void) { completions.append(completion) }

  func note(_ view: View, from old: Pose) {
    if let index = tracks.firstIndex(where: { $0.view === view }) {
      tracks[index].end = view.pose
      return
    }
    tracks.append(AnimationTrack(view: view, start: old, end: view.pose))
  }

  func noteLooks(of view: View) {
    note(view, from: view.pose)
    for index in tracks.indices where tracks[index].view === view { tracks[index].changesLooks = true }
  }

  // MARK: Running

  package func start() { play(to: 1, in: duration, after: delay) }

  package func play(to target: Double, in seconds: Double, after delay: Double = 0) {
    guard !isOver else { return }
    let from = progress
    hold(at: from)
    let isEndless = repeats && seconds > 0
    let length = delay + (autoreverses ? 2 * seconds : seconds)
    let timer = isEndless ? nil : clock.schedule(after: length) { self.arrive(at: target) }
    state = .playing(
      Leg(start: clock.secondsSinceLaunch + delay, seconds: seconds, from: from, to: target, timer: timer))
    system.didStart(self)
  }

  package func hold(at progress: Double) {
    guard !isOver else { return }
    if case .playing(let leg) = state { clock.cancel(leg.timer) }
    state = .held(progress: progress.clamped(0, 1))
  }

  /// Leaves the views as they are drawn, and runs no completion.
  package func stop() {
    let reached = progress
    hold(at: reached)
    end(at: reached)
  }

  /// For one that has been stopped.
  package func finish(at outcome: Outcome, stoppedAt reached: Double) {
    let target: Double = outcome == .end ? 1 : outcome == .start ? 0 : reached
    // The views are at `reached`, and a track counts back from 1.
    system.withoutAnimation {
      for track in tracks where target != reached {
        track.writeBack(at: 1 + target - reached)
        if track.changesAlpha { track.view.alpha = track.start.alpha + (track.end.alpha - track.start.alpha) * target }
      }
    }
    complete(outcome)
  }

  private func arrive(at target: Double) {
    guard !pausesOnCompletion else { return hold(at: target) }
    end(at: target)
    complete(target == 0 ? .start : hasLostTrack ? .current : .end)
  }

  private func end(at progress: Double) {
    guard !isOver else { return }
    state = .over
    system.didEnd(self)
    guard progress != 1 else { return }
    system.withoutAnimation { for track in tracks { track.writeBack(at: progress) } }
  }

  private func complete(_ outcome: Outcome) {
    for completion in exchange(&completions, with: []) { completion(outcome) }
  }

  // MARK: Being cut short

  func dropFade(of view: View) {
    guard let index = tracks.firstIndex(where: { $0.view === view && $0.changesAlpha }) else { return }
    tracks[index].start.alpha = tracks[index].end.alpha
    hasLostTrack = true
    if tracks[index].isEmpty { drop(view) }
  }

  func drop(_ view: View) {
    guard tracks.contains(where: { $0.view === view }) else { return }
    tracks.removeAll { $0.view === view }
    hasLostTrack = true
    guard tracks.isEmpty, isPlaying else { return }
    repeats = false
    play(to: 1, in: 0)
  }
}
