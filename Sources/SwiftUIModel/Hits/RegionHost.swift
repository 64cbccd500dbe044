import TouchEngine
import UIKitModel

/// A real view of UIKit's that holds regions: a hosting view, a scroll view's content or a list's row.
package class RegionHost: Region {
  override package var whole: View? { nil }
  override package var firesThrough: Recognizer? { nil }

  override package var refusalOfHits: HitVerdict? {
    if isHidden { return .hidden }
    if !isUserInteractionEnabled { return .interactionDisabled }
    return suspension ?? (alpha < Self.faintest ? .transparent : nil)
  }

  private static var faintest: Double { 0.011 }

  /// Nil gives the host itself. A subview that the app has added is asked as UIKit would ask it.
  override package func subview(hitAt point: Point) -> View? {
    for subview in subviews.reversed() where !placed.contains(where: { $0 === subview }) {
      if let hit = subview.convert(fromSuperview: point).flatMap(subview.hitTest) { return hit }
    }
    if ancestry.contains(where: { $0.isOverriding(.hitTest) }) {
      world.noteVersionRule(world.engine == .ios17 ? .host17 : .host18)
    }
    guard world.engine == .ios17 else { return nil }
    let found = HitSearch(in: self, cloud: TouchCloud(at: point, radius: 0)).target
    return found === self ? nil : found
  }

  override package func receiver(ofTouchAt point: Point) -> View {
    let search = HitSearch(in: self, cloud: TouchCloud(at: convert(fromScreen: point), radius: world[.cloudRadius]))
    let target = search.target
    search.noteAssumptions()
    let isOwn = target === self || (target is Region && !(target is RegionHost))
    return isOwn ? target : target.receiver(ofTouchAt: point)
  }

  /// Only a cell's selection is known to work through SwiftUI's content.
  override package func handle(_ callback: TouchCallback) -> Forwarding {
    let holders = chain.dropFirst().prefix { !($0 is ScrollView) }
    if let cell = holders.lazy.compactMap({ $0 as? Cell }).first, cell.onSelect != nil || self is HostingView {
      return .passOn
    }
    if holders.contains(where: \.handlesTouchesEnded) { rest(on: .bridgeAncestorViews) }
    return .keep(by: .bridgeAncestor)
  }
}

/// `_UIHostingView`.
package final class HostingView: RegionHost {
  package private(set) lazy var graph: ViewGraph = ViewGraph(of: self)

  override package func didLoad() {
    isMultipleTouchEnabled = true
    layout.content = graph
    world.renderer.add(graph)
  }

  package static func make(in world: World, at place: AppGap.Place?) -> HostingView {
    let host: HostingView = world.make(.hostingView, at: place)
    host.frame = Rect(size: world.screen)
    return host
  }

  package func show(_ content: any ViewValue) { graph.show(content, in: ViewEnvironment()) }

  /// Its subviews as the app sees them. From iOS 26 what is drawn has no view.
  package var subviewsForApp: [View] {
    func ofUIKit(in region: Region) -> [View] {
      region.subviews.flatMap { view -> [View] in
        guard let inner = view as? Region, !(inner is RegionHost) else { return [view] }
        if inner.refusal == .hiddenModifier { return [] }
        if case .clear = inner.surface { return [] }
        return inner.subviews.isEmpty && inner.surface != nil && world.ios < 26 ? [inner] : ofUIKit(in: inner)
      }
    }
    if world.ios >= 26 { world.noteVersionRule(.host26) }
    return ofUIKit(in: self)
  }
}

extension UIClass {
  static let regionHost: UIClass = UIClass("_SwiftUIContainer", view, RegionHost.self)
  static let hostingView: UIClass = UIClass("_UIHostingView", view, HostingView.self)
}
