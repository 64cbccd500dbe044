import TouchEngine

/// A scene's `timers` during a replay. Handlers name each by its place in that list.
package final class NamedTimers: WorldState {
  private var declarations: [Declaration] = []
  private var pending: [Int: Clock.Timer] = [:]
  /// Only the app's timers are counted: UIKit's run out by themselves.
  private var firingsSinceEvent: Int = 0
  private var lastEvent: Int = 0

  package init() {}

  func declare(_ timers: [Declaration]) { declarations = timers }

  /// A timer that is pending starts again.
  package func schedule(_ index: Int, after seconds: Double, in world: World) {
    cancel(index, in: world)
    pending[index] = world.clock.schedule(after: seconds) { [unowned world] in self.fire(index, in: world) }
  }

  package func cancel(_ index: Int, in world: World) { world.clock.cancel(pending.removeValue(forKey: index)) }

  private func fire(_ index: Int, in world: World) {
    if lastEvent != world.eventCount {
      lastEvent = world.eventCount
      firingsSinceEvent = 0
    }
    firingsSinceEvent += 1
    let timer = declarations[index]
    guard firingsSinceEvent <= Limits.timerFirings else {
      let message = "timer '\(timer.name)' keeps running: the limit is 100,000 firings with no touch between them"
      return world.stop(Diagnostic(message, at: timer.position))
    }
    if let handler = timer.code.handler { world.run(handler, []) }
  }
}
