import TouchEngine

/// Renders, at the end of each turn of the run loop, the trees whose state has changed.
final class Renderer: WorldState {
  /// State that is still changing after this many turns at one instant never comes to rest.
  private static var mostTurns: Int { 100 }

  private struct Entry {
    weak var graph: ViewGraph?
  }

  private struct Instant: Equatable {
    let seconds: Double
    let eventCount: Int
  }

  private var entries: [Entry] = []
  private var work: [() -> Void] = []
  private var instant: Instant?
  private var turnCount: Int = 0

  init() {}

  func add(_ graph: ViewGraph) {
    entries.append(Entry(graph: graph))
    graph.world.updateContent = { [unowned self, unowned world = graph.world] in turn(in: world) }
  }

  func remove(_ graph: ViewGraph) { entries.removeAll { $0.graph === graph } }

  /// For the app's callbacks, which may change state and so must not run in the middle of a render.
  func afterRendering(_ callback: @escaping () -> Void) { work.append(callback) }

  /// - Returns: Whether there was anything to do.
  private func turn(in world: World) -> Bool {
    let stale = entries.compactMap(\.graph).filter(\.wantsRender)
    guard !stale.isEmpty || !work.isEmpty, world.fault == nil else { return false }
    let now = Instant(seconds: world.clock.secondsSinceLaunch, eventCount: world.eventCount)
    turnCount = exchange(&instant, with: now) == now ? turnCount + 1 : 0
    guard turnCount < Self.mostTurns else {
      stale.first?.noteEndlessChange()
      return false
    }
    for graph in stale { graph.render() }
    for callback in exchange(&work, with: []) { callback() }
    return true
  }
}

extension World {
  var renderer: Renderer { state(Renderer.self) }
}
