import TouchEngine
import UIKitModel

/// SwiftUI's search for a touch's target, among the regions of one host.
final class HitSearch {
  /// A view, with the points of the cloud that lie on it.
  private struct Candidate {
    let view: View
    var mask: TouchCloud.Mask = 0
    var priority: Double = 1
    /// From front to back.
    var children: [Candidate] = []
    /// Why the centre of the touch is not on it, although it is within its frame.
    var refusal: HitVerdict?
  }

  /// What `lint`'s many searches of one still screen need to know of each region that is far from their touch.
  private final class FarRegions: WorldState {
    /// The reach is in the superview's coordinates.
    var known: [ObjectID: (reach: Rect, priority: Double)] = [:]
  }

  private let farRegions: FarRegions?
  private unowned let host: RegionHost
  private let cloud: TouchCloud
  /// What the hit test of each of UIKit's views gave, so that it is asked once.
  private var hostedHits: [ObjectID: View?] = [:]
  /// The rules with no evidence that some point of the cloud has met.
  private var metRules: [Rule] = []

  /// A region, the host, or what one of UIKit's views gave.
  private(set) lazy var target: View = search(doubting: nil)

  /// The cloud is in the host's coordinates.
  init(in host: RegionHost, cloud: TouchCloud) {
    self.host = host
    self.cloud = cloud
    self.farRegions = host.world.mayRememberPlaces ? host.world.state(FarRegions.self) : nil
  }

  private var world: World { host.world }

  /// Notes each rule with no evidence without which other recognizers would get the touch.
  func noteAssumptions() {
    func holder(of view: View) -> View? {
      view.ancestry.first { $0 is Control || $0.recognizers.contains { $0.dormancy == nil } }
    }
    let usual = holder(of: target)
    for rule in metRules where holder(of: search(doubting: rule)) !== usual { target.rest(on: rule) }
  }

  private func search(doubting rule: Rule?) -> View {
    var root = Candidate(view: host, mask: .max)
    root.children = candidates(in: host, at: cloud.points, doubting: rule)
    let winner = best(in: root, covered: 0)
    if rule == nil { log(root, leadingTo: winner) }
    return hostedHits[winner.id].flatMap { $0 } ?? winner
  }

  // MARK: Which points lie on what

  private func candidates(in region: Region, at points: [Point], doubting rule: Rule?) -> [Candidate] {
    let touched = farRegions == nil ? .zero : Rect(enclosing: points).inset(by: Insets(all: -1))
    return region.placed.reversed().compactMap { view in
      if let far = farRegions?.known[view.id], far.reach.intersection(touched).isEmpty {
        // With no point on it, it matters only by the priority that it gives its parent.
        return Candidate(view: view, priority: far.priority)
      }
      let local = points.compactMap(view.convert(fromSuperview:))
      guard local.count == points.count else { return nil }
      guard let inner = view as? Region, !(inner is RegionHost) else { return candidate(hosted: view, at: local) }
      var found = candidate(inner, at: local, doubting: rule)
      if found.mask & 1 != 0 || !inner.bounds.contains(local[0]) { found.refusal = nil }
      remember(inner, priority: found.priority)
      return found
    }
  }

  /// Nothing is remembered of a region that holds one of UIKit's views, which can be hit anywhere.
  private func remember(_ region: Region, priority: Double) {
    guard let farRegions, farRegions.known[region.id] == nil else { return }
    let inner = region.placed.compactMap { farRegions.known[$0.id]?.reach }
    guard inner.count == region.placed.count else { return }
    let margin: Double =
      switch region.surface {
      case .filled, .stroked: Self.reachOfPaths
      case .rectangle, .clear, nil: 1
      }
    let own = region.bounds.inset(by: Insets(all: -margin))
    let corners = (inner + [own]).flatMap(\.corners).map(region.convert(toSuperview:))
    farRegions.known[region.id] = (Rect(enclosing: corners), priority)
  }

  private func candidate(hosted view: View, at points: [Point]) -> Candidate {
    let hit = hostedHits[view.id] ?? view.hitTest(points[0])
    hostedHits[view.id] = .some(hit)
    let mask = hit == nil ? 0 : TouchCloud.mask(of: points, where: view.bounds.contains) | 1
    return Candidate(view: view, mask: mask, priority: world[.cloudPriority])
  }

