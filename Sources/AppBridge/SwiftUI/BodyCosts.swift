import TouchEngine

/// What each view's body has cost since the last touch. A body runs for every row and every render, so the limit on one
/// call does not bound it.
struct BodyCosts {
  private var costs: [AppGap.Place: Double] = [:]
  private var eventCount: Int = 0
  /// Those that have passed the limit, and would do so again.
  private var stopped: Set<AppGap.Place> = []

  func allows(_ place: AppGap.Place) -> Bool { stopped.isEmpty || !stopped.contains(place) }

  /// - Parameters:
  ///   - cost: As a share of the limit on one call.
  ///   - place: Where the view is made.
  ///   - world: For its count of events, and for the gap.
  mutating func add(_ cost: Double, at place: AppGap.Place, in world: World) {
    if exchange(&eventCount, with: world.eventCount) != eventCount { costs = [:] }
    costs[place, default: 0] += cost
    guard costs[place, default: 0] >= 1, stopped.insert(place).inserted else { return }
    let detail = "it is not computed again, since its runs took 20,000,000 steps with no touch between them"
    world.note(AppGap(kind: "limit", text: "body", detail: detail, place: place))
  }
}
