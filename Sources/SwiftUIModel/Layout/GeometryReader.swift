import TouchEngine
import UIKitModel

/// `CoordinateSpace`.
package enum CoordinateSpace: Hashable {
  case local, global
  case named(String)
  case scrollView
}

extension View {
  /// A point of the screen, in that space as this view sees it. A name that nothing has means the screen.
  package func convert(fromScreen point: Point, to space: CoordinateSpace) -> Point {
    switch space {
    case .local: return convert(fromScreen: point)
    case .global: return point
    case .named(let name):
      return ancestry.first { ($0 as? Region)?.spaceName == name }?.convert(fromScreen: point) ?? point
    case .scrollView:
      guard let scrollView = ancestry.lazy.compactMap({ $0 as? ScrollView }).first else { return point }
      let inset = Point(scrollView.contentInset.left, scrollView.contentInset.top)
      return scrollView.convert(fromScreen: point) - scrollView.contentOffset - inset
    }
  }
}

/// `GeometryProxy`. It remembers the frames that it was asked for, since its content is stale once they change.
package final class GeometryProxy {
  package let size: Size
  package let safeAreaInsets: Insets
  private weak var region: Region?
  private var askedFrames: [CoordinateSpace: Rect] = [:]

  fileprivate init(of region: Region, safeAreaInsets: Insets) {
    self.size = region.bounds.size
    self.safeAreaInsets = safeAreaInsets
    self.region = region
  }

  package func frame(in space: CoordinateSpace) -> Rect {
    let frame = currentFrame(in: space)
    askedFrames[space] = askedFrames[space] ?? frame
    return frame
  }

  fileprivate func holds(for region: Region, safeAreaInsets: Insets) -> Bool {
    region === self.region && size == region.bounds.size && safeAreaInsets == self.safeAreaInsets
      && askedFrames.allSatisfy { currentFrame(in: $0.key) == $0.value }
  }

  private func currentFrame(in space: CoordinateSpace) -> Rect {
    guard let region, space != .local else { return Rect(size: size) }
    return Rect(enclosing: region.cornersOnScreen.map { region.convert(fromScreen: $0, to: space) })
  }
}

/// `GeometryReader`.
package struct GeometryReader: ViewValue {
  let origin: Origin
  /// Is given the same proxy for as long as that holds.
  let content: (GeometryProxy) -> any ViewValue

  package init(at origin: Origin, content: @escaping (GeometryProxy) -> any ViewValue) {
    self.origin = origin
    self.content = content
  }

  package func makeNode(in graph: ViewGraph) -> Node { GeometryBox(self, in: graph) }
}

/// Its content is updated as it is placed, when its size is known.
private final class GeometryBox: ValueBox<GeometryReader> {
  private var proxy: GeometryProxy?

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let region = region(.kind("GeometryReader"), at: value.origin)
    let insets = Insets(from: stage.safeArea.extending(frame), to: frame)
    stage.show(region, at: frame) { stage in
      let known = proxy.flatMap { $0.holds(for: region, safeAreaInsets: insets) ? $0 : nil }
      let current = known ?? GeometryProxy(of: region, safeAreaInsets: insets)
      proxy = current
      hold(value.content(current))
      OverlapLayout(boxes: members, alignment: .zero).place(in: frame, on: stage)
    }
  }
}
