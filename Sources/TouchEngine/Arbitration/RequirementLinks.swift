/// The failure requirements that tie one attempt to others.
///
/// Invariant: attempts that links connect, however indirectly, are reset together. So no link outlives its attempt.
struct RequirementLinks<Member: Contender> {
  /// False until the arbiter has met the attempt, and again once it is being reset.
  var isOpen: Bool = false
  /// The attempts that it requires to fail.
  fileprivate(set) var required: [Unowned<Attempt<Member>>] = []
  /// The attempts that require it to fail.
  fileprivate var dependent: [Unowned<Attempt<Member>>] = []

  var isEmpty: Bool { required.isEmpty && dependent.isEmpty }

  func lead(to other: Attempt<Member>) -> Bool {
    required.contains { $0.object === other } || dependent.contains { $0.object === other }
  }
}

extension Attempt {
  func require(toFail other: Attempt) {
    assert(links.isOpen && other.links.isOpen && other !== self, "a link joins two attempts that are taking part")
    links.required.append(Unowned(other))
    other.links.dependent.append(Unowned(self))
  }

  /// Those that it is waiting for.
  var blockers: [Attempt] { links.required.map(\.object).filter(\.blocksDependents) }

  var isBlocked: Bool { links.required.contains { $0.object.blocksDependents } }

  /// Whether its wait for that one can no longer end well.
  func hasLost(to required: Attempt) -> Bool where Member.Rival == Member {
    required.hasRecognized && (required.state == .ended || !member.outlasts(required.member))
  }

  /// Whether all that it waits for have Ended, and are themselves waiting for it.
  var isDeadlocked: Bool {
    let blockers = blockers
    guard blockers.allSatisfy({ $0.state == .ended }) else { return false }
    let waiting = Self.reachable(from: [self]) { $0.links.dependent.filter { $0.object.isReady } }
    return blockers.allSatisfy { waiting.contains(ObjectIdentifier($0)) }
  }

  /// The blockers keep their links to it, so that the whole cycle is still reset together.
  func stopWaiting() { links.required.removeAll { $0.object.blocksDependents } }

  /// The attempts, and all that links connect them to.
  static func connected(to attempts: [Attempt]) -> Set<ObjectIdentifier> {
    if attempts.isEmpty { return [] }
    return reachable(from: attempts) { $0.links.required + $0.links.dependent }
  }

  private static func reachable(from start: [Attempt], along neighbours: (Attempt) -> [Unowned<Attempt>])
    -> Set<ObjectIdentifier>
  {
    var reached = Set(start.map(ObjectIdentifier.init))
    var pending = start
    while let attempt = pending.popLast() {
      for neighbour in neighbours(attempt) where reached.insert(ObjectIdentifier(neighbour.object)).inserted {
        pending.append(neighbour.object)
      }
    }
    return reached
  }
}