  private func candidate(_ region: Region, at points: [Point], doubting rule: Rule?) -> Candidate {
    var found = Candidate(view: region, refusal: region.refusal)
    guard region.refusal == nil else { return found }
    found.children = candidates(in: region, at: points, doubting: rule)
    found.priority = region.recognizers.isEmpty ? found.children.map(\.priority).max() ?? 1 : world[.cloudPriority]
    found.mask = found.children.reduce(0) { $0 | $1.mask }
    found.refusal = found.children.lazy.compactMap(\.refusal).first ?? .nothingDrawn
    guard let surface = region.surface else { return found }
    let own = mask(of: surface, on: region, at: points, doubting: rule)
    if own != 0 { metRules = (metRules + region.assumedRules).uniqued }
    if !region.assumedRules.contains(where: { $0 == rule }) { found.mask = own }
    found.refusal =
      if case .clear = surface { .clearColour } else { region.placed.isEmpty ? .offPath : .offContentShape }
    return found
  }

  /// That a drawn shape is hit only on its path has no evidence. The doubt is that all of its frame counts.
  private func mask(of surface: Surface, on region: Region, at points: [Point], doubting rule: Rule?) -> TouchCloud.Mask
  {
    let inFrame = TouchCloud.mask(of: points, where: region.bounds.contains)
    switch surface {
    case .rectangle: return inFrame
    case .clear: return 0
    case .filled, .stroked:
      // Asking for a path runs the app's code, and few paths reach far out of their frames.
      guard region.bounds.inset(by: Insets(all: -Self.reachOfPaths)).contains(points[0]) else { return 0 }
      let onPath = TouchCloud.mask(of: points, where: surface.test(in: region.bounds))
      guard region.placed.isEmpty, onPath != inFrame else { return onPath }
      metRules = (metRules + [.hitShape]).uniqued
      return rule == .hitShape ? inFrame : onPath
    }
  }

  private static var reachOfPaths: Double { 400 }

  // MARK: Choosing

  /// See the rules `sw.cloud.score` and `sw.cloud.winner`.
  private func best(in parent: Candidate, covered: TouchCloud.Mask) -> View {
    var covered = covered | ~parent.mask
    var leader: (candidate: Candidate, score: Double, covered: TouchCloud.Mask)?
    var runnerUp = 0.0
    for child in parent.children {
      let opacity = child.view is Region ? child.view.alpha : 1
      let score = cloud.weight(of: child.mask & ~covered) * opacity * child.priority
      runnerUp = max(runnerUp, min(score, leader?.score ?? 0))
      if score > leader?.score ?? 0 { leader = (child, score, covered) }
      if opacity > world[.cloudCover] { covered |= child.mask }
    }
    guard let leader, leader.score >= max(world[.cloudWinner], runnerUp * world[.cloudLead]) else { return parent.view }
    return best(in: leader.candidate, covered: leader.covered)
  }

  private func log(_ parent: Candidate, leadingTo winner: View) {
    for child in parent.children where child.view is Region && !(child.view is RegionHost) {
      if winner.isDescendant(of: child.view) {
        world.noteVerdict(winner === child.view ? .hit : .holdsHit, on: child.view)
      } else if let refusal = child.refusal {
        world.noteVerdict(refusal, on: child.view)
      }
      log(child, leadingTo: winner)
    }
  }
}

extension HitVerdict {
  fileprivate static let nothingDrawn: HitVerdict = HitVerdict(
    "nothingDrawn", .hitContainer, "nothing in it is drawn there, and it has no contentShape")
  fileprivate static let clearColour: HitVerdict = HitVerdict("clear", .hitColor, "what is drawn there is clear")
  fileprivate static let offPath: HitVerdict = HitVerdict("offPath", .hitShape, "the point is off its shape's path")
  fileprivate static let offContentShape: HitVerdict = HitVerdict(
    "offContentShape", .hitContentShape, "the point is outside its contentShape")
  static let notAllowed: HitVerdict = HitVerdict("notAllowed", .hitAllows, "allowsHitTesting is false there")
  static let noOpacity: HitVerdict = HitVerdict("noOpacity", .hitOpacity, "its opacity is 0")
  static let hiddenModifier: HitVerdict = HitVerdict(
    "hiddenModifier", .hitHiddenModifier, "it has the modifier hidden()")
}
