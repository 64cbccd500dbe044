import TouchEngine
import UIKitModel

/// One node of the tree in which SwiftUI looks for a touch's target: something drawn, a container, or a modifier that
/// bears on hits.
///
/// It is a view here, so that it has a label, a frame and recognizers like any other. On iOS it is none, so the app is
/// told of the hosting view in its place.
package class Region: View {
  enum Name: Hashable {
    /// What SwiftUI calls it, such as `Text` or `contentShape`.
    case kind(String)
    case identifier(String)
  }

  private(set) final var name: Name = .kind("")
  /// Nil for a container. With children, it is a content shape.
  final var surface: Surface?
  /// The rules with no evidence by which its surface can be hit.
  final var assumedRules: [Rule] = []
  /// Why nothing in it can be hit.
  final var refusal: HitVerdict?
  /// Set where a mask turns off the gestures inside it.
  final var masksInnerGestures: Bool = false
  /// That of the coordinate space that it defines.
  final var spaceName: String?
  fileprivate(set) unowned final var hostingView: HostingView?
  /// The subviews that SwiftUI has placed. Any others are the app's.
  private(set) final var placed: [View] = []

  override package var whole: View? { hostingView }
  override package var refusalOfHits: HitVerdict? { refusal }

  /// A label that is written on a button, or beside a gesture in one chain of modifiers, stands for that.
  override package var firesThrough: Recognizer? { standsFor.map(\.firesThrough) ?? gestureInChain }

  /// A label that is written on a scroll view or a control stands for that, also if the control has a title beside it.
  override package var standsFor: View? {
    guard isIdentified, let innermost = selfAndWrapped.last else { return nil }
    if innermost.placed.count == 1 {
      return innermost.placed.first { $0 is ScrollView || $0.isStockControl }
    }
    let controls = innermost.placed.filter(\.isStockControl)
    return controls.count == 1 && gestureInChain == nil ? controls[0] : nil
  }

  private var gestureInChain: Recognizer? {
    (isIdentified ? selfAndWrapped + enclosingModifiers : [self]).lazy.compactMap(\.recognizers.first).first
  }

  /// Itself, and each region that is all that the one before holds.
  final var selfAndWrapped: [Region] {
    Array(sequence(first: self) { $0.placed.count == 1 ? $0.placed[0] as? Region : nil })
  }

  /// Whether it can be hit itself, and not only through what it holds.
  package final var isDrawn: Bool { if case .clear? = surface { false } else { surface != nil } }

  final var isIdentified: Bool { if case .identifier = name { true } else { false } }

  /// The regions around it that hold nothing else, from the nearest.
  final var enclosingModifiers: [Region] {
    let outer = ancestry.dropFirst().lazy.map { $0 as? Region }
    return outer.prefix { $0?.placed.count == 1 && !($0 is RegionHost) }.compactMap { $0 }
  }

  /// Before iOS 18 the hit test can give a region, and SwiftUI then looks for itself.
  override package func receiver(ofTouchAt point: Point) -> View {
    superview?.receiver(ofTouchAt: point) ?? self
  }

  final func keepOnly(_ views: [View]) {
    let old = exchange(&placed, with: views)
    guard !old.elementsEqual(views, by: ===) else { return }
    let kept = Set(views.map(\.id))
    for view in old where view.superview === self && !kept.contains(view.id) { view.removeFromSuperview() }
  }

  fileprivate final func prepare(as name: Name, in host: HostingView) {
    self.name = name
    hostingView = host
  }
}

/// Keeps the regions and recognizers of views that have gone, so that one that comes back has its label again.
final class RegionStore: WorldState {
  private struct Kind: Hashable {
    let name: Region.Name
    /// An identifier is the same wherever it is written.
    let place: AppGap.Place?

    init(_ name: Region.Name, at place: AppGap.Place) {
      self.name = name
      self.place = if case .kind = name { place } else { nil }
    }
  }

  private var spareRegions: [Kind: [Region]] = [:]
  private var spareRecognizers: [Kind: [GestureRecognizer]] = [:]

  init() {}

  func take(_ name: Region.Name, at place: AppGap.Place, for host: HostingView) -> Region {
    let region = spareRegions[Kind(name, at: place)]?.takeOldest() ?? make(name, at: place, in: host.world)
    region.prepare(as: name, in: host)
    return region
  }

  /// Takes its gestures off it.
  func strip(_ region: Region) {
    for recognizer in region.recognizers {
      (recognizer as? GestureRecognizer).map(giveBack)
      region.remove(recognizer)
    }
  }

  func giveBack(_ region: Region) {
    strip(region)
    region.menuSource = nil
    region.setDragSource(nil)
    region.keepOnly([])
    region.removeFromSuperview()
    region.surface = nil
    spareRegions[Kind(region.name, at: region.place), default: []].append(region)
  }

  func takeRecognizer(labelled label: String, at place: AppGap.Place, in world: World) -> GestureRecognizer {
    if let spare = spareRecognizers[Kind(.kind(label), at: place)]?.takeOldest() { return spare }
    let className = world.engine == .ios17 ? "UIKitGestureRecognizer" : "UIKitResponderGestureRecognizer"
    return world.make(.swiftUIGesture, className: className, identifier: label, at: place) { $0.title = label }
  }

  private func giveBack(_ recognizer: GestureRecognizer) {
    recognizer.retire()
    spareRecognizers[Kind(.kind(recognizer.title), at: recognizer.place), default: []].append(recognizer)
  }

  private func make(_ name: Region.Name, at place: AppGap.Place, in world: World) -> Region {
    switch name {
    case .kind(let kind): world.make(.region, className: kind, at: place)
    case .identifier(let identifier): world.make(.region, className: "View", identifier: identifier, at: place)
    }
  }
}

extension Array where Element: Entity {
  fileprivate mutating func takeOldest() -> Element? {
    indices.min { self[$0].id < self[$1].id }.map { remove(at: $0) }
  }
}

extension World {
  var regions: RegionStore { state(RegionStore.self) }
}

extension UIClass {
  static let region: UIClass = UIClass("_SwiftUIRegion", view, Region.self)
}
