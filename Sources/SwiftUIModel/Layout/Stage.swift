import TouchEngine
import UIKitModel

/// The safe area, and the room around it into which a view can be extended.
struct SafeArea {
  var inner: Rect
  var outer: Rect

  /// For content that scrolls, which touches no edge.
  static var none: SafeArea { SafeArea(inner: .zero, outer: .zero) }

  /// The frame, extended at each of those edges at which it touches the safe area's.
  func extending(_ frame: Rect, at edges: Edges = .all) -> Rect {
    guard inner != outer else { return frame }
    let gaps = Insets(from: inner, to: frame)
    let room = Insets(from: outer, to: frame)
    let growth = gaps.combined(with: room) { gap, room in gap <= 0.5 ? -max(0, room) : 0 }
    return frame.inset(by: edges.picking(growth))
  }
}

/// `Edge.Set`.
package struct Edges: OptionSet {
  package let rawValue: Int

  package init(rawValue: Int) { self.rawValue = rawValue }

  package static var top: Edges { Edges(rawValue: 1) }
  package static var leading: Edges { Edges(rawValue: 2) }
  package static var bottom: Edges { Edges(rawValue: 4) }
  package static var trailing: Edges { Edges(rawValue: 8) }
  package static var all: Edges { [.top, .leading, .bottom, .trailing] }

  /// The insets at these edges, and 0 at the others.
  package func picking(_ insets: Insets) -> Insets {
    Insets(
      contains(.top) ? insets.top : 0, contains(.leading) ? insets.left : 0, contains(.bottom) ? insets.bottom : 0,
      contains(.trailing) ? insets.right : 0)
  }
}

/// Where boxes are being placed. Frames are in the coordinates of the nearest `RegionHost`, with no effect applied.
struct Stage {
  /// The views that have been placed in one region so far.
  private final class Filling {
    let region: Region
    var views: [View] = []

    init(_ region: Region) { self.region = region }
  }

  var safeArea: SafeArea
  /// The safe area as UIKit has it, whatever has been ignored.
  let systemSafeArea: Rect
  /// What is in sight, for a lazy container.
  let visible: Rect
  /// The rule with no evidence by which what is drawn here can be hit.
  var assumedRule: Rule?
  private var filling: Filling
  private var origin: Point = .zero

  static func fill(_ host: RegionHost, safeArea: SafeArea, visible: Rect, _ place: (Stage) -> Void) {
    let stage = Stage(safeArea: safeArea, systemSafeArea: safeArea.inner, visible: visible, filling: Filling(host))
    place(stage)
    host.keepOnly(stage.filling.views)
  }

  /// Puts the view in front of those that have been placed.
  func show(_ view: View, at frame: Rect) {
    let index = filling.views.count
    let holder = filling.region
    view.frame = Rect(origin: (frame.origin - origin).finite, size: frame.size.finite)
    if holder.subviews.count <= index || holder.subviews[index] !== view { holder.add(view, at: index) }
    filling.views.append(view)
  }

  /// The same, and then places what the region holds.
  func show(_ region: Region, at frame: Rect, holding place: (Stage) -> Void) {
    show(region, at: frame)
    var inner = self
    inner.filling = Filling(region)
    inner.origin = frame.origin
    place(inner)
    region.keepOnly(inner.filling.views)
  }

  /// For one of UIKit's views, whose superviews here say nothing of the safe area.
  func host(_ view: View, at frame: Rect, safeArea insets: Insets) {
    view.layout.imposedSafeArea = insets
    show(view, at: frame)
  }

  /// The same for a container, which reaches to the edges of the screen where it touches the safe area's.
  func hostExtended(_ view: View, at frame: Rect) {
    let extended = safeArea.extending(frame)
    host(view, at: extended, safeArea: Insets(from: extended, to: frame))
  }

  /// How far the frame reaches out of UIKit's safe area.
  func systemInsets(of frame: Rect) -> Insets {
    systemSafeArea.isEmpty ? .zero : Insets(from: frame, to: systemSafeArea).combined(with: .zero, by: max)
  }

  /// The size of the screen's safe area, or of the scroll view that it is in.
  var containerSize: Size { systemSafeArea.isEmpty ? visible.size : systemSafeArea.size }
}

extension Point {
  fileprivate var finite: Point {
    Point(x.finite.clamped(-Limits.points, Limits.points), y.finite.clamped(-Limits.points, Limits.points))
  }
}
